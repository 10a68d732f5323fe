use kurbo::BezPath;
use serde::{Deserialize, Serialize};

/// A filled shape at any scale, with y pointing down. Its closed subpaths are filled by the non-zero rule, so they may
/// overlap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Silhouette(pub BezPath);

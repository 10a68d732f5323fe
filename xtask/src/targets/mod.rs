//! The systems that Piecewise is built for, and what this host can do for each.

mod host;
mod plan;

use std::fmt;

pub use self::host::{Host, provide_rust_target};
pub use self::plan::{Plan, WEB_TRIPLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    Linux,
    Windows,
    Macos,
    Web,
}

impl Target {
    pub fn all() -> &'static [Self] {
        clap::ValueEnum::value_variants()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Web => "Web",
        })
    }
}

/// A triple's processor, such as `x86_64`.
pub fn processor(triple: &str) -> &str {
    triple.split('-').next().unwrap_or(triple)
}

//! Stands in for the `native` module in a browser, which decodes those formats itself.

use crate::Format;
use crate::reader::Reader;

pub(super) fn reader(_: Format) -> Option<Reader> {
    None
}

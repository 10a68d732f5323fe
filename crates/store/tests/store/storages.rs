use std::path::Path;
use std::sync::Arc;

use piecewise_store::storage::{Disk, Memory};
use piecewise_store::suite;
use pollster::FutureExt;

#[test]
fn files_pass_the_suite() {
    let folder = tempfile::tempdir().unwrap();
    suite::run(Arc::new(Disk), folder.path()).block_on();
}

#[test]
fn memory_passes_the_suite() {
    for root in ["", "home"] {
        suite::run(Arc::new(Memory::default()), Path::new(root)).block_on();
    }
}

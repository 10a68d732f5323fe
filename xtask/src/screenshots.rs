//! `cargo xtask screenshots`. The scenes are in `tests/examples/screenshots`.

use std::process::Command;

use anyhow::Result;

use crate::cargo::{build_example, root_manifest};
use crate::packages::{self, Purpose};
use crate::process::run_step;

pub fn run() -> Result<()> {
    packages::provide(Purpose::Test)?;
    run_step(
        Command::new(build_example("screenshots")?).arg(root_manifest().with_file_name("docs").join("screenshots")),
    )
}

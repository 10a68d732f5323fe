//! The workspace's crates, as Cargo lists them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo::{metadata, root_manifest};

pub struct Crate {
    pub package: String,
    /// The crate's folder, relative to the workspace's root.
    pub folder: PathBuf,
    pub has_doctests: bool,
}

pub fn list() -> Result<Vec<Crate>> {
    let describe = |package: &Value| {
        Some(Crate {
            package: package["name"].as_str()?.to_owned(),
            folder: folder_of(package)?,
            has_doctests: package["targets"].as_array()?.iter().any(|target| target["doctest"] == true),
        })
    };
    let metadata = metadata(&["--no-deps"])?;
    let crates = metadata["packages"].as_array().and_then(|packages| packages.iter().map(describe).collect());
    crates.context("cannot read the crates in the answer of `cargo metadata`")
}

/// The folder of a package or an artifact in Cargo's JSON, relative to the workspace's root.
pub fn folder_of(item: &Value) -> Option<PathBuf> {
    let folder = Path::new(item["manifest_path"].as_str()?).parent()?;
    folder.strip_prefix(root_manifest().parent()?).ok().map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    fn has_doctest(source: &str) -> bool {
        let fences = source.lines().filter_map(|line| {
            ["///", "//!"].iter().find_map(|mark| line.trim().strip_prefix(mark))?.trim().strip_prefix("```")
        });
        fences.step_by(2).any(|language| !["text", "sh", "json"].contains(&language))
    }

    /// `test = false` and `doctest = false` save building an empty program, and would hide a test that is added later.
    #[test]
    fn no_target_has_tests_that_are_turned_off() {
        let metadata = metadata(&["--no-deps"]).unwrap();
        let packages = metadata["packages"].as_array().unwrap();
        for target in packages.iter().flat_map(|package| package["targets"].as_array().unwrap()) {
            let root = Path::new(target["src_path"].as_str().unwrap());
            let is_library = root.ends_with("lib.rs");
            let mut paths = vec![root.to_owned()];
            if is_library {
                let names = files::names_under(root.parent().unwrap()).unwrap().into_iter();
                paths.extend(names.filter(|name| name.ends_with(".rs")).map(|name| root.with_file_name(name)));
            }
            for path in paths {
                let source = std::fs::read_to_string(&path).unwrap();
                assert!(target["test"] == true || !source.contains("#[test]"), "{path:?} needs `test = true`");
                let hides_doctest = is_library && target["doctest"] == false && has_doctest(&source);
                assert!(!hides_doctest, "{path:?} needs `doctest = true`");
            }
        }
    }
}

//! Finds the crates that are linked into a program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::cargo::{cargo, metadata};
use crate::process::output_of;

pub struct Crate {
    pub name: String,
    pub version: String,
    /// The crate's licence, as an SPDX expression.
    pub licence: Option<String>,
    pub authors: Vec<String>,
    pub folder: PathBuf,
}

/// The crates that `packages` link, other than the workspace's own and those that only run during the build.
pub fn linked(packages: &[&str], triple: &str) -> Result<Vec<Crate>> {
    // Only `cargo tree` resolves features as a build of these packages does.
    let mut tree = cargo(&["tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    tree.args(["--color", "never", "--target", triple, "--all-features"]);
    let tree = String::from_utf8(output_of(tree.args(packages.iter().flat_map(|package| ["--package", package])))?)?;
    let names = BTreeSet::from_iter(tree.lines().filter_map(|line| {
        let (name, rest) = line.split_once(" v")?;
        Some((name, rest.split(' ').next()?))
    }));

    let metadata = metadata(&["--filter-platform", triple, "--all-features"])?;
    let list = |key: &str| metadata[key].as_array().with_context(|| format!("`cargo metadata` gives no {key}"));
    let (known, own) = (list("packages")?, list("workspace_members")?);
    let mut crates = Vec::new();
    for (name, version) in names {
        let package = known.iter().find(|package| package["name"] == name && package["version"] == version);
        let package = package.with_context(|| format!("`cargo metadata` does not know {name} {version}"))?;
        if !own.contains(&package["id"]) {
            let text = |value: &Value| value.as_str().map(str::to_owned);
            let folder = package["manifest_path"].as_str().map(Path::new).and_then(Path::parent);
            crates.push(Crate {
                name: name.to_owned(),
                version: version.to_owned(),
                licence: text(&package["license"]),
                authors: package["authors"].as_array().into_iter().flatten().filter_map(text).collect(),
                folder: folder.with_context(|| format!("{name} {version} has no folder"))?.to_owned(),
            });
        }
    }
    Ok(crates)
}

//! Does what a new user does: takes the package, starts a crate, and pastes in the README's examples.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{cargo, crate_folder, output_of};

const PACKAGE: &str = concat!(env!("CARGO_PKG_NAME"), "-", env!("CARGO_PKG_VERSION"));
/// The README's examples in order, each with the start of the game ID that it prints last.
const EXAMPLES: [(&str, &str); 9] = [
    ("jigsaw", "jigsaw1_"),
    ("own_cut", "jigsaw1_diamond_4."),
    ("slide", "slide1_"),
    ("maze", "maze1_"),
    ("sudoku", "sudoku1_"),
    ("daily", "sudoku1_easy_20270301"),
    ("ids", "slide1_4x4_r42"),
    ("saving", "jigsaw1_"),
    ("own_game", "lights1_5"),
];

#[test]
fn a_fresh_crate_runs_the_readme_against_the_package() {
    let workspace = crate_folder().join("../..").canonicalize().unwrap();
    // The workspace's own target folder is avoided, because the cargo that runs this test may hold its lock.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fresh-crate");
    let folder = tempfile::tempdir().unwrap();
    let fresh = folder.path();
    assert!(!fresh.canonicalize().unwrap().starts_with(&workspace), "the temporary folder is in the workspace");

    output_of(cargo(&["package", "--locked", "--allow-dirty", "--no-verify", "--target-dir"]).arg(&target));
    fs::copy(target.join(format!("package/{PACKAGE}.crate")), fresh.join("core.tar.gz")).unwrap();
    // With the archive's fixed file times, cargo would take an earlier build for this one's.
    output_of(Command::new("tar").args(["-xzmf", "core.tar.gz"]).current_dir(fresh));
    let package = fresh.join(PACKAGE);
    check_contents(&package, &workspace);

    start_crate(fresh, &fs::read_to_string(package.join("README.md")).unwrap());
    // The workspace's lock file pins the versions that have been fetched already.
    fs::copy(workspace.join("Cargo.lock"), fresh.join("Cargo.lock")).unwrap();
    for (name, id) in EXAMPLES {
        let output = output_of(cargo(&["run", "--bin", name, "--target-dir"]).arg(&target).current_dir(fresh));
        assert!(output.lines().last().is_some_and(|line| line.starts_with(id)), "{output}");
    }
}

fn check_contents(package: &Path, workspace: &Path) {
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        let [packaged, original] = [package, workspace].map(|folder| fs::read_to_string(folder.join(licence)).unwrap());
        assert_eq!(packaged, original, "{licence}");
    }
    for file in ["examples/terminal/main.rs", "examples/jigsaw_svg/main.rs", "tests/rules/main.rs"] {
        assert!(package.join(file).is_file(), "{file} is not in the package");
    }
    assert!(!package.join("tests/packaging").exists(), "these tests cannot run from the package");
}

fn start_crate(folder: &Path, readme: &str) {
    let manifest = format!(
        r#"
        package = {{ name = "fresh", edition = "2024" }}
        dependencies.piecewise-core.path = "{PACKAGE}"
        dependencies.serde = {{ version = "1", features = ["derive"] }}
        dependencies.serde_json = "1"
        workspace.exclude = ["{PACKAGE}"]
        profile.dev = {{ debug = false, incremental = false }}
        "#
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();

    let examples: Vec<&str> = readme.split("```").filter_map(|block| block.strip_prefix("rust")).collect();
    assert_eq!(examples.len(), EXAMPLES.len(), "every example in the README is listed here");
    fs::create_dir_all(folder.join("src/bin")).unwrap();
    for ((name, _), example) in EXAMPLES.iter().zip(examples) {
        fs::write(folder.join(format!("src/bin/{name}.rs")), example).unwrap();
    }
}

//! Checks that cuts and puzzles made by other programs open with the counts that were found without Piecewise.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const MARK: &str = "hexagons.svg";
/// The picture that the drawings cut, which is itself a drawing.
const PICTURE: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><circle cx="1" cy="1" r="1"/></svg>"#;

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let notes = folder.join("../README.md");
    let notes = fs::read_to_string(&notes).with_context(|| format!("cannot read {}", notes.display()))?;
    let expected = Vec::from_iter(notes.lines().filter_map(row).filter(|(name, _)| folder.join(name).is_file()));
    ensure!(
        expected.iter().any(|&(name, _)| name == MARK),
        "the README beside {} gives no count for {MARK}",
        folder.display()
    );

    let home = cli.with_file_name("corpus-home");
    let (picture, game) = (home.join("picture.svg"), home.join(format!("cut-{}.piecewise", std::process::id())));
    fs::create_dir_all(&home)?;
    fs::write(&picture, PICTURE)?;
    for (name, count) in expected {
        let run = |command: &mut Command| {
            let output = command.arg(&game).env("PIECEWISE_HOME", &home).output()?;
            ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
            Ok(output.stdout)
        };
        let mut new = Command::new(cli);
        new.args(["jigsaw", "new"]);
        if name.ends_with(".svg") {
            new.arg(&picture).arg("--cut-file");
        }
        run(new.arg(folder.join(name)).arg("-o"))?;
        let info: serde_json::Value = serde_json::from_slice(&run(Command::new(cli).args(["info", "--json"]))?)?;
        fs::remove_file(&game)?;
        let found = info["pieces"].as_array().map_or(0, Vec::len);
        ensure!(found == count, "{name} has {count} pieces, but {found} were found");
        println!("{name}: {count} pieces");
    }
    Ok(())
}

/// The file and the count in a table's row such as ``| `round.svg` | 61 | ...``.
fn row(line: &str) -> Option<(&str, usize)> {
    let (name, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
    Some((name, rest.split([' ', ',']).next()?.parse().ok()?))
}

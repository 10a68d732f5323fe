//! `cargo xtask corpus`: imports each file of a corpus with the real command-line program, and judges the result.

mod expected;
mod measure;
mod verdict;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::verdict::{MAX_REFUSALS, Outcome, Verdict};
use crate::cargo::build_program;

const TABLE: &str = "expected.tsv";

pub fn run(dir: &Path) -> Result<()> {
    let folder = corpus_folder(dir)?;
    let table = folder.join(TABLE);
    let rows = fs::read_to_string(&table)
        .map_err(anyhow::Error::from)
        .and_then(|text| expected::parse(&text))
        .with_context(|| format!("cannot read {}", table.display()))?;
    let cli = build_program("piecewise-cli")?;
    let scratch = cli.with_file_name(format!("corpus-{}.png", std::process::id()));

    let (mut matched, mut refused, mut wrong) = (0, 0, 0);
    for row in &rows {
        match verdict::judge(row, &import(&cli, &folder.join(&row.file), &scratch)?) {
            Verdict::Matches => matched += 1,
            Verdict::Refused(message) => {
                println!("refused: {}: {message}", row.file);
                refused += 1;
            }
            Verdict::Wrong(reason) => {
                println!("WRONG: {}: {reason}", row.file);
                wrong += 1;
            }
        }
    }
    let total = rows.len();
    println!("{total} files: {matched} match, {refused} refused, {wrong} wrong");
    ensure!(wrong == 0, "{wrong} of {total} files were imported wrongly");
    ensure!(refused <= MAX_REFUSALS, "{refused} files were refused, and at most {MAX_REFUSALS} may be");
    Ok(())
}

fn corpus_folder(dir: &Path) -> Result<PathBuf> {
    [dir.to_owned(), dir.join("formats"), dir.join("data/formats")]
        .into_iter()
        .find(|folder| folder.join(TABLE).is_file())
        .with_context(|| format!("{} has no {TABLE}, formats/{TABLE} or data/formats/{TABLE}", dir.display()))
}

fn import(cli: &Path, file: &Path, scratch: &Path) -> Result<Outcome> {
    // Otherwise a missing file would pass for a clean refusal.
    ensure!(file.is_file(), "{} is listed in {TABLE} but missing", file.display());
    let output = Command::new(cli)
        .arg("picture")
        .arg(file)
        .arg("-o")
        .arg(scratch)
        .output()
        .with_context(|| format!("cannot start {}", cli.display()))?;
    let mut written = None;
    if scratch.exists() {
        written = Some(measure::measure_png(&fs::read(scratch)?).map_err(|error| error.to_string()));
        fs::remove_file(scratch)?;
    }
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    Ok(Outcome { exit_code: output.status.code(), stderr, written })
}

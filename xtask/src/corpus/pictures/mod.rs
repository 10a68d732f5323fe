//! Imports each picture of a corpus, and judges the result.

mod expected;
mod measure;
mod verdict;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::verdict::{MAX_REFUSALS, Outcome, Verdict};

pub const TABLE: &str = "expected.tsv";

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let table = folder.join(TABLE);
    let rows = fs::read_to_string(&table)
        .map_err(anyhow::Error::from)
        .and_then(|text| expected::parse(&text))
        .with_context(|| format!("cannot read {}", table.display()))?;
    let scratch = cli.with_file_name(format!("corpus-{}.png", std::process::id()));

    let (mut matched, mut refused, mut wrong) = (0, 0, 0);
    for row in &rows {
        match verdict::judge(row, &import(cli, &folder.join(&row.file), &scratch)?) {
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

//! Imports each picture of a corpus, and judges the result.

mod expected;
mod measure;
mod verdict;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::expected::Row;
use self::measure::Measurement;
pub use self::verdict::Verdict;
use self::verdict::{MAX_REFUSALS, Outcome};

pub const TABLE: &str = "expected.tsv";

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let table = folder.join(TABLE);
    let rows = fs::read_to_string(&table)
        .map_err(anyhow::Error::from)
        .and_then(|text| expected::parse(&text))
        .with_context(|| format!("cannot read {}", table.display()))?;

    let (mut matched, mut refused, mut wrong) = (0, 0, 0);
    for row in &rows {
        match verdict::judge(row, &import(cli, &folder.join(&row.file))?) {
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

/// Judges the import of one file. `expected` is such as `30x20 R,G,B R,G,B R,G,B R,G,B`, or `-` if nothing is known.
pub fn check_one(cli: &Path, file: &Path, expected: &str) -> Result<Verdict> {
    let outcome = import(cli, file)?;
    let expected = match (expected, &outcome.written) {
        ("-", Some(Ok(actual))) => *actual,
        ("-", _) => Measurement { width: 0, height: 0, means: [[0.0; 3]; 4] },
        _ => expected::measurement(&Vec::from_iter(expected.split(['x', ' ', ','])))?,
    };
    Ok(verdict::judge(&Row { file: String::new(), expected }, &outcome))
}

/// Where a check has the program write its picture.
pub fn scratch_file(cli: &Path) -> PathBuf {
    cli.with_file_name(format!("corpus-{}.png", std::process::id()))
}

fn import(cli: &Path, file: &Path) -> Result<Outcome> {
    let scratch = &scratch_file(cli);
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

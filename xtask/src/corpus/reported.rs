//! Checks files that were once misread or refused, each with its own command.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::pictures::{self, TABLE, Verdict};

/// The file that marks this set, since its table has the same name as the pictures' table.
pub const MARK: &str = "slide-rows-a.txt";

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let table = fs::read_to_string(folder.join(TABLE)).with_context(|| format!("cannot read reported/{TABLE}"))?;
    let (mut right, mut refused, mut wrong) = (0, 0, 0);
    for row in table.lines().filter(|row| !row.trim().is_empty()) {
        let [name, command, expected, duty @ ("must read" | "may refuse")] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("{row:?} is not a file, a command, a result, and \"must read\" or \"may refuse\"");
        };
        let file = folder.join(name);
        ensure!(file.is_file(), "{name} is listed in {TABLE} but missing");
        let verdict = match command {
            "picture" => pictures::check_one(cli, &file, expected)?,
            _ => check_text(cli, command, &file, expected)?,
        };
        match verdict {
            Verdict::Matches => right += 1,
            Verdict::Refused(message) if duty == "may refuse" => {
                println!("refused: {name}: {message}");
                refused += 1;
            }
            Verdict::Refused(reason) | Verdict::Wrong(reason) => {
                println!("WRONG: {name}: {reason}");
                wrong += 1;
            }
        }
    }
    println!("{} reported files: {right} right, {refused} refused, {wrong} wrong", right + refused + wrong);
    ensure!(wrong == 0 && right > 0, "not all reported files were read as they should be");
    Ok(())
}

fn check_text(cli: &Path, command: &str, file: &Path, expected: &str) -> Result<Verdict> {
    let home = cli.with_file_name("corpus-home");
    let output = Command::new(cli).args(command.split(' ')).arg(file).env("PIECEWISE_HOME", home).output()?;
    let [printed, message] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    Ok(judge(output.status.code(), &summary(command, &printed), message.trim(), expected))
}

/// The output as the table has it: boards by their lengths alone, and other lines with `|` between them.
fn summary(command: &str, printed: &str) -> String {
    match command {
        "slide solve" => Vec::from_iter(printed.lines().filter_map(|line| line.split(' ').next())).join(" | "),
        _ => Vec::from_iter(printed.lines()).join(" | "),
    }
}

fn judge(exit_code: Option<i32>, summary: &str, message: &str, expected: &str) -> Verdict {
    let words = |text: &str| Vec::from_iter(text.split_whitespace().filter(|&word| word != "|").map(str::to_owned));
    match exit_code {
        Some(0) if words(summary) == words(expected) => Verdict::Matches,
        Some(0) => Verdict::Wrong(format!("it gave {summary:?}, not {expected:?}")),
        Some(1) if message.lines().count() == 1 && words(expected).starts_with(&words(summary)) => {
            Verdict::Refused(message.to_owned())
        }
        code => Verdict::Wrong(format!("it gave {summary:?} and exit code {code:?}: {message}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_result_or_a_clear_refusal_passes() {
        let verdict = |code, printed, message| judge(code, &summary("slide solve", printed), message, "2 | 1");
        assert_eq!(verdict(Some(0), "2 UL\n1 U\n", ""), Verdict::Matches);
        assert_eq!(verdict(Some(1), "2 UL\n", "no"), Verdict::Refused("no".into()));
        for (code, printed, message) in [
            (Some(0), "2 UL\n", ""),
            (Some(0), "", ""),
            (Some(1), "", ""),
            (Some(1), "3 ULU\n", "no"),
            (None, "", "no"),
        ] {
            assert!(matches!(verdict(code, printed, message), Verdict::Wrong(_)), "{code:?} {printed}");
        }
    }
}

//! Checks the sudoku solver, explainer and grades against published puzzles.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const RATED: &str = "mixed-rated.txt";
const SOLVED: [&str; 8] = [
    "clue17.txt",
    "top1465.txt",
    "hardest.txt",
    "top95.txt",
    "counts.txt",
    "broken.txt",
    "diabolical-rated.txt",
    RATED,
];
const EXPLAINED: [&str; 2] = ["diabolical-rated.txt", "top1465.txt"];
const LEAST_CORRELATION: f64 = 0.9;

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let run = |command: &str, name: &str| {
        let output = Command::new(cli).args(["sudoku", command]).arg(folder.join(name)).output()?;
        ensure!(output.status.success(), "{command} failed on {name}: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    };
    // A line is `puzzle:solution count[:solution][:rating]`.
    let rows = |name: &str| -> Result<Vec<Vec<String>>> {
        let text = fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read {name}"))?;
        Ok(text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.split(':').map(str::to_owned).collect())
            .collect())
    };

    for name in SOLVED {
        let (rows, answers) = (rows(name)?, run("solve", name)?);
        ensure!(answers.lines().eq(rows.iter().map(|row| expected(row))), "the solver disagrees with {name}");
        println!("{name}: all {} agree", rows.len());
    }
    for name in EXPLAINED {
        let (rows, steps) = (rows(name)?, run("explain", name)?);
        let mut lines = steps.lines();
        for row in &rows {
            let steps = lines.by_ref().take_while(|line| !line.starts_with("solved: "));
            follow(&row[0], expected(row), steps).with_context(|| format!("{name}, {}", row[0]))?;
        }
        println!("{name}: all {} explained to the end, without a false step", rows.len());
    }

    let number = |text: Option<&str>| text.unwrap_or_default().parse::<f64>().context("a rating is missing");
    let listed: Vec<f64> =
        rows(RATED)?.iter().map(|row| number(row.last().map(String::as_str))).collect::<Result<_>>()?;
    let found: Vec<f64> =
        run("rate", RATED)?.lines().map(|line| number(line.split(' ').nth(1))).collect::<Result<_>>()?;
    let correlation = rank_correlation(&listed, &found);
    println!("{RATED}: rank correlation {correlation:.3}");
    ensure!(correlation >= LEAST_CORRELATION, "that is under {LEAST_CORRELATION}");

    for layout in fs::read_dir(folder.join("layouts"))? {
        let name = format!("layouts/{}", layout?.file_name().to_string_lossy());
        let answers = run("solve", &name)?;
        ensure!(
            !answers.is_empty() && answers.lines().all(|line| line.len() == 81 && answers.starts_with(line)),
            "{name} was misread"
        );
    }
    Ok(())
}

fn expected(row: &[String]) -> &str {
    match row {
        [_, count, solution, ..] if count == "1" => solution,
        [_, count, ..] if count == "0" => "none",
        _ => "multiple",
    }
}

/// Checks an explanation against the solution. Each step ends in its effect, such as `=> r2c8=7` or `=> r1c1<>4`.
fn follow<'a>(puzzle: &str, solution: &str, steps: impl Iterator<Item = &'a str>) -> Result<()> {
    let mut grid = puzzle.as_bytes().to_vec();
    for effect in steps.flat_map(|step| step.rsplit("=> ").next().unwrap_or(step).split(' ')) {
        let &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9', sign, .., digit] = effect.as_bytes() else {
            anyhow::bail!("{effect} is no effect");
        };
        let cell = usize::from(9 * (row - b'1') + column - b'1');
        ensure!((sign == b'=') == (solution.as_bytes()[cell] == digit), "{effect} is false");
        grid[cell] = if sign == b'=' { digit } else { grid[cell] };
    }
    ensure!(grid == solution.as_bytes(), "the steps do not finish it");
    Ok(())
}

/// Spearman's rank correlation, with equal values sharing their mean rank.
fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    // Twice the rank's distance from the mean rank.
    let ranks = |values: &[f64]| -> Vec<f64> {
        values.iter().map(|own| values.iter().map(|other| f64::from(own.total_cmp(other) as i8)).sum()).collect()
    };
    let (first, second, dot) =
        (ranks(first), ranks(second), |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>());
    dot(&first, &second) / (dot(&first, &first) * dot(&second, &second)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn correlation_goes_by_order_alone() {
        assert_eq!(rank_correlation(&[1.0, 2.0, 2.0, 90.0], &[0.1, 5.0, 5.0, 5.1]), 1.0);
        assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[1.0, 3.0, 2.0]), 0.5);
    }

    #[test]
    fn a_false_or_missing_step_is_caught() {
        let check = |steps: &[&str]| follow("1..", "123", steps.iter().copied()).is_ok();
        assert!(check(&["a => r1c2<>3 r1c3<>2", "b => r1c2=2", "c => r1c3=3"]));
        assert!(!check(&["a => r1c2<>2", "b => r1c2=2", "c => r1c3=3"]) && !check(&["b => r1c2=2"]));
    }
}

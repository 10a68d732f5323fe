//! Checks the sliding puzzle's parity and solvers against published boards and exhaustive search.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const OPTIMAL: &str = "korf100.tsv";
const LONGEST_MEAN_ON_5X5: f64 = 140.0;
const MOST_OF_TATHAM: f64 = 0.8;

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let read = |name: &str| fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read {name}"));
    for (size, expected) in read("small-boards.txt")?
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(" hist "))
    {
        check_exhaustively(cli, size, expected)?;
    }

    let optimal = compare(cli, &read(OPTIMAL)?)?;
    ensure!(optimal.iter().all(|row| row.found == row.listed), "a solution in {OPTIMAL} is not optimal");
    println!("{OPTIMAL}: all {} optimal", optimal.len());

    let large = compare(cli, &read("korf-felner-5x5.tsv")?)?;
    let mean = large.iter().map(|row| row.found as f64).sum::<f64>() / large.len() as f64;
    println!("korf-felner-5x5.tsv: mean length {mean:.1}");
    ensure!(mean <= LONGEST_MEAN_ON_5X5, "that is over {LONGEST_MEAN_ON_5X5}");

    let mut totals = BTreeMap::<_, (usize, usize)>::new();
    for row in compare(cli, &read("tatham-lengths.tsv")?)? {
        let total = totals.entry(row.size).or_default();
        *total = (total.0 + row.found, total.1 + row.listed);
    }
    for ((width, height), (found, listed)) in totals {
        let ratio = found as f64 / listed as f64;
        println!("tatham-lengths.tsv, {width}x{height}: {ratio:.2} of the listed length");
        ensure!(ratio <= MOST_OF_TATHAM, "that is over {MOST_OF_TATHAM}");
    }
    Ok(())
}

/// The length of each board's solution, or `None` for a board that is unsolvable.
fn solve(cli: &Path, boards: &[String]) -> Result<Vec<Option<usize>>> {
    let home = cli.with_file_name("corpus-home");
    fs::create_dir_all(&home)?;
    let list = home.join(format!("boards-{}.txt", std::process::id()));
    fs::write(&list, boards.join("\n"))?;
    let output = Command::new(cli).args(["slide", "solve"]).arg(&list).env("PIECEWISE_HOME", &home).output()?;
    fs::remove_file(list)?;
    let answers = String::from_utf8(output.stdout)?;
    ensure!(answers.lines().count() == boards.len(), "the solver failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(answers.lines().map(|answer| answer.split(' ').next()?.parse().ok()).collect())
}

struct Row {
    size: (usize, usize),
    found: usize,
    listed: usize,
}

/// Solves the boards of `table`, which has a board, a tab and a length on each line.
fn compare(cli: &Path, table: &str) -> Result<Vec<Row>> {
    let rows: Vec<_> = table.lines().filter_map(|line| line.split_once('\t')).collect();
    ensure!(!rows.is_empty(), "a list has no boards");
    let lengths = solve(cli, &rows.iter().map(|(board, _)| board.to_string()).collect::<Vec<_>>())?;
    let row = |((board, listed), found): ((&str, &str), Option<usize>)| {
        let size = (board.split('/').next().unwrap_or(board).split(' ').count(), board.split('/').count());
        Ok(Row {
            size,
            found: found.with_context(|| format!("{board} was called unsolvable"))?,
            listed: listed.trim().parse()?,
        })
    };
    rows.into_iter().zip(lengths).map(row).collect()
}

/// Solves every arrangement. `expected` is how many there are at each distance from the goal.
fn check_exhaustively(cli: &Path, size: &str, expected: &str) -> Result<()> {
    let (width, height) = size.split_once('x').context("a size has no x")?;
    let (width, cells) = (width.parse::<usize>()?, width.parse::<usize>()? * height.parse::<usize>()?);
    let arrangement = |mut index: usize| {
        let mut left: Vec<String> = (0..cells).map(|tile| tile.to_string()).collect();
        let take = |count: usize| {
            let tile = left.remove(index % count);
            index /= count;
            tile
        };
        let tiles: Vec<String> = (1..=cells).rev().map(take).collect();
        tiles.chunks(width).map(|row| row.join(" ")).collect::<Vec<_>>().join("/")
    };
    let boards: Vec<String> = (0..(1..=cells).product()).map(arrangement).collect();
    let mut counts = BTreeMap::<usize, usize>::new();
    solve(cli, &boards)?.into_iter().flatten().for_each(|length| *counts.entry(length).or_default() += 1);
    let found = counts.values().map(usize::to_string).collect::<Vec<_>>().join(" ");
    ensure!(found == expected.trim(), "on {size} the distances are {found}, not {expected}");
    println!("small-boards.txt, {size}: all {} arrangements agree", boards.len());
    Ok(())
}

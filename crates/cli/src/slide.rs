use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::Context;
use clap::{Args, Subcommand};
use piecewise_core::slide::{Board, BoardError, Params, Search, Size, Tables};
use piecewise_store::Home;

use crate::batch::{self, Input};
use crate::streams;

#[derive(Subcommand)]
pub enum Command {
    /// Deals boards, one to a line
    New(New),
    /// Prints the length and the moves of a solution for each board
    Solve(Solve),
}

#[derive(Args)]
pub struct New {
    /// From 2x2 to 32x32
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The first board's seed; each further board takes the next [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// Shuffles by this many random moves, instead of arranging at random
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Params::MAX_MOVES)))]
    moves: Option<u32>,
}

#[derive(Args)]
pub struct Solve {
    /// Boards such as 1 2 3/4 0 6/7 5 8, one to a line
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Finds a short solution quickly, even where an optimal one could be searched for
    #[arg(long)]
    fast: bool,
    /// [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::New(new) => new.run(),
            Self::Solve(Solve { file, fast, threads }) => {
                batch::answer(boards_in(Input::open(&file)?), threads, move |(line, place), text| {
                    Ok(writeln!(text, "{}", solve(&line, fast).context(place)?)?)
                })
            }
        }
    }
}

impl New {
    fn run(self) -> anyhow::Result<()> {
        let first = self.seed.unwrap_or_else(piecewise_flags::fresh_seed);
        for seed in (0..self.count).map(|index| first.wrapping_add(index)) {
            let params =
                self.moves.map_or(Params::random(self.size, seed), |moves| Params::by_moves(self.size, moves, seed));
            if !streams::print_line(&params.board().to_string())? {
                break;
            }
        }
        Ok(())
    }
}

/// The lines that are neither blank nor `#` comments, each with its place, one to a bundle.
fn boards_in(mut input: Input) -> impl Iterator<Item = Vec<anyhow::Result<(String, String)>>> {
    let is_empty = |line: &str| line.starts_with('#') || line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    std::iter::from_fn(move || {
        loop {
            match input.next_line().transpose()?.map(|line| line.trim().to_owned()) {
                Ok(line) if is_empty(&line) => {}
                line => return Some(vec![line.map(|line| (line, format!("{}, line {}", input.name, input.number)))]),
            }
        }
    })
}

/// Lists of boards often have a further column, after a tab.
fn read_board(line: &str) -> Result<Board, BoardError> {
    let first_column = line
        .split_once('\t')
        .filter(|(board, rest)| board.contains('/') && board.contains([' ', ',']) && !rest.contains('/'));
    match (line.parse(), first_column) {
        (Err(BoardError::Ragged { .. } | BoardError::NotANumber(_)), Some((board, _))) => board.parse(),
        (whole, _) => whole,
    }
}

fn solve(line: &str, is_fast: bool) -> anyhow::Result<String> {
    static TABLES: OnceLock<Option<Tables>> = OnceLock::new();
    let board = match read_board(line) {
        Err(BoardError::Unsolvable) => return Ok("unsolvable".into()),
        board => board?,
    };
    let tables =
        || TABLES.get_or_init(|| piecewise_store::slide_tables(Home::from_env().ok().as_ref(), || false)).as_ref();
    let optimal = || Search::optimal(&board, Tables::are_needed_for(board.size()).then(tables).flatten());
    let solution = (!is_fast).then(optimal).flatten().unwrap_or_else(|| Search::short(&board)).finish();
    Ok(format!("{} {solution}", solution.steps().len()).trim_end().to_owned())
}

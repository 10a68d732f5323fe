use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::{Args, Subcommand, ValueEnum};
use piecewise_core::slide::{self, Found, Params, Reader, Search, Size, Tables};
use piecewise_store::Folders;

use crate::{batch, input, streams};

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
    /// Boards such as 1 2 3/4 0 6/7 5 8, on a line each or in rows
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Finds a short solution quickly, even where an optimal one could be searched for
    #[arg(long)]
    fast: bool,
    /// Where the gap is in the solved board
    #[arg(long, value_name = "GOAL", default_value = "gap-last")]
    goal: Goal,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    /// 1 2 3/4 5 6/7 8 0, as in the game
    GapLast,
    /// 0 1 2/3 4 5/6 7 8, as in Korf's 100 boards
    GapFirst,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::New(new) => new.run(),
            Self::Solve(solve) => solve.run(),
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

impl Solve {
    fn run(self) -> anyhow::Result<()> {
        let (goal, other, advice) = match self.goal {
            Goal::GapLast => {
                (slide::Goal::GapLast, slide::Goal::GapFirst, "first; for that goal, use --goal gap-first")
            }
            Goal::GapFirst => (slide::Goal::GapFirst, slide::Goal::GapLast, "last; for that goal, use --goal gap-last"),
        };
        let needs_other = move |found: &&Found| found.board(goal).is_none() && found.board(other).is_some();
        // The advice is given only once, since a whole list of boards is for one goal.
        let mut advice = Some(advice);
        let bundles = input::read::<Reader>(&self.file, 1)?.inspect(move |bundle| {
            if let Some(found) = bundle.iter().flatten().find(needs_other)
                && let Some(advice) = advice.take()
            {
                streams::tell(&format!("the board on line {} can be solved only with the gap {advice}", found.line()));
            }
        });
        batch::answer(bundles, self.threads, move |found, text| {
            Ok(writeln!(text, "{}", solve(&found, goal, self.fast))?)
        })
    }
}

fn solve(found: &Found, goal: slide::Goal, is_fast: bool) -> String {
    static TABLES: OnceLock<Option<Tables>> = OnceLock::new();
    let Some(board) = found.board(goal) else { return "unsolvable".into() };
    let tables =
        || TABLES.get_or_init(|| piecewise_store::slide_tables(Folders::from_env().ok().as_ref(), || false)).as_ref();
    let optimal = || Search::optimal(&board, Tables::are_needed_for(board.size()).then(tables).flatten());
    let solution = goal.moves(&(!is_fast).then(optimal).flatten().unwrap_or_else(|| Search::short(&board)).finish());
    format!("{} {solution}", solution.steps().len()).trim_end().to_owned()
}

//! The sliding puzzle, the maze race and sudoku, played in a terminal.
//!
//! ```sh
//! cargo run -p piecewise-core --example terminal
//! cargo run -p piecewise-core --example terminal -- sudoku hard
//! ```
//!
//! `games` is the part that uses `piecewise-core`. Only `terminal` knows the real terminal.

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types, reason = "not the library")]

mod app;
mod arguments;
mod canvas;
mod deal;
mod games;
mod key;
mod menu;
mod palette;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use app::App;
use arguments::Arguments;
use clap::Parser;
use deal::Deal;
use terminal::{Input, Terminal};

const FRAME: Duration = Duration::from_millis(16);
/// The time between frames when nothing moves: short enough for a clock that shows seconds.
const IDLE_FRAME: Duration = Duration::from_millis(200);

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let deal = arguments.deal().unwrap_or_else(|error| error.exit());
    // The core has no randomness of its own.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    match play(deal, seed) {
        Ok(last_id) => {
            last_id.inspect(|id| println!("To play that puzzle again: --id {id}"));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Runs the games until the player quits, and returns the ID of the last one that was dealt.
fn play(deal: Option<Deal>, seed: u64) -> io::Result<Option<String>> {
    let start = Instant::now();
    let mut terminal = Terminal::open()?;
    let mut app = App::new(deal, seed, terminal.size()?);
    while !app.has_quit() {
        terminal.show(app.draw())?;
        let input = terminal.wait(if app.is_busy() { FRAME } else { IDLE_FRAME })?;
        app.advance(start.elapsed());
        match input {
            Some(Input::Key(key)) => app.press(key),
            Some(Input::Resize(size)) => app.resize(size),
            None => {}
        }
    }
    Ok(app.last_id())
}

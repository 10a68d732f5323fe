use std::path::PathBuf;

use clap::Subcommand;
use piecewise_core::Game;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_store::{Played, export};

use crate::order::Order;
use crate::output::Force;
use crate::{bench, gift, streams, workshop};

#[derive(Subcommand)]
pub enum Command {
    /// Cuts a picture into a self-contained game, and prints its ID
    New {
        #[command(flatten)]
        order: Order,
        /// Joins all pieces in the frame
        #[arg(long)]
        solved: bool,
        /// Where to write the game
        #[arg(short, long, value_name = "GAME")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Writes the cut of a game or a picture for a laser cutter
    Cut(workshop::CutArguments),
    /// Writes a game's picture as a PDF that matches its cut
    Print(workshop::PrintArguments),
    /// Writes a game as one HTML file that plays in a browser, with a greeting and a message
    Gift(gift::Arguments),
    /// Times opening, drawing and dragging at 1920x1080, without a window
    Bench(bench::Arguments),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Bench(arguments) => arguments.run(),
            Self::New { order, solved, output, force } => {
                let output = order.output(output, force)?;
                let ordered = order.read()?;
                let params = &ordered.params;
                let game = if solved { Jigsaw::solved(params) } else { Jigsaw::generate(params) };
                output.write(&export(ordered.save(&Played::fresh(game)), Some(&ordered.source.stored))?)?;
                streams::tell(&format!("cut {} pieces", params.piece_count()));
                if output.is_standard() { Ok(()) } else { streams::print_line(&params.to_string()).map(drop) }
            }
            Self::Cut(arguments) => arguments.run(),
            Self::Print(arguments) => arguments.run(),
            Self::Gift(arguments) => arguments.run(),
        }
    }
}

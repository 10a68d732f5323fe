use std::path::PathBuf;

use clap::Subcommand;
use piecewise_core::Game;
use piecewise_core::jigsaw::{Cut, Jigsaw, PIECE_SIZE};
use piecewise_store::{Played, export};

use crate::order::Order;
use crate::output::{Force, Output};
use crate::{bench, laser, streams};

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
    /// Writes a picture's cut for a laser cutter
    Cut {
        #[command(flatten)]
        order: Order,
        /// The width of the whole puzzle [default: so that a piece is about 20 mm]
        #[arg(long, value_name = "W", value_parser = millimetres, allow_negative_numbers = true)]
        width_mm: Option<f64>,
        /// Where to write the SVG
        #[arg(short, long, value_name = "CUT.svg")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Times opening, drawing and dragging at 1920x1080, without a window
    Bench(bench::Arguments),
}

const USUAL_PIECE_MM: f64 = 20.0;

fn millimetres(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|width| (1.0..=1e6).contains(width)).ok_or("expected a number from 1 to 1000000")
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Bench(arguments) => arguments.run(),
            Self::New { order, solved, output, force } => {
                let output = Output::check(output, &order.picture, force)?;
                let ordered = order.read()?;
                let params = &ordered.params;
                let game = if solved { Jigsaw::solved(params) } else { Jigsaw::generate(params) };
                output.write(&export(ordered.save(&Played::fresh(game)), Some(&ordered.source.stored))?)?;
                streams::tell(&format!("cut {} pieces", params.piece_count()));
                if output.is_standard() { Ok(()) } else { streams::print_line(&params.to_string()).map(drop) }
            }
            Self::Cut { order, width_mm, output, force } => {
                let output = Output::check(output, &order.picture, force)?;
                let (cut, mut svg) = (Cut::new(&order.read()?.params), Vec::new());
                let usual = (USUAL_PIECE_MM * f64::from(cut.frame().size().x) / f64::from(PIECE_SIZE)).round();
                laser::write_svg(&cut, width_mm.unwrap_or(usual), &mut svg)?;
                output.write(&svg)?;
                streams::tell(&format!("cut {} pieces, {} mm wide", cut.piece_count(), width_mm.unwrap_or(usual)));
                Ok(())
            }
        }
    }
}

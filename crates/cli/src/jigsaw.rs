use std::path::PathBuf;

use clap::{Args, Subcommand};
use piecewise_core::jigsaw::{Jigsaw, Params};
use piecewise_core::{Framing, Game};
use piecewise_flags::CutFlags;
use piecewise_store::{Played, Save, Source, export, files};

use crate::output::{Force, Output};
use crate::{bench, streams, workshop};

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
    /// Times opening, drawing and dragging at 1920x1080, without a window
    Bench(bench::Arguments),
}

#[derive(Args)]
pub struct Order {
    /// The picture to cut
    #[arg(default_value = "-")]
    picture: PathBuf,
    /// About how many pieces, from 4 to 100000
    #[arg(long, value_name = "N", value_parser = piecewise_flags::piece_count, allow_negative_numbers = true)]
    pieces: u32,
    #[command(flatten)]
    cut: CutFlags,
}

impl Order {
    fn read(self) -> anyhow::Result<(Source, Params)> {
        let (path, bytes) = files::read_or_standard_input(&self.picture)?;
        let source = Source::from_file(&path, bytes)?;
        let params = self.cut.apply(source.params(Framing::default(), self.pieces)?);
        Ok((source, params))
    }
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Bench(arguments) => arguments.run(),
            Self::New { order, solved, output, force } => {
                let output = Output::check(output, &order.picture, force)?;
                let (source, params) = order.read()?;
                let game = if solved { Jigsaw::solved(&params) } else { Jigsaw::generate(&params) };
                let save = Save::new(source.name, &Played::fresh(game), Some(source.stored_hash));
                output.write(&export(save, Some(&source.stored))?)?;
                streams::tell(&format!("cut {} pieces", params.piece_count()));
                if output.is_standard() { Ok(()) } else { streams::print_line(&params.to_string()).map(drop) }
            }
            Self::Cut(arguments) => arguments.run(),
            Self::Print(arguments) => arguments.run(),
        }
    }
}

use std::path::PathBuf;

use clap::Subcommand;
use piecewise_core::Game;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_store::{Played, export, exported_part};
use pollster::block_on;

use crate::detail::DetailDraft;
use crate::order::Order;
use crate::output::Force;
use crate::picture_file::PictureFile;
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
                let draft = DetailDraft::beside(output.file());
                let ordered = order.cut_up(PictureFile::open(&order.picture)?, Some(&draft.path))?;
                let params = &ordered.params;
                let game = if solved { Jigsaw::solved(params) } else { Jigsaw::generate(params) };
                let save = ordered.save(&Played::fresh(game));
                let (part, params, stored) = (exported_part(&save), params.clone(), ordered.source.stored.clone());
                drop(ordered);
                let save = export(save, Some(&stored))?;
                match draft.open() {
                    None => output.write(&save)?,
                    Some(detail) => output.write_with(|file| {
                        block_on(async { detail.copy(part).await?.write_after(&save, file).await })
                    })?,
                }
                streams::tell(&format!("cut {} pieces", params.piece_count()));
                if output.is_standard() { Ok(()) } else { streams::print_line(&params.to_string()).map(drop) }
            }
            Self::Cut(arguments) => arguments.run(),
            Self::Print(arguments) => arguments.run(),
            Self::Gift(arguments) => arguments.run(),
        }
    }
}

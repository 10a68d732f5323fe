use std::path::PathBuf;

use clap::{Args, Subcommand};
use piecewise_core::jigsaw::Jigsaw;
use piecewise_core::{Framing, Game};
use piecewise_flags::CutFlags;
use piecewise_store::{Save, Source, files, format};

use crate::streams;

#[derive(Subcommand)]
pub enum Command {
    /// Cuts a picture into a self-contained game, and prints its ID
    New(New),
}

#[derive(Args)]
pub struct New {
    /// The picture to cut
    #[arg(default_value = "-")]
    picture: PathBuf,
    /// About how many pieces, from 4 to 100000
    #[arg(long, value_name = "N", value_parser = piecewise_flags::piece_count, allow_negative_numbers = true)]
    pieces: u32,
    #[command(flatten)]
    cut: CutFlags,
    /// Joins all pieces in the frame
    #[arg(long)]
    solved: bool,
    /// Where to write the game
    #[arg(short, long, value_name = "GAME")]
    output: PathBuf,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let Self::New(new) = self;
        let (path, bytes) = files::read_or_standard_input(&new.picture)?;
        let source = Source::from_file(&path, bytes)?;
        let params = new.cut.apply(source.params(Framing::default(), new.pieces)?);
        let game = if new.solved { Jigsaw::solved(&params) } else { Jigsaw::generate(&params) };
        let save = Save::new(source.name, &game.into(), Some(source.stored_hash));
        streams::write(&new.output, &format::encode(&save, Some(&source.stored)))?;
        streams::tell(&format!("cut {} pieces", params.piece_count()));
        if new.output.as_os_str() == "-" { Ok(()) } else { streams::print_line(&params.to_string()).map(drop) }
    }
}

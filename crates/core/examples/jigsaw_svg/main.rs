//! A jigsaw that is cut, solved by legal moves and written as SVG.
//!
//! ```sh
//! cargo run -p piecewise-core --example jigsaw_svg -- --pieces 150 --cut organic -o jigsaw.svg
//! ```

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types, reason = "not the library")]

mod landscape;
mod solver;
mod svg;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use piecewise_core::jigsaw::{CutStyle, Jigsaw, MAX_PIECES, MIN_PIECES, Params};
use piecewise_core::{Game, PictureId};

/// Cuts a jigsaw, solves it by legal moves and writes it as SVG.
#[derive(Debug, Parser)]
#[command(name = "jigsaw_svg")]
struct Arguments {
    /// About how many pieces
    #[arg(long, default_value_t = 96, value_parser = clap::value_parser!(u32).range(i64::from(MIN_PIECES)..=i64::from(MAX_PIECES)))]
    pieces: u32,
    /// Decides the cut and the picture
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The shape of the pieces
    #[arg(long, default_value = "classic", value_parser = cut_styles())]
    cut: CutStyle,
    /// Pieces start turned
    #[arg(long)]
    rotate: bool,
    /// Stop after this many moves, with the other pieces still on the table
    #[arg(long)]
    moves: Option<usize>,
    /// Written under the jigsaw
    #[arg(long, default_value = "Evening by the lake")]
    title: String,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn cut_styles() -> impl TypedValueParser<Value = CutStyle> {
    PossibleValuesParser::new(CutStyle::ALL.iter().map(|style| style.name()))
        .try_map(|name| CutStyle::from_name(&name).ok_or("there is no such cut"))
}

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    // The core never sees a picture: it needs only a name for it, and its shape.
    let picture = PictureId::from_painting("evening-lake", arguments.seed)?;
    let params = Params::new(picture, landscape::WIDTH, landscape::HEIGHT, arguments.pieces)?
        .with_seed(arguments.seed)
        .with_style(arguments.cut)
        .with_rotation(arguments.rotate);
    let mut game = Jigsaw::generate(&params);
    let moves = solver::play(&mut game, arguments.moves.unwrap_or(usize::MAX))?;

    let picture = landscape::Landscape { seed: arguments.seed };
    let document = svg::Document { game: &game, picture, title: &arguments.title, moves }.to_string();
    match &arguments.output {
        Some(path) => {
            std::fs::write(path, document).map_err(|error| format!("cannot write {}: {error}", path.display()))?
        }
        None => match io::stdout().write_all(document.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
            written => written?,
        },
    }
    Ok(())
}

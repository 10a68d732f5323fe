//! The flags that choose a jigsaw's cut.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use piecewise_cutter::{CutterError, FrameShape, Order, Progress, ReadyCut, Recipe, Style, import};
use piecewise_store::{files, shown};

/// The flags that describe a cut, and so cannot go with one that is ready.
const OF_A_RECIPE: [&str; 7] = ["pieces", "cut", "tricks", "frame", "figures", "figure", "word"];

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct CutFlags {
    /// About how many pieces, from 4 to 1000000
    #[arg(long, value_name = "N", value_parser = crate::piece_count, allow_negative_numbers = true)]
    pub pieces: Option<u32>,
    /// Another seed gives another cut [default: from the picture and the count]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The shape of the pieces: classic, wild, square, hexagon, organic, wooden, grown or contour [default: classic]
    #[arg(long, value_name = "STYLE", value_parser = style)]
    cut: Option<Style>,
    /// Gives a wooden cut false straight edges inside, and split corners
    #[arg(long)]
    tricks: bool,
    /// The outline of the puzzle: rectangle, circle, oval, heart, picture (its opaque part) or an SVG file
    #[arg(long, value_name = "SHAPE")]
    frame: Option<PathBuf>,
    /// Makes this many pieces into animals, plants and things
    #[arg(long, value_name = "N", value_parser = figure_count, allow_negative_numbers = true)]
    figures: Option<u32>,
    /// Makes a piece in the shape of this drawing; can be given several times
    #[arg(long, value_name = "FILE.svg")]
    figure: Vec<PathBuf>,
    /// Makes a piece of each letter of this word or name
    #[arg(long, value_name = "TEXT")]
    word: Option<String>,
    /// Takes the cut from an SVG of cutting lines
    #[arg(long, value_name = "CUT.svg", conflicts_with_all = OF_A_RECIPE)]
    cut_file: Option<PathBuf>,
    /// Pieces start turned, and must be turned to fit
    #[arg(long)]
    rotate: bool,
}

fn style(text: &str) -> Result<Style, String> {
    let names = || Style::ALL.map(Style::name).join(", ");
    Style::from_name(&text.to_lowercase()).ok_or_else(|| format!("the cuts are: {}", names()))
}

fn figure_count(text: &str) -> Result<u32, String> {
    let count = text.trim().parse().ok().filter(|count| *count <= Recipe::MOST_FIGURES);
    count.ok_or_else(|| format!("a jigsaw has from 0 to {} figures", Recipe::MOST_FIGURES))
}

/// Reads a drawing. An error names its file.
fn read<T>(path: &Path, import: impl FnOnce(&[u8]) -> Result<T, CutterError>) -> Result<T> {
    import(&files::read(path)?).with_context(|| shown(path))
}

fn frame(shape: &Path) -> Result<FrameShape> {
    if let Some(named) = FrameShape::from_name(&shape.to_string_lossy().to_lowercase()) {
        return Ok(named);
    }
    let names = FrameShape::NAMED.each_ref().map(FrameShape::name).join(", ");
    ensure!(
        shape.extension().is_some() || shape.exists(),
        "--frame {}: the frames are: {names}, or an SVG file",
        shown(shape)
    );
    read(shape, import::silhouette_from_svg).map(FrameShape::Own)
}

impl CutFlags {
    /// The names of all these flags but `--seed`, which other games have too.
    pub const OF_JIGSAWS: [&str; 9] =
        ["pieces", "cut", "tricks", "frame", "figures", "figure", "word", "cut_file", "rotate"];

    /// Whether the flags settle the number of pieces.
    pub fn has_count(&self) -> bool {
        self.pieces.is_some() || self.cut_file.is_some()
    }

    /// Whether any flag has to do with the shape of the pieces.
    pub fn shapes_pieces(&self) -> bool {
        *self != Self { seed: self.seed, rotate: self.rotate, ..Self::default() }
    }

    /// The files that the flags may name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.frame.iter().chain(&self.figure).chain(&self.cut_file)
    }

    /// Reads the files that the flags name. The order's count is 0 unless the flags [have one](Self::has_count).
    pub fn order(&self) -> Result<Order> {
        let style = self.cut.unwrap_or(if self.tricks { Style::Wooden } else { Style::default() });
        ensure!(style == Style::Wooden || !self.tricks, "--tricks: only the wooden cut has tricks");
        let own_figures = self.figure.iter().map(|path| read(path, import::silhouette_from_svg));
        let recipe = Recipe {
            pieces: self.pieces.unwrap_or(0),
            style,
            tricks: self.tricks,
            frame: self.frame.as_deref().map(frame).transpose()?.unwrap_or_default(),
            figures: self.figures.unwrap_or(0),
            own_figures: own_figures.collect::<Result<_>>()?,
            word: self.word.clone().unwrap_or_default(),
            ..Recipe::default()
        };
        let (pieces, most) = (recipe.pieces, recipe.most_pieces());
        ensure!(
            pieces <= most,
            "--pieces {pieces}: with this cut, frame or figures, a jigsaw has at most {most} pieces"
        );
        let cut =
            self.cut_file.as_ref().map(|path| read(path, |bytes| import::cut_from_svg(bytes, Progress::UNWATCHED)));
        Ok(Order {
            recipe,
            ready: cut.transpose()?.map(|cut| ReadyCut(cut.into())),
            seed: self.seed,
            rotates: self.rotate,
        })
    }
}

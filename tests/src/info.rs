//! What `piecewise-cli info --json` promises, read as another program would read it.

use serde::Deserialize;

use crate::photo::photo;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Info {
    pub game: String,
    pub id: String,
    pub format: u32,
    pub solved: bool,
    pub moves: usize,
    pub elapsed_ms: u64,
    #[serde(default)]
    pub groups: usize,
    pub view: Option<ViewInfo>,
    #[serde(default)]
    pub pieces: Vec<PieceInfo>,
}

impl Info {
    /// The colour in the middle of a piece, in a jigsaw of the user's [`photo`].
    pub fn photo_under(&self, piece: &PieceInfo) -> [u8; 3] {
        let frame = |of: fn(&_) -> f64| self.pieces.iter().map(of).sum::<f64>() * 2.0 / self.pieces.len() as f64;
        let (width, height) = (frame(|piece| piece.home_x), frame(|piece| piece.home_y));
        photo().pixel((600.0 * piece.home_x / width) as u32, (400.0 * piece.home_y / height) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct ViewInfo {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct PieceInfo {
    pub id: u32,
    pub group: u32,
    pub x: f64,
    pub y: f64,
    pub home_x: f64,
    pub home_y: f64,
    pub turns: u8,
    pub tray: Option<u8>,
    pub border: bool,
    pub figure: bool,
    pub area: f64,
    pub layer: usize,
}

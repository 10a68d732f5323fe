//! What `piecewise-cli info --json` promises, read as another program would read it.

use serde::Deserialize;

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
    pub border: bool,
    pub layer: usize,
}

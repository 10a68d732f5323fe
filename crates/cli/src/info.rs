use std::path::PathBuf;

use clap::Args;
use piecewise_core::{Game, Status};
use piecewise_store::Loaded;
use serde::Serialize;

use crate::streams;

#[derive(Args)]
pub struct Arguments {
    /// The saved game
    #[arg(default_value = "-")]
    game: PathBuf,
    /// Prints JSON, with the view and every piece
    #[arg(long)]
    json: bool,
}

/// Programs read these keys: add to them, never change them.
#[derive(Serialize)]
struct Info {
    game: &'static str,
    id: String,
    format: u32,
    name: String,
    solved: bool,
    moves: usize,
    undone: usize,
    elapsed_ms: u128,
    groups: usize,
    frame: FrameInfo,
    view: Option<ViewInfo>,
    pieces: Vec<PieceInfo>,
}

#[derive(Serialize)]
struct FrameInfo {
    width: i32,
    height: i32,
}

#[derive(Serialize)]
struct ViewInfo {
    x: f64,
    y: f64,
    zoom: f64,
}

#[derive(Serialize)]
struct PieceInfo {
    id: u32,
    group: u32,
    x: i32,
    y: i32,
    home_x: i32,
    home_y: i32,
    turns: u8,
    border: bool,
    locked: bool,
    /// Its group's place in the stack, from 0 at the bottom.
    layer: usize,
}

impl Info {
    fn of(loaded: Loaded) -> Self {
        let game = loaded.history.game();
        let mut pieces = Vec::new();
        for (layer, group) in game.groups().enumerate() {
            for piece in group.pieces().iter().filter_map(|&id| game.cut().piece(id)) {
                let (home, place) = (piece.centre(), piece.centre() + group.offset());
                pieces.push(PieceInfo {
                    id: piece.id().0,
                    group: group.id().0,
                    x: place.x,
                    y: place.y,
                    home_x: home.x,
                    home_y: home.y,
                    turns: 0,
                    border: piece.is_border(),
                    locked: group.is_locked(),
                    layer,
                });
            }
        }
        pieces.sort_by_key(|piece| piece.id);
        let frame = game.cut().frame().size();
        Self {
            game: "jigsaw",
            id: game.params().to_string(),
            format: loaded.version,
            name: loaded.save.name,
            solved: game.status() == Status::Solved,
            moves: loaded.history.done().len(),
            undone: loaded.history.undone().len(),
            elapsed_ms: loaded.save.elapsed.as_millis(),
            groups: game.groups().len(),
            frame: FrameInfo { width: frame.x, height: frame.y },
            view: loaded.save.view.map(|view| ViewInfo { x: view.x, y: view.y, zoom: view.zoom }),
            pieces,
        }
    }

    fn summary(&self) -> String {
        let seconds = self.elapsed_ms / 1000;
        let rows = [
            ("game", self.game.to_owned()),
            ("name", self.name.replace(char::is_control, " ")),
            ("id", self.id.clone()),
            ("format", self.format.to_string()),
            ("pieces", self.pieces.len().to_string()),
            ("groups", self.groups.to_string()),
            ("moves", self.moves.to_string()),
            ("time", format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)),
            ("solved", if self.solved { "yes" } else { "no" }.to_owned()),
        ];
        rows.map(|(label, value)| format!("{label:<8}{value}")).join("\n")
    }
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let info = Info::of(streams::read_game(&self.game)?);
        let text = if self.json { serde_json::to_string(&info)? } else { info.summary() };
        streams::print((text + "\n").as_bytes())
    }
}

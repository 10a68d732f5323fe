//! Zooming from the overview to one piece, and into a pile.

use anyhow::Result;
use piecewise_core::Game;
use piecewise_core::jigsaw::{Jigsaw, Move, PIECE_SIZE, Params, Spot};
use piecewise_play::Input;
use piecewise_play::units::{LogicalPoint, table_point};

use super::Figures;
use super::rig::{Rig, SHAPE, Timing};

const PILE: usize = 5000;
/// Zooming ends once a piece is this many pixels across.
const CLOSEST: f64 = 590.0;

/// Doubles the zoom again and again. Returns the frames that each step took to be sharp.
fn zoom_in(rig: &mut Rig, about: LogicalPoint) -> Result<Vec<Vec<Timing>>> {
    rig.sharpen()?;
    let mut steps = Vec::new();
    while rig.table.view().zoom.get() * f64::from(PIECE_SIZE) < CLOSEST {
        let first = rig.play(Input::Pinch { factor: 2.0, about })?;
        steps.push([vec![first], if first.report.is_sharpening { rig.sharpen()? } else { Vec::new() }].concat());
    }
    Ok(steps)
}

pub(super) fn measure(rig: &mut Rig, params: &Params, figures: &mut Figures) -> Result<()> {
    rig.lay_out(|| Ok(Jigsaw::solved(params)))?;
    let steps = zoom_in(rig, rig.table.crosshair())?;
    figures.time("slowest_zoom_frame_ms", steps.iter().flatten().map(|frame| frame.total).max().unwrap_or_default());
    figures.add("zoom_frames_to_sharp", steps.iter().map(Vec::len).collect::<Vec<_>>());

    let mut game = Jigsaw::scattered(params, SHAPE[0], SHAPE[1]);
    let middle = game.cut().frame().centre();
    let piled = game
        .groups()
        .take(PILE)
        .map(|group| (group.id(), Spot::Table(group.offset() + (middle - group.bounds().centre()))));
    game.apply(&Move::Arrange(piled.collect()))?;
    rig.lay_out(|| Ok(game))?;
    // Closer than this, a software GPU takes many seconds to fill 5,000 pieces over each other.
    let factor = 60.0 / (rig.table.view().zoom.get() * f64::from(PIECE_SIZE));
    rig.play(Input::Pinch { factor, about: rig.on_screen(table_point(middle)) })?;
    rig.sharpen()?;
    figures.add("pile_texture_bytes", rig.texture_bytes());
    figures.add("texture_budget_bytes", rig.budget().shapes + rig.budget().picture);
    Ok(())
}

//! A long game, played fast, to see whether memory grows.

use anyhow::Result;
use piecewise_core::jigsaw::Params;
use piecewise_play::Input;
use piecewise_play::jigsaw::Sorting;
use piecewise_play::units::LogicalVector;

use super::block::{bring_home, half_done};
use super::rig::Rig;
use super::{Figures, memory_mib};

/// A quick player's pace.
const PIECES_A_MINUTE: usize = 20;

pub(super) fn measure(rig: &mut Rig, params: &Params, minutes: u16, figures: &mut Figures) -> Result<()> {
    let mut others = half_done(rig, params)?;
    // The last piece would end the game.
    others.pop();
    let (mut others, mut memory) = (others.into_iter(), Vec::new());
    let colours = rig.colours.clone();
    for minute in 0..minutes {
        others.by_ref().take(PIECES_A_MINUTE).try_for_each(|piece| bring_home(rig, piece).map(drop))?;
        rig.frame_after(|table, now| _ = table.sort(Sorting::ByShape, &colours, now))?;
        let about = rig.table.crosshair() + LogicalVector::new(f64::from(minute % 16 * 7 % 16) * 100.0 - 750.0, 0.0);
        let (closer, along) = (Input::Pinch { factor: 3.0, about }, Input::Scroll([400.0, 90.0].into()));
        for input in
            [Input::Undo, Input::Undo, Input::Redo, closer, closer, along, closer, closer, along, Input::FitAll]
        {
            rig.play(input)?;
        }
        rig.sharpen()?;
        memory.push(memory_mib("VmRSS:"));
    }
    let every = (memory.len() / 6).max(1);
    figures.add("soak_memory_mib", memory.into_iter().skip(every - 1).step_by(every).collect::<Vec<_>>());
    Ok(())
}

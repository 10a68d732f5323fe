//! Play on a table where half of the pieces are one block.

use std::time::Duration;

use anyhow::{Result, ensure};
use piecewise_core::jigsaw::{Cut, Jigsaw, Layout, Params, PieceId, Placement, Point};
use piecewise_play::Input;
use piecewise_play::jigsaw::Sorting;
use piecewise_play::units::table_point;

use super::rig::{Rig, SHAPE, Timing, median};
use super::{FRAMES, Figures};

/// All pieces, in an order in which each is a neighbour of an earlier one.
pub(super) fn joining_order(cut: &Cut) -> Vec<PieceId> {
    let (mut order, mut is_listed) = (vec![PieceId(0)], vec![false; cut.piece_count() as usize]);
    is_listed[0] = true;
    let mut next = 0;
    while let Some(piece) = order.get(next).and_then(|&id| cut.piece(id)) {
        let neighbours = piece.neighbours().map(|neighbour| neighbour.id());
        order.extend(neighbours.filter(|id| !std::mem::replace(&mut is_listed[id.index()], true)));
        next += 1;
    }
    order
}

/// Lays out a block of half the pieces in the frame. Returns the others, in an order that joins them to it.
pub(super) fn half_done(rig: &mut Rig, params: &Params) -> Result<Vec<PieceId>> {
    let scattered = Jigsaw::scattered(params, SHAPE[0], SHAPE[1]);
    let mut block = joining_order(scattered.cut());
    let others = block.split_off(block.len() / 2);
    let upright = |id: PieceId| {
        let (middle, home) = (scattered.group_of(id)?.bounds().centre(), scattered.cut().piece(id)?.bounds().centre());
        Some(Placement::loose(vec![id], middle - home))
    };
    let mut by_id = others.clone();
    by_id.sort_unstable();
    let loose = by_id.into_iter().filter_map(upright);
    let groups = [Placement::loose(block, Point::ZERO)].into_iter().chain(loose).collect();
    rig.lay_out(|| Ok(Jigsaw::with_layout(params, Layout::new(groups))?))?;
    rig.sharpen()?;
    Ok(others)
}

/// Takes a piece and drops it at its place in the frame. Returns the frames of the press and of the release.
pub(super) fn bring_home(rig: &mut Rig, piece: PieceId) -> Result<[Timing; 2]> {
    let pick = rig.take(piece)?;
    let home = rig.table.game().cut().piece(piece).map(|piece| table_point(piece.centre())).unwrap_or_default();
    rig.carry_to(rig.on_screen(home))?;
    let join = rig.let_go()?;
    rig.sharpen()?;
    Ok([pick, join])
}

fn slowest(frames: impl IntoIterator<Item = Timing>) -> Duration {
    frames.into_iter().map(|frame| frame.cpu).max().unwrap_or_default()
}

pub(super) fn measure(rig: &mut Rig, params: &Params, figures: &mut Figures) -> Result<()> {
    let others = half_done(rig, params)?;
    let (mut picks, mut joins) = (Vec::new(), Vec::new());
    for &piece in &others[..FRAMES.min(others.len() - 1)] {
        let [pick, join] = bring_home(rig, piece)?;
        ensure!(rig.table.game().is_joined(piece, PieceId(0)), "piece {} did not join the block", piece.0);
        picks.push(pick);
        joins.push(join);
    }
    figures.time("pick_ms", median(&picks, |frame| frame.cpu));
    figures.time("join_ms", median(&joins, |frame| frame.cpu));
    figures.time("join_frame_ms", median(&joins, |frame| frame.total));

    let middle =
        rig.table.game().group_of(PieceId(0)).map_or(PieceId(0), |block| block.pieces()[block.pieces().len() / 2]);
    figures.time("lift_block_ms", rig.take(middle)?.cpu);
    let drags = rig.drag(FRAMES)?;
    figures.time("block_cpu_frame_ms", median(&drags, |frame| frame.cpu));
    figures.time("block_frame_ms", median(&drags, |frame| frame.total));
    figures.add("block_upload_bytes", drags.iter().map(|frame| frame.report.bytes_sent).max());
    figures.add("block_draw_calls", drags.iter().map(|frame| frame.report.draw_calls).max());
    figures.time("drop_block_ms", slowest([rig.let_go()?].into_iter().chain(rig.sharpen()?)));

    // Sorting has the most to do when no piece has been joined.
    rig.lay_out(|| Ok(Jigsaw::scattered(params, SHAPE[0], SHAPE[1])))?;
    rig.sharpen()?;
    let colours = rig.colours.clone();
    let sort = rig.frame_after(|table, now| _ = table.sort(Sorting::ByColour, &colours, now))?;
    figures.time("colour_sort_ms", slowest([sort, rig.play(Input::MouseLeft)?].into_iter().chain(rig.sharpen()?)));
    ensure!(rig.table.history().done().len() == 1, "the pieces were not sorted");
    figures.time("undo_sort_ms", slowest([rig.play(Input::Undo)?].into_iter().chain(rig.sharpen()?)));
    ensure!(rig.table.history().done().is_empty(), "the sort was not undone");
    Ok(())
}

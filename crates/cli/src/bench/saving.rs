//! Saving and reopening a game that has been played to its last piece, in a temporary folder.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use piecewise_core::jigsaw::{Jigsaw, Locking, Order, PIECE_SIZE, Point, Snap};
use piecewise_core::{Game, LogEvent};
use piecewise_render::{Budget, Gpu};
use piecewise_store::storage::Disk;
use piecewise_store::{Autosave, Entry, Folders, Library, Save, SavedView, Source, UncheckedGame};
use pollster::FutureExt;

use super::Figures;
use super::block::joining_order;
use super::rig::{Rig, SHAPE, Screen};
use crate::saved;

const SORTS: usize = 20;

/// Plays up to the last piece. Each is put aside once and then joined, and now and then the loose ones are sorted.
fn solve(game: &mut Jigsaw) -> Result<Vec<Entry>> {
    let (order, snap, mut entries) = (joining_order(game.cut()), Snap::new(0, Locking::Off), Vec::new());
    for (count, &piece) in order[..order.len() - 1].iter().enumerate() {
        if count % order.len().div_ceil(SORTS) == 0 {
            let sort = game.plan_spread(&order[count..], |_| true, Order::Shape, SHAPE);
            game.apply(&sort)?;
            entries.push(Entry::logged::<Jigsaw>(&LogEvent::Moved(sort)));
        }
        for offset in [Point::new(-400 * PIECE_SIZE, count as i32), Point::new(PIECE_SIZE, PIECE_SIZE)] {
            let step = game.plan_drop(piece, offset, snap)?;
            game.apply(&step)?;
            entries.push(Entry::logged::<Jigsaw>(&LogEvent::Moved(step)));
        }
    }
    Ok(entries)
}

pub(super) fn measure(gpu: &Gpu, budget: Budget, source: Source, save: Save, figures: &mut Figures) -> Result<()> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let library = Library::new(Disk, Folders::at(folder.path()));
    let (history, ()) = save.replay()?.take::<Jigsaw>().context("the game is no jigsaw")?;
    let mut entries = solve(&mut history.game().clone())?;
    let last = entries.split_off(entries.len() - 1);
    let mut autosave = Autosave::start(&library, save, Some(source.stored.clone()));
    drop((source, history));
    autosave.record(Vec::new()).block_on()?;
    let path = autosave.path().context("the game was not saved")?.to_owned();
    autosave.close().block_on()?;
    let (mut autosave, time) = reopen(gpu, budget, &library, &path)?;
    figures.time("reopen_ms", time);

    autosave.record(entries).block_on()?;
    let size = || std::fs::metadata(&path).map(|file| file.len());

    let view = SavedView { x: 1e5, y: 1e5, zoom: 1e-3 };
    for (name, entries) in [("move_save_bytes", last), ("pan_save_bytes", vec![Entry::Viewed(view)])] {
        let (before, started) = (size()?, Instant::now());
        autosave.record([entries, vec![Entry::Elapsed(Duration::from_secs(900_000))]].concat()).block_on()?;
        if name == "move_save_bytes" {
            figures.time("move_save_ms", started.elapsed());
        }
        figures.add(name, size()?.saturating_sub(before));
    }
    let started = Instant::now();
    autosave.close().block_on()?;
    figures.time("whole_save_ms", started.elapsed());
    figures.add("save_bytes", size()?);
    figures.time("reopen_played_ms", reopen(gpu, budget, &library, &path)?.1);
    Ok(())
}

/// Opens a saved game, and measures the time until its first sharp frame.
fn reopen(gpu: &Gpu, budget: Budget, library: &Library, path: &Path) -> Result<(Autosave, Duration)> {
    let started = Instant::now();
    let (screen, (picture, (autosave, loaded))) = Screen::beside(gpu, budget, || {
        let game = UncheckedGame::open(library, path).block_on()?;
        let decoding = saved::decoding(&game.file, game.picture.clone().context("the jigsaw has no picture")?);
        let (decoding, checked) = (std::thread::spawn(decoding), game.check(library).block_on()?);
        Ok((decoding.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?, checked))
    })?;
    let mut rig = Rig::new(screen, picture, loaded.game)?;
    rig.sharpen()?;
    Ok((autosave, started.elapsed()))
}

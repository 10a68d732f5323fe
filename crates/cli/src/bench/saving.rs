//! Saving and reopening a game that has been played to its last piece, in a temporary folder.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use piecewise_core::Game;
use piecewise_core::jigsaw::{Jigsaw, Locking, Order, PIECE_SIZE, Point, Snap};
use piecewise_render::{Budget, Gpu};
use piecewise_store::{Autosave, Entry, Home, Played, Save, SavedView, Source, files};

use super::Figures;
use super::block::joining_order;
use super::rig::{Easel, Rig, SHAPE};

const SORTS: usize = 20;

/// Every piece but the last is put aside once and then joined, and now and then all that are loose are sorted.
fn solve(game: &mut Jigsaw) -> Result<Vec<Entry>> {
    let (order, snap, mut entries) = (joining_order(game.cut()), Snap::new(0, Locking::Off), Vec::new());
    for (count, &piece) in order[..order.len() - 1].iter().enumerate() {
        if count % order.len().div_ceil(SORTS) == 0 {
            let sort = game.plan_spread(&order[count..], |_| true, Order::Shape, SHAPE);
            game.apply(&sort)?;
            entries.push(Entry::Moved(sort));
        }
        for offset in [Point::new(-400 * PIECE_SIZE, count as i32), Point::new(PIECE_SIZE, PIECE_SIZE)] {
            let step = game.plan_drop(piece, offset, snap)?;
            game.apply(&step)?;
            entries.push(Entry::Moved(step));
        }
    }
    Ok(entries)
}

pub(super) fn measure(gpu: &Gpu, budget: Budget, source: Source, save: Save, figures: &mut Figures) -> Result<()> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let (home, Played::Jigsaw(history)) = (Home::at(folder.path()), save.replay()?) else {
        bail!("the game is no jigsaw")
    };
    let mut entries = solve(&mut history.game().clone())?;
    let last = entries.split_off(entries.len() - 1);
    let mut autosave = Autosave::start(&home, save, Some(source.stored.clone()));
    drop((source, history));
    autosave.record(Vec::new())?;
    let path = autosave.path().context("the game was not saved")?.to_owned();
    autosave.close()?;
    let (mut autosave, time) = reopen(gpu, budget, &home, &path)?;
    figures.time("reopen_ms", time);

    autosave.record(entries)?;
    let size = || std::fs::metadata(&path).map(|file| file.len());

    let view = SavedView { x: 1e5, y: 1e5, zoom: 1e-3 };
    for (name, entries) in [("move_save_bytes", last), ("pan_save_bytes", vec![Entry::Viewed(view)])] {
        let (before, started) = (size()?, Instant::now());
        autosave.record([entries, vec![Entry::Elapsed(Duration::from_secs(900_000))]].concat())?;
        if name == "move_save_bytes" {
            figures.time("move_save_ms", started.elapsed());
        }
        figures.add(name, size()?.saturating_sub(before));
    }
    let started = Instant::now();
    autosave.close()?;
    figures.time("whole_save_ms", started.elapsed());
    figures.add("save_bytes", size()?);
    figures.time("reopen_played_ms", reopen(gpu, budget, &home, &path)?.1);
    Ok(())
}

/// Also returns the time until its first sharp frame.
fn reopen(gpu: &Gpu, budget: Budget, home: &Home, path: &Path) -> Result<(Autosave, Duration)> {
    let (bytes, started) = (files::read(path)?, Instant::now());
    let open = || Autosave::with_source(home, path, &bytes, || Autosave::resume(home, path));
    let (easel, (autosave, loaded, source)) = Easel::beside(gpu, budget, || Ok(open()?))?;
    let mut rig = Rig::new(easel, source.context("the jigsaw has no picture")?.picture, loaded.game)?;
    rig.sharpen()?;
    Ok((autosave, started.elapsed()))
}

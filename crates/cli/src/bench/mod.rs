//! `jigsaw bench`: plays a jigsaw with the app's own table, renderer and saves, and times it. `docs/performance.md`
//! describes each figure.

mod block;
mod rig;
mod saving;
mod soak;
mod zooming;

use std::time::Instant;

use clap::Args;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_picture::Pyramid;
use piecewise_play::Input;
use piecewise_render::{Budget, Gpu};
use piecewise_store::{Played, Source, framed};
use serde_json::Value;

use self::rig::{Rig, SHAPE, Screen, Timing, median};
use crate::detail::{self, DetailDraft};
use crate::order::Order;
use crate::picture_file::PictureFile;
use crate::streams;

const FRAMES: usize = 21;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    order: Order,
    /// Also times picking, joining, sorting, undoing, zooming, saving and reopening
    #[arg(long)]
    operations: bool,
    /// Also plays for this many minutes, as fast as it can, and reports how memory grew
    #[arg(long, value_name = "MINUTES", value_parser = clap::value_parser!(u16).range(1..))]
    soak: Option<u16>,
    /// The memory for textures [default: suits the device]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(i64::from(Budget::LEAST_MIB)..))]
    texture_budget: Option<u32>,
    /// Prints one JSON object
    #[arg(long)]
    json: bool,
}

/// The benchmark's figures, in the order in which they were measured.
#[derive(Default)]
struct Figures(Vec<(&'static str, Value)>);

impl Figures {
    fn add(&mut self, name: &'static str, value: impl Into<Value>) {
        self.0.push((name, value.into()));
    }

    fn time(&mut self, name: &'static str, time: std::time::Duration) {
        self.add(name, time.as_micros() as f64 / 1e3);
    }

    fn print(self, as_json: bool) -> anyhow::Result<()> {
        let row = |(name, value): &(&str, Value)| format!("{name:<24}{}", value.to_string().trim_matches('"'));
        let text = match as_json {
            true => Value::from_iter(self.0).to_string(),
            false => self.0.iter().map(row).collect::<Vec<_>>().join("\n"),
        };
        streams::print_line(&text).map(drop)
    }
}

/// The amount of memory on the line `name` of the process's status, where the system has one, as Linux does.
fn memory_mib(name: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 =
        status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()?;
    Some((kibibytes / 102.4).round() / 10.0)
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let (file, draft) = (PictureFile::open(&self.order.picture)?, DetailDraft::beside(None));
        let (gpu, mut figures) = (Gpu::headless(None)?, Figures::default());
        let budget = Budget::new(&gpu, self.texture_budget);

        let started = Instant::now();
        let (screen, (source, game, save, cutting)) = Screen::beside(&gpu, budget, || {
            let ordered = self.order.cut_up(file, Some(&draft.path))?;
            let game = Played::fresh(Jigsaw::scattered(&ordered.params, SHAPE[0], SHAPE[1]));
            let (save, whole) = (ordered.save(&game), ordered.source);
            let picture = framed(whole.picture.full(), ordered.params.framing()).map_or(whole.picture, Pyramid::new);
            let picture = detail::attach(picture, draft.open(), ordered.params.framing());
            Ok((Source { picture, ..whole }, game, save, ordered.cutting))
        })?;
        let mut rig = Rig::new(screen, source.picture.clone(), game)?;
        rig.sharpen()?;
        let (ready, params) = (started.elapsed(), rig.table.game().params().clone());
        figures.add("adapter", gpu.describe());
        figures.add("pieces", params.piece_count());
        figures.time("ready_ms", ready - cutting);

        let scattered_pans = pan(&mut rig)?;
        let piece = rig.table.game().groups().next_back().map(|group| group.id());
        piece.into_iter().try_for_each(|piece| rig.take(piece).map(drop))?;
        let drags = rig.drag(FRAMES)?;
        rig.lay_out(|| Ok(Jigsaw::solved(&params)))?;
        let pans = pan(&mut rig)?;
        figures.time("frame_ms", median(&pans, |frame| frame.total));
        figures.time("scattered_frame_ms", median(&scattered_pans, |frame| frame.total));
        figures.time("drag_frame_ms", median(&drags, |frame| frame.total));
        figures.time("cpu_frame_ms", median(&pans, |frame| frame.cpu).max(median(&drags, |frame| frame.cpu)));
        figures.add("drag_upload_bytes", drags.iter().map(|frame| frame.report.bytes_sent).max());
        figures.add("draw_calls", pans.iter().chain(&drags).map(|frame| frame.report.draw_calls).max());
        figures.add("gpu_bytes", rig.gpu_bytes());
        figures.add("peak_memory_mib", memory_mib("VmHWM:"));

        if self.operations {
            block::measure(&mut rig, &params, &mut figures)?;
            zooming::measure(&mut rig, &params, &mut figures)?;
        }
        if let Some(minutes) = self.soak {
            soak::measure(&mut rig, &params, minutes, &mut figures)?;
        }
        if self.operations {
            drop(rig);
            saving::measure(&gpu, budget, source, save, &mut figures)?;
        }
        figures.print(self.json)
    }
}

/// Moves the view by a fraction of a pixel for each frame, so that every frame is drawn in full.
fn pan(rig: &mut Rig) -> anyhow::Result<Vec<Timing>> {
    rig.sharpen()?;
    (0..FRAMES).map(|_| rig.frame_after(|table, now| table.handle(Input::Scroll([0.37, 0.0].into()), now))).collect()
}

//! A table, a renderer and a scripted player, in place of a window.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use piecewise_core::History;
use piecewise_core::jigsaw::{Jigsaw, Locking, MIN_PIECES, Params, PieceId};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{Options, PieceColours, Scene, Table};
use piecewise_play::units::{LogicalBox, LogicalPoint, LogicalSize, LogicalVector, TablePoint, table_box};
use piecewise_play::{Input, Phase, Playable, Pointer, View, Viewport};
use piecewise_render::jigsaw::{Renderer, Report};
use piecewise_render::{Backdrop, Budget, Canvas, Gpu};
use piecewise_store::Played;

pub(super) const SHAPE: [u32; 2] = [1920, 1080];
const VIEWPORT: Viewport =
    Viewport { size: LogicalSize::new(SHAPE[0] as f64, SHAPE[1] as f64), top: 0.0, bottom: 0.0, right: 0.0 };
const FRAME_TIME: Duration = Duration::from_micros(16_667);
/// A wait that is longer than any motion lasts.
const REST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub(super) struct Timing {
    /// The time from the input until the frame has been handed to the GPU.
    pub(super) cpu: Duration,
    /// The time from the input until the GPU has finished the frame.
    pub(super) total: Duration,
    pub(super) report: Report,
}

pub(super) fn median(frames: &[Timing], time: impl Fn(&Timing) -> Duration) -> Duration {
    let mut times: Vec<Duration> = frames.iter().map(time).collect();
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or_default()
}

pub(super) struct Screen {
    gpu: Gpu,
    canvas: Canvas,
    renderer: Renderer,
}

impl Screen {
    /// Sets up the screen while another thread does `job`, as the window does while a game loads.
    pub(super) fn beside<T: Send>(
        gpu: &Gpu,
        budget: Budget,
        job: impl FnOnce() -> Result<T> + Send,
    ) -> Result<(Self, T)> {
        std::thread::scope(|scope| {
            let job = scope.spawn(job);
            let (canvas, renderer) = (Canvas::new(gpu, SHAPE.into()), Renderer::new(gpu, Canvas::FORMAT, budget));
            let loaded = job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            Ok((Self { gpu: gpu.clone(), canvas: canvas?, renderer }, loaded))
        })
    }
}

pub(super) struct Rig {
    screen: Screen,
    picture: Pyramid,
    pub(super) colours: PieceColours,
    pub(super) table: Table,
    now: Duration,
    pointer: LogicalPoint,
}

fn table_for(history: History<Jigsaw>) -> Table {
    let mut table = Table::new(history, Duration::ZERO, None, VIEWPORT);
    table.set_options(Options { locking: Some(Locking::Off), click_to_carry: false, ..Options::default() });
    if table.phase() == Phase::Finished {
        // The puzzle is fitted without a margin, so that it covers as many pixels as the frame has room for.
        let filling =
            View::fitting(table_box(table.game().bounds()), LogicalBox::from_size(VIEWPORT.size), VIEWPORT.size);
        table.handle(
            Input::Pinch { factor: filling.zoom.get() / table.view().zoom.get(), about: table.crosshair() },
            Duration::ZERO,
        );
    }
    table
}

impl Rig {
    pub(super) fn new(screen: Screen, picture: Pyramid, game: Played) -> Result<Self> {
        let (history, ()) = game.take::<Jigsaw>().context("the game is no jigsaw")?;
        let colours = PieceColours::of(history.game(), &picture);
        Ok(Self {
            screen,
            picture,
            colours,
            table: table_for(history),
            now: Duration::ZERO,
            pointer: LogicalPoint::zero(),
        })
    }

    /// Puts another game on the table. The last one is freed first, as when a player leaves it.
    pub(super) fn lay_out(&mut self, deal: impl FnOnce() -> Result<Jigsaw>) -> Result<()> {
        let smallest = Params::new(self.table.game().params().picture().clone(), 1, 1, MIN_PIECES)?;
        self.table = table_for(History::new(Jigsaw::solved(&smallest)));
        self.table = table_for(History::new(deal()?));
        Ok(())
    }

    pub(super) fn gpu_bytes(&self) -> u64 {
        self.screen.renderer.gpu_bytes()
    }

    pub(super) fn texture_bytes(&self) -> u64 {
        self.screen.renderer.texture_bytes()
    }

    pub(super) fn budget(&self) -> Budget {
        self.screen.renderer.budget()
    }

    /// Gives the table some input, and draws the next frame.
    pub(super) fn frame_after(&mut self, act: impl FnOnce(&mut Table, Duration)) -> Result<Timing> {
        let Screen { gpu, canvas, renderer } = &mut self.screen;
        self.now += FRAME_TIME;
        let started = Instant::now();
        self.table.tick(self.now);
        act(&mut self.table, self.now);
        self.table.take_events();
        // An assembled puzzle keeps its cut lines, as in play.
        let scene = Scene { finish: 0.0, ..self.table.scene() };
        let felt = Backdrop::Felt(piecewise_assets::theme::FELTS[0].colour);
        let report = renderer.draw(&scene, &self.picture, felt, canvas.target());
        let cpu = started.elapsed();
        gpu.finish()?;
        Ok(Timing { cpu, total: started.elapsed(), report })
    }

    pub(super) fn play(&mut self, input: Input) -> Result<Timing> {
        self.frame_after(|table, now| table.handle(input, now))
    }

    /// Lets every motion end, and draws until all is baked. Returns those frames.
    pub(super) fn sharpen(&mut self) -> Result<Vec<Timing>> {
        self.now += REST;
        let mut frames = Vec::new();
        while frames.last().is_none_or(|frame: &Timing| frame.report.is_sharpening) || self.table.is_busy() {
            frames.push(self.frame_after(|_, _| {})?);
        }
        Ok(frames)
    }

    pub(super) fn on_screen(&self, point: TablePoint) -> LogicalPoint {
        self.table.view().to_window(point, VIEWPORT)
    }

    /// Presses on the middle of a piece.
    pub(super) fn take(&mut self, piece: PieceId) -> Result<Timing> {
        self.pointer = self.on_screen(self.table.place_of(piece).context("the piece is not on the table")?);
        self.play(Input::Press(Pointer::Primary, self.pointer))
    }

    /// Carries what is held towards the middle of the window, a frame at a time.
    pub(super) fn drag(&mut self, frames: usize) -> Result<Vec<Timing>> {
        self.sharpen()?;
        let step =
            (self.table.crosshair() - self.pointer).try_normalize().unwrap_or(LogicalVector::new(1.0, 0.0)) * 9.3;
        (0..frames).map(|_| self.carry_to(self.pointer + step)).collect()
    }

    pub(super) fn carry_to(&mut self, to: LogicalPoint) -> Result<Timing> {
        self.pointer = to;
        self.play(Input::MouseMoved(to))
    }

    pub(super) fn let_go(&mut self) -> Result<Timing> {
        self.play(Input::Release(Pointer::Primary))
    }
}

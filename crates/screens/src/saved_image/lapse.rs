//! The frames of a saved time-lapse: the whole table as the moves go by, a glide to the finished picture, and a hold.

use piecewise_core::History;
use piecewise_core::jigsaw::{Jigsaw, Laying, Move};
use piecewise_jobs::ImagePart;
use piecewise_picture::Picture;
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{LogicalBox, PhysicalSize, TableBox, table_box};

use super::Script;
use super::tiles::with_margin;

const PIXELS: f64 = 720.0 * 480.0;
/// However many moves there are, they are shown in at most this many steps.
const MOST_STEPS: usize = 100;
/// Every step draws every piece, so the largest jigsaws get fewer steps: no more than draw this many pieces in all.
const MOST_DRAWN: usize = 3_000_000;
/// Every frame of the glide is stored whole, so it has few.
const GLIDE: usize = 5;
/// How long frames are shown, in hundredths of a second: the first, all steps together, one step at most, one of the
/// glide, and the last.
const OPENING: u16 = 70;
const ALL_STEPS: usize = 1000;
const LONGEST_STEP: usize = 30;
const GLIDING: u16 = 6;
const HOLD: u16 = 300;
/// Pieces that stray further than this share of the table's first size are left out of sight.
const MOST_GROWTH: f64 = 0.3;

pub(super) struct Lapse {
    history: History<Jigsaw>,
    solved: Jigsaw,
    /// How many moves are made at the start, and after each move that shows on the table.
    stops: Vec<usize>,
    steps: usize,
    /// Where the finished puzzle lies on the table.
    end: TableBox,
    /// All that the pieces have covered.
    covered: TableBox,
    /// How many more steps must be taken back to reach the start, or `None` once that is done.
    rewinding: Option<usize>,
}

impl Lapse {
    pub(super) fn new(history: History<Jigsaw>) -> Self {
        // What is done in a tray does not show, and would only leave the table standing still.
        let shows = |&done: &usize| {
            done == 0
                || done == history.done().len()
                || !matches!(history.done()[done - 1], Move::Lay(Laying { tray: Some(_), .. }) | Move::NameTray(..))
        };
        let (solved, stops) =
            (Jigsaw::solved(history.game().params()), Vec::from_iter((0..=history.done().len()).filter(shows)));
        let (end, pieces) = (table_box(history.game().bounds()), solved.cut().piece_count() as usize);
        let steps = (stops.len() - 1).min(MOST_STEPS).min(MOST_DRAWN / pieces).max(1);
        Self { history, solved, stops, steps, end, covered: end, rewinding: Some(steps) }
    }

    /// The frames' size. Its shape lies between the table's and the picture's, since both are shown.
    fn size(&self) -> PhysicalSize {
        let [table, picture] = [self.covered, with_margin(&self.solved)].map(|part| part.width() / part.height());
        let shape = (table * picture).sqrt().clamp(9.0 / 16.0, 16.0 / 9.0);
        // A messenger that turns the animation into a video needs even sides.
        [shape, 1.0 / shape].map(|share| 2 * ((PIXELS * share).sqrt() / 2.0).round() as u32).into()
    }

    fn go_to(&mut self, step: usize) {
        let wanted = self.stops[(self.stops.len() - 1) * step / self.steps];
        while self.history.done().len() > wanted && self.history.undo().is_some() {}
        while self.history.done().len() < wanted && self.history.redo().is_some() {}
    }

    fn view_of(&self, part: TableBox) -> View {
        let window = self.size().to_f64().cast_unit();
        View::fitting(part, LogicalBox::from_size(window), window)
    }
}

impl Script for Lapse {
    fn sizes(&self) -> [PhysicalSize; 2] {
        [self.size(); 2]
    }

    fn count(&self) -> usize {
        self.steps + 1 + GLIDE
    }

    fn prepare(&mut self) -> bool {
        let Some(step) = self.rewinding else { return true };
        self.go_to(step);
        let lying = table_box(self.history.game().bounds());
        (self.covered, self.rewinding) = (self.covered.union(&lying), step.checked_sub(1));
        if step == 0 {
            let furthest = lying.inflate(MOST_GROWTH * lying.width(), MOST_GROWTH * lying.height());
            let covered = self.covered.intersection_unchecked(&furthest).union(&self.end);
            self.covered = covered.inflate(0.015 * covered.width(), 0.015 * covered.height());
        }
        step == 0
    }

    fn scene(&self, index: usize) -> Scene<'_> {
        if index <= self.steps {
            return Scene::still(self.history.game(), self.view_of(self.covered));
        }
        let (finished, share) = (with_margin(&self.solved), (index - self.steps) as f64 / GLIDE as f64);
        let table = self.covered.translate(finished.center() - self.end.center());
        let view = self.view_of(table.lerp(finished, share * (2.0 - share)));
        Scene { finish: 1.0, ..Scene::still(&self.solved, view) }
    }

    fn take(&mut self, index: usize, picture: Picture) -> ImagePart {
        let is_held = index + 1 == self.count();
        let delay = match index {
            0 => OPENING,
            _ if index <= self.steps => (ALL_STEPS / self.steps).min(LONGEST_STEP) as u16,
            _ if is_held => HOLD,
            _ => GLIDING,
        };
        self.go_to(self.steps.min(index + 1));
        ImagePart::Frame { picture, delay, is_held }
    }
}

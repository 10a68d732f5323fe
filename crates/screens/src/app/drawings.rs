//! The player's own SVGs: cuts, frames and figures for a new jigsaw.

use piecewise_core::jigsaw;
use piecewise_cutter::Order;
use piecewise_jobs::{Choice, Drawing, DrawingUse, Opening, Origin, Request};
use piecewise_paintings::Painting;

use super::{App, Screen};
use crate::intent::{AfterLoading, Intent};

impl App {
    pub(super) fn pick_drawing(&mut self, usage: DrawingUse) {
        self.awaited_drawing = Some(usage);
        self.platform.send(Request::Choose(Choice::Drawing(usage)));
    }

    /// Gives an SVG the use that it was asked for. A browser's chooser, and a drop, tell nothing of that.
    pub(super) fn with_awaited_use(&mut self, opening: Opening) -> Opening {
        let is_svg =
            |extension: &std::ffi::OsStr| ["svg", "svgz"].iter().any(|own| extension.eq_ignore_ascii_case(own));
        match (opening, self.awaited_drawing.take()) {
            (Opening::File { path, bytes }, Some(usage)) if path.extension().is_some_and(is_svg) => {
                Opening::Drawing { path, bytes, usage }
            }
            (opening, _) => opening,
        }
    }

    /// Adds a drawing to the jigsaw that is being chosen. If there is none, a cut is shown on a painting.
    pub(super) fn drawing_loaded(&mut self, drawing: Drawing) {
        if let Screen::Setup(setup) = &mut self.screen
            && let Some(choices) = setup.jigsaw()
        {
            choices.add(drawing);
            setup.turn_to(jigsaw::KIND);
        } else if let Drawing::Cut(cut) = drawing {
            let painting = Origin::Painting(Painting::ALL[0], Painting::ALL[0].showcase_seed());
            let order = Order { ready: Some(cut), ..Order::default() };
            let after_loading = AfterLoading::Ask(Some(jigsaw::KIND), Box::new(order));
            // The player has already agreed to leave a game that is not saved, when opening the file.
            self.handle_intent(Intent::Anyway(Box::new(Intent::Open(Opening::Picture(painting), after_loading))));
        }
    }
}

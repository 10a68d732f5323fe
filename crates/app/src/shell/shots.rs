//! Draws the parts of an image that is being saved, a little at a time and without waiting for the device.

use piecewise_picture::Picture;
use piecewise_render::{Budget, Canvas, Gpu, GpuError, Renderer};
use piecewise_screens::{App, Shot};

/// A part is small, and needs no more memory than this for its shapes.
const MOST_FOR_SHAPES: u64 = 32 << 20;

/// A renderer of its own, so that the table's keeps what it has cached.
struct Drawing {
    renderer: Renderer,
    canvas: Canvas,
    /// The shot that is being read back, and whether it was drawn at full sharpness.
    in_flight: Option<(u64, bool)>,
}

#[derive(Default)]
pub(super) struct Shots(Option<Drawing>);

impl Shots {
    /// Takes one step with the shot that the app wants, if it wants one.
    pub(super) fn advance(&mut self, gpu: &Gpu, app: &mut App) {
        if !app.is_saving_image() {
            self.0 = None;
        }
        let budget = app.settings().texture_budget_mib;
        if let Some(taken) = app.next_shot().and_then(|shot| self.take(gpu, &shot, budget).transpose()) {
            // wgpu words an error in several lines.
            app.shot_taken(taken.map_err(|error| Vec::from_iter(error.to_string().split_whitespace()).join(" ")));
        }
    }

    fn take(&mut self, gpu: &Gpu, shot: &Shot, mebibytes: Option<u32>) -> Result<Option<Picture>, GpuError> {
        let drawing = match self.0.take().filter(|drawing| drawing.canvas.target().size == shot.size) {
            Some(drawing) => drawing,
            None => {
                let mut budget = Budget::new(gpu, mebibytes);
                budget.shapes = budget.shapes.min(MOST_FOR_SHAPES);
                let canvas = Canvas::new(gpu, shot.size)?;
                Drawing { renderer: Renderer::new(gpu, Canvas::FORMAT, budget), canvas, in_flight: None }
            }
        };
        let Drawing { renderer, canvas, in_flight } = self.0.insert(drawing);
        let drawn = *in_flight.get_or_insert_with(|| {
            renderer.backdrop = shot.backdrop;
            (shot.number, !shot.scene.draw(renderer, canvas.target()))
        });
        // A drawing that is not yet sharp is read too, which keeps work from piling up on a slow device.
        let picture = canvas.try_read()?;
        in_flight.take_if(|_| picture.is_some());
        Ok(picture.filter(|_| drawn == (shot.number, true)))
    }
}

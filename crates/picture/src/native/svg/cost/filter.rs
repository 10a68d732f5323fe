//! The work of one step of a filter.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filter::Kind;

/// The work per pixel of copying an input, and converting it to linear light and back.
const PER_INPUT: f64 = 25.0;

pub(super) fn work_per_pixel(step: &Kind, to_pixels: Transform, layer: Rect) -> f64 {
    let (scale_x, scale_y) = to_pixels.get_scale();
    // The renderer uses a slow method for slight blurs. Its method for wider ones takes the same time at any radius.
    let blur = |x: f32, y: f32| if (x * scale_x).max(y * scale_y) < 2.0 { 330.0 } else { 100.0 };
    PER_INPUT
        + match step {
            Kind::Flood(_) | Kind::Image(_) | Kind::Offset(_) => 0.0,
            Kind::ColorMatrix(_) | Kind::Blend(_) | Kind::Composite(_) | Kind::DisplacementMap(_) => 45.0,
            Kind::Merge(merge) => PER_INPUT * merge.inputs().len() as f64,
            Kind::ComponentTransfer(_) | Kind::Tile(_) => 70.0,
            Kind::GaussianBlur(step) => blur(step.std_dev_x().get(), step.std_dev_y().get()),
            Kind::DropShadow(step) => 40.0 + blur(step.std_dev_x().get(), step.std_dev_y().get()),
            Kind::DiffuseLighting(_) | Kind::SpecularLighting(_) => 100.0,
            Kind::Turbulence(noise) => 20.0 + 80.0 * f64::from(noise.num_octaves()),
            Kind::ConvolveMatrix(convolution) => 20.0 + 8.0 * convolution.matrix().data().len() as f64,
            Kind::Morphology(morphology) => {
                let span = |radius: f32, side: f32| f64::from((2.0 * radius.round() + 1.0).min(side));
                let columns = span(morphology.radius_x().get() * scale_x, layer.width());
                let rows = span(morphology.radius_y().get() * scale_y, layer.height());
                rows * (5.0 + 2.4 * columns)
            }
        }
}

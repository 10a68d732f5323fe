//! The shape of a frame that is no rectangle, for the small pictures of it among the controls.

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureOptions};
use piecewise_core::jigsaw::{Curve, Params};
use piecewise_play::jigsaw::{Grid, Outline, shaped_border};
use piecewise_play::units::TableBox;

/// Each row of pixels is crossed this many times, which smooths the border.
const LINES_IN_A_ROW: usize = 4;

/// Which side of the border a mask covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Covers {
    Inside,
    Outside,
}

/// How much of each pixel of `area`, row by row, lies within `border`.
fn coverage(border: &[Curve], area: TableBox, [width, height]: [usize; 2]) -> Vec<f32> {
    let (grid, mut shares) = (Grid::over(area, [width, height * LINES_IN_A_ROW]), vec![0.0; width * height]);
    for (line, [from, to]) in Outline::new(&mut border.iter().copied(), grid.cell.x as u32).stretches(grid) {
        for column in from as usize..(to.ceil() as usize).min(width) {
            let covered = to.min(column as f64 + 1.0) - from.max(column as f64);
            shares[line / LINES_IN_A_ROW * width + column] += covered as f32 / LINES_IN_A_ROW as f32;
        }
    }
    shares
}

/// A white image of part of the table, which is clear on one side of a jigsaw's border.
pub(crate) struct FrameMask<'a> {
    pub(crate) params: &'a Params,
    pub(crate) area: TableBox,
    /// The width and height in pixels.
    pub(crate) size: [usize; 2],
    pub(crate) covers: Covers,
}

impl FrameMask<'_> {
    /// The image, or `None` if the border is the frame's rectangle. The last one is kept for each `user`.
    pub(crate) fn texture(self, context: &Context, user: Id) -> Option<TextureHandle> {
        let Self { params, area, size, covers } = self;
        params.given_cut()?;
        let corners = [area.min, area.max].map(|corner| corner.to_array().map(f64::to_bits));
        let (id, key) = (user.with("frame mask"), Id::unique((params, size, corners, covers)));
        let known = context.data(|data| data.get_temp::<(Id, Option<TextureHandle>)>(id));
        if let Some((_, texture)) = known.filter(|known| known.0 == key) {
            return texture;
        }
        let texture = shaped_border(params).map(|border| {
            let share = |inside: f32| if covers == Covers::Inside { inside } else { 1.0 - inside };
            let white = |inside| Color32::from_white_alpha((255.0 * share(inside)).round() as u8);
            let image = ColorImage::new(size, coverage(&border, area, size).into_iter().map(white).collect());
            context.load_texture("frame mask", image, TextureOptions::LINEAR)
        });
        context.data_mut(|data| data.insert_temp(id, (key, texture.clone())));
        texture
    }
}

#[cfg(test)]
mod tests {
    use piecewise_core::jigsaw::Point;

    use super::*;

    #[test]
    fn a_pixel_on_the_border_is_covered_in_part() {
        let corners = [(-100, -100), (300, -100), (-100, 300), (-100, -100)].map(|(x, y)| Point::new(x, y));
        let triangle = Vec::from_iter(corners.windows(2).map(|ends| Curve::line(ends[0], ends[1])));
        let area = TableBox::new((0.0, 0.0).into(), (300.0, 200.0).into());
        assert_eq!(coverage(&triangle, area, [3, 2]), [1.0, 0.5, 0.0, 0.5, 0.0, 0.0]);
    }
}

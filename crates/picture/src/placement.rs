//! Where a picture lies among the tiles that hold its detail.

use crate::orientation::Orientation;

/// A picture's size, and where it lies in the full picture of a [`TileGrid`](crate::TileGrid). It is turned and cropped
/// as its picture is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub size: [u32; 2],
    /// The picture's top left, top right and bottom left corner, in the full picture's pixels.
    pub corners: [[f64; 2]; 3],
}

const CORNERS: [[f64; 2]; 3] = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]];

impl Placement {
    /// The placement of a picture of this `size` that shows all of a full picture, and is not upright yet.
    pub(crate) fn whole(size: [u32; 2], [width, height]: [u32; 2]) -> Self {
        Self { size, corners: CORNERS.map(|[x, y]| [x * f64::from(width), y * f64::from(height)]) }
    }

    /// The point of the full picture that lies at these shares of the picture's width and height.
    pub fn locate(self, [across, down]: [f64; 2]) -> [f64; 2] {
        let [origin, right, below] = self.corners;
        [0, 1].map(|axis| origin[axis] + (right[axis] - origin[axis]) * across + (below[axis] - origin[axis]) * down)
    }

    /// The first and the last corner of the part of the full picture that the picture shows.
    pub fn area(self) -> [[f64; 2]; 2] {
        let (one, other) = (self.corners[0], self.locate([1.0, 1.0]));
        [f64::min, f64::max].map(|pick| [0, 1].map(|axis| pick(one[axis], other[axis])))
    }

    /// The picture's width and height in the full picture's pixels.
    pub fn full_size(self) -> [u32; 2] {
        let [[left, top], right, below] = self.corners;
        [right, below].map(|[x, y]| ((x - left).abs() + (y - top).abs()).round() as u32)
    }

    pub(crate) fn made_upright(self, orientation: Orientation) -> Self {
        let corners = CORNERS.map(|corner| self.locate(orientation.stored_shares(corner)));
        Self { size: orientation.upright_size(self.size[0], self.size[1]).into(), corners }
    }

    /// The placement of [`Picture::turned`](crate::Picture::turned).
    pub fn turned(self, quarters: u8) -> Self {
        self.made_upright(Orientation::turning(quarters))
    }

    /// The placement of [`Picture::cropped`](crate::Picture::cropped).
    pub fn cropped(self, left: u32, top: u32, width: u32, height: u32) -> Self {
        let share = |axis: usize, start: u32, length: u32, along: f64| {
            (f64::from(start) + along * f64::from(length)) / f64::from(self.size[axis])
        };
        let corners = CORNERS.map(|[x, y]| self.locate([share(0, left, width, x), share(1, top, height, y)]));
        Self { size: [width, height], corners }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Picture;

    #[test]
    fn a_placement_follows_its_picture_through_every_turn_and_crop() {
        let stored = Picture::from_fn(40, 30, |x, y| [x as u8, y as u8, 0]);
        for (tag, quarters) in (1..=8).flat_map(|tag| (0..4).map(move |quarters| (tag, quarters))) {
            let orientation = Orientation::from_tag(tag);
            let picture = orientation.make_upright(stored.clone()).turned(quarters).cropped(3, 5, 20, 10);
            let placement =
                Placement::whole([40, 30], [400, 300]).made_upright(orientation).turned(quarters).cropped(3, 5, 20, 10);
            assert_eq!((placement.size, placement.full_size()), ([20, 10], [200, 100]));
            for (x, y) in [(0, 0), (19, 0), (7, 9)] {
                let place = placement.locate([(f64::from(x) + 0.5) / 20.0, (f64::from(y) + 0.5) / 10.0]);
                assert_eq!(place.map(|along| (along / 10.0) as u8), picture.pixel(x, y)[..2], "{tag}, {quarters}");
            }
        }
    }
}

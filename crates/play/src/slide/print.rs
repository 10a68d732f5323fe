//! A picture's shape, and whether the tiles cut from it can be told apart.

use piecewise_core::slide::Size;
use piecewise_picture::Pyramid;

/// A tile is compared by this many spots each way.
const SPOTS: u32 = 3;
/// Two tiles look alike if their spots differ by less than this on average, out of 255.
const ALIKE: u32 = 9;

/// The picture's width over its height.
pub fn shape_of(picture: &Pyramid) -> f64 {
    f64::from(picture.full().width()) / f64::from(picture.full().height())
}

/// Whether some two tiles are too alike to be put in order without their numbers.
pub fn tiles_look_alike(picture: &Pyramid, size: Size) -> bool {
    let (across, down) = (size.width() as u32 * SPOTS, size.height() as u32 * SPOTS);
    let small = picture
        .levels()
        .iter()
        .rfind(|level| level.width() >= across && level.height() >= down)
        .unwrap_or(picture.full());
    let look = |cell: usize| -> Vec<u8> {
        let (column, row) = size.place_of(cell);
        let middle = |tile: usize, spot: u32, spots: u32, pixels: u32| {
            (u64::from(2 * (tile as u32 * SPOTS + spot) + 1) * u64::from(pixels) / u64::from(2 * spots)) as u32
        };
        let colour = |spot| {
            small.pixel(
                middle(column, spot % SPOTS, across, small.width()),
                middle(row, spot / SPOTS, down, small.height()),
            )
        };
        (0..SPOTS * SPOTS).flat_map(colour).collect()
    };
    let looks: Vec<Vec<u8>> = (0..size.cells() - 1).map(look).collect();
    let are_alike = |a: &[u8], b: &[u8]| {
        a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>() < ALIKE * a.len() as u32
    };
    (0..looks.len()).any(|first| looks[first + 1..].iter().any(|other| are_alike(&looks[first], other)))
}

#[cfg(test)]
mod tests {
    use piecewise_picture::Picture;

    use super::*;

    #[test]
    fn a_plain_sky_needs_numbers() {
        let ground = |x: u32, y: u32| [(x / 2) as u8, (y / 2) as u8, 0];
        let (varied, with_sky) = (
            Picture::from_fn(400, 400, ground),
            Picture::from_fn(400, 400, |x, y| if y < 120 { [90, 150, 240] } else { ground(x, y) }),
        );
        assert_eq!(
            [varied, with_sky].map(|picture| tiles_look_alike(&Pyramid::new(picture), Size::CLASSIC)),
            [false, true]
        );
    }
}

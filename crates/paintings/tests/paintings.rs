//! Tests what every built-in painting must be.

use piecewise_paintings::Painting;
use piecewise_picture::Picture;

/// The columns in the grid of a 486-piece jigsaw.
const COLUMNS: u32 = 27;
const ROWS: u32 = 18;

/// The mean and the standard deviation of each channel, for each cell of the grid.
fn cells(picture: &Picture) -> Vec<[(f64, f64); 3]> {
    let side = picture.width() / COLUMNS;
    let cell = |index: u32| {
        let (left, top) = (index % COLUMNS * side, index / COLUMNS * side);
        [0, 1, 2].map(|channel| {
            let values =
                (0..side * side).map(|at| f64::from(picture.pixel(left + at % side, top + at / side)[channel]));
            let mean = values.clone().sum::<f64>() / f64::from(side * side);
            let variance = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / f64::from(side * side);
            (mean, variance.sqrt())
        })
    };
    (0..COLUMNS * ROWS).map(cell).collect()
}

/// How far apart the cells' mean colours are on average, in levels out of 255.
fn difference(first: &Picture, second: &Picture) -> f64 {
    let (first, second) = (cells(first), cells(second));
    let pairs = first.iter().flatten().zip(second.iter().flatten());
    pairs.map(|(first, second)| (first.0 - second.0).abs()).sum::<f64>() / f64::from(COLUMNS * ROWS * 3)
}

#[test]
fn names_round_trip() {
    for &painting in Painting::ALL {
        assert_eq!(Painting::from_name(painting.name()), Some(painting));
    }
    assert_eq!(Painting::from_name("no-such-painting"), None);
}

#[test]
fn any_seed_and_width_give_an_opaque_picture_at_three_to_two() {
    for &painting in Painting::ALL {
        for (seed, asked, size) in [(0, 0, (24, 16)), (u64::MAX, 25, (25, 16)), (1 << 63, 101, (101, 67))] {
            let picture = painting.paint(seed, asked);
            assert_eq!((picture.width(), picture.height()), size, "{painting:?}");
            assert!(picture.rgba().chunks(4).all(|pixel| pixel[3] == 255), "{painting:?}");
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_pixels() {
    for &painting in Painting::ALL {
        assert!(painting.paint(7, 270) == painting.paint(7, 270), "{painting:?}");
    }
}

#[test]
fn different_seeds_give_different_compositions() {
    for &painting in Painting::ALL {
        let [first, second, third] = [1, 2, 3].map(|seed| painting.paint(seed, 270));
        for (one, other) in [(&first, &second), (&second, &third), (&first, &third)] {
            let difference = difference(one, other);
            assert!(difference > 8.0, "{painting:?}: {difference}");
        }
    }
}

#[test]
fn a_thumbnail_agrees_with_a_larger_rendering() {
    for &painting in Painting::ALL {
        let seed = painting.showcase_seed();
        let difference = difference(&painting.paint(seed, 270), &painting.paint(seed, 1080));
        assert!(difference < 3.0, "{painting:?}: {difference}");
    }
}

#[test]
fn nearly_every_piece_has_detail() {
    for &painting in Painting::ALL {
        for seed in [painting.showcase_seed(), 100, 101] {
            // At this size the paper's grain is too fine to pass for detail.
            let cells = cells(&painting.paint(seed, 540));
            let plain = cells.iter().filter(|cell| cell.iter().all(|&(_, deviation)| deviation < 7.0)).count();
            assert!(plain * 50 <= cells.len(), "{painting:?}, seed {seed}: {plain} plain pieces");
        }
    }
}

/// Game IDs name paintings, so a seed must keep its picture. The tolerance is for floats on other machines.
#[test]
fn compositions_are_pinned() {
    const PINNED: [[u8; 8]; 6] = [
        [114, 147, 99, 200, 137, 108, 55, 151],
        [152, 169, 154, 140, 120, 96, 52, 94],
        [104, 184, 141, 182, 127, 77, 174, 144],
        [135, 146, 221, 47, 113, 184, 96, 114],
        [120, 97, 182, 116, 105, 109, 39, 62],
        [104, 67, 160, 22, 79, 75, 130, 93],
    ];
    let found: Vec<[u8; 8]> = Painting::ALL
        .iter()
        .map(|painting| {
            let cells = cells(&painting.paint(2026, 270));
            std::array::from_fn(|index| cells[17 + 63 * index][index % 3].0.round() as u8)
        })
        .collect();
    let is_close =
        found.as_flattened().iter().zip(PINNED.as_flattened()).all(|(found, pinned)| found.abs_diff(*pinned) <= 2);
    assert!(is_close && found.len() == PINNED.len(), "{found:?}");
}

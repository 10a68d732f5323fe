use piecewise_core::PictureId;
use piecewise_core::jigsaw::{CutStyle, Params};

use super::*;

const RED: Rgb = [200, 30, 30];
const GREEN: Rgb = [30, 160, 30];
const BLUE: Rgb = [30, 60, 150];
const YELLOW: Rgb = [230, 210, 50];
const GREY: Rgb = [70, 70, 74];
const BLACK: Rgb = [12, 12, 14];
/// The pixels along a piece.
const SIDE: u32 = 8;

/// Bits that are unrelated from one seed to the next.
fn noise(seed: u32) -> u32 {
    let mixed = seed.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d)
}

struct Puzzle {
    game: Jigsaw,
    colours: PieceColours,
    columns: u32,
    all: Vec<PieceId>,
}

impl Puzzle {
    /// A square of square pieces. `paint` is given a piece's number in reading order, and a pixel of the picture.
    fn new(columns: u32, paint: impl Fn(u32, u32, u32) -> Rgb) -> Self {
        let side = columns * SIDE;
        let picture = Pyramid::new(Picture::from_fn(side, side, |x, y| paint(y / SIDE * columns + x / SIDE, x, y)));
        let params = Params::new(PictureId::from_sha256([1; 32]), side, side, columns * columns).unwrap();
        let game = Jigsaw::solved(&params.with_style(CutStyle::Square));
        Self { colours: PieceColours::of(&game, &picture), all: game.cut().piece_ids().collect(), game, columns }
    }

    fn numbers(&self, pieces: &[PieceId]) -> Vec<u32> {
        let centres = pieces.iter().map(|&piece| self.game.cut().piece(piece).unwrap().centre());
        let mut numbers: Vec<u32> =
            centres.map(|at| (at.y / PIECE_SIZE) as u32 * self.columns + (at.x / PIECE_SIZE) as u32).collect();
        numbers.sort_unstable();
        numbers
    }

    fn families(&self) -> Vec<Vec<u32>> {
        self.colours.families(&self.all).iter().map(|family| self.numbers(family)).collect()
    }

    fn like_first(&self, most: usize) -> Vec<u32> {
        let sample = self.colours.sample_at(Point::new(PIECE_SIZE / 2, PIECE_SIZE / 2));
        self.numbers(&self.colours.most_like(sample, &self.all, most))
    }
}

/// A colour at between 80% and 120% of its brightness, as `seed` decides.
fn shaded(colour: Rgb, seed: u32) -> Rgb {
    let percent = 80 + (noise(seed) >> 8) % 41;
    colour.map(|channel| (u32::from(channel) * percent / 100).min(255) as u8)
}

#[test]
fn pieces_of_one_mean_are_told_apart_by_their_colours_and_texture() {
    let halves: fn(u32, u32) -> Rgb = |x, _| if x % SIDE < SIDE / 2 { RED } else { GREEN };
    let speckles: fn(u32, u32) -> Rgb = |x, y| [if (x + y) % 2 == 0 { 40 } else { 200 }; 3];
    for (patterned, mean) in [(halves, [115, 95, 30]), (speckles, [120; 3])] {
        let puzzle = Puzzle::new(6, |piece, x, y| if piece < 12 { patterned(x, y) } else { mean });
        let mut families = puzzle.families();
        families.sort();
        assert_eq!(families, [Vec::from_iter(0..12), Vec::from_iter(12..36)]);
        assert_eq!(puzzle.like_first(30), families[0]);
    }
}

#[test]
fn a_piece_looks_the_same_whichever_way_up_it_lies() {
    let puzzle = Puzzle::new(2, |piece, x, y| {
        let turn = |(x, y), _| (y, SIDE - 1 - x);
        let (x, y) = (0..piece).fold((x % SIDE, y % SIDE), turn);
        if x < 3 { RED } else { shaded(BLUE, y) }
    });
    let looks = puzzle.colours.looks();
    assert!(looks.iter().all(|look| look.distance(&looks[0]) < 3.0), "{looks:?}");
}

#[test]
fn a_rare_colour_has_its_own_family_and_brings_no_grey_or_black() {
    let puzzle = Puzzle::new(17, |piece, _, _| {
        shaded(if piece < 6 { BLUE } else { [GREY, BLACK, RED, YELLOW][piece as usize % 4] }, piece)
    });
    let blues = Vec::from_iter(0..6);
    assert!(puzzle.families().contains(&blues), "{:?}", puzzle.families());
    assert_eq!(puzzle.like_first(24), blues);
    assert_eq!(puzzle.like_first(2).len(), 2);
}

#[test]
fn a_clear_blue_brings_no_bluish_white() {
    let puzzle = Puzzle::new(5, |piece, _, _| if piece < 4 { [110, 170, 240] } else { [190, 210, 240] });
    assert_eq!(puzzle.like_first(10), [0, 1, 2, 3]);
}

#[test]
fn a_piece_like_no_other_still_brings_the_nearest_few() {
    let found = Puzzle::new(5, |piece, _, _| if piece == 0 { BLUE } else { YELLOW }).like_first(10);
    assert_eq!((found[0], found.len()), (0, FEWEST_ALIKE));
}

#[test]
fn a_family_that_is_sorted_again_is_divided_by_its_own_differences() {
    let puzzle = Puzzle::new(6, |piece, _, _| [BLUE, [36, 72, 180], RED, YELLOW][piece as usize / 9]);
    let families = puzzle.colours.families(&puzzle.all);
    let blues = families.iter().find(|family| puzzle.numbers(family) == Vec::from_iter(0..18)).unwrap();
    let finer: Vec<_> = puzzle.colours.families(blues).iter().map(|family| puzzle.numbers(family)).collect();
    assert_eq!(finer, [Vec::from_iter(0..9), Vec::from_iter(9..18)]);
}

#[test]
fn alike_families_follow_each_other() {
    let puzzle = Puzzle::new(16, |piece, _, _| [piece as u8; 3]);
    let families = puzzle.families();
    assert!(families.len() >= 3);
    assert_eq!(families.concat(), Vec::from_iter(0..256));
}

#[test]
fn more_pieces_have_more_families_whatever_their_order() {
    for (columns, expected) in [(5, 3..=4), (17, 6..=8), (70, 10..=14)] {
        let mut puzzle = Puzzle::new(columns, |piece, _, _| {
            let [_, red, green, blue] = noise(piece).to_le_bytes();
            [red, green, blue]
        });
        let families = puzzle.colours.families(&puzzle.all);
        assert!(expected.contains(&families.len()), "{} families for {columns} columns", families.len());
        assert_eq!(puzzle.numbers(&families.concat()), Vec::from_iter(0..columns * columns));
        puzzle.all.reverse();
        assert_eq!(puzzle.colours.families(&puzzle.all), families);
    }
}

#[test]
fn pieces_that_look_the_same_are_one_family_in_no_telling_order() {
    let Puzzle { colours, all, .. } = Puzzle::new(10, |_, _, _| BLUE);
    let families = colours.families(&all);
    assert_eq!(families.len(), 1);
    for pieces in [&families[0], &colours.most_like(colours.sample_of(all[0]), &all, 100)] {
        assert_eq!(pieces.len(), 100);
        assert!(pieces.windows(2).filter(|pair| pair[0].0.abs_diff(pair[1].0) == 1).count() < 10);
    }
}

#[test]
fn a_few_pieces_a_few_pixels_and_a_point_outside_the_frame_are_fine() {
    let Puzzle { game, all, .. } = Puzzle::new(4, |_, _, _| RED);
    for (width, height) in [(1, 1), (2, 1), (1, 3)] {
        let picture = Pyramid::new(Picture::from_fn(width, height, |x, y| [RED, BLUE, BLACK][(x + y) as usize]));
        let colours = PieceColours::of(&game, &picture);
        let outside = colours.sample_at(Point::new(i32::MAX, i32::MIN));
        for count in [0, 1, 2, all.len()] {
            let families = colours.families(&all[..count]);
            assert!(families.iter().all(|family| !family.is_empty()));
            assert_eq!(families.concat().len(), count);
            assert_eq!(colours.most_like(outside, &all[..count], 2).len(), count.min(2));
        }
    }
}

#[test]
fn a_pale_and_a_deep_sky_are_nearer_than_a_sky_and_grass_of_one_brightness() {
    let [pale, deep, grass] = [[150, 190, 240], [70, 120, 210], [70, 140, 50]].map(perceived);
    let distance = |a: [i32; 3], b: [i32; 3]| (0..3).map(|axis| (a[axis] - b[axis]).pow(2)).sum::<i32>();
    assert!(3 * distance(pale, deep) < distance(deep, grass));
}

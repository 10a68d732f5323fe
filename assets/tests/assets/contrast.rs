//! Checks every scheme against WCAG 2, and the colour-blind one against simulated dichromacy.

use piecewise_assets::theme::{
    COLOUR_BLIND, FELTS, HIGH_CONTRAST, PLAYERS, Rgb, SELECTED_TINT, STANDARD, Scheme, ink_on,
};

const AA_TEXT: f32 = 4.5;
const AAA_TEXT: f32 = 7.0;
const AA_SHAPES: f32 = 3.0;
const WHITE: Rgb = [255; 3];

type Matrix = [[f32; 3]; 3];

/// Protanopia, deuteranopia and tritanopia in linear light, after Machado, Oliveira and Fernandes (2009).
const DICHROMACIES: [Matrix; 3] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// The first of the two matrices of Ottosson's Oklab, in which a difference of 0.02 can just be seen.
const TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const TO_OKLAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

fn linear(colour: Rgb) -> [f32; 3] {
    let decode = |value: f32| if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) };
    colour.map(|channel| decode(f32::from(channel) / 255.0))
}

fn dot(one: [f32; 3], other: [f32; 3]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn contrast(one: Rgb, other: Rgb) -> f32 {
    let [one, other] = [one, other].map(|colour| dot(linear(colour), [0.2126, 0.7152, 0.0722]) + 0.05);
    one.max(other) / one.min(other)
}

/// What is drawn, what it is drawn on, and the least contrast between the two.
fn demands(scheme: Scheme, text: f32) -> Vec<(Vec<Rgb>, Vec<Rgb>, f32)> {
    let Scheme { tiles, maze, sudoku, .. } = scheme;
    let papers = vec![sudoku.paper, sudoku.selected, sudoku.seen, sudoku.alike, sudoku.hinted];
    let faces = [&[tiles.face, tiles.lit, tiles.home, tiles.hint][..], &tiles.fringes].concat();
    let mut demands = vec![
        (vec![tiles.ink], faces.clone(), text),
        (faces, vec![tiles.well], AA_SHAPES),
        (vec![tiles.check], vec![tiles.home], AA_SHAPES),
        (
            vec![maze.wall, maze.fog, maze.route, maze.player, maze.exit, maze.crystal, maze.hunter],
            vec![maze.floor],
            AA_SHAPES,
        ),
        (vec![WHITE], vec![maze.crystal, sudoku.pointing], text),
        (vec![sudoku.clue, sudoku.pen, sudoku.pencil, sudoku.wrong, sudoku.reasoning], papers.clone(), text),
        (vec![sudoku.cursor, sudoku.frame, sudoku.pointing], papers, AA_SHAPES),
        (vec![sudoku.line], vec![sudoku.paper], AA_SHAPES),
    ];
    for palette in [scheme.dark, scheme.light] {
        let grounds = vec![palette.page, palette.surface, palette.raised];
        let tint = |at: usize| {
            f32::from(palette.accent[at]) * SELECTED_TINT + f32::from(palette.surface[at]) * (1.0 - SELECTED_TINT)
        };
        demands.extend([
            (vec![palette.text, palette.quiet_text, palette.accent, palette.warning], grounds.clone(), text),
            (vec![palette.accent], vec![[0, 1, 2].map(|at| tint(at).round() as u8)], text),
            (vec![palette.on_accent], vec![palette.accent], text),
            (vec![palette.edge], grounds, AA_SHAPES),
            // A progress bar is drawn in the accent, on a track in the outline's colour.
            (vec![palette.accent], vec![palette.outline], AA_SHAPES),
        ]);
    }
    demands.extend(FELTS.iter().map(|felt| (vec![ink_on(felt.colour)], vec![felt.colour], AA_TEXT)));
    demands.extend(PLAYERS.map(|player| (vec![ink_on(player)], vec![player], AA_TEXT)));
    demands
}

#[test]
fn the_measure_gives_the_known_ratios() {
    let ratios = [[0; 3], [0x76; 3], WHITE].map(|grey| (contrast(grey, WHITE) * 100.0).round());
    assert_eq!(ratios, [2100.0, 454.0, 100.0]);
}

#[test]
fn every_scheme_meets_wcag_aa() {
    let mut faults = Vec::new();
    for (scheme, text) in [(STANDARD, AA_TEXT), (COLOUR_BLIND, AA_TEXT), (HIGH_CONTRAST, AAA_TEXT)] {
        for (inks, grounds, least) in demands(scheme, text) {
            let pairs = inks.iter().flat_map(|&ink| grounds.iter().map(move |&ground| (ink, ground)));
            let weak = pairs.filter(|&(ink, ground)| contrast(ink, ground) < least);
            faults.extend(
                weak.map(|(ink, ground)| {
                    format!("{ink:02x?} on {ground:02x?}: {:.2} < {least}", contrast(ink, ground))
                }),
            );
        }
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn colours_that_mean_different_things_differ_for_dichromats() {
    let Scheme { dark, light, tiles, maze, sudoku, .. } = COLOUR_BLIND;
    let mut sets = vec![
        vec![dark.accent, dark.warning],
        vec![light.accent, light.warning],
        vec![tiles.face, tiles.home, tiles.hint],
        vec![maze.player, maze.exit, maze.crystal, maze.hunter],
        vec![sudoku.clue, sudoku.pen, sudoku.wrong],
        vec![sudoku.reasoning, sudoku.pointing, sudoku.wrong],
        vec![sudoku.paper, sudoku.selected, sudoku.alike],
    ];
    sets.extend(tiles.fringes.windows(2).map(Vec::from));
    for (eye, set) in DICHROMACIES.iter().flat_map(|eye| sets.iter().map(move |set| (eye, set))) {
        let seen = |colour| {
            let light = eye.map(|row| dot(row, linear(colour)).clamp(0.0, 1.0));
            TO_OKLAB.map(|row| dot(row, TO_CONES.map(|cone| dot(cone, light).cbrt())))
        };
        for (one, other) in (0..set.len()).flat_map(|at| set[..at].iter().map(move |&other| (set[at], other))) {
            let step = [0, 1, 2].map(|at| seen(one)[at] - seen(other)[at]);
            assert!(dot(step, step).sqrt() > 0.08, "{one:02x?} and {other:02x?} are {} apart", dot(step, step).sqrt());
        }
    }
}

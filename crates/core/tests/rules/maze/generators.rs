use std::collections::HashMap;

use piecewise_core::maze::{Algorithm, Direction, Maze, Params, Size, SizeError, Variant};

use super::new_race;

fn generate(size: &str, algorithm: Algorithm, seed: u64) -> Maze {
    Maze::generate(size.parse().unwrap(), algorithm, seed).unwrap()
}

/// Checks that walls agree on both sides, that the outer one is closed and that all is connected. Returns the number of
/// loops.
fn loops_in(maze: &Maze) -> usize {
    let (size, mut openings) = (maze.size(), 0);
    for (cell, side) in (0..size.cells()).flat_map(|cell| Direction::ALL.map(|side| (cell, side))) {
        let Some(next) = maze.through(cell, side) else { continue };
        let ((x, y), (right, down)) = (size.place_of(cell), side.offset());
        assert_eq!(size.place_of(next), (x.wrapping_add_signed(right), y.wrapping_add_signed(down)));
        assert_eq!(maze.through(next, side.opposite()), Some(cell));
        openings += 1;
    }
    let (mut is_reached, mut frontier) = (vec![false; size.cells()], vec![0]);
    while let Some(cell) = frontier.pop() {
        if !std::mem::replace(&mut is_reached[cell], true) {
            frontier.extend(maze.openings(cell).map(|(_, next)| next));
        }
    }
    assert!(is_reached.into_iter().all(|is_reached| is_reached));
    openings / 2 + 1 - size.cells()
}

#[test]
fn every_generator_makes_perfect_mazes() {
    for &algorithm in Algorithm::ALL {
        for (size, seed) in ["1x1", "1x9", "9x1", "2x2", "3x17", "40x25"]
            .into_iter()
            .flat_map(|size| (0..20).map(move |seed| (size, seed)))
        {
            assert_eq!(loops_in(&generate(size, algorithm, seed)), 0, "{algorithm:?} {size} {seed}");
        }
    }
}

#[test]
fn only_some_variants_have_loops() {
    for seed in 0..20 {
        let loops = [Variant::Classic, Variant::Fog, Variant::Loops, Variant::Hunter]
            .map(|variant| loops_in(new_race(variant, seed).maze()));
        assert_eq!(loops, [0, 0, 6, 6]);
    }
}

#[test]
fn wilson_favours_no_maze() {
    let mut counts = HashMap::new();
    (0..6000)
        .for_each(|seed| *counts.entry(generate("3x2", Algorithm::Wilson, seed).walls().to_vec()).or_insert(0) += 1);
    assert!(counts.len() == 15 && counts.values().all(|count| (330..470).contains(count)), "{counts:?}");
}

#[test]
fn mazes_are_pinned() {
    const MAZES: &str =
        "b95553c6917ab96c56c45557 bbb957a84457c297bbd44546 d3b957d42a9395446ac57d56 957913ab96aec2a943d46ed6";
    const LEVEL: &str = "d55391513b957c6c382a811557c6aaaa8115538286c6c13c6ac3d13e83d2d456c56c56 [58] Some(11)";
    let digits = |maze: &Maze| maze.walls().iter().map(|walls| format!("{walls:x}")).collect::<String>();
    let found: Vec<String> =
        Algorithm::ALL.iter().map(|&algorithm| digits(&generate("6x4", algorithm, 2026))).collect();
    let hunted = new_race(Variant::Hunter, 2026);
    let level = format!("{} {:?} {:?}", digits(hunted.maze()), hunted.crystals(), hunted.level().seconds());
    assert_eq!((found.join(" "), level), (MAZES.into(), LEVEL.into()));
}

#[test]
fn sizes_and_ids_are_checked() {
    for size in ["0x5", "10001x1", "5", "-1x4", "99999999999999999999x2"] {
        assert_eq!(size.parse::<Size>(), Err(SizeError::Side));
    }
    assert_eq!(
        Maze::generate("5000x5000".parse().unwrap(), Algorithm::Wilson, 1),
        Err(SizeError::TooManyCells(Algorithm::Wilson))
    );
    for id in [
        "maze1_fog_prim_900x675_7",
        "maze1_untimed_wilson_500x2_18446744073709551615",
        "maze1_hunter_kruskal_0x65535_0",
    ] {
        assert_eq!(id.parse::<Params>().unwrap().to_string(), id);
    }
    for id in [
        "maze1_fog",
        "maze2_fog_prim_9x9_7",
        "maze1_untimed_prim_501x9_7",
        "maze1_untimed_prim_1x9_7",
        "maze1_wet_prim_9x9_7",
    ] {
        assert!(id.parse::<Params>().is_err(), "{id}");
    }
}

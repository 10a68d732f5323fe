use std::collections::HashSet;

use piecewise_core::slide::{Board, BoardError, Direction, Move, Params, Size, Solution, SolutionError};

fn arrangements(tiles: Vec<u16>) -> Vec<Vec<u16>> {
    let with_first = |index| {
        let mut rest = tiles.clone();
        let first = rest.remove(index);
        arrangements(rest).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    if tiles.is_empty() { vec![Vec::new()] } else { (0..tiles.len()).flat_map(with_first).collect() }
}

#[test]
fn parity_accepts_exactly_what_sliding_can_reach() {
    for size in ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3"].map(|size| size.parse::<Size>().unwrap()) {
        let (mut reached, mut frontier) = (HashSet::new(), vec![Board::solved(size)]);
        while let Some(board) = frontier.pop() {
            if reached.insert(board.tiles().to_vec()) {
                let slid =
                    |direction| Some(board.clone()).and_then(|mut next| next.slide(direction).ok().map(|()| next));
                frontier.extend(Direction::ALL.into_iter().filter_map(slid));
            }
        }
        for tiles in arrangements((0..size.cells() as u16).collect()) {
            let expected = if reached.contains(&tiles) { None } else { Some(BoardError::Unsolvable) };
            assert_eq!(Board::new(size, tiles).err(), expected, "{size}");
        }
    }
}

#[test]
fn a_run_slides_every_tile_between_and_nothing_else() {
    let start: Board = "1 2 3 4/5 6 7 8/9 10 11 0".parse().unwrap();
    for (cell, expected) in [(8, "1 2 3 4/5 6 7 8/0 9 10 11"), (3, "1 2 3 0/5 6 7 4/9 10 11 8")] {
        let (mut board, step) = (start.clone(), start.move_from(cell).unwrap());
        board.slide(step).unwrap();
        assert_eq!(board.to_string(), expected);
        board.slide(step.reversed()).unwrap();
        assert_eq!(board, start);
    }
    assert_eq!([0, 11, 15].map(|cell| start.move_from(cell)), [None; 3]);
    for (direction, tiles) in [(Direction::Left, 1), (Direction::Up, 1), (Direction::Right, 4), (Direction::Down, 0)] {
        let mut board = start.clone();
        assert!(board.slide(Move::new(direction, tiles)).is_err() && board == start);
    }
}

#[test]
fn boards_are_read_as_people_type_them() {
    for text in [
        "1 2 3/4 0 6/7 5 8",
        "\u{feff} 1,2, 3 / 4  0 6/7\t5 8/\r\n",
        "1;2;3\r\n\r\n4;0;6\r\n7;5;8",
        "1 2 3 4 0 6 7 5 8",
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "1 2 3/4 0 6/7 5 8");
    }
    for (text, cause) in [
        ("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "unsolvable"),
        ("1 2 3/4 0 6/7 5 5", "tile 5 is repeated, and tile 8 is missing"),
        ("1 2/3 5", "tile 5 does not belong, and the gap (0) is missing"),
        ("1 2 3/4 0/7 5 8", "row 2 has 2 tiles, but the first has 3"),
        ("1 2/3 -2", "\"-2\" is not a tile's number"),
        ("1 2 3 4 5 0", "6 tiles do not fill a board"),
        ("", "0 tiles"),
        ("1/0", "2 to 32"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn solutions_are_written_with_counts() {
    let solution: Solution = " u l, L2\nD10 ".parse().unwrap();
    assert_eq!((solution.to_string(), solution.steps().len()), ("UL3D10".into(), 14));
    assert!("UL".parse::<Solution>().unwrap().solves(&"1 2 3/4 0 6/7 5 8".parse().unwrap()));
    assert_eq!("U2X".parse::<Solution>(), Err(SolutionError::Unexpected('X')));
    assert_eq!("U99999999999999999999".parse::<Solution>(), Err(SolutionError::TooLong));
}

#[test]
fn ids_round_trip_and_nonsense_is_refused() {
    for id in [
        "slide1_4x4_r42",
        "slide1_32x2_m768.18446744073709551615",
        "slide1_2x2_b1.2.0.3_hillside-town.21",
        "slide1_7x4_r1_000102030405060708090a0b0c0d0e0f_1.0.0.5000.10000",
    ] {
        assert_eq!(id.parse::<Params>().unwrap().to_string(), id);
    }
    for id in ["slide1_4x4", "slide2_4x4_r1", "slide1_1x9_r1", "slide1_4x4_é", "slide1_4x4_m0.1", "slide1_2x2_b2.1.3.0"]
    {
        assert!(id.parse::<Params>().is_err(), "{id}");
    }
}

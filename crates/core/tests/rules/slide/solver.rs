use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use piecewise_core::slide::{Board, Direction, Params, Search, Size, Solution, Tables, TablesBuilder};

/// The one build that all tests share, and the progress after each of its steps.
static BUILD: LazyLock<(Tables, Vec<f32>)> = LazyLock::new(|| {
    let (mut builder, mut progress) = (TablesBuilder::new(), Vec::new());
    loop {
        let is_done = builder.step(20_000).is_some();
        progress.push(builder.progress());
        if is_done {
            return (builder.step(0).expect("the tables come again"), progress);
        }
    }
});

fn optimal(board: &Board) -> Search {
    Search::optimal(board, Tables::are_needed_for(board.size()).then(|| &BUILD.0)).unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn shuffled(size_text: &str, seed: u64) -> Board {
    Params::random(size(size_text), seed).board()
}

/// The length of the solution that `search` finds, after checking that it solves `board`.
fn length(search: fn(&Board) -> Search, board: &Board) -> usize {
    let solution = search(board).finish();
    assert!(solution.solves(board), "{board}");
    solution.steps().len()
}

/// The boards nearest the goal, nearest first, with their distances by exhaustive search.
fn nearest(size: Size, count: usize) -> Vec<(Board, usize)> {
    let mut distances = HashMap::from([(Board::solved(size), 0)]);
    let (mut queue, mut found) = (VecDeque::from([Board::solved(size)]), Vec::new());
    while let Some(board) = queue.pop_front().filter(|_| found.len() < count) {
        let distance = distances[&board];
        for direction in Direction::ALL {
            let mut next = board.clone();
            if next.slide(direction).is_ok() && !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back(next);
            }
        }
        found.push((board, distance));
    }
    found
}

#[test]
fn the_smallest_boards_are_solved_optimally_by_every_search() {
    for (text, stride) in [("2x2", 1), ("2x3", 1), ("3x2", 1), ("4x2", 41), ("2x4", 41), ("3x3", 181)] {
        for (board, distance) in nearest(size(text), usize::MAX).iter().rev().step_by(stride) {
            for search in [optimal, Search::quick, Search::short] {
                assert_eq!(length(search, board), *distance, "{board}");
            }
        }
    }
}

#[test]
fn optimal_search_agrees_with_exhaustive_search_near_the_goal() {
    for text in ["2x5", "5x2", "2x6", "6x2", "3x4", "4x3", "4x4"] {
        for (board, distance) in nearest(size(text), 20_000).iter().step_by(199) {
            assert_eq!(length(optimal, board), *distance, "{board}");
        }
    }
}

#[test]
fn a_move_changes_the_optimal_length_by_one_and_no_search_beats_it() {
    for text in ["5x2", "2x6", "4x3", "4x4"] {
        for board in (0..6).map(|seed| shuffled(text, seed)) {
            let least = length(optimal, &board);
            assert!(least <= length(Search::quick, &board), "{board}");
            for direction in Direction::ALL {
                let mut next = board.clone();
                if next.slide(direction).is_ok() {
                    assert_eq!(length(optimal, &next).abs_diff(least), 1, "{next}");
                }
            }
        }
    }
}

#[test]
fn optimal_search_is_offered_up_to_twelve_cells_and_for_four_by_four_with_tables() {
    let cases = [("6x2", true, true), ("4x4", false, true), ("2x7", false, false), ("2x8", false, false)];
    for (text, without, with) in cases {
        let board = shuffled(text, 0);
        assert_eq!(Search::optimal(&board, None).is_some(), without, "{text}");
        assert_eq!(Search::optimal(&board, Some(&BUILD.0)).is_some(), with, "{text}");
        assert_eq!(Tables::are_needed_for(board.size()), with && !without, "{text}");
    }
}

#[test]
fn boards_of_every_shape_are_solved() {
    for text in ["7x2", "3x5", "5x3", "4x7", "9x8", "13x5", "2x32", "32x2", "3x32", "32x7", "17x19", "32x32"] {
        length(Search::quick, &shuffled(text, 1));
        assert_eq!(length(Search::quick, &Board::solved(size(text))), 0);
    }
}

#[test]
fn a_board_near_the_goal_gets_no_detour() {
    for text in ["4x4", "6x6", "2x20", "12x9", "32x32"] {
        for moves in [1, 2, 5, 9] {
            let board = Params::by_moves(size(text), moves, 3).board();
            assert!(length(Search::quick, &board) <= moves as usize, "{board}");
        }
    }
}

#[test]
fn solutions_stay_short() {
    let check = |search, text, boards: u64, most_mean| {
        let mean = (0..boards).map(|seed| length(search, &shuffled(text, seed))).sum::<usize>() / boards as usize;
        assert!(mean <= most_mean, "{text}: {mean}");
    };
    check(Search::quick, "4x4", 8, 58);
    check(Search::quick, "5x5", 8, 120);
    check(Search::quick, "6x6", 8, 235);
    check(Search::quick, "2x8", 8, 100);
    check(Search::quick, "8x3", 8, 145);
    check(Search::quick, "10x10", 4, 1450);
    check(Search::short, "5x5", 2, 115);
    check(Search::short, "20x20", 1, 11_000);
}

#[test]
fn a_solution_does_not_depend_on_the_budgets_and_comes_again() {
    let check = |start: fn(&Board) -> Search, text| {
        let board = shuffled(text, 5);
        let in_steps = |budget| -> Solution {
            let mut search = start(&board);
            assert_eq!(search.step(0), None, "{text}");
            let solution = std::iter::repeat_with(|| search.step(budget)).flatten().next().unwrap();
            assert_eq!(search.step(0).as_ref(), Some(&solution), "{text}");
            solution
        };
        assert_eq!([0, 7, 3000].map(in_steps), [(); 3].map(|()| start(&board).finish()), "{text}");
    };
    check(optimal, "6x2");
    check(optimal, "4x4");
    check(Search::quick, "5x5");
    check(Search::quick, "14x9");
}

#[test]
fn progress_rises_to_one() {
    let progress = &BUILD.1;
    assert!(progress.is_sorted() && progress[0] < 0.1 && progress.last() == Some(&1.0), "{progress:?}");
}

#[test]
fn tables_survive_their_bytes_which_are_pinned() {
    let (bytes, board) = (BUILD.0.to_bytes(), shuffled("4x4", 2));
    let checksum = u32::from_le_bytes(*bytes.last_chunk().unwrap());
    assert_eq!((bytes.len(), checksum), (35_073_616, 0xea55_3510), "other tables need another version");
    let tables = Tables::from_bytes(&bytes).unwrap();
    assert_eq!(Search::optimal(&board, Some(&tables)).unwrap().finish(), optimal(&board).finish());
}

#[test]
fn damaged_tables_are_refused() {
    let mut bytes = BUILD.0.to_bytes();
    let end = bytes.len();
    for length in [0, 3, 12, 16, end / 2, end - 1] {
        assert!(Tables::from_bytes(&bytes[..length]).is_err(), "cut to {length}");
    }
    for place in [0, 8, 12, end / 2, end - 5, end - 1] {
        bytes[place] ^= 1;
        assert!(Tables::from_bytes(&bytes).is_err(), "changed at {place}");
        bytes[place] ^= 1;
    }
    bytes.push(0);
    assert!(Tables::from_bytes(&bytes).is_err());
}

#[test]
fn searches_and_tables_can_go_to_other_threads() {
    fn is_send<T: Send>() {}
    is_send::<(Search, TablesBuilder, Tables, &Tables)>();
}

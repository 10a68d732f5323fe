use std::time::Duration;

use piecewise_core::slide::{Attempt, Direction, Move, Params, Size, trimmed_average};

#[test]
fn each_tile_and_each_undo_counts_until_the_first_win() {
    let mut attempt = Attempt::new(&Params::given("1 2 3/4 5 6/0 7 8".parse().unwrap()));
    attempt.slide(Move::new(Direction::Down, 2)).unwrap();
    assert_eq!(attempt.undo(), Some(Move::new(Direction::Up, 2)));
    attempt.slide(Move::new(Direction::Left, 2)).unwrap();
    let won = attempt.tally();
    assert_eq!((won.moves, won.has_won), (6, true));

    attempt.undo();
    attempt.assist();
    attempt.redo();
    assert_eq!((attempt.tally(), attempt.board().is_solved()), (won, true));
}

#[test]
fn only_a_full_shuffle_without_help_sets_records() {
    let sets_records = |params| Attempt::new(&params).sets_records();
    let (size, random) = (Size::CLASSIC, Params::random(Size::CLASSIC, 1));
    let deals =
        [random.clone(), Params::by_moves(size, 192, 1), Params::by_moves(size, 191, 1), Params::given(random.board())];
    assert_eq!(deals.map(sets_records), [true, true, false, false]);
    let mut helped = Attempt::new(&random);
    helped.assist();
    assert!(!helped.sets_records());
}

#[test]
fn stars_follow_par() {
    assert_eq!(["2x2", "3x3", "4x4", "5x5"].map(|size| size.parse::<Size>().unwrap().par()), [10, 50, 150, 320]);
    assert_eq!([150, 151, 300, 301].map(|moves| Size::CLASSIC.stars(moves)), [3, 2, 2, 1]);
}

#[test]
fn an_average_leaves_out_the_best_and_the_worst() {
    let times = [500, 1, 10, 20, 99, 30].map(Duration::from_secs);
    assert_eq!([5, 7, 2].map(|count| trimmed_average(&times, count)), [Some(Duration::from_secs(20)), None, None]);
}

#[test]
fn an_average_is_right_when_the_sum_is_too_long_for_a_duration() {
    assert_eq!(trimmed_average(&[Duration::MAX; 5], 5), Some(Duration::MAX));
}

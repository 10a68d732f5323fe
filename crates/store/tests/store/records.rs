use std::time::Duration;

use piecewise_store::{GameId, Score};

use crate::new_home;

fn score(seconds: u64, moves: u32) -> Score {
    Score { time: Duration::from_secs(seconds), moves, run: None }
}

#[test]
fn time_and_moves_have_their_own_bests_for_each_size() {
    let (_folder, home) = new_home();
    let [small, also_small, wide] =
        ["slide1_3x3_r1", "slide1_3x3_m108.2", "slide1_4x3_r1"].map(|id| id.parse::<GameId>().unwrap());
    assert_eq!(home.add_score(&small, score(20, 90)).unwrap().best(), None);
    assert_eq!(home.add_score(&also_small, score(30, 50)).unwrap().best(), Some(score(20, 90)));
    assert_eq!((home.scores(&small).best(), home.scores(&wide).best()), (Some(score(20, 50)), None));
}

#[test]
fn windows_that_finish_at_once_lose_no_result() {
    let ((_folder, home), id) = (new_home(), "slide1_4x4_r1".parse::<GameId>().unwrap());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|moves| drop(home.add_score(&id, score(9, moves)).unwrap())));
        }
    });
    assert_eq!(home.scores(&id).0.len(), 40);
}

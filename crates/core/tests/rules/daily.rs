//! Dates, what they deal, and streaks.

use piecewise_core::daily::{self, Date, Streaks};

fn date(number: u64) -> Date {
    Date::from_number(number).unwrap()
}

#[test]
fn what_a_date_deals_is_pinned() {
    let ids = |day| {
        [
            daily::jigsaw(day).to_string(),
            daily::slide(day).to_string(),
            daily::maze(day).to_string(),
            daily::sudoku(day).to_string(),
        ]
    };
    assert_eq!(
        ids(date(20261225)),
        [
            "jigsaw1_classic_9x6_3600x2400_20261225_night-harbour.20261225",
            "slide1_4x4_r20261225",
            "maze1_untimed_wilson_21x21_20261225",
            "sudoku1_medium_20261225",
        ]
    );
    let week = (0..7).map(|days| date(20270301).plus(days).unwrap());
    let week = week.map(|day| format!("{} {}", daily::sudoku(day).grade(), daily::jigsaw(day).picture()));
    assert_eq!(
        Vec::from_iter(week),
        [
            "easy night-harbour.20270301",
            "easy stained-glass.20270302",
            "medium hillside-town.20270303",
            "medium flower-meadow.20270304",
            "medium balloons.20270305",
            "hard coral-reef.20270306",
            "hard night-harbour.20270307",
        ]
    );
    assert_eq!([10101, 99991231].map(|end| ids(date(end))[1].clone()), ["slide1_4x4_r10101", "slide1_4x4_r99991231"]);
}

#[test]
fn every_day_of_four_centuries_follows_the_one_before() {
    let mut before = date(18991231);
    for _ in 0..146_097 {
        let (year, month, day) = (before.year(), before.month(), before.day());
        let next = Date::new(year, month, day + 1).or(Date::new(year, month + 1, 1)).or(Date::new(year + 1, 1, 1));
        let next = next.unwrap();
        assert_eq!((before.plus(1), next.plus(-1), next.days()), (Some(next), Some(before), before.days() + 1));
        assert_eq!((next.weekday(), date(next.number())), ((before.weekday() + 1) % 7, next));
        before = next;
    }
    assert_eq!(before.to_string(), "2299-12-31");
    assert_eq!((Date::EPOCH.days(), date(20000301).days(), date(20261225).weekday()), (0, 11_017, 4));
}

#[test]
fn days_that_do_not_exist_are_refused() {
    for number in [0, 19000229, 20261301, 20260431, 20260100, 100000101, u64::MAX] {
        assert_eq!(Date::from_number(number), None, "{number}");
    }
    for (from, days) in [(10101, -1), (99991231, 1), (20260101, i64::MAX), (20260101, i64::MIN)] {
        assert_eq!(date(from).plus(days), None);
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let today = date(20280301);
    for (solved, expected) in [
        (&[][..], (0, 0)),
        (&[0], (1, 1)),
        (&[-2, -1, -1], (2, 2)),
        (&[-2, -3, -4], (0, 3)),
        (&[0, -1, -3, -4, -5], (2, 3)),
        (&[1, 2, 0], (1, 1)),
    ] {
        let streaks = Streaks::of(solved.iter().map(|&days| today.plus(days).unwrap()), today);
        assert_eq!((streaks.current, streaks.longest), expected, "{solved:?}");
    }
}

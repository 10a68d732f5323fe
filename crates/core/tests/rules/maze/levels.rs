use piecewise_core::maze::{Action, Ending, Event, Maze, Size, Stage, Variant, Window};

use super::{WINDOW, act, clear_level, new_race, run_to, wait};

#[test]
fn a_maze_takes_the_shape_of_the_window() {
    for (width, height, level, expected) in [
        (900, 675, 1, "10x7"),
        (900, 675, 10, "23x16"),
        (390, 675, 1, "7x11"),
        (900, 675, 30, "39x27"),
        (390, 675, 99, "17x27"),
        (0, 0, 1, "3x3"),
        (65535, 100, 1, "500x3"),
    ] {
        assert_eq!(Window { width, height }.maze_size(level).to_string(), expected);
    }
}

#[test]
fn a_window_can_be_made_for_a_number_of_cells() {
    let sides = || (1..60).chain([499, 500, 501, Size::MAX_SIDE]);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let largest = Window::holding(Size::new(width, height).unwrap()).largest_maze();
        assert_eq!((largest.width(), largest.height()), (width.clamp(3, 500), height.clamp(3, 500)));
    }
}

#[test]
fn time_limits_average_what_they_should() {
    let (mut first, mut tenth) = (0.0, 0.0);
    for seed in 0..600 {
        let mut race = new_race(Variant::Classic, seed);
        let route = race.maze().route(0, race.maze().exit());
        let junctions = route[1..].iter().filter(|&&cell| race.maze().walls()[cell].count_ones() <= 1).count();
        let limit = ((route.len() - 1) as f64 / 8.0 * 2.2 + 0.5 * junctions as f64 + 3.0 - 1e-9).ceil();
        assert_eq!(race.level().seconds(), Some(limit as u32));
        first += limit / 600.0;
        (1..10).for_each(|_| clear_level(&mut race));
        tenth += f64::from(race.level().seconds().unwrap()) / 600.0;
    }
    assert!((first - 14.6).abs() < 0.5 && (tenth - 34.7).abs() < 1.2, "{first} and {tenth}");
}

/// Walks every wrong turn before the right one. Returns the steps, and the arrivals at junctions.
fn explore(maze: &Maze, cell: usize, from: usize, route: &[usize]) -> (usize, usize) {
    let is_junction = usize::from(cell != 0 && maze.openings(cell).count() >= 3);
    let onwards = maze.openings(cell).filter(|&(_, next)| next != from && cell != maze.exit());
    onwards.fold((0, is_junction), |(steps, junctions), (_, next)| {
        let (further_steps, further_junctions) = explore(maze, next, cell, route);
        let returns = usize::from(!route.contains(&next));
        (steps + 1 + further_steps + returns, junctions + further_junctions + returns * is_junction)
    })
}

#[test]
fn fog_gives_time_for_the_worst_exploration() {
    for seed in 0..200 {
        let race = new_race(Variant::Fog, seed);
        let (path, junctions) = explore(race.maze(), 0, 0, &race.maze().route(0, race.maze().exit()));
        assert_eq!(
            race.level().seconds(),
            Some((path as f64 / 8.0 * 2.2 + 0.5 * junctions as f64 + 3.0 - 1e-9).ceil() as u32)
        );
        let near: Vec<usize> = (0..70).filter(|&cell| race.maze().route(0, cell).len() <= 4).collect();
        assert_eq!(race.in_sight(), Some(near));
    }
}

#[test]
fn crystals_lie_in_dead_ends_that_can_be_reached() {
    for (variant, seed) in
        [Variant::Classic, Variant::Loops].into_iter().flat_map(|variant| (0..30).map(move |seed| (variant, seed)))
    {
        let mut race = new_race(variant, seed);
        for expected in [1, 2, 2, 3, 3, 3] {
            assert_eq!(race.crystals().len(), expected, "{variant:?} {seed}");
            let is_fair =
                |&cell: &usize| cell != 0 && race.maze().openings(cell).count() == 1 && cell != race.maze().exit();
            let is_reachable =
                |&cell: &usize| variant == Variant::Loops || !race.maze().route(0, cell).contains(&race.maze().exit());
            assert!(race.crystals().iter().all(|cell| is_fair(cell) && is_reachable(cell)));
            clear_level(&mut race);
        }
    }
}

#[test]
fn a_level_is_scored_and_the_next_takes_the_new_shape() {
    let mut race = new_race(Variant::Classic, 3);
    let (limit, crystal) = (race.ticks_left().unwrap(), race.crystals()[0]);
    wait(&mut race, 100_000);
    assert_eq!((race.stage(), race.ticks_left()), (Stage::Ready, Some(limit)));
    run_to(&mut race, crystal);
    assert_eq!((race.score(), race.ticks_left()), (25, Some(limit + 360 - 15 * race.steps())));
    act(&mut race, Action::Hint);
    act(&mut race, Action::Hint);
    assert_eq!((race.score(), race.shows_hint()), (-75, true));

    let exit = race.maze().exit();
    run_to(&mut race, exit);
    let won = 100 + 10 * i64::from(race.ticks_left().unwrap().div_ceil(120));
    assert_eq!((race.stage(), race.score()), (Stage::Cleared(won, 156), won - 75));
    let narrow = Window { width: 390, height: 675 };
    act(&mut race, Action::Reshape(narrow));
    assert_eq!((wait(&mut race, 155), wait(&mut race, 1)), (vec![], vec![Event::NewLevel]));
    assert_eq!((race.maze().size(), race.largest_allowed()), (narrow.maze_size(2), narrow.largest_maze()));
    assert!(WINDOW.largest_maze().cells() > race.largest_allowed().cells());
}

#[test]
fn a_hint_lasts_two_seconds_and_the_run_ends_at_zero() {
    let mut race = new_race(Variant::Classic, 3);
    let limit = u64::from(race.ticks_left().unwrap());
    act(&mut race, Action::Hint);
    assert_eq!([239, 1].map(|ticks| (wait(&mut race, ticks), race.shows_hint()).1), [true, false]);
    assert_eq!((wait(&mut race, limit - 241), wait(&mut race, u64::MAX / 2)), (vec![], vec![Event::Ended]));
    assert_eq!((race.stage(), race.ticks_run()), (Stage::Over(Ending::OutOfTime), limit));
}

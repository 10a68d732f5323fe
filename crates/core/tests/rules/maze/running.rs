use piecewise_core::maze::{Action, Direction, Ending, Move, MoveError, Place, Race, Stage, Variant};
use piecewise_core::{Game, Status};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{act, new_race, run_to, wait};

fn ways_on(race: &Race, cell: usize, heading: Direction) -> Vec<Direction> {
    race.maze().openings(cell).map(|(side, _)| side).filter(|&side| side != heading.opposite()).collect()
}

/// Mashes keys, and checks every tick against the rules as they are written.
#[test]
fn movement_follows_the_rules_and_nobody_passes_through_a_wall() {
    let mut turns_taken = [0; 4];
    for (seed, &variant) in (0..120).zip(Variant::ALL.iter().cycle()) {
        let (mut race, mut chance) = (new_race(variant, seed), Pcg32::seed_from_u64(seed));
        let (mut held, mut queued) = (Vec::new(), None);
        while race.tick() < 3000 && matches!(race.stage(), Stage::Ready | Stage::Running) {
            let (before, way) = (race.player(), Direction::ALL[chance.next_u32() as usize % 4]);
            let action = [Action::Steer(way), Action::Press(way), Action::Release(way), Action::Release(way)];
            if let Some(&action) = action.get(chance.next_u32() as usize % 90) {
                act(&mut race, action);
                held.retain(|&key| key != way || action == Action::Steer(way));
                held.extend((action == Action::Press(way)).then_some(way));
                let reverses = before.progress > 0 && before.heading == Some(way.opposite());
                let sets_off = before.progress == 0 && race.maze().through(before.cell, way).is_some();
                if action != Action::Release(way) {
                    queued = (!reverses && !sets_off && before.heading.is_some()).then_some(way);
                    assert_eq!(race.player().heading, if reverses || sets_off { Some(way) } else { before.heading });
                    assert_eq!(
                        race.player().progress,
                        if reverses { Place::CELL - before.progress } else { before.progress }
                    );
                }
            }

            let (before, hunter) = (race.player(), race.hunter());
            wait(&mut race, 1);
            for (from, to) in [Some((before, race.player())), hunter.zip(race.hunter())].into_iter().flatten() {
                assert!(to.cell == from.cell || race.maze().through(from.cell, from.heading.unwrap()) == Some(to.cell));
                assert!(to.heading.is_none_or(|way| to.progress == 0 || race.maze().through(to.cell, way).is_some()));
            }
            let Some(heading) = before.heading else { continue };
            assert_eq!(race.player().progress, (before.progress + 8) % Place::CELL);
            if race.player().progress == 0 && race.player().cell != race.maze().exit() {
                let ways = ways_on(&race, race.player().cell, heading);
                let choices = [
                    queued,
                    held.iter().copied().rfind(|key| ways.contains(key)),
                    ways.first().copied().filter(|_| ways.len() == 1),
                ];
                let rule = choices.iter().position(|choice| choice.is_some_and(|way| ways.contains(&way)));
                assert_eq!(race.player().heading, rule.and_then(|rule| choices[rule]));
                queued.take_if(|_| matches!(rule, Some(0) | None));
                turns_taken[rule.unwrap_or(3)] += 1;
            }
        }
    }
    assert!(turns_taken.iter().all(|&count| count > 100), "{turns_taken:?}");
}

#[test]
fn the_hunter_enters_after_three_seconds_and_walks_to_the_player() {
    for seed in 0..40 {
        let mut race = new_race(Variant::Hunter, seed);
        act(&mut race, Action::Hint);
        wait(&mut race, 100);
        let way = race.maze().openings(0).next().unwrap().0;
        act(&mut race, Action::Steer(way));
        wait(&mut race, 359);
        let (rests_at, is_resting) =
            (race.player().cell, race.player().heading.is_none() && race.stage() == Stage::Running);
        assert_eq!(race.hunter(), None);
        let (left, distance) = (race.ticks_left().unwrap(), race.maze().route(0, rests_at).len() as u32 - 1);
        if is_resting && distance * 120 < left {
            wait(&mut race, 100_000);
            assert_eq!((race.stage(), race.status()), (Stage::Over(Ending::Caught), Status::Lost));
            assert!((left - race.ticks_left().unwrap()).abs_diff(distance * 120) < 60);
        }
    }
}

#[test]
fn the_hunter_cannot_be_run_through() {
    let mut caught = 0;
    for (seed, delay) in (0..60).zip((370..).step_by(3)) {
        let mut race = new_race(Variant::Hunter, seed);
        let way = race.maze().openings(0).next().unwrap().0;
        act(&mut race, Action::Steer(way));
        wait(&mut race, delay);
        if race.player().heading.is_none() && race.stage() == Stage::Running {
            let (hunter, player) = (race.hunter().unwrap(), race.player().cell);
            let is_between = race
                .maze()
                .route(player, hunter.cell)
                .contains(&race.maze().through(hunter.cell, hunter.heading.unwrap()).unwrap());
            run_to(&mut race, hunter.cell);
            caught += usize::from(is_between);
            assert!(!is_between || matches!(race.stage(), Stage::Over(_)), "seed {seed}");
        }
    }
    assert!(caught > 20, "{caught}");
}

#[test]
fn an_untimed_maze_waits_for_ever_and_ends_at_its_exit() {
    let mut race = Race::generate(&"maze1_untimed_prim_30x30_1".parse().unwrap());
    act(&mut race, Action::Hint);
    wait(&mut race, 1 << 50);
    assert_eq!((race.ticks_left(), race.score(), race.ticks_run()), (None, 0, 1 << 50));
    run_to(&mut race, 899);
    assert_eq!(race.status(), Status::Solved);
    assert_eq!(race.apply(&Move::new(5, Action::Wait)), Err(MoveError::Past));
}

use piecewise_core::maze::{Action, Algorithm, Ending, Event, Params, Race, Size, SizeError, Stage, Variant, Window};
use piecewise_core::{Game, Status};

use super::{WINDOW, act, new_race, run_to, wait};

const TIMED: [Variant; 4] = [Variant::Classic, Variant::Fog, Variant::Loops, Variant::Hunter];

fn single(variant: Variant, size: &str, seed: u64) -> Result<Params, SizeError> {
    Params::single(variant, size.parse().unwrap(), seed)
}

#[test]
fn an_id_reads_back() {
    let fog = single(Variant::Fog, "12x9", 7).unwrap().with_algorithm(Algorithm::Prim);
    assert_eq!(fog.to_string(), "maze1_fog-single_prim_12x9_7");
    for &variant in Variant::ALL {
        let params = single(variant, "2x500", u64::MAX).unwrap();
        assert_eq!((params.to_string().parse(), params.window()), (Ok(params.clone()), None));
        assert_eq!(params.anew(WINDOW, 1), single(variant, "2x500", 1).unwrap());
    }
    assert!("maze1_fog_prim_12x9_7".parse::<Params>().unwrap().window().is_some());
}

#[test]
fn an_untimed_maze_is_single_already() {
    let untimed = Params::untimed(Size::new(12, 9).unwrap(), 7).unwrap();
    assert_eq!(single(Variant::Untimed, "12x9", 7).unwrap(), untimed);
    assert_eq!(untimed.to_string(), "maze1_untimed_backtracker_12x9_7");
}

#[test]
fn unplayable_sizes_and_unknown_variants_are_refused() {
    for size in ["1x9", "9x1", "501x9", "900x675"] {
        assert_eq!(single(Variant::Fog, size, 7), Err(SizeError::Unplayable));
    }
    for middle in [
        "fog-single_prim_1x9",
        "fog-single_prim_9x501",
        "fog-single_prim_0x0",
        "-single_prim_9x9",
        "fog-single-single_prim_9x9",
    ] {
        assert!(format!("maze1_{middle}_7").parse::<Params>().is_err(), "{middle}");
    }
}

#[test]
fn ids_deal_what_they_always_have() {
    let dealt = TIMED.map(|variant| {
        let race = Race::generate(&format!("maze1_{}-single_prim_12x9_7", variant.name()).parse().unwrap());
        (crc32fast::hash(race.maze().walls()), race.crystals()[0], race.level().seconds().unwrap())
    });
    assert_eq!(dealt, [(809330917, 98, 14), (809330917, 98, 103), (1869160366, 31, 15), (1869160366, 31, 15)]);
}

#[test]
fn it_plays_as_a_first_level_and_ends_at_the_exit() {
    for variant in TIMED {
        let mut endless = new_race(variant, 3);
        let mut race = Race::generate(&Params::single(variant, WINDOW.maze_size(1), 3).unwrap());
        assert_eq!((race.level(), race.in_sight()), (endless.level(), endless.in_sight()));

        act(&mut race, Action::Reshape(Window { width: 390, height: 675 }));
        let exit = race.maze().exit();
        run_to(&mut race, exit);
        run_to(&mut endless, exit);
        assert_eq!((race.stage(), race.status()), (Stage::Over(Ending::Escaped), Status::Solved));
        assert_eq!((wait(&mut race, 100_000), race.level()), (vec![], endless.level()));
        assert_eq!((race.score(), race.ticks_left()), (endless.score(), endless.ticks_left()));
    }
}

#[test]
fn it_can_be_lost() {
    for (variant, ending) in [(Variant::Classic, Ending::OutOfTime), (Variant::Hunter, Ending::Caught)] {
        let mut race = Race::generate(&single(variant, "12x9", 7).unwrap());
        let (way, _) = race.maze().openings(0).next().unwrap();
        act(&mut race, Action::Steer(way));
        wait(&mut race, 5);
        act(&mut race, Action::Steer(way.opposite()));
        assert_eq!(wait(&mut race, 100_000).last(), Some(&Event::Ended));
        assert_eq!((race.stage(), race.status()), (Stage::Over(ending), Status::Lost));
    }
}

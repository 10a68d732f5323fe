use piecewise_core::maze::Race;
use piecewise_core::{Direction, Game};

use super::Player;
use crate::key::Key;

const MILLISECONDS_PER_CELL: u64 = 1000 / Race::SPEED as u64;

/// The way out of each cell on the first level's shortest route, and whether the runner needs to be told it.
fn route(player: &Player) -> Vec<(Direction, bool)> {
    let race = Race::generate(&player.id().parse().unwrap());
    let maze = race.maze();
    let way_out = |step: &[usize]| {
        let (way, _) = maze.openings(step[0]).find(|&(_, next)| next == step[1]).unwrap();
        (way, step[0] == 0 || maze.openings(step[0]).count() > 2)
    };
    maze.route(0, maze.exit()).windows(2).map(way_out).collect()
}

fn run_to_the_exit(player: &mut Player) -> &mut Player {
    for (way, is_choice) in route(player) {
        if is_choice {
            player.app.press(Key::Arrow(way));
        }
        player.wait(MILLISECONDS_PER_CELL);
    }
    player
}

#[test]
fn a_cleared_level_leads_to_the_next_and_time_ends_the_race() {
    let mut player = Player::start("maze");
    run_to_the_exit(&mut player).sees("Level 1 cleared!").wait(60_000).sees("Level 2").sees("starts when you do");
    player.press("→").wait(600_000).sees("Out of time on level 2");
}

#[test]
fn a_maze_larger_than_the_screen_scrolls_to_its_exit() {
    let mut player = Player::start("--id maze1_untimed_wilson_60x40_1");
    let steps = route(&player).len();
    player.sees("▐█▌");
    run_to_the_exit(&mut player).sees("▐█▌").sees(&format!("You escaped in {steps} steps"));
}

#[test]
fn a_single_timed_maze_ends_at_its_exit() {
    let mut player = Player::start("--id maze1_fog-single_prim_12x9_7");
    let steps = route(&player).len();
    run_to_the_exit(player.sees("░░░")).sees(&format!("You escaped in {steps} steps"));
}

#[test]
fn a_held_arrow_does_not_turn_the_runner_back_after_bends() {
    let screen_at_the_first_choice = |seed: u64, is_held: bool| {
        let mut player = Player::start(&format!("maze untimed --seed {seed}"));
        let route = route(&player);
        let corridor = 1 + route[1..].iter().take_while(|&&(_, is_choice)| !is_choice).count();
        for repeat in 0..5 * corridor {
            if repeat == 0 || is_held {
                player.app.press(Key::Arrow(route[0].0));
            }
            player.wait(MILLISECONDS_PER_CELL / 5);
        }
        player.screen()
    };
    (1..10)
        .for_each(|seed| assert_eq!(screen_at_the_first_choice(seed, true), screen_at_the_first_choice(seed, false)));
}

#[test]
fn a_hint_shows_the_way_for_a_while_at_a_price() {
    Player::start("maze").sees_no("●").press("h").sees("●").sees("Score -100").wait(2100).sees_no("●");
}

#[test]
fn a_pause_stops_the_race() {
    let mut player = Player::start("maze");
    let before = player.press("→↓").wait(300).screen();
    assert_eq!(player.press("p").wait(600_000).press("p").screen(), before);
}

#[test]
fn fog_hides_the_far_cells_until_the_end() {
    Player::start("maze fog").sees("░░░").press("→").wait(600_000).sees("Out of time").sees_no("░░░");
}

#[test]
fn the_hunter_catches_a_player_who_stands_still() {
    let mut player = Player::start("maze hunter");
    let (way, _) = route(&player)[0];
    player.app.press(Key::Arrow(way));
    player.wait(50).app.press(Key::Arrow(way.opposite()));
    player.wait(4000).sees("Caught on level 1");
}

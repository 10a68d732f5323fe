use super::Player;
use crate::key::Key;

#[test]
fn the_menu_starts_each_game_with_its_setting() {
    let mut player = Player::start("");
    player.sees("Sliding puzzle ‹ 4x4 ›").press("←⏎").sees("3x3 sliding puzzle");
    player.press("⎋↓←⏎").sees("Maze race, untimed");
    player.press("⎋s→→ ").sees("Sudoku, hard");
    assert_eq!(player.id(), "sudoku1_hard_3");
    assert!(player.press("⎋q").app.has_quit());
}

#[test]
fn a_game_that_has_begun_is_given_up_only_on_a_second_press() {
    let mut player = Player::start("slide");
    player.press("←n").sees("Press n again").press("→").sees("Moves 1").sees_no("again");
    assert_eq!(player.press("nq").sees("Press q again").id(), "slide1_4x4_r1");
    assert_eq!(player.press("nn").sees("Moves 0").id(), "slide1_4x4_r2");
    assert!(!player.press("←q").app.has_quit());
    assert!(player.press("q").app.has_quit());
}

#[test]
fn an_interrupt_quits_at_once() {
    let mut player = Player::start("sudoku");
    player.press("1").app.press(Key::Interrupt);
    assert!(player.app.has_quit());
}

#[test]
fn the_clock_waits_for_the_first_key_and_a_pause_hides_the_board() {
    let mut player = Player::start("slide");
    player.wait(9000).sees("Time 0:00").press("←").wait(61_000).sees("Time 1:01");
    player.press("p").wait(9000).sees("Paused").sees_no("▀").sees("Time 1:01");
    player.press("→").wait(1000).sees("Time 1:02").sees("Moves 1");
}

#[test]
fn a_small_terminal_holds_the_game_until_it_is_enlarged() {
    let mut player = Player::start("sudoku");
    player.press("→").resize(60, 20).sees("too small").sees("60x20").sees("79x23");
    player.press("5").wait(9000).resize(80, 24).sees("Paused").sees("Time 0:00").sees("Blank 45");
    assert!(player.resize(9, 9).press("q").app.has_quit());
}

#[test]
fn every_screen_is_drawn_at_any_size() {
    for line in ["", "slide 2x2", "slide 32x32", "maze hunter", "--id maze1_untimed_prim_500x500_1", "sudoku"] {
        let mut player = Player::start(line);
        for width in [0, 1, 31, 33, 46, 53, 78, 79, 97, 183, 300] {
            for height in [0, 1, 13, 21, 22, 23, 36, 41, 90] {
                player.resize(width, height).press("↓").wait(100);
                assert_eq!(player.screen().chars().filter(|&glyph| glyph != '\n').count(), width * height);
            }
        }
        player.sees_no("too small");
    }
}

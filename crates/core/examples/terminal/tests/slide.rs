use super::Player;

const TWO_FROM_HOME: &str = "--id slide1_3x3_b1.2.3.4.0.6.7.5.8";

#[test]
fn arrows_slide_tiles_to_a_win_that_stands() {
    let mut player = Player::start(TWO_FROM_HOME);
    player.sees("Home 6 of 8").press("↑").wait(3000).press("↑").sees("Moves 1");
    player.press("←").sees("Solved in 2 moves and 0:03! ★★★");
    player.press("→u").wait(5000).sees("Home 8 of 8").sees("Time 0:03");
}

#[test]
fn moves_are_undone_and_redone() {
    Player::start(TWO_FROM_HOME).press("↑u").sees("Home 6 of 8").press("ur").sees("Home 7 of 8").sees("Moves 3");
}

#[test]
fn a_hint_stays_while_it_is_followed() {
    let mut player = Player::start(TWO_FROM_HOME);
    player.press("h").wait_while_busy().sees("Slide 5 up").sees("2 moves to go");
    player.press("↑").sees("Slide 8 left").press("→").sees_no("to go");
}

#[test]
fn hints_alone_solve_it_but_earn_no_stars() {
    let mut player = Player::start("slide 4x4");
    player.press("h").wait_while_busy().press(&"h".repeat(150)).sees("with hints").sees_no("★");
}

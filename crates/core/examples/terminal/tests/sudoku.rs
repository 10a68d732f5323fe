use piecewise_core::Game;
use piecewise_core::sudoku::{Cell, Sudoku};

use super::Player;

/// A puzzle whose top left cell is blank, with the clue 6 beside it.
const PUZZLE: &str = "--id sudoku1_061700005950000070008000300000020410090108050014050000005000700040000096100002580";

#[test]
fn typing_the_solution_wins() {
    let mut player = Player::start("sudoku medium");
    let game = Sudoku::generate(&player.id().parse().unwrap());
    let leading_clues = Cell::all().take_while(|&cell| game.clues().get(cell).is_some()).count();
    player.press(&"←".repeat(leading_clues)).sees("Cell r1c1");
    for (cell, digit) in game.solution().filled() {
        if game.clues().get(cell).is_none() {
            player.sees_no("Solved").press(&digit.to_string());
        }
        player.press(if cell.column() == 8 { "→↓" } else { "→" });
    }
    player.sees("with no hints!").sees("Blank 0");
}

#[test]
fn hints_alone_solve_the_hardest_grade() {
    let mut player = Player::start("sudoku expert");
    player
        .press("h")
        .sees("Press h to write")
        .sees("-single: ")
        .sees_no("=>")
        .press(&"h".repeat(400))
        .sees("Solved in")
        .sees("hints!");
}

#[test]
fn clues_are_kept_and_clashes_are_named() {
    let mut player = Player::start(PUZZLE);
    player.press("6").sees("r1c1 and r1c2 clash").press("⌫").sees_no("clash");
    player.press("u").sees("clash").press("r").sees_no("clash");
    player.press("→9").sees("r1c2 is a clue").press("→").sees_no("is a clue");
}

#[test]
fn a_hint_finds_a_mistake_and_undoes_it() {
    let mut player = Player::start(PUZZLE);
    let start = player.screen();
    player.press("6f↓↓h").sees("6 does not belong in r1c1. Press h to undo 2 moves.");
    assert_eq!(player.press("h").screen(), start);
}

#[test]
fn pencil_marks_show_in_short_and_tall_cells() {
    let mut player = Player::start(PUZZLE);
    player.press("m123").sees("pencil mark").sees("¹²³").press("2").sees("¹³");
    player.press("24589").sees("¹²³⁴⁺").sees("r1c1 1234589");
    player.resize(100, 42).sees("¹ ² ³").sees("⁴ ⁵").press("c").sees_no("¹");
}

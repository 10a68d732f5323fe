use super::{Player, parse};

#[test]
fn arguments_choose_the_puzzle() {
    for (line, id) in [
        ("slide", "slide1_4x4_r1"),
        ("slide 5x3 --seed 7", "slide1_5x3_r7"),
        ("--seed 7 sudoku", "sudoku1_easy_7"),
        ("sudoku hard", "sudoku1_hard_1"),
        ("maze fog", "maze1_fog_backtracker_302x262_1"),
        ("--id SUDOKU1_medium_3", "sudoku1_medium_3"),
        ("--id maze1_loops_prim_900x675_4", "maze1_loops_prim_900x675_4"),
    ] {
        assert_eq!(Player::start(line).id(), id);
    }
}

#[test]
fn bad_arguments_say_what_is_wrong() {
    for (line, complaint) in [
        ("chess", "chess"),
        ("slide 1x1", "2 to 32 tiles"),
        ("maze foggy", "classic, fog, loops, hunter, untimed"),
        ("sudoku fiendish", "easy, medium, hard or expert"),
        ("slide --seed many", "invalid value 'many'"),
        ("--id 12345", "such as slide1_"),
        ("--id slide1_4x4_z", "a deal such as"),
        ("--id jigsaw1_classic_6x4_300x200_1_a.1", "cannot be played in a terminal"),
        ("--id sudoku1_easy_1 --seed 2", "cannot be used with"),
        ("--id sudoku1_easy_1 maze", "not both"),
    ] {
        let error = parse(line).and_then(|arguments| arguments.deal()).err().unwrap();
        assert!(error.exit_code() == 2 && error.to_string().contains(complaint), "{line}: {error}");
    }
}

use piecewise_core::slide::{Board, Solution};
use piecewise_tests::User;

#[test]
fn dealt_boards_are_solved_in_order_on_any_number_of_threads() {
    let user = User::default();
    let deal = |size| user.cli(&["slide", "new", "--size", size, "--seed", "5", "--count", "4"]).text();
    let boards = ["3x3", "2x7", "5x2"].map(deal).concat();
    assert_eq!(
        boards.lines().next().unwrap().to_owned() + "\n",
        user.cli(&["slide", "new", "--size", "3x3", "--seed", "5"]).text()
    );

    let solve = |threads| user.cli_with_input(&["slide", "solve", "--threads", threads], boards.as_bytes()).text();
    let answers = solve("1");
    assert_eq!((answers.lines().count(), solve("5")), (12, answers.clone()));
    for (board, answer) in boards.lines().zip(answers.lines()) {
        let (length, moves) = answer.split_once(' ').unwrap();
        let solution: Solution = moves.parse().unwrap();
        assert!(solution.solves(&board.parse::<Board>().unwrap()) && solution.steps().len().to_string() == length);
    }
}

#[test]
fn lists_are_read_as_people_save_them() {
    let (user, text) = (User::default(), "\u{feff}# mine\r\n\r\n 1, 2, 3 / 4 0 6/7 5 8 \r\n,,\r2 1/3 0\n1 2/3 0\t0");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.as_bytes(), &utf16] {
        assert_eq!(user.cli_with_input(&["slide", "solve"], input).text(), "2 UL\nunsolvable\n0\n");
    }
    let ran = user.cli_with_input(&["slide", "solve", "-"], b"1 2/0 3\n\n1 2/2 0\n1 2/3 0\n");
    ran.assert_one_line_error(1, "line 3: tile 2 is repeated, and tile 3 is missing");
    assert_eq!(ran.output, b"1 L\n");
    user.cli(&["slide", "solve", "photo.png"]).assert_one_line_error(1, "photo.png: ");
    user.cli(&["slide", "new", "--size", "1x9"]).assert_one_line_error(2, "2 to 32");
}

#[test]
fn input_without_a_board_is_an_error_even_if_it_goes_on() {
    let user = User::default();
    for (input, cause) in [
        (String::new(), "there is no board"),
        ("board\tlength\n# none yet\n".into(), "there is no board"),
        ("and so on, and so on, and so forth\n".repeat(40_000), "there is no puzzle in 1 MiB"),
        ("\0".repeat(2 << 20), "a line is too long"),
    ] {
        user.cli_with_input(&["slide", "solve"], input.as_bytes()).assert_one_line_error(1, cause);
    }
}

#[test]
fn a_list_for_the_other_goal_is_told_once_and_solved_on_request() {
    let (user, boards) = (User::default(), b"1 2 3 4 0 5 6 7 8\n1 0/2 3\n2 1\n0 3\n");
    let ran = user.cli_with_input(&["slide", "solve"], boards);
    ran.assert_one_line_error(0, "line 2 can be solved only with the gap first; for that goal, use --goal gap-first");
    assert!(ran.text().ends_with("\nunsolvable\nunsolvable\n"));
    let ran = user.cli_with_input(&["slide", "solve", "--goal", "gap-first"], boards);
    assert!(ran.messages.is_empty() && ran.text().ends_with("\n1 R\n1 D\n"));
}

#[test]
fn a_damaged_cache_of_tables_is_rebuilt() {
    let user = User::default();
    let cache = user.path("piecewise/cache/slide-4x4.tables");
    std::fs::create_dir_all(cache.parent().unwrap()).unwrap();
    std::fs::write(&cache, "rot").unwrap();
    let solve = || user.cli_with_input(&["slide", "solve"], b"1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12").text();
    assert_eq!(solve(), "3 ULU\n");
    let built = std::fs::metadata(&cache).unwrap();
    assert_eq!((solve().as_str(), built.len() > 1000), ("3 ULU\n", true));
    assert_eq!(std::fs::metadata(&cache).unwrap().modified().unwrap(), built.modified().unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_is_solved_in_the_real_window_with_clicks_keys_and_a_restart() {
    use piecewise_tests::desktop::Desktop;
    use piecewise_tests::wait_for;

    let (user, desktop, id) = (User::default(), Desktop::at_scale(2.0), ["--id", "slide1_3x3_b1.2.3.5.0.6.4.7.8"]);
    let cell = |column: f64, row: f64| [800.0 + (column - 1.0) * 294.0, 604.0 + (row - 1.0) * 294.0];
    let window = desktop.open(&user, &id, &[]);
    // An ivory tile is at the top left, and the tray's dark floor in the middle.
    let shows_gap = |[x, y]: [f64; 2]| window.screenshot().pixel(x as u32, y as u32)[0] < 60;
    wait_for("the board", || (shows_gap(cell(1.0, 1.0)) && window.screenshot().pixel(420, 230)[0] > 200).then_some(()));
    window.drag(cell(0.0, 1.0), cell(0.0, 1.0));
    wait_for("the slide", || shows_gap(cell(0.0, 1.0)).then_some(()));
    window.close();

    let window = desktop.open(&user, &id, &[]);
    wait_for("the game", || window.log().contains("table").then_some(()));
    window.act("key space Up");
    user.game_when("the key", |info| info.moves == 2);
    window.drag(cell(2.0, 2.0), cell(1.5, 2.0));
    let info = user.game_when("the win", |info| info.solved);
    assert_eq!((info.game.as_str(), info.moves), ("slide", 4));
    window.close();
    user.cli(&["render", user.games()[0].to_str().unwrap(), "-o", "board.png", "--size", "300x300"]).text();
    assert!(
        piecewise_picture::decode(&std::fs::read(user.path("board.png")).unwrap()).unwrap().pixel(215, 215)[0] > 200
    );
}

use piecewise_core::slide::{Board, BoardError, Direction, Goal, Params, ReadError, Reader, Search, Size};
use rand::Rng;
use rand_pcg::Pcg32;

const BOARD: &str = "2 5 3/1 0 8/4 7 6";

/// Each board in the game's own notation, or the message for it.
fn read(text: &str) -> Vec<String> {
    let notation = |tiles: &[u16], size: Size| {
        let row = |row: &[u16]| Vec::from_iter(row.iter().map(u16::to_string)).join(" ");
        Vec::from_iter(tiles.chunks(size.width()).map(row)).join("/")
    };
    Reader::read_all(text)
        .map(|found| found.map_or_else(|error| error.to_string(), |found| notation(found.tiles(), found.size())))
        .collect()
}

const LAYOUTS: &[&str] = &[
    BOARD,
    "2 5 3 1 0 8 4 7 6",
    "2,5,3,1,,8,4,7,6",
    "2,5,3/1,,8/4,7,6",
    "2 5 3 1 9 8 4 7 6",
    "２ ５ ３／１ □ ８／４ ７ ６",
    "2 5 3; 1 x 8; 4 7 6",
    "2 5 3 | 1 _ 8 | 4 7 6",
    "(2, 5, 3, 1, None, 8, 4, 7, 6)",
    "start = [[2,5,3],[1,-1,8],[4,7,6]];",
    r#"{"id": 7, "tiles": [2, 5, 3, 1, 0, 8, 4, 7, 6], "moves": 6}"#,
    r#"{"id": 2, "rows": [[2, 5, 3], [1, 0, 8], [4, 7, 6]], "moves": 2}"#,
    "[[2, 5, 3], [1, 9, 8], [4, 7, 6]]",
    "[2, 5, 3, 1, 9, 8, 4, 7, 6]",
    "Start: 2 5 3 1 9 8 4 7 6",
    "2,5,3,1,9,8,4,7,6,6",
    "3x3:2,5,3,1,0,8,4,7,6",
    "2.000e+00 5.000e+00 3.000e+00\n1.000e+00 0.000e+00 8.000e+00\n4.000e+00 7.000e+00 6.000e+00",
    "2-5-3-1-0-8-4-7-6",
    "7,25-12-26,2-5-3/1-x-8/4-7-6",
    "[['2','5','3'],['1',' ','8'],['4','7','6']]",
    r#"board = [["2", "5", "3"], ["1", "", "8"], ["4", "7", "6"]]"#,
    "[['2', '5', '3'],\n ['1', ' ', '8'],\n ['4', '7', '6']]",
    "2 & 5 & 3 \\\\\n1 & 0 & 8 \\\\\n4 & 7 & 6",
    "\\begin{tabular}{|c|c|c|}\n\\hline\n2&5&3\\\\ \\hline\n1& &8\\\\\n\\hline\n4&7&6\\\\\n\\end{tabular}",
    "253108476",
    "2531_8476",
    "253/108/476",
    "253 1b8 476",
    "12 253108476 6",
    "2 5 3/1 0 8/4 7 6 # 2 of 3",
    "2 5 3/1 0 8/4 7 6 // easy",
    "2 5 3/1 0 8/4 7 6\t1 2 3 4 5 6",
    "2 5 3/1 0 8/4 7 6,6",
    "7 2 5 3/1 0 8/4 7 6 6 LURDRD",
    "#12 2 5 3/1 0 8/4 7 6",
    "\"2 5 3 1 0 8 4 7 6\",\"2\"",
    "2 5 3 1 0 8 4 7 6\t2",
    " 6   2 5 3 1 0 8 4 7 6",
    "6. 2 5 3 1 0 8 4 7 6",
    "6) 2 5 3 1 0 8 4 7 6",
    "Puzzle 6: 2 5 3 1 0 8 4 7 6",
    "1 2 5 3 1 0 8 4 7 6",
    "79 2 5 3 1 0 8 4 7 6 28 42 540860",
    "2 5 3\n1 0 8\n4 7 6",
    "start: 2 5 3\n       1 E 8\n       4 7 6",
    "- [2, 5, 3]\n- [1, 0, 8]\n- [4, 7, 6]",
    "2 5 3\n\n1 . 8\n\n4 7 6",
    "3\n 2  5  3 \n 1  -  8 \n 4  7  6 ",
    "3 3\n2 5 3\n1 9 8\n4 7 6",
    "3x3\n253\n1_8\n476",
    "2,5,3\n1,,8\n4,7,6",
    ",2.0,5.0,3.0,,\n,1.0,,8.0,,\n,4.0,7.0,6.0,,",
    "0,1,2\n2,5,3\n1,0,8\n4,7,6",
    ",0,1,2\n0,2,5,3\n1,1,0,8\n2,4,7,6",
    "board = [[2, 5, 3],\n         [1, 0, 8],\n         [4, 7, 6]]",
    "int[][] tiles = {\n  {2, 5, 3},\n  {1, 0, 8},\n  {4, 7, 6},\n};",
    "[\n  2,\n  5,\n  3,\n  1,\n  0,\n  8,\n  4,\n  7,\n  6\n]",
    "[\n [\n  2,\n  5,\n  3\n ],\n [\n  1,\n  null,\n  8\n ],\n [\n  4,\n  7,\n  6\n ]\n]",
    "+---+---+---+\n| 2 | 5 | 3 |\n+---+---+---+\n| 1 |   | 8 |\n+---+---+---+\n| 4 | 7 | 6 |\n+---+---+---+",
    "┌─┬─┬─┐\n│2│5│3│\n│1│ │8│\n│4│7│6│\n└─┴─┴─┘",
];

#[test]
fn every_layout_is_read_whatever_surrounds_it() {
    let titles =
        ["Puzzle 12 of 100\n", "2026-12-25\n", "25/12/2026\n", "2013\n", "123\n", "index\tboard\n", "#1 2/3 0\n"];
    for layout in LAYOUTS {
        for before in ["", "\u{feff}", "\n,,\n", "# 1 2/3 0\n", "#1 is easy\n"].into_iter().chain(titles) {
            for (line_end, after) in [("\n", ""), ("\r\n", "\n14\n"), ("\r", "\n\nMoves: 6")] {
                let text = format!("{before}{layout}{after}").replace('\n', line_end);
                assert_eq!(read(&text), [BOARD], "{text}");
            }
        }
    }
}

#[test]
fn boards_follow_each_other() {
    for (layout, between) in LAYOUTS.iter().flat_map(|layout| ["\n", "\n\n"].map(|between| (layout, between))) {
        assert_eq!(read(&[*layout; 3].join(between)), [BOARD; 3], "{layout}");
    }
    for (text, boards) in [
        ("1 2 3 0\n1 2 0 3\n1 2 3 0", &["1 2/3 0", "1 2/0 3", "1 2/3 0"][..]),
        ("1 2 3\n4 5 0\n1 2 3\n4 0 5", &["1 2 3/4 5 0", "1 2 3/4 0 5"]),
        ("1 2 3\n4 5 0\n7 8 6", &["1 2 3/4 5 0/7 8 6"]),
        ("2\n2 3\n1 2 3\n4 0 5\n3 2\n1 2\n3 4\n0 5\n0 0", &["1 2 3/4 0 5", "1 2/3 4/0 5"]),
        ("3x2:1,2,3,4,0,5\n[[1,2],[3,4],[0,5]]\n1 2 3;4 0 5", &["1 2 3/4 0 5", "1 2/3 4/0 5", "1 2 3/4 0 5"]),
        ("[[2,5,3,1,0,8,4,7,6],[2,5,3,1,0,8,4,7,6]]", &[BOARD; 2]),
        ("[[[2,5,3],[1,0,8],[4,7,6]],[[2,5,3],[1,0,8],[4,7,6]]]", &[BOARD; 2]),
        ("5 2 5 3 1 0 8 4 7 6\n6 2 5 3 1 0 8 4 7 6\n9 2 5 3 1 0 8 4 7 6", &[BOARD; 3]),
        ("1\t1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\t41\t57\t276,361,933", &["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]),
        ("[[1, 2], [x, 3]]\n[1, 2, 3, 0]", &["1 2/0 3", "1 2/3 0"]),
        ("123456789abcde0f", &["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"]),
    ] {
        assert_eq!(read(text), boards, "{text}");
    }
}

/// A nearly solved board, whose first rows could be mistaken for a smaller board or for a board on one line.
fn near_goal(size: Size) -> Board {
    let mut board = Board::solved(size);
    [Direction::Right, Direction::Down].into_iter().take(size.height() - 1).for_each(|way| board.slide(way).unwrap());
    board
}

#[test]
fn boards_of_every_shape_are_read_in_rows_even_when_nearly_solved() {
    let sides = [2, 3, 4, 5, 8, 9, 10, 16, 25, 32];
    for size in sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height).unwrap())) {
        let boards = [Board::solved(size), near_goal(size), Params::random(size, 2).board()];
        let lines = boards.map(|board| board.to_string());
        for (between, row_end, gap) in [(" ", "\n", "0"), (",", "\n", ""), (", ", "],\n[", &size.cells().to_string())] {
            let row = |row: &str| Vec::from_iter(row.split(' ').map(|t| if t == "0" { gap } else { t })).join(between);
            let text = lines.each_ref().map(|line| Vec::from_iter(line.split('/').map(row)).join(row_end)).join("\n\n");
            assert_eq!(read(&text), lines, "{text}");
        }
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, message) in [
        ("", "there is no board"),
        ("Dear Sir,\n# 1 2/3 0\n12", "there is no board"),
        ("\n2 5 3\n1 0 8", "line 2: tile 8 does not belong, and tile 4 is missing"),
        ("2 5 3\n1 8\n4 7 6", "line 1: row 2 has 2 tiles, but the first has 3"),
        ("2 5 3/1 ö 8/4 7 6", "line 1: \"ö\" is not a tile's number"),
        ("2 5 3 1 0 8 4 7 7", "line 1: tile 7 is repeated"),
        ("Puzzle 1: 2 5 3/1 0 8/4 7 7", "line 1: tile 7 is repeated"),
        ("2 5 3/1 0 8/4 7 7\t6", "line 1: tile 7 is repeated"),
        ("1 2 3\n4 5 6\n7 8", "line 1: row 3 has 2 tiles"),
        ("2-5-3-1-0-8-4-7-7", "line 1: tile 7 is repeated"),
        ("253108477", "line 1: tile 7 is repeated"),
        ("25310847", "line 1: 8 tiles do not fill a board"),
        ("#3 2 5 3/1 0 8/4 7 7", "line 1: tile 7 is repeated"),
        ("1 2 3 4;5 6 7 8;9 10 11 12;13 14 14 0", "line 1: tile 14 is repeated"),
        ("1 2 3 4 5 6 7 8 0 9 10 11", "line 1: 12 tiles do not fill a board"),
        ("6 2 5 3 1 0 8 4 7 6", "line 1: it is unclear which numbers are the tiles"),
    ] {
        let read = read(text);
        assert!(read.len() == 1 && read[0].starts_with(message), "{text}: {read:?}");
    }
    let cause = BoardError::WrongTile { extra: 2, is_repeated: true, missing: 3 };
    let outcomes = Vec::from_iter(Reader::read_all("1 2/2 0\n1 2/3 0").map(|found| found.map(|found| found.line())));
    assert_eq!(outcomes, [Err(ReadError::Board { line: 1, cause }), Ok(2)]);
}

#[test]
fn damaged_text_reads_the_same_whole_and_line_by_line() {
    let noise: Vec<char> = "\n\n,,;\t|-#[]/\" .019xé１│…\u{feff}".chars().collect();
    let mut random = Pcg32::new(3, 3);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for layout in LAYOUTS.iter().cycle().take(3000) {
        let mut text: Vec<char> = format!("{layout}\n").repeat(1 + below(3)).chars().collect();
        for _ in 0..below(8) {
            let at = below(text.len());
            text.splice(at..at + below(2), (below(3) > 0).then(|| noise[below(noise.len())]));
        }
        let (text, mut reader, mut streamed) = (String::from_iter(text), Reader::new(), Vec::new());
        text.lines().for_each(|line| streamed.extend(reader.line(line)));
        streamed.extend(reader.finish());
        assert!(!streamed.is_empty() && Reader::read_all(&text).eq(streamed), "{text}");
    }
}

#[test]
fn moves_for_the_gap_first_goal_put_the_gap_first() {
    for (size, seed) in ["2x2", "3x3", "4x3", "3x4", "4x4", "5x2"].into_iter().zip(0..) {
        let size: Size = size.parse().unwrap();
        let mut tiles = Params::random(size, seed).board().tiles().to_vec();
        if Goal::GapFirst.board(size, &tiles) == Err(BoardError::Unsolvable) {
            tiles.iter_mut().filter(|tile| matches!(tile, 1 | 2)).for_each(|tile| *tile = 3 - *tile);
        }
        let solution = Search::quick(&Goal::GapFirst.board(size, &tiles).unwrap()).finish();
        for step in Goal::GapFirst.moves(&solution).steps() {
            let (gap, (right, down)) = (tiles.iter().position(|&tile| tile == 0).unwrap(), step.offset());
            tiles.swap(gap, gap.checked_add_signed(-right - down * size.width() as isize).unwrap());
        }
        assert!(tiles.into_iter().eq(0..size.cells() as u16), "{size}");
    }
    assert!(Goal::GapFirst.board(Size::CLASSIC, &[99; 16]).is_err());
}

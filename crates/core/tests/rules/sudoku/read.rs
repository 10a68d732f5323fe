use piecewise_core::sudoku::{Grid, ReadError, Reader};
use rand::Rng;
use rand_pcg::Pcg32;

/// A puzzle whose fifth row and first column are empty, which a spreadsheet does not spell out.
const LINE: &str = ".12..3..4..5.6..7..8...9..1.3.4..5.6..........7..8.9...2.1...3...4..5..7.9.6..2.8";

fn read(text: &str) -> Vec<Result<(usize, String), ReadError>> {
    Reader::read_all(text).map(|found| found.map(|found| (found.line(), found.grid().to_string()))).collect()
}

/// The puzzle's rows, written by `pattern`, in which each `c` is the row's next cell.
fn rows(pattern: &str, blank: &str) -> Vec<String> {
    let mut cells = LINE.chars().map(|cell| cell.to_string().replace('.', blank));
    let mut row = || pattern.chars().map(|c| if c == 'c' { cells.next().unwrap() } else { c.into() }).collect();
    (0..9).map(|_| row()).collect()
}

fn grid(pattern: &str, blank: &str) -> String {
    rows(pattern, blank).join("\n")
}

fn banded(pattern: &str, rule: &str) -> String {
    rows(pattern, ".").chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}

fn with_row(pattern: &str, blank: &str, index: usize, row: &str) -> String {
    let mut rows = rows(pattern, blank);
    rows[index] = row.into();
    rows.join("\n")
}

fn labelled(labels: &str, pattern: &str, blank: &str) -> String {
    Vec::from_iter(labels.chars().zip(rows(pattern, blank)).map(|(label, row)| format!("{label}{row}"))).join("\n")
}

/// A full grid. It need not solve `LINE`, as any full grid beside a puzzle is taken for its solution.
const SOLUTION: &str = "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
const TYPED: &str = "ccccccccc";
const SHEET: &str = "c,c,c,c,c,c,c,c,c";

/// The puzzle in many layouts, each with the line on which its grid starts.
fn layouts() -> Vec<(usize, String)> {
    let full_width = |c| char::from_u32(c as u32 + 0xfee0).unwrap();
    let mut layouts = vec![
        (1, LINE.chars().map(full_width).collect()),
        (1, format!("\"{LINE}\",\"easy\"")),
        (1, format!("#17 {LINE}")),
        (1, format!("00015097c6c3 {LINE}  7.2")),
        (2, format!("id,puzzle,solution,\n12,{LINE},{},", "1".repeat(81))),
        (1, rows(TYPED, ".").join(" ")),
        (1, rows(SHEET, "").join(",")),
        (1, grid(TYPED, "0")),
        (1, grid("\tc c c  c c c  c c c\t", "_")),
        (1, grid("c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c # a note", "*")),
        (1, rows(TYPED, "x").join("\n\n")),
        (1, banded("ccc ccc ccc", "")),
        (1, banded("ccc!ccc!ccc", "---!---!---")),
        (1, banded(" c c c | c c c | c c c", "-------|-------|-------")),
        (2, format!("*-----------*\n{}\n*-----------*", banded("|ccc|ccc|ccc|", "|---+---+---|"))),
        (2, format!("╔═══╤═══╤═══╗\n{}\n╚═══╧═══╧═══╝", banded("║ccc│ccc│ccc║", "╟───┼───┼───╢"))),
        (1, grid("│ c │ c │ c │ c │ c │ c │ c │ c │ c │", " ")),
        (3, format!("#AAuthor\n#B2026-12-25\n{}", grid(TYPED, "."))),
        (2, format!("[Puzzle]\n{}\n[State]\n{}", grid(TYPED, "."), grid(TYPED, "1"))),
        (1, grid(SHEET, "")),
        (1, grid("c\tc\tc\tc\tc\tc\tc\tc\tc", "")),
        (1, grid("c,c,c,c,c,c,c,c,c,,,", "")),
        (1, grid(",c,c,c,c,c,c,c,c,c", "")),
        (1, grid("c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0", "0")),
        (1, grid(r#""c","c","c","c","c","c","c","c","c""#, "")),
        (3, format!("sep=;\nA;B;C;D;E;F;G;H;I\n{}", grid("c;c;c;c;c;c;c;c;c", ""))),
        (2, format!("1,2,3,4,5,6,7,8,9\n{}", grid(SHEET, ""))),
        (3, format!("Puzzle 3,,,,,,,,\n,,,,,,,,\n{}{}", grid(SHEET, ""), "\n,,,,,,,,".repeat(200))),
        (1, format!("{SOLUTION},{LINE}")),
        (1, format!("{LINE} # not {}", LINE.replace('1', "."))),
        (1, format!("{},{LINE},0.12345678901234567890", "1234567890".repeat(5))),
        (1, format!("https://example.com/play.php?level=3&grid={}&hints=0#top", LINE.replace('.', "0"))),
        (1, format!("example.com/?{LINE}")),
        (1, format!("https://example.com/#{LINE}")),
        (1, format!("<puzzle id=\"3\">{LINE}</puzzle>")),
        (1, format!(":0100:2:{}:::", LINE.replacen('.', "+7", 3))),
        (1, LINE.replace("...", "…")),
        (1, format!("[[{}]]", rows(SHEET, "0").join("],["))),
        (1, format!("grid = [{}]", rows(SHEET, "None").join(", "))),
        (1, format!("{{\"solution\":[{}],\"rows\":[[{}]]}}", ["1"; 81].join(","), rows(SHEET, "null").join("],["))),
        (1, format!("[\"{}\"]", rows(TYPED, ".").join("\", \""))),
        (1, format!("board = [{}]", grid("[c, c, c, c, c, c, c, c, c],", "-1"))),
        (2, format!("char[][] board = {{\n{}\n}};", grid("  {'c','c','c','c','c','c','c','c','c'}, // a row", "."))),
        (1, format!("[{}]", grid("[c. c. c. c. c. c. c. c. c.]", "0"))),
        (11, format!("[\n{}\n]", grid(" [\n  c,\n  c,\n  c,\n  c,\n  c,\n  c,\n  c,\n  c,\n  c\n ],", "0"))),
        (1, grid(&["c.000000000000000000e+00"; 9].join(" "), "0")),
        (1, grid(TYPED, "-")),
        (1, grid("|c|c|c|c|c|c|c|c|c|", "-")),
        (1, banded("c c c | c c c | c c c", "------+-------+------").replace('.', "-")),
        (1, banded("ccc|ccc|ccc", "---|---|---")),
        (2, format!("---------\n{}\n---------", grid(TYPED, "."))),
        (3, format!("|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n{}", grid("|c|c|c|c|c|c|c|c|c|", " "))),
        (2, format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("012345678", ",c,c,c,c,c,c,c,c,c", ""))),
        (2, format!("  123 456 789\n{}", labelled("123456789", " ccc ccc ccc", "."))),
        (1, labelled("ABCDEFGHJ", " | c c c | c c c | c c c |", ".")),
        (1, labelled("abcdefghi", ";c;c;c;c;c;c;c;c;c", "")),
        (1, labelled("123456789", ": ccccccccc", "0").replace('\n', "\nRow ").replacen('1', "Row 1", 1)),
        (2, format!("\\begin{{sudoku}}\n{}\n\\end{{sudoku}}", grid("|c|c|c|c|c|c|c|c|c|.", " "))),
        (1, banded(r"c & c & c & c & c & c & c & c & c \\", r"\hline").replace('.', "")),
        (1, banded("| c c c | c c c | c c c |", "+-------+-------+-------+").replace('.', " ")),
        (1, banded("c c c | c c c | c c c", "------+-------+------").replace('.', " ")),
        (1, grid("│ccc│ccc│ccc│", " ")),
        (1, grid("| c  c  c | c  c  c | c  c  c |", " ")),
        (1, grid("| c c c | c c c | c c c |", "2479")),
        (1, grid("c c c c c c c c c", "123456789").replacen("123456789", "u7", 1)),
    ];
    layouts.extend([".", "0", "_", "*", "x", "X", "-", "?"].map(|blank| (1, LINE.replace('.', blank))));
    layouts.extend([" hard", "\t9.1", ":1:7.2", ",3", ";3", "#3"].map(|comment| (1, format!("{LINE}{comment}"))));
    layouts
}

#[test]
fn every_layout_is_read_whatever_surrounds_it() {
    let titles = ["Puzzle 12\n", "Sudoku 2026-12-25\n\n", "25.12.2026\n", "2026-12-25\n", "12\n", "[Easy]\n", "数独\n"];
    let titles = titles.into_iter().chain(["---------- Easy ----------\n", "Seed: 18446744073709551615\n", "Why?\n"]);
    for (line, layout) in layouts() {
        for before in ["", "\u{feff}", "\n \n"].into_iter().chain(titles.clone()) {
            for (line_end, after) in [("\n", ""), ("\r\n", "\n"), ("\r", "\n\n")] {
                let text = format!("{before}{layout}{after}").replace('\n', line_end);
                assert_eq!(read(&text), [Ok((line + before.matches('\n').count(), LINE.into()))], "{text}");
            }
        }
    }
}

#[test]
fn grids_follow_each_other() {
    let (typed, sheet) = (grid(TYPED, "."), grid(SHEET, ""));
    for (one, lines) in [(LINE, 1), (&typed, 9), (&format!("{typed}\n"), 10), (&format!("{sheet}\n,,,,,,,,"), 10)] {
        let expected: Vec<_> = (0..30).map(|index| Ok((1 + index * lines, LINE.into()))).collect();
        assert_eq!(read(&[one; 30].join("\n")), expected, "{one}");
    }
}

#[test]
fn every_puzzle_on_a_line_is_read_but_no_solution() {
    let other = LINE.replace('1', ".");
    for text in [
        format!("{LINE} {other}"),
        format!("{LINE},{SOLUTION},{other},{SOLUTION}"),
        format!("[{{\"solution\": \"{SOLUTION}\", \"puzzle\": \"{LINE}\"}}, {{\"puzzle\": \"{other}\"}}]"),
    ] {
        assert_eq!(read(&text), [Ok((1, LINE.into())), Ok((1, other.clone()))], "{text}");
    }
    let too_short = Err(ReadError::LineLength { line: 1, cells: 80 });
    assert_eq!(read(&format!("{SOLUTION},{}", &LINE[1..])), std::slice::from_ref(&too_short));
    assert_eq!(read(&format!("{LINE},{}", &LINE[1..])), [Ok((1, LINE.into())), too_short]);
    assert_eq!(read(&format!("{SOLUTION}:1:{SOLUTION}")), [Ok((1, SOLUTION.into()))]);
}

#[test]
fn faults_are_named_with_their_place() {
    use ReadError::*;
    let strange = |line, column, character| StrangeCharacter { line, column, character };
    for (text, error) in [
        (String::new(), NoPuzzle),
        ("Dear diary,\n\n# 12".into(), NoPuzzle),
        (LINE[..80].into(), LineLength { line: 1, cells: 80 }),
        (format!("\n{} 5", &LINE[..80]), LineLength { line: 2, cells: 80 }),
        (format!("{LINE}1"), LineLength { line: 1, cells: 82 }),
        (format!("{} {}:1:{}", &LINE[..40], &LINE[40..], "1".repeat(81)), LineLength { line: 1, cells: 40 }),
        (LINE.replacen('3', "é", 1), strange(1, 6, 'é')),
        (with_row(TYPED, ".", 2, "12345678"), RowLength { line: 3, cells: 8 }),
        (with_row("ccc|ccc|ccc", ".", 2, "1.3|4.6|.8"), RowLength { line: 3, cells: 8 }),
        (with_row("|ccc|ccc|ccc|", " ", 2, "|1 3|4  6| 8 |"), RowLength { line: 3, cells: 5 }),
        (with_row(TYPED, ".", 0, "1234567891"), RowLength { line: 1, cells: 10 }),
        (with_row(TYPED, ".", 8, "12"), RowLength { line: 9, cells: 2 }),
        (with_row(TYPED, ".", 3, "1 2 % 4 . . . . ."), strange(4, 5, '%')),
        (with_row(SHEET, "", 1, "1,,,,,,,2"), RowLength { line: 2, cells: 8 }),
        (with_row(SHEET, "", 1, "1,,,,,,,,2,"), RowLength { line: 2, cells: 10 }),
        (with_row(SHEET, "", 1, "1,23,,,,,,,4"), strange(2, 4, '3')),
        (with_row(SHEET, "", 1, "1,2,Nine,,,,,,4"), strange(2, 5, 'N')),
        (rows(TYPED, ".")[..8].join("\n"), TooFewRows { line: 1, rows: 8 }),
        (format!("*********\n{}", grid(TYPED, ".")), TooManyRows { line: 1, rows: 10 }),
        (with_row(SHEET, "", 0, ",,,,,,,,") + "\n,,,,,,,,", UnclearRows { line: 1 }),
        (with_row(SHEET, "", 8, ",,,,,,,,").replacen(",1", "1,2,3,4,5,6,7,8,9\n,1", 1), UnclearRows { line: 1 }),
    ] {
        assert_eq!(read(&text), [Err(error)], "{text}");
    }
}

#[test]
fn a_short_grid_does_not_spoil_the_next() {
    let short = rows(TYPED, ".")[..8].join("\n");
    for next in [LINE.into(), grid(TYPED, ".")] {
        let expected = [Err(ReadError::TooFewRows { line: 1, rows: 8 }), Ok((10, LINE.into()))];
        assert_eq!(read(&format!("{short}\n\n{next}")), expected);
    }
}

#[test]
fn damaged_text_reads_the_same_whole_and_line_by_line() {
    let noise: Vec<char> = "\n\n\n,,;\t|-#[]\" .019xé１│\u{feff}+?/uA…".chars().collect();
    let mut random = Pcg32::new(3, 3);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    for (_, layout) in layouts().iter().cycle().take(3000) {
        let mut text: Vec<char> = format!("{layout}\n").repeat(1 + below(3)).chars().collect();
        for _ in 0..below(8) {
            let at = below(text.len());
            text.splice(at..at + below(2), (below(3) > 0).then(|| noise[below(noise.len())]));
        }
        let text = String::from_iter(text);
        let mut reader = Reader::new();
        let mut streamed = Vec::new();
        text.lines().for_each(|line| streamed.extend(reader.line(line)));
        streamed.extend(reader.finish());
        assert!(!streamed.is_empty() && Reader::read_all(&text).eq(streamed), "{text}");
    }
}

#[test]
fn a_grid_is_saved_as_its_line() {
    let grid: Grid = LINE.parse().unwrap();
    let json = serde_json::to_string(&grid).unwrap();
    assert_eq!(json, format!("\"{LINE}\""));
    assert_eq!(serde_json::from_str::<Grid>(&json).unwrap(), grid);
    assert!(serde_json::from_str::<Grid>("\"123\"").is_err());
    assert_eq!(Grid::EMPTY.to_string().parse(), Ok(Grid::EMPTY));
}

#[test]
fn a_solution_under_a_key_of_its_own_is_passed_over() {
    let (puzzle, solution) = (Grid::generate(3), Grid::generate(3).solution().unwrap());
    for text in [
        format!("[\n  {{\n    \"solution\": \"{solution}\",\n    \"puzzle\": \"{puzzle}\"\n  }}\n]"),
        format!("Puzzle: {puzzle}\nAnswer: {solution}"),
        format!("- solution: '{solution}'\n  puzzle: '{puzzle}'"),
    ] {
        assert_eq!(Vec::from_iter(Reader::read_all(&text).map(|found| found.unwrap().grid())), [puzzle], "{text}");
    }
}

#[test]
fn a_solution_under_a_heading_is_passed_over_in_every_layout() {
    let grids = |text: &str| Vec::from_iter(read(text).into_iter().map(|found| found.unwrap().1));
    let digits = |row: &[u8]| Vec::from_iter(row.iter().map(|&cell| char::from(cell).to_string().replace('.', "0")));
    let headings = ["Solution:", "SOLUTION 12", "# Answers", "== Solved board ==", " \"solution\": [", "solution = ["];
    for [before, between, after] in
        [["", "", ""], ["", "", "\n"], ["  [", ", ", "],\n"], [" [\n  ", ",\n  ", "\n ],\n"]]
    {
        let [puzzle, solution] = [LINE, SOLUTION].map(|grid| {
            let rows = grid.as_bytes().chunks(9).map(|row| format!("{before}{}{after}", digits(row).join(between)));
            String::from_iter(rows).trim_end().to_owned()
        });
        for heading in headings {
            let text = format!("Puzzle:\n{puzzle}\n{heading}\n{solution}\n");
            assert_eq!(grids(&text.repeat(2)), [LINE; 2], "{text}");
            let text = format!("{heading}\n{solution}\n{heading}\n\n{solution}\nPuzzle:\n{puzzle}\n\n{solution}");
            assert_eq!(grids(&text), [LINE, SOLUTION], "{text}");
        }
    }
    for title in ["puzzle,solution", "# Each of these has one solution"] {
        assert_eq!(grids(&format!("{title}\n{SOLUTION}\n{LINE}")), [SOLUTION, LINE], "{title}");
    }
}

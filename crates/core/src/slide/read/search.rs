//! Finds the boards that are written on one line.

use super::arrangement::Arrangement;
use super::token::{compact_tiles, slash_rows, tile, tiles, tiles_by_field, words};
use crate::slide::{BoardError, Size};

/// What may set a board off from the rest of its line, the plainest first.
const COLUMN_DELIMITERS: [&str; 12] = ["\t", "\"", "]]", "]", ")", ";", ":", "|", ",", ". ", " - ", "  "];
const CLOSING_BRACKETS: &[char] = &[']', ')', '}'];
/// The most numbers, such as an index, that may come before a board. In all, a line may have half as many other numbers
/// as the board has tiles.
const MOST_BEFORE: usize = 2;

/// Where a board lay among the numbers of its line. That place is the same on every line of one table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Columns {
    numbers: usize,
    start: usize,
}

/// The boards on a line. `columns` remembers where the last board lay that no delimiter set off from other numbers.
pub(super) fn boards(text: &str, columns: &mut Columns) -> Result<Vec<Arrangement>, BoardError> {
    if let Some(board) = whole_board(text) {
        return Ok(vec![board]);
    }
    let delimiters = COLUMN_DELIMITERS.into_iter().filter(|delimiter| text.contains(delimiter));
    if let Some(boards) = delimiters.map(|delimiter| boards_among(text.split(delimiter))).find(|all| !all.is_empty()) {
        return Ok(boards);
    }
    Ok(match &slash_rows(text, tiles)[..] {
        [numbers] if numbers.len() >= 9 => Vec::from_iter(square_among(numbers, columns)?),
        [first, middle @ .., last] => Vec::from_iter(trimmed_rows(first, middle, last)),
        _ => boards_among(words(text)),
    })
}

/// The fault in the first part of a line that has a board's shape but a wrong tile.
pub(super) fn wrong_tile(text: &str) -> Option<BoardError> {
    let parts = COLUMN_DELIMITERS.into_iter().flat_map(|delimiter| text.split(delimiter));
    let mut faults = parts
        .filter(|part| tiles(part).len() > 4 || part.contains('/'))
        .filter_map(|part| Arrangement::of_rows(&slash_rows(part, tiles)).err());
    faults.find(|fault| matches!(fault, BoardError::WrongTile { .. }))
}

/// Whether slashes or brackets divide `text` into rows.
pub(super) fn is_nested(text: &str) -> bool {
    text.contains('/') || text.split(CLOSING_BRACKETS).filter(|row| tiles(row).len() > 1).count() > 1
}

/// The board that all the tiles of `text` make.
pub(super) fn whole_board(text: &str) -> Option<Arrangement> {
    let numbers = tiles(text);
    // Slashes, brackets or a size give the shape. Other signs give it only to tiles that make no square.
    let is_nested = is_nested(text);
    let size = words(text).next().and_then(|word| word.parse::<Size>().ok());
    if let Some(size) = size.filter(|size| size.cells() == numbers.len() && !is_nested) {
        return Arrangement::of_rows(&Vec::from_iter(numbers.chunks(size.width()))).ok();
    }
    let row_ends: &[&[char]] = if is_nested { &[&['/'], CLOSING_BRACKETS] } else { &[&[], &[';'], &['|'], &[',']] };
    let board = |ends: &[char], read: fn(&str) -> Vec<u16>| {
        let rows = Vec::from_iter(text.split(ends).map(read).filter(|row| !row.is_empty()));
        let board = Arrangement::of_rows(&rows).ok().filter(|board| board.tiles.len() >= numbers.len())?;
        // Four tiles in a row could be a year, or the start of anything.
        (rows.len() > 1 || !is_nested && (board.tiles.len() > 4 || numbers.len() == 4)).then_some(board)
    };
    [tiles, tiles_by_field, compact_tiles]
        .into_iter()
        .find_map(|read| row_ends.iter().find_map(|ends| board(ends, read)))
}

/// The parts that are boards, unless the others may be the rest of a larger board.
fn boards_among<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<Arrangement> {
    let (mut boards, mut others, mut has_slashes) = (Vec::new(), 0, true);
    for part in parts {
        let (numbers, has_slash) = (tiles(part).len(), part.contains('/'));
        match whole_board(part).filter(|board| board.tiles.len() > 4 || has_slash) {
            Some(board) => {
                has_slashes &= has_slash;
                boards.push(board);
            }
            None if has_slash && numbers > 1 && words(part).all(|word| tile(word).is_some()) => return Vec::new(),
            None => others += numbers,
        }
    }
    let cells: usize = boards.iter().take(2).map(|board| board.tiles.len()).sum();
    if has_slashes || others <= cells / 2 { boards } else { Vec::new() }
}

/// The board whose first and last rows have other numbers before and after them.
fn trimmed_rows(first: &[u16], middle: &[Vec<u16>], last: &[u16]) -> Option<Arrangement> {
    let width = middle.first().map_or(first.len().min(last.len()), Vec::len);
    let before = first.len().checked_sub(width).filter(|&before| before <= MOST_BEFORE)?;
    let cells = width * (middle.len() + 2);
    let (last, _) = last.split_at_checked(width).filter(|(_, after)| before + after.len() <= cells / 2)?;
    let rows = [&first[before..]].into_iter().chain(middle.iter().map(Vec::as_slice)).chain([last]);
    Arrangement::of_rows(&Vec::from_iter(rows)).ok()
}

/// The square board that lies among a few other numbers.
fn square_among(numbers: &[u16], columns: &mut Columns) -> Result<Option<Arrangement>, BoardError> {
    let cells = numbers.len().isqrt().pow(2);
    if numbers.len() - cells > cells / 2 || cells > Size::MAX_SIDE.pow(2) {
        return Ok(None);
    }
    // Numbers that all differ may be a long row, or a board that is no square.
    let all_differ = (1..numbers.len()).all(|end| !numbers[..end].contains(&numbers[end]));
    let has_high_number = numbers.iter().any(|&number| usize::from(number) > numbers.len());
    let read = |(start, window): (usize, &[u16])| {
        let place = Columns { numbers: numbers.len(), start };
        let is_clear = !all_differ || has_high_number && window.contains(&0) || place == *columns;
        Some((place, Arrangement::of_rows(&[window]).ok().filter(|_| is_clear)?))
    };
    let mut found: Vec<_> = numbers.windows(cells).enumerate().take(MOST_BEFORE + 1).filter_map(read).collect();
    if found.len() > 1 {
        found.retain(|(place, _)| place == columns);
        found.first().ok_or(BoardError::Unclear)?;
    }
    Ok(found.pop().map(|(place, board)| {
        *columns = place;
        board
    }))
}

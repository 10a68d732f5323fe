//! What one line is: boards, a row of a board, or neither.

use super::arrangement::{Arrangement, counts_up};
use super::block::Row;
use super::search::{self, Columns};
use super::token::{Source, compact_tiles, slash_rows, tile, tiles, words};
use crate::slide::{BoardError, Size};

pub(super) enum Line {
    Blank,
    /// A rule drawn between rows, or a line with only brackets or a comment.
    Rule,
    /// A title, a header or other prose.
    Text,
    Boards(Vec<Arrangement>),
    Row(Row),
    Fault(BoardError),
}

impl Line {
    pub(super) fn classify(typed: &str, columns: &mut Columns) -> Self {
        if typed.chars().all(|character| character.is_whitespace() || ",;\"".contains(character)) {
            return Self::Blank;
        }
        let source = &Source::new(typed);
        let text = source.text.as_str();
        if !text.contains(|character| matches!(character, '1'..='9')) {
            return if text.contains(char::is_alphabetic) { Self::Text } else { Self::Rule };
        }
        // In `#1 2/3 0` the number is a tile of a board that was commented out, and not an ID.
        let after_hash = text.trim_start_matches([' ', '\t', '"']).strip_prefix('#');
        if after_hash.is_some_and(|rest| search::whole_board(rest).is_some()) {
            return Self::Rule;
        }
        match search::boards(text, columns) {
            Ok(boards) if !boards.is_empty() && !may_be_row(text, &boards[0]) => Self::Boards(boards),
            Err(error) => Self::Fault(error),
            Ok(_) if after_hash.is_none() => Self::without_boards(source),
            Ok(_) => search::wrong_tile(text).map_or(Self::Rule, Self::Fault),
        }
    }

    fn without_boards(source: &Source) -> Self {
        let text = source.text.as_str();
        let (rows, compact) = (slash_rows(text, tiles), compact_tiles(text));
        let is_date = text.matches(['-', '.']).count() > 1;
        if matches!(compact.len(), 8..=10) && (words(text).count() == 1 || text.contains('/')) && !is_date {
            return Self::Fault(fault_in(&slash_rows(text, compact_tiles)));
        }
        // A row may follow a name, as in `board = [[1, 2, 3],`.
        let after_name = text.rsplit(['[', '{', ':', '=']).next();
        let cells = after_name.filter(|cells| tiles(cells).len() > 1).unwrap_or(text);
        let numbers = rows.iter().flatten().filter(|&&tile| tile > 0).count();
        match words(cells).find(|word| tile(word).is_none() && compact.len() != 3) {
            Some(word) if numbers >= if rows.len() > 1 { 3 } else { 6 } => {
                Self::Fault(search::wrong_tile(text).unwrap_or_else(|| BoardError::NotANumber(source.as_typed(word))))
            }
            Some(_) => Self::Text,
            None if rows.len() > 1 => Self::Fault(search::wrong_tile(text).unwrap_or_else(|| fault_in(&rows))),
            None => Some(Row::read(cells)).filter(|row| !row.is_square_size()).map_or(Self::Text, Self::Row),
        }
    }
}

fn fault_in(rows: &[Vec<u16>]) -> BoardError {
    Arrangement::of_rows(rows).err().unwrap_or(BoardError::Unclear)
}

/// Whether the line of a small square board may as well be the first row of a large one, as `1 2 3 4` may.
fn may_be_row(text: &str, board: &Arrangement) -> bool {
    let (numbers, size) = (tiles(text), board.size);
    let is_flat_square = size.width() == size.height() && !search::is_nested(text) && size.cells() <= Size::MAX_SIDE;
    let is_whole_line = numbers.len() == size.cells() || numbers.len() + 1 == size.cells();
    let has_only_tiles = words(text).all(|word| tile(word).is_some());
    let is_like_row = numbers.len() == 4 || has_only_tiles && (!numbers.contains(&0) || counts_up(&numbers));
    is_flat_square && is_whole_line && is_like_row
}

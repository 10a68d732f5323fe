use crate::slide::{BoardError, Size, board};

/// The gap and each tile once, in an order that may be unsolvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Arrangement {
    pub(super) size: Size,
    pub(super) tiles: Vec<u16>,
}

impl Arrangement {
    /// The arrangement in these rows. One long row is read as a square. Without a 0, the highest number is the gap.
    pub(super) fn of_rows(rows: &[impl AsRef<[u16]>]) -> Result<Self, BoardError> {
        let mut widths = rows.iter().map(|row| row.as_ref().len());
        let expected = widths.clone().next().unwrap_or(0);
        if let Some(row) = widths.position(|width| width != expected) {
            return Err(BoardError::Ragged { row: row + 1, found: rows[row].as_ref().len(), expected });
        }
        let size = match rows.len() {
            0 | 1 => Size::new(expected.isqrt(), expected.isqrt()).map_err(|_| BoardError::Count(expected))?,
            height => Size::new(expected, height)?,
        };
        let mut tiles: Vec<u16> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        if let Some(gap) = tiles.iter().position(|&tile| usize::from(tile) == size.cells())
            && !tiles.contains(&0)
        {
            tiles[gap] = 0;
        }
        board::find_gap(size, &tiles)?;
        Ok(Self { size, tiles })
    }
}

/// Whether the numbers count up from 0 or 1, as the labels of a table's rows and columns do.
pub(super) fn counts_up(numbers: &[u16]) -> bool {
    numbers.first() <= Some(&1) && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

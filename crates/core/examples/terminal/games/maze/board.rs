//! Draws the maze, the player and the hunter. A maze that is larger than the room scrolls with the player.

use std::collections::HashSet;
use std::ops::Range;

use piecewise_core::Direction::{self, Down, Left, Right, Up};
use piecewise_core::maze::{self, Place, Race, Stage};

use crate::canvas::{Canvas, Size, Style};
use crate::palette::{ACCENT, BAD, FAINT, GOOD, HINT, RAISED, TEXT, WALL};

pub const EXIT: &str = "▒▒▒";
pub const HUNTER: &str = "}X{";
const PLAYER: &str = "▐█▌";
/// The size of a cell with one wall each way, which looks square in a terminal.
const CELL: Size = Size { width: 4, height: 2 };
pub const LEAST_ROOM: Size = extent(7, 7);
/// The glyph of a corner, indexed by the walls that meet there: 1 up, 2 right, 4 down and 8 left.
const CORNERS: [char; 16] = [' ', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼'];

const fn extent(columns: usize, rows: usize) -> Size {
    Size { width: columns * CELL.width + 1, height: rows * CELL.height + 1 }
}

pub fn largest_maze(room: Size) -> maze::Size {
    let cells = |room: usize, least: usize, cell: usize| ((room.max(least) - 1) / cell).min(maze::Size::MAX_SIDE);
    let columns = cells(room.width, LEAST_ROOM.width, CELL.width);
    maze::Size::new(columns, cells(room.height, LEAST_ROOM.height, CELL.height)).expect("both sides are within range")
}

pub fn draw(race: &Race, room: Size) -> Canvas {
    let view = View::new(race, room);
    let mut canvas = Canvas::new(extent(view.columns.len(), view.rows.len()));
    view.draw_walls(&mut canvas);
    view.draw_floor(&mut canvas);
    for (place, text, ink) in [(Some(race.player()), PLAYER, TEXT), (race.hunter(), HUNTER, BAD)] {
        if let Some((x, y)) = place.and_then(|place| view.position_of(place)) {
            canvas.write(x - 1, y, text, Style::ink(ink).bold());
        }
    }
    let (x, y) = view.position_of(race.player()).unwrap_or_default();
    canvas.around(x, y, room)
}

/// The cells around the player that may be on screen, so that a huge maze costs no more than a small one.
struct View<'a> {
    race: &'a Race,
    columns: Range<usize>,
    rows: Range<usize>,
    /// The cells that the fog leaves in sight; `None` without fog.
    in_sight: Option<Vec<usize>>,
}

impl<'a> View<'a> {
    fn new(race: &'a Race, room: Size) -> Self {
        let size = race.maze().size();
        let (column, row) = size.place_of(race.player().cell);
        let near = |cell: usize, reach: usize, cells: usize| cell.saturating_sub(reach)..cells.min(cell + reach + 1);
        Self {
            race,
            columns: near(column, room.width / CELL.width + 1, size.width()),
            rows: near(row, room.height / CELL.height + 1, size.height()),
            in_sight: race.in_sight().filter(|_| matches!(race.stage(), Stage::Ready | Stage::Running)),
        }
    }

    fn cells(&self) -> impl Iterator<Item = usize> {
        let width = self.race.maze().size().width();
        self.rows.clone().flat_map(move |row| self.columns.clone().map(move |column| row * width + column))
    }

    fn is_seen(&self, cell: usize) -> bool {
        self.in_sight.as_ref().is_none_or(|cells| cells.contains(&cell) || self.race.has_visited(cell))
    }

    fn middle_of(&self, cell: usize) -> Option<(usize, usize)> {
        let (column, row) = self.race.maze().size().place_of(cell);
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| {
            let (column, row) = (column - self.columns.start, row - self.rows.start);
            (column * CELL.width + CELL.width / 2, row * CELL.height + CELL.height / 2)
        })
    }

    fn position_of(&self, place: Place) -> Option<(usize, usize)> {
        let ((x, y), (right, down)) = (self.middle_of(place.cell)?, place.heading.map_or((0, 0), Direction::offset));
        let gone = |cell: usize| ((cell as u32 * place.progress + Place::CELL / 2) / Place::CELL) as isize;
        let x = x.checked_add_signed(right * gone(CELL.width)).filter(|&x| x > 0)?;
        Some((x, y.checked_add_signed(down * gone(CELL.height))?))
    }

    fn draw_walls(&self, canvas: &mut Canvas) {
        let (style, corners_across) = (Style::ink(WALL), self.columns.len() + 1);
        let mut corners = vec![0; corners_across * (self.rows.len() + 1)];
        for cell in self.cells().filter(|&cell| self.is_seen(cell)) {
            let Some((x, y)) = self.middle_of(cell) else { continue };
            for (side, right, down) in [(Up, 0, 0), (Down, 0, 1), (Left, 0, 0), (Right, 1, 0)] {
                if self.race.maze().through(cell, side).is_some() {
                    continue;
                }
                // The corner at the wall's upper or left end.
                let (column, row) = (x / CELL.width + right, y / CELL.height + down);
                let corner = row * corners_across + column;
                if matches!(side, Up | Down) {
                    canvas.write(column * CELL.width + 1, row * CELL.height, "───", style);
                    corners[corner] |= 2;
                    corners[corner + 1] |= 8;
                } else {
                    canvas.write(column * CELL.width, row * CELL.height + 1, "│", style);
                    corners[corner] |= 4;
                    corners[corner + corners_across] |= 1;
                }
            }
        }
        for (corner, walls) in corners.into_iter().enumerate() {
            let (column, row) = (corner % corners_across, corner / corners_across);
            canvas.put(column * CELL.width, row * CELL.height, (CORNERS[walls], style));
        }
    }

    fn draw_floor(&self, canvas: &mut Canvas) {
        let (race, maze) = (self.race, self.race.maze());
        let route: HashSet<usize> = match race.shows_hint() {
            true => maze.route(race.player().nearest_cell(maze), maze.exit()).into_iter().collect(),
            false => HashSet::new(),
        };
        for cell in self.cells() {
            let (text, ink) = match cell {
                _ if cell == maze.exit() => (EXIT, GOOD),
                _ if route.contains(&cell) => (" ● ", HINT),
                _ if !self.is_seen(cell) => ("░░░", RAISED),
                _ if race.crystals().contains(&cell) => (" ◆ ", ACCENT),
                _ if race.has_visited(cell) => (" · ", FAINT),
                _ => continue,
            };
            self.middle_of(cell).into_iter().for_each(|(x, y)| canvas.write(x - 1, y, text, Style::ink(ink)));
        }
    }
}

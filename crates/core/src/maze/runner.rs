//! How the player moves: from one cell's centre to the next, following bends without being steered.

use super::{Direction, Maze, TICKS_PER_SECOND};

/// Where someone is: at a cell's centre, or on the way from there to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The cell that was last reached.
    pub cell: usize,
    /// The direction of travel; `None` at rest.
    pub heading: Option<Direction>,
    /// The distance travelled towards the next cell, out of [`Place::CELL`].
    pub progress: u32,
}

impl Place {
    /// The distance between the centres of two neighbouring cells.
    pub const CELL: u32 = TICKS_PER_SECOND;

    /// The cell whose centre is nearest to this place.
    pub fn nearest_cell(self, maze: &Maze) -> usize {
        let next =
            self.heading.filter(|_| self.progress > Self::CELL / 2).and_then(|side| maze.through(self.cell, side));
        next.unwrap_or(self.cell)
    }

    /// The distance to `other` along the corridors. It is right only while the two are less than a cell apart.
    pub(super) fn distance(self, other: Self, maze: &Maze) -> usize {
        let point = |place: Self| {
            let ((x, y), (right, down)) =
                (maze.size().place_of(place.cell), place.heading.map_or((0, 0), Direction::offset));
            [(x, right), (y, down)]
                .map(|(cell, way)| (cell * Self::CELL as usize) as isize + way * place.progress as isize)
        };
        point(self).into_iter().zip(point(other)).map(|(own, other)| own.abs_diff(other)).sum()
    }

    /// Moves on by `distance`, which must divide `CELL`. Returns whether the next centre was reached.
    pub(super) fn advance(&mut self, distance: u32, maze: &Maze) -> bool {
        let Some(heading) = self.heading else { return false };
        self.progress = (self.progress + distance) % Self::CELL;
        if self.progress == 0 {
            self.cell = maze.beside(self.cell, heading);
        }
        self.progress == 0
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Runner {
    pub(super) place: Place,
    queued: Option<Direction>,
    /// The direction keys that are down, in the order in which they were pressed.
    pub(super) held: Vec<Direction>,
}

impl Runner {
    /// The player's speed, in cells a second.
    pub(super) const SPEED: u32 = 8;

    pub(super) fn steer(&mut self, way: Direction, maze: &Maze) {
        let Place { cell, heading, progress } = self.place;
        match heading {
            _ if progress == 0 && maze.through(cell, way).is_some() => {
                (self.place.heading, self.queued) = (Some(way), None)
            }
            Some(heading) if progress > 0 && way == heading.opposite() => {
                self.place =
                    Place { cell: maze.beside(cell, heading), heading: Some(way), progress: Place::CELL - progress };
                self.queued = None;
            }
            Some(_) => self.queued = Some(way),
            None => {}
        }
    }

    /// Advances the player by one tick, and returns whether a cell was reached.
    pub(super) fn tick(&mut self, maze: &Maze) -> bool {
        let has_arrived = self.place.advance(Self::SPEED, maze);
        if has_arrived {
            self.place.heading = self.way_on(maze);
            self.queued.take_if(|&mut queued| self.place.heading.is_none_or(|heading| heading == queued));
        }
        has_arrived
    }

    /// The direction to go on in. It is never back, though after a bend a queued or held direction can point that way.
    fn way_on(&self, maze: &Maze) -> Option<Direction> {
        let back = self.place.heading.map(Direction::opposite);
        let leads_on = |&side: &Direction| Some(side) != back && maze.through(self.place.cell, side).is_some();
        let mut ways = Direction::ALL.into_iter().filter(leads_on);
        let corridor = ways.next().filter(|_| ways.next().is_none());
        self.queued.filter(leads_on).or(self.held.iter().copied().rfind(leads_on)).or(corridor)
    }

    /// Puts the player at the start of a new maze. Keys that are down stay down.
    pub(super) fn restart(&mut self) {
        (self.place, self.queued) = (Place::default(), None);
    }
}

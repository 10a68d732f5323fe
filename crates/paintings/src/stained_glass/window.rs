//! The panes, and a map of which one shows at each place.

use super::glass::Glass;
use crate::toolkit::{HEIGHT, Point, WIDTH, pt};

/// The width of the window's maps, which have one cell for each canvas unit, whatever the picture's resolution.
pub const COLUMNS: usize = WIDTH as usize;
pub const ROWS: usize = HEIGHT as usize;

/// The width of the lead between small panes. `BOLD` is its width around a whole subject.
pub const FINE: f32 = 2.3;
pub const BOLD: f32 = 4.4;

pub struct Pane {
    pub outline: Vec<Point>,
    pub glass: Glass,
    pub lead: f32,
    /// The pane that this one is cut into, or its own index.
    pub shape: usize,
}

/// A pane that others can be cut into.
#[derive(Clone, Copy)]
pub struct Shape(usize);

pub struct Window {
    pub panes: Vec<Pane>,
    /// An index into `panes` for each cell. The first pane shows wherever no other does.
    map: Vec<u32>,
}

impl Window {
    pub fn new() -> Self {
        Self { panes: Vec::new(), map: vec![0; COLUMNS * ROWS] }
    }

    /// Lays a pane over whatever is there.
    pub fn pane(&mut self, outline: Vec<Point>, glass: Glass) -> Shape {
        self.add(Pane { outline, glass, lead: FINE, shape: self.panes.len() })
    }

    /// Lays a pane with a heavier lead.
    pub fn bold_pane(&mut self, outline: Vec<Point>, glass: Glass) -> Shape {
        self.add(Pane { outline, glass, lead: BOLD, shape: self.panes.len() })
    }

    /// Lays the part of a pane that falls inside `shape`.
    pub fn inlay(&mut self, shape: Shape, outline: Vec<Point>, glass: Glass) {
        self.add(Pane { outline, glass, lead: FINE, shape: shape.0 });
    }

    /// The index of the pane that shows at a place, or at the nearest edge.
    pub fn index_at(&self, place: Point) -> usize {
        self.map[(place.y as usize).min(ROWS - 1) * COLUMNS + (place.x as usize).min(COLUMNS - 1)] as usize
    }

    /// Whether the lead around a pane shows at a place on its outline.
    pub fn lead_shows(&self, index: usize, place: Point) -> bool {
        let (own, on_top) = (self.panes[index].shape, self.index_at(place));
        let shape_on_top = self.panes[on_top].shape;
        if own == index { shape_on_top <= own } else { shape_on_top == own && on_top <= index }
    }

    fn add(&mut self, pane: Pane) -> Shape {
        let (index, shape) = (self.panes.len(), pane.shape);
        let (top, bottom) =
            pane.outline.iter().fold((HEIGHT, 0.0_f32), |(top, bottom), point| (top.min(point.y), bottom.max(point.y)));
        let mut crossings = Vec::new();
        for row in top as usize..(bottom as usize + 1).min(ROWS) {
            let y = row as f32 + 0.5;
            crossings.clear();
            crossings.extend(edges(&pane.outline).filter(|(from, to)| (from.y < y) != (to.y < y)).map(|(from, to)| {
                let x = from.towards(to, (y - from.y) / (to.y - from.y)).x;
                ((x + 0.5) as usize).min(COLUMNS)
            }));
            crossings.sort_unstable();
            for &[left, right] in crossings.as_chunks().0 {
                for cell in &mut self.map[row * COLUMNS..][left..right] {
                    if shape == index || self.panes[*cell as usize].shape == shape {
                        *cell = index as u32;
                    }
                }
            }
        }
        self.panes.push(pane);
        Shape(index)
    }
}

/// The sides of a closed outline.
pub fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

pub fn middle_of_cell(column: usize, row: usize) -> Point {
    pt(column as f32 + 0.5, row as f32 + 0.5)
}

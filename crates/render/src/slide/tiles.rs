//! What a board looks like, as sprites from back to front.

use euclid::{Size2D, Vector2D};
use piecewise_assets::theme::{Rgb, Tiles};
use piecewise_core::slide::{Direction, Move};
use piecewise_play::slide::Scene;
use piecewise_play::units::{Physical, ScaleFactor};

use crate::sprites::{Area, Glyph, Glyphs, Spot, Sprite, Sprites, around, mix};

/// Below this many pixels across, a tile has no room for a check mark beside its number.
const SMALLEST_CHECKED: f32 = 22.0;

/// The board's measures, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub(super) cells: Area,
    tile: Size2D<f32, Physical>,
    /// A tile's shorter side.
    unit: f32,
    rim: f32,
}

impl Measures {
    pub(super) fn of(scene: &Scene, scale: ScaleFactor) -> Self {
        let (cells, tile) = ((scene.layout.cells * scale).to_f32(), (scene.layout.tile() * scale).to_f32());
        Self { cells, tile, unit: tile.width.min(tile.height), rim: (scene.layout.rim() * scale.get()) as f32 }
    }

    /// The heights of the digits, and of the check marks and arrows. Over a picture, numbers keep to a corner.
    pub(super) fn glyph_heights(self, scene: &Scene, has_picture: bool) -> [u32; 2] {
        let digits = (scene.board.size().cells() - 1).ilog10() as f32 + 1.0;
        let largest = (0.36 * self.tile.height).min(0.78 * self.tile.width / (0.86 * digits).max(1.9));
        let number = if has_picture { largest.min((0.115 * self.unit).max(9.0)) } else { largest };
        [number, (0.12 * self.unit).max(7.0)].map(|height| height.round().max(1.0) as u32)
    }

    /// A cell's area, on whole pixels so that the joints between the tiles are all alike.
    fn cell(self, column: f32, row: f32) -> Area {
        let corner =
            |x: f32, y: f32| (self.cells.min + Vector2D::new(x * self.tile.width, y * self.tile.height)).round();
        Area::new(corner(column, row), corner(column + 1.0, row + 1.0))
    }
}

pub(super) struct Painter<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) measures: Measures,
    pub(super) colours: Tiles,
    pub(super) has_picture: bool,
    pub(super) digits: &'a Glyphs,
    pub(super) marks: &'a Glyphs,
}

impl Painter<'_> {
    pub(super) fn paint(&self) -> Sprites {
        let (scene, mut sprites) = (self.scene, Sprites::default());
        self.tray(&mut sprites.first);
        let cells_of =
            |step: Option<Move>| step.and_then(|step| scene.board.cells_moved_by(step).ok()).into_iter().flatten();
        let lit: Vec<usize> = cells_of(scene.lit).collect();
        let sliding: Vec<usize> = cells_of(scene.sliding.map(|(step, _)| step.reversed())).collect();
        let area_of = |cell: usize| {
            let (column, row) = scene.board.size().place_of(cell);
            let behind = scene.sliding.filter(|_| sliding.contains(&cell));
            let ((right, down), left) = behind.map_or(((0, 0), 0.0), |(step, left)| (step.direction.offset(), left));
            self.measures.cell(column as f32 - right as f32 * left, row as f32 - down as f32 * left)
        };
        let cells = || (0..scene.board.size().cells()).filter(|&cell| cell != scene.board.gap() || scene.finish > 0.0);
        let (unit, opacity) = (self.measures.unit, |cell| if cell == scene.board.gap() { scene.finish } else { 1.0 });
        for cell in cells() {
            let under = self.face(area_of(cell)).translate(Vector2D::new(0.008, 0.022) * unit);
            sprites.first.push(Sprite::shadow(under, self.radius(), 0.035 * unit, 0.6 * opacity(cell)));
        }
        for cell in cells() {
            self.tile(cell, area_of(cell), lit.contains(&cell), opacity(cell), &mut sprites);
        }
        self.arrows(&mut sprites.second);
        sprites
    }

    /// How far the tiles of a picture have melted into one.
    fn wholeness(&self) -> f32 {
        if self.has_picture { self.scene.finish } else { 0.0 }
    }

    fn face(&self, cell: Area) -> Area {
        let joint = (self.measures.unit * if self.has_picture { 0.007 } else { 0.018 }).round().max(0.5);
        cell.inflate(-joint * (1.0 - self.wholeness()), -joint * (1.0 - self.wholeness()))
    }

    fn radius(&self) -> f32 {
        self.measures.unit * if self.has_picture { 0.05 } else { 0.11 } * (1.0 - self.wholeness())
    }

    fn tray(&self, sprites: &mut Vec<Sprite>) {
        let Measures { cells, rim, .. } = self.measures;
        let play = (0.16 * rim).round() * (1.0 - self.wholeness());
        let (outer, well) = (cells.round().inflate(rim, rim), cells.round().inflate(play, play));
        let radius = self.radius() + rim;
        sprites.push(Sprite::shadow(outer.translate(Vector2D::new(0.1, 0.35) * rim), radius, 0.7 * rim, 0.55));
        sprites.push(Sprite::rounded(outer, radius, self.colours.tray).bevelled(0.35 * rim));
        sprites.push(Sprite::rounded(well, self.radius() + play, self.colours.well).bevelled(-0.8 * rim));
    }

    fn tile(&self, cell: usize, area: Area, is_lit: bool, opacity: f32, sprites: &mut Sprites) {
        let (scene, size, unit) = (self.scene, self.scene.board.size(), self.measures.unit);
        let number = if cell == scene.board.gap() { size.cells() } else { scene.board.tiles()[cell].into() };
        let (column, row) = size.place_of(number - 1);
        let green = if scene.marks.home && scene.board.is_home(cell) { 1.0 - scene.finish } else { 0.0 };
        let is_hinted = scene.hint.is_some_and(|hint| scene.board.move_from(cell) == Some(hint.into()));

        let plain = if scene.marks.fringes {
            self.colours.fringes[column.min(row) % self.colours.fringes.len()]
        } else {
            self.colours.face
        };
        let (colour, tint) = match (is_hinted, is_lit) {
            (true, _) => (self.colours.hint, 0.0),
            (false, true) if green > 0.0 => (mix(self.colours.home, self.colours.lit, 0.5), 0.45),
            (false, true) => (mix(plain, self.colours.lit, 0.7), 0.2),
            (false, false) => {
                (mix(if self.has_picture { self.colours.home } else { plain }, self.colours.home, green), 0.35 * green)
            }
        };
        let part = [(column, size.width()), (row, size.height()), (column + 1, size.width()), (row + 1, size.height())];
        let (face, bevel) = (self.face(area), (0.05 * unit).max(1.0) * (1.0 - self.wholeness()));
        let print = if self.has_picture { 1.0 - tint } else { 0.0 };
        // A tint would only muddy a picture, so a hinted tile of one gets a frame.
        let frame = if is_hinted && self.has_picture { (0.045 * unit).max(1.5) } else { 0.0 };
        sprites.first.extend((frame > 0.0).then(|| Sprite::rounded(face, self.radius(), colour)));
        let tile = Sprite::rounded(face.inflate(-frame, -frame), self.radius(), colour).bevelled(if self.has_picture {
            0.7 * bevel
        } else {
            bevel
        });
        sprites.first.push(tile.printed(part.map(|(edge, cells)| edge as f32 / cells as f32), print).faded(opacity));

        if !self.has_picture {
            self.number(number, face.center(), self.colours.ink, opacity, &mut sprites.first);
        } else if scene.marks.numbers {
            let height = self.digits.height as f32;
            let badge =
                Size2D::new((self.width_of(number) + 0.8 * height).max(1.8 * height), 1.8 * height).min(face.size());
            let inset = ((face.size() - badge) / 2.0).min(Size2D::splat(0.05 * unit));
            let (badge, opacity) = (Area::from_origin_and_size(face.min + inset, badge), 1.0 - scene.finish);
            sprites.first.push(Sprite::rounded(badge, height, self.colours.well).faded(0.72 * opacity));
            self.number(number, badge.center(), self.colours.lit, opacity, &mut sprites.first);
        }
        if green > 0.0 {
            self.check(face, green, &mut sprites.second);
        }
    }

    fn width_of(&self, number: usize) -> f32 {
        number.to_string().bytes().map(|digit| self.digits.advances[usize::from(digit - b'0')]).sum()
    }

    fn number(&self, number: usize, centre: Spot, colour: Rgb, opacity: f32, sprites: &mut Vec<Sprite>) {
        let mut left = centre.x - self.width_of(number) / 2.0;
        for digit in number.to_string().bytes().map(|digit| digit - b'0') {
            let advance = self.digits.advances[usize::from(digit)];
            sprites.push(
                Sprite::glyph(Glyph::Digit(digit), Spot::new(left + advance / 2.0, centre.y), self.digits.side, colour)
                    .faded(opacity),
            );
            left += advance;
        }
    }

    fn check(&self, face: Area, opacity: f32, sprites: &mut Vec<Sprite>) {
        let (unit, height) = (self.measures.unit, self.marks.height as f32);
        let centre = face.max - Vector2D::splat(0.045 * unit + 0.85 * height);
        if self.has_picture {
            sprites.push(
                Sprite::rounded(around(centre, 1.7 * height, 1.7 * height), height, self.colours.home).faded(opacity),
            );
        }
        if self.has_picture || unit >= SMALLEST_CHECKED {
            sprites.push(Sprite::glyph(Glyph::Check, centre, self.marks.side, self.colours.check).faded(opacity));
        }
    }

    /// Paints the arrows in the gap, each beside the tile that it would move.
    fn arrows(&self, sprites: &mut Vec<Sprite>) {
        let (scene, tile, height) = (self.scene, self.measures.tile, self.marks.height as f32);
        let (column, row) = scene.board.size().place_of(scene.board.gap());
        let gap = self.measures.cell(column as f32, row as f32).center();
        let landed = 1.0 - scene.sliding.map_or(0.0, |(_, left)| (4.0 * left).min(1.0));
        for direction in Direction::ALL.into_iter().filter(|&way| scene.board.cells_moved_by(way.into()).is_ok()) {
            let (right, down) = direction.offset();
            let reach = (tile / 2.0 - Size2D::splat(1.1 * height)).max(Size2D::zero());
            let centre = gap - Vector2D::new(right as f32 * reach.width, down as f32 * reach.height);
            let arrow = |colour| Sprite::glyph(Glyph::Arrow(right, down), centre, self.marks.side, colour);
            if scene.hint == Some(direction) {
                sprites.push(Sprite::rounded(around(centre, 1.9 * height, 1.9 * height), height, self.colours.hint));
                sprites.push(arrow(self.colours.ink));
            } else if scene.shows_keys {
                sprites.push(arrow(self.colours.face).faded(0.55 * landed));
            }
        }
    }
}

//! The table as an SVG document, in the core's own table units.

use std::fmt::{self, Display, Formatter, Write};

use piecewise_core::jigsaw::{Curve, Group, Jigsaw, PIECE_SIZE, PieceId, Point, Rect};
use piecewise_core::{Game, Status};

use crate::landscape::{self, Landscape};

const PIXELS_ACROSS: i64 = 1500;
/// XML readers limit an attribute's length, so a large group is drawn in parts.
const PIECES_PER_PATH: usize = 2000;
const CUT_LINE: i32 = PIECE_SIZE / 70;
const THICKNESS: i32 = PIECE_SIZE / 28;

pub struct Document<'a> {
    pub game: &'a Jigsaw,
    pub picture: Landscape,
    pub title: &'a str,
    pub moves: usize,
}

impl Display for Document<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let frame = self.game.cut().frame();
        let table = self.game.bounds().union(frame);
        let margin = table.size().x / 20;
        let page =
            Rect { min: table.min - Point::new(margin, margin), max: table.max + Point::new(margin, 2 * margin) };
        let (Point { x, y }, Point { x: width, y: height }) = (page.min, page.size());
        let pixels_down = PIXELS_ACROSS * i64::from(height) / i64::from(width);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PIXELS_ACROSS}" height="{pixels_down}" viewBox="{x} {y} {width} {height}">"#
        )?;
        writeln!(f, "<title>{}</title>\n<desc>{}</desc>", Escaped(self.title), self.game.params())?;
        let scale = f64::from(frame.size().x) / f64::from(landscape::WIDTH);
        writeln!(f, "<defs><g id=\"picture\" transform=\"scale({scale})\">\n{}</g></defs>", self.picture)?;
        writeln!(f, r##"<rect {} fill="#1d2b2a"/><rect {} fill="#162120"/>"##, Area(page), Area(frame))?;
        self.game.groups().try_for_each(|group| self.write_group(f, group))?;
        self.write_caption(f, Point::new(table.centre().x, table.max.y + margin), margin)?;
        writeln!(f, "</svg>")
    }
}

impl Document<'_> {
    /// Draws a group. Its outlines and picture lie as when solved, and one transform takes both to the group's place.
    fn write_group(&self, f: &mut Formatter<'_>, group: &Group) -> fmt::Result {
        let (Point { x, y }, degrees) = (group.offset(), 30 * u32::from(group.turn().twelfths()));
        writeln!(f, r#"<g class="group" transform="translate({x} {y}) rotate({degrees})">"#)?;
        // The light does not turn with the piece.
        let away_from_light = |distance| {
            let Point { x, y } = (-group.turn()).of_point(Point::new(distance, distance));
            format!(r#"x="{x}" y="{y}""#)
        };
        let (thickness, bevel) = (away_from_light(THICKNESS), away_from_light(CUT_LINE * 3 / 4));
        let parts = || group.pieces().chunks(PIECES_PER_PATH).map(|pieces| (pieces[0].0, pieces));
        for (id, pieces) in parts() {
            write!(f, r#"<clipPath id="clip{id}"><path id="cut{id}" d=""#)?;
            pieces.iter().try_for_each(|&piece| self.write_outline(f, piece))?;
            writeln!(f, r##""/></clipPath><use href="#cut{id}" {thickness} fill="#0b1110"/>"##)?;
        }
        for (id, _) in parts() {
            writeln!(f, r##"<g clip-path="url(#clip{id})"><use href="#picture"/>"##)?;
            writeln!(f, r#"<g fill="none" stroke-width="{CUT_LINE}" stroke-linejoin="round">"#)?;
            writeln!(f, r##"<use href="#cut{id}" {bevel} stroke="#fff" stroke-opacity=".3"/>"##)?;
            writeln!(f, r##"<use href="#cut{id}" stroke="#120a1c" stroke-opacity=".7"/></g></g>"##)?;
        }
        writeln!(f, "</g>")
    }

    fn write_outline(&self, f: &mut Formatter<'_>, id: PieceId) -> fmt::Result {
        let outline = self.game.cut().piece(id).into_iter().flat_map(|piece| piece.outline());
        for (index, Curve([start, first, second, end])) in outline.enumerate() {
            if index == 0 {
                write!(f, "M{} {}", start.x, start.y)?;
            }
            write!(f, "C{} {} {} {} {} {}", first.x, first.y, second.x, second.y, end.x, end.y)?;
        }
        f.write_char('Z')
    }

    /// Writes the caption. It is scaled up from ordinary font sizes, since browsers limit those.
    fn write_caption(&self, f: &mut Formatter<'_>, Point { x, y }: Point, margin: i32) -> fmt::Result {
        let params = self.game.params();
        let state = if self.game.status() == Status::Solved { "solved in" } else { "after" };
        let moves = if self.moves == 1 { "1 move".to_owned() } else { format!("{} moves", self.moves) };
        let facts = format!("{} pieces · {} cut · {state} {moves}", params.piece_count(), params.style().name());
        // No common letter is wider than the font's size, and the table is 2,000 of these units across.
        let title_size = (2000.0 / self.title.chars().count() as f64).min(48.0);
        let scale = f64::from(margin) / 100.0;
        writeln!(
            f,
            r#"<g transform="translate({x} {y}) scale({scale})" font-family="Georgia, serif" text-anchor="middle">"#
        )?;
        writeln!(f, r##"<text font-size="{title_size:.1}" fill="#f3e9d8">{}</text>"##, Escaped(self.title))?;
        writeln!(f, r##"<text y="50" font-size="26" fill="#9db3ae">{facts}</text></g>"##)
    }
}

/// The attributes of a `rect`.
struct Area(Rect);

impl Display for Area {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (corner, size) = (self.0.min, self.0.size());
        write!(f, r#"x="{}" y="{}" width="{}" height="{}""#, corner.x, corner.y, size.x, size.y)
    }
}

/// Text for an element, escaped so that it cannot be read as markup.
struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\t' | '\n' | '\r' => f.write_char(' '),
            // XML has no way to write these characters.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    }
}

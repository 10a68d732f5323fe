//! A picture made of characters.

use crate::palette::{BACKGROUND, Colour, TEXT};

/// A width and a height, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub ink: Colour,
    pub paper: Colour,
    pub is_bold: bool,
    pub is_reversed: bool,
}

impl Style {
    pub const fn ink(ink: Colour) -> Self {
        Self { ink, paper: BACKGROUND, is_bold: false, is_reversed: false }
    }

    pub const fn on(self, paper: Colour) -> Self {
        Self { paper, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn reversed(self) -> Self {
        Self { is_reversed: true, ..self }
    }
}

pub type Glyph = (char, Style);

pub struct Canvas {
    size: Size,
    glyphs: Vec<Glyph>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, glyphs: vec![(' ', Style::ink(TEXT)); size.width * size.height] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunks(self.size.width.max(1))
    }

    /// Puts a glyph on the canvas. One that lies outside is dropped.
    pub fn put(&mut self, x: usize, y: usize, glyph: Glyph) {
        if x < self.size.width && y < self.size.height {
            self.glyphs[y * self.size.width + x] = glyph;
        }
    }

    pub fn write(&mut self, x: usize, y: usize, text: &str, style: Style) {
        text.chars().zip(x..).for_each(|(character, x)| self.put(x, y, (character, style)));
    }

    pub fn write_centred(&mut self, y: usize, text: &str, style: Style) {
        self.write(self.size.width.saturating_sub(text.chars().count()) / 2, y, text, style);
    }

    /// Writes wrapped, centred lines from `top` down. An ellipsis stands for what the canvas has no room for.
    pub fn write_wrapped(&mut self, top: usize, text: &str, style: Style) {
        let mut lines: Vec<_> = text.lines().flat_map(|line| wrap(line, self.size.width.saturating_sub(2))).collect();
        let room = self.size.height.saturating_sub(top);
        if lines.len() > room {
            lines.truncate(room);
            lines.last_mut().into_iter().for_each(|last| last.push('…'));
        }
        lines.iter().zip(top..).for_each(|(line, y)| self.write_centred(y, line, style));
    }

    pub fn paste(&mut self, left: usize, top: usize, other: &Self) {
        for (row, y) in other.rows().zip(top..) {
            row.iter().zip(left..).for_each(|(&glyph, x)| self.put(x, y, glyph));
        }
    }

    /// The part of the canvas that `room` holds, with `x` and `y` as near to its middle as the edges allow.
    pub fn around(&self, x: usize, y: usize, room: Size) -> Self {
        let size = Size { width: room.width.min(self.size.width), height: room.height.min(self.size.height) };
        let left = x.saturating_sub(size.width / 2).min(self.size.width - size.width);
        let top = y.saturating_sub(size.height / 2).min(self.size.height - size.height);
        let rows = self.rows().skip(top).take(size.height);
        Self { size, glyphs: rows.flat_map(|row| &row[left..left + size.width]).copied().collect() }
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

//! Characters, reduced to the few that matter.

/// A visible character, or a space.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    /// The ASCII character that it stands for, if there is one.
    pub(super) plain: char,
    pub(super) typed: char,
    pub(super) column: usize,
}

impl Symbol {
    pub(super) fn all_in(line: &str) -> Vec<Self> {
        let symbols = line.chars().zip(1..).map(|(typed, column)| Self { plain: plain(typed), typed, column });
        let is_invisible = |typed| matches!(typed, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}');
        symbols.filter(|symbol| !is_invisible(symbol.typed)).collect()
    }

    /// The cell that it is, with 0 for a blank.
    pub(super) fn value(&self) -> Option<u8> {
        u8::try_from(self.plain).ok().filter(|&byte| is_cell(byte)).map(value)
    }

    pub(super) fn is_cell(&self) -> bool {
        self.value().is_some()
    }

    /// A letter, but not the `x` of a blank.
    pub(super) fn is_letter(&self) -> bool {
        self.plain.is_alphabetic() && !self.is_cell()
    }

    /// What may surround a cell without meaning anything.
    pub(super) fn is_padding(&self) -> bool {
        matches!(self.plain, ' ' | '\t' | '"')
    }

    /// What may stand between cells.
    pub(super) fn is_separator(&self) -> bool {
        self.is_padding() || matches!(self.plain, ',' | ';' | ':' | '|' | '/')
    }
}

/// Without branches, so that a whole line is checked with a few vector instructions.
pub(super) fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.') | (byte == b'_') | (byte == b'*') | (byte | 0x20 == b'x')
}

pub(super) fn value(cell: u8) -> u8 {
    if cell.is_ascii_digit() { cell & 15 } else { 0 }
}

fn plain(typed: char) -> char {
    match typed {
        '\t' => '\t',
        '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        // The rest of the box-drawing block, and dashes.
        '\u{2500}'..='\u{257f}' | '\u{2010}'..='\u{2015}' | '−' => '-',
        '\'' | '‘' | '’' | '“' | '”' => '"',
        '·' | '•' | '・' => '.',
        // Full-width forms.
        '\u{ff01}'..='\u{ff5e}' => plain(char::from((u32::from(typed) - 0xfee0) as u8)),
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

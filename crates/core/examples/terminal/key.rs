//! The keys that the games know.

use piecewise_core::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A typed character, with letters in lower case.
    Char(char),
    Enter,
    Escape,
    /// Backspace or Delete.
    Erase,
    /// Ctrl+C.
    Interrupt,
}

impl From<char> for Key {
    fn from(typed: char) -> Self {
        match typed.to_ascii_lowercase() {
            'w' => Self::Arrow(Direction::Up),
            'a' => Self::Arrow(Direction::Left),
            's' => Self::Arrow(Direction::Down),
            'd' => Self::Arrow(Direction::Right),
            other => Self::Char(other),
        }
    }
}

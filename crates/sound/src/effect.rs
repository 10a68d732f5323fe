//! The list of sound effects.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A piece leaves the felt.
    Lift,
    /// A piece lands on the felt.
    Drop,
    /// Two pieces snap together.
    Join,
    /// A wooden tile slides and knocks against its neighbour.
    Slide,
    /// A very quiet tick, which can come many times a second.
    Step,
    /// A glassy chime.
    Crystal,
    /// Two low notes, short enough to repeat each second.
    Warning,
    /// A warm arpeggio.
    Win,
}

impl Effect {
    pub const ALL: [Self; 8] =
        [Self::Lift, Self::Drop, Self::Join, Self::Slide, Self::Step, Self::Crystal, Self::Warning, Self::Win];

    /// The effect's name: one lower-case word, fit for a file name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lift => "lift",
            Self::Drop => "drop",
            Self::Join => "join",
            Self::Slide => "slide",
            Self::Step => "step",
            Self::Crystal => "crystal",
            Self::Warning => "warning",
            Self::Win => "win",
        }
    }
}

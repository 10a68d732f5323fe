//! Colours, in sRGB.

pub type Rgb = [u8; 3];

const fn rgb(value: u32) -> Rgb {
    let [_, red, green, blue] = value.to_be_bytes();
    [red, green, blue]
}

/// The colours of the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Behind whole screens.
    pub page: Rgb,
    /// The bar, cards and dialogs.
    pub surface: Rgb,
    /// A control on a surface.
    pub raised: Rgb,
    pub outline: Rgb,
    pub text: Rgb,
    pub quiet_text: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub warning: Rgb,
}

pub const DARK: Palette = Palette {
    page: rgb(0x141a1c),
    surface: rgb(0x1c2427),
    raised: rgb(0x2b363a),
    outline: rgb(0x364347),
    text: rgb(0xf0ece3),
    quiet_text: rgb(0xa5b1b0),
    accent: rgb(0xf0b357),
    on_accent: rgb(0x261a06),
    warning: rgb(0xff9d85),
};

pub const LIGHT: Palette = Palette {
    page: rgb(0xf3eee4),
    surface: rgb(0xfdfaf4),
    raised: rgb(0xebe4d6),
    outline: rgb(0xd8cfbd),
    text: rgb(0x232a2b),
    quiet_text: rgb(0x586261),
    accent: rgb(0xa4520f),
    on_accent: rgb(0xfffaf2),
    warning: rgb(0xb02e17),
};

/// A colour for the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Felt {
    /// As stored in the settings.
    pub name: &'static str,
    pub colour: Rgb,
}

/// The first is the default.
pub const FELTS: &[Felt] = &[
    Felt { name: "green", colour: rgb(0x476b63) },
    Felt { name: "blue", colour: rgb(0x4a6283) },
    Felt { name: "wine", colour: rgb(0x774650) },
    Felt { name: "walnut", colour: rgb(0x7b6149) },
    Felt { name: "slate", colour: rgb(0x62686e) },
    Felt { name: "charcoal", colour: rgb(0x2c2f33) },
    Felt { name: "linen", colour: rgb(0xd6ccb8) },
];

/// The colours of a sliding puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub tray: Rgb,
    /// The tray's floor, which shows in the gap.
    pub well: Rgb,
    pub face: Rgb,
    pub ink: Rgb,
    /// A tile that would move.
    pub lit: Rgb,
    pub home: Rgb,
    pub check: Rgb,
    pub hint: Rgb,
    /// From the top row and left column inwards. None is like `home` or `hint`.
    pub fringes: [Rgb; 7],
}

pub const TILES: Tiles = Tiles {
    tray: rgb(0x6b4630),
    well: rgb(0x2a1b13),
    face: rgb(0xeadbbd),
    ink: rgb(0x38261a),
    lit: rgb(0xfffdf6),
    home: rgb(0x97d19a),
    check: rgb(0x1b5730),
    hint: rgb(0xf5b54f),
    fringes: [rgb(0xf0a095), rgb(0xeedf8f), rgb(0x9cc7ee), rgb(0xd3b0e8), rgb(0xa5e0de), rgb(0xf3bdd3), rgb(0xcfd3d8)],
};

/// The colours of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeColours {
    pub floor: Rgb,
    pub wall: Rgb,
    pub fog: Rgb,
    pub trail: Rgb,
    /// A hint's dots.
    pub route: Rgb,
    pub player: Rgb,
    pub exit: Rgb,
    pub crystal: Rgb,
    pub hunter: Rgb,
    /// The time bar, when time is short.
    pub warning: Rgb,
}

pub const MAZE: MazeColours = MazeColours {
    floor: rgb(0xf6eedc),
    wall: rgb(0x28343c),
    fog: rgb(0x5b6873),
    trail: rgb(0xf3cd92),
    route: rgb(0x2f9163),
    player: rgb(0xe8832a),
    exit: rgb(0x2f9163),
    crystal: rgb(0x2f7fd6),
    hunter: rgb(0xb3204a),
    warning: rgb(0xf0483c),
};

/// The colours of a sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SudokuColours {
    pub paper: Rgb,
    /// Between cells, and between boxes.
    pub line: Rgb,
    pub frame: Rgb,
    /// The paper of the selected cell, of those that see it, of those with its digit, and of those that a hint is about.
    pub selected: Rgb,
    pub seen: Rgb,
    pub alike: Rgb,
    pub hinted: Rgb,
    pub cursor: Rgb,
    pub clue: Rgb,
    pub pen: Rgb,
    pub pencil: Rgb,
    pub wrong: Rgb,
    /// A hint's drawing.
    pub reasoning: Rgb,
    /// What a hint's sentence names.
    pub pointing: Rgb,
}

pub const SUDOKU: SudokuColours = SudokuColours {
    paper: rgb(0xfdf9ef),
    line: rgb(0xc9c1b0),
    frame: rgb(0x28343c),
    selected: rgb(0xffdf9e),
    seen: rgb(0xf1e9d6),
    alike: rgb(0xcfe2f7),
    hinted: rgb(0xd5eeda),
    cursor: rgb(0xb8610e),
    clue: rgb(0x20282e),
    pen: rgb(0x1b57b0),
    pencil: rgb(0x525c63),
    wrong: rgb(0xb3201a),
    reasoning: rgb(0x14703f),
    pointing: rgb(0x7a35b5),
};

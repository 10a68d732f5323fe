//! What is chosen for a new sliding puzzle.

use egui::Ui;
use piecewise_core::GameId;
use piecewise_core::slide::{Board, BoardError, Params, Size};
use piecewise_picture::Pyramid;
use piecewise_play::slide::{Layout, Marks, Scene, shape_of, tiles_look_alike};
use piecewise_store::Settings;
use piecewise_ui::theme::{Colours, Type, space, target};
use piecewise_ui::{Icon, Words, controls, text};

use super::figures::size_in_words;
use crate::choices::{Choices, ChosenPicture, Stage};
use crate::frame::Frame;

/// Room for the largest board, typed with spare spaces.
const LONGEST_BOARD: usize = 20_000;

/// A board that someone typed or pasted, or why it cannot be played.
pub(crate) fn read_board(text: &str, words: Words) -> Result<Board, String> {
    match text.parse::<Board>() {
        Ok(board) if board.is_solved() => Err(t!(words, "board-solved")),
        Ok(board) => Ok(board),
        Err(BoardError::Unsolvable) => Err(t!(words, "board-unsolvable")),
        Err(error) => Err(t!(words, "board-invalid", cause = error.to_string())),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shuffle {
    Random,
    Moves,
    Typed,
}

pub struct SlideChoices {
    size: Size,
    shuffle: Shuffle,
    moves: String,
    typed: String,
    /// The board that the preview shows: the goal, or the typed board.
    shown: Board,
    marks: Marks,
    /// The last picture and size that were checked for tiles that look alike, and whether they have any.
    likeness: Option<(Pyramid, Size, bool)>,
}

fn full_shuffle(size: Size) -> String {
    (Params::MOVES_PER_CELL as usize * size.cells()).to_string()
}

impl SlideChoices {
    pub(crate) fn new(settings: &Settings) -> Self {
        let size = settings.slide_size.parse().unwrap_or(Size::CLASSIC);
        let (moves, shown) = (full_shuffle(size), Board::solved(size));
        Self {
            size,
            shuffle: Shuffle::Random,
            moves,
            typed: settings.slide_draft.clone(),
            shown,
            marks: Marks::default(),
            likeness: None,
        }
    }

    /// The puzzle as it is chosen, or what is wrong with the choice.
    fn params(&self, seed: u64, words: Words) -> Result<Params, String> {
        match self.shuffle {
            Shuffle::Random => Ok(Params::random(self.size, seed)),
            Shuffle::Moves => piecewise_store::text::whole_number(&self.moves)
                .filter(|moves| (1..=Params::MAX_MOVES).contains(moves))
                .map(|moves| Params::by_moves(self.size, moves, seed))
                .ok_or_else(|| t!(words, "moves-range", most = words.number(Params::MAX_MOVES as usize))),
            Shuffle::Typed => read_board(&self.typed, words).map(Params::given),
        }
    }

    /// The board that is shown beside the choices, and its picture. `None` until that picture has been framed.
    pub fn still<'a>(&'a self, stage: Stage<'a>) -> Option<(Scene<'a>, Option<&'a Pyramid>)> {
        let picture = match stage.picture {
            Some(chosen) => Some(&chosen.preview?.picture),
            None => None,
        };
        Some((
            Scene::still(
                &self.shown,
                Layout::fitting(self.shown.size(), picture.map(shape_of), stage.area),
                self.marks,
            ),
            picture,
        ))
    }

    fn size_choices(&mut self, ui: &mut Ui) {
        let words = Words::of(ui);
        let before = self.size;
        egui::Sides::new().show(
            ui,
            |ui| text::show(ui, t!(words, "board"), Type::Strong),
            |ui| ui.weak(size_in_words(before, words)),
        );
        let presets: Vec<_> = (3..=6)
            .filter_map(|side| Size::new(side, side).ok())
            .map(|size| (size, size_in_words(size, words)))
            .collect();
        let preset = controls::choices(ui, before, presets.len(), &presets).unwrap_or(before);
        let [width, height] =
            [(t!(words, "columns"), preset.width()), (t!(words, "rows"), preset.height())].map(|(label, side)| {
                let mut side = side as f64;
                ui.horizontal(|ui| {
                    let (room, _) = ui.allocate_exact_size(egui::vec2(64.0, target(ui, 24.0)), egui::Sense::hover());
                    ui.painter().text(
                        room.left_center(),
                        egui::Align2::LEFT_CENTER,
                        &label,
                        Type::Caption.font(),
                        Colours::of(ui).quiet,
                    );
                    controls::slider(ui, &mut side, Size::MIN_SIDE as f64..=Size::MAX_SIDE as f64, &label);
                });
                side as usize
            });
        self.size = Size::new(width, height).unwrap_or(preset);
        if self.size != before {
            self.moves = full_shuffle(self.size);
            self.shuffle = if self.shuffle == Shuffle::Typed { Shuffle::Random } else { self.shuffle };
        }
    }

    fn shuffle_choices(&mut self, ui: &mut Ui) {
        let words = Words::of(ui);
        text::show(ui, t!(words, "shuffle"), Type::Strong);
        let shuffles = [
            (Shuffle::Random, t!(words, "shuffle-random")),
            (Shuffle::Moves, t!(words, "shuffle-moves")),
            (Shuffle::Typed, t!(words, "shuffle-typed")),
        ];
        self.shuffle = controls::choices(ui, self.shuffle, shuffles.len(), &shuffles).unwrap_or(self.shuffle);
        match self.shuffle {
            Shuffle::Random => {}
            Shuffle::Moves => {
                ui.horizontal(|ui| {
                    controls::number_field(ui, &mut self.moves, &t!(words, "shuffle-length"));
                    text::quiet(ui, t!(words, "shuffle-length-note"), Type::Caption);
                });
            }
            Shuffle::Typed => drop(controls::text_field(
                ui,
                &mut self.typed,
                &t!(words, "typed-board"),
                ui.available_width(),
                LONGEST_BOARD,
            )),
        }
        let colours = Colours::of(ui);
        match self.params(0, words) {
            Err(_) if self.shuffle == Shuffle::Typed && self.typed.trim().is_empty() => {
                text::note(ui, Icon::Info, t!(words, "typed-board-note"), colours.quiet)
            }
            Err(why) => text::note(ui, Icon::TriangleAlert, why, colours.warning),
            Ok(params) if !params.is_full_shuffle() => {
                text::note(ui, Icon::Info, t!(words, "no-record-short"), colours.quiet)
            }
            Ok(_) => {}
        }
    }
}

impl Choices for SlideChoices {
    fn show(&mut self, ui: &mut Ui, picture: Option<ChosenPicture>, frame: &mut Frame) {
        let (picture, settings) =
            (picture.and_then(|chosen| chosen.preview).map(|preview| &preview.picture), &mut *frame.settings);
        self.size_choices(ui);
        ui.add_space(space::M);
        let before = self.typed.clone();
        self.shuffle_choices(ui);
        if self.typed != before {
            settings.slide_draft.clone_from(&self.typed);
        }

        let typed = (self.shuffle == Shuffle::Typed).then(|| self.typed.parse::<Board>().ok()).flatten();
        self.shown = typed.unwrap_or_else(|| Board::solved(self.size));
        self.size = self.shown.size();
        self.likeness.take_if(|(checked, size, _)| {
            *size != self.size || picture.is_none_or(|picture| !picture.is_same_as(checked))
        });
        let check = |picture: &Pyramid| {
            self.likeness.get_or_insert_with(|| (picture.clone(), self.size, tiles_look_alike(picture, self.size))).2
        };
        self.marks = Marks { home: false, ..super::settings::marks(settings, picture.is_some_and(check)) };
    }

    fn id(&self, picture: Option<ChosenPicture>, frame: &Frame) -> Option<GameId> {
        let params = self.params(frame.seed >> 32, frame.words).ok()?;
        Some(
            picture
                .into_iter()
                .fold(params, |params, chosen| params.with_picture(chosen.source.id.clone(), chosen.framing))
                .into(),
        )
    }

    fn scene<'a>(&'a self, stage: Stage<'a>) -> Option<crate::view::Scene<'a>> {
        Some(Box::new(self.still(stage)?))
    }

    fn start_from(&mut self, id: &GameId, _: bool) {
        self.size = id.params().map_or(self.size, Params::size);
        (self.moves, self.shown) = (full_shuffle(self.size), Board::solved(self.size));
    }

    fn to_text(&self) -> String {
        self.size.to_string()
    }

    fn read_text(&mut self, text: &str) {
        self.size = text.parse().unwrap_or(self.size);
        (self.moves, self.shown) = (full_shuffle(self.size), Board::solved(self.size));
    }

    /// Keeps the choices. A typed board that `is_started` lives on as a game, so its draft is cleared.
    fn remember(&self, settings: &mut Settings, is_started: bool) {
        if is_started && self.shuffle == Shuffle::Typed {
            settings.slide_draft.clear();
        }
        settings.slide_size = self.size.to_string();
    }
}

//! What is chosen for a new jigsaw.

use egui::Ui;
use piecewise_core::GameId;
use piecewise_core::jigsaw::{CutOptions, CutStyle, MAX_PIECES, MIN_PIECES, Params};
use piecewise_play::View;
use piecewise_play::units::table_box;
use piecewise_store::Settings;
use piecewise_store::text::whole_number;
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Button, Icon, Words, controls, text};

use crate::choices::{Choices, ChosenPicture, Stage};
use crate::frame::Frame;
use crate::view::Scene;

const PRESETS: [u32; 10] = [12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000];
/// A piece with fewer of the picture's pixels across it than this looks blurred from close by.
const SHARP_PIECE: u64 = 28;

/// What to say if a picture of this size has too few pixels for this cut.
pub(crate) fn softness_warning([width, height]: [u32; 2], params: &Params, words: Words) -> Option<String> {
    let most = u64::from(width) * u64::from(height) / (SHARP_PIECE * SHARP_PIECE);
    if u64::from(params.piece_count()) <= most {
        return None;
    }
    let rounding = 10_u64.pow(most.max(1).ilog10().saturating_sub(1));
    Some(match most < u64::from(MIN_PIECES) {
        true => t!(words, "too-small", width = width, height = height),
        false => t!(words, "soft-pieces", most = words.number((most / rounding * rounding) as usize)),
    })
}

pub struct JigsawChoices {
    count: String,
    cut: CutOptions,
    is_mystery: bool,
}

impl JigsawChoices {
    pub(crate) fn new(cut: CutOptions, settings: &Settings) -> Self {
        Self { count: settings.pieces.to_string(), cut, is_mystery: false }
    }

    fn wanted_count(&self) -> Option<u32> {
        whole_number(&self.count).filter(|count| (MIN_PIECES..=MAX_PIECES).contains(count))
    }

    /// The cut as it is chosen, or what is wrong with the choice.
    fn params(&self, ChosenPicture { source, framing, .. }: ChosenPicture, words: Words) -> Result<Params, String> {
        let range = || t!(words, "count-range", least = MIN_PIECES, most = words.number(MAX_PIECES as usize));
        let params = source.params(framing, self.wanted_count().ok_or_else(range)?);
        Ok(params.map_err(|_| t!(words, "problem-too-thin"))?.with_options(self.cut))
    }
}

impl<'a> Stage<'a> {
    /// The solved jigsaw of the preview, once there is one, and its picture.
    pub fn jigsaw(self) -> Option<(piecewise_play::jigsaw::Scene<'a>, &'a piecewise_picture::Pyramid)> {
        let preview = self.picture?.preview?;
        let game = preview.jigsaw.as_deref()?;
        Some((
            piecewise_play::jigsaw::Scene::still(
                game,
                View::fitting(table_box(game.cut().frame()), self.area, self.window),
            ),
            &preview.picture,
        ))
    }
}

impl Choices for JigsawChoices {
    fn show(&mut self, ui: &mut Ui, picture: Option<ChosenPicture>, frame: &mut Frame) {
        let words = frame.words;
        let Some(picture) = picture else { return };
        let [.., width, height] = picture.source.framed_pixels(picture.framing);
        text::show(ui, t!(words, "piece-count"), Type::Strong);
        let presets = PRESETS.map(|count| (Some(count), words.number(count as usize)));
        if let Some(Some(count)) = controls::choices(ui, self.wanted_count(), 5, &presets) {
            self.count = count.to_string();
        }
        ui.horizontal(|ui| {
            controls::number_field(ui, &mut self.count, &t!(words, "any-count"));
            text::quiet(ui, t!(words, "any-count-note"), Type::Caption);
        });
        match self.params(picture, words).map(|params| softness_warning([width, height], &params, words)) {
            Ok(None) => {}
            Ok(Some(warning)) => text::note(ui, Icon::Info, warning, Colours::of(ui).accent),
            Err(why) => text::note(ui, Icon::TriangleAlert, why, Colours::of(ui).warning),
        }
        ui.add_space(space::M);
        let another = |ui: &mut Ui| Button::with_icon(Icon::Shuffle, t!(words, "another-cut")).bare().clicked(ui);
        if egui::Sides::new()
            .height(piecewise_ui::theme::control_height(ui))
            .show(ui, |ui| text::show(ui, t!(words, "cut"), Type::Strong), another)
            .1
        {
            self.cut.seed = Some(frame.seed >> 32);
        }
        let styles: Vec<_> =
            CutStyle::ALL.iter().map(|&style| (style, t!(words, &format!("cut-{}", style.name())))).collect();
        self.cut.style = controls::choices(ui, self.cut.style, 3, &styles).unwrap_or(self.cut.style);
        controls::switch(ui, &mut self.cut.rotates, t!(words, "rotation"));
        controls::switch(ui, &mut self.is_mystery, t!(words, "mystery"));
    }

    fn id(&self, picture: Option<ChosenPicture>, frame: &Frame) -> Option<GameId> {
        self.params(picture?, frame.words).ok().map(GameId::from)
    }

    fn scene<'a>(&'a self, stage: Stage<'a>) -> Option<Scene<'a>> {
        Some(Box::new(stage.jigsaw()?))
    }

    fn start_from(&mut self, id: &GameId, is_mystery: bool) {
        if let Some(params) = id.params::<Params>() {
            *self = Self { count: params.piece_count().to_string(), cut: params.options(), is_mystery };
        }
    }

    fn remember(&self, settings: &mut Settings, _: bool) {
        settings.pieces = self.wanted_count().unwrap_or(settings.pieces);
    }

    fn start_label(&self, id: &GameId, words: Words) -> Option<String> {
        id.params().map(|params: &Params| words.counted("start-with", params.piece_count() as usize))
    }

    fn is_mystery(&self) -> bool {
        self.is_mystery
    }
}

//! What is chosen for a new jigsaw.

use egui::Ui;
use piecewise_core::GameId;
use piecewise_core::jigsaw::{CutOptions, CutStyle, MAX_PIECES, MIN_PIECES, Params};
use piecewise_play::units::table_box;
use piecewise_play::{View, jigsaw};
use piecewise_store::Settings;
use piecewise_store::text::whole_number;
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Button, Icon, Words, controls, text};

use crate::choices::{Choices, ChosenPicture, Stage};
use crate::frame::Frame;
use crate::view::Scene;

const PRESETS: [u32; 10] = [12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000];
/// A piece is worked on at about 110 pixels across. With fewer of the picture's than these, it looks soft, or blurred.
const SHARP_PIECE: u64 = 60;
const SOFT_PIECE: u64 = 40;

/// If a picture of this size has too few pixels for this cut: whether it will be plainly blurred, and what to say.
pub(crate) fn softness_warning([width, height]: [u32; 2], params: &Params, words: Words) -> Option<(bool, String)> {
    let (pixels, count) = (u64::from(width) * u64::from(height), u64::from(params.piece_count()));
    let (most, is_blurred) = (pixels / SHARP_PIECE.pow(2), count > pixels / SOFT_PIECE.pow(2));
    let rounding = 10_u64.pow(most.max(1).ilog10().saturating_sub(1));
    let rounded = words.number((most / rounding * rounding) as usize);
    let warning = match is_blurred {
        _ if count <= most => return None,
        _ if most < u64::from(MIN_PIECES) => t!(words, "too-small", width = width, height = height),
        true => t!(words, "soft-pieces", most = rounded),
        false => t!(words, "softish-pieces", most = rounded),
    };
    Some((is_blurred, warning))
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
    pub fn jigsaw(self) -> Option<(jigsaw::Scene<'a>, &'a piecewise_picture::Pyramid)> {
        let preview = self.picture?.preview?;
        let game = preview.jigsaw.as_deref()?;
        let view = View::fitting(table_box(game.cut().frame()), self.area, self.window);
        Some((jigsaw::Scene { material: self.material, ..jigsaw::Scene::still(game, view) }, &preview.picture))
    }
}

impl Choices for JigsawChoices {
    fn show(&mut self, ui: &mut Ui, picture: Option<ChosenPicture>, frame: &mut Frame) {
        let words = frame.words;
        let Some(picture) = picture else { return };
        text::show(ui, t!(words, "piece-count"), Type::Strong);
        let presets = PRESETS.map(|count| (Some(count), words.number(count as usize)));
        if let Some(Some(count)) = controls::choices(ui, self.wanted_count(), 5, &presets) {
            self.count = count.to_string();
        }
        ui.horizontal(|ui| {
            controls::number_field(ui, &mut self.count, &t!(words, "any-count"));
            text::quiet(ui, t!(words, "any-count-note"), Type::Caption);
        });
        let size = |params: &Params| picture.source.played_size(picture.framing, params.piece_count());
        match self.params(picture, words).map(|params| softness_warning(size(&params), &params, words)) {
            Ok(None) => {}
            Ok(Some((false, warning))) => text::note(ui, Icon::Info, warning, Colours::of(ui).quiet),
            Ok(Some((true, warning))) => text::note(ui, Icon::Info, warning, Colours::of(ui).accent),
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

    fn to_text(&self) -> String {
        let (count, seed) =
            (self.wanted_count().map(|count| count.to_string()), self.cut.seed.map(|seed| format!("s{seed}")));
        let switches = [("turned", self.cut.rotates), ("mystery", self.is_mystery)]
            .map(|(name, is_on)| is_on.then(|| name.into()));
        Vec::from_iter([count, Some(self.cut.style.name().into()), seed].into_iter().chain(switches).flatten())
            .join(".")
    }

    fn read_text(&mut self, text: &str) {
        for word in text.split('.') {
            match word {
                "turned" => self.cut.rotates = true,
                "mystery" => self.is_mystery = true,
                _ if let Some(style) = CutStyle::from_name(word) => self.cut.style = style,
                _ if let Some(seed) = word.strip_prefix('s') => self.cut.seed = seed.parse().ok(),
                _ if let Ok(count) = word.parse::<u32>() => self.count = count.to_string(),
                _ => {}
            }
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

//! What is chosen for a new jigsaw.

use egui::Ui;
use piecewise_core::Framing;
use piecewise_core::jigsaw::{CutStyle, MAX_PIECES, MIN_PIECES, Params};
use piecewise_flags::CutFlags;
use piecewise_store::{Settings, Source};

use crate::platform::Problem;
use crate::ui::theme::{Colours, Type, space};
use crate::ui::{Button, Icon, controls, text};
use crate::words;

const PRESETS: [u32; 10] = [12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000];
/// A piece with fewer of the picture's pixels across it than this looks blurred from close by.
const SHARP_PIECE: u64 = 28;

/// What to say if the picture has too few pixels for this cut.
pub(crate) fn softness_warning(source: &Source, params: &Params) -> Option<String> {
    let [.., width, height] = source.framed_pixels(params.framing());
    let most = u64::from(width) * u64::from(height) / (SHARP_PIECE * SHARP_PIECE);
    if u64::from(params.piece_count()) <= most {
        return None;
    }
    let rounding = 10_u64.pow(most.max(1).ilog10().saturating_sub(1));
    Some(match most < u64::from(MIN_PIECES) {
        true => t!("too-small", width = width, height = height),
        false => t!("soft-pieces", most = words::number((most / rounding * rounding) as usize)),
    })
}

pub(crate) struct Choices {
    count: String,
    cut: CutFlags,
    pub(crate) is_mystery: bool,
}

impl Choices {
    pub(crate) fn new(cut: CutFlags, settings: &Settings) -> Self {
        Self { count: settings.pieces.to_string(), cut, is_mystery: false }
    }

    pub(crate) fn remember(&self, settings: &mut Settings) {
        settings.pieces = self.wanted_count().unwrap_or(settings.pieces);
    }

    fn wanted_count(&self) -> Option<u32> {
        piecewise_flags::piece_count(&self.count).ok()
    }

    /// The cut as it is chosen, or what is wrong with the choice.
    pub(crate) fn params(&self, source: &Source, framing: Framing) -> Result<Params, String> {
        let range = || t!("count-range", least = MIN_PIECES, most = words::number(MAX_PIECES as usize));
        let params = source.params(framing, self.wanted_count().ok_or_else(range)?);
        Ok(self.cut.apply(params.map_err(|error| Problem::Cut(error).explain())?))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, source: &Source, framing: Framing, fresh_seed: u64) {
        text::show(ui, t!("piece-count"), Type::Strong);
        let presets = PRESETS.map(|count| (Some(count), words::number(count as usize)));
        if let Some(Some(count)) = controls::choices(ui, self.wanted_count(), 5, &presets) {
            self.count = count.to_string();
        }
        ui.horizontal(|ui| {
            controls::number_field(ui, &mut self.count, &t!("any-count"));
            text::quiet(ui, t!("any-count-note"), Type::Caption);
        });
        match self.params(source, framing).map(|params| softness_warning(source, &params)) {
            Ok(None) => {}
            Ok(Some(warning)) => text::note(ui, Icon::Info, warning, Colours::of(ui).accent),
            Err(why) => text::note(ui, Icon::TriangleAlert, why, Colours::of(ui).warning),
        }
        ui.add_space(space::M);
        let another = |ui: &mut Ui| Button::with_icon(Icon::Shuffle, t!("another-cut")).bare().clicked(ui);
        if egui::Sides::new()
            .height(crate::ui::theme::control_height())
            .show(ui, |ui| text::show(ui, t!("cut"), Type::Strong), another)
            .1
        {
            self.cut.seed = Some(fresh_seed >> 32);
        }
        let styles: Vec<_> = CutStyle::ALL.iter().map(|&style| (style, t!(&format!("cut-{}", style.name())))).collect();
        self.cut.cut = controls::choices(ui, self.cut.cut.unwrap_or_default(), 3, &styles).or(self.cut.cut);
        controls::switch(ui, &mut self.cut.rotate, t!("rotation"));
        controls::switch(ui, &mut self.is_mystery, t!("mystery"));
    }
}

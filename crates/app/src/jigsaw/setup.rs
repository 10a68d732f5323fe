//! The screen for a new jigsaw: the real cut on the table, and the choices beside it.

use egui::{Key, Margin, Panel, Rect, ScrollArea, Ui};
use piecewise_core::Framing;
use piecewise_core::jigsaw::{Jigsaw, MAX_PIECES, MIN_PIECES, Params};
use piecewise_flags::CutFlags;
use piecewise_picture::Pyramid;
use piecewise_picture::painting::Painting;
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{LogicalBox, LogicalPoint, LogicalSize, table_box};
use piecewise_store::Source;

use super::crop;
use crate::command::Command;
use crate::home::fresh_painting_seed;
use crate::intent::{Frame, Intent};
use crate::platform::{Opening, Origin, Problem, Request};
use crate::ui::theme::{self, BAR_HEIGHT, Colours, NARROW, Type, space};
use crate::ui::{Button, Icon, controls, text};
use crate::words;

const PRESETS: [u32; 10] = [12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000];
/// A piece with fewer of the picture's pixels across it than this looks blurred from close by.
const SHARP_PIECE: u64 = 28;
const PANEL_WIDTH: f32 = 340.0;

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

pub(crate) struct Setup {
    /// The whole picture.
    source: Source,
    count: String,
    cut: CutFlags,
    framing: Framing,
    is_cropping: bool,
    preview: Option<(Jigsaw, Pyramid)>,
    /// The preview that is being made. One at a time keeps typing from piling up work.
    awaited: Option<Params>,
    /// Where the preview is shown, and the window's size; `None` while something else is shown there.
    stage: Option<(LogicalBox, LogicalSize)>,
}

impl Setup {
    pub(crate) fn new(source: Source, cut: CutFlags, pieces: u32) -> Self {
        let (count, framing) = (pieces.to_string(), Framing::default());
        Self { source, count, cut, framing, is_cropping: false, preview: None, awaited: None, stage: None }
    }

    pub(crate) fn preview_arrived(&mut self, game: Jigsaw, picture: Pyramid) {
        if self.awaited.take_if(|awaited| awaited == game.params()).is_some() {
            self.preview = Some((game, picture));
        }
    }

    pub(crate) fn scene(&self) -> Option<(Scene<'_>, &Pyramid)> {
        let ((game, picture), (area, window)) = (self.preview.as_ref()?, self.stage?);
        Some((Scene::still(game, View::fitting(table_box(game.cut().frame()), area, window)), picture))
    }

    fn wanted_count(&self) -> Option<u32> {
        piecewise_flags::piece_count(&self.count).ok()
    }

    /// The cut as it is chosen, or what is wrong with the choice.
    fn params(&self) -> Result<Params, String> {
        let range = || t!("count-range", least = MIN_PIECES, most = words::number(MAX_PIECES as usize));
        let params = self.source.params(self.framing, self.wanted_count().ok_or_else(range)?);
        Ok(self.cut.apply(params.map_err(|error| Problem::Cut(error).explain())?))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (colours, window) = (Colours::of(ui), ui.max_rect());
        let background = egui::Frame::new().fill(colours.surface);
        Panel::top("bar")
            .exact_size(BAR_HEIGHT)
            .resizable(false)
            .frame(background.inner_margin(Margin::symmetric(6, 0)))
            .show(ui, |ui| {
                ui.horizontal_centered(|ui| {
                    if Button::with_icon(Icon::ArrowLeft, t!("back"))
                        .icon_only()
                        .shortcut(Some(t!("key-escape")))
                        .clicked(ui)
                    {
                        frame.obey(Command::Home);
                    }
                    text::one_line(ui, &t!("new-jigsaw"), Type::Strong, colours.text);
                    text::one_line(ui, &self.source.name, Type::Body, colours.quiet);
                });
            });
        let panel = match window.width() < NARROW {
            true => Panel::bottom("choices below").exact_size((window.height() * 0.55).round()),
            false => Panel::right("choices").exact_size(PANEL_WIDTH),
        };
        panel.resizable(false).frame(background).show(ui, |ui| {
            let start = Panel::bottom("start").resizable(false).show_separator_line(false);
            start
                .frame(background.inner_margin(Margin { top: 8, ..Margin::same(18) }))
                .show(ui, |ui| self.start_button(ui, frame));
            ScrollArea::vertical().auto_shrink(false).content_margin(Margin { bottom: 0, ..Margin::same(18) }).show(
                ui,
                |ui| {
                    self.count_choices(ui);
                    ui.add_space(space::M);
                    self.picture_choices(ui, frame);
                },
            );
        });
        self.show_stage(ui, ui.available_rect_before_wrap(), frame);
        if frame.is_pressed(Key::Escape) && !std::mem::take(&mut self.is_cropping) {
            frame.obey(Command::Home);
        }
        self.ask_for_preview(frame);
    }

    fn show_stage(&mut self, ui: &Ui, area: Rect, frame: &Frame) {
        let inner = area.shrink(space::XL.min(area.size().min_elem() / 12.0));
        let logical =
            |point: egui::Pos2| LogicalPoint::new(point.x.into(), point.y.into()) * f64::from(ui.ctx().zoom_factor());
        let has_preview = !self.is_cropping && self.preview.is_some() && inner.is_positive();
        self.stage = has_preview.then(|| (LogicalBox::new(logical(inner.min), logical(inner.max)), frame.window_size));
        if !has_preview {
            ui.painter().rect_filled(area, 0, theme::colour(theme::felt(frame.settings)));
        }
        if self.is_cropping {
            crop::edit(ui, inner, &self.source.picture, &mut self.framing);
        }
    }

    fn ask_for_preview(&mut self, frame: &mut Frame) {
        let shown = self.preview.as_ref().map(|(game, picture)| (game.params(), picture));
        let is_busy = self.awaited.is_some() || self.is_cropping;
        if let Some(params) =
            self.params().ok().filter(|params| !is_busy && shown.is_none_or(|(shown, _)| shown != params))
        {
            let framed = shown.filter(|(shown, _)| shown.framing() == self.framing).map(|(_, picture)| picture.clone());
            self.awaited = Some(params.clone());
            frame.send(Request::Preview { source: self.source.clone(), framed, params });
        }
    }

    fn count_choices(&mut self, ui: &mut Ui) {
        text::show(ui, t!("piece-count"), Type::Strong);
        let presets = PRESETS.map(|count| (Some(count), words::number(count as usize)));
        if let Some(Some(count)) = controls::choices(ui, self.wanted_count(), 5, &presets) {
            self.count = count.to_string();
        }
        let colours = Colours::of(ui);
        ui.horizontal(|ui| {
            let field = controls::text_field(ui, &mut self.count, &t!("any-count"), 112.0, 9);
            if field.gained_focus() || field.clicked() {
                controls::select_all(&field, &self.count);
            }
            text::quiet(ui, t!("any-count-note"), Type::Caption);
        });
        match self.params().map(|params| softness_warning(&self.source, &params)) {
            Ok(None) => {}
            Ok(Some(warning)) => text::note(ui, Icon::Info, warning, colours.accent),
            Err(why) => text::note(ui, Icon::TriangleAlert, why, colours.warning),
        }
    }

    fn picture_choices(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let [.., width, height] = self.source.framed_pixels(self.framing);
        let size = |ui: &mut Ui| ui.weak(t!("picture-size", width = width, height = height));
        egui::Sides::new().show(ui, |ui| text::show(ui, t!("picture"), Type::Strong), size);
        let half = ((ui.available_width() - space::S) / 2.0).floor();
        ui.horizontal(|ui| {
            self.is_cropping ^=
                Button::with_icon(Icon::Crop, t!("crop")).selected(self.is_cropping).width(half).clicked(ui);
            if Button::with_icon(Icon::RotateCw, t!("turn")).width(half).clicked(ui) {
                self.framing = self.framing.turned();
            }
        });
        ui.horizontal(|ui| {
            if Button::with_icon(Icon::Shuffle, t!("another-cut")).width(half).clicked(ui) {
                (self.cut.seed, self.is_cropping) = (Some(frame.seed >> 32), false);
            }
            let painting = self.source.id.painting().and_then(|(name, _)| Painting::from_name(name));
            if let Some(painting) = painting
                && Button::with_icon(Icon::Paintbrush, t!("paint-another")).width(half).clicked(ui)
            {
                frame.settings.pieces = self.wanted_count().unwrap_or(frame.settings.pieces);
                frame.ask(Intent::open(Opening::Picture(Origin::Painting(painting, fresh_painting_seed(frame.seed)))));
            }
        });
        if self.framing != Framing::default() && Button::with_icon(Icon::Undo2, t!("whole-picture")).bare().clicked(ui)
        {
            self.framing = Framing::default();
        }
    }

    fn start_button(&self, ui: &mut Ui, frame: &mut Frame) {
        let params = self.params().ok();
        let label = params
            .as_ref()
            .map_or_else(|| t!("start"), |params| words::counted("start-with", params.piece_count() as usize));
        let button =
            Button::with_icon(Icon::Play, label).primary().enabled(params.is_some()).width(ui.available_width());
        // In the count's field, Enter only ends the typing, so that the preview can be looked at.
        let is_entered = frame.is_pressed(Key::Enter) && ui.memory(|memory| memory.focused().is_none());
        if (button.clicked(ui) || is_entered)
            && let (Some(params), Some(count)) = (params, self.wanted_count())
        {
            frame.settings.pieces = count;
            frame.ask(Intent::Play(self.source.clone(), params));
        }
    }
}

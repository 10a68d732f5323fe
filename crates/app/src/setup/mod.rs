//! The screen for a new game: the real puzzle on the table, and the choices beside it.

mod crop;
mod framing;

use egui::{Event, Key, Margin, Panel, Rect, Ui, UiBuilder};
use piecewise_core::jigsaw::Params;
use piecewise_core::sudoku::Grid;
use piecewise_core::{Framing, PictureId};
use piecewise_flags::CutFlags;
use piecewise_play::View;
use piecewise_play::units::{LogicalBox, LogicalSize, table_box};
use piecewise_store::{GameId, Kind, Settings, Source};

use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::platform::{Preview, Request};
use crate::ui::theme::{self, Colours, NARROW, Type, bar_height, space};
use crate::ui::units::box_in_pixels;
use crate::ui::{Button, Icon, controls, scroll, text};
use crate::{Scene, jigsaw, maze, naming, slide, sudoku, words};

const PANEL_WIDTH: f32 = 340.0;

pub(crate) struct Setup {
    /// The whole picture. Without one, there can be no jigsaw.
    source: Option<Source>,
    kind: Kind,
    jigsaw: jigsaw::Choices,
    slide: slide::Choices,
    maze: maze::Choices,
    sudoku: sudoku::Choices,
    framing: Framing,
    is_cropping: bool,
    preview: Option<Preview>,
    /// The preview that is being made. One at a time keeps typing from piling up work.
    awaited: Option<(Framing, Option<Params>)>,
    /// Where the preview is shown, and the window's size; `None` while something else is shown there.
    stage: Option<(LogicalBox, LogicalSize)>,
}

impl Setup {
    pub(crate) fn new(source: Option<Source>, kind: Kind, cut: CutFlags, settings: &Settings) -> Self {
        let (jigsaw, slide, framing) =
            (jigsaw::Choices::new(cut, settings), slide::Choices::new(settings), Framing::default());
        Self {
            source,
            kind,
            jigsaw,
            slide,
            maze: maze::Choices::new(settings),
            sudoku: sudoku::Choices::new(settings),
            framing,
            is_cropping: false,
            preview: None,
            awaited: None,
            stage: None,
        }
    }

    /// With the cut of the game that `id` names. Its size comes from the settings.
    pub(crate) fn like(id: &GameId, source: Source, is_mystery: bool, settings: &Settings) -> Self {
        let cut = match id {
            GameId::Jigsaw(params) => {
                CutFlags { seed: Some(params.seed()), cut: Some(params.style()), rotate: params.turn_step().is_some() }
            }
            _ => CutFlags::default(),
        };
        let mut setup = Self::new(Some(source), id.kind(), cut, settings);
        setup.jigsaw.is_mystery = is_mystery;
        setup
    }

    pub(crate) fn with_framing(self, framing: Framing) -> Self {
        Self { framing, ..self }
    }

    /// The picture, and the part of it that is chosen.
    pub(crate) fn framing(&self) -> Option<(PictureId, Framing)> {
        self.source.as_ref().map(|source| (source.id.clone(), self.framing))
    }

    pub(crate) fn of_sudokus(grids: Vec<Grid>, settings: &Settings) -> Self {
        let mut setup = Self::new(None, Kind::Sudoku, CutFlags::default(), settings);
        setup.sudoku.offer(grids);
        setup
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn preview_arrived(&mut self, preview: Preview) {
        let is_of_this_picture = self.source.as_ref().is_some_and(|source| source.id == preview.picture_id);
        if self.awaited.take_if(|awaited| is_of_this_picture && *awaited == preview.subject()).is_some() {
            self.preview = Some(preview);
        }
    }

    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        let ((area, window), picture) = (self.stage?, self.preview.as_ref().map(|preview| &preview.picture));
        match self.kind {
            Kind::Jigsaw => {
                let game = self.preview.as_ref()?.jigsaw.as_deref()?;
                let view = View::fitting(table_box(game.cut().frame()), area, window);
                Some(Scene::Jigsaw(piecewise_play::jigsaw::Scene::still(game, view), picture?))
            }
            Kind::Maze => self.maze.scene(area).map(Scene::Maze),
            Kind::Sudoku => self.sudoku.scene(area).map(Box::new).map(Scene::Sudoku),
            Kind::Slide => (picture.is_some() == self.source.is_some())
                .then(|| Scene::Slide(self.slide.scene(area, picture), picture)),
        }
    }

    /// The game as it is chosen, if the choices make one.
    fn id(&self, frame: &Frame) -> Option<GameId> {
        let seed = frame.seed >> 32;
        match (self.kind, &self.source) {
            (Kind::Jigsaw, source) => self.jigsaw.params(source.as_ref()?, self.framing).ok().map(GameId::Jigsaw),
            (Kind::Maze, _) => self.maze.params(frame.window_size, seed).map(GameId::Maze),
            (Kind::Sudoku, _) => self.sudoku.params(seed).map(GameId::Sudoku),
            (Kind::Slide, None) => self.slide.params(seed).ok().map(GameId::Slide),
            (Kind::Slide, Some(source)) => {
                Some(GameId::Slide(self.slide.params(seed).ok()?.with_picture(source.id.clone(), self.framing)))
            }
        }
    }

    fn is_mystery(&self) -> bool {
        self.kind == Kind::Jigsaw && self.jigsaw.is_mystery
    }

    fn remember(&self, settings: &mut Settings) {
        self.jigsaw.remember(settings);
        self.maze.remember(settings);
        self.slide.remember(settings, self.kind == Kind::Slide);
        self.sudoku.remember(settings, self.kind == Kind::Sudoku);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (window, background) = (ui.max_rect(), egui::Frame::new().fill(Colours::of(ui).surface));
        let bar = Panel::top("bar").exact_size(bar_height()).resizable(false);
        bar.frame(background.inner_margin(Margin::symmetric(6, 0)))
            .show(ui, |ui| ui.horizontal_centered(|ui| self.title(ui, frame)));
        let panel = match window.width() < NARROW && window.width() < 1.3 * window.height().max(PANEL_WIDTH * 1.25) {
            true => Panel::bottom("choices below").exact_size((window.height() * 0.55).round()),
            false => Panel::right("choices").exact_size(PANEL_WIDTH),
        };
        panel.resizable(false).frame(background).show(ui, |ui| {
            // The choices come first, since that is the order in which the focus visits them.
            let (all, margin) = (ui.max_rect(), space::L);
            let foot = all.with_min_y(all.bottom() - theme::control_height() - space::S - margin);
            let area = scroll::vertical()
                .auto_shrink(false)
                .content_margin(Margin { bottom: 0, ..Margin::same(margin as i8) });
            scroll::show(area, &mut ui.new_child(UiBuilder::new().max_rect(all.with_max_y(foot.top()))), |ui| {
                let is_paging = |event: &&Event| matches!(event, Event::Key { key: Key::PageUp | Key::PageDown, .. });
                scroll::by_keys(ui, &Vec::from_iter(frame.events.iter().filter(is_paging).cloned()), frame.pan().y);
                self.choices(ui, frame);
            });
            let foot = foot.with_min_y(foot.top() + space::S).shrink2(egui::vec2(margin, 0.0));
            self.start_button(&mut ui.new_child(UiBuilder::new().max_rect(foot)), frame);
        });

        self.show_stage(ui, ui.available_rect_before_wrap(), frame);
        if frame.is_pressed(Key::Escape) && !std::mem::take(&mut self.is_cropping) {
            frame.obey(Command::Home);
        }
        self.ask_for_preview(frame);
    }

    fn title(&self, ui: &mut Ui, frame: &mut Frame) {
        if Button::with_icon(Icon::ArrowLeft, t!("back")).icon_only().shortcut(Some(t!("key-escape"))).clicked(ui) {
            frame.obey(Command::Home);
        }
        let title = match self.kind {
            Kind::Jigsaw => t!("new-jigsaw"),
            Kind::Slide => t!("new-slide"),
            Kind::Maze => t!("new-race"),
            Kind::Sudoku => t!("new-sudoku"),
        };
        text::one_line(ui, &title, Type::Strong, Colours::of(ui).text);
        if let Some(source) = &self.source {
            text::one_line(ui, &source.name, Type::Body, Colours::of(ui).quiet);
        }
    }

    fn choices(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if self.source.is_some() {
            self.kind = controls::tabs(ui, self.kind, &naming::game_tabs()[..2]);
        }
        match (self.kind, &self.source) {
            (Kind::Jigsaw, Some(source)) => self.jigsaw.show(ui, source, self.framing, frame.seed),
            (Kind::Maze, _) => return self.maze.show(ui),
            (Kind::Sudoku, _) => return self.sudoku.show(ui, frame),
            _ => self.slide.show(ui, self.preview.as_ref().map(|preview| &preview.picture), frame.settings),
        }
        ui.add_space(space::M);
        self.picture_choices(ui, frame);
    }

    fn show_stage(&mut self, ui: &Ui, area: Rect, frame: &Frame) {
        let inner = area.shrink(space::XL.min(area.size().min_elem() / 12.0));
        let has_room = !self.is_cropping && !self.is_mystery() && inner.is_positive();
        self.stage = has_room.then(|| (box_in_pixels(ui, inner), frame.window_size));
        self.sudoku.point_at(ui, box_in_pixels(ui, inner));
        if self.scene().is_none() {
            ui.painter().rect_filled(area, 0, theme::colour(theme::felt(frame.settings)));
        }
        if self.is_mystery() {
            text::paint_icon(
                ui.painter(),
                area.center(),
                Icon::EyeOff,
                64.0,
                theme::ink_on(theme::felt(frame.settings)).gamma_multiply(0.6),
            );
        } else if let Some(source) = self.source.as_ref().filter(|_| self.is_cropping) {
            crop::edit(ui, inner, &source.picture, &mut self.framing);
        }
    }

    fn ask_for_preview(&mut self, frame: &mut Frame) {
        let Some(source) = self.source.as_ref().filter(|_| self.awaited.is_none() && !self.is_cropping) else { return };
        let jigsaw = match self.id(frame) {
            Some(GameId::Jigsaw(params)) => Some(params),
            None if self.kind == Kind::Jigsaw => return,
            _ => None,
        };
        let (framing, shown) = (self.framing, self.preview.as_ref());
        if shown.is_none_or(|shown| shown.subject() != (framing, jigsaw.clone())) {
            let framed = shown.filter(|shown| shown.framing == framing).map(|shown| shown.picture.clone());
            self.awaited = Some((framing, jigsaw.clone()));
            frame.send(Request::Preview { source: source.clone(), framing, framed, jigsaw });
        }
    }

    fn start_button(&self, ui: &mut Ui, frame: &mut Frame) {
        let id = self.id(frame);
        let label = match &id {
            Some(GameId::Jigsaw(params)) => words::counted("start-with", params.piece_count() as usize),
            _ => t!("start"),
        };
        let button = Button::with_icon(Icon::Play, label).primary().enabled(id.is_some()).width(ui.available_width());
        // In a field, Enter only ends the typing, so that the preview can be looked at.
        let is_entered = (frame.is_pressed(Key::Enter) || frame.is_pressed(Key::Space) && !self.sudoku.is_typing())
            && !frame.is_on_a_control();
        if (button.clicked(ui) || is_entered)
            && let Some(id) = id
        {
            self.remember(frame.settings);
            frame.ask(Intent::Play { source: self.source.clone(), id, is_mystery: self.is_mystery() });
        }
    }
}

//! "Make a real one": the size of a real puzzle, and the files to cut and print it from.

mod length;
mod preview;
mod size;

use egui::{Align, Layout, Ui, vec2};
use piecewise_core::GameId;
use piecewise_cutter::workshop::{DrawingFormat, Neck, Paper, Sheet, Tiling};
use piecewise_jobs::{Choice, Request, Survey, Ticket, WorkshopFile, WorkshopOrder};
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Button, Icon, Words, controls, text};

use self::size::Size;
use crate::frame::Frame;

pub(super) const WIDTH: f32 = 960.0;
/// From this width the preview stands beside the controls.
const SIDE_BY_SIDE: f32 = 640.0;
const CONTROLS_WIDTH: f32 = 330.0;
/// The height beside the controls. It holds all their notes, so that the dialog keeps still as those come and go.
const PREVIEW_HEIGHT: f32 = 540.0;

/// The jigsaw that is to be made.
pub(crate) struct Subject {
    pub(crate) id: GameId,
    pub(crate) name: String,
    /// The puzzle at its usual size.
    pub(crate) sheet: Sheet,
    pub(crate) pieces: u32,
    pub(crate) pixels: [u32; 2],
    pub(crate) is_mystery: bool,
}

pub(crate) struct Workshop {
    subject: Subject,
    size: Size,
    paper: Paper,
    pub(crate) survey_ticket: Ticket,
    /// The preview and the necks once they are known, or why they cannot be.
    pub(crate) survey: Option<Result<Survey, String>>,
    /// The files that are being made.
    pub(crate) saving: Vec<Ticket>,
}

impl Workshop {
    pub(crate) fn new(subject: Subject, survey_ticket: Ticket, words: Words) -> Self {
        let size = Size::new(subject.sheet, words);
        Self { subject, size, paper: Paper::default(), survey_ticket, survey: None, saving: Vec::new() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (width, [across, down]) = (ui.available_width(), self.size.sheet().outer_mm());
        if width < SIDE_BY_SIDE {
            let most = 0.36 * ui.ctx().content_rect().height();
            self.show_preview(ui, vec2(width, (width * (down / across) as f32).min(most).max(120.0)));
            return self.show_controls(ui, frame);
        }
        let height = PREVIEW_HEIGHT.min(ui.ctx().content_rect().height() - 110.0);
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = space::L;
            self.show_preview(ui, vec2(width - CONTROLS_WIDTH - space::L, height));
            ui.allocate_ui_with_layout(vec2(CONTROLS_WIDTH, height), Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.x = space::S;
                self.show_controls(ui, frame);
            });
        });
    }

    /// The necks that are too thin at the chosen size, once they are known.
    fn thin_necks(&self) -> Option<&[Neck]> {
        let (necks, least) = (&self.survey.as_ref()?.as_ref().ok()?.necks, self.size.sheet().least_neck());
        Some(&necks[..necks.partition_point(|neck| neck.width < least)])
    }

    fn show_preview(&self, ui: &mut Ui, size: egui::Vec2) {
        let picture = self.survey.as_ref().and_then(|survey| Some(&survey.as_ref().ok()?.preview));
        preview::show(ui, size, self.size.sheet(), self.paper, picture, self.thin_necks().unwrap_or_default());
    }

    fn show_controls(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let before = (self.size.sheet(), self.paper);
        self.size.show(ui, self.subject.pieces);
        divide(ui);
        let cut = self.show_cut(ui);
        divide(ui);
        if let Some(file) = self.show_print(ui).or(cut) {
            let Subject { id, name, .. } = &self.subject;
            let micrometres = (self.size.sheet().width_mm * 1000.0).round() as u32;
            let order = WorkshopOrder { file, id: id.clone(), name: name.clone(), micrometres };
            frame.send(Request::Choose(Choice::Workshop(order)));
        }
        if !self.saving.is_empty() {
            text::note(ui, Icon::Hourglass, t!(frame.words, "workshop-saving"), Colours::of(ui).accent);
        }
        if (self.size.sheet(), self.paper) != before {
            ui.ctx().request_repaint();
        }
    }

    /// Shows how sturdy the cut is. Returns the file that was asked for.
    fn show_cut(&mut self, ui: &mut Ui) -> Option<WorkshopFile> {
        let (words, colours) = (Words::of(ui), Colours::of(ui));
        text::show(ui, t!(words, "workshop-cut"), Type::Strong);
        match (self.thin_necks(), &self.survey) {
            (Some([]), _) => text::note(ui, Icon::Check, t!(words, "workshop-sturdy"), colours.quiet),
            (Some(thin @ [thinnest, ..]), _) => {
                text::note(ui, Icon::TriangleAlert, words.counted("workshop-thin", thin.len()), colours.warning);
                let enough = self.size.rounded_up(self.size.sheet().width_for_neck(thinnest.width));
                let label = t!(words, "workshop-enlarge", width = self.size.written(enough, words));
                if self.size.allows(enough) && wide(ui, Button::with_icon(Icon::Maximize2, label).bare()) {
                    self.size.set_width(enough, words);
                }
            }
            (None, Some(Err(why))) => text::note(ui, Icon::TriangleAlert, why.clone(), colours.warning),
            (None, _) => text::note(ui, Icon::Hourglass, t!(words, "workshop-measuring"), colours.quiet),
        }
        let formats =
            [(DrawingFormat::Svg, t!(words, "workshop-svg")), (DrawingFormat::Dxf, t!(words, "workshop-dxf"))];
        let buttons = formats.map(|(format, label)| (format, Button::with_icon(Icon::Download, label)));
        let half = ((ui.available_width() - space::S) / 2.0).floor();
        let fit_in_a_row = buttons.iter().all(|(_, button)| button.natural_width(ui) - space::L <= half);
        let (mut chosen, width) = (None, if fit_in_a_row { half } else { ui.available_width() });
        let offer = |ui: &mut Ui| {
            for (format, button) in buttons {
                if button.enabled(self.size.is_valid()).width(width).clicked(ui) {
                    chosen = Some(WorkshopFile::Drawing(format));
                }
            }
        };
        _ = if fit_in_a_row { ui.horizontal(offer) } else { ui.vertical(offer) };
        chosen
    }

    /// Shows the choice of paper, and how sharp the print is. Returns the file that was asked for.
    fn show_print(&mut self, ui: &mut Ui) -> Option<WorkshopFile> {
        let (words, colours, sheet) = (Words::of(ui), Colours::of(ui), self.size.sheet());
        text::show(ui, t!(words, "workshop-print"), Type::Strong);
        let papers = [
            (Paper::Whole, t!(words, "workshop-one-sheet")),
            (Paper::A4, "A4".into()),
            (Paper::Letter, "Letter".into()),
        ];
        controls::choose(ui, &mut self.paper, &papers);

        let pages = sheet.tiling(self.paper).map(Tiling::pages);
        let is_too_long = pages > Some(Tiling::MOST_PAGES);
        let (icon, note, colour) = match pages {
            None => {
                let [width, height] = sheet.outer_mm();
                let size = t!(
                    words,
                    "size",
                    width = self.size.number(width, words),
                    height = self.size.written(height, words)
                );
                (Icon::File, t!(words, "workshop-sheet-size", size = size), colours.quiet)
            }
            _ if is_too_long => {
                (Icon::TriangleAlert, t!(words, "workshop-too-many-pages", most = Tiling::MOST_PAGES), colours.warning)
            }
            Some(pages) => (Icon::Files, words.counted("workshop-pages", pages as usize), colours.quiet),
        };
        text::note(ui, icon, note, colour);

        let dpi = sheet.dpi(self.subject.pixels);
        let (icon, key, colour) = match dpi {
            Sheet::SHARP_DPI.. => (Icon::Check, "workshop-sharp", colours.quiet),
            Sheet::SOFT_DPI.. => (Icon::Info, "workshop-soft", colours.quiet),
            _ => (Icon::TriangleAlert, "workshop-blurred", colours.warning),
        };
        text::note(ui, icon, t!(words, key, dpi = words.number(dpi as usize)), colour);
        if self.subject.is_mystery {
            text::note(ui, Icon::EyeOff, t!(words, "workshop-mystery"), colours.quiet);
        }
        let save = Button::with_icon(Icon::Download, t!(words, "workshop-pdf"));
        wide(ui, save.enabled(self.size.is_valid() && !is_too_long)).then_some(WorkshopFile::Print(self.paper))
    }
}

fn divide(ui: &mut Ui) {
    ui.add_space(space::XS);
    controls::divider(ui);
    ui.add_space(space::XS);
}

fn wide(ui: &mut Ui, button: Button) -> bool {
    button.width(ui.available_width()).clicked(ui)
}

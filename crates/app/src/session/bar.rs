//! The one slim bar above the table.

use std::time::Duration;

use egui::{Align, Align2, Layout, Margin, Panel, Popup, Role, Sense, Ui, WidgetInfo, vec2};
use piecewise_play::Phase;

use super::{Gauge, Session};
use crate::command::Command;
use crate::intent::Frame;
use crate::ui::theme::{Colours, NARROW, Type, bar_height, space};
use crate::ui::{Button, Icon, controls, text};
use crate::words;

const MENU: [&[Command]; 2] = [
    &[Command::Rename, Command::Restart, Command::Export, Command::CopyId],
    &[Command::Open, Command::Settings, Command::Help],
];

pub(super) fn show(ui: &mut Ui, session: &Session, frame: &Frame) -> Option<Command> {
    let (bar, is_narrow) = (session.table.bar(&session.standing, frame.settings), ui.available_width() < NARROW + 60.0);
    let tools = if is_narrow { bar.narrow_tools } else { bar.tools };
    let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(Margin::symmetric(6, 0));
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, command, shape: fn(Button) -> Button| {
        if shape(button(ui, command, session)).clicked(ui) {
            chosen = Some(command);
        }
    };
    Panel::top("bar").exact_size(bar_height()).resizable(false).frame(background).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_centered(|ui| {
            offer(ui, Command::Home, Button::icon_only);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let more = Button::with_icon(Icon::Ellipsis, t!("more")).icon_only().show(ui);
                controls::menu(Popup::menu(&more), |ui| {
                    let left_out = bar.tools.iter().rev().filter(|command| !tools.contains(command));
                    let unfolded =
                        left_out.flat_map(|command| command.items().unwrap_or(std::slice::from_ref(command)));
                    unfolded.chain(bar.menu).for_each(|&command| offer(ui, command, Button::row));
                    for group in MENU {
                        controls::divider(ui);
                        group.iter().for_each(|&command| offer(ui, command, Button::row));
                    }
                });
                for &command in tools {
                    let Some(items) = command.items() else {
                        offer(ui, command, Button::icon_only);
                        continue;
                    };
                    let opener = button(ui, command, session).icon_only().show(ui);
                    controls::menu(Popup::menu(&opener), |ui| {
                        items.iter().for_each(|&item| offer(ui, item, Button::row))
                    });
                }
                ui.add_space(if is_narrow { 0.0 } else { space::M });
                status(ui, session, &bar.gauge, frame, is_narrow);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, session, &bar.detail));
            });
        });
    });
    chosen
}

fn button(ui: &Ui, command: Command, session: &Session) -> Button {
    match (command, session.table.phase()) {
        (Command::Pause, phase) => {
            command.button(ui).enabled(phase != Phase::Finished).selected(phase == Phase::Paused)
        }
        _ => session.table.dress(command, command.button(ui)),
    }
}

fn title(ui: &mut Ui, session: &Session, detail: &str) {
    let (colours, room) = (Colours::of(ui), ui.available_width() - space::XL);
    let detail_room = if room > 240.0 { 110.0 } else { 0.0 };
    // With room for only one, "Level 3" says more than "Maze race".
    let name = if detail_room == 0.0 && session.source.is_none() { detail } else { &session.name };
    if room > 40.0 {
        ui.add_space(space::S);
        ui.scope(|ui| {
            ui.set_max_width(room - detail_room);
            text::one_line(ui, name, Type::Strong, colours.text);
        });
    }
    if detail_room > 0.0 {
        ui.add_space(space::S);
        text::one_line(ui, detail, Type::Body, colours.quiet);
    }
}

/// From the right: the clock, the gauge, and a warning while the game cannot be saved.
fn status(ui: &mut Ui, session: &Session, gauge: &Gauge, frame: &Frame, is_narrow: bool) {
    let (colours, clock) = (Colours::of(ui), session.table.clock());
    if frame.settings.show_clock && !matches!(gauge, Gauge::Countdown { .. }) {
        let elapsed = clock.elapsed(frame.now);
        let ink = if clock.is_running() { colours.text } else { colours.quiet };
        let (shown, step) = match session.is_idle(frame.now) {
            true => (t!("whole-minutes", minutes = words::number(elapsed.as_secs() as usize / 60)), 60_000),
            false => (words::clock(elapsed), 1000),
        };
        figure(ui, shown, ink, 3);
        if clock.is_running() {
            // egui wakes a frame early, which would draw each second twice.
            let early = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
            ui.ctx().request_repaint_after(Duration::from_millis(step + 1 - elapsed.as_millis() as u64 % step) + early);
        }
    }
    match gauge {
        Gauge::Progress(done, total) => progress(ui, *done, *total, is_narrow),
        Gauge::Countdown { score, left, is_short } => {
            figure(ui, left.clone(), if *is_short { colours.warning } else { colours.text }, 4);
            figure(ui, score.clone(), colours.text, 0);
        }
        Gauge::Words(words) => drop(figure(ui, words.clone(), colours.text, 0)),
    }
    if let Some(failure) = session.saving.failure() {
        let (rect, response) = ui.allocate_exact_size(vec2(32.0, 32.0), Sense::hover());
        text::paint_icon(ui.painter(), rect.center(), Icon::TriangleAlert, 18.0, colours.warning);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, t!("not-saved")));
        response.on_hover_text(failure);
    }
}

fn progress(ui: &mut Ui, done: u32, total: u32, is_narrow: bool) {
    let mut progress = figure(ui, words::percent(done, total), Colours::of(ui).text, 3);
    if !is_narrow {
        let (rect, response) = ui.allocate_exact_size(vec2(120.0, 24.0), Sense::hover());
        let share =
            ui.ctx().animate_value_with_time(response.id, done as f32 / total as f32, ui.style().animation_time);
        controls::paint_progress(ui.painter(), rect.shrink2(vec2(0.0, 9.0)), share);
        progress |= response;
    }
    progress.on_hover_text(t!("progress", done = words::number(done as usize), total = words::number(total as usize)));
}

/// Its room depends only on its length, so that its neighbours keep still as it counts.
fn figure(ui: &mut Ui, figure: String, ink: egui::Color32, least_characters: usize) -> egui::Response {
    let width = 8.2 * figure.chars().count().max(least_characters) as f32 + space::M + space::XS;
    let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &figure));
    ui.painter().text(rect.left_center() + vec2(space::S, 0.0), Align2::LEFT_CENTER, figure, Type::Body.font(), ink);
    response
}

//! The way between the home screen's pages: a sidebar, or a bar with a menu where the window is narrow.

use egui::{Align, ColorImage, Id, Layout, Margin, Panel, Popup, Sense, TextureHandle, Ui, vec2};

use super::Page;
use crate::command::Command;
use crate::intent::Frame;
use crate::jigsaw::sketch;
use crate::platform::{Choice, Request, Surroundings};
use crate::problem::file_name;
use crate::ui::theme::{Colours, Type, bar_height, space};
use crate::ui::{Button, Icon, controls, picture, scroll, text};

const SIDEBAR_WIDTH: f32 = 216.0;

impl Page {
    pub(super) fn appearance(&self) -> (Icon, String) {
        match self {
            Self::Front => (Icon::House, t!("home")),
            Self::Games => (Icon::Puzzle, t!("my-games")),
            Self::Paintings => (Icon::Palette, t!("paintings")),
            Self::Pictures => (Icon::Images, t!("my-pictures")),
            Self::Wallpapers => (Icon::Wallpaper, t!("wallpapers")),
            Self::Recent => (Icon::History, t!("recent")),
            Self::Added(folder) => (Icon::Folder, file_name(folder)),
            Self::Browse(_) => (Icon::FolderOpen, t!("browse")),
        }
    }
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, frame: &mut Frame, is_narrow: bool) {
    let background = egui::Frame::new().fill(Colours::of(ui).surface);
    if is_narrow {
        let bar = Panel::top("bar").exact_size(bar_height()).resizable(false);
        bar.frame(background.inner_margin(Margin::symmetric(6, 0))).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let menu = Button::with_icon(Icon::Menu, t!("pages")).icon_only().show(ui);
                controls::menu(Popup::menu(&menu), |ui| pages(ui, page, frame));
                brand(ui);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| commands(ui, frame, Button::icon_only));
            });
        });
        return;
    }
    let sidebar = Panel::left("pages").exact_size(SIDEBAR_WIDTH).resizable(false);
    sidebar.frame(background.inner_margin(space::M)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(space::M);
        ui.horizontal(|ui| {
            ui.add_space(6.0);
            brand(ui);
        });
        ui.add_space(space::L);
        let foot = Panel::bottom("commands").resizable(false).show_separator_line(false).frame(egui::Frame::new());
        foot.show(ui, |ui| commands(ui, frame, |button| button.shortcut(None).row()));
        scroll::vertical().auto_shrink(false).show(ui, |ui| pages(ui, page, frame));
    });
}

fn brand(ui: &mut Ui) {
    const SIZE: f32 = 30.0;
    let pixels = (SIZE * ui.pixels_per_point()).round() as usize;
    let id = Id::unique(("icon", pixels));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = ColorImage::from_rgba_unmultiplied([pixels; 2], &sketch::icon(pixels as u32));
        let texture = ui.ctx().load_texture("icon", image, Default::default());
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let (rect, _) = ui.allocate_exact_size(vec2(SIZE, SIZE), Sense::hover());
    ui.painter().image(texture.id(), rect, picture::WHOLE, egui::Color32::WHITE);
    text::one_line(ui, &t!("app-name"), Type::Heading, Colours::of(ui).text);
}

fn pages(ui: &mut Ui, current: &mut Page, frame: &mut Frame) {
    let browse = if matches!(current, Page::Browse(_)) { current.clone() } else { Page::Browse(None) };
    let added = frame.settings.folders.iter().cloned().map(Page::Added);
    let places =
        [Page::Paintings, Page::Pictures, Page::Wallpapers, Page::Recent].into_iter().chain(added).chain([browse]);
    let has_folders = !Surroundings::is_a_page();
    let places = places.filter(|page| has_folders || *page == Page::Paintings);
    for page in [Page::Front, Page::Games].into_iter().chain(places) {
        if page == Page::Paintings {
            controls::divider(ui);
        }
        let (icon, label) = page.appearance();
        if Button::with_icon(icon, label).row().selected(page == *current).clicked(ui) {
            *current = page;
        }
    }
    let (icon, label, choice) = match has_folders {
        true => (Icon::Plus, t!("add-folder"), Choice::Folder),
        false => (Icon::FolderOpen, t!("open-file"), Choice::Picture),
    };
    if Button::with_icon(icon, label).row().clicked(ui) {
        frame.send(Request::Choose(choice));
    }
}

fn commands(ui: &mut Ui, frame: &mut Frame, shape: fn(Button) -> Button) {
    for command in [Command::Settings, Command::Help] {
        if shape(command.button(ui)).clicked(ui) {
            frame.obey(command);
        }
    }
}

//! The home screen: the player's games, and the gallery of pictures to start one from.

mod card;
mod front;
mod gallery;
mod games;
mod kinds;
mod navigation;
mod paintings;
mod thumbnails;

use std::path::PathBuf;
use std::time::Duration;

use egui::{CentralPanel, Margin, Ui};
pub(crate) use paintings::fresh_painting_seed;
pub use paintings::painting_title;
use piecewise_picture::Pyramid;
use piecewise_store::Settings;
use piecewise_store::gallery::Listing;

use self::gallery::Gallery;
use self::thumbnails::Thumbnails;
use crate::intent::Frame;
use crate::platform::{Place, Problem, StoredGame, Surroundings, Thumbnail};
use crate::ui::theme::{Colours, NARROW, Type, control_height, space};
use crate::ui::{scroll, text};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Front,
    Games,
    Paintings,
    Pictures,
    Wallpapers,
    Recent,
    Added(PathBuf),
    /// `None` is the user's own folder.
    Browse(Option<PathBuf>),
}

#[derive(Default)]
pub(crate) struct Home {
    page: Page,
    /// The folder that Browse was last in.
    browsed: Option<PathBuf>,
    games: Vec<StoredGame>,
    gallery: Gallery,
    thumbnails: Thumbnails,
    /// Decides the variations on the page of paintings.
    variations: u64,
}

impl Home {
    pub(crate) fn refresh(&mut self) {
        self.gallery.outdate();
    }

    pub(crate) fn browse(&mut self) {
        self.page = Page::Browse(self.browsed.clone());
    }

    pub(crate) fn add_folder(&mut self, folder: PathBuf, settings: &mut Settings) {
        if !settings.folders.contains(&folder) {
            settings.folders.push(folder.clone());
        }
        self.page = Page::Added(folder);
    }

    pub(crate) fn games_arrived(&mut self, games: Vec<StoredGame>) {
        self.games = games;
    }

    pub(crate) fn listing_arrived(&mut self, place: Place, folder: Option<PathBuf>, listing: Result<Listing, Problem>) {
        self.gallery.arrived(place, folder, listing);
    }

    pub(crate) fn thumbnail_arrived(&mut self, thumbnail: Thumbnail, picture: Result<Pyramid, Problem>, now: Duration) {
        self.thumbnails.arrived(thumbnail, picture, now);
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (before, is_narrow) = (self.page.clone(), ui.available_width() < NARROW);
        if let Page::Browse(folder) = &self.page {
            self.browsed.clone_from(folder);
        }
        navigation::show(ui, &mut self.page, frame, is_narrow);
        if self.page == Page::Browse(None) {
            self.browse();
        }
        let page = self.page.clone();
        CentralPanel::no_frame().frame(egui::Frame::new().fill(Colours::of(ui).page)).show(ui, |ui| {
            let margin = Margin::same(if is_narrow { space::M } else { space::XL } as i8);
            scroll::vertical().id_salt(&page).auto_shrink(false).content_margin(margin).show(ui, |ui| {
                scroll_by_keys(ui, frame);
                if Surroundings::current().forgets {
                    text::note(ui, crate::ui::Icon::TriangleAlert, t!("storage-blocked"), Colours::of(ui).warning);
                }
                match &page {
                    Page::Front => self.show_front(ui, frame),
                    Page::Games => self.show_games(ui, frame),
                    Page::Paintings => self.show_paintings(ui, frame),
                    Page::Pictures | Page::Wallpapers | Page::Recent | Page::Added(_) | Page::Browse(_) => {
                        self.show_gallery(ui, &page, frame);
                    }
                }
            });
        });
        if self.page != before {
            self.gallery.outdate();
            ui.ctx().request_repaint();
        }
        self.thumbnails.end_frame(frame);
    }
}

fn scroll_by_keys(ui: &Ui, frame: &Frame) {
    use egui::Key;
    let (page, is_on_a_control) = (0.85 * ui.clip_rect().height(), frame.is_on_a_control());
    for event in &frame.events {
        let by = match event {
            egui::Event::Key { key, pressed: true, .. } => match key {
                Key::PageDown => -page,
                Key::PageUp => page,
                Key::ArrowDown if !is_on_a_control => -80.0,
                Key::ArrowUp if !is_on_a_control => 80.0,
                Key::End => -1e8,
                Key::Home => 1e8,
                _ => continue,
            },
            _ => continue,
        };
        ui.scroll_with_delta_animation(egui::vec2(0.0, by), egui::style::ScrollAnimation::none());
    }
}

/// A heading, with `actions` at the far end of its line.
fn heading(ui: &mut Ui, title: &str, actions: impl FnOnce(&mut Ui)) {
    let colour = Colours::of(ui).text;
    let title = |ui: &mut Ui| text::one_line(ui, title, Type::Heading, colour);
    egui::Sides::new().height(control_height()).shrink_left().truncate().show(ui, title, actions);
}

/// Stands where there is nothing to list.
fn nothing_here(ui: &mut Ui, icon: crate::ui::Icon, message: String) {
    ui.add_space(3.0 * space::XL);
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(400.0));
        let (rect, _) = ui.allocate_exact_size(egui::vec2(56.0, 56.0), egui::Sense::hover());
        text::paint_icon(ui.painter(), rect.center(), icon, 44.0, Colours::of(ui).quiet.gamma_multiply(0.6));
        text::quiet(ui, message, Type::Body);
    });
}

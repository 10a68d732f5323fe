//! The pages that list pictures from the disk.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Id, Ui, vec2};
use piecewise_jobs::{Place, Request, Thumbnail};
use piecewise_store::gallery::{Listing, PictureFile};
use piecewise_store::{shown, tile_folder};
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Button, Icon, text};

use super::card::{self, CAPTION_HEIGHT, Card, Face, Grid};
use super::{Home, Page, heading, nothing_here};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::problem::file_name;

/// The most listings that are kept, so that browsing from folder to folder does not keep them all.
const MOST_LISTINGS: usize = 16;

pub(super) struct Listed {
    folder: Option<PathBuf>,
    /// The listing, or why the place could not be read.
    pub(super) listing: Result<Listing, String>,
}

#[derive(Default)]
pub(super) struct Gallery {
    listed: HashMap<Place, Rc<Listed>>,
    /// The places that were asked for since the gallery was last outdated.
    fresh: HashSet<Place>,
    /// The places whose listing is being made.
    awaited: HashSet<Place>,
}

impl Gallery {
    /// Marks the listings as stale. Each stays on screen until its replacement arrives.
    pub(super) fn outdate(&mut self) {
        self.fresh.clone_from(&self.awaited);
    }

    pub(super) fn arrived(&mut self, place: Place, folder: Option<PathBuf>, listing: Result<Listing, String>) {
        if self.listed.len() >= MOST_LISTINGS {
            self.listed.retain(|place, _| self.fresh.contains(place));
        }
        self.awaited.remove(&place);
        self.listed.insert(place, Rc::new(Listed { folder, listing }));
    }

    pub(super) fn get(&mut self, place: Place, frame: &mut Frame) -> Option<Rc<Listed>> {
        if self.fresh.insert(place.clone()) {
            self.awaited.insert(place.clone());
            frame.send(Request::List(place.clone()));
        }
        self.listed.get(&place).cloned()
    }
}

impl Home {
    pub(super) fn show_gallery(&mut self, ui: &mut Ui, page: &Page, frame: &mut Frame) {
        let words = frame.words;
        let (place, when_empty) = match page {
            Page::Wallpapers => (Place::Wallpapers, t!(words, "no-wallpapers")),
            Page::Recent => (Place::Files(frame.settings.recent.clone()), t!(words, "no-recent")),
            Page::Added(folder) => (Place::Tree(folder.clone()), t!(words, "no-pictures-in-folder")),
            Page::Browse(folder) => (Place::Folder(folder.clone()), t!(words, "no-pictures-in-folder")),
            _ => (Place::Pictures, t!(words, "no-pictures")),
        };
        let listed = self.gallery.get(place, frame);
        let folder = listed.as_ref().and_then(|listed| listed.folder.as_deref());
        let browsed = folder.filter(|_| matches!(page, Page::Browse(_)));
        heading(ui, &browsed.map_or_else(|| page.appearance(words).1, file_name), |ui| {
            self.page_actions(ui, page, browsed, frame)
        });

        let Some(listed) = &listed else { return drop(text::quiet(ui, t!(words, "looking"), Type::Caption)) };
        let listing = match &listed.listing {
            Ok(listing) => listing,
            Err(why) => return nothing_here(ui, Icon::TriangleAlert, why.clone()),
        };
        let count = words.counted("picture-count", listing.pictures.len());
        let about =
            folder.map_or(count.clone(), |folder| t!(words, "pictures-in", count = count, folder = shown(folder)));
        text::one_line(ui, &about, Type::Caption, Colours::of(ui).quiet);
        ui.add_space(space::S);
        let has_tiles =
            browsed.is_some() && listing.pictures.iter().any(|file| tile_folder::place_of(&file.path).is_some());
        if let Some(folder) = browsed
            .filter(|_| has_tiles && Button::with_icon(Icon::Play, t!(words, "play-tiles")).primary().clicked(ui))
        {
            frame.ask(Intent::open_file(folder.to_owned()));
        }
        if let Some(folder) = name_cards(ui, &listing.folders, Icon::Folder) {
            self.page = Page::Browse(Some(folder.clone()));
        }
        frame.intents.extend(name_cards(ui, &listing.games, Icon::Puzzle).cloned().map(Intent::open_file));
        self.picture_cards(ui, &listing.pictures, frame);
        if *listing == Listing::default() {
            nothing_here(ui, page.appearance(words).0, when_empty);
        }
    }

    fn page_actions(&mut self, ui: &mut Ui, page: &Page, browsed: Option<&Path>, frame: &mut Frame) {
        let words = frame.words;
        let is_narrow = ui.available_width() < 480.0;
        let shaped = |button: Button| if is_narrow { button.icon_only() } else { button };
        match (page, browsed) {
            (Page::Added(folder), _) if shaped(Button::with_icon(Icon::X, t!(words, "remove-folder"))).clicked(ui) => {
                frame.settings.folders.retain(|other| other != folder);
                self.page = Page::Front;
            }
            (Page::Recent, _) => {
                let clear =
                    Button::with_icon(Icon::X, t!(words, "clear-recent")).enabled(!frame.settings.recent.is_empty());
                if shaped(clear).clicked(ui) {
                    frame.settings.recent.clear();
                }
            }
            (_, Some(folder)) => {
                if shaped(Button::with_icon(Icon::FolderPlus, t!(words, "add-this-folder"))).clicked(ui) {
                    self.add_folder(folder.to_owned(), frame.settings);
                }
                if shaped(Button::with_icon(Icon::ArrowUp, t!(words, "folder-up")))
                    .enabled(folder.parent().is_some())
                    .clicked(ui)
                {
                    self.page = Page::Browse(folder.parent().map(Path::to_owned));
                }
            }
            _ => {}
        }
    }

    pub(super) fn picture_cards(&mut self, ui: &mut Ui, pictures: &[PictureFile], frame: &mut Frame) {
        let section = ui.next_auto_id();
        for (index, rect) in Grid::of_cards(ui, CAPTION_HEIGHT).place(ui, pictures.len()) {
            let file = &pictures[index];
            let title = file.path.file_stem().unwrap_or_default().to_string_lossy();
            let card = Card {
                id: section.with(index),
                rect,
                title: &title,
                face: if file.is_in_cloud { Face::InCloud } else { Face::Picture(Thumbnail::File(file.clone())) },
            };
            if card.show(ui, &mut self.thumbnails, frame, 0.0).clicked() {
                frame.ask(Intent::open_file(file.path.clone()));
            }
        }
    }
}

/// Shows a card with the name of each path. Returns the path that was clicked.
fn name_cards<'a>(ui: &mut Ui, paths: &'a [PathBuf], icon: Icon) -> Option<&'a PathBuf> {
    let (colours, mut clicked) = (Colours::of(ui), None);
    for (index, rect) in Grid::of_rows(ui, 44.0).place(ui, paths.len()) {
        let name = file_name(&paths[index]);
        clicked =
            clicked.or(card::surface(ui, Id::unique(&paths[index]), rect, &name).clicked().then_some(&paths[index]));
        text::paint_icon(ui.painter(), rect.left_center() + vec2(22.0, 0.0), icon, 18.0, colours.accent);
        let name = text::fitted(ui.painter(), &name, Type::Body, rect.width() - 52.0);
        ui.painter().galley(rect.left_center() + vec2(40.0, -name.size().y / 2.0), name, colours.text);
    }
    clicked
}

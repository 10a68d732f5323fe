//! Every screen, for those who hear it, tab through it, or see it large, small or in another language.

use std::collections::BTreeSet;

use egui::accesskit::Action;
use egui::{Key, Role, Shape};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use piecewise_assets::languages::{self, ENGLISH};
use piecewise_assets::theme::{COLOUR_BLIND, HIGH_CONTRAST, STANDARD};
use piecewise_jobs::{AccessNeeds, Environment, Reply};
use piecewise_screens::Start;

use crate::{Disk, Screen, tour};

const CONTROLS: [Role; 5] = [Role::Button, Role::CheckBox, Role::RadioButton, Role::Slider, Role::TextInput];

/// The words that are cut short, or reach beyond the side of what holds them.
fn clipped_words(screen: &Screen) -> Vec<String> {
    let shapes = screen.0.output().shapes.iter();
    let words = shapes
        .filter_map(|shown| if let Shape::Text(text) = &shown.shape { Some((text, shown.clip_rect)) } else { None });
    let clipped = words.filter(|(text, clip)| {
        let (place, clip) = (text.visual_bounding_rect(), clip.intersect(screen.0.ctx.content_rect()).expand(1.0));
        text.galley.elided
            || place.is_positive()
                && place.intersects(clip)
                && (place.left() < clip.left() || place.right() > clip.right())
    });
    // The empty trays' tabs scroll sideways.
    clipped.map(|(text, _)| text.galley.text().to_owned()).filter(|words| !words.ends_with(" · 0")).collect()
}

fn assert_nothing_is_clipped(tags: &[&str], size: [f32; 2]) {
    let mut faults = BTreeSet::new();
    for language in tags.iter().map(|tag| languages::named(tag).unwrap()) {
        tour::walk(language, size, &mut |screen, place| {
            let cramped = screen.0.state().table_area().filter(|table| table.width().min(table.height()) < 140.0);
            faults.extend(
                cramped.map(|table| format!("{}, {place}: the table has only {:?}", language.code, table.size())),
            );
            faults
                .extend(clipped_words(screen).into_iter().map(|words| format!("{}, {place}: {words}", language.code)));
        });
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_language_is_clipped_anywhere_down_a_narrow_window() {
    assert_nothing_is_clipped(&Vec::from_iter(languages::ALL.iter().map(|language| language.code)), [360.0, 2600.0]);
}

#[test]
fn the_longest_languages_hold_on_the_smallest_phone() {
    assert_nothing_is_clipped(&["de", "fr"], [360.0, 640.0]);
}

/// Windows of 1280×720 and of 960×720 have this much room at 200%.
#[test]
fn the_longest_languages_hold_at_double_size() {
    assert_nothing_is_clipped(&["de", "ru"], [640.0, 360.0]);
    assert_nothing_is_clipped(&["es"], [480.0, 360.0]);
}

#[test]
fn the_longest_languages_hold_from_the_narrowest_sidebar_to_4k() {
    assert_nothing_is_clipped(&["ru", "pt"], [720.0, 900.0]);
    assert_nothing_is_clipped(&["de"], [3840.0, 2160.0]);
}

fn can_be_used(node: &AccessKitNode) -> bool {
    node.data().supports_action(Action::Focus) && !node.is_disabled()
}

#[test]
fn every_control_has_a_name_and_tab_visits_them_all() {
    let mut visited = BTreeSet::new();
    tour::walk(ENGLISH, [1200.0, 1500.0], &mut |screen, place| {
        for node in screen.0.query_all_by(can_be_used).map(|node| node.accesskit_node()) {
            assert!(node.label().is_some_and(|label| !label.is_empty()), "{place}: {:?}", node.data());
        }
        if !visited.insert(place.to_owned()) {
            return;
        }
        let top = screen.0.query_by_role(Role::Dialog).unwrap_or(screen.0.root());
        let controls = top.query_all_by(|node| CONTROLS.contains(&node.role()) && can_be_used(node));
        let mut unvisited = Vec::from_iter(controls.map(|node| node.accesskit_node().label().unwrap()));
        for _ in 0..2 * unvisited.len() + 3 {
            screen.0.key_press(Key::Tab);
            screen.0.step();
            let focus = screen.focus();
            unvisited.retain(|label| *label != focus);
            if unvisited.is_empty() {
                break;
            }
        }
        assert_eq!(unvisited, Vec::<String>::new(), "{place}");
        screen.0.ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
        screen.0.run_steps(2);
    });
    assert!(visited.len() > 25, "{visited:?}");
}

#[test]
fn tab_goes_along_the_bar_from_the_left_and_then_to_the_board() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "slide1_3x3_b1.2.3.5.0.6.4.7.8");
    let order = [(); 10].map(|()| (screen.press(Key::Tab), screen.focus()).1);
    assert_eq!(order[..3], ["Home", "Show the solved board", "Mark tiles in place"]);
    assert_eq!(order[8..], ["More", "row 2, column 2: the gap"]);

    screen.press(Key::ArrowRight);
    assert_eq!(screen.focus(), "row 2, column 1: the gap");
    screen.activate("row 3, column 1: 4");
    screen.see("row 2, column 1: 4, in place");
    assert_eq!(screen.focus(), "row 3, column 1: the gap");
}

#[test]
fn the_focus_follows_the_sudoku_cursor_and_a_screen_reader_can_move_it() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "sudoku1_easy_1");
    for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft] {
        screen.0.key_press(key);
    }
    screen.0.run_steps(3);
    assert!(screen.focus().starts_with("row 7, column 4:"), "{}", screen.focus());
    let blank = screen.0.query_all_by_label_contains(": blank").next().unwrap();
    let place = blank.accesskit_node().label().unwrap().replace("blank", "");
    blank.focus();
    screen.0.run_steps(3);
    screen.press(Key::Num7);
    assert!(screen.focus().starts_with(&format!("{place}7")), "{}", screen.focus());
}

#[test]
fn the_system_is_followed_until_the_player_chooses() {
    let (disk, german) = (Disk::new(), Environment { language: languages::named("de-CH"), ..Default::default() });
    let mut screen = Screen::amid(german, &disk, Start::Home, [1200.0, 900.0]);
    screen.click("Einstellungen");
    screen.see("Sprachmodell");
    screen.click("English");
    screen.click("Accessibility");
    assert!(*screen.app().scheme() == STANDARD && screen.0.ctx.global_style().animation_time > 0.0);

    screen.1.replies.borrow_mut().push_back(Reply::AccessNeeds(AccessNeeds { less_motion: true, more_contrast: true }));
    screen.see("Motion is reduced");
    assert!(*screen.app().scheme() == HIGH_CONTRAST && screen.0.ctx.global_style().animation_time == 0.0);
    screen.click("Colour-blind");
    screen.finish();

    let mut screen = Screen::amid(german, &disk, Start::Home, [1200.0, 900.0]);
    screen.see("Settings");
    assert!(*screen.app().scheme() == COLOUR_BLIND);
}

#[test]
fn with_reduced_motion_a_won_game_has_no_confetti() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "slide1_2x2_b1.2.0.3");
    screen
        .1
        .replies
        .borrow_mut()
        .push_back(Reply::AccessNeeds(AccessNeeds { less_motion: true, ..Default::default() }));
    screen.stop_time();
    screen.press(Key::ArrowLeft);
    screen.pass(1.0);
    assert!(screen.shows("Solved!"));
    assert!(!screen.0.ctx.has_requested_repaint(), "{:?}", screen.0.ctx.repaint_causes());
}

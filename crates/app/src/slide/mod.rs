//! The sliding puzzle's part of the screens: choosing a board, and playing it.

mod choices;
mod figures;
pub(crate) mod sketch;
mod tabletop;

pub(crate) use choices::{Choices, read_board};
use piecewise_play::slide::Marks;
use piecewise_store::{NumbersChoice, Settings};
pub(crate) use tabletop::SlideTop as Tabletop;

fn marks(settings: &Settings, tiles_look_alike: bool) -> Marks {
    let numbers = match settings.slide_numbers {
        NumbersChoice::Automatic => tiles_look_alike,
        choice => choice == NumbersChoice::Always,
    };
    Marks { numbers, home: settings.slide_colour_hint, fringes: settings.slide_fringes }
}

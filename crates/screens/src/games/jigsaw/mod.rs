//! The jigsaw's part of the screens: choosing a cut, and playing it.

mod at_table;
mod availability;
mod bindings;
mod box_picture;
mod box_view;
mod card;
mod choices;
mod commands;
mod cut_choices;
mod ending;
mod ending_commands;
mod families;
mod gift;
mod help;
mod keys;
mod marks;
mod minimap;
mod settings;
mod state;
mod strips;
mod tally;
mod together;
mod tray_card;
mod trays;
mod view;

use piecewise_core::jigsaw::{Jigsaw, KIND};
use piecewise_store::Settings;
use piecewise_ui::{Icon, Words, listed};

pub use self::choices::JigsawChoices;
pub(crate) use self::choices::softness_warning;
pub use self::state::JigsawView;
use crate::choices::Choices;
use crate::command::{GameCommands, Shared};
use crate::entry::HasScreens;
use crate::info::GameInfo;
use crate::view::{GameView, ViewStart};

impl HasScreens for Jigsaw {
    const INFO: GameInfo = GameInfo {
        pans_by_stick: true,
        commands: GameCommands {
            own: &[bindings::OWN, ending_commands::ENDING, together::SHARED],
            shared: &[Shared::HintByH, Shared::Zoom],
        },
        class_name: |id, words| class_name(&id.class(), words),
        settings: Some(settings::show),
        card_picture: card::picture,
        help: help::page,
        card: card::of,
        ..GameInfo::basic(KIND, Icon::Puzzle, ["jigsaw", "jigsaw-about", "new-jigsaw"])
    };

    fn choices(settings: &Settings) -> Box<dyn Choices> {
        Box::new(JigsawChoices::new(Default::default(), settings))
    }

    fn view(start: ViewStart<Self>) -> Option<Box<dyn GameView>> {
        Some(Box::new(JigsawView::new(start)?))
    }
}

/// Words a record class, such as `500-turned`. That is known even of an ID that lacks its cut.
fn class_name(class: &str, words: Words) -> String {
    let count = class.strip_suffix("-turned").unwrap_or(class);
    let pieces = words.counted("pieces", count.parse().unwrap_or(0));
    listed([pieces].into_iter().chain((count != class).then(|| t!(words, "turned"))))
}

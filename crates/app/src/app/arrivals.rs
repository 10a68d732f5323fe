//! What is dropped on the window or pasted into it.

use std::path::PathBuf;

use egui::{Align2, Event, Id, LayerId, StrokeKind};
use piecewise_core::jigsaw::Params;
use piecewise_picture::Picture;

use crate::intent::{Frame, Intent, Order};
use crate::platform::{Opening, Origin};
use crate::ui::theme::{CARD_RADIUS, Colours, Type, space};
use crate::ui::toasts::Toast;
use crate::ui::{Icon, text};

pub(super) fn take(frame: &mut Frame) {
    let pasted = frame.events.iter().find_map(|event| match event {
        Event::Paste(text) => Some(pasted_text(text)),
        Event::PasteImage(image) => {
            let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
            let picture = Picture::from_rgba(image.width() as u32, image.height() as u32, rgba)?;
            Some(Intent::open(Opening::Picture(Origin::Pasted(picture))))
        }
        _ => None,
    });
    let dropped = frame.context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
    frame.intents.extend(dropped.map(Intent::open_file).or(pasted));
    if frame.context.input(|input| !input.raw.hovered_files.is_empty()) {
        invite_drop(&frame.context);
    }
}

#[derive(Debug, PartialEq)]
enum Pasted {
    File(PathBuf),
    Id(Params),
    Unusable(String),
}

fn pasted_text(text: &str) -> Intent {
    match read(text) {
        Pasted::File(path) => Intent::open_file(path),
        Pasted::Id(params) => Intent::Open(
            Opening::Picture(Origin::Id(params.picture().clone())),
            Order::Exactly { params, resumes: true },
        ),
        Pasted::Unusable(why) => Intent::Tell(Toast::Note(why)),
    }
}

/// File managers copy a path or a `file:` address, some of them after a line or two of their own.
fn read(text: &str) -> Pasted {
    let understand = |line: &str| {
        let line = line.trim().trim_matches(['"', '\'']);
        if let Some(address) = line.strip_prefix("file://") {
            let path =
                percent_encoding::percent_decode_str(address.trim_start_matches("localhost")).decode_utf8_lossy();
            // On Windows a slash comes before the drive.
            return Some(Pasted::File(PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })));
        }
        if std::path::Path::new(line).is_absolute() {
            return Some(Pasted::File(line.into()));
        }
        line.to_ascii_lowercase().starts_with("jigsaw").then(|| {
            line.parse()
                .map_or_else(|error| Pasted::Unusable(t!("paste-bad-id", cause = format!("{error}"))), Pasted::Id)
        })
    };
    text.lines().take(4).find_map(understand).unwrap_or_else(|| Pasted::Unusable(t!("paste-nothing")))
}

fn invite_drop(context: &egui::Context) {
    let (colours, window) = (Colours::of(context), context.content_rect());
    let painter = context.layer_painter(LayerId::new(egui::Order::Tooltip, Id::unique("drop")));
    painter.rect_filled(window, 0, colours.page.gamma_multiply(0.9));
    painter.rect_stroke(window.shrink(space::L), CARD_RADIUS, (2.0, colours.accent), StrokeKind::Inside);
    text::paint_icon(&painter, window.center() - egui::vec2(0.0, 36.0), Icon::ImagePlus, 48.0, colours.accent);
    painter.text(window.center(), Align2::CENTER_TOP, t!("drop-here"), Type::Heading.font(), colours.text);
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn paths_addresses_and_ids_are_understood() {
        let file = |path: &str| Pasted::File(path.into());
        let id = "jigsaw1_classic_6x4_3600x2400_7_hillside-town.21";
        for (text, expected) in [
            ("/photos/Château 日本 #1 %20.JPG\r\n", file("/photos/Château 日本 #1 %20.JPG")),
            ("'/photos/a b.png'", file("/photos/a b.png")),
            ("copy\nfile:///photos/Ch%C3%A2teau%20%231.jpg\nfile:///other.jpg", file("/photos/Château #1.jpg")),
            (&format!("  {id}\n"), Pasted::Id(id.parse().unwrap())),
            ("Dear Sir", Pasted::Unusable(t!("paste-nothing"))),
        ] {
            assert_eq!(read(text), expected);
        }
        assert!(matches!(read("jigsaw1_classic_6x4"), Pasted::Unusable(why) if why.contains("expected")));
    }
}

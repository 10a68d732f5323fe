//! What the settings and the system's preferences mean for the look of the app.

use egui::ThemePreference;
use piecewise_assets::icon::PNGS;
use piecewise_assets::theme::{COLOUR_BLIND, FELTS, HIGH_CONTRAST, Rgb, STANDARD};
use piecewise_jobs::Environment;
use piecewise_play::jigsaw::Material;
use piecewise_store::{MaterialChoice, SchemeChoice, Settings, ThemeChoice};
use piecewise_ui::theme::Look;

pub(crate) static ICON_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));

/// The table's colour; the default if the settings name none that exists.
pub(crate) fn felt(settings: &Settings) -> Rgb {
    FELTS.iter().find(|felt| felt.name == settings.table_colour).unwrap_or(&FELTS[0]).colour
}

pub(crate) fn scheme_choice(settings: &Settings, environment: Environment) -> SchemeChoice {
    let by_the_system =
        if environment.needs.more_contrast { SchemeChoice::HighContrast } else { SchemeChoice::Standard };
    settings.colour_scheme.unwrap_or(by_the_system)
}

pub(crate) fn look(settings: &Settings, environment: Environment) -> Look {
    Look {
        theme: match settings.theme {
            ThemeChoice::System => ThemePreference::System,
            ThemeChoice::Light => ThemePreference::Light,
            ThemeChoice::Dark => ThemePreference::Dark,
        },
        scheme: match scheme_choice(settings, environment) {
            SchemeChoice::Standard => &STANDARD,
            SchemeChoice::HighContrast => &HIGH_CONTRAST,
            SchemeChoice::ColourBlind => &COLOUR_BLIND,
        },
        reduces_motion: settings.reduced_motion || environment.needs.less_motion,
        is_touched: environment.is_touched,
    }
}

/// The side of the app's icon in pixels, and its straight-alpha RGBA.
pub fn app_icon() -> Option<(u32, Vec<u8>)> {
    icon_of_at_least(128)
}

/// The smallest app icon of at least `side` pixels, or else the largest, in the form of [`app_icon`].
pub(crate) fn icon_of_at_least(side: u32) -> Option<(u32, Vec<u8>)> {
    // Only these are named, so that the larger ones stay out of the download.
    const ICONS: [(u32, &[u8]); 3] = [PNGS[2], PNGS[4], PNGS[5]];
    let (side, png) = ICONS.into_iter().find(|&(own, _)| own >= side).unwrap_or(ICONS[2]);
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgba).ok().map(|_| (side, rgba))
}

pub(crate) fn material(settings: &Settings) -> Material {
    match settings.material {
        MaterialChoice::Cardboard => Material::Cardboard,
        MaterialChoice::Wood => Material::Wood,
    }
}

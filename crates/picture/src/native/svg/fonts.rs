//! The system's fonts, for text in a drawing. They are listed once, when the first text is met.

use std::sync::{Arc, LazyLock};

use resvg::usvg::FontResolver;
use resvg::usvg::fontdb::{Database, Family};

const SERIF: &[&str] = &["Times New Roman", "Liberation Serif", "Noto Serif", "DejaVu Serif"];
const SANS_SERIF: &[&str] = &["Arial", "Helvetica", "Liberation Sans", "Noto Sans", "DejaVu Sans"];
const MONOSPACE: &[&str] = &["Courier New", "Liberation Mono", "Noto Sans Mono", "DejaVu Sans Mono"];

pub(super) static SYSTEM_FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    // Text in a family that is not installed would vanish. Serif is also the last resort for every other family.
    fonts.set_serif_family(installed(&fonts, Family::Serif, SERIF));
    fonts.set_sans_serif_family(installed(&fonts, Family::SansSerif, SANS_SERIF));
    fonts.set_monospace_family(installed(&fonts, Family::Monospace, MONOSPACE));
    Arc::new(fonts)
});

pub(super) fn resolver() -> FontResolver<'static> {
    let select = FontResolver::default_font_selector();
    FontResolver {
        select_font: Box::new(move |font, fonts| {
            *fonts = Arc::clone(&SYSTEM_FONTS);
            select(font, fonts)
        }),
        select_fallback: FontResolver::default_fallback_selector(),
    }
}

/// An installed font for a generic family: the system's own choice, else one of the `usual` ones, else any.
fn installed(fonts: &Database, generic: Family, usual: &[&str]) -> String {
    let names = || fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name.as_str());
    let mut wanted = [fonts.family_name(&generic)].into_iter().chain(usual.iter().copied());
    wanted.find(|&wanted| names().any(|name| name == wanted)).or_else(|| names().next()).unwrap_or_default().to_owned()
}

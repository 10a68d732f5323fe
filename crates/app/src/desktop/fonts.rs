//! The system's fonts, for file names in scripts that the app's own font lacks.

use std::sync::{Arc, OnceLock};

use egui::FontData;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// The system's fonts, which are not read until the first glyph is missed.
#[derive(Default)]
pub(super) struct SystemFonts(OnceLock<Database>);

/// How far a face is from the app's own upright sans serif. Lower is closer.
fn unlikeness(face: &FaceInfo) -> impl Ord {
    let name = face.post_script_name.as_str();
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !name.contains("Sans"),
        name,
    )
}

fn draws(bytes: &[u8], index: u32, character: char) -> bool {
    // Emoji fonts that hold only bitmaps would leave a blank.
    let has_outlines = |font: &FontRef| font.glyf().is_ok() || font.cff().is_ok() || font.cff2().is_ok();
    FontRef::from_index(bytes, index).is_ok_and(|font| has_outlines(&font) && font.charmap().map(character).is_some())
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let character = request.cluster.chars().next().filter(|character| !character.is_control())?;
        let database = self.0.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces: Vec<&FaceInfo> = database.faces().collect();
        faces.sort_by_key(|&face| unlikeness(face));
        faces.into_iter().find_map(|face| {
            let load = |bytes: &[u8], index| {
                draws(bytes, index, character).then(|| FontData::from_blob(Arc::new(bytes.to_vec()), index))
            };
            Some(FontInsert::new(&face.post_script_name, database.with_face_data(face.id, load)??, Vec::new()))
        })
    }
}

//! Builds Lucide's font with only the icons that the app names. The other two thousand would be a tenth of a browser's
//! download.

use std::path::Path;
use std::{env, fs};

use lucide_icons::{Icon, LUCIDE_FONT_BYTES};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};

fn main() {
    let folders = ["src", "../ui/src"];
    folders.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}"));
    let files = folders.into_iter().flat_map(walkdir::WalkDir::new).flatten();
    let sources = String::from_iter(files.filter_map(|file| fs::read_to_string(file.path()).ok()));
    let named = sources.split("Icon::").zip(sources.split("Icon::").skip(1));
    // Other types' names end in "Icon" too.
    let named = named.filter(|(before, _)| !before.ends_with(char::is_alphanumeric));
    let names = named.filter_map(|(_, after)| after.split(|c: char| !c.is_alphanumeric()).next());
    let icons = names.filter(|name| !name.starts_with(char::is_lowercase)).map(icon_called);
    let font = emptied_but_for(icons).expect("Lucide's font has TrueType outlines");
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo names it")).join("icons.ttf"), font).unwrap();
}

/// The icon with a name such as `Maximize2`, which Lucide spells `maximize-2`.
fn icon_called(name: &str) -> Icon {
    let spell = |letter: char| format!("{}{}", if letter.is_lowercase() { "" } else { "-" }, letter.to_lowercase());
    let spelt = String::from_iter(name.chars().map(spell));
    Icon::try_from(spelt.trim_start_matches('-'))
        .unwrap_or_else(|_| panic!("write each icon as Icon::Name, not Icon::{name}"))
}

/// The font with all other glyphs zeroed. Such a glyph has no contours, so nothing need move, and it compresses away.
fn emptied_but_for(icons: impl Iterator<Item = Icon>) -> Option<Vec<u8>> {
    let (font, mut bytes) = (FontRef::new(LUCIDE_FONT_BYTES).ok()?, LUCIDE_FONT_BYTES.to_vec());
    let outlines = font.table_directory.table_records().iter().find(|table| table.tag() == Tag::new(b"glyf"))?;
    let (start, places) = (outlines.offset() as usize, font.loca(None).ok()?);
    bytes[start..][..outlines.length() as usize].fill(0);
    // The icons' names and their ligatures are larger than the icons that are left.
    let is_unused = |tag| [b"post", b"GSUB"].map(Tag::new).contains(&tag);
    for table in font.table_directory.table_records().iter().filter(|table| is_unused(table.tag())) {
        bytes[table.offset() as usize..][..table.length() as usize].fill(0);
    }
    for icon in icons {
        let glyph = font.charmap().map(char::from(icon))?.to_u32() as usize;
        let outline = start + places.get_raw(glyph)? as usize..start + places.get_raw(glyph + 1)? as usize;
        bytes[outline.clone()].copy_from_slice(&LUCIDE_FONT_BYTES[outline]);
    }
    Some(bytes)
}

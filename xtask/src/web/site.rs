//! Lays out the site. All but the page and the service worker lies in a folder that is named after its contents, so
//! that no cache can mix two releases.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use piecewise_assets::icon::PNGS;
use piecewise_assets::theme::{FELTS, Rgb, STANDARD};
use wasm_bindgen_cli_support::Bindgen;

use super::Build;
use crate::files;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "offline.js";
const PROGRAM: &str = "piecewise.wasm.gz";
const SCRIPT: &str = "piecewise.js";
const ICON_SIDE: u32 = 256;

/// Replaces `folder`, and gives the size of what a browser fetches from it.
pub fn assemble(program: &Path, folder: &Path, kind: Build) -> Result<u64> {
    let mut files = page_files()?;
    files.extend(bind(program, &folder.with_extension("bindings"), kind)?);
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let release = format!("app-{:016x}", hasher.finish());

    let templates = [PAGE, SERVICE_WORKER].map(|name| (name, files.remove(name).unwrap_or_default()));
    let program_bytes = files[PROGRAM].len().to_string();
    let mut files: BTreeMap<_, _> =
        files.into_iter().map(|(name, bytes)| (format!("{release}/{name}"), bytes)).collect();
    let values = [
        ("files", Vec::from_iter(files.keys().cloned()).join(" ")),
        ("release", release.clone()),
        ("program-bytes", program_bytes),
        ("felt", css(FELTS[0].colour)),
        ("accent", css(STANDARD.dark.accent)),
        ("on-accent", css(STANDARD.dark.on_accent)),
    ];
    for (name, template) in templates {
        let fill = |text: String, (key, value): &(&str, String)| text.replace(&format!("{{{{{key}}}}}"), value);
        files.insert(name.into(), values.iter().fold(String::from_utf8(template)?, fill).into());
    }

    files::remove_folder(folder)?;
    files.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))?;
    Ok(files.values().map(|bytes| bytes.len() as u64).sum())
}

fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn page_files() -> Result<BTreeMap<String, Vec<u8>>> {
    let (folder, mut files) = (super::sources().join("page"), BTreeMap::new());
    for name in files::names_under(&folder)?.into_iter().filter(|name| name.ends_with(".js") || name == PAGE) {
        files.insert(name.clone(), files::read(&folder.join(name))?);
    }
    files.extend(
        PNGS.into_iter().filter(|(side, _)| *side == ICON_SIDE).map(|(_, png)| ("icon.png".into(), png.into())),
    );
    Ok(files)
}

/// The program, compressed, and the script that joins it to the others.
fn bind(program: &Path, scratch: &Path, kind: Build) -> Result<[(String, Vec<u8>); 2]> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("piecewise").web(true)?.remove_name_section(true);
    bindgen.generate(scratch).context("wasm-bindgen failed")?;
    let program = files::read(&scratch.join("piecewise_bg.wasm"))?;
    let program = match kind {
        Build::Release => packed_by_zopfli(&program, scratch)?,
        Build::Quick => packed_by_gzip(&program)?,
    };
    let script = shortened(&String::from_utf8(files::read(&scratch.join(SCRIPT))?)?);
    Ok([(PROGRAM.into(), program), (SCRIPT.into(), script.into())])
}

/// wasm-bindgen's script without its indentation and comments, and with shorter functions. Those are a third of its
/// size, and not every server compresses it.
fn shortened(script: &str) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["/**", "* ", "*/", "//"].iter().any(|mark| line.starts_with(mark)) && *line != "*"
    };
    let code = Vec::from_iter(script.lines().map(str::trim).filter(is_code)).join("\n").replace(": function(", "(");
    (0..10).fold(code, |code, digit| code.replace(&format!("arg{digit}"), &format!("${digit}")))
}

fn packed_by_gzip(program: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    GzEncoder::new(program, Compression::default()).read_to_end(&mut packed)?;
    Ok(packed)
}

/// Packs the program with Zopfli, which is tighter than gzip, but so slow that its last result is kept.
fn packed_by_zopfli(program: &[u8], scratch: &Path) -> Result<Vec<u8>> {
    let (kept, mut unpacked) = (scratch.join(PROGRAM), Vec::new());
    let mut packed = files::read(&kept).unwrap_or_default();
    if GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).is_err() || unpacked != program {
        packed.clear();
        let options = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
        zopfli::compress(options, zopfli::Format::Gzip, program, &mut packed)?;
        files::write(&kept, &packed)?;
    }
    Ok(packed)
}

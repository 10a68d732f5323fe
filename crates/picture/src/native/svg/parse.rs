//! Parses a file's bytes into the renderer's tree of shapes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock};

use resvg::usvg::roxmltree::{self, Document, ParsingOptions};
use resvg::usvg::{Error, ImageHrefResolver, ImageKind, Options, Tree};

use super::budget::{Budget, too_costly};
use super::css::DEFAULT_FONT_SIZE;
use super::rewrite::{self, Extent, UNDRAWABLE};
use super::{expansion, fonts};
use crate::native::raster;
use crate::picture_file::PictureFile;
use crate::{Format, PictureError, codecs, svg_text};

/// The most text that a small compressed file, or its entities, may unpack to.
const MAX_TEXT_BYTES: usize = 100_000_000;
const TOO_MANY_SHAPES: &str = "it has too many shapes, or repeats them too often";

/// Parses a drawing. With [`Extent::Root`], the tree has no shapes unless its size depends on them.
pub(super) fn parse(bytes: &[u8], extent: Extent, budget: &Budget) -> Result<Tree, PictureError> {
    parse_embedded(bytes, extent, budget, 0)
}

/// Parses a drawing that is embedded in `depth` others.
fn parse_embedded(bytes: &[u8], extent: Extent, budget: &Budget, depth: u32) -> Result<Tree, PictureError> {
    let plain = {
        let text = read_text(bytes, budget)?;
        let document = parse_xml(&text)?;
        let root = document.root_element();
        let is_length = |name| {
            root.attribute(name).is_some_and(|text| !text.contains('%') && text.parse::<svgtypes::Length>().is_ok())
        };
        let has_view_box = root.attribute("viewBox").is_some_and(|text| text.parse::<svgtypes::ViewBox>().is_ok());
        let has_size = has_view_box || (is_length("width") && is_length("height"));
        rewrite::as_plain_svg(&document, if has_size { extent } else { Extent::Whole }, budget)?
    };
    if plain.is_empty() {
        return Err(PictureError::NotAPicture);
    }
    let document = parse_xml(&plain)?;
    let attributes = document.descendants().flat_map(|node| node.attributes());
    if svg_text::has_vast_arcs(attributes.map(|attribute| (attribute.name(), attribute.value()))) {
        return Err(too_costly("it has an arc of a vast size"));
    }
    budget.spend_on(expansion::work(&document), TOO_MANY_SHAPES)?;

    let failure = OnceLock::new();
    let embedded = Mutex::new(HashMap::new());
    let image_href_resolver = ImageHrefResolver {
        resolve_data: Box::new(|_, data, _| {
            let mut embedded = embedded.lock().ok().filter(|_| failure.get().is_none())?;
            // A drawing is parsed anew each time, so that each copy of its shapes is paid for.
            if let Some(ImageKind::PNG(png)) = embedded.get(&data) {
                return Some(ImageKind::PNG(Arc::clone(png)));
            }
            let picture =
                embedded_picture(&data, budget, depth + 1).map_err(|error| failure.set(within(error))).ok()?;
            if matches!(picture, ImageKind::PNG(_)) {
                embedded.insert(data, picture.clone());
            }
            Some(picture)
        }),
        // The renderer passes every file path and address to this closure, which follows none.
        resolve_string: Box::new(|address, _| {
            let what =
                address.strip_prefix(UNDRAWABLE).map_or_else(|| outside_picture(address), |what| Some(what.into()))?;
            _ = failure.set(PictureError::unsupported(Format::Svg, what));
            None
        }),
    };
    let options = Options {
        image_href_resolver,
        font_resolver: fonts::resolver(),
        font_size: DEFAULT_FONT_SIZE,
        ..Options::default()
    };
    let tree = Tree::from_xmltree(&document, &options).map_err(|error| match error {
        Error::InvalidSize => PictureError::damaged(Format::Svg, "it has no width or no height"),
        Error::ParsingFailed(roxmltree::Error::NoRootNode) => PictureError::NotAPicture,
        _ => too_costly(TOO_MANY_SHAPES),
    })?;
    failure.get().cloned().map_or(Ok(tree), Err)
}

fn read_text(bytes: &[u8], budget: &Budget) -> Result<String, PictureError> {
    const MAX_TAGS: usize = 1_000_000;
    const MAX_ATTRIBUTES: usize = 3_000_000;
    let unpacked = svg_text::unpacked(bytes, MAX_TEXT_BYTES);
    let too_long = || too_costly(&format!("it has {} MB of text or more", MAX_TEXT_BYTES / 1_000_000));
    if unpacked.len() == MAX_TEXT_BYTES {
        return Err(too_long());
    }
    let text = svg_text::text(&unpacked);
    if svg_text::bytes_from_entities(&text) >= MAX_TEXT_BYTES {
        return Err(too_long());
    }
    // The XML parser compares each attribute of an element with all the others.
    let (mut tags, mut attributes, mut pairs) = (0, 0, 0);
    for count in text.split('<').map(|tag| tag.matches('=').count()) {
        (tags, attributes, pairs) = (tags + 1, attributes + count, pairs + (count as u64).pow(2));
    }
    if tags > MAX_TAGS || attributes > MAX_ATTRIBUTES {
        return Err(too_costly(TOO_MANY_SHAPES));
    }
    budget.spend_on(5 * text.len() as u64 + 10 * pairs, TOO_MANY_SHAPES)?;
    Ok(text)
}

fn parse_xml(text: &str) -> Result<Document<'_>, PictureError> {
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 2_000_000, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_costly(TOO_MANY_SHAPES),
        _ if !text.contains("svg>") => PictureError::Truncated(Format::Svg),
        _ => PictureError::damaged(Format::Svg, format_args!("its XML has a mistake on line {}", error.pos().row)),
    })
}

fn outside_picture(address: &str) -> Option<String> {
    let name = address.trim().rsplit(['/', '\\']).find(|name| !name.is_empty() && !name.starts_with('#'))?;
    Some(format!("a picture that is linked instead of embedded ({name:.60})"))
}

/// Decodes an embedded picture to upright sRGB pixels, since the renderer knows neither orientations nor profiles.
fn embedded_picture(data: &[u8], budget: &Budget, depth: u32) -> Result<ImageKind, PictureError> {
    const MAX_DEPTH: u32 = 8;
    const WORK_PER_PIXEL: u64 = 30;
    if Format::of(data) == Some(Format::Svg) {
        if depth > MAX_DEPTH {
            return Err(too_costly("its drawings are embedded in each other too deeply"));
        }
        budget.spend_on(100_000, TOO_MANY_SHAPES)?;
        return parse_embedded(data, Extent::Whole, budget, depth).map(ImageKind::SVG);
    }
    let file = PictureFile::open(data, raster::reader)?;
    let pixels = u64::from(file.layout.width) * u64::from(file.layout.height);
    let slowness = if matches!(file.format, Format::Jpeg | Format::Png) { 1 } else { 3 };
    // One large picture needs more memory at once than several small ones.
    let work = if pixels > crate::MAX_PIXELS { u64::MAX } else { slowness * WORK_PER_PIXEL * pixels };
    budget.spend_on(work, "its embedded pictures are too large")?;
    let picture = file.read_with_alpha(budget.cancel)?;
    let png = codecs::png::encode(picture.width(), picture.height(), png::ColorType::Rgba, picture.rgba())?;
    Ok(ImageKind::PNG(Arc::new(png)))
}

/// Rewords an embedded picture's error as an error of the drawing around it.
fn within(error: PictureError) -> PictureError {
    match error {
        PictureError::TooCostly { .. } | PictureError::UnsupportedFeature { format: Format::Svg, .. } => error,
        PictureError::NotAPicture => PictureError::unsupported(Format::Svg, "an embedded picture of an unknown kind"),
        _ => PictureError::Damaged { format: Format::Svg, cause: format!("in an embedded picture: {error}") },
    }
}

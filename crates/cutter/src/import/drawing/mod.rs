//! The visible shapes of an SVG file.

mod limits;
mod plain;

use kurbo::{Affine, BezPath, Point, Rect};
use piecewise_picture::{catch_quietly, svg_text};
use usvg::roxmltree::{Document, ParsingOptions};
use usvg::tiny_skia_path::PathSegment;
use usvg::{Color, FillRule, Group, Node, Options, Paint, Tree};

use super::unreadable;
use crate::{CutterError, Limit};

const MOST_MEBIBYTES: u32 = 128;
/// The ID of a group or a path whose lines have no piece on one side.
const BORDER: &str = "border";

pub(super) struct Drawing {
    pub page: Rect,
    /// The shapes, from the bottom to the top.
    pub shapes: Vec<Shape>,
}

pub(super) struct Shape {
    /// The outline on the page.
    pub path: BezPath,
    pub fill: Option<(Color, FillRule)>,
    /// The line's colour, and its width on the page.
    pub stroke: Option<(Color, f64)>,
    pub is_border: bool,
}

impl Drawing {
    pub fn read(bytes: &[u8]) -> Result<Self, CutterError> {
        let plain = {
            let text = read_text(bytes)?;
            limits::check_text(&text)?;
            plain::rewrite(&parse(&text)?)?
        };
        let document = parse(&plain)?;
        limits::check_expansion(&document)?;
        // The plain drawing refers to nothing outside itself, so no file can be loaded.
        let tree = catch_quietly(|| Tree::from_xmltree(&document, &Options::default()))
            .map_err(|_| unreadable("one of its shapes is malformed"))?
            .map_err(|error| match error {
                usvg::Error::InvalidSize => unreadable("its page has no width or no height"),
                other => unreadable(other),
            })?;
        let page = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into());
        let mut drawing = Self { page, shapes: Vec::new() };
        drawing.add(tree.root(), Affine::IDENTITY, false);
        Ok(drawing)
    }

    fn add(&mut self, group: &Group, outer: Affine, is_border: bool) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        let to_page = outer * Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from));
        for node in group.children() {
            let is_border = is_border || node.id() == BORDER;
            match node {
                Node::Group(inner) if inner.opacity().get() > 0.0 => self.add(inner, to_page, is_border),
                Node::Path(path) if path.is_visible() => self.shapes.extend(shape(path, to_page, is_border)),
                _ => {}
            }
        }
    }
}

fn read_text(bytes: &[u8]) -> Result<String, CutterError> {
    let (most, too_long) = ((MOST_MEBIBYTES as usize) << 20, CutterError::Limit(Limit::Mebibytes, MOST_MEBIBYTES));
    if !svg_text::is_svg(bytes) {
        return Err(unreadable(if bytes.is_empty() { "the file is empty" } else { "it is not an SVG file" }));
    }
    let unpacked = svg_text::unpacked(bytes, most + 1);
    if unpacked.len() > most {
        return Err(too_long);
    }
    Some(svg_text::text(&unpacked)).filter(|text| svg_text::bytes_from_entities(text) <= most).ok_or(too_long)
}

fn parse(text: &str) -> Result<Document<'_>, CutterError> {
    let nodes_limit = 4 * limits::MOST_ELEMENTS;
    Document::parse_with_options(text, ParsingOptions { allow_dtd: true, nodes_limit, ..ParsingOptions::default() })
        .map_err(|error| match error {
            usvg::roxmltree::Error::NodesLimitReached => limits::too_many_elements(),
            _ if !text.contains("</svg") && !text.contains(":svg>") => {
                unreadable(format_args!("it breaks off on line {}", text.lines().count()))
            }
            _ => unreadable(format_args!(
                "its XML has a mistake on line {}, column {}",
                error.pos().row,
                error.pos().col
            )),
        })
}

fn shape(source: &usvg::Path, to_page: Affine, is_border: bool) -> Option<Shape> {
    let on_page = |point: usvg::tiny_skia_path::Point| to_page * Point::new(point.x.into(), point.y.into());
    let mut path = BezPath::new();
    for segment in source.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => path.move_to(on_page(to)),
            PathSegment::LineTo(to) => path.line_to(on_page(to)),
            PathSegment::QuadTo(handle, to) => path.quad_to(on_page(handle), on_page(to)),
            PathSegment::CubicTo(first, second, to) => path.curve_to(on_page(first), on_page(second), on_page(to)),
            PathSegment::Close => path.close_path(),
        }
    }
    let colour = |paint: &Paint| if let Paint::Color(colour) = paint { *colour } else { Color::black() };
    let fill = source.fill().filter(|fill| fill.opacity().get() > 0.0).map(|fill| (colour(fill.paint()), fill.rule()));
    let stroke = source
        .stroke()
        .filter(|stroke| stroke.opacity().get() > 0.0)
        .map(|stroke| (colour(stroke.paint()), f64::from(stroke.width().get()) * to_page.determinant().abs().sqrt()));
    (path.is_finite() && (fill.is_some() || stroke.is_some())).then_some(Shape { path, fill, stroke, is_border })
}

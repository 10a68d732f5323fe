//! Reads a Palapeli puzzle, whose pieces are pictures with their shapes in their alpha.

mod archive;
mod canvas;
mod description;

use std::io::Cursor;

use kurbo::{Point, Rect};
use piecewise_core::jigsaw::Cut;
use png::Decoder;
use rustc_hash::FxHashSet;

use self::canvas::Canvas;
use self::description::Description;
use super::assemble::{Assembly, check_count};
use super::edges::{Edge, OUTSIDE};
use super::fit::{self, Precision};

use super::{Puzzle, unreadable};
use crate::{CutterError, Limit, Progress};

const MOST_MEGAPIXELS: u32 = 100;
/// The limit for all the pieces' pictures together, which overlap at their knobs.
const MOST_MEGAPIXELS_OF_PIECES: u32 = 400;
/// Gaps between pieces of up to twice so many pixels are closed.
const GAP_REACH: usize = 3;

struct Piece<'a> {
    number: u32,
    file: &'a [u8],
    offset: [i32; 2],
    size: [u32; 2],
}

pub(super) fn read(bytes: &[u8], progress: Progress) -> Result<Puzzle, CutterError> {
    let members = archive::read(bytes, progress.part(0.0, 0.1))?;
    let description =
        members.description.ok_or_else(|| unreadable("it is not a Palapeli puzzle, as it has no pala.desktop"))?;
    let description = Description::read(&description)?;
    let mut pieces = Vec::new();
    for (&number, &offset) in &description.offsets {
        let file = members.pieces.get(&number).ok_or_else(|| unreadable(format_args!("{number}.png is missing")))?;
        let (width, height) = Decoder::new(Cursor::new(file)).read_header_info().map_err(|_| damaged(number))?.size();
        pieces.push(Piece { number, file, offset, size: [width, height] });
    }
    if let Some(number) = members.pieces.keys().find(|number| !description.offsets.contains_key(number)) {
        return Err(unreadable(format_args!("pala.desktop gives no place for {number}.png")));
    }
    check_count(pieces.len())?;
    let [width, height] = picture_size(description.size, &pieces)?;
    let has_same_shape = |file: &Vec<u8>| {
        let header = piecewise_picture::probe(file).ok();
        let stretch = |width: u32, height: u32| f64::from(width) / f64::from(height);
        header.is_some_and(|own| {
            (stretch(own.width, own.height) / stretch(width as u32, height as u32) - 1.0).abs() < 0.01
        })
    };
    let picture = members.picture.filter(has_same_shape);

    let mut canvas = Canvas::new([width, height], picture.is_none());
    for (index, piece) in pieces.iter().enumerate() {
        progress.reach(0.1 + 0.4 * index as f32 / pieces.len() as f32)?;
        canvas.add(piece, index as u32)?;
    }
    canvas.labels.close_gaps(GAP_REACH);
    progress.reach(0.55)?;
    canvas.labels.keep_largest_parts();
    progress.reach(0.6)?;
    let picture = picture.or_else(|| canvas.take_picture()).unwrap_or_default();
    let region = |number: i32| pieces.binary_search_by_key(&i64::from(number), |piece| piece.number.into()).ok();
    let pair = |&[one, other]: &[i32; 2]| Some([region(one.min(other))? as u32, region(one.max(other))? as u32]);
    let neighbours = description.relations.iter().filter_map(pair).collect();
    let cut = cut(canvas, pieces.len(), &neighbours, progress.part(0.7, 1.0))?;
    let (title, author) = description.into_title_and_author();
    Ok(Puzzle { cut, picture, title, author })
}

fn cut(
    canvas: Canvas,
    pieces: usize,
    neighbours: &FxHashSet<[u32; 2]>,
    progress: Progress,
) -> Result<Cut, CutterError> {
    let page = Rect::new(0.0, 0.0, canvas.labels.width as f64, canvas.labels.height as f64);
    let (piece, mut edges) = ((page.area() / pieces as f64).sqrt(), canvas.labels.edges()?);
    let mut precision = Precision::of_pixels();
    if canvas.is_antialiased(&edges) {
        edges.iter_mut().for_each(|edge| canvas.refine(edge));
        precision = Precision::of_antialiased(piece);
    }
    drop(canvas);
    let curves = |edge: &Edge| {
        let is_on_frame = |point: &Point| point.x % page.x1 == 0.0 || point.y % page.y1 == 0.0;
        let is_frame = edge.sides.contains(&OUTSIDE) && edge.points.iter().all(is_on_frame);
        if is_frame { fit::lines(&edge.points, 0.0) } else { fit::curves(&edge.points, precision) }
    };
    let shortest = (0.02 * piece).max(3.5).min(0.2 * piece);
    Assembly { edges: &edges, curves: &curves, shortest, neighbours, page, fills_page: true }.cut(progress)
}

fn damaged(number: u32) -> CutterError {
    unreadable(format_args!("{number}.png is damaged"))
}

/// The stated size, or else as far as the pieces reach.
fn picture_size(stated: Option<[i32; 2]>, pieces: &[Piece]) -> Result<[usize; 2], CutterError> {
    let reach = |axis: usize| {
        pieces.iter().map(|piece| f64::from(piece.offset[axis]) + f64::from(piece.size[axis])).fold(0.0, f64::max)
    };
    let [width, height] = stated.map_or([reach(0), reach(1)], |size| size.map(f64::from));
    if width < 1.0 || height < 1.0 {
        return Err(unreadable("pala.desktop gives the picture no width or no height"));
    }
    let of_pieces = pieces.iter().map(|piece| f64::from(piece.size[0]) * f64::from(piece.size[1])).sum();
    for (pixels, most) in [(width * height, MOST_MEGAPIXELS), (of_pieces, MOST_MEGAPIXELS_OF_PIECES)] {
        if pixels > f64::from(most) * 1e6 {
            return Err(CutterError::Limit(Limit::Megapixels, most));
        }
    }
    match pieces
        .iter()
        .any(|piece| f64::from(piece.size[0]) * f64::from(piece.size[1]) > f64::from(MOST_MEGAPIXELS) * 1e6)
    {
        true => Err(CutterError::Limit(Limit::Megapixels, MOST_MEGAPIXELS)),
        false => Ok([width as usize, height as usize]),
    }
}

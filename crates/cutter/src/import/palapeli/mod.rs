//! Reads a Palapeli puzzle, whose pieces are pictures with their shapes in their alpha.

mod archive;
mod description;

use std::io::Cursor;

use kurbo::Rect;
use piecewise_picture::Picture;
use png::{ColorType, Decoder, Transformations};

use self::description::Description;
use super::assemble::{Assembly, check_count};
use super::edges::{Edge, OUTSIDE};
use super::fit::{self, Precision};
use super::pixels::Labels;
use super::{Puzzle, unreadable};
use crate::{CutterError, Limit, Progress};

const MOST_MEGAPIXELS: u32 = 100;
/// The limit for all the pieces' pictures together, which overlap at their knobs.
const MOST_MEGAPIXELS_OF_PIECES: u32 = 400;
/// A pixel that no piece covers more than this belongs to none.
const FAINTEST: u8 = 60;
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

    let mut canvas = Canvas {
        labels: Labels::new(width, height),
        alphas: vec![FAINTEST; width * height],
        colours: picture.is_none().then(|| vec![[u8::MAX; 4]; width * height]),
    };
    for (index, piece) in pieces.iter().enumerate() {
        progress.reach(0.1 + 0.4 * index as f32 / pieces.len() as f32)?;
        canvas.add(piece, index as u32)?;
    }
    let Canvas { mut labels, colours, alphas } = canvas;
    drop(alphas);
    labels.close_gaps(GAP_REACH);
    progress.reach(0.55)?;
    labels.keep_largest_parts();
    progress.reach(0.6)?;
    let picture = match colours {
        Some(colours) => composed(colours, &labels),
        None => picture,
    };
    let edges = labels.edges()?;
    drop(labels);

    let page = Rect::new(0.0, 0.0, width as f64, height as f64);
    let curves = |edge: &Edge| {
        let is_on_frame = |point: &kurbo::Point| point.x % page.x1 == 0.0 || point.y % page.y1 == 0.0;
        let is_frame = edge.sides.contains(&OUTSIDE) && edge.points.iter().all(is_on_frame);
        if is_frame { fit::lines(&edge.points, 0.0) } else { fit::curves(&edge.points, Precision::of_pixels(1.0)) }
    };
    let piece = (page.area() / pieces.len() as f64).sqrt();
    let shortest = (0.02 * piece).max(3.5).min(0.2 * piece);
    let cut =
        Assembly { edges: &edges, curves: &curves, shortest, page, fills_page: true }.cut(progress.part(0.7, 1.0))?;
    let (title, author) = description.into_title_and_author();
    Ok(Puzzle { cut, picture: picture.unwrap_or_default(), title, author })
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

/// Each pixel of the picture, as the piece that covers it most has it.
struct Canvas {
    labels: Labels,
    alphas: Vec<u8>,
    /// `None` if the file has its picture.
    colours: Option<Vec<[u8; 4]>>,
}

impl Canvas {
    fn add(&mut self, piece: &Piece, region: u32) -> Result<(), CutterError> {
        let mut decoder = Decoder::new(Cursor::new(piece.file));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info().map_err(|_| damaged(piece.number))?;
        let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(|| damaged(piece.number))?];
        let frame = reader.next_frame(&mut bytes).map_err(|_| damaged(piece.number))?;
        let within = |axis: usize, index: usize, count: usize| {
            usize::try_from(i64::from(piece.offset[axis]) + index as i64).ok().filter(|&at| at < count)
        };
        for (y, row) in bytes.chunks_exact(frame.line_size).take(frame.height as usize).enumerate() {
            let Some(y) = within(1, y, self.labels.height) else { continue };
            for (x, samples) in row.chunks_exact(frame.color_type.samples()).enumerate() {
                let Some(pixel) = within(0, x, self.labels.width).map(|x| y * self.labels.width + x) else { continue };
                let [red, green, blue, alpha] = match (frame.color_type, samples) {
                    (ColorType::Rgba, &[red, green, blue, alpha]) => [red, green, blue, alpha],
                    (ColorType::GrayscaleAlpha, &[grey, alpha]) => [grey, grey, grey, alpha],
                    _ => return Err(damaged(piece.number)),
                };
                if alpha > self.alphas[pixel] {
                    (self.alphas[pixel], self.labels.regions[pixel]) = (alpha, region);
                    if let Some(colours) = &mut self.colours {
                        colours[pixel] = [red, green, blue, 0];
                    }
                }
            }
        }
        Ok(())
    }
}

/// The picture that the pieces make, as a PNG. A pixel with an alpha of 0 has its colour, and a closed gap takes the
/// colour of the pixel before or above it.
fn composed(mut colours: Vec<[u8; 4]>, labels: &Labels) -> Option<Vec<u8>> {
    for pixel in 0..colours.len() {
        if colours[pixel][3] != 0 && labels.regions[pixel] != OUTSIDE {
            let before = [pixel.checked_sub(labels.width + 1), pixel.checked_sub(labels.width), pixel.checked_sub(1)];
            colours[pixel] = before.into_iter().flatten().next().map_or(colours[pixel], |before| colours[before]);
        }
        colours[pixel][3] = u8::MAX;
    }
    let picture = Picture::from_opaque_rgba(labels.width as u32, labels.height as u32, colours.into_flattened());
    picture.map(|picture| picture.to_png())
}

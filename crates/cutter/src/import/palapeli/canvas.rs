//! Lays a puzzle's pieces in their places, and finds the edges between them to a fraction of a pixel.

use std::io::Cursor;

use kurbo::{Point, Vec2};
use piecewise_picture::Picture;
use png::{ColorType, Decoder, Transformations};

use super::{Piece, damaged};
use crate::CutterError;
use crate::import::edges::{Edge, OUTSIDE};
use crate::import::pixels::Labels;

/// A pixel that no piece covers more than this belongs to none.
const FAINTEST: u8 = 60;

/// Each pixel of the picture, as the piece that covers it most has it.
pub(super) struct Canvas {
    pub labels: Labels,
    /// The highest alpha that a piece has at each pixel, and the next highest.
    alphas: Vec<[u8; 2]>,
    /// Each pixel's colour, with an alpha of 0 once a piece has given it. `None` if the picture is not needed.
    colours: Option<Vec<[u8; 4]>>,
}

impl Canvas {
    pub fn new([width, height]: [usize; 2], needs_picture: bool) -> Self {
        let colours = needs_picture.then(|| vec![[u8::MAX; 4]; width * height]);
        Self { labels: Labels::new(width, height), alphas: vec![[0; 2]; width * height], colours }
    }

    pub fn add(&mut self, piece: &Piece, region: u32) -> Result<(), CutterError> {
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
                let [highest, next] = self.alphas[pixel];
                self.alphas[pixel] = [highest.max(alpha), next.max(highest.min(alpha))];
                if alpha > highest.max(FAINTEST) {
                    self.labels.regions[pixel] = region;
                    if let Some(colours) = &mut self.colours {
                        colours[pixel] = [red, green, blue, 0];
                    }
                }
            }
        }
        Ok(())
    }

    /// The picture that the pieces make, as a PNG, if it is needed. A closed gap takes the colour of a pixel before it.
    pub fn take_picture(&mut self) -> Option<Vec<u8>> {
        let (mut colours, Labels { width, height, regions }) = (self.colours.take()?, &self.labels);
        for (pixel, &region) in regions.iter().enumerate() {
            if colours[pixel][3] != 0 && region != OUTSIDE {
                let before = [width + 1, *width, 1].into_iter().find_map(|back| pixel.checked_sub(back));
                colours[pixel] = colours[before.unwrap_or(pixel)];
            }
            colours[pixel][3] = u8::MAX;
        }
        Some(Picture::from_opaque_rgba(*width as u32, *height as u32, colours.into_flattened())?.to_png())
    }

    /// How much more the pixel around this point belongs to its piece than to any other, from 0 to 255.
    fn lead(&self, point: Point) -> Option<f64> {
        let is_within = (0.0..self.labels.width as f64).contains(&point.x) && point.y >= 0.0;
        let [highest, next] =
            *self.alphas.get(point.y as usize * self.labels.width + point.x as usize).filter(|_| is_within)?;
        Some(if highest > FAINTEST { highest - next } else { u8::MAX - highest }.into())
    }

    /// The centres of the two pixels on each step of an edge that runs along their sides.
    fn pixels_along(edge: &Edge) -> impl Iterator<Item = [Point; 2]> {
        edge.points.windows(2).map(|step| {
            let across: Vec2 = (step[1] - step[0]).turn_90() / 2.0;
            [across, -across].map(|half| step[0].midpoint(step[1]) + half)
        })
    }

    /// Whether most pixels along the edges are only partly covered.
    pub fn is_antialiased(&self, edges: &[Edge]) -> bool {
        let leads = edges
            .iter()
            .flat_map(Self::pixels_along)
            .filter_map(|pair| Some([self.lead(pair[0])?, self.lead(pair[1])?]));
        leads.map(|pair| if pair.iter().any(|lead| (1.0..255.0).contains(lead)) { 1 } else { -1 }).sum::<i64>() > 0
    }

    /// Moves an edge from the sides of pixels to where the alphas of its two pieces are equal.
    pub fn refine(&self, edge: &mut Edge) {
        let mut points = vec![edge.points[0]];
        for ([one, other], step) in Self::pixels_along(edge).zip(edge.points.windows(2)) {
            match [one, other].map(|centre| self.lead(centre)) {
                [Some(own), Some(others)] => {
                    points.push(one.lerp(other, ((own + 1.0) / (own + others + 2.0)).clamp(0.05, 0.95)))
                }
                _ => points.extend(step),
            }
        }
        points.push(edge.ends()[1]);
        points.dedup();
        edge.points = points;
    }
}

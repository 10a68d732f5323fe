//! Seen from far off, a huge jigsaw has more pieces in sight than a GPU draws in a frame, and each is a pixel or a few.
//! They are then painted as squares of one colour into a texture, which is drawn in their place.

use piecewise_core::jigsaw::{Group, Jigsaw, MAX_PORTABLE_PIECES, PIECE_SIZE, Piece, Point, Rect};
use piecewise_picture::{Picture, Pyramid};

use crate::buffer::Stream;
use crate::{Gpu, pipeline};

/// Pieces are specks only while they are fewer pixels across than this, and more than this many are listed.
const LARGEST: f64 = 5.0;
const MOST_QUADS: usize = 30_000;
/// The texture's longest side. Every device can have that.
const LONGEST_SIDE: f32 = 2048.0;
/// A loose piece and its shadow together hide this many times the piece's own area.
const WITH_SHADOW: f32 = 1.25;
/// The colour of a selection, as in `surface.wgsl`, and how much of it a selected speck takes.
const SELECTION: [f32; 3] = [255.0, 194.0, 76.0];
const TINT: f32 = 0.7;

/// Whether this many pieces of `game` are painted as specks, at `zoom` pixels per table unit.
pub(super) fn are_specks(game: &Jigsaw, zoom: f64, count: usize) -> bool {
    game.cut().piece_count() > MAX_PORTABLE_PIECES && zoom * f64::from(PIECE_SIZE) < LARGEST && count > MOST_QUADS
}

/// The specks in an area of the table, in premultiplied colours.
pub(super) struct SpeckPainter<'a> {
    area: Rect,
    size: [usize; 2],
    /// Texels per table unit, each way.
    scale: [f32; 2],
    texels: Vec<[u8; 4]>,
    /// The level of the picture that has about a pixel for each piece, and its pixels per table unit.
    colours: (&'a Picture, f32),
}

impl<'a> SpeckPainter<'a> {
    pub(super) fn new(game: &Jigsaw, picture: &'a Pyramid, area: Rect, zoom: f64) -> Self {
        let lengths = [area.size().x, area.size().y].map(|length| length.max(1) as f32);
        let zoom = (zoom as f32).min(LONGEST_SIDE / lengths[0].max(lengths[1]));
        let size = lengths.map(|length| (length * zoom).round().max(1.0) as usize);
        let frame = game.cut().frame().max.x;
        let level = picture.levels().iter().rfind(|level| level.width() >= (frame / PIECE_SIZE) as u32);
        let level = level.unwrap_or(picture.full());
        Self {
            area,
            size,
            scale: [0, 1].map(|axis| size[axis] as f32 / lengths[axis]),
            texels: vec![[0; 4]; size[0] * size[1]],
            colours: (level, level.width() as f32 / frame as f32),
        }
    }

    pub(super) fn paint(&mut self, piece: Piece, group: &Group, is_selected: bool) {
        let (home, (level, per_unit)) = (piece.centre(), self.colours);
        let mut colour =
            level.pixel((home.x as f32 * per_unit) as u32, (home.y as f32 * per_unit) as u32).map(f32::from);
        if is_selected {
            colour = [0, 1, 2].map(|channel| colour[channel] + (SELECTION[channel] - colour[channel]) * TINT);
        }
        let opacity = 255.0 * if group.is_single() { WITH_SHADOW } else { 1.0 };
        let Point { x, y } = group.place_of(home) - self.area.min;
        let span = |axis: usize, middle: i32| {
            let [from, to] =
                [middle - PIECE_SIZE / 2, middle + PIECE_SIZE / 2].map(|end| end as f32 * self.scale[axis]);
            let texels = from as usize..((to + 1.0) as usize).min(self.size[axis]);
            texels.map(move |texel| (texel, (to.min(texel as f32 + 1.0) - from.max(texel as f32)).max(0.0)))
        };
        let (columns, rows) = (span(0, x), span(1, y));
        for (row, down) in rows {
            for (column, across) in columns.clone() {
                let (texel, cover) = (&mut self.texels[row * self.size[0] + column], across * down);
                // Pieces that lie side by side add up, and those in a pile hide each other.
                let own = (opacity * cover).min(255.0);
                let kept = ((255.0 - own) / f32::from(texel[3].max(1))).min(1.0);
                let added = [colour[0] * cover, colour[1] * cover, colour[2] * cover, own];
                *texel = [0, 1, 2, 3].map(|channel| (f32::from(texel[channel]) * kept + added[channel] + 0.5) as u8);
            }
        }
    }

    pub(super) fn finish(self) -> Specks {
        Specks { area: self.area, size: self.size.map(|side| side as u32), texels: self.texels, sent: None }
    }
}

pub(super) struct Specks {
    area: Rect,
    size: [u32; 2],
    /// The texels, until they have been sent.
    texels: Vec<[u8; 4]>,
    sent: Option<(wgpu::BindGroup, Stream)>,
}

impl Specks {
    /// One instance: the corners of the area.
    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: 16,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Sint32x4],
    };

    pub(super) fn bytes(&self) -> u64 {
        u64::from(self.size[0] * self.size[1]) * 4
    }

    /// Sends the specks unless that is done, and returns the number of bytes sent.
    pub(super) fn send(&mut self, gpu: &Gpu) -> u64 {
        if self.sent.is_some() {
            return 0;
        }
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture("specks", [self.size[0], self.size[1], 1], wgpu::TextureFormat::Rgba8Unorm, usage);
        gpu.write_pixels(&texture, [0; 3], self.size, std::mem::take(&mut self.texels).as_flattened());
        let (mut corners, Rect { min, max }) = (Stream::new(gpu, wgpu::BufferUsages::VERTEX), self.area);
        corners.write(gpu, &[min.x, min.y, max.x, max.y]);
        self.sent = Some((pipeline::bind_flat(gpu, &texture), corners));
        self.bytes()
    }

    /// Draws the specks with the pipeline and the look that are set.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) {
        if let Some((texture, corners)) = &self.sent {
            pass.set_bind_group(1, texture, &[]);
            pass.set_vertex_buffer(0, corners.slice());
            pass.draw(0..4, 0..1);
        }
    }
}

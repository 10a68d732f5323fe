//! Turns outlines into triangles, with lyon.

use bytemuck::{Pod, Zeroable};
use lyon::geom::CubicBezierSegment;
use lyon::math::{Point, Vector, point};
use lyon::path::Polygon;
use lyon::tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use piecewise_core::jigsaw::{self, PIECE_SIZE, Piece};

/// The most that a flattened curve strays from the true one, in texels.
const TOLERANCE: f32 = 0.06;
/// Pieces of at most this many texels are baked by the thousand, and no corner of theirs can be seen.
const TINY_PIECE: f32 = 12.0;
const TINY_TOLERANCE: f32 = 0.2;

/// The Rust side of `OutlineVertex` in `bake.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Vertex {
    position: [f32; 2],
    /// The distances along and across a segment from its middle, and half its length, which is negative for the fill.
    from_segment: [f32; 3],
}

/// The triangles to bake: each piece's fill, and a quad around each segment, in which the shader measures distance.
#[derive(Default)]
pub(super) struct Mesh {
    pub(super) buffers: VertexBuffers<Vertex, u32>,
    tessellator: FillTessellator,
    outline: Vec<Point>,
}

impl Mesh {
    pub(super) fn clear(&mut self) {
        self.buffers.clear();
    }

    /// Adds `piece`, with `middle` of the solved picture at `centre`. Distances are measured up to `reach` texels.
    pub(super) fn add(&mut self, piece: Piece, middle: jigsaw::Point, centre: Point, texels_per_unit: f32, reach: f32) {
        let is_tiny = texels_per_unit * PIECE_SIZE as f32 <= TINY_PIECE;
        self.outline.clear();
        for curve in piece.outline() {
            let [from, ctrl1, ctrl2, to] =
                curve.0.map(|at| point((at.x - middle.x) as f32, (at.y - middle.y) as f32) * texels_per_unit);
            let curve = CubicBezierSegment { from, ctrl1, ctrl2, to };
            curve.for_each_flattened(if is_tiny { TINY_TOLERANCE } else { TOLERANCE }, &mut |segment| {
                self.outline.push(segment.to + centre.to_vector())
            });
        }

        let inside =
            |vertex: FillVertex| Vertex { position: vertex.position().to_array(), from_segment: [0.0, 0.0, -1.0] };
        let polygon = Polygon { points: &self.outline, closed: true };
        let filled = self.tessellator.tessellate_polygon(
            polygon,
            &FillOptions::DEFAULT,
            &mut BuffersBuilder::new(&mut self.buffers, inside),
        );
        debug_assert!(filled.is_ok(), "outlines are finite and never cross");

        for (&from, &to) in self.outline.iter().zip(self.outline.iter().cycle().skip(1)) {
            let Some(along) = (to - from).try_normalize() else { continue };
            let (across, half) = (Vector::new(-along.y, along.x), (to - from).length() / 2.0);
            let first = self.buffers.vertices.len() as u32;
            self.buffers.vertices.extend([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
                let (x, y) = (x * (half + reach), y * reach);
                Vertex {
                    position: (from.lerp(to, 0.5) + along * x + across * y).to_array(),
                    from_segment: [x, y, half],
                }
            }));
            self.buffers.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        }
    }
}

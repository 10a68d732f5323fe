//! Draws pieces' shapes into their slots of the atlas texture.

use bytemuck::{Pod, Zeroable};
use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Piece, Point};

use super::atlas::{PAGE_BYTES, PAGE_SIDE, Slot, Tier};
use super::mesh::{Mesh, Vertex};
use crate::Gpu;
use crate::buffer::{Stream, Uniform};
use crate::pipeline::{self, Binding, CLEAR, PipelineSpec};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The shadow's spread, in table units.
pub(super) const BLUR: f32 = PIECE_SIZE as f32 * 0.085;

/// How many texels from the outline a slot holds its distance. This must match `edge_range` in `shape.wgsl`.
fn edge_range(texels_per_unit: f32) -> f32 {
    2.3 + 0.028 * PIECE_SIZE as f32 * texels_per_unit
}

/// How table units map to a slot: alike for all pieces, with room for the largest one's shadow.
#[derive(Clone, Copy)]
pub(super) struct SlotScale {
    /// The table units that a slot spans, not counting one texel all round.
    pub(super) extent: f32,
}

impl SlotScale {
    pub(super) fn of(cut: &Cut) -> Self {
        let longest = cut.pieces().map(|piece| piece.bounds().size()).map(|size| size.x.max(size.y)).max();
        Self { extent: longest.unwrap_or(PIECE_SIZE) as f32 + 2.0 * BLUR }
    }

    pub(super) fn texels_per_unit(self, tier: Tier) -> f32 {
        (tier.side() - 2) as f32 / self.extent
    }
}

/// What goes into one slot.
pub(super) struct Job<'a> {
    pub(super) pieces: Vec<Piece<'a>>,
    /// The point of the solved picture in the slot's middle.
    pub(super) centre: Point,
    pub(super) slot: Slot,
}

impl<'a> Job<'a> {
    pub(super) fn of(piece: Piece<'a>, slot: Slot) -> Self {
        Self { pieces: vec![piece], centre: piece.bounds().centre(), slot }
    }
}

/// The Rust side of `Bake` in `bake.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct BakeUniform {
    side: f32,
    reach: f32,
    texels_per_unit: f32,
    blur: f32,
}

pub(super) struct ShapeBaker {
    pub(super) atlas: wgpu::BindGroup,
    pages: Vec<wgpu::TextureView>,
    scratch: wgpu::TextureView,
    scratch_group: wgpu::BindGroup,
    outline_pipeline: wgpu::RenderPipeline,
    slot_pipeline: wgpu::RenderPipeline,
    uniform: Uniform<BakeUniform>,
    mesh: Mesh,
    vertices: Stream,
    indices: Stream,
    corners: Stream,
}

impl ShapeBaker {
    pub(super) fn new(gpu: &Gpu, budget_bytes: u64) -> Self {
        // One page of the budget is the scratch. The GL backend takes a multiple of six for a cube map.
        let pages = (budget_bytes / PAGE_BYTES).saturating_sub(1).clamp(2, 254) as u32;
        let pages = pages - u32::from(pages.is_multiple_of(6));
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let atlas = gpu.texture("piece shapes", [PAGE_SIDE, PAGE_SIDE, pages], FORMAT, usage);
        let page_view = |page| {
            atlas.create_view(&wgpu::TextureViewDescriptor {
                dimension: Some(wgpu::TextureViewDimension::D2),
                base_array_layer: page,
                array_layer_count: Some(1),
                ..Default::default()
            })
        };
        let scratch =
            gpu.texture("bake scratch", [PAGE_SIDE, PAGE_SIDE, 1], FORMAT, usage).create_view(&Default::default());

        let shader = super::shader(gpu, include_str!("bake.wgsl"));
        let (uniform_layout, scratch_layout) =
            (pipeline::layout(gpu, &[Binding::Uniform]), pipeline::layout(gpu, &[Binding::Texture]));
        let largest = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::One,
            dst_factor: wgpu::BlendFactor::One,
            operation: wgpu::BlendOperation::Max,
        };
        let outline_pipeline = PipelineSpec {
            entries: ["outline_vertex", "outline_fragment"],
            vertices: Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x3],
            }),
            topology: wgpu::PrimitiveTopology::TriangleList,
            blend: Some(wgpu::BlendState { color: largest, alpha: largest }),
            ..PipelineSpec::new(&shader, &[&uniform_layout], FORMAT)
        }
        .build(gpu);
        let slot_pipeline = PipelineSpec {
            entries: ["slot_vertex", "slot_fragment"],
            vertices: Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<[u16; 4]>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Uint16x4],
            }),
            ..PipelineSpec::new(&shader, &[&uniform_layout, &scratch_layout], FORMAT)
        }
        .build(gpu);

        Self {
            pages: (0..pages).map(page_view).collect(),
            atlas: pipeline::bind_array(gpu, &atlas),
            scratch_group: pipeline::bind(gpu, &scratch_layout, &[wgpu::BindingResource::TextureView(&scratch)]),
            scratch,
            outline_pipeline,
            slot_pipeline,
            uniform: Uniform::new(gpu, &uniform_layout),
            mesh: Mesh::default(),
            vertices: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: Stream::new(gpu, wgpu::BufferUsages::INDEX),
            corners: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
        }
    }

    /// Bakes up to one page's worth of slots. Returns the number of bytes sent.
    pub(super) fn bake(&mut self, gpu: &Gpu, scale: SlotScale, tier: Tier, mut jobs: Vec<Job>) -> u64 {
        let (side, texels_per_unit) = (tier.side() as f32, scale.texels_per_unit(tier));
        let blur = BLUR * texels_per_unit;
        let uniform = BakeUniform { side, reach: blur.max(edge_range(texels_per_unit)), texels_per_unit, blur };

        jobs.sort_by_key(|job| job.slot.page);
        self.mesh.clear();
        let (mut corners, mut indices) = (Vec::new(), Vec::new());
        for (index, job) in jobs.iter().enumerate() {
            let (source, first) = (tier.corner(index), self.mesh.buffers.indices.len() as u32);
            let centre = source.map(|edge| f32::from(edge) + side / 2.0).into();
            job.pieces
                .iter()
                .for_each(|&piece| self.mesh.add(piece, job.centre, centre, texels_per_unit, uniform.reach));
            corners.push([source, tier.corner(job.slot.index.into())]);
            indices.push(first..self.mesh.buffers.indices.len() as u32);
        }
        let bytes_sent = self.uniform.set(gpu, uniform)
            + self.vertices.write(gpu, &self.mesh.buffers.vertices)
            + self.indices.write(gpu, &self.mesh.buffers.indices)
            + self.corners.write(gpu, &corners);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = pipeline::begin_pass(&mut encoder, &self.scratch, CLEAR);
        pass.set_pipeline(&self.outline_pipeline);
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice());
        pass.set_index_buffer(self.indices.slice(), wgpu::IndexFormat::Uint32);
        if jobs.iter().all(|job| matches!(job.pieces[..], [only] if only.bounds().centre() == job.centre)) {
            pass.draw_indexed(0..self.mesh.buffers.indices.len() as u32, 0, 0..1);
        } else {
            // A slab's pieces reach out of its slot.
            for ([[left, top], _], indices) in corners.iter().zip(indices) {
                pass.set_scissor_rect((*left).into(), (*top).into(), tier.side(), tier.side());
                pass.draw_indexed(indices, 0, 0..1);
            }
        }
        drop(pass);

        let mut first = 0;
        for run in jobs.chunk_by(|a, b| a.slot.page == b.slot.page) {
            let mut pass =
                pipeline::begin_pass(&mut encoder, &self.pages[usize::from(run[0].slot.page)], wgpu::LoadOp::Load);
            pass.set_pipeline(&self.slot_pipeline);
            pass.set_bind_group(0, &self.uniform.group, &[]);
            pass.set_bind_group(1, &self.scratch_group, &[]);
            pass.set_vertex_buffer(0, self.corners.slice());
            pass.draw(0..4, first..first + run.len() as u32);
            first += run.len() as u32;
        }
        gpu.queue.submit([encoder.finish()]);
        bytes_sent
    }

    pub(super) fn page_count(&self) -> u32 {
        self.pages.len() as u32
    }

    pub(super) fn texture_bytes(&self) -> u64 {
        (self.pages.len() as u64 + 1) * PAGE_BYTES
    }

    pub(super) fn buffer_bytes(&self) -> u64 {
        self.vertices.capacity() + self.indices.capacity()
    }
}

//! Draws pieces' shapes into their slots of the atlas texture.

use std::cell::OnceCell;

use bytemuck::{Pod, Zeroable};
use piecewise_core::jigsaw::{Curve, PIECE_SIZE};
use piecewise_picture::distances::Lines;

use super::atlas::{PAGE_BYTES, PAGE_SIDE, Tier, page_of_sides};
use super::bake_job::{Job, measure};
use super::bake_pipelines::{BakePipelines, Content, DEPTH_FORMAT, FORMAT};
use super::mesh::{Mesh, Window};
use crate::Gpu;
use crate::buffer::{Stream, Uniform};
use crate::pipeline::{self, Binding, CLEAR};

/// The shadow's spread, in table units.
pub(super) const BLUR: f32 = PIECE_SIZE as f32 * 0.085;

/// The most texels across a piece whose distances are measured without the GPU.
const MOST_MEASURED: f32 = 100.0;

/// How many texels from the outline a slot holds its distance. This must match `edge_range` in `shape.wgsl`.
fn edge_range(texels_per_unit: f32) -> f32 {
    2.3 + 0.028 * PIECE_SIZE as f32 * texels_per_unit
}

/// How table units map to a slot: alike for all sections, with room for the largest one's shadow.
#[derive(Clone, Copy)]
pub(super) struct SlotScale {
    /// The table units that a slot spans, not counting one texel all round.
    pub(super) extent: f32,
}

impl SlotScale {
    pub(super) fn texels_per_unit(self, tier: Tier) -> f32 {
        (tier.side() - 2) as f32 / self.extent
    }

    /// Whether a piece has so few texels in this tier that measuring their distances is quicker than drawing triangles.
    pub(super) fn is_measured_directly(self, tier: Tier) -> bool {
        self.texels_per_unit(tier) * PIECE_SIZE as f32 <= MOST_MEASURED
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
    target_size: [f32; 2],
    unused: [f32; 2],
}

pub(super) struct ShapeBaker {
    pub(super) atlas: wgpu::BindGroup,
    pages: Vec<wgpu::TextureView>,
    scratch: wgpu::Texture,
    scratch_view: wgpu::TextureView,
    scratch_group: wgpu::BindGroup,
    /// How near each texel of the scratch page is to a line, for the contents that must know which line that is.
    depth: OnceCell<wgpu::TextureView>,
    pipelines: BakePipelines,
    uniform: Uniform<BakeUniform>,
    mesh: Mesh,
    vertices: Stream,
    indices: Stream,
    corners: Stream,
}

impl ShapeBaker {
    pub(super) fn new(gpu: &Gpu, budget_bytes: u64) -> Self {
        // One page of the budget is the scratch. The GL backend takes a multiple of six for a cube map.
        let pages = (budget_bytes / PAGE_BYTES).saturating_sub(1).clamp(4, 254) as u32;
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
            gpu.texture("bake scratch", [PAGE_SIDE, PAGE_SIDE, 1], FORMAT, usage | wgpu::TextureUsages::COPY_DST);
        let scratch_view = scratch.create_view(&Default::default());
        let scratch_layout = pipeline::layout(gpu, &[Binding::Texture]);
        Self {
            pages: (0..pages).map(page_view).collect(),
            atlas: pipeline::bind_array(gpu, &atlas),
            scratch_group: pipeline::bind(gpu, &scratch_layout, &[wgpu::BindingResource::TextureView(&scratch_view)]),
            scratch,
            scratch_view,
            depth: OnceCell::new(),
            pipelines: BakePipelines::new(gpu),
            uniform: Uniform::new(gpu, &pipeline::layout(gpu, &[Binding::Uniform])),
            mesh: Mesh::default(),
            vertices: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            indices: Stream::new(gpu, wgpu::BufferUsages::INDEX),
            corners: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
        }
    }

    /// Bakes up to one page's worth of slots. Returns the number of bytes sent.
    pub(super) fn bake(
        &mut self,
        gpu: &Gpu,
        content: Content,
        scale: SlotScale,
        tier: Tier,
        mut jobs: Vec<Job>,
    ) -> u64 {
        if jobs.is_empty() {
            return 0;
        }
        let (side, texels_per_unit) = (tier.side() as f32, scale.texels_per_unit(tier));
        let blur = BLUR * texels_per_unit;
        let (reach, target_size) = (blur.max(edge_range(texels_per_unit)), [PAGE_SIDE as f32; 2]);

        jobs.sort_by_key(|job| job.slot.page);
        let corners = Vec::from_iter(
            (0..).zip(&jobs).map(|(index, job)| [index, job.slot.index.into()].map(|it| tier.corner(it))),
        );
        let uniform = BakeUniform { side, reach, texels_per_unit, blur, target_size, unused: [0.0; 2] };
        let mut bytes_sent = self.uniform.set(gpu, uniform) + self.corners.write(gpu, &corners);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.mesh.window = Window { texels_per_unit, reach, ..Window::default() };
        bytes_sent += match scale.is_measured_directly(tier) {
            true => {
                let lines = if content == Content::Cuts { Lines::Open } else { Lines::Loops };
                let (size, texels) = measure(&jobs, tier, self.mesh.window, (lines, edge_range(texels_per_unit)));
                gpu.write_pixels(&self.scratch, [0; 3], size, &texels);
                texels.len() as u64
            }
            false => self.draw_outlines(gpu, &mut encoder, content, tier, &jobs),
        };

        let mut first = 0;
        for run in jobs.chunk_by(|a, b| a.slot.page == b.slot.page) {
            let (page, slots) = (run[0].slot.page, first..first + run.len() as u32);
            self.begin_slots(&mut encoder, page, self.pipelines.slots(gpu, content)).draw(0..4, slots.clone());
            if content == Content::ShapeAndSides {
                let (page, channel) = page_of_sides(page);
                let [r, g, b, a] = std::array::from_fn(|other| f64::from(other == channel));
                let mut pass = self.begin_slots(&mut encoder, page, self.pipelines.sides(gpu));
                pass.set_blend_constant(wgpu::Color { r, g, b, a });
                pass.draw(0..4, slots.clone());
            }
            first = slots.end;
        }
        gpu.queue.submit([encoder.finish()]);
        bytes_sent
    }

    /// Has the GPU draw the jobs' distances to the scratch page. Returns the number of bytes sent.
    fn draw_outlines(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        content: Content,
        tier: Tier,
        jobs: &[Job],
    ) -> u64 {
        self.mesh.clear();
        let mut ranges = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            let first = self.mesh.buffers.indices.len() as u32;
            job.trace(&mut self.mesh, tier, index);
            if content != Content::Cuts {
                self.mesh.fill();
            }
            self.mesh.stroke();
            ranges.push(first..self.mesh.buffers.indices.len() as u32);
        }
        let bytes_sent = self.send_mesh(gpu);
        let mut pass = self.begin_outlines(gpu, encoder, &self.scratch_view, content);
        if jobs.iter().any(|job| job.overflows) {
            for (index, indices) in ranges.into_iter().enumerate() {
                let [left, top] = tier.corner(index);
                pass.set_scissor_rect(left.into(), top.into(), tier.side(), tier.side());
                pass.draw_indexed(indices, 0, 0..1);
            }
        } else {
            pass.draw_indexed(0..self.mesh.buffers.indices.len() as u32, 0, 0..1);
        }
        bytes_sent
    }

    /// Draws closed loops of curves to `target`, whose size is the area of `window`. Its green then falls from 1 on a
    /// line to 0 out of reach, and its blue is 1 inside. Returns the number of bytes sent.
    pub(super) fn draw_loops(&mut self, gpu: &Gpu, loops: &[Curve], window: Window, target: &wgpu::TextureView) -> u64 {
        self.mesh.clear();
        self.mesh.window = window;
        self.mesh.trace(&mut loops.iter().copied(), 0);
        self.mesh.fill();
        self.mesh.stroke();
        let (reach, target_size) = (window.reach, window.area.max.to_array());
        let bytes_sent =
            self.uniform.set(gpu, BakeUniform { reach, target_size, ..BakeUniform::zeroed() }) + self.send_mesh(gpu);
        let (mut encoder, count) =
            (gpu.device.create_command_encoder(&Default::default()), self.mesh.buffers.indices.len());
        self.begin_outlines(gpu, &mut encoder, target, Content::Shape).draw_indexed(0..count as u32, 0, 0..1);
        gpu.queue.submit([encoder.finish()]);
        bytes_sent
    }

    fn send_mesh(&mut self, gpu: &Gpu) -> u64 {
        self.vertices.write(gpu, &self.mesh.buffers.vertices) + self.indices.write(gpu, &self.mesh.buffers.indices)
    }

    /// A pass that clears `target`, and is ready to draw the mesh to it.
    fn begin_outlines<'a>(
        &self,
        gpu: &Gpu,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        content: Content,
    ) -> wgpu::RenderPass<'a> {
        let new_depth = || {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            gpu.texture("bake depth", [PAGE_SIDE, PAGE_SIDE, 1], DEPTH_FORMAT, usage).create_view(&Default::default())
        };
        let depth = content.needs_nearest_line().then(|| self.depth.get_or_init(new_depth));
        let mut pass = pipeline::begin_pass_with_depth(encoder, target, CLEAR, depth);
        pass.set_pipeline(self.pipelines.outlines(gpu, content));
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice());
        pass.set_index_buffer(self.indices.slice(), wgpu::IndexFormat::Uint32);
        pass
    }

    /// A pass that is ready to draw slots from the scratch page to a page of the atlas.
    fn begin_slots<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        page: u16,
        with: &wgpu::RenderPipeline,
    ) -> wgpu::RenderPass<'a> {
        let mut pass = pipeline::begin_pass(encoder, &self.pages[usize::from(page)], wgpu::LoadOp::Load);
        pass.set_pipeline(with);
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_bind_group(1, &self.scratch_group, &[]);
        pass.set_vertex_buffer(0, self.corners.slice());
        pass
    }

    pub(super) fn page_count(&self) -> u32 {
        self.pages.len() as u32
    }

    pub(super) fn texture_bytes(&self) -> u64 {
        (self.pages.len() as u64 + 1) * PAGE_BYTES
    }

    /// The bytes of the buffers, the one for depth included.
    pub(super) fn buffer_bytes(&self) -> u64 {
        self.vertices.capacity() + self.indices.capacity() + self.depth.get().map_or(0, |_| PAGE_BYTES / 2)
    }
}

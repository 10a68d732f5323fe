use std::ops::Range;

use euclid::{Box2D, Scale};
use piecewise_core::jigsaw::{Cut, PieceId};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{Physical, Table, TableBox, TablePoint, TableVector, table_box};

use super::atlas::Tier;
use super::batch::Batch;
use super::instance::Instance;
use super::look::Look;
use super::shapes::Shapes;
use crate::buffer::Uniform;
use crate::felt::Felt;
use crate::photo::Photo;
use crate::pipeline::{self, Binding, CLEAR, Recipe};
use crate::still_layer::StillLayer;
use crate::{Backdrop, Gpu, Target};

/// The first frame bakes this many batches, so that an ordinary puzzle opens finished. Later frames bake one.
const OPENING_BATCHES: usize = 4;

/// What a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether the same scene, drawn again, would be sharper.
    pub is_sharpening: bool,
    /// Not counting baking.
    pub draw_calls: u32,
    pub bytes_sent: u64,
}

/// A frame whose data is on its way to the GPU.
struct Frame {
    photo: wgpu::BindGroup,
    table_changed: bool,
    report: Report,
}

/// One layer of pieces: which they are, and where.
struct Layer {
    batch: Batch,
    look: Uniform<Look>,
}

/// Draws one jigsaw, and caches what it can from frame to frame.
pub struct Renderer {
    gpu: Gpu,
    felt: Felt,
    still: StillLayer,
    photo: Photo,
    shapes: Shapes,
    block_pipeline: wgpu::RenderPipeline,
    loose_pipeline: wgpu::RenderPipeline,
    resting: Layer,
    floating: Layer,
    cast_shadow: Uniform<Look>,
    /// By piece.
    is_floating: Vec<bool>,
    /// The scene's revision and the ideal tier when the batches were listed.
    listed_for: Option<(u64, Option<Tier>)>,
}

impl Renderer {
    /// The memory to spend on piece shapes on this device.
    pub fn default_budget(gpu: &Gpu) -> u64 {
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu { 64 << 20 } else { 128 << 20 }
    }

    /// `format` must not be an sRGB one. `budget` is in bytes; three pages of 4 MiB are the least that is used.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, cut: &Cut, picture: Pyramid, budget: u64) -> Self {
        let shader = super::shader(gpu, include_str!("pieces.wgsl"));
        let (look_layout, array_layout) = (pipeline::layout(gpu, &[Binding::Uniform]), pipeline::array_layout(gpu));
        let build = |entries| {
            let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let groups = [&look_layout, &array_layout, &array_layout];
            Recipe { entries, vertices: Some(Instance::LAYOUT), blend, ..Recipe::new(&shader, &groups, format) }
                .build(gpu)
        };
        let layer = || Layer { batch: Batch::new(gpu), look: Uniform::new(gpu, &look_layout) };
        Self {
            gpu: gpu.clone(),
            felt: Felt::new(gpu, format),
            still: StillLayer::new(gpu, format),
            photo: Photo::new(gpu, picture),
            shapes: Shapes::new(gpu, cut, budget),
            block_pipeline: build(["block_vertex", "block_fragment"]),
            loose_pipeline: build(["loose_vertex", "loose_fragment"]),
            resting: layer(),
            floating: layer(),
            cast_shadow: Uniform::new(gpu, &look_layout),
            is_floating: vec![false; cut.piece_count() as usize],
            listed_for: None,
        }
    }

    /// The textures and buffers in use, in bytes.
    pub fn gpu_bytes(&self) -> u64 {
        let instances = self.resting.batch.stream().capacity() + self.floating.batch.stream().capacity();
        self.shapes.oven.bytes() + self.photo.bytes() + self.still.bytes() + instances
    }

    /// Draws `scene` with whatever is baked by now, after baking a little more. Its cut must be this renderer's.
    pub fn draw(&mut self, scene: &Scene, backdrop: Backdrop, target: Target) -> Report {
        let frame = self.prepare(scene, backdrop, target);
        self.encode(frame, target)
    }

    /// Draws `scene` at full sharpness, however long the baking takes.
    pub fn draw_sharp(&mut self, scene: &Scene, backdrop: Backdrop, target: Target) -> Report {
        let mut frame = self.prepare(scene, backdrop, target);
        // Waiting frees each batch's staging memory before the next is made.
        while frame.report.is_sharpening && self.gpu.finish().is_ok() {
            frame = Frame { table_changed: true, ..self.prepare(scene, backdrop, target) };
        }
        self.encode(frame, target)
    }

    fn prepare(&mut self, scene: &Scene, backdrop: Backdrop, target: Target) -> Frame {
        let zoom: Scale<f64, Table, Physical> = scene.view.zoom * target.scale;
        let half_target = target.size.to_f64().to_vector() / 2.0;
        let sight = TableBox::new(scene.view.centre - half_target / zoom, scene.view.centre + half_target / zoom);
        let offset = scene.floating.map_or(TableVector::zero(), |floating| floating.offset);
        let (batch_changed, batch_bytes) = self.update_batches(scene, [sight, sight.translate(-offset)], zoom.get());

        let frame = table_box(scene.game.cut().frame());
        let full_size = self.photo.full_size();
        let full_per_unit = [f64::from(full_size[0]) / frame.width(), f64::from(full_size[1]) / frame.height()];
        let photo = self.photo.choose(&self.gpu, zoom.get() / full_per_unit[0]);
        let photo_per_unit = full_per_unit.map(|ratio| ratio * photo.level.scale);
        let look =
            Look::new(target.size, zoom.get(), self.shapes.scale, photo.level.tiling, photo_per_unit, scene.finish);

        let on_target = |point: TablePoint| ((point - scene.view.centre) * zoom + half_target).to_point();
        let frame = Box2D::new(on_target(frame.min), on_target(frame.max));
        let frame_opacity = (1.0 - 4.0 * scene.finish).max(0.0);
        let table_bytes = self.felt.set(&self.gpu, backdrop, frame, frame_opacity, target)
            + self.resting.look.set(&self.gpu, look.centred_on(scene.view.centre));
        let hand_bytes = scene.floating.map_or(0, |floating| {
            let look = look.centred_on(scene.view.centre - offset);
            self.floating.look.set(&self.gpu, look.lifted(floating.lift, floating.glow))
                + self.cast_shadow.set(&self.gpu, look.cast_shadow(floating.lift))
        });
        Frame {
            photo: photo.level.group.clone(),
            table_changed: batch_changed || table_bytes > 0,
            report: Report {
                is_sharpening: photo.is_provisional || self.shapes.is_baking(),
                draw_calls: 0,
                bytes_sent: batch_bytes + photo.bytes_sent + table_bytes + hand_bytes,
            },
        }
    }

    /// Lists and bakes what the resting and the floating layer need for their `sights`. Returns whether the resting
    /// one changed, and the number of bytes sent.
    fn update_batches(&mut self, scene: &Scene, sights: [TableBox; 2], zoom: f64) -> (bool, u64) {
        let ideal = self.shapes.ideal_tier(zoom);
        let listed_for = self.listed_for.replace((scene.revision, ideal));
        let is_stale = listed_for != self.listed_for;
        let floating: &[PieceId] = scene.floating.map_or(&[], |floating| floating.pieces);
        if is_stale {
            self.is_floating.fill(false);
            floating.iter().for_each(|piece| self.is_floating[piece.index()] = true);
        }
        let relist_resting = is_stale || !self.resting.batch.covers(sights[0]);
        let relist_floating = is_stale || (!floating.is_empty() && !self.floating.batch.covers(sights[1]));
        if relist_resting {
            self.resting.batch.list_resting(scene.game, &self.is_floating, sights[0]);
        }
        if relist_floating {
            self.floating.batch.list_floating(scene.game, floating, &self.is_floating, sights[1]);
        }
        let mut tier_changed = false;
        if relist_resting || relist_floating {
            let layers = [(&self.resting.batch, sights[0]), (&self.floating.batch, sights[1])];
            let by_urgency = [false, true].map(|in_sight| layers.map(|(batch, sight)| batch.pieces(sight, in_sight)));
            tier_changed = self.shapes.want(by_urgency.into_iter().flatten().flatten().collect(), ideal);
        }

        // A bake can take any slot that is not wanted at its size, so both layers must look again.
        let shapes_changed = tier_changed || self.shapes.is_baking();
        let batches = if listed_for.is_none() { OPENING_BATCHES } else { 1 };
        let mut bytes_sent = (0..batches).map(|_| self.shapes.bake_some(&self.gpu, scene.game.cut())).sum();
        for (layer, relisted) in [(&mut self.resting, relist_resting), (&mut self.floating, relist_floating)] {
            if relisted || shapes_changed {
                bytes_sent += layer.batch.send(&self.gpu, &mut self.shapes);
            }
        }
        (relist_resting || shapes_changed, bytes_sent)
    }

    fn encode(&mut self, frame: Frame, target: Target) -> Report {
        let mut report = frame.report;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        // A table that is changing goes straight to the target: a copy of it would be out of date at once.
        if frame.table_changed {
            self.still.outdate();
        } else if let Some(copy) = self.still.renew(&self.gpu, target.size) {
            report.draw_calls += self.draw_table(&mut pipeline::begin_pass(&mut encoder, &copy, CLEAR), &frame);
        }
        let mut pass = pipeline::begin_pass(&mut encoder, target.view, CLEAR);
        if frame.table_changed {
            report.draw_calls += self.draw_table(&mut pass, &frame);
        } else {
            self.still.draw(&mut pass);
            report.draw_calls += 1;
        }
        let Layer { batch, look } = &self.floating;
        for (look, range) in [(&self.cast_shadow, batch.undersides()), (look, batch.blocks())] {
            report.draw_calls += self.draw_pieces(&mut pass, &frame, &self.block_pipeline, look, batch, range);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        report
    }

    /// Returns the number of draw calls.
    fn draw_table(&self, pass: &mut wgpu::RenderPass, frame: &Frame) -> u32 {
        let Layer { batch, look } = &self.resting;
        self.felt.draw(pass);
        1 + self.draw_pieces(pass, frame, &self.block_pipeline, look, batch, batch.blocks())
            + self.draw_pieces(pass, frame, &self.loose_pipeline, look, batch, batch.loose())
    }

    /// Returns the number of draw calls.
    fn draw_pieces(
        &self,
        pass: &mut wgpu::RenderPass,
        frame: &Frame,
        pipeline: &wgpu::RenderPipeline,
        look: &Uniform<Look>,
        batch: &Batch,
        instances: Range<u32>,
    ) -> u32 {
        if instances.is_empty() {
            return 0;
        }
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &look.group, &[]);
        pass.set_bind_group(1, &self.shapes.oven.atlas, &[]);
        pass.set_bind_group(2, &frame.photo, &[]);
        pass.set_vertex_buffer(0, batch.stream().slice());
        pass.draw(0..4, instances);
        1
    }
}

use euclid::{Box2D, Scale};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{Physical, Table, TableBox, TablePoint, table_box};

use super::bake::Oven;
use super::instance::Instance;
use super::look::Look;
use super::puzzle::Puzzle;
use crate::buffer::Uniform;
use crate::felt::Felt;
use crate::photo::Photo;
use crate::pipeline::{self, Binding, CLEAR, Recipe};
use crate::still_layer::StillLayer;
use crate::{Backdrop, Gpu, Target};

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
    has_ghost: bool,
    report: Report,
}

#[derive(Clone, Copy)]
enum Layer {
    Resting,
    Floating,
}

fn corners(area: TableBox) -> [TablePoint; 4] {
    [area.min, TablePoint::new(area.max.x, area.min.y), area.max, TablePoint::new(area.min.x, area.max.y)]
}

/// Draws jigsaws, and caches what it can from frame to frame.
pub struct Renderer {
    gpu: Gpu,
    felt: Felt,
    still: StillLayer,
    oven: Oven,
    block_pipeline: wgpu::RenderPipeline,
    loose_pipeline: wgpu::RenderPipeline,
    ghost_pipeline: wgpu::RenderPipeline,
    resting_look: Uniform<Look>,
    floating_look: Uniform<Look>,
    cast_shadow_look: Uniform<Look>,
    photo: Option<Photo>,
    puzzle: Option<Puzzle>,
}

impl Renderer {
    /// The memory to spend on piece shapes on this device.
    pub fn default_budget(gpu: &Gpu) -> u64 {
        if gpu.adapter.get_info().device_type == wgpu::DeviceType::Cpu { 64 << 20 } else { 128 << 20 }
    }

    /// `format` must not be an sRGB one. `budget` is in bytes; three pages of 4 MiB are the least that is used.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, budget: u64) -> Self {
        let shader = super::shader(gpu, include_str!("pieces.wgsl"));
        let (look_layout, array_layout) = (pipeline::layout(gpu, &[Binding::Uniform]), pipeline::array_layout(gpu));
        let build = |entries, vertices| {
            let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let groups = [&look_layout, &array_layout, &array_layout];
            Recipe { entries, vertices, blend, ..Recipe::new(&shader, &groups, format) }.build(gpu)
        };
        Self {
            gpu: gpu.clone(),
            felt: Felt::new(gpu, format),
            still: StillLayer::new(gpu, format),
            oven: Oven::new(gpu, budget),
            block_pipeline: build(["block_vertex", "block_fragment"], Some(Instance::LAYOUT)),
            loose_pipeline: build(["loose_vertex", "loose_fragment"], Some(Instance::LAYOUT)),
            ghost_pipeline: build(["ghost_vertex", "ghost_fragment"], None),
            resting_look: Uniform::new(gpu, &look_layout),
            floating_look: Uniform::new(gpu, &look_layout),
            cast_shadow_look: Uniform::new(gpu, &look_layout),
            photo: None,
            puzzle: None,
        }
    }

    /// Frees what was cached for the last puzzle.
    pub fn forget(&mut self) {
        (self.photo, self.puzzle) = (None, None);
    }

    /// The textures and buffers in use, in bytes.
    pub fn gpu_bytes(&self) -> u64 {
        let batches = self.puzzle.iter().flat_map(|puzzle| [&puzzle.resting, &puzzle.floating]);
        let instances: u64 = batches.map(|batch| batch.stream().capacity()).sum();
        self.oven.bytes() + self.photo.as_ref().map_or(0, Photo::bytes) + self.still.bytes() + instances
    }

    /// Draws `scene` with whatever is baked by now, after baking a little more.
    pub fn draw(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Backdrop, target: Target) -> Report {
        let frame = self.prepare(scene, picture, backdrop, target);
        self.encode(frame, target)
    }

    /// Draws `scene` at full sharpness, however long the baking takes.
    pub fn draw_sharp(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Backdrop, target: Target) -> Report {
        let mut frame = self.prepare(scene, picture, backdrop, target);
        // Waiting frees each batch's staging memory before the next is made.
        while frame.report.is_sharpening && self.gpu.finish().is_ok() {
            frame = Frame { table_changed: true, ..self.prepare(scene, picture, backdrop, target) };
        }
        self.encode(frame, target)
    }

    fn prepare(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Backdrop, target: Target) -> Frame {
        let gpu = &self.gpu;
        let photo_changed = self.photo.take_if(|photo| !photo.shows(picture)).is_some();
        let photo = self.photo.get_or_insert_with(|| Photo::new(gpu, picture.clone()));
        self.puzzle.take_if(|puzzle| puzzle.params != *scene.game.params());
        let puzzle = self.puzzle.get_or_insert_with(|| Puzzle::new(gpu, &mut self.oven, scene.game));

        let zoom: Scale<f64, Table, Physical> = scene.view.zoom * target.scale;
        let half_target = target.size.to_f64().to_vector() / 2.0;
        let sight = TableBox::new(scene.view.centre - half_target / zoom, scene.view.centre + half_target / zoom);
        let floating_sight = scene
            .floating
            .map_or(sight, |floating| TableBox::from_points(corners(sight).map(|corner| floating.undone(corner))));
        let (batch_changed, batch_bytes) =
            puzzle.update(gpu, &mut self.oven, scene, [sight, floating_sight], zoom.get());

        let frame = table_box(scene.game.cut().frame());
        let full_size = photo.full_size();
        let full_per_unit = [f64::from(full_size[0]) / frame.width(), f64::from(full_size[1]) / frame.height()];
        let photo = photo.choose(gpu, zoom.get() / full_per_unit[0]);
        let photo_per_unit = full_per_unit.map(|ratio| ratio * photo.level.scale);
        let look =
            Look::new(target.size, zoom.get(), puzzle.shapes.scale, photo.level.tiling, photo_per_unit, scene.finish);

        let on_target = |point: TablePoint| ((point - scene.view.centre) * zoom + half_target).to_point();
        let frame = Box2D::new(on_target(frame.min), on_target(frame.max));
        let frame_opacity = (1.0 - 4.0 * scene.finish).max(0.0);
        let table_bytes = self.felt.set(gpu, backdrop, frame, frame_opacity, target)
            + self
                .resting_look
                .set(gpu, look.centred_on(scene.view.centre).with_ghost(table_box(scene.game.cut().frame())));
        let hand_bytes = scene.floating.map_or(0, |floating| {
            let look = look.turned_about(floating.pivot, floating.angle, scene.view.centre - floating.shift);
            self.floating_look.set(gpu, look.lifted(floating.lift, floating.glow))
                + self.cast_shadow_look.set(gpu, look.cast_shadow(floating.lift))
        });
        Frame {
            photo: photo.level.group.clone(),
            has_ghost: scene.ghost,
            table_changed: photo_changed || batch_changed || table_bytes > 0,
            report: Report {
                is_sharpening: photo.is_provisional || puzzle.shapes.is_baking(),
                draw_calls: 0,
                bytes_sent: batch_bytes + photo.bytes_sent + table_bytes + hand_bytes,
            },
        }
    }

    fn encode(&mut self, frame: Frame, target: Target) -> Report {
        let mut report = frame.report;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        // A table that is changing goes straight to the target: a copy of it would be out of date at once.
        if frame.table_changed {
            self.still.outdate();
        } else if let Some(copy) = self.still.renew(&self.gpu, target.size) {
            report.draw_calls +=
                self.draw_layer(&mut pipeline::begin_pass(&mut encoder, &copy, CLEAR), &frame, Layer::Resting);
        }
        let mut pass = pipeline::begin_pass(&mut encoder, target.view, CLEAR);
        if frame.table_changed {
            report.draw_calls += self.draw_layer(&mut pass, &frame, Layer::Resting);
        } else {
            self.still.draw(&mut pass);
            report.draw_calls += 1;
        }
        report.draw_calls += self.draw_layer(&mut pass, &frame, Layer::Floating);
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        report
    }

    /// Returns the number of draw calls.
    fn draw_layer(&self, pass: &mut wgpu::RenderPass, frame: &Frame, layer: Layer) -> u32 {
        let Some(Puzzle { resting, floating, .. }) = &self.puzzle else { return 0 };
        let (blocks, loose) = (&self.block_pipeline, &self.loose_pipeline);
        let (mut calls, batch, draws) = match layer {
            Layer::Resting => {
                self.felt.draw(pass);
                let look = &self.resting_look;
                (
                    1,
                    resting,
                    vec![
                        (&self.ghost_pipeline, look, 0..u32::from(frame.has_ghost)),
                        (blocks, look, resting.blocks()),
                        (loose, look, resting.loose()),
                    ],
                )
            }
            Layer::Floating => (
                0,
                floating,
                vec![
                    (blocks, &self.cast_shadow_look, floating.undersides()),
                    (blocks, &self.floating_look, floating.blocks()),
                ],
            ),
        };
        for (pipeline, look, instances) in draws.into_iter().filter(|(.., instances)| !instances.is_empty()) {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &look.group, &[]);
            pass.set_bind_group(1, &self.oven.atlas, &[]);
            pass.set_bind_group(2, &frame.photo, &[]);
            pass.set_vertex_buffer(0, batch.stream().slice());
            pass.draw(0..4, instances);
            calls += 1;
        }
        calls
    }
}

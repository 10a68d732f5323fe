//! Draws the table, or the open tray. Each has a zoom of its own, and so shapes and a still layer of its own.

use std::rc::Rc;

use euclid::{Box2D, Scale, Vector2D};
use piecewise_core::jigsaw::PIECE_SIZE;
use piecewise_play::jigsaw::{Floating, Scene};
use piecewise_play::units::{Physical, Table, TableBox, TablePoint, table_box};

use super::bake::ShapeBaker;
use super::batch::Batch;
use super::detail::{PaneDetail, Scales};
use super::look::Look;
use super::mats::Mats;
use super::pipelines::{Part, PipelineCache, Pipelines};
use super::puzzle::{Damage, Puzzle, Visible};
use super::shaped_frame::ShapedFrame;
use super::tile_pool::{TilePool, User};
use crate::buffer::Uniform;
use crate::felt::Felt;
use crate::photo::Photo;
use crate::pipeline::{self, Binding, CLEAR};
use crate::still_layer::StillLayer;
use crate::{Backdrop, Band, Gpu, Target};

/// The radius of a mat's corners, in table units.
const MAT_RADIUS: f64 = 0.45 * PIECE_SIZE as f64;

/// What it took to draw a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether the same scene, drawn again, would be sharper.
    pub is_sharpening: bool,
    /// The number of draw calls, not counting those for baking.
    pub draw_calls: u32,
    pub bytes_sent: u64,
}

/// A frame whose data is on its way to the GPU.
pub(super) struct Frame {
    photo: wgpu::BindGroup,
    detail: Option<wgpu::BindGroup>,
    pipelines: Rc<Pipelines>,
    pub(super) table: Redraw,
    has_ghost: bool,
    /// Whether a frame that is no rectangle shows, with its own ghost.
    has_shaped_frame: bool,
    is_tray: bool,
    floating_layers: usize,
    /// Whether the last of those layers is the player's own.
    has_own_floating: bool,
    pub(super) report: Report,
}

/// How the resting pieces are drawn in a frame.
pub(super) enum Redraw {
    /// The pieces are drawn directly, since they are changing and a copy would be out of date at once.
    Direct,
    /// The still layer is used, with these parts of it drawn again first.
    Patched(Vec<Box2D<u32, Physical>>),
}

#[derive(Clone, Copy)]
enum Layer<'a> {
    Resting(&'a Batch),
    /// The resting pieces without the table.
    Bare(&'a Batch),
    Floating(&'a Batch, &'a FloatingLook),
}

/// How one layer of floating pieces looks, and the shadow that it casts.
struct FloatingLook {
    pieces: Uniform<Look>,
    shadow: Uniform<Look>,
}

fn corners(area: TableBox) -> [TablePoint; 4] {
    [area.min, TablePoint::new(area.max.x, area.min.y), area.max, TablePoint::new(area.min.x, area.max.y)]
}

pub(super) struct Pane {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    felt: Felt,
    /// Made when a puzzle first needs it.
    shaped_frame: Option<ShapedFrame>,
    mats: Mats,
    still: StillLayer,
    baker: ShapeBaker,
    resting_look: Uniform<Look>,
    look_layout: wgpu::BindGroupLayout,
    floating_looks: Vec<FloatingLook>,
    puzzle: Option<Puzzle>,
    detail: PaneDetail,
    /// The part of the target that the last frame filled, if not all of it.
    clip: Option<Box2D<u32, Physical>>,
}

impl Pane {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat, shape_bytes: u64) -> Self {
        let look_layout = pipeline::layout(gpu, &[Binding::Uniform]);
        Self {
            gpu: gpu.clone(),
            format,
            felt: Felt::new(gpu, format),
            shaped_frame: None,
            mats: Mats::new(gpu, format),
            still: StillLayer::new(gpu, format),
            baker: ShapeBaker::new(gpu, shape_bytes),
            resting_look: Uniform::new(gpu, &look_layout),
            look_layout,
            floating_looks: Vec::new(),
            puzzle: None,
            detail: PaneDetail::default(),
            clip: None,
        }
    }

    pub(super) fn forget(&mut self) {
        (self.puzzle, self.shaped_frame) = (None, None);
        self.forget_picture();
    }

    pub(super) fn forget_picture(&mut self) {
        self.detail = PaneDetail::default();
        self.still.outdate();
    }

    pub(super) fn texture_bytes(&self) -> u64 {
        self.baker.texture_bytes()
    }

    /// The bytes of the buffers, the still layer and a shaped frame's mask.
    pub(super) fn other_bytes(&self) -> u64 {
        let batches = self
            .puzzle
            .iter()
            .flat_map(|puzzle| puzzle.patches.iter().chain(&puzzle.floating).chain([&puzzle.resting]));
        batches.map(Batch::gpu_bytes).sum::<u64>()
            + self.baker.buffer_bytes()
            + self.still.bytes()
            + self.shaped_frame.as_ref().map_or(0, ShapedFrame::bytes)
    }

    /// Has the next frame list everything again.
    pub(super) fn outdate(&mut self) {
        self.still.outdate();
        self.puzzle.iter_mut().for_each(Puzzle::outdate);
    }

    pub(super) fn outdate_still_layer(&mut self) {
        self.still.outdate();
    }

    /// Prepares a frame: on a table if there is a `backdrop`, or else on nothing.
    pub(super) fn prepare(
        &mut self,
        scene: &Scene,
        (photo, pool): (&mut Photo, Option<&mut TilePool>),
        pipelines: &mut PipelineCache,
        backdrop: Option<Backdrop>,
        target: Target,
    ) -> Frame {
        let gpu = &self.gpu;
        if self.puzzle.take_if(|puzzle| !puzzle.suits(scene)).is_some() {
            self.shaped_frame.iter_mut().for_each(ShapedFrame::outdate);
        }
        let puzzle = self.puzzle.get_or_insert_with(|| Puzzle::new(gpu, &mut self.baker, scene));

        let zoom: Scale<f64, Table, Physical> = scene.view.zoom * target.scale;
        let half_target = target.size.to_f64().to_vector() / 2.0;
        let Band { top, rows } = target.band_or_all();
        let on_table = |x: u32, y: u32| scene.view.centre + (Vector2D::new(x, y).to_f64() - half_target) / zoom;
        let sight = TableBox::new(on_table(0, top), on_table(target.size.width, top + rows));
        let whole_target = Box2D::from_size(target.size.to_f64());
        let clip = scene
            .area
            .map(|area| (area * target.scale).round_out().intersection(&whole_target).unwrap_or_default().to_u32());
        let floating_sights = Vec::from_iter(
            scene
                .floating_layers()
                .map(|floating| TableBox::from_points(corners(sight).map(|corner| floating.transform_back(corner)))),
        );
        let sight = clip
            .filter(|clip| !clip.is_empty())
            .map_or(sight, |Box2D { min, max }| TableBox::new(on_table(min.x, min.y), on_table(max.x, max.y)));

        let frame = table_box(scene.game.cut().frame());
        let (full_size, picture) = (photo.full_size(), photo.pyramid.clone());
        let full_per_unit = [f64::from(full_size[0]) / frame.width(), f64::from(full_size[1]) / frame.height()];
        let photo = photo.choose(gpu, zoom.get() / full_per_unit[0]);
        let photo_per_unit = full_per_unit.map(|ratio| ratio * photo.level.scale);
        let look = Look::new(
            target.size,
            zoom.get(),
            puzzle.shapes.sections.scale,
            puzzle.line_spacing,
            photo.level.tiling,
            photo_per_unit,
            scene,
        );
        let scales = Scales { frame: frame.max, zoom: zoom.get(), photo_per_unit };
        let look = look.printed_finer_by(pool.as_ref().map_or(1.0, |pool| scales.gain(&pool.detail) as f32));

        let on_target = |point: TablePoint| ((point - scene.view.centre) * zoom + half_target).to_point();
        let frame = Box2D::new(on_target(frame.min), on_target(frame.max));
        let (frame_opacity, backdrop) = match (backdrop, scene.shown.tray) {
            (None, _) => (0.0, Backdrop::Flat([0; 3])),
            (Some(backdrop), Some(_)) => (0.0, backdrop.in_a_tray()),
            (Some(backdrop), None) => ((1.0 - 4.0 * scene.finish).max(0.0), backdrop),
        };
        let shown_border = puzzle.border.as_deref().filter(|_| frame_opacity > 0.0);
        let border_bytes = shown_border.map_or(0, |border| {
            let shaped = self.shaped_frame.get_or_insert_with(|| ShapedFrame::new(gpu, self.format));
            shaped.set_look(gpu, backdrop, frame_opacity, scene, target)
                + shaped.trace(gpu, &mut self.baker, border, scene, target)
        });
        let (has_shaped_frame, is_rectangle) = (shown_border.is_some(), puzzle.border.is_none());
        let mats = scene
            .shown
            .families(scene.game)
            .map(|family| table_box(family.area()))
            .map(|area| Box2D::new(on_target(area.min), on_target(area.max)));
        let have_mats_changed = self.mats.set(gpu, mats, MAT_RADIUS * zoom.get(), target);
        let table_bytes = border_bytes
            + self.felt.set(gpu, backdrop, frame, if is_rectangle { frame_opacity } else { 0.0 }, target)
            + self
                .resting_look
                .set(gpu, look.centred_on(scene.view.centre).with_ghost(table_box(scene.game.cut().frame())));
        let new_look = || Uniform::new(gpu, &self.look_layout);
        let looks = self.floating_looks.len().max(floating_sights.len());
        self.floating_looks.resize_with(looks, || FloatingLook { pieces: new_look(), shadow: new_look() });
        let set_look = |(floating, own): (Floating, &mut FloatingLook)| {
            let look = look.turned_about(floating.pivot, floating.angle, scene.view.centre - floating.shift);
            own.pieces.set(gpu, look.lifted(floating.lift, floating.glow))
                + own.shadow.set(gpu, look.cast_shadow(floating.lift))
        };
        let hand_bytes: u64 = scene.floating_layers().zip(&mut self.floating_looks).map(set_look).sum();
        let has_moved = std::mem::replace(&mut self.clip, clip) != clip || have_mats_changed || table_bytes > 0;
        let has_moved = has_moved || pool.as_ref().is_some_and(|pool| self.detail.is_outdated(pool));
        let can_patch = !has_moved && self.still.is_current();
        let visible = Visible {
            resting: sight,
            floating: &floating_sights,
            zoom: zoom.get(),
            picture: &picture,
            can_patch,
            is_band: target.band.is_some(),
        };
        let (damage, batch_bytes) = puzzle.update(gpu, &mut self.baker, scene, visible);
        if has_moved || matches!(damage, Damage::Anywhere) {
            self.still.outdate();
        }
        let user = if scene.shown.tray.is_some() { User::Tray } else { User::Table };
        let detail =
            pool.and_then(|pool| self.detail.prepare(gpu, (pool, user), scales, |more| puzzle.seen(visible, more)));
        let (is_fetching, detail_bytes) = detail.as_ref().map_or((false, 0), |it| (it.is_fetching, it.bytes_sent));
        let hidden =
            puzzle.resting.opaque().filter(|_| !can_patch || matches!(damage, Damage::Anywhere)).map(table_box);
        // Areas are rounded inwards, since only what meets an area is listed for it.
        let in_pixels = |area: TableBox| {
            let pixels = Box2D::new(on_target(area.min), on_target(area.max)).inflate(1e-3, 1e-3).round_in();
            Some(pixels.intersection(&whole_target)?.to_u32())
        };
        let felt_bytes = self.felt.hide(gpu, hidden.and_then(in_pixels));
        let is_busy = photo.bytes_sent > 0 || puzzle.shapes.is_baking() || batch_bytes > 0;
        let (pipelines, is_provisional) = pipelines.get(gpu, look.variant(scene, detail.is_some()), is_busy);
        if is_provisional {
            self.still.outdate();
        }
        Frame {
            photo: photo.level.group.clone(),
            detail: detail.map(|detail| detail.group),
            pipelines,
            has_ghost: scene.ghost && is_rectangle,
            has_shaped_frame,
            floating_layers: floating_sights.len(),
            has_own_floating: scene.floating.is_some(),
            is_tray: scene.shown.tray.is_some(),
            table: match damage {
                _ if is_provisional || has_moved || target.band.is_some() || puzzle.shapes.is_baking() => {
                    Redraw::Direct
                }
                Damage::Within(areas) => {
                    Redraw::Patched(areas.into_iter().map(|area| in_pixels(area).unwrap_or_default()).collect())
                }
                Damage::Anywhere => Redraw::Patched(Vec::new()),
            },
            report: Report {
                is_sharpening: is_provisional || photo.is_provisional || is_fetching || puzzle.shapes.is_baking(),
                draw_calls: 0,
                bytes_sent: batch_bytes + photo.bytes_sent + detail_bytes + table_bytes + felt_bytes + hand_bytes,
            },
        }
    }

    pub(super) fn encode(&mut self, frame: Frame, target: Target) -> Report {
        let mut report = frame.report;
        let Some(Puzzle { resting, floating, patches, .. }) = &self.puzzle else { return report };
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        if let Redraw::Patched(areas) = &frame.table {
            let is_current = self.still.is_current();
            let copy = self.still.renew(&self.gpu, target.size);
            if !is_current {
                let mut pass = pipeline::begin_pass(&mut encoder, &copy, CLEAR);
                self.apply_clip(&mut pass);
                report.draw_calls += self.draw_layer(&mut pass, &frame, Layer::Resting(resting));
            }
            for (area, patch) in areas.iter().zip(patches).filter(|(area, _)| !area.is_empty()) {
                let mut pass = pipeline::begin_pass(&mut encoder, &copy, wgpu::LoadOp::Load);
                pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
                report.draw_calls += self.draw_layer(&mut pass, &frame, Layer::Resting(patch));
            }
        }
        // A tray is drawn over the table.
        let mut pass = match frame.is_tray {
            true => pipeline::begin_pass(&mut encoder, target.view, wgpu::LoadOp::Load),
            false => target.begin_pass(&mut encoder),
        };
        self.apply_clip(&mut pass);
        report.draw_calls += match frame.table {
            Redraw::Direct => self.draw_layer(&mut pass, &frame, Layer::Resting(resting)),
            Redraw::Patched(_) => self.still.draw(&mut pass),
        };
        for (index, (batch, look)) in floating.iter().zip(&self.floating_looks).enumerate().take(frame.floating_layers)
        {
            // Only the player's own pieces reach beyond their pane.
            if self.clip.is_some() && frame.has_own_floating && index + 1 == frame.floating_layers {
                pass.set_scissor_rect(0, 0, target.size.width, target.size.height);
            }
            report.draw_calls += self.draw_layer(&mut pass, &frame, Layer::Floating(batch, look));
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        report
    }

    /// Draws only the floating pieces, or else only the resting ones, on nothing.
    pub(super) fn encode_cut_out(&self, frame: &Frame, floats: bool, target: Target) {
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        if let Some(Puzzle { resting, floating, .. }) = &self.puzzle {
            let floating = floating.first().zip(self.floating_looks.first()).filter(|_| floats);
            let layer = floating.map_or(Layer::Bare(resting), |(batch, look)| Layer::Floating(batch, look));
            self.draw_layer(&mut target.begin_pass(&mut encoder), frame, layer);
        }
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn apply_clip(&self, pass: &mut wgpu::RenderPass) {
        if let Some(clip) = self.clip {
            pass.set_scissor_rect(clip.min.x, clip.min.y, clip.width(), clip.height());
        }
    }

    /// Draws one layer, and returns the number of draw calls.
    fn draw_layer(&self, pass: &mut wgpu::RenderPass, frame: &Frame, layer: Layer) -> u32 {
        let (Layer::Resting(batch) | Layer::Bare(batch) | Layer::Floating(batch, _)) = layer;
        let (mut calls, look, first) = match layer {
            Layer::Resting(_) => {
                self.felt.draw(pass);
                let mats = self.mats.draw(pass);
                let shaped = self.shaped_frame.as_ref().filter(|_| frame.has_shaped_frame);
                (
                    1 + mats + shaped.map_or(0, |shaped| shaped.draw(pass, &self.resting_look.group, &frame.photo)),
                    &self.resting_look,
                    (Part::Ghost, &self.resting_look, 0..u32::from(frame.has_ghost)),
                )
            }
            Layer::Bare(_) => (0, &self.resting_look, (Part::Ghost, &self.resting_look, 0..0)),
            Layer::Floating(_, look) => (0, &look.pieces, (Part::Block, &look.shadow, batch.undersides())),
        };
        let parts = [Part::Block, Part::Slab, Part::Block, Part::Loose];
        let runs = parts.into_iter().zip(batch.runs()).map(|(part, run)| (part, look, run));
        let draws = std::iter::once(first).chain(runs);
        for (part, look, instances) in draws.filter(|(.., instances)| !instances.is_empty()) {
            pass.set_pipeline(frame.pipelines.of(part));
            pass.set_bind_group(0, &look.group, &[]);
            pass.set_bind_group(1, &self.baker.atlas, &[]);
            pass.set_bind_group(2, &frame.photo, &[]);
            frame.detail.iter().for_each(|detail| pass.set_bind_group(3, detail, &[]));
            pass.set_vertex_buffer(0, batch.stream().slice());
            pass.draw(0..4, instances);
            calls += 1;
        }
        if let Some(specks) = batch.specks() {
            pass.set_pipeline(frame.pipelines.of(Part::Specks));
            pass.set_bind_group(0, &look.group, &[]);
            specks.draw(pass);
            calls += 1;
        }
        calls
    }
}

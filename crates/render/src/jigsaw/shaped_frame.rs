//! The empty frame of a jigsaw that is no rectangle, with the ghost picture in it. Whenever the view changes, the
//! border is drawn to a mask of the target's own pixels, so the frame is exact at any zoom.

use bytemuck::{Pod, Zeroable};
use euclid::{Box2D, vec2};
use piecewise_core::jigsaw::Curve;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{table_point, whole_units};

use super::bake::ShapeBaker;
use super::bake_pipelines::FORMAT;
use super::mesh::Window;
use crate::buffer::Uniform;
use crate::pipeline::{self, Binding, PipelineSpec};
use crate::{Backdrop, Band, Gpu, Target};

/// How far from the border the mask holds its distance, in logical pixels. It also begins this far above the target and
/// to its left, where the shadow of the frame's wall comes from.
const REACH: f64 = 4.0;

/// The Rust side of `Frame` in `shaped_frame.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FrameUniform {
    colour: [f32; 3],
    cloth: f32,
    reach: f32,
    scale: f32,
    opacity: f32,
    has_ghost: f32,
}

struct Mask {
    size: [u32; 2],
    view: wgpu::TextureView,
    group: wgpu::BindGroup,
    /// The table point in the target's middle, the zoom, and where the target's middle is on the mask.
    shows: [f64; 5],
}

pub(super) struct ShapedFrame {
    pipeline: wgpu::RenderPipeline,
    uniform: Uniform<FrameUniform>,
    mask: Option<Mask>,
}

impl ShapedFrame {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let source = [include_str!("layer.wgsl"), include_str!("shaped_frame.wgsl"), super::pipelines::WITHOUT_DETAIL];
        let shader = super::shader(gpu, &source.concat());
        let [uniform, mask] = [Binding::Uniform, Binding::Texture].map(|binding| pipeline::layout(gpu, &[binding]));
        let (groups, blend) =
            ([&uniform, &uniform, &pipeline::array_layout(gpu), &mask], wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipeline = PipelineSpec { blend: Some(blend), ..PipelineSpec::new(&shader, &groups, format) }.build(gpu);
        Self { pipeline, uniform: Uniform::new(gpu, &uniform), mask: None }
    }

    /// Sets how the frame looks, and returns the number of bytes sent.
    pub(super) fn set_look(
        &mut self,
        gpu: &Gpu,
        backdrop: Backdrop,
        opacity: f32,
        scene: &Scene,
        target: Target,
    ) -> u64 {
        let (Backdrop::Felt(colour) | Backdrop::Flat(colour)) = backdrop;
        let uniform = FrameUniform {
            colour: colour.map(|channel| f32::from(channel) / 255.0),
            cloth: f32::from(matches!(backdrop, Backdrop::Felt(_))),
            reach: reach_on(target) as f32,
            scale: target.scale.get() as f32,
            opacity,
            has_ghost: scene.ghost.into(),
        };
        self.uniform.set(gpu, uniform)
    }

    /// Draws `border` to the mask, unless that shows this view already. Returns the number of bytes sent.
    pub(super) fn trace(
        &mut self,
        gpu: &Gpu,
        baker: &mut ShapeBaker,
        border: &[Curve],
        scene: &Scene,
        target: Target,
    ) -> u64 {
        let (Band { top, rows }, reach) = (target.band_or_all(), reach_on(target));
        let size =
            [target.size.width, rows].map(|side| (side + reach).min(gpu.device.limits().max_texture_dimension_2d));
        self.mask.take_if(|mask| mask.size != size);
        let mask = self.mask.get_or_insert_with(|| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            let view = gpu.texture("frame", [size[0], size[1], 1], FORMAT, usage).create_view(&Default::default());
            let layout = pipeline::layout(gpu, &[Binding::Texture]);
            let group = pipeline::bind(gpu, &layout, &[wgpu::BindingResource::TextureView(&view)]);
            Mask { size, view, group, shows: [0.0; 5] }
        });
        let (seen, zoom) = (scene.view.centre, scene.view.zoom.get() * target.scale.get());
        let on_mask =
            target.size.to_f64().to_vector() / 2.0 + vec2(f64::from(reach), f64::from(reach) - f64::from(top));
        let shows = [seen.x, seen.y, zoom, on_mask.x, on_mask.y];
        if std::mem::replace(&mut mask.shows, shows) == shows {
            return 0;
        }
        let middle = whole_units(seen);
        let window = Window {
            middle,
            centre: (on_mask.to_untyped() + (table_point(middle) - seen).to_untyped() * zoom).to_f32().to_point(),
            texels_per_unit: zoom as f32,
            reach: reach as f32,
            area: Box2D::from_size(size.map(|side| side as f32).into()),
        };
        baker.draw_loops(gpu, border, window, &mask.view)
    }

    /// Has the mask drawn again, for another puzzle.
    pub(super) fn outdate(&mut self) {
        self.mask = None;
    }

    pub(super) fn bytes(&self) -> u64 {
        self.mask.as_ref().map_or(0, |mask| 4 * u64::from(mask.size[0]) * u64::from(mask.size[1]))
    }

    /// Draws the frame over the felt, and returns the number of draw calls.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass, look: &wgpu::BindGroup, photo: &wgpu::BindGroup) -> u32 {
        let Some(mask) = &self.mask else { return 0 };
        pass.set_pipeline(&self.pipeline);
        (0..)
            .zip([look, &self.uniform.group, photo, &mask.group])
            .for_each(|(n, group)| pass.set_bind_group(n, group, &[]));
        pass.draw(0..4, 0..1);
        1
    }
}

fn reach_on(target: Target) -> u32 {
    (REACH * target.scale.get()).ceil().max(REACH) as u32
}

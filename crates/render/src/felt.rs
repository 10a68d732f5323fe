//! The table top, and the frame in which the picture is assembled.

use bytemuck::{Pod, Zeroable};
use euclid::Box2D;
use piecewise_play::units::Physical;

use crate::buffer::Uniform;
use crate::pipeline::{self, Binding, PipelineSpec};
use crate::{Gpu, Target};

/// What lies under the pieces, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Cloth under a lamp, with the frame sunk into it.
    Felt([u8; 3]),
    /// Exactly this colour, with the frame as a thin line.
    Flat([u8; 3]),
}

impl Backdrop {
    /// The floor of a tray, which is a shade lighter than a dark table and darker than a light one.
    pub(crate) fn in_a_tray(self) -> Self {
        let Self::Felt(felt) = self else { return self };
        let ink = piecewise_assets::theme::ink_on(felt);
        Self::Felt(std::array::from_fn(|channel| ((7 * u16::from(felt[channel]) + u16::from(ink[channel])) / 8) as u8))
    }
}

/// The Rust side of `Table` in `felt.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct TableUniform {
    frame: [f32; 4],
    colour: [f32; 3],
    cloth: f32,
    size: [f32; 2],
    scale: f32,
    frame_opacity: f32,
    band_top: f32,
    unused: [f32; 3],
}

pub(crate) struct Felt {
    pipeline: wgpu::RenderPipeline,
    uniform: Uniform<TableUniform>,
    /// The left, top, right and bottom of the area in which no felt is drawn, in pixels.
    hole: Uniform<[f32; 4]>,
}

impl Felt {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("felt.wgsl"));
        let layout = pipeline::layout(gpu, &[Binding::Uniform]);
        let pipeline = PipelineSpec::new(&shader, &[&layout, &layout], format).build(gpu);
        Self { pipeline, uniform: Uniform::new(gpu, &layout), hole: Uniform::new(gpu, &layout) }
    }

    /// Leaves out the felt in `area`, which pieces will cover. Returns the number of bytes sent.
    pub(crate) fn hide(&mut self, gpu: &Gpu, area: Option<Box2D<u32, Physical>>) -> u64 {
        let Box2D { min, max } = area.unwrap_or_default().to_f32();
        self.hole.set(gpu, [min.x, min.y, max.x, max.y])
    }

    /// Sets the backdrop and the puzzle's frame to draw, and returns the number of bytes sent.
    pub(crate) fn set(
        &mut self,
        gpu: &Gpu,
        backdrop: Backdrop,
        frame: Box2D<f64, Physical>,
        frame_opacity: f32,
        target: Target,
    ) -> u64 {
        let (Backdrop::Felt(colour) | Backdrop::Flat(colour)) = backdrop;
        let uniform = TableUniform {
            frame: [frame.min.x, frame.min.y, frame.max.x, frame.max.y].map(|edge| edge.clamp(-1e5, 1e5) as f32),
            colour: colour.map(|channel| f32::from(channel) / 255.0),
            cloth: f32::from(matches!(backdrop, Backdrop::Felt(_))),
            size: target.size.to_f32().to_array(),
            scale: target.scale.get() as f32,
            frame_opacity,
            band_top: target.band_or_all().top as f32,
            unused: [0.0; 3],
        };
        self.uniform.set(gpu, uniform)
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_bind_group(1, &self.hole.group, &[]);
        pass.draw(0..10, 0..1);
    }
}

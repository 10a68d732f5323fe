//! The mats that families of pieces lie on.

use euclid::Box2D;
use piecewise_play::units::Physical;

use crate::buffer::Stream;
use crate::pipeline::PipelineSpec;
use crate::{Gpu, Target};

/// The Rust side of `Mat` in `mats.wgsl`.
type Mat = [f32; 8];

pub(super) struct Mats {
    format: wgpu::TextureFormat,
    /// The pipeline is built when a first family is shown, since most small puzzles never have one.
    pipeline: Option<wgpu::RenderPipeline>,
    stream: Stream,
    sent: Vec<Mat>,
}

impl Mats {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self { format, pipeline: None, stream: Stream::new(gpu, wgpu::BufferUsages::VERTEX), sent: Vec::new() }
    }

    /// Sets the mats to draw, with corners of this `radius`. Returns whether they differ from the last.
    pub(super) fn set(
        &mut self,
        gpu: &Gpu,
        areas: impl Iterator<Item = Box2D<f64, Physical>>,
        radius: f64,
        target: Target,
    ) -> bool {
        // An edge far outside the target is brought nearer, where single precision is still exact.
        let near = Box2D::from_size(target.size.to_f64()).inflate(2.0 * radius + 8.0, 2.0 * radius + 8.0);
        let mat = |area: Box2D<f64, Physical>| {
            let Box2D { min, max } = area.intersection(&near)?.to_f32();
            let size = target.size.to_f32();
            Some([min.x, min.y, max.x, max.y, size.width, size.height, radius as f32, target.scale.get() as f32])
        };
        let mats = Vec::from_iter(areas.filter_map(mat));
        if mats == self.sent {
            return false;
        }
        self.pipeline.get_or_insert_with(|| {
            let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("mats.wgsl"));
            let vertices = Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Mat>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
            });
            let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            PipelineSpec { vertices, blend, ..PipelineSpec::new(&shader, &[], self.format) }.build(gpu)
        });
        self.stream.write(gpu, &mats);
        self.sent = mats;
        true
    }

    /// Draws the mats, and returns the number of draw calls.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let Some(pipeline) = self.pipeline.as_ref().filter(|_| !self.sent.is_empty()) else { return 0 };
        pass.set_pipeline(pipeline);
        pass.set_vertex_buffer(0, self.stream.slice());
        pass.draw(0..4, 0..self.sent.len() as u32);
        1
    }
}

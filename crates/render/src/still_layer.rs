//! A copy of the resting table, so that a frame in which only the hand or the controls change costs one quad.

use piecewise_play::units::PhysicalSize;

use crate::Gpu;
use crate::pipeline::{self, Binding, PipelineSpec};

struct Snapshot {
    size: PhysicalSize,
    view: wgpu::TextureView,
    group: wgpu::BindGroup,
}

pub(crate) struct StillLayer {
    pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    format: wgpu::TextureFormat,
    copy: Option<Snapshot>,
    is_current: bool,
}

impl StillLayer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("still_layer.wgsl"));
        let layout = pipeline::layout(gpu, &[Binding::Texture]);
        Self {
            pipeline: PipelineSpec::new(&shader, &[&layout], format).build(gpu),
            layout,
            format,
            copy: None,
            is_current: false,
        }
    }

    pub(crate) fn outdate(&mut self) {
        self.is_current = false;
    }

    pub(crate) fn is_current(&self) -> bool {
        self.is_current
    }

    /// The copy, which the caller brings up to date before [`Self::draw`].
    pub(crate) fn renew(&mut self, gpu: &Gpu, size: PhysicalSize) -> wgpu::TextureView {
        self.is_current = true;
        self.copy.take_if(|copy| copy.size != size);
        let copy = self.copy.get_or_insert_with(|| {
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            let view = gpu
                .texture("still layer", [size.width, size.height, 1], self.format, usage)
                .create_view(&Default::default());
            Snapshot {
                size,
                group: pipeline::bind(gpu, &self.layout, &[wgpu::BindingResource::TextureView(&view)]),
                view,
            }
        });
        copy.view.clone()
    }

    /// Draws the copy, and returns the number of draw calls.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        if let Some(copy) = &self.copy {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &copy.group, &[]);
            pass.draw(0..3, 0..1);
        }
        self.copy.is_some().into()
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.copy.as_ref().map_or(0, |copy| u64::from(copy.size.area()) * 4)
    }
}

//! The pipelines that draw pieces.

use super::instance::Instance;
use super::look::Look;
use crate::Gpu;
use crate::pipeline::{self, Binding, PipelineSpec};

/// One pipeline for each kind of thing on the table.
#[derive(Clone)]
pub(super) struct Pipelines {
    pub(super) block: wgpu::RenderPipeline,
    pub(super) loose: wgpu::RenderPipeline,
    pub(super) slab: wgpu::RenderPipeline,
    pub(super) ghost: wgpu::RenderPipeline,
}

pub(super) struct PipelineCache(Pipelines);

impl PipelineCache {
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = super::shader(gpu, include_str!("pieces.wgsl"));
        let (look_layout, array_layout) = (pipeline::layout(gpu, &[Binding::Uniform]), pipeline::array_layout(gpu));
        let (over, instances) = (Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), || Some(Instance::LAYOUT));
        let build = |entries, vertices, blend| {
            let groups = [&look_layout, &array_layout, &array_layout];
            PipelineSpec { entries, vertices, blend, ..PipelineSpec::new(&shader, &groups, format) }.build(gpu)
        };
        Self(Pipelines {
            block: build(["block_vertex", "block_fragment"], instances(), over),
            loose: build(["loose_vertex", "loose_fragment"], instances(), over),
            slab: build(["slab_vertex", "slab_fragment"], instances(), None),
            ghost: build(["ghost_vertex", "ghost_fragment"], None, over),
        })
    }

    /// The pipelines that draw pieces with this look.
    pub(super) fn for_look(&mut self, _: &Gpu, _: &Look) -> Pipelines {
        self.0.clone()
    }
}

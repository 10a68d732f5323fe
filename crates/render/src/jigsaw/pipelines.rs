//! The pipelines that draw pieces.

use piecewise_play::jigsaw::Material;
use rustc_hash::FxHashMap;

use super::instance::Instance;
use super::look::{FINEST_DETAIL, Look, Variant};
use crate::Gpu;
use crate::pipeline::{self, Binding, PipelineSpec};

const SOURCE: &str = concat!(
    include_str!("layer.wgsl"),
    include_str!("grain.wgsl"),
    include_str!("surface.wgsl"),
    include_str!("pieces.wgsl")
);

/// One pipeline for each kind of thing on the table.
#[derive(Clone)]
pub(super) struct Pipelines {
    pub(super) block: wgpu::RenderPipeline,
    pub(super) loose: wgpu::RenderPipeline,
    pub(super) slab: wgpu::RenderPipeline,
    pub(super) ghost: wgpu::RenderPipeline,
}

impl Pipelines {
    fn new(gpu: &Gpu, format: wgpu::TextureFormat, Variant { material, has_grain }: Variant) -> Self {
        let is_wood = material == Material::Wood;
        let constants = format!(
            "const IS_WOOD = {is_wood}; const HAS_GRAIN = {has_grain}; const FINEST_DETAIL = {FINEST_DETAIL:?};"
        );
        let shader = super::shader(gpu, &[SOURCE, &constants].concat());
        let (look_layout, array_layout) = (pipeline::layout(gpu, &[Binding::Uniform]), pipeline::array_layout(gpu));
        let (over, instances) = (Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), || Some(Instance::LAYOUT));
        let build = |entries, vertices, blend| {
            let groups = [&look_layout, &array_layout, &array_layout];
            PipelineSpec { entries, vertices, blend, ..PipelineSpec::new(&shader, &groups, format) }.build(gpu)
        };
        Self {
            block: build(["block_vertex", "block_fragment"], instances(), over),
            loose: build(["loose_vertex", "loose_fragment"], instances(), over),
            slab: build(["slab_vertex", "slab_fragment"], instances(), None),
            ghost: build(["ghost_vertex", "ghost_fragment"], None, over),
        }
    }
}

/// The pipelines for each variant of the shader. A software GPU pays for a branch that it does not take, so what a look
/// does not need is left out of its shader.
pub(super) struct PipelineCache {
    format: wgpu::TextureFormat,
    built: FxHashMap<Variant, Pipelines>,
}

impl PipelineCache {
    /// Builds the variant that most games open with. The others are built when they are first needed.
    pub(super) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let usual = Variant::default();
        Self { format, built: FxHashMap::from_iter([(usual, Pipelines::new(gpu, format, usual))]) }
    }

    /// The pipelines that draw pieces with this look.
    pub(super) fn for_look(&mut self, gpu: &Gpu, look: &Look) -> Pipelines {
        let variant = look.variant();
        self.built.entry(variant).or_insert_with(|| Pipelines::new(gpu, self.format, variant)).clone()
    }
}

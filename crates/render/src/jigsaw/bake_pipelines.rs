//! The pipelines that bake shapes.

use std::cell::OnceCell;

use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipeline};

use super::mesh::Vertex;
use crate::Gpu;
use crate::pipeline::{self, Binding, PipelineSpec};

pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub(super) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth16Unorm;

/// What is baked into a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// The shape of a piece.
    Shape,
    /// The shape of a piece, and which of its sides is nearest to each texel.
    ShapeAndSides,
    /// The cuts within a slab.
    Cuts,
}

impl Content {
    pub(super) fn needs_nearest_line(self) -> bool {
        self != Self::Shape
    }
}

/// Each pipeline is built when it is first needed.
pub(super) struct BakePipelines {
    shader: wgpu::ShaderModule,
    outlines: [OnceCell<RenderPipeline>; 3],
    slots: [OnceCell<RenderPipeline>; 2],
    sides: OnceCell<RenderPipeline>,
}

impl BakePipelines {
    /// Builds the pipeline that every game opens with.
    pub(super) fn new(gpu: &Gpu) -> Self {
        let shader = super::shader(gpu, include_str!("bake.wgsl"));
        let pipelines =
            Self { shader, outlines: Default::default(), slots: Default::default(), sides: OnceCell::new() };
        pipelines.slots(gpu, Content::Shape);
        pipelines
    }

    /// Draws a mesh to the scratch page.
    pub(super) fn outlines(&self, gpu: &Gpu, content: Content) -> &RenderPipeline {
        self.outlines[content as usize].get_or_init(|| {
            let largest = BlendComponent {
                src_factor: BlendFactor::One,
                dst_factor: BlendFactor::One,
                operation: BlendOperation::Max,
            };
            let (fragment, blend) = match content {
                Content::Shape => ("outline_fragment", Some(BlendState { color: largest, alpha: largest })),
                Content::ShapeAndSides => {
                    ("numbered_fragment", Some(BlendState { color: largest, alpha: BlendComponent::REPLACE }))
                }
                Content::Cuts => ("cut_fragment", None),
            };
            PipelineSpec {
                entries: ["outline_vertex", fragment],
                vertices: Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4],
                }),
                topology: wgpu::PrimitiveTopology::TriangleList,
                blend,
                depth: content.needs_nearest_line().then_some(DEPTH_FORMAT),
                ..PipelineSpec::new(&self.shader, &[&pipeline::layout(gpu, &[Binding::Uniform])], FORMAT)
            }
            .build(gpu)
        })
    }

    /// Works slots of the scratch page into their finished form.
    pub(super) fn slots(&self, gpu: &Gpu, content: Content) -> &RenderPipeline {
        let is_slab = content == Content::Cuts;
        let fragment = if is_slab { "slab_fragment" } else { "slot_fragment" };
        self.slots[usize::from(is_slab)].get_or_init(|| self.for_slots(gpu, fragment, None))
    }

    /// Copies the numbers of sides to the channel in which the blend constant is 1.
    pub(super) fn sides(&self, gpu: &Gpu) -> &RenderPipeline {
        let masked = BlendComponent {
            src_factor: BlendFactor::Constant,
            dst_factor: BlendFactor::OneMinusConstant,
            operation: BlendOperation::Add,
        };
        self.sides
            .get_or_init(|| self.for_slots(gpu, "sides_fragment", Some(BlendState { color: masked, alpha: masked })))
    }

    fn for_slots(&self, gpu: &Gpu, fragment: &str, blend: Option<BlendState>) -> RenderPipeline {
        let [uniform, scratch] = [Binding::Uniform, Binding::Texture].map(|binding| pipeline::layout(gpu, &[binding]));
        PipelineSpec {
            entries: ["slot_vertex", fragment],
            vertices: Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<[u16; 4]>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Uint16x4],
            }),
            blend,
            ..PipelineSpec::new(&self.shader, &[&uniform, &scratch], FORMAT)
        }
        .build(gpu)
    }
}

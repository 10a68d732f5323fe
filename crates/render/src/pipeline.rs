//! wgpu's descriptors, with the choices that all our pipelines share.

use crate::Gpu;

#[derive(Clone, Copy)]
pub(crate) enum Binding {
    Uniform,
    Texture,
    TextureArray,
    Sampler,
}

pub(crate) fn layout(gpu: &Gpu, bindings: &[Binding]) -> wgpu::BindGroupLayout {
    let texture = |view_dimension| wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension,
        multisampled: false,
    };
    let entry = |(binding, kind): (u32, &Binding)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        count: None,
        ty: match kind {
            Binding::Uniform => wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            Binding::Texture => texture(wgpu::TextureViewDimension::D2),
            Binding::TextureArray => texture(wgpu::TextureViewDimension::D2Array),
            Binding::Sampler => wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        },
    };
    let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub(crate) fn bind(gpu: &Gpu, layout: &wgpu::BindGroupLayout, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource: resource.clone() })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// The layout of a group made by [`bind_array`].
pub(crate) fn array_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    layout(gpu, &[Binding::TextureArray, Binding::Sampler])
}

/// The layout of a group made by [`bind_flat`].
pub(crate) fn flat_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    layout(gpu, &[Binding::Texture, Binding::Sampler])
}

/// A texture array with a bilinear sampler.
pub(crate) fn bind_array(gpu: &Gpu, texture: &wgpu::Texture) -> wgpu::BindGroup {
    let dimension = Some(wgpu::TextureViewDimension::D2Array);
    bind_bilinear(
        gpu,
        &array_layout(gpu),
        &texture.create_view(&wgpu::TextureViewDescriptor { dimension, ..Default::default() }),
    )
}

/// A plain texture with a bilinear sampler.
pub(crate) fn bind_flat(gpu: &Gpu, texture: &wgpu::Texture) -> wgpu::BindGroup {
    bind_bilinear(gpu, &flat_layout(gpu), &texture.create_view(&Default::default()))
}

fn bind_bilinear(gpu: &Gpu, layout: &wgpu::BindGroupLayout, view: &wgpu::TextureView) -> wgpu::BindGroup {
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    });
    bind(gpu, layout, &[wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(&sampler)])
}

pub(crate) struct PipelineSpec<'a> {
    pub(crate) shader: &'a wgpu::ShaderModule,
    /// The vertex and fragment entry points.
    pub(crate) entries: [&'a str; 2],
    pub(crate) groups: &'a [&'a wgpu::BindGroupLayout],
    pub(crate) vertices: Option<wgpu::VertexBufferLayout<'a>>,
    pub(crate) topology: wgpu::PrimitiveTopology,
    pub(crate) format: wgpu::TextureFormat,
    pub(crate) blend: Option<wgpu::BlendState>,
    /// The format of a depth buffer, through which only the nearest fragments so far are drawn.
    pub(crate) depth: Option<wgpu::TextureFormat>,
}

impl<'a> PipelineSpec<'a> {
    /// An opaque strip with no vertex buffer, from the entry points `vertex` and `fragment`.
    pub(crate) fn new(
        shader: &'a wgpu::ShaderModule,
        groups: &'a [&'a wgpu::BindGroupLayout],
        format: wgpu::TextureFormat,
    ) -> Self {
        let topology = wgpu::PrimitiveTopology::TriangleStrip;
        Self {
            shader,
            entries: ["vertex", "fragment"],
            groups,
            vertices: None,
            topology,
            format,
            blend: None,
            depth: None,
        }
    }

    pub(crate) fn build(self, gpu: &Gpu) -> wgpu::RenderPipeline {
        let groups: Vec<_> = self.groups.iter().copied().map(Some).collect();
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: &groups, ..Default::default() };
        let buffers: Vec<_> = self.vertices.into_iter().map(Some).collect();
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.entries[1]),
            layout: Some(&gpu.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: Some(self.entries[0]),
                buffers: &buffers,
                compilation_options: Default::default(),
            },
            fragment: Some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some(self.entries[1]),
                targets: &[Some(wgpu::ColorTargetState {
                    format: self.format,
                    blend: self.blend,
                    write_mask: wgpu::ColorWrites::ALL,
                })],
                compilation_options: Default::default(),
            }),
            primitive: wgpu::PrimitiveState { topology: self.topology, ..Default::default() },
            depth_stencil: self.depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::LessEqual),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

pub(crate) const CLEAR: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

/// A pass with one colour target and nothing else.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    begin_pass_with_depth(encoder, view, load, None)
}

/// A pass with one colour target, and perhaps a depth buffer that lasts only as long as the pass.
pub(crate) fn begin_pass_with_depth<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
    depth: Option<&wgpu::TextureView>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    let depth_ops = Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard });
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
            view,
            depth_ops,
            stencil_ops: None,
        }),
        ..Default::default()
    })
}

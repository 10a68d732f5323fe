//! Buffers that the CPU fills.

use bytemuck::Pod;

use crate::Gpu;

/// A vertex or index buffer that grows to hold what is written.
pub(crate) struct Stream {
    buffer: wgpu::Buffer,
}

fn allocate(gpu: &Gpu, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

impl Stream {
    pub(crate) fn new(gpu: &Gpu, usage: wgpu::BufferUsages) -> Self {
        Self { buffer: allocate(gpu, 4096, usage) }
    }

    /// Replaces the contents, and returns the number of bytes sent.
    pub(crate) fn write<T: Pod>(&mut self, gpu: &Gpu, items: &[T]) -> u64 {
        let size = size_of_val(items) as u64;
        if size > self.buffer.size() {
            self.buffer = allocate(gpu, (size + size / 4).next_multiple_of(4096), self.buffer.usage());
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(items));
        size
    }

    pub(crate) fn slice(&self) -> wgpu::BufferSlice<'_> {
        self.buffer.slice(..)
    }

    pub(crate) fn capacity(&self) -> u64 {
        self.buffer.size()
    }
}

/// One value for a shader, in a bind group of its own.
pub(crate) struct Uniform<T> {
    buffer: wgpu::Buffer,
    pub(crate) group: wgpu::BindGroup,
    sent: Option<T>,
}

impl<T: Pod> Uniform<T> {
    pub(crate) fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> Self {
        Self::beside(gpu, layout, &[])
    }

    /// A value whose group has these `others` after it.
    pub(crate) fn beside(gpu: &Gpu, layout: &wgpu::BindGroupLayout, others: &[wgpu::BindingResource]) -> Self {
        let buffer = allocate(gpu, size_of::<T>() as u64, wgpu::BufferUsages::UNIFORM);
        let group = crate::pipeline::bind(gpu, layout, &[&[buffer.as_entire_binding()], others].concat());
        Self { group, buffer, sent: None }
    }

    /// Sends `value` unless it is unchanged, and returns the number of bytes sent.
    pub(crate) fn set(&mut self, gpu: &Gpu, value: T) -> u64 {
        if self.sent.replace(value).is_some_and(|sent| bytemuck::bytes_of(&sent) == bytemuck::bytes_of(&value)) {
            return 0;
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&value));
        size_of::<T>() as u64
    }
}

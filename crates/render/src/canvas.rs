use std::sync::{Arc, OnceLock};

use piecewise_picture::Picture;
use piecewise_play::units::{PhysicalSize, ScaleFactor};

use crate::{Band, Gpu, GpuError, Target};

/// A texture to draw to without a window, and read back.
pub struct Canvas {
    gpu: Gpu,
    texture: wgpu::Texture,
    view: wgpu::TextureView,
    size: PhysicalSize,
    /// The row of the frame at which the texture starts.
    top: u32,
    reading: Option<Reading>,
}

/// Rows that are on their way back from the device.
struct Reading {
    buffer: wgpu::Buffer,
    is_answered: Arc<OnceLock<()>>,
}

impl Canvas {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
    /// Reading in strips keeps a huge picture within the device's buffer limit.
    const STRIP_ROWS: u32 = 1024;

    pub fn new(gpu: &Gpu, size: PhysicalSize) -> Result<Self, GpuError> {
        Self::in_bands(gpu, size, size.height)
    }

    /// A canvas for a frame of `size`, of which it holds only this many `rows` at a time.
    pub fn in_bands(gpu: &Gpu, size: PhysicalSize, rows: u32) -> Result<Self, GpuError> {
        let limit = gpu.device.limits().max_texture_dimension_2d;
        if size.width.max(size.height) > limit {
            return Err(GpuError::TooLarge(size.width, size.height, limit));
        }
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture("canvas", [size.width, rows.min(size.height), 1], Self::FORMAT, usage);
        let view = texture.create_view(&Default::default());
        gpu.check()?;
        Ok(Self { gpu: gpu.clone(), texture, view, size, top: 0, reading: None })
    }

    /// Moves down to the next band, and returns whether there is one. After the last comes the first again.
    pub fn advance(&mut self) -> bool {
        let bottom = self.top + self.texture.height();
        self.top = if bottom < self.size.height { bottom } else { 0 };
        self.top > 0
    }

    pub fn target(&self) -> Target<'_> {
        let band =
            Some(Band { top: self.top, rows: self.texture.height() }).filter(|band| band.rows < self.size.height);
        Target { view: &self.view, size: self.size, scale: ScaleFactor::new(1.0), band }
    }

    /// Waits for the drawing, and returns the present band of it.
    pub fn read(&self) -> Result<Picture, GpuError> {
        let (width, height) = (self.size.width, self.texture.height().min(self.size.height - self.top));
        let mut rgba = Vec::with_capacity(width as usize * height as usize * 4);
        for top in (0..height).step_by(Self::STRIP_ROWS as usize) {
            let strip = self.ask_for(top, Self::STRIP_ROWS.min(height - top));
            self.gpu.finish()?;
            self.append(&strip, &mut rgba)?;
        }
        self.picture_of(height, rgba)
    }

    /// Returns what is drawn, or `None` while that is on its way. It never waits, since a browser cannot: the first call
    /// starts the reading, and a later one ends it. The canvas must be small enough to be read in one piece.
    pub fn try_read(&mut self) -> Result<Option<Picture>, GpuError> {
        let height = self.texture.height();
        let reading = self.reading.take().unwrap_or_else(|| self.ask_for(0, height));
        self.gpu.check()?;
        self.gpu.device.poll(wgpu::PollType::Poll).map_err(|error| GpuError::Failed(error.to_string()))?;
        // A loss is reported only when the device is polled.
        self.gpu.check()?;
        if reading.is_answered.get().is_none() {
            self.reading = Some(reading);
            return Ok(None);
        }
        let mut rgba = Vec::with_capacity(self.size.width as usize * height as usize * 4);
        self.append(&reading, &mut rgba)?;
        self.picture_of(height, rgba).map(Some)
    }

    fn picture_of(&self, height: u32, rgba: Vec<u8>) -> Result<Picture, GpuError> {
        Picture::from_rgba(self.size.width, height, rgba)
            .ok_or_else(|| GpuError::Failed("it returned no pixels".into()))
    }

    fn stride(&self) -> u32 {
        (self.size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
    }

    fn ask_for(&self, top: u32, rows: u32) -> Reading {
        let stride = self.stride();
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("canvas readback"),
            size: u64::from(stride) * u64::from(rows),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: 0, y: top, z: 0 },
                ..self.texture.as_image_copy()
            },
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout: wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None },
            },
            wgpu::Extent3d { width: self.size.width, height: rows, depth_or_array_layers: 1 },
        );
        self.gpu.queue.submit([encoder.finish()]);
        let is_answered = Arc::new(OnceLock::new());
        let answer = Arc::clone(&is_answered);
        // A failed mapping shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., move |_| _ = answer.set(()));
        Reading { buffer, is_answered }
    }

    fn append(&self, reading: &Reading, rgba: &mut Vec<u8>) -> Result<(), GpuError> {
        let bytes = reading.buffer.get_mapped_range(..).map_err(|error| GpuError::Failed(error.to_string()))?;
        bytes
            .chunks(self.stride() as usize)
            .for_each(|row| rgba.extend_from_slice(&row[..self.size.width as usize * 4]));
        drop(bytes);
        // A browser would otherwise keep the memory until it collects its garbage.
        reading.buffer.destroy();
        Ok(())
    }
}

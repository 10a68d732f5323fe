use piecewise_play::units::{PhysicalSize, ScaleFactor};

use crate::pipeline::{self, begin_pass};

/// Where to draw.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub size: PhysicalSize,
    pub scale: ScaleFactor,
    /// The part of the frame that `view` stands for, if it is not all of it.
    pub band: Option<Band>,
}

/// Some of a frame's rows of pixels. The last band may reach below the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub top: u32,
    pub rows: u32,
}

impl Target<'_> {
    pub(crate) fn band_or_all(self) -> Band {
        self.band.unwrap_or(Band { top: 0, rows: self.size.height })
    }

    /// A pass that clears the view, and draws in the whole frame's coordinates.
    pub(crate) fn begin_pass(self, encoder: &mut wgpu::CommandEncoder) -> wgpu::RenderPass<'_> {
        let (mut pass, size) = (begin_pass(encoder, self.view, pipeline::CLEAR), self.size.to_f32());
        if let Some(band) = self.band {
            pass.set_viewport(0.0, -(band.top as f32), size.width, size.height, 0.0, 1.0);
        }
        pass
    }
}

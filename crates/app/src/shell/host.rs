//! What differs between a desktop's window and a browser's canvas.

use std::sync::Arc;

use egui::{Context, PlatformOutput, RawInput};
use piecewise_play::units::PhysicalSize;
use piecewise_render::{Gpu, GpuError};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowAttributes};

use crate::App;

/// A graphics device, and the window's surface on it.
pub struct Device {
    pub(super) instance: wgpu::Instance,
    pub(super) surface: wgpu::Surface<'static>,
    pub(super) gpu: Gpu,
}

impl Device {
    pub async fn open(instance: wgpu::Instance, window: Arc<Window>) -> Result<Self, GpuError> {
        // With no driver at all, there is nothing to make a surface with.
        let surface = instance.create_surface(window).map_err(|_| GpuError::NoAdapter)?;
        Ok(Self { gpu: Gpu::open(&instance, Some(&surface)).await?, instance, surface })
    }

    pub fn describe(&self) -> String {
        self.gpu.describe()
    }
}

pub trait Host {
    fn attributes(&self, event_loop: &ActiveEventLoop, app: &App) -> WindowAttributes;

    /// Once, before anything else is asked about `window`.
    fn opened(&mut self, _: &ActiveEventLoop, _window: &Arc<Window>) {}

    /// What is drawn on, in physical pixels.
    fn size_of(window: &Window) -> PhysicalSize {
        PhysicalSize::new(window.inner_size().width, window.inner_size().height)
    }

    /// Without an answer yet, it wakes the event loop once there is one, and is asked again.
    fn device(&mut self, event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Option<Result<Device, GpuError>>;

    /// Whether the device was lost in a way that wgpu does not notice.
    fn has_lost_device(&mut self) -> bool {
        false
    }

    /// The event as the app should hear it.
    fn translate(&mut self, event: WindowEvent) -> WindowEvent {
        event
    }

    /// Adds what winit does not report. Returns whether there was anything.
    fn add_input(&mut self, input: &mut RawInput) -> bool;

    /// After each frame. What it takes from `output` is not given to winit.
    fn publish(&mut self, _: &App, _: &Context, _output: &mut PlatformOutput) {}

    /// The app has ended, and its window is gone.
    fn end(&mut self, result: anyhow::Result<()>);
}

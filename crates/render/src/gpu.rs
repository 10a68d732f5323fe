//! Finding a graphics device.

use std::sync::{Arc, OnceLock};

#[cfg(target_os = "linux")]
const DRIVER_ADVICE: &str = "install a Vulkan or OpenGL ES driver (Debian and Ubuntu: sudo apt install libvulkan1 \
                             mesa-vulkan-drivers; Fedora: sudo dnf install vulkan-loader mesa-vulkan-drivers)";
#[cfg(target_family = "wasm")]
const DRIVER_ADVICE: &str = "turn on hardware acceleration in the browser's settings";
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
const DRIVER_ADVICE: &str = "install or update the graphics driver";

#[derive(Debug, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics adapter was found: {DRIVER_ADVICE}")]
    NoAdapter,
    #[error("the graphics adapter {0} cannot be used ({1}): {DRIVER_ADVICE}")]
    Refused(String, String),
    #[error("the graphics device failed: {0}")]
    Failed(String),
    #[error("{0}×{1} pixels is more than this graphics device can draw; its limit is {2} each way")]
    TooLarge(u32, u32, u32),
}

/// A device and its queue. Cheap to clone.
#[derive(Clone)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    failure: Arc<OnceLock<String>>,
}

fn one_line(text: impl ToString) -> String {
    text.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Gpu {
    /// Opens the best device that can draw to `surface`. `WGPU_BACKEND` and `WGPU_POWER_PREF` are honoured.
    pub async fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, GpuError> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|_| GpuError::NoAdapter)?;
        let descriptor = wgpu::DeviceDescriptor {
            // Asking for no more than a browser offers keeps every feature working there.
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let refused = |error| GpuError::Refused(adapter.get_info().name, one_line(error));
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(refused)?;

        // wgpu would panic on these. The frontend calls `check` instead, and can rebuild.
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(one_line(error)))));
        device
            .set_device_lost_callback(move |_, message| drop(on_loss.set(one_line(format!("it was lost {message}")))));
        Ok(Self { adapter, device, queue, failure })
    }

    /// A device that needs no display. Without `backends`, the environment or wgpu chooses.
    pub fn headless(backends: Option<wgpu::Backends>) -> Result<Self, GpuError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let backends = backends.unwrap_or(descriptor.backends);
        pollster::block_on(Self::open(&wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor }), None))
    }

    /// The first error, once the device is lost or has refused a command. Nothing made with it is usable after that.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.get().map_or(Ok(()), |failure| Err(GpuError::Failed(failure.clone())))
    }

    /// Blocks until all that was submitted is drawn.
    pub fn finish(&self) -> Result<(), GpuError> {
        self.check()?;
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| GpuError::Failed(one_line(error)))?;
        self.check()
    }

    /// The adapter's name and backend.
    pub fn describe(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({})", info.name, info.backend)
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        size: [u32; 3],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: size[0], height: size[1], depth_or_array_layers: size[2] },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }
}

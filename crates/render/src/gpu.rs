//! Finding a graphics device.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::task::{Poll, Waker};

use wgpu::{AdapterInfo, DeviceType, PowerPreference};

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
    failure: Arc<Failure>,
}

/// The first error of a device, and the task that waits for one.
#[derive(Default)]
struct Failure {
    message: OnceLock<String>,
    waiting: Mutex<Option<Waker>>,
}

impl Failure {
    fn report(&self, message: impl ToString) {
        self.message.get_or_init(|| one_line(message));
        let waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner).take();
        waiting.into_iter().for_each(Waker::wake);
    }
}

fn one_line(text: impl ToString) -> String {
    text.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An adapter's rank; lower ones are tried first. Without a preference, real GPUs stay in the system's order.
fn rank(kind: DeviceType, preference: PowerPreference) -> u8 {
    match (kind, preference) {
        (DeviceType::DiscreteGpu, PowerPreference::LowPower) => 1,
        (DeviceType::IntegratedGpu, PowerPreference::HighPerformance) => 1,
        (DeviceType::DiscreteGpu | DeviceType::IntegratedGpu, _) => 0,
        // OpenGL gives this type to most real GPUs.
        (DeviceType::Other, _) => 2,
        (DeviceType::VirtualGpu, _) => 3,
        (DeviceType::Cpu, _) => 4,
    }
}

/// The adapters that can draw to `surface`, the best first.
async fn ranked_adapters(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<wgpu::Adapter> {
    let power_preference = PowerPreference::from_env().unwrap_or_default();
    // A browser offers one adapter, and WebGL's cannot be listed.
    if cfg!(target_family = "wasm") {
        let options =
            wgpu::RequestAdapterOptions { power_preference, compatible_surface: surface, ..Default::default() };
        return Vec::from_iter(instance.request_adapter(&options).await);
    }
    let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_key(|adapter| rank(adapter.get_info().device_type, power_preference));
    adapters
}

impl Gpu {
    /// Opens the best adapter that can draw to `surface`, gives a device, and is not among those that have `failed`.
    /// `WGPU_BACKEND` and `WGPU_POWER_PREF` are honoured.
    pub async fn open(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        failed: &[AdapterInfo],
    ) -> Result<Self, GpuError> {
        let mut first_refusal = None;
        for adapter in ranked_adapters(instance, surface).await {
            if !failed.contains(&adapter.get_info()) {
                match Self::on(adapter).await {
                    Ok(gpu) => return Ok(gpu),
                    Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
                }
            }
        }
        Err(first_refusal.unwrap_or(GpuError::NoAdapter))
    }

    async fn on(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let descriptor = wgpu::DeviceDescriptor {
            // Asking for no more than a browser offers keeps every feature working there.
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let refused = |error| GpuError::Refused(adapter.get_info().name, one_line(error));
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(refused)?;

        // wgpu would panic on an error or a lost device. The frontend calls `check` instead, and can rebuild.
        let failure = Arc::new(Failure::default());
        let (on_error, on_loss) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error| on_error.report(error)));
        device.set_device_lost_callback(move |_, message| on_loss.report(format!("it was lost {message}")));
        Ok(Self { adapter, device, queue, failure })
    }

    /// A device that needs no display. Without `backends`, the environment or wgpu chooses.
    pub fn headless(backends: Option<wgpu::Backends>) -> Result<Self, GpuError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let backends = backends.unwrap_or(descriptor.backends);
        pollster::block_on(Self::open(
            &wgpu::Instance::new(wgpu::InstanceDescriptor { backends, ..descriptor }),
            None,
            &[],
        ))
    }

    /// The first error, once the device is lost or has refused a command. Nothing made with it is usable after that.
    pub fn check(&self) -> Result<(), GpuError> {
        self.failure.message.get().map_or(Ok(()), |failure| Err(GpuError::Failed(failure.clone())))
    }

    /// Completes once [`Self::check`] fails. A browser reports errors late, when no frame may be coming to check.
    pub fn failed(&self) -> impl Future<Output = ()> + use<> {
        let failure = Arc::clone(&self.failure);
        std::future::poll_fn(move |task| {
            *failure.waiting.lock().unwrap_or_else(PoisonError::into_inner) = Some(task.waker().clone());
            if failure.message.get().is_some() { Poll::Ready(()) } else { Poll::Pending }
        })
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

    /// Sends RGBA pixels of this `size` to the column, row and layer `corner` of a texture.
    pub(crate) fn write_pixels(&self, texture: &wgpu::Texture, [x, y, z]: [u32; 3], size: [u32; 2], rgba: &[u8]) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z }, ..texture.as_image_copy() },
            rgba,
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(size[0] * 4), rows_per_image: None },
            wgpu::Extent3d { width: size[0], height: size[1], depth_or_array_layers: 1 },
        );
    }
}

#[cfg(test)]
mod tests {
    use wgpu::DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other, VirtualGpu};

    use super::*;

    #[test]
    fn real_gpus_come_before_software_whatever_the_preference() {
        for (preference, listed, expected) in [
            // Vulkan has only its software driver, and the real GPU is reached through OpenGL.
            (PowerPreference::None, &[Cpu, Other][..], &[Other, Cpu][..]),
            (PowerPreference::None, &[Cpu, VirtualGpu, Other, DiscreteGpu], &[DiscreteGpu, Other, VirtualGpu, Cpu]),
            (PowerPreference::None, &[IntegratedGpu, Cpu, DiscreteGpu], &[IntegratedGpu, DiscreteGpu, Cpu]),
            (PowerPreference::None, &[DiscreteGpu, IntegratedGpu], &[DiscreteGpu, IntegratedGpu]),
            (PowerPreference::LowPower, &[Cpu, DiscreteGpu, IntegratedGpu], &[IntegratedGpu, DiscreteGpu, Cpu]),
            (PowerPreference::HighPerformance, &[Cpu, IntegratedGpu, DiscreteGpu], &[DiscreteGpu, IntegratedGpu, Cpu]),
        ] {
            let mut ranked = listed.to_vec();
            ranked.sort_by_key(|&kind| rank(kind, preference));
            assert_eq!(ranked, expected, "{preference:?}");
        }
    }
}

use crate::Gpu;

const MIB: u64 = 1 << 20;

/// The memory to spend on a jigsaw's textures: its pieces' shapes, and its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub shapes: u64,
    pub picture: u64,
}

impl Budget {
    /// The smallest budget, in mebibytes: enough for four pages of shapes and a picture that fills a screen.
    pub const LEAST_MIB: u32 = 32;

    /// A budget of this many mebibytes, or else one for the kind of device, since wgpu cannot tell its memory.
    pub fn new(gpu: &Gpu, mebibytes: Option<u32>) -> Self {
        let usual = match gpu.adapter.get_info().device_type {
            // A browser does not tell a phone from a workstation.
            _ if cfg!(target_family = "wasm") => 256,
            wgpu::DeviceType::Cpu => 256,
            wgpu::DeviceType::DiscreteGpu => 1024,
            _ => 512,
        };
        let all = u64::from(mebibytes.unwrap_or(usual).max(Self::LEAST_MIB)) * MIB;
        // The shapes' texture is made whole at the start, and no screen needs more.
        let shapes = (all / 4).clamp(16 * MIB, 192 * MIB);
        Self { shapes, picture: all - shapes }
    }
}

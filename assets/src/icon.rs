//! The app's icon as files. `assets/tests/assets/icon.rs` makes them.

/// The icon at each size: its side in pixels, and its PNG file.
pub const PNGS: [(u32, &[u8]); 8] = [
    (16, include_bytes!("../icon/16.png")),
    (24, include_bytes!("../icon/24.png")),
    (32, include_bytes!("../icon/32.png")),
    (48, include_bytes!("../icon/48.png")),
    (64, include_bytes!("../icon/64.png")),
    (128, include_bytes!("../icon/128.png")),
    (256, include_bytes!("../icon/256.png")),
    (512, include_bytes!("../icon/512.png")),
];

/// The largest side that a Windows icon can have.
pub const LARGEST_ON_WINDOWS: u32 = 256;

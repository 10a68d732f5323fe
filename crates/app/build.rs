//! Gives the Windows program its icon and its name.

use std::path::Path;
use std::{env, fs, io};

use piecewise_assets::icon::{LARGEST_ON_WINDOWS, PNGS};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some()
        && let Err(error) = compile_resources()
    {
        // A type check needs no resource compiler, and `cargo xtask dist` refuses a program without its icon.
        println!("cargo::warning=piecewise.exe gets no icon, since rc or windres did not run: {error}");
    }
}

fn compile_resources() -> io::Result<()> {
    let icon = Path::new(&env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?).join("piecewise.ico");
    fs::write(&icon, ico())?;
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Piecewise")
        .set("FileDescription", "Piecewise")
        .compile_for("piecewise")
}

/// Builds the ICO file: a directory, followed by the PNGs as they are.
fn ico() -> Vec<u8> {
    const HEADER_BYTES: usize = 6;
    const ENTRY_BYTES: usize = 16;
    let pngs = Vec::from_iter(PNGS.into_iter().filter(|(side, _)| *side <= LARGEST_ON_WINDOWS));
    let mut ico = [0, 1, pngs.len() as u16].map(u16::to_le_bytes).concat();
    let mut offset = HEADER_BYTES + ENTRY_BYTES * pngs.len();
    for (side, png) in &pngs {
        // A side of 256 is written as 0. There is no palette, one plane, and 32 bits to a pixel.
        ico.extend([*side as u8, *side as u8, 0, 0, 1, 0, 32, 0]);
        ico.extend([png.len() as u32, offset as u32].map(u32::to_le_bytes).concat());
        offset += png.len();
    }
    ico.extend(pngs.iter().flat_map(|(_, png)| *png));
    ico
}

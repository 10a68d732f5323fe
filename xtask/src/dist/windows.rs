//! The zip for Windows.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use piecewise_assets::icon::{LARGEST_ON_WINDOWS, PNGS};

use super::archive;
use super::contents::Contents;
use super::download::Download;
use super::release::Release;
use crate::cargo::PROGRAMS;
use crate::files;

const README: &str = include_str!("../../packaging/readme-windows.txt");
const WINDOWED_SUBSYSTEM: u16 = 2;

pub fn download(release: &Release, programs: &[PathBuf], site: Contents) -> Result<Download> {
    let mut contents = release.licences();
    contents.extend(site.inside("site"));
    contents.add("README.txt", release.fill(README, &[]));
    for (name, path) in PROGRAMS.into_iter().zip(programs) {
        let program = files::read(path)?;
        if name == "piecewise" {
            check_game(&program)?;
        }
        contents.add_program(&format!("{name}.exe"), program);
    }
    let name = release.name("windows");
    Ok(Download { bytes: archive::zip(&contents.inside(&name), release.date)?, name: format!("{name}.zip") })
}

fn check_game(program: &[u8]) -> Result<()> {
    ensure!(subsystem(program) == Some(WINDOWED_SUBSYSTEM), "piecewise.exe would open a console window");
    let mut icons = PNGS.into_iter().filter(|(side, _)| *side <= LARGEST_ON_WINDOWS);
    ensure!(
        icons.all(|(_, png)| memchr::memmem::find(program, png).is_some()),
        "piecewise.exe has no icon; install the Windows SDK or MinGW-w64's windres, and touch crates/app/build/main.rs"
    );
    Ok(())
}

fn subsystem(program: &[u8]) -> Option<u16> {
    const HEADER_POINTER: usize = 0x3c;
    const SUBSYSTEM_IN_HEADER: usize = 92;
    let header = u32::from_le_bytes(*program.get(HEADER_POINTER..)?.first_chunk()?);
    let header = program.get(header as usize..).filter(|header| header.starts_with(b"PE\0\0"))?;
    Some(u16::from_le_bytes(*header.get(SUBSYSTEM_IN_HEADER..)?.first_chunk()?))
}

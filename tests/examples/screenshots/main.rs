//! Plays the real app under Xvfb, and writes the manual's pictures and animation into the folder that is given.

#[cfg(target_os = "linux")]
mod animation;
#[cfg(target_os = "linux")]
mod film;
#[cfg(target_os = "linux")]
mod jigsaws;
#[cfg(target_os = "linux")]
mod play;
#[cfg(target_os = "linux")]
mod scenes;
#[cfg(target_os = "linux")]
mod staging;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = std::env::args_os().nth(1).ok_or("name the folder to write to")?;
    std::fs::create_dir_all(&folder)?;
    #[cfg(target_os = "linux")]
    return Ok(scenes::take_all(folder.as_ref())?);
    #[cfg(not(target_os = "linux"))]
    Err("screenshots are taken under Xvfb, on Linux".into())
}

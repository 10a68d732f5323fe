//! Finds the system packages that are missing, and installs or names them.

mod install;
mod machine;
mod needs;

use anyhow::{Result, ensure};

use self::machine::Machine;
pub use self::needs::{Purpose, run_time_libraries};

pub fn provide(purpose: Purpose) -> Result<()> {
    // Windows and macOS come with all that the game needs.
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let machine = Machine::survey();
    let missing = needs::missing(&machine, purpose);
    if missing.is_empty() {
        return Ok(());
    }

    eprintln!("These are missing (Debian's package names in brackets):");
    for need in &missing {
        eprintln!("  {} [{}]", need.evidence, need.package);
    }
    let packages: Vec<&str> = missing.iter().map(|need| need.package).collect();
    if install::install(&machine, &packages)? {
        let remaining: Vec<String> =
            needs::missing(&Machine::survey(), purpose).iter().map(|need| need.evidence.to_string()).collect();
        ensure!(remaining.is_empty(), "still missing after installing: {}", remaining.join(", "));
    }
    Ok(())
}

/// The flag that turns sound and gamepads on, if this is a Linux that can build them. Other systems always have them.
pub fn device_features() -> Option<&'static str> {
    let can_build = cfg!(target_os = "linux") && needs::missing(&Machine::survey(), Purpose::Package).is_empty();
    can_build.then_some("--features=piecewise/sound,piecewise/gamepad")
}

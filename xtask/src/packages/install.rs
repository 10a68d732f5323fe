//! Installs Debian packages, with the user's consent.

use std::io;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

use super::machine::Machine;
use crate::process::run_step;

#[derive(Debug, PartialEq, Eq)]
enum Approach {
    Install,
    AskThenSudo,
    /// Only print the command, since there is nobody to ask, or no way to become root.
    PrintCommand,
    NameOnly,
}

fn approach(machine: &Machine) -> Approach {
    if !machine.is_debian_like {
        Approach::NameOnly
    } else if machine.is_root {
        Approach::Install
    } else if machine.has_terminal && machine.programs.contains("sudo") {
        Approach::AskThenSudo
    } else {
        Approach::PrintCommand
    }
}

/// Installs `packages` if it may. Returns whether anything was installed.
pub fn install(machine: &Machine, packages: &[&str]) -> Result<bool> {
    let use_sudo = match approach(machine) {
        Approach::Install => false,
        Approach::AskThenSudo if user_agrees()? => true,
        Approach::AskThenSudo | Approach::PrintCommand => bail!(
            "install them, then try again: sudo apt-get update && sudo apt-get install --no-install-recommends {}",
            packages.join(" ")
        ),
        Approach::NameOnly => {
            // Other systems may keep their libraries where the survey does not look.
            eprintln!("If the next step fails, install them with your system's package manager.");
            return Ok(false);
        }
    };
    // One unreachable source fails the update, though the others may well have these packages.
    if let Err(error) = run_step(apt_get(use_sudo).arg("update")) {
        eprintln!("xtask: {error:#}; trying with the package lists as they are");
    }
    run_step(apt_get(use_sudo).args(["install", "--yes", "--no-install-recommends"]).args(packages))?;
    Ok(true)
}

fn apt_get(use_sudo: bool) -> Command {
    let mut command = Command::new(if use_sudo { "sudo" } else { "env" });
    command.args(use_sudo.then_some("env"));
    command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "-o", "DPkg::Lock::Timeout=120"]);
    // Standard input and output belong to the game.
    command.stdin(Stdio::null()).stdout(io::stderr());
    command
}

fn user_agrees() -> io::Result<bool> {
    eprint!("Install them now with sudo apt-get? [Y/n] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(is_yes(&answer))
}

/// Whether an answer agrees. Enter alone does; the end of input does not.
fn is_yes(line: &str) -> bool {
    !line.is_empty() && matches!(line.trim().to_lowercase().as_str(), "" | "y" | "yes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_root_installs_without_being_asked() {
        let user = Machine {
            is_debian_like: true,
            has_terminal: true,
            programs: ["sudo".to_owned()].into(),
            ..Machine::default()
        };
        for (machine, expected) in [
            (user.clone(), Approach::AskThenSudo),
            (Machine { has_terminal: false, ..user.clone() }, Approach::PrintCommand),
            (Machine { programs: [].into(), ..user.clone() }, Approach::PrintCommand),
            (Machine { is_root: true, has_terminal: false, ..user.clone() }, Approach::Install),
            (Machine { is_root: true, is_debian_like: false, ..user }, Approach::NameOnly),
        ] {
            assert_eq!(approach(&machine), expected);
        }
    }

    #[test]
    fn consent_takes_enter_or_a_yes() {
        assert_eq!(["\n", "y\n", "YES\r\n"].map(is_yes), [true; 3]);
        assert_eq!(["", "n\n", "yikes\n"].map(is_yes), [false; 3]);
    }
}

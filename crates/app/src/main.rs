//! The desktop app's entry point. Its flags are described in `docs/command-line.md`.

#[cfg(not(target_family = "wasm"))]
mod command_line;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    piecewise_flags::run("piecewise", command_line::Arguments::run)
}

/// A browser starts the library, not this.
#[cfg(target_family = "wasm")]
fn main() {}

//! The desktop app's entry point. Its flags are described in `docs/command-line.md`.

// Otherwise Windows opens a console beside the window.
#![cfg_attr(not(test), windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
mod command_line;
#[cfg(windows)]
mod windows_console;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    windows_console::borrow_from_parent();
    let Err(ending) = piecewise_flags::attempt("piecewise", command_line::Arguments::run) else {
        return std::process::ExitCode::SUCCESS;
    };
    #[cfg(windows)]
    windows_console::show_if_no_console(&ending);
    ending.report("piecewise")
}

/// Does nothing, since a browser starts the library and not this program.
#[cfg(target_family = "wasm")]
fn main() {}

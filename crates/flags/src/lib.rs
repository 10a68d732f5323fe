//! Internal to Piecewise: the flags, one-line errors and exit codes that the app and the headless frontend share.

mod cut;
mod ending;
mod manuals;

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::process::ExitCode;

use piecewise_core::jigsaw::{MAX_PIECES, MIN_PIECES};
use piecewise_core::sudoku::Grade;
use piecewise_store::text::whole_number;

pub use self::cut::CutFlags;
pub use self::ending::Ending;

/// Silences Mesa's device chooser, which without a login session prints Wayland errors that mean nothing to users.
#[expect(unsafe_code, reason = "Mesa can be told only through the environment")]
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: `main` has started no other thread yet, so none can be reading the environment.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// Parses the command line and runs `command`. It must be the first thing that `main` does.
///
/// Exit codes: 0 done, 1 bad input or failure, 2 bad usage.
pub fn run<A: clap::Parser>(program: &str, command: impl FnOnce(A) -> anyhow::Result<()>) -> ExitCode {
    attempt(program, command).map_or_else(|ending| ending.report(program), |()| ExitCode::SUCCESS)
}

/// Runs `command` like [`run`], but leaves the caller to report the ending. No other thread may have been started.
pub fn attempt<A: clap::Parser>(program: &str, command: impl FnOnce(A) -> anyhow::Result<()>) -> Result<(), Ending> {
    quieten_mesa();
    let arguments = Vec::from_iter(std::env::args_os());
    let done = match manuals::Request::among(&arguments) {
        Some(request) => request.map(|request| request.answer(program, A::command(), &mut std::io::stdout())),
        None => A::try_parse_from(arguments).map(command),
    };
    done.map_err(Ending::Usage)?.map_err(|error| error.downcast().map_or_else(Ending::Failure, Ending::Usage))
}

/// Writes one line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(program: &str, message: &str) {
    let _ = writeln!(std::io::stderr(), "{program}: {}", message.replace(char::is_control, " "));
}

/// A number that differs from call to call.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub fn piece_count(text: &str) -> Result<u32, String> {
    let count = whole_number(text).filter(|count| (MIN_PIECES..=MAX_PIECES).contains(count));
    count.ok_or_else(|| format!("a jigsaw has from {MIN_PIECES} to {MAX_PIECES} pieces"))
}

pub fn grade(text: &str) -> Result<Grade, String> {
    text.to_lowercase().parse().map_err(|_| {
        format!("the grades are: {}", Vec::from_iter(Grade::ALL.iter().map(|grade| grade.name())).join(", "))
    })
}

#[cfg(test)]
mod tests {
    use super::piece_count;

    #[test]
    fn counts_are_read_as_people_type_them() {
        for (text, count) in [("4", 4), (" 500 ", 500), ("1,000", 1000), ("100_000", 100_000), ("10 000", 10_000)] {
            assert_eq!(piece_count(text), Ok(count));
        }
        for text in ["3", "1000001", "-5", "", "lots", "4,5", "1.000", "99999999999999999999"] {
            assert!(piece_count(text).is_err(), "{text}");
        }
    }
}

//! Catches a decoder's panic without its message reaching the terminal. Other panics are reported as ever.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

thread_local! {
    /// Whether this thread is in `catch_quietly`. A process has one panic hook, and nothing can be passed to it.
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work` and catches any panic without printing it. The caller must then discard what `work` half changed.
pub fn catch_quietly<T>(work: impl FnOnce() -> T) -> thread::Result<T> {
    static HOOK: Once = Once::new();
    // Where a panic ends the program, as in a browser, its message is all that is left.
    if cfg!(panic = "unwind") {
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                if !IS_CATCHING.get() {
                    report(panic);
                }
            }));
        });
    }
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result
}

#[cfg(test)]
mod tests {
    use std::env;
    use std::process::Command;

    use super::*;

    #[test]
    #[ignore = "run by the test below, which reads what it prints"]
    fn panic_inside_and_outside() {
        assert!(catch_quietly(|| panic!("from a decoder")).is_err());
        catch_quietly(|| thread::spawn(|| panic!("from another thread")).join().unwrap_err()).unwrap();
        panic::catch_unwind(|| panic!("from later on")).unwrap_err();
    }

    #[test]
    fn only_the_caught_panic_is_silent() {
        let arguments = ["panic_inside_and_outside", "--ignored", "--nocapture"];
        let output = Command::new(env::current_exe().unwrap()).args(arguments).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        let shown = ["from a decoder", "from another thread", "from later on"].map(|text| printed.contains(text));
        assert_eq!(shown, [false, true, true], "{printed}");
    }
}

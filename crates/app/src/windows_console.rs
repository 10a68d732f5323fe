//! Windows gives a windowed program no console. Its messages go to the one that it was started from, or to a dialog.

use std::io;
use std::os::windows::io::AsRawHandle;

use piecewise_flags::Ending;
use rfd::{MessageDialog, MessageLevel};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

#[expect(unsafe_code, reason = "the standard library cannot attach a console")]
pub fn borrow_from_parent() {
    let inherited = [
        (STD_INPUT_HANDLE, io::stdin().as_raw_handle()),
        (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
        (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
    ];
    // SAFETY: the call takes no pointer, and fails harmlessly if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    // Attaching may replace streams that were redirected to a file or a pipe.
    for (stream, handle) in inherited.into_iter().filter(|(_, handle)| !handle.is_null()) {
        // SAFETY: the handle is the one that this stream had, and nothing has closed it.
        unsafe { SetStdHandle(stream, handle) };
    }
}

/// Shows the ending in a dialog if there is no stream to write to, as after a start from Explorer or a shortcut.
pub fn show_if_no_console(ending: &Ending) {
    let (stream, level) = if ending.is_error() {
        (io::stderr().as_raw_handle(), MessageLevel::Error)
    } else {
        (io::stdout().as_raw_handle(), MessageLevel::Info)
    };
    if stream.is_null() {
        MessageDialog::new().set_title("Piecewise").set_level(level).set_description(ending.to_string()).show();
    }
}

//! Keeps ALSA's library from printing its errors.

/// Diverts the calling thread's messages to a buffer. Each call frees the buffer before it, so call it again wherever
/// messages could pile up.
pub fn silence_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

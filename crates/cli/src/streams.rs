//! Standard output and standard error.

use std::io::{self, Write};

use anyhow::Context;

pub fn print_line(line: &str) -> anyhow::Result<bool> {
    print(format!("{line}\n").as_bytes())
}

/// Writes to standard output, and returns whether anyone is still reading.
pub fn print(bytes: &[u8]) -> anyhow::Result<bool> {
    print_with(|output| output.write_all(bytes))
}

/// Streams to standard output. A reader that has closed the pipe is no error, and makes the result `false`.
pub fn print_with(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<bool> {
    let mut output = io::BufWriter::with_capacity(1 << 16, Stdout { stream: io::stdout().lock(), is_closed: false });
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if !output.get_ref().is_closed => Err(error).context("cannot write to standard output"),
        written => Ok(written.is_ok()),
    }
}

/// Standard output, which notes a closed pipe itself, since an encoder may not pass the error's kind on.
struct Stdout {
    stream: io::StdoutLock<'static>,
    is_closed: bool,
}

impl Stdout {
    fn note<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.inspect_err(|error| self.is_closed |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stream.write(bytes);
        self.note(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.stream.flush();
        self.note(flushed)
    }
}

pub fn tell(message: &str) {
    piecewise_flags::tell("piecewise-cli", message);
}

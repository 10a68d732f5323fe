//! The program's log: a JSON object on each line of standard error. A thread writes it, so that a reader who has stopped
//! reading costs lines, and never holds up a table.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, channel, sync_channel};
use std::time::Duration;

const MOST_WAITING_LINES: usize = 10_000;

/// Takes whole lines. An empty one ends the log.
struct Lines(SyncSender<Vec<u8>>);

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping it gives the last lines a moment to be written.
pub struct Log {
    lines: SyncSender<Vec<u8>>,
    ended: Receiver<()>,
}

impl Log {
    pub fn start() -> io::Result<Self> {
        let ((lines, waiting), (end, ended)) = (sync_channel::<Vec<u8>>(MOST_WAITING_LINES), channel());
        std::thread::Builder::new().name("log".into()).spawn(move || {
            waiting.iter().take_while(|line| !line.is_empty()).for_each(|line| _ = io::stderr().write_all(&line));
            drop(end);
        })?;
        let sender = lines.clone();
        let json = tracing_subscriber::fmt().json().flatten_event(true).with_target(false);
        json.with_writer(move || Lines(sender.clone())).init();
        Ok(Self { lines, ended })
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.lines.try_send(Vec::new());
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
    }
}

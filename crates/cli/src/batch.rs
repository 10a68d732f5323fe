//! Answers lines of input on several threads, in their order and in bounded memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::{Context, anyhow, bail};
use piecewise_store::{files, reason};

use crate::streams;

/// No puzzle's line is longer, and something that is no text must not fill the memory.
const LONGEST_LINE: u64 = 1 << 20;
/// How many lines may be read ahead of the one that is to be printed, for each thread.
const AHEAD: usize = 64;
const MOST_THREADS: usize = 256;

/// Windows programs write UTF-16, with a byte order mark.
fn as_utf8(mut input: BufReader<Box<dyn Read + Send>>) -> io::Result<Box<dyn BufRead + Send>> {
    let unit = match input.fill_buf()? {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return Ok(Box::new(input)),
    };
    let mut bytes = Vec::new();
    input.take(1 << 30).read_to_end(&mut bytes)?;
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    Ok(Box::new(io::Cursor::new(String::from_utf16_lossy(&units))))
}

/// The lines that are neither blank nor `#` comments, each with its number.
fn lines(mut input: Box<dyn BufRead + Send>) -> impl Iterator<Item = (usize, anyhow::Result<String>)> + Send {
    let next = move || {
        let mut line = Vec::new();
        loop {
            let buffer = match input.fill_buf() {
                Ok([]) => return (!line.is_empty()).then_some(Ok(line)),
                Ok(buffer) => buffer,
                Err(error) => return Some(Err(anyhow!("{}", reason(&error)))),
            };
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let taken = end.map_or(buffer.len(), |end| end + 1 + usize::from(buffer[end..].starts_with(b"\r\n")));
            line.extend_from_slice(&buffer[..taken]);
            input.consume(taken);
            if line.len() as u64 > LONGEST_LINE {
                return Some(Err(anyhow!("the line is too long to be a puzzle")));
            }
            if end.is_some() {
                return Some(Ok(line));
            }
        }
    };
    let text = |line: Vec<u8>| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned();
    let is_empty =
        |line: &String| line.starts_with('#') || line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    (1..)
        .zip(std::iter::from_fn(next).map(move |line| line.map(text)))
        .filter(move |(_, line)| !line.as_ref().is_ok_and(is_empty))
}

/// Prints `answer` for each line of the file, or of standard input for `-`. It stops at the first line that has none.
pub fn answer_lines(
    path: &Path,
    threads: Option<NonZeroUsize>,
    answer: impl Fn(&str) -> anyhow::Result<String> + Send + Sync + 'static,
) -> anyhow::Result<()> {
    let (name, input): (_, io::Result<Box<dyn Read + Send>>) = match path == Path::new("-") {
        true => ("standard input".to_owned(), Ok(Box::new(io::stdin()))),
        false => (files::shown(path), File::open(path).map(|file| Box::new(file) as _)),
    };
    if path == Path::new("-") && io::stdin().is_terminal() {
        streams::tell("type one puzzle to a line");
    }
    let input = match input.and_then(|input| as_utf8(BufReader::new(input))) {
        Ok(input) => input,
        Err(error) => bail!("cannot read {name}: {}", reason(&error)),
    };

    let threads = threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    let (queue, answers) = mpsc::sync_channel(AHEAD * threads);
    let (work, answer) = (Arc::new(Mutex::new((lines(input), queue))), Arc::new(answer));
    for _ in 0..threads {
        let (work, answer) = (Arc::clone(&work), Arc::clone(&answer));
        // A line's place in the output is taken while the input is still locked, which keeps the order.
        let take = move || {
            let (lines, queue) = &mut *work.lock().unwrap_or_else(PoisonError::into_inner);
            let ((number, line), (sender, receiver)) = (lines.next()?, mpsc::sync_channel(1));
            queue.send((number, receiver)).ok().map(|()| (line, sender))
        };
        // Not joined: after a bad line or a closed pipe, the program ends without waiting for a long search.
        let worker = move || {
            std::iter::from_fn(take).for_each(|(line, sender)| drop(sender.send(line.and_then(|line| answer(&line)))))
        };
        thread::Builder::new().spawn(worker).context("cannot start a thread")?;
    }
    drop(work);
    for (number, answer) in answers {
        let answer = answer.recv().map_err(Into::into).flatten().with_context(|| format!("{name}, line {number}"))?;
        if !streams::print_line(&answer)? {
            break;
        }
    }
    Ok(())
}

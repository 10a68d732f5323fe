//! A file that is read in order, though its decoder may step back and forth a little.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

const BUFFER_BYTES: usize = 256 << 10;

trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// A [`BufReader`] that keeps its buffer over a short seek. Decoders make so many that refilling it would cost a sixth of
/// an import.
pub(crate) struct Stream<'a>(BufReader<Box<dyn Seekable + 'a>>);

impl<'a> Stream<'a> {
    pub fn new(file: impl Read + Seek + 'a) -> Self {
        Self(BufReader::with_capacity(BUFFER_BYTES, Box::new(file)))
    }
}

impl Read for Stream<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }

    #[inline]
    fn read_exact(&mut self, buffer: &mut [u8]) -> io::Result<()> {
        self.0.read_exact(buffer)
    }
}

impl BufRead for Stream<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.0.consume(amount);
    }
}

impl Seek for Stream<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let here = self.0.stream_position()?;
        let step = match to {
            SeekFrom::Start(offset) => offset.wrapping_sub(here) as i64,
            SeekFrom::Current(step) => step,
            SeekFrom::End(_) => return self.0.seek(to),
        };
        self.0.seek_relative(step).map(|()| here.wrapping_add_signed(step))
    }
}

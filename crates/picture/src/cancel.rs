//! Stopping a decoding from another thread.

use std::io::{self, BufRead, Cursor, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::PictureError;

/// A request to stop decoding, shared by all its clones. It cannot be taken back.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes each decoding that was given this token end with [`PictureError::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(crate) fn check(&self) -> Result<(), PictureError> {
        if self.is_cancelled() { Err(PictureError::Cancelled) } else { Ok(()) }
    }

    pub(crate) fn input<'a>(&self, bytes: &'a [u8]) -> Input<'a> {
        Input { cursor: Cursor::new(bytes), cancel: self.clone() }
    }
}

/// Wraps a flag that the caller already has. Setting the flag cancels.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// A file whose reads fail once it is cancelled. This stops a decoder that has no other way to be stopped.
pub(crate) struct Input<'a> {
    cursor: Cursor<&'a [u8]>,
    cancel: Cancel,
}

impl Input<'_> {
    fn check(&self) -> io::Result<()> {
        if self.cancel.is_cancelled() { Err(io::ErrorKind::Other.into()) } else { Ok(()) }
    }
}

impl Read for Input<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.check()?;
        self.cursor.read(buffer)
    }
}

impl BufRead for Input<'_> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        /// The most bytes handed out at once, so that a decoder soon reads again and notices a cancellation.
        const MAX_BYTES: usize = 256 << 10;
        self.check()?;
        self.cursor.fill_buf().map(|rest| &rest[..rest.len().min(MAX_BYTES)])
    }

    #[inline]
    fn consume(&mut self, amount: usize) {
        self.cursor.consume(amount);
    }
}

impl Seek for Input<'_> {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(position)
    }
}

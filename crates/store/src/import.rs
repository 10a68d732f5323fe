//! Making a [`Source`] of a picture's file. A large picture is read a few rows at a time, and its detail is kept in tiles.

use std::fs::{self, File};
use std::io::{self, BufWriter, Cursor, Read, Seek, Write};
use std::path::Path;
use std::thread;

use piecewise_picture::{Cancel, Format, LargePicture, MAX_PIXELS, PictureError, Reduced, TILE_SIDE, TileGrid};
use sha2::{Digest, Sha256};

use crate::detail::{DetailHeader, DetailWriter};
use crate::{ContentHash, Source, StoreError, files, is_named_like_a_save};

/// Where the detail of a picture goes, if it turns out to be large.
pub enum DetailTarget<'a> {
    Nowhere,
    File(&'a Path),
    Bytes(&'a mut Vec<u8>),
}

pub struct Import<'a> {
    pub detail: DetailTarget<'a>,
    /// A picture with more pixels is large, and is reduced to this many.
    pub most_pixels: u64,
    pub cancel: &'a Cancel,
    /// Is told what share of a large picture has been read.
    pub progress: &'a (dyn Fn(f32) + Sync),
}

/// Whether `path` is a file that holds pixels, so that it can be imported without being read first.
pub fn is_pixel_file(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && !is_named_like_a_save(path)
        && File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_ok()
        && Format::of(&start).is_some_and(|format| format != Format::Svg)
}

/// Whether `file`, which messages call `name`, is a large picture that is read a few rows at a time. It is an error if it
/// is too large to be read in any way.
pub fn is_streamed(name: &Path, file: impl Read + Seek) -> Result<bool, StoreError> {
    Ok(LargePicture::streamed(file, MAX_PIXELS).map_err(|error| StoreError::Picture(name.to_owned(), error))?.is_some())
}

impl<'a> Import<'a> {
    pub fn new(detail: DetailTarget<'a>, cancel: &'a Cancel, progress: &'a (dyn Fn(f32) + Sync)) -> Self {
        Self { detail, most_pixels: MAX_PIXELS, cancel, progress }
    }

    /// Imports the file at `path`. `bytes` are its contents, if they have been read.
    pub fn run(mut self, path: &Path, bytes: Option<Vec<u8>>) -> Result<Source, StoreError> {
        let imported = self.import(path, bytes);
        if let (Err(_), DetailTarget::File(unfinished)) = (&imported, self.detail) {
            // What cannot be removed now is swept away later.
            let _ = fs::remove_file(unfinished);
        }
        imported
    }

    fn import(&mut self, path: &Path, bytes: Option<Vec<u8>>) -> Result<Source, StoreError> {
        let (name, unreadable) = (Source::name_of(path), |error| StoreError::Picture(path.to_owned(), error));
        let streamed = match &bytes {
            Some(bytes) => LargePicture::streamed(Cursor::new(bytes), self.most_pixels),
            None => LargePicture::streamed(File::open(path).map_err(StoreError::reading(path))?, self.most_pixels),
        };
        if let Some(large) = streamed.map_err(unreadable)? {
            let has_another_way = large.can_be_decoded_whole();
            let read = match &bytes {
                Some(bytes) => self.reduce(path, large).map(|reduced| (reduced, ContentHash::of(bytes))),
                None => hashing(path, || self.reduce(path, large)),
            };
            match read {
                Err(StoreError::Picture(_, error)) if has_another_way && error != PictureError::Cancelled => {}
                read => return read.map(|(reduced, hash)| Source::decoded(name, hash, reduced, None)),
            }
        }
        let bytes = bytes.map_or_else(|| files::read(path), Ok)?;
        match LargePicture::whole(&bytes, self.most_pixels).map(|large| self.reduce(path, large)).transpose()? {
            Some(reduced) => Ok(Source::decoded(name, ContentHash::of(&bytes), reduced, None)),
            None => Source::import(name, bytes, self.cancel).map_err(unreadable),
        }
    }

    fn reduce(&mut self, path: &Path, large: LargePicture) -> Result<Reduced, StoreError> {
        let (cancel, progress) = (self.cancel, self.progress);
        let reduced = match &mut self.detail {
            DetailTarget::Nowhere => large.read(None, cancel, progress),
            DetailTarget::Bytes(bytes) => {
                bytes.clear();
                write_detail(large, bytes, cancel, progress).map_err(StoreError::writing(path))?
            }
            DetailTarget::File(target) => {
                ensure_space(path, target, large.grid())?;
                let write = |file: File| {
                    let reduced = write_detail(large, BufWriter::with_capacity(1 << 20, &file), cancel, progress)?;
                    file.sync_all().map(|()| reduced)
                };
                File::create(&target).and_then(write).map_err(StoreError::writing(target))?
            }
        };
        reduced.map_err(|error| StoreError::Picture(path.to_owned(), error))
    }
}

fn write_detail(
    large: LargePicture,
    out: impl Write + Send,
    cancel: &Cancel,
    progress: &(dyn Fn(f32) + Sync),
) -> io::Result<Result<Reduced, PictureError>> {
    let mut writer = DetailWriter::new(out, DetailHeader { grid: large.grid(), placement: large.placement() })?;
    let mut written = Ok(());
    let mut add = |tile, jpeg: &[u8]| {
        written = writer.add(tile, jpeg);
        written.is_ok()
    };
    let reduced = large.read(Some(&mut add), cancel, progress);
    written.and_then(|()| writer.finish()).map(|()| reduced)
}

/// Does `work`, while another thread hashes the file at `path`.
fn hashing<T>(path: &Path, work: impl FnOnce() -> Result<T, StoreError>) -> Result<(T, ContentHash), StoreError> {
    let has_failed = Cancel::default();
    let hash = || -> io::Result<ContentHash> {
        let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 256 << 10]);
        while !has_failed.is_cancelled()
            && let length @ 1.. = file.read(&mut buffer)?
        {
            hasher.update(&buffer[..length]);
        }
        Ok(ContentHash(hasher.finalize().into()))
    };
    thread::scope(|scope| {
        let hash = scope.spawn(hash);
        let done = work().inspect_err(|_| has_failed.cancel())?;
        Ok((
            done,
            hash.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(StoreError::reading(path))?,
        ))
    })
}

/// Fails if the disk that `target` is on plainly lacks the space for these tiles of `picture`.
fn ensure_space(picture: &Path, target: &Path, grid: TileGrid) -> Result<(), StoreError> {
    // A photo's tiles take up to half a byte for each pixel, and the reduced picture is stored too.
    let needed = (u64::from(grid.count()) * u64::from(TILE_SIDE * TILE_SIDE) + MAX_PIXELS) / 2;
    let free = files::free_space(files::folder_of(target));
    free.filter(|&free| free < needed)
        .map_or(Ok(()), |free| Err(StoreError::NoSpace { picture: picture.into(), needed, free }))
}

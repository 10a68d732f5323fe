//! The members of a `.puzzle` file, which is a gzipped tar. They are read into memory, and never written anywhere.

use std::collections::BTreeMap;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;
use piecewise_core::jigsaw::MAX_PORTABLE_PIECES;

use crate::import::unreadable;
use crate::{CutterError, Limit, Progress};

const MOST_MEBIBYTES: u32 = 512;
const MOST_BYTES: u64 = (MOST_MEBIBYTES as u64) << 20;
const TOO_LARGE: CutterError = CutterError::Limit(Limit::Mebibytes, MOST_MEBIBYTES);
/// Room for a second, hidden file beside each piece, such as macOS adds.
const MOST_MEMBERS: usize = 2 * MAX_PORTABLE_PIECES as usize + 100;

#[derive(Default)]
pub(super) struct Members {
    /// `pala.desktop`.
    pub description: Option<Vec<u8>>,
    /// `image.jpg`.
    pub picture: Option<Vec<u8>>,
    /// Each `N.png` by its number.
    pub pieces: BTreeMap<u32, Vec<u8>>,
}

pub(super) fn read(bytes: &[u8], progress: Progress) -> Result<Members, CutterError> {
    let unpacked: Box<dyn Read> = match bytes {
        [0x1F, 0x8B, ..] => Box::new(MultiGzDecoder::new(bytes)),
        _ if bytes.get(257..262) == Some(b"ustar") => Box::new(bytes),
        [] => return Err(unreadable("the file is empty")),
        _ => return Err(unreadable("it is not a Palapeli puzzle, which is a gzipped tar archive")),
    };
    let mut archive = tar::Archive::new(unpacked.take(MOST_BYTES));
    let members = members(&mut archive, bytes.len(), progress);
    if archive.into_inner().limit() == 0 { Err(TOO_LARGE) } else { members }
}

fn members(archive: &mut tar::Archive<impl Read>, packed: usize, progress: Progress) -> Result<Members, CutterError> {
    let (mut members, mut place) = (Members::default(), "at its start".to_owned());
    let damaged = |place: &str| unreadable(format_args!("its archive is damaged or cut short {place}"));
    for (index, entry) in archive.entries().map_err(|_| damaged(&place))?.enumerate() {
        let mut entry = entry.map_err(|_| damaged(&place))?;
        progress.reach(entry.raw_file_position() as f32 / packed as f32)?;
        if entry.raw_file_position().saturating_add(entry.size()) > MOST_BYTES {
            return Err(TOO_LARGE);
        }
        if index >= MOST_MEMBERS || members.pieces.len() > MAX_PORTABLE_PIECES as usize {
            return Err(CutterError::Limit(Limit::Pieces, MAX_PORTABLE_PIECES));
        }
        let path = entry.path_bytes();
        let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        let name = String::from_utf8_lossy(&name[..name.len().min(60)]).into_owned();
        let contents = match name.strip_suffix(".png").and_then(|number| number.parse().ok()) {
            _ if !entry.header().entry_type().is_file() => None,
            Some(number) => Some(members.pieces.entry(number).or_default()),
            None if name == "pala.desktop" => Some(members.description.get_or_insert_default()),
            None if name == "image.jpg" => Some(members.picture.get_or_insert_default()),
            None => None,
        };
        let read = match contents {
            Some(contents) => {
                contents.clear();
                io::copy(&mut entry, contents)
            }
            None => io::copy(&mut entry, &mut io::sink()),
        };
        if read.ok() != Some(entry.size()) {
            return Err(damaged(&format!("in {name}")));
        }
        place = format!("after {name}");
    }
    Ok(members)
}

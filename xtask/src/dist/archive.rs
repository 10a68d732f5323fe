//! Archive formats.

use std::io::{Cursor, Write};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use zip::write::SimpleFileOptions;

use super::contents::{Contents, FOLDER_MODE};

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn tar_gz(contents: &Contents, date: Timestamp) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    let folders = contents.folders().into_iter().map(|path| (path, tar::EntryType::Directory, FOLDER_MODE, &[][..]));
    let files = contents.files().map(|(path, file)| (path, tar::EntryType::Regular, file.mode, &file.bytes[..]));
    let mut entries = Vec::from_iter(folders.chain(files));
    entries.sort_by_key(|(path, ..)| *path);
    for (path, kind, mode, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.set_mode(mode);
        header.set_size(bytes.len() as u64);
        header.set_mtime(date.as_second().try_into()?);
        header.set_uid(0);
        header.set_gid(0);
        header.set_username("root")?;
        header.set_groupname("root")?;
        tar.append_data(&mut header, path, bytes)?;
    }
    gzip(&tar.into_inner()?)
}

pub fn zip(contents: &Contents, date: Timestamp) -> Result<Vec<u8>> {
    // The format knows no date before 1980.
    let time = zip::DateTime::try_from(TimeZone::UTC.to_datetime(date)).unwrap_or_default();
    let options =
        SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated).last_modified_time(time);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for folder in contents.folders() {
        zip.add_directory(folder, options.unix_permissions(FOLDER_MODE))?;
    }
    for (path, file) in contents.files() {
        zip.start_file(path, options.unix_permissions(file.mode))?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The outer layer of a Debian package. Names have at most 16 characters.
pub fn ar(members: &[(&str, &[u8])], date: Timestamp) -> Vec<u8> {
    let mut ar = b"!<arch>\n".to_vec();
    for (name, bytes) in members {
        let (time, root, mode, size) = (date.as_second(), 0, 0o100644, bytes.len());
        ar.extend(format!("{name:16}{time:<12}{root:<6}{root:<6}{mode:<8o}{size:<10}`\n").bytes());
        ar.extend_from_slice(bytes);
        ar.resize(ar.len().next_multiple_of(2), b'\n');
    }
    ar
}

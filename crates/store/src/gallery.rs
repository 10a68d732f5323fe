//! Finding pictures in the user's folders.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::files::Stamp;
use crate::palapeli::is_named_like_a_puzzle;
use crate::{StoreError, is_named_like_a_save};

/// A search stops this many folders down, or at this many pictures.
const DEEPEST: usize = 8;
pub const MOST_PICTURES: usize = 100_000;

/// The extensions of folders that are another program's own, such as the library of Apple's Photos. Looking inside
/// makes macOS ask for permission, and finds previews and pictures that were hidden or deleted.
const BUNDLES: [&str; 12] = [
    "photoslibrary",
    "photolibrary",
    "migratedphotolibrary",
    "aplibrary",
    "migratedaplibrary",
    "lrdata",
    "lrlibrary",
    "cocatalog",
    "imovielibrary",
    "fcpbundle",
    "app",
    "bundle",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PictureFile {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// Whether the file is a placeholder, which reading would download.
    pub is_in_cloud: bool,
}

impl PictureFile {
    fn new(path: PathBuf, metadata: &fs::Metadata) -> Self {
        Self { path, stamp: Stamp::of(metadata), is_in_cloud: is_placeholder(metadata) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub folders: Vec<PathBuf>,
    /// Saved games.
    pub games: Vec<PathBuf>,
    pub pictures: Vec<PictureFile>,
}

pub fn home_folder() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| PathBuf::from("/"), |folders| folders.home_dir().to_owned())
}

pub fn pictures_folder() -> PathBuf {
    let named = directories::UserDirs::new().and_then(|folders| folders.picture_dir().map(Path::to_owned));
    named.unwrap_or_else(|| home_folder().join("Pictures"))
}

/// Where a file goes when the user cannot be asked.
pub fn downloads_folder() -> PathBuf {
    let named = directories::UserDirs::new().and_then(|folders| folders.download_dir().map(Path::to_owned));
    named
        .into_iter()
        .chain([home_folder().join("Downloads")])
        .find(|folder| folder.is_dir())
        .unwrap_or_else(home_folder)
}

fn wallpaper_folders() -> Vec<PathBuf> {
    let shared = std::env::var_os("XDG_DATA_DIRS")
        .filter(|list| !list.is_empty())
        .unwrap_or("/usr/local/share:/usr/share".into());
    let data = std::env::split_paths(&shared).chain([home_folder().join(".local/share")]);
    let windows = std::env::var_os("SystemRoot").map(|root| Path::new(&root).join("Web").join("Wallpaper"));
    let macos = ["/System/Library/Desktop Pictures", "/Library/Desktop Pictures"].map(PathBuf::from);
    data.flat_map(|data| [data.join("backgrounds"), data.join("wallpapers")]).chain(windows).chain(macos).collect()
}

/// The system's wallpapers, by name.
pub fn wallpapers() -> Listing {
    let mut listing = search(wallpaper_folders());
    // KDE keeps each wallpaper in many sizes, in a folder called `images`, beside a screenshot. The largest will do.
    listing.pictures.sort_by_cached_key(|file| (file.path.parent().map(Path::to_owned), Reverse(file.stamp.bytes)));
    listing.pictures.dedup_by(|a, b| {
        a.path.parent() == b.path.parent() && a.path.parent().is_some_and(|folder| folder.ends_with("images"))
    });
    listing.pictures.retain(|file| !file.path.with_extension("").ends_with("contents/screenshot"));
    listing.pictures.sort_by_cached_key(|file| sort_key(&file.path));
    listing
}

/// The pictures in these folders and those below them, the newest first. Other programs' bundles below them, and what
/// cannot be read, are passed over.
pub fn search(roots: Vec<PathBuf>) -> Listing {
    let mut visited = HashSet::new();
    let mut is_searched = |entry: &DirEntry| match entry.file_type().is_dir() {
        _ if entry.depth() > 0 && (is_hidden(entry.path()) || is_bundle(entry.path())) => false,
        // Several links can lead to one folder.
        true => fs::canonicalize(entry.path()).is_ok_and(|real| visited.insert(real)),
        false => true,
    };
    let picture = |entry: DirEntry| {
        let metadata =
            entry.metadata().ok().filter(|metadata| metadata.is_file() && is_picture(entry.path(), metadata, false))?;
        Some(PictureFile::new(entry.into_path(), &metadata))
    };
    let mut pictures = Vec::new();
    for root in roots {
        let entries =
            WalkDir::new(root).follow_links(true).max_depth(DEEPEST).into_iter().filter_entry(&mut is_searched);
        pictures.extend(entries.flatten().filter_map(picture).take(MOST_PICTURES - pictures.len()));
    }
    pictures.sort_by_cached_key(|file| (Reverse(file.stamp.modified), sort_key(&file.path)));
    Listing { pictures, ..Listing::default() }
}

/// One folder's subfolders, games and pictures, by name. Any file that holds a picture counts, whatever it is called.
pub fn browse(folder: &Path) -> Result<Listing, StoreError> {
    let mut listing = list(folder).map_err(StoreError::reading(folder))?;
    listing.folders.sort_by_cached_key(|path| sort_key(path));
    listing.games.sort_by_cached_key(|path| sort_key(path));
    listing.pictures.sort_by_cached_key(|file| sort_key(&file.path));
    Ok(listing)
}

/// Those of `paths` that still exist, in the same order.
pub fn existing(paths: Vec<PathBuf>) -> Listing {
    let pictures =
        paths.into_iter().filter_map(|path| fs::metadata(&path).ok().map(|found| PictureFile::new(path, &found)));
    Listing { pictures: pictures.collect(), ..Listing::default() }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn list(folder: &Path) -> std::io::Result<Listing> {
    let mut listing = Listing::default();
    for path in fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(|path| !is_hidden(path)) {
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => listing.folders.push(path),
            Ok(metadata) if metadata.is_file() && (is_named_like_a_save(&path) || is_named_like_a_puzzle(&path)) => {
                listing.games.push(path)
            }
            Ok(metadata) if metadata.is_file() && is_picture(&path, &metadata, true) => {
                listing.pictures.push(PictureFile::new(path, &metadata));
            }
            _ => {}
        }
    }
    Ok(listing)
}

fn is_bundle(folder: &Path) -> bool {
    let is_named_so = |extension: &std::ffi::OsStr| BUNDLES.iter().any(|bundle| extension.eq_ignore_ascii_case(bundle));
    folder.extension().is_some_and(is_named_so) || folder.ends_with("Photo Booth Library")
}

/// Whether a file's contents are not on this machine, as with OneDrive's files on demand or iCloud Drive.
fn is_placeholder(metadata: &fs::Metadata) -> bool {
    std::cfg_select! {
        // FILE_ATTRIBUTE_OFFLINE, FILE_ATTRIBUTE_RECALL_ON_OPEN and FILE_ATTRIBUTE_RECALL_ON_DATA_ACCESS.
        windows => std::os::windows::fs::MetadataExt::file_attributes(metadata) & (0x1000 | 0x4_0000 | 0x40_0000) != 0,
        // SF_DATALESS.
        target_os = "macos" => std::os::macos::fs::MetadataExt::st_flags(metadata) & 0x4000_0000 != 0,
        // Unix has no flag, but a placeholder takes no room. Nor does a tiny file that lies in its own inode.
        unix => std::os::unix::fs::MetadataExt::blocks(metadata) == 0 && metadata.len() > 4096,
        _ => !metadata.is_file(),
    }
}

/// Whether a file is a picture. Unless it `sniffs_all`, it trusts extensions, or camera raw files would pass for TIFFs.
fn is_picture(path: &Path, metadata: &fs::Metadata, sniffs_all: bool) -> bool {
    let extension = path.extension().map(|extension| extension.to_string_lossy().to_lowercase());
    if extension.as_deref().is_some_and(|extension| piecewise_picture::EXTENSIONS.contains(&extension)) {
        return true;
    }
    let mut start = Vec::new();
    (sniffs_all || extension.is_none())
        && !is_placeholder(metadata)
        && fs::File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).is_ok()
        && piecewise_picture::looks_like_picture(&start)
}

/// Orders names as people do: without regard to case, and with 9 before 10.
fn sort_key(path: &Path) -> String {
    let name: Vec<char> = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase().chars().collect();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>20}") } else { run }).collect()
}

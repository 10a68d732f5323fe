//! The sliding puzzle's solver tables, which are slow to build. They can be lost, so a failure to keep them is ignored.

use piecewise_core::slide::{Tables, TablesBuilder};

use crate::{Folders, files};

/// Reads the tables from the cache in these `folders`, or else builds them. `None` if building them `is_cancelled`.
pub fn slide_tables(folders: Option<&Folders>, is_cancelled: impl Fn() -> bool) -> Option<Tables> {
    let path = folders.map(|folders| folders.cache_folder().join("slide-4x4.tables"));
    if let Some(tables) = path.as_ref().and_then(|path| Tables::from_bytes(&files::read(path).ok()?).ok()) {
        return Some(tables);
    }
    let mut builder = TablesBuilder::new();
    let tables = std::iter::repeat_with(|| builder.step(20_000)).take_while(|_| !is_cancelled()).flatten().next()?;
    if let Some(path) = path.filter(|path| std::fs::create_dir_all(files::folder_of(path)).is_ok()) {
        let _ = files::write(&path, &tables.to_bytes());
    }
    Some(tables)
}

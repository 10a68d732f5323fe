//! A folder of ready-cut tiles, named `t_ROW_COLUMN.jpg` from 0, as one picture.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use piecewise_core::slide::Size;
use piecewise_picture::{Cancel, MAX_PIXELS, Picture};

use crate::error::TilesError;
use crate::{Source, StoreError, files, gallery};

/// The row and column that a tile's name gives.
pub fn place_of(path: &Path) -> Option<(usize, usize)> {
    let name = path.file_stem()?.to_str()?;
    let (row, column) = name.strip_prefix(['t', 'T'])?.strip_prefix('_')?.split_once('_')?;
    Some((row.parse::<u16>().ok()?.into(), column.parse::<u16>().ok()?.into()))
}

fn tiles_in(folder: &Path) -> Result<BTreeMap<(usize, usize), PathBuf>, StoreError> {
    Ok(gallery::browse(folder)?
        .pictures
        .into_iter()
        .filter_map(|file| Some((place_of(&file.path)?, file.path)))
        .collect())
}

pub fn holds_tiles(folder: &Path) -> bool {
    tiles_in(folder).is_ok_and(|tiles| !tiles.is_empty())
}

/// Joins the tiles into one picture. If the last tile is absent, its place takes the colour of its neighbours.
pub fn assemble(folder: &Path, cancel: &Cancel) -> Result<(Source, Size), StoreError> {
    let failure = |error| StoreError::Tiles(folder.to_owned(), error);
    let paths = tiles_in(folder)?;
    let count = |axis: fn(&(usize, usize)) -> usize| {
        paths.keys().map(axis).max().map(|last| last + 1).ok_or(failure(TilesError::NoTiles))
    };
    let (width, height) = (count(|place| place.1)?, count(|place| place.0)?);
    let size = Size::new(width, height).map_err(|_| failure(TilesError::Grid(width, height)))?;

    let side = (MAX_PIXELS / size.cells() as u64).isqrt() as u32;
    let mut tiles: Vec<Picture> = Vec::new();
    for (column, row) in (0..size.cells()).map(|cell| size.place_of(cell)) {
        let tile = match paths.get(&(row, column)) {
            Some(path) => piecewise_picture::thumbnail_until(&files::read(path)?, side, side, cancel)
                .map_err(|error| StoreError::Picture(path.clone(), error))?,
            None if tiles.len() + 1 == size.cells() => filler(&tiles[tiles.len() - 1], &tiles[tiles.len() - width]),
            None => return Err(failure(TilesError::Missing(row, column))),
        };
        // Cutting tools leave the last row or column a little smaller or larger.
        let is_near = |side: u32, first: u32| side.abs_diff(first) <= first / 8;
        if tiles
            .first()
            .is_some_and(|first| !is_near(tile.width(), first.width()) || !is_near(tile.height(), first.height()))
        {
            return Err(failure(TilesError::Unlike(row, column)));
        }
        tiles.push(tile);
    }

    let (tile_width, tile_height) = (tiles[0].width(), tiles[0].height());
    let whole = Picture::from_fn(tile_width * width as u32, tile_height * height as u32, |x, y| {
        let tile = &tiles[(y / tile_height) as usize * width + (x / tile_width) as usize];
        tile.pixel(x % tile_width * tile.width() / tile_width, y % tile_height * tile.height() / tile_height)
    });
    let name = std::path::absolute(folder).ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let source = Source::from_bytes(name.unwrap_or_default(), whole.to_png());
    Ok((source.map_err(|error| StoreError::Picture(folder.to_owned(), error))?, size))
}

fn filler(left: &Picture, above: &Picture) -> Picture {
    let [left_mean, above_mean] = [left, above].map(|tile| tile.fitted_within(1, 1).pixel(0, 0));
    Picture::from_fn(left.width(), left.height(), |_, _| {
        [0, 1, 2].map(|channel| left_mean[channel].midpoint(above_mean[channel]))
    })
}

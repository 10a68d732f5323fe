//! The job that lists a folder of pictures.

use piecewise_store::gallery;

use crate::work::HAS_FOLDERS;
use crate::{Place, Problem, Reply};

pub(crate) fn list_pictures(place: Place) -> Reply {
    let (folder, listing) = match &place {
        _ if !HAS_FOLDERS => (None, Ok(Default::default())),
        Place::Pictures => (Some(gallery::pictures_folder()), Ok(gallery::search(vec![gallery::pictures_folder()]))),
        Place::Wallpapers => (None, Ok(gallery::wallpapers())),
        Place::Files(paths) => (None, Ok(gallery::existing(paths.clone()))),
        Place::Tree(root) => (Some(root.clone()), Ok(gallery::search(vec![root.clone()]))),
        Place::Folder(folder) => {
            let folder = folder.clone().unwrap_or_else(gallery::home_folder);
            (Some(folder.clone()), gallery::browse(&folder).map_err(Problem::from))
        }
    };
    Reply::Listed(place, folder, listing)
}

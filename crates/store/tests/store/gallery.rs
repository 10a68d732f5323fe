use std::fs;

use piecewise_store::gallery::{self, Listing};

use crate::{new_library, source};

fn names(listing: &Listing) -> Vec<&str> {
    listing.pictures.iter().map(|file| file.path.file_name().unwrap().to_str().unwrap()).collect()
}

#[test]
fn pictures_are_found_by_name_or_content_and_ordered_as_people_count() {
    let (folder, _) = new_library();
    let root = folder.path();
    fs::create_dir(root.join("trip")).unwrap();
    for name in ["img10.PNG", "Img9.jpg", "unnamed", "odd.dat", ".hidden.png", "trip/deep.png"] {
        fs::write(root.join(name), &source(0).stored).unwrap();
    }
    fs::write(root.join("notes"), "no picture").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(root, root.join("trip/circle")).unwrap();

    let browsed = gallery::browse(root).unwrap();
    assert_eq!(names(&browsed), ["Img9.jpg", "img10.PNG", "odd.dat", "unnamed"]);
    assert_eq!(browsed.folders, [root.join("trip")]);
    let searched = gallery::search(vec![root.to_owned()]);
    let mut found = names(&searched);
    found.sort_unstable();
    assert_eq!(found, ["Img9.jpg", "deep.png", "img10.PNG", "unnamed"]);
    assert!(gallery::browse(&root.join("gone")).is_err());
}

#[test]
fn a_search_stays_out_of_other_programs_bundles_unless_it_starts_in_one() {
    let (folder, _) = new_library();
    for name in
        ["Photos Library.photoslibrary/originals/hidden.png", "Previews.LRDATA/preview.png", "trip.2026/own.png"]
    {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, &source(0).stored)).unwrap();
    }
    assert_eq!(names(&gallery::search(vec![folder.path().to_owned()])), ["own.png"]);
    assert_eq!(names(&gallery::search(vec![folder.path().join("Photos Library.photoslibrary")])), ["hidden.png"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_takes_no_room_is_listed_as_in_the_cloud() {
    let (folder, _) = new_library();
    fs::write(folder.path().join("here.png"), &source(0).stored).unwrap();
    fs::File::create(folder.path().join("placeholder.jpg")).unwrap().set_len(3 << 20).unwrap();
    let listed = gallery::browse(folder.path()).unwrap().pictures;
    assert_eq!(Vec::from_iter(listed.iter().map(|file| file.is_in_cloud)), [false, true]);
    assert_eq!(gallery::existing(listed.iter().map(|file| file.path.clone()).collect()).pictures, listed);
}

use std::fs;

use piecewise_store::gallery::{self, Listing};

use crate::{new_home, source};

fn names(listing: &Listing) -> Vec<&str> {
    listing.pictures.iter().map(|file| file.path.file_name().unwrap().to_str().unwrap()).collect()
}

#[test]
fn pictures_are_found_by_name_or_content_and_ordered_as_people_count() {
    let (folder, _) = new_home();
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

use std::fs;

use piecewise_picture::Picture;
use piecewise_store::tile_folder;

use crate::new_library;

#[test]
fn ready_cut_tiles_make_one_picture_with_their_grid() {
    let (folder, _) = new_library();
    let path = |row: u8, column: u8| folder.path().join(format!("t_{row}_{column}.jpg"));
    let write = |row, column, width| {
        fs::write(path(row, column), Picture::from_fn(width, 110, |_, _| [row * 60, column * 30, 0]).to_png()).unwrap()
    };
    (0..27).for_each(|cell| write(cell / 7, cell % 7, 100));
    let (source, size) = tile_folder::assemble(folder.path(), &Default::default()).unwrap();
    let picture = source.picture.full();
    assert_eq!((size.to_string(), picture.width(), picture.height()), ("7x4".into(), 700, 440));
    assert_eq!(
        [picture.pixel(99, 109), picture.pixel(500, 220), picture.pixel(699, 439)],
        [[0; 3], [120, 150, 0], [150, 165, 0]]
    );

    let refusal = || tile_folder::assemble(folder.path(), &Default::default()).err().unwrap().to_string();
    write(2, 3, 50);
    assert!(refusal().contains("t_2_3 is not the size"), "{}", refusal());
    fs::remove_file(path(1, 4)).unwrap();
    assert!(refusal().contains("t_1_4 is missing"), "{}", refusal());
    write(0, 7, 100);
    fs::rename(path(0, 7), path(0, 40)).unwrap();
    assert!(refusal().contains("41x4"), "{}", refusal());
}

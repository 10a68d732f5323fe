use piecewise_picture::Picture;

/// The tests' photo: red all over, unlike any table, and different in every part.
pub fn photo() -> Picture {
    Picture::from_fn(600, 400, |x, y| [250, (x / 4) as u8, (y / 3) as u8])
}

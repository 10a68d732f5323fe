//! Seeded property tests of the jigsaw, through the public API.

mod cut;
mod given;
mod ids;
mod laying;
mod patchwork;
mod play;
mod scatter;
mod shared;
mod tools;

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{CutStyle, Params};

use self::patchwork::patchwork;

/// Square, landscape, portrait and panoramic pictures, with awkward sizes among them.
const SIZES: [(u32, u32); 9] = [
    (2700, 1800),
    (6028, 3391),
    (1316, 1729),
    (3000, 1248),
    (4032, 3024),
    (1000, 1000),
    (20000, 1500),
    (901, 4003),
    (7, 5),
];

fn params((width, height): (u32, u32), pieces: u32) -> Params {
    Params::new(PictureId::from_sha256([42; 32]), width, height, pieces).unwrap()
}

/// A jigsaw in each seeded style, and then given ones in a square and in a round frame.
fn every_kind_of_cut(size: (u32, u32), pieces: u32, seed: u64) -> impl Iterator<Item = Params> {
    let seeded = CutStyle::ALL.iter().map(move |&style| params(size, pieces).with_style(style));
    seeded.chain([2 * seed, 2 * seed + 1].map(|seed| patchwork(seed, pieces)))
}

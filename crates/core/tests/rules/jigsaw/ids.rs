use piecewise_core::jigsaw::{Cut, Params, ParamsError};
use piecewise_core::{Framing, IdError, PictureId};

use super::{SIZES, params};

fn grid(params: &Params) -> (f64, f64) {
    let id = params.to_string();
    let (columns, rows) = id.split('_').nth(2).unwrap().split_once('x').unwrap();
    (columns.parse().unwrap(), rows.parse().unwrap())
}

#[test]
fn counts_are_close_and_cells_near_square() {
    let counts = (4..400).chain((400..=100_000).step_by(997)).chain([100_000]);
    for wanted in counts {
        for (n, size) in SIZES.into_iter().enumerate() {
            let params = params(size, wanted);
            let (columns, rows) = grid(&params);
            let cell = f64::from(size.0) / columns / (f64::from(size.1) / rows);
            assert!(cell.max(1.0 / cell) < 1.3501, "{params}");
            assert!((4..=100_000).contains(&params.piece_count()));
            let miss = (f64::from(params.piece_count()) / f64::from(wanted) - 1.0).abs();
            let allowed = if n < 6 { 0.0501 } else { 0.12 };
            assert!(wanted < 100 || miss < allowed, "{wanted}: {params}");
        }
    }
}

#[test]
fn grids_are_pinned() {
    for (size, wanted, expected) in [
        ((2700, 1800), 4, (3.0, 2.0)),
        ((1000, 1000), 4, (2.0, 2.0)),
        ((2700, 1800), 100, (12.0, 8.0)),
        ((2700, 1800), 500, (28.0, 18.0)),
        ((1800, 2700), 500, (18.0, 28.0)),
        ((20000, 1500), 4, (10.0, 1.0)),
        ((6028, 3391), 100_000, (420.0, 238.0)),
        ((6028, 3391), 1_000_000, (1333.0, 750.0)),
    ] {
        assert_eq!(grid(&params(size, wanted)), expected, "{size:?} {wanted}");
    }
}

#[test]
fn the_frame_has_the_shape_of_the_picture() {
    for size in SIZES.into_iter().chain([(1, 1), (130_000, 1), (1, 5000), (u32::MAX, u32::MAX)]) {
        let frame = Cut::new(&params(size, 20)).frame().size();
        let stretch = f64::from(frame.x) / f64::from(frame.y) / (f64::from(size.0) / f64::from(size.1));
        assert!((stretch - 1.0).abs() < 1e-4, "{size:?}");
    }
}

#[test]
fn impossible_requests_are_refused() {
    let new = |width, height, pieces| Params::new(PictureId::from_sha256([0; 32]), width, height, pieces);
    assert_eq!(new(300, 200, 3), Err(ParamsError::Count(3)));
    assert_eq!(new(200_000, 1, 1_000_000), Err(ParamsError::TooThin(200_000, 1)));
    assert_eq!(new(300, 200, 1_000_001), Err(ParamsError::Count(1_000_001)));
    assert_eq!(new(0, 200, 50), Err(ParamsError::TooThin(0, 200)));
    assert_eq!(new(u32::MAX, 1, 50), Err(ParamsError::TooThin(u32::MAX, 1)));
}

#[test]
fn ids_are_pinned_and_read_back() {
    let painting = PictureId::from_painting("hillside-town", 3).unwrap();
    for (params, id) in [
        (params(SIZES[0], 500), "jigsaw1_classic_28x18_2700x1800_2682286317_2a2a2a2a2a2a2a2a2a2a2a2a2a2a2a2a"),
        (
            Params::new(painting, 3000, 2000, 24).unwrap().with_seed(5).with_framing(Framing::default().turned()),
            "jigsaw1_classic_6x4_3000x2000_5_hillside-town.3_1.0.0.10000.10000",
        ),
    ] {
        assert_eq!(params.to_string(), id);
        assert_eq!(format!(" {}\r\n", id.to_uppercase()).parse(), Ok(params.clone()));
        assert_eq!(serde_json::from_str::<Params>(&serde_json::to_string(&params).unwrap()).unwrap(), params);
    }
}

#[test]
fn the_default_seed_follows_picture_and_count() {
    let seed = |byte, pieces| Params::new(PictureId::from_sha256([byte; 32]), 300, 200, pieces).unwrap().seed();
    assert_ne!(seed(1, 100), seed(2, 100));
    assert_ne!(seed(1, 100), seed(1, 200));
}

#[test]
fn bad_ids_say_what_is_wrong() {
    for (id, complaint) in [
        ("", "expected jigsaw1_"),
        ("jigsaw9_classic_6x4_300x200_1_a.1", "kind"),
        ("jigsaw1_wobbly_6x4_300x200_1_a.1", "cut"),
        ("jigsaw1_classic_6_300x200_1_a.1", "grid"),
        ("jigsaw1_classic_0x0_300x200_1_a.1", "does not suit"),
        ("jigsaw1_classic_6x4_0x0_1_a.1", "does not suit"),
        ("jigsaw1_classic_4000000000x4000000000_1x1_1_a.1", "does not suit"),
        ("jigsaw1_classic_6x4_300x200_-1_a.1", "seed"),
        ("jigsaw1_classic_6x4_300x200_1_abc", "hash"),
        ("jigsaw1_classic_6x4_300x200_1_a/b.1", "name"),
    ] {
        let error: IdError = id.parse::<Params>().unwrap_err();
        assert!(error.to_string().contains(complaint), "{id}: {error}");
    }
}

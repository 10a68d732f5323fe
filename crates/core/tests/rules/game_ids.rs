//! IDs of any kind of game.

use piecewise_core::daily::Date;
use piecewise_core::jigsaw::{self, CutOptions, CutStyle};
use piecewise_core::{Framing, Game, GameId, IdError, Kind, PictureId, each_game};

#[test]
fn an_id_of_any_kind_is_read_in_any_case_and_deals_only_its_own_game() {
    for (text, kind, class) in [
        ("jigsaw1_classic-turned_6x4_3000x2000_7_harbour.1", "jigsaw", "24-turned"),
        ("slide1_4x3_r42_balloons.1", "slide", "4x3"),
        ("maze1_fog-single_wilson_10x8_7", "maze", "fog-10x8"),
        ("sudoku1_easy_1", "sudoku", "easy"),
    ] {
        let id: GameId = format!(" {} ", text.to_uppercase()).parse().unwrap();
        assert_eq!((id.as_str(), id.kind().name(), id.class().as_str()), (text, kind, class));
        let dealt = each_game!(G => id.params().map(|params| GameId::from(G::generate(params).params().clone())));
        assert_eq!(Vec::from_iter(dealt.iter().flatten()), [&id]);
        assert_eq!(serde_json::to_value(&id).unwrap(), text);
        assert_eq!(serde_json::from_value::<GameId>(text.into()).unwrap(), id);
    }
}

#[test]
fn text_that_is_no_id_is_refused() {
    assert_eq!("chess1_8x8".parse::<GameId>(), Err(IdError::Unknown("kind")));
    assert_eq!(GameId::parse_among("sudoku1_easy_1", &[jigsaw::KIND]), Err(IdError::Unknown("kind")));
    for text in ["", "slide", "slide1_1x1_r1", "slide2_4x4_r1", "日本語日本語", "maze1_"] {
        assert!(text.parse::<GameId>().is_err(), "{text}");
    }
}

#[test]
fn every_kind_knows_its_daily_puzzle() {
    let day = Date::new(2027, 3, 1).unwrap();
    for &kind in Kind::ALL {
        assert_eq!((kind.daily(day).kind(), kind.daily(day).daily_date()), (kind, Some(day)));
    }
}

#[test]
fn only_an_optional_picture_is_no_part_of_the_puzzle() {
    let id = |text: &str| text.parse::<GameId>().unwrap();
    let (slide, jigsaw) = (id("slide1_4x4_r7_balloons.1"), id("jigsaw1_classic_6x4_3000x2000_7_harbour.1"));
    assert_eq!([slide.puzzle(), jigsaw.puzzle()], ["slide1_4x4_r7", jigsaw.as_str()]);
    let others = ["slide1_4x4_r7", "slide1_4x4_r7_coral-reef.2", "slide1_4x4_r77"];
    assert_eq!(others.map(|other| slide.is_same_puzzle_as(other)), [true, true, false]);
}

#[test]
fn the_order_of_a_jigsaws_choices_does_not_matter() {
    let framing = Framing::default().turned();
    for pieces in [4, 24, 500, 100_000] {
        let start = jigsaw::Params::new(PictureId::from_sha256([1; 32]), 3000, 2000, pieces).unwrap();
        for (&earlier, &style) in CutStyle::ALL.iter().flat_map(|one| CutStyle::ALL.iter().map(move |next| (one, next)))
        {
            let expected = start.clone().with_style(style).with_seed(9).with_rotation(true).with_framing(framing);
            let framed = start.clone().with_framing(framing).with_style(earlier);
            let options = CutOptions { seed: Some(9), style, rotates: true };
            assert_eq!(framed.clone().with_rotation(true).with_seed(9).with_style(style), expected);
            assert_eq!(framed.with_options(options), expected);
        }
    }
}

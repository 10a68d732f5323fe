//! Tests of `figures`.

use std::collections::HashSet;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use kurbo::{PathEl, Rect, Shape};
use piecewise_cutter::figures::{all, letters};
use piecewise_cutter::{CutterError, Limit, Recipe, Silhouette};

/// How many holes each part of the silhouette has, once it is widened by this much all round.
fn holes_of_parts(silhouette: &Silhouette, widening: f64) -> Vec<usize> {
    let mut polygons: Vec<Vec<[f64; 2]>> = Vec::new();
    kurbo::flatten(&silhouette.0, silhouette.0.bounding_box().height() / 2000.0, |element| match element {
        PathEl::MoveTo(to) => polygons.push(vec![[to.x, to.y]]),
        PathEl::LineTo(to) => polygons.last_mut().unwrap().push([to.x, to.y]),
        _ => (),
    });
    let mut parts = polygons.simplify_shape(FillRule::NonZero);
    if widening != 0.0 {
        parts = parts.outline(&OutlineStyle::new(widening).line_join(LineJoin::Round(0.2)));
    }
    parts.iter().map(|part| part.len() - 1).collect()
}

fn bounds(word: &str) -> Vec<Rect> {
    letters(word).unwrap().iter().map(|letter| letter.0.bounding_box()).collect()
}

#[test]
fn every_drawing_is_a_figure_with_a_name_of_its_own() {
    let names = HashSet::<_>::from_iter(all().into_iter().map(|(name, _)| name));
    assert_eq!(names.len(), include_str!("../../../src/figures/figures.svg").matches("<path").count());
    assert!(names.len() >= 48);
}

#[test]
fn a_figure_is_one_part_with_no_thin_neck_in_it_or_beside_it() {
    for (name, figure) in all() {
        let half_neck = figure.0.bounding_box().size().max_side() / 48.0;
        for widening in [0.0, -half_neck, half_neck] {
            assert_eq!(holes_of_parts(&figure, widening), [0], "{name}, widened by {widening}");
        }
    }
}

#[test]
fn every_letter_is_one_sturdy_part() {
    let mut known = String::new();
    for sign in ('!'..='ӿ').chain(['ẞ', '♥']).filter(|sign| !sign.is_lowercase()) {
        if let Ok([letter]) = letters(&sign.to_string()).as_deref() {
            assert_eq!(holes_of_parts(letter, 0.0).len(), 1, "{sign}");
            assert_eq!(holes_of_parts(letter, -0.035).len(), 1, "{sign} has a thin neck");
            known.push(sign);
        }
    }
    let needed = ('A'..='Z').chain('А'..='Я').chain('0'..='9').chain("ÄÖÜẞÁÉÍÓÚÑÀÂÆÇÈÊËÎÏÔŒÙÛŸÃÕЁ&♥".chars());
    assert_eq!(String::from_iter(needed.filter(|&sign| !known.contains(sign))), "");
}

#[test]
fn counters_stay_holes_and_bridges_make_none() {
    for (holes, word) in ["CÉÈÊËÏÎÜÛÑÇŸЙЁ♥", "AÄÃÂOÖÕÔDЫЯ4", "B8ФВ&"].into_iter().enumerate() {
        for (sign, letter) in word.chars().zip(letters(word).unwrap()) {
            assert_eq!(holes_of_parts(&letter, 0.0), [holes], "{sign}");
        }
    }
}

#[test]
fn letters_stand_in_a_line_with_gaps_for_spaces() {
    let set = bounds("  hi   el ");
    assert_eq!(set.len(), 4);
    assert!(set.iter().all(|letter| (letter.y0 + 1.0).abs() < 0.01 && letter.y1.abs() < 0.01), "{set:?}");
    let gaps = Vec::from_iter(set.windows(2).map(|pair| pair[1].x0 - pair[0].x1));
    assert!(gaps[0] > 0.2 && gaps[2] > 0.2 && gaps[1] > 2.0 * gaps[0], "{gaps:?}");
    assert_eq!(bounds(" "), []);
}

#[test]
fn ways_to_type_a_word_give_the_same_letters() {
    let pairs = [
        ("Zoe\u{308} c\u{327}a", "ZOË ÇA"),
        ("и\u{306}е\u{308}", "ЙЁ"),
        ("Strauß", "STRAUSS"),
        ("❤\u{fe0f}", "♥"),
        ("Jean-Luc", "JEAN LUC"),
    ];
    for (one, other) in pairs {
        assert_eq!(letters(one).unwrap(), letters(other).unwrap(), "{one}");
    }
}

#[test]
fn what_cannot_be_cut_is_refused_by_name() {
    for (word, unknown) in [("a猫", '猫'), ("<b>", '<'), ("\u{301}e", '\u{301}'), ("a\0", '\0'), ("1+5", '+')] {
        assert_eq!(letters(word), Err(CutterError::UnknownLetter(unknown)));
    }
    assert_eq!(bounds(&"i".repeat(Recipe::MOST_LETTERS as usize)).len(), Recipe::MOST_LETTERS as usize);
    assert_eq!(letters(&"i".repeat(1 << 20)), Err(CutterError::Limit(Limit::Letters, Recipe::MOST_LETTERS)));
}

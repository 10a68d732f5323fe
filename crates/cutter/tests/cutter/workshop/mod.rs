//! Tests of `workshop`.

mod drawings;
mod necks;
mod prints;

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Curve, Cut, CutEdge, CutStyle, Params, PieceId, Point};

/// The side of a cell in [`from_cells`], in table units.
const CELL: i32 = 512;

/// A cut of twelve columns and eight rows, unless its pieces are hexagons.
fn seeded(style: CutStyle) -> Cut {
    Cut::new(&Params::new(PictureId::from_sha256([7; 32]), 3000, 2000, 96).unwrap().with_style(style))
}

/// The cut in which each cell of a grid belongs to the piece that `piece_at` names.
fn from_cells([width, height]: [i32; 2], piece_at: impl Fn(i32, i32) -> Option<u32>) -> Cut {
    let is_within = |x, y| (0..width).contains(&x) && (0..height).contains(&y);
    let owner = |x, y| is_within(x, y).then(|| piece_at(x, y)).flatten().map(PieceId);
    let corner = |x: i32, y: i32| Point::new(x * CELL, y * CELL);
    let edges = (0..=height).flat_map(|y| (0..=width).map(move |x| (x, y))).flat_map(|(x, y)| {
        let edge = |to, right, left| CutEdge { curves: vec![Curve::line(corner(x, y), to)], right, left };
        [edge(corner(x + 1, y), owner(x, y), owner(x, y - 1)), edge(corner(x, y + 1), owner(x - 1, y), owner(x, y))]
    });
    Cut::from_edges(corner(width, height), &Vec::from_iter(edges.filter(|edge| edge.right != edge.left))).unwrap()
}

/// A shaped frame with a hole, a piece within a piece, and necks of one cell, such as `a`'s bridge and `d`'s wall.
fn shaped() -> Cut {
    let rows = [
        "..aaaaabbbbbbbaaaaa.....",
        "aaaaaaabbbbbbbaaaaaaa...",
        "aaaaaaabbbbbbbaaaaaaaaaa",
        "aaaaaaaabbbbbaaaaaaaaaaa",
        "aaaaaaaaaabaaaaaaaaaaaaa",
        "aaaaaaaaaaaaaaaaaaaaaaaa",
        "aaaaaaaaaacaaaaaaaaaaaaa",
        "cccccccccccddddddddddddd",
        "cccccccccccddddddddddddd",
        "ccc...cccccddddddddddddd",
        "ccc...cccccddddeeeeedddd",
        "cccccccccccddddeeeeedddd",
        "cccccccccccddddeeeeeeeed",
        "..cccccccccddddddddddddd",
        "....cccccccddddddddddddd",
        "....cccccccddddddddddddd",
    ];
    from_cells([24, 16], |x, y| rows[y as usize].as_bytes()[x as usize].checked_sub(b'a').map(u32::from))
}

//! The renderer draws a pattern's whole tile, however little of it shows, and running out of memory ends the program.

use resvg::usvg::{Group, Node, Paint, Transform};

use crate::reader::MAX_SOURCE_PIXELS;

/// Whether a tile anywhere in the group would be larger than any picture may be.
pub(super) fn has_huge_tile(group: &Group, to_pixels: Transform) -> bool {
    group.children().iter().any(|node| match node {
        Node::Group(inner) => {
            let to_pixels = to_pixels.pre_concat(inner.transform());
            has_huge_tile(inner, to_pixels) || refers_to_huge_tile(node, to_pixels)
        }
        Node::Path(path) => {
            let paints = [path.fill().map(|fill| fill.paint()), path.stroke().map(|stroke| stroke.paint())];
            paints.into_iter().flatten().any(|paint| is_huge(paint, to_pixels))
        }
        Node::Image(_) | Node::Text(_) => refers_to_huge_tile(node, to_pixels),
    })
}

/// Through a mask, a filter, an embedded drawing or the outlines of text.
fn refers_to_huge_tile(node: &Node, to_pixels: Transform) -> bool {
    let mut is_found = false;
    node.subroots(|root| is_found |= has_huge_tile(root, to_pixels));
    is_found
}

fn is_huge(paint: &Paint, to_pixels: Transform) -> bool {
    let Paint::Pattern(pattern) = paint else { return false };
    let (scale_x, scale_y) = to_pixels.pre_concat(pattern.transform()).get_scale();
    let pixels = (pattern.rect().width() * scale_x).ceil() * (pattern.rect().height() * scale_y).ceil();
    pixels > MAX_SOURCE_PIXELS as f32 || has_huge_tile(pattern.root(), Transform::from_scale(scale_x, scale_y))
}

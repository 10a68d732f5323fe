//! Hands a drawing to the renderer part by part, because the renderer cannot be interrupted.

use resvg::tiny_skia::{self, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{BlendMode, Group, Node, Paint, Path, Tree};

use super::rect::canvas_rect;
use crate::Cancel;

/// Draws the tree on the canvas. Once cancelled, it stops early and leaves the picture unfinished.
pub(super) fn draw(tree: &Tree, to_pixels: Transform, canvas: &mut Pixmap, cancel: &Cancel) {
    if is_divisible(tree.root()) {
        draw_children(tree.root(), to_pixels, canvas, cancel);
    } else {
        resvg::render(tree, to_pixels, &mut canvas.as_mut());
    }
}

fn draw_children(parent: &Group, to_pixels: Transform, canvas: &mut Pixmap, cancel: &Cancel) {
    for node in parent.children().iter().take_while(|_| !cancel.is_cancelled()) {
        match node {
            Node::Group(group) if is_divisible(group) => {
                let to_pixels = to_pixels.pre_concat(group.transform());
                if group.should_isolate() {
                    draw_layer(group, to_pixels, canvas, cancel);
                } else {
                    draw_children(group, to_pixels, canvas, cancel);
                }
            }
            Node::Path(line) if node.abs_layer_bounding_box().is_none() => draw_line(line, to_pixels, canvas),
            _ => {
                // The renderer moves a single node to the corner, so it is first moved the other way.
                let Some(bounds) = node.abs_layer_bounding_box() else { continue };
                resvg::render_node(node, to_pixels.pre_translate(bounds.x(), bounds.y()), &mut canvas.as_mut());
            }
        }
    }
}

/// Strokes a horizontal or vertical line. It has no area, so the renderer would skip it when given it alone.
fn draw_line(line: &Path, to_pixels: Transform, canvas: &mut Pixmap) {
    if let Some(stroke) = line.stroke().filter(|_| line.is_visible())
        && let Paint::Color(colour) = stroke.paint()
    {
        let mut paint =
            tiny_skia::Paint { anti_alias: line.rendering_mode().use_shape_antialiasing(), ..Default::default() };
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, stroke.opacity().to_u8());
        canvas.stroke_path(line.data(), &paint, &stroke.to_tiny_skia(), to_pixels, None);
    }
}

fn draw_layer(group: &Group, to_pixels: Transform, canvas: &mut Pixmap, cancel: &Cancel) -> Option<()> {
    let bounds = group.layer_bounding_box()?.transform(to_pixels)?.to_rect().outset(2.0, 2.0)?;
    let bounds = bounds.intersect(&canvas_rect(canvas.width(), canvas.height())?)?.round_out()?;
    let mut layer = Pixmap::new(bounds.width(), bounds.height())?;
    draw_children(group, to_pixels.post_translate(-bounds.x() as f32, -bounds.y() as f32), &mut layer, cancel);
    let paint = PixmapPaint { opacity: group.opacity().get(), ..PixmapPaint::default() };
    (!cancel.is_cancelled())
        .then(|| canvas.draw_pixmap(bounds.x(), bounds.y(), layer.as_ref(), &paint, Transform::identity(), None))
}

/// Whether the group has no effect but opacity, and each of its children can be drawn alone.
pub(super) fn is_divisible(group: &Group) -> bool {
    /// The furthest that a shape can be moved and moved back without rounding its position.
    const MAX_OFFSET: f32 = 1e5;
    let stands_alone = |node: &Node| match node.abs_layer_bounding_box() {
        Some(bounds) => bounds.x().abs().max(bounds.y().abs()) < MAX_OFFSET,
        None => match node {
            Node::Path(line) => line.stroke().is_none_or(|stroke| matches!(stroke.paint(), Paint::Color(_))),
            _ => matches!(node, Node::Group(_)),
        },
    };
    group.filters().is_empty()
        && group.clip_path().is_none()
        && group.mask().is_none()
        && group.blend_mode() == BlendMode::Normal
        && group.children().iter().all(stands_alone)
}

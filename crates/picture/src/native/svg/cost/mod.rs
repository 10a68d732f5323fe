//! Estimates the time and memory that drawing will take, by following the steps of the renderer without pixels.
//!
//! The factors are in the units of [`super::budget`], and were measured on resvg 0.50.

mod filter;
mod outline;

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filter::Kind;
use resvg::usvg::{ClipPath, Group, Image, ImageKind, Mask, Node, Paint, Path, Tree};

use self::outline::Outline;
use super::draw::is_divisible;
use super::rect::{area, canvas_rect};

const BYTES_PER_PIXEL: f64 = 4.0;
const PER_NODE: f64 = 3000.0;
/// The work per pixel of allocating a layer and blending it into what lies below.
const PER_LAYER_PIXEL: f64 = 11.0;
const PER_MASK_PIXEL: f64 = 8.0;
const PER_OPAQUE_PIXEL: f64 = 0.5;
const PER_TRANSLUCENT_PIXEL: f64 = 3.0;
const PER_GRADIENT_PIXEL: f64 = 11.0;
const PER_GRADIENT_STOP: f64 = 0.4;
const PER_RESAMPLED_PIXEL: f64 = 70.0;
const PER_DECODED_PIXEL: f64 = 25.0;

/// What a drawing has too much of.
#[derive(Clone, Copy)]
pub(super) enum Excess {
    Shapes,
    Layers,
    Filters,
    Patterns,
    Pictures,
}

impl Excess {
    const ALL: [Self; 5] = [Self::Shapes, Self::Layers, Self::Filters, Self::Patterns, Self::Pictures];

    pub fn cause(self) -> &'static str {
        match self {
            Self::Shapes => "it has too many shapes, lines or dashes",
            Self::Layers => "it has too many layers or masks",
            Self::Filters => "its filters are too large or too many",
            Self::Patterns => "its patterns are too large or too many",
            Self::Pictures => "its embedded pictures are too large or too many",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub work: u64,
    pub bytes: u64,
}

/// Checks that the tree can be drawn on a canvas of this size within the limits.
pub(super) fn check(
    tree: &Tree,
    to_pixels: Transform,
    [width, height]: [u32; 2],
    limits: Limits,
) -> Result<(), Excess> {
    let Some(visible) = canvas_rect(width, height) else { return Ok(()) };
    let target = Target { to_pixels, visible, reach: reach(visible), bytes: 0.0, is_ours: is_divisible(tree.root()) };
    let mut estimate = Estimate { work: [0.0; Excess::ALL.len()], limits };
    let target = estimate.allocate(target, BYTES_PER_PIXEL * area(visible), Excess::Layers)?;
    estimate.spend(4.0 * area(visible), Excess::Layers)?;
    estimate.children(tree.root(), target)
}

/// The area that a layer may cover. The renderer lets it stick out of the canvas by twice the canvas's size.
fn reach(canvas: Rect) -> Rect {
    canvas.outset(2.0 * canvas.width(), 2.0 * canvas.height()).unwrap_or(canvas)
}

/// The canvas or layer that is being drawn on.
#[derive(Clone, Copy)]
struct Target {
    to_pixels: Transform,
    visible: Rect,
    /// The area that any further layer is confined to.
    reach: Rect,
    /// The memory that is in use while this target is drawn on.
    bytes: f64,
    /// Whether this crate's [`super::draw`] does the drawing. Unlike the renderer, it keeps layers within the canvas.
    is_ours: bool,
}

impl Target {
    fn transformed(self, transform: Transform) -> Self {
        Self { to_pixels: self.to_pixels.pre_concat(transform), ..self }
    }

    fn covered_by(self, bounds: Rect) -> f64 {
        bounds.transform(self.to_pixels).and_then(|bounds| bounds.intersect(&self.visible)).map_or(0.0, area)
    }

    /// The target for a layer with these bounds. As in the renderer, its corner becomes the origin, but `reach` stays.
    fn layer(self, bounds: Rect) -> Option<Self> {
        let visible = Rect::from_xywh(0.0, 0.0, bounds.width(), bounds.height())?;
        Some(Self { to_pixels: self.to_pixels.post_translate(-bounds.x(), -bounds.y()), visible, ..self })
    }
}

struct Estimate {
    work: [f64; Excess::ALL.len()],
    limits: Limits,
}

impl Estimate {
    fn spend(&mut self, work: f64, on: Excess) -> Result<(), Excess> {
        self.work[on as usize] += work;
        if self.work.iter().sum::<f64>() <= self.limits.work as f64 {
            return Ok(());
        }
        Err(Excess::ALL
            .into_iter()
            .fold(on, |most, other| if self.work[other as usize] > self.work[most as usize] { other } else { most }))
    }

    fn allocate(&self, target: Target, bytes: f64, on: Excess) -> Result<Target, Excess> {
        let bytes = target.bytes + bytes;
        if bytes <= self.limits.bytes as f64 { Ok(Target { bytes, ..target }) } else { Err(on) }
    }

    fn children(&mut self, parent: &Group, target: Target) -> Result<(), Excess> {
        parent.children().iter().try_for_each(|node| {
            self.spend(PER_NODE, Excess::Shapes)?;
            let reach = if target.is_ours { reach(target.visible) } else { target.reach };
            let by_renderer = Target { reach, is_ours: false, ..target };
            match node {
                Node::Group(group) if target.is_ours && is_divisible(group) => self.group(group, target),
                Node::Group(group) => self.group(group, by_renderer),
                Node::Text(text) => self.group(text.flattened(), by_renderer),
                Node::Path(path) => self.path(path, by_renderer),
                Node::Image(image) => self.image(image, by_renderer),
            }
        })
    }

    fn group(&mut self, group: &Group, target: Target) -> Result<(), Excess> {
        let mut target = target.transformed(group.transform());
        if !group.should_isolate() {
            return self.children(group, target);
        }
        if !group.filters().is_empty() {
            // A filter's layer is scaled but not turned. Turning may take any part of it into reach.
            let Transform { sx, ky, kx, sy, .. } = target.to_pixels;
            let (scale_x, scale_y) = (sx.hypot(ky), kx.hypot(sy));
            let turn = Transform::from_row(sx / scale_x, ky / scale_x, kx / scale_y, sy / scale_y, 0.0, 0.0);
            let Some(back) = turn.invert() else { return Ok(()) };
            target.to_pixels = back.pre_concat(target.to_pixels);
            target.reach = target.reach.transform(back).ok_or(Excess::Filters)?;
        }
        let bounds = group.layer_bounding_box().and_then(|bounds| bounds.transform(target.to_pixels));
        let limit = if target.is_ours { target.visible } else { target.reach };
        let bounds = bounds.and_then(|bounds| bounds.to_rect().outset(2.0, 2.0)?.intersect(&limit));
        let Some(layer) = bounds.and_then(|bounds| target.layer(bounds)) else { return Ok(()) };
        let pixels = area(layer.visible);
        let kind = if group.filters().is_empty() { Excess::Layers } else { Excess::Filters };
        let layer = self.allocate(layer, BYTES_PER_PIXEL * pixels, kind)?;
        self.spend(2.0 * pixels + PER_LAYER_PIXEL * pixels.min(area(target.visible)), kind)?;
        self.children(group, layer)?;

        for filter in group.filters() {
            // The result of every step is kept to the end, and a step needs up to three more layers.
            let working =
                self.allocate(layer, BYTES_PER_PIXEL * pixels * (filter.primitives().len() + 3) as f64, kind)?;
            for step in filter.primitives().iter().map(|primitive| primitive.kind()) {
                self.spend(PER_NODE + pixels * filter::work_per_pixel(step, layer.to_pixels, layer.visible), kind)?;
                if let Kind::Image(image) = step {
                    let (scale_x, scale_y) = layer.to_pixels.get_scale();
                    self.anywhere(image.root(), Transform::from_scale(scale_x, scale_y), working)?;
                }
            }
        }
        group.clip_path().map_or(Ok(()), |clip| self.clip(clip, layer))?;
        group.mask().map_or(Ok(()), |mask| self.mask(mask, layer))
    }

    /// Estimates shapes whose place on the target is not known here, by assuming that they lie on it.
    fn anywhere(&mut self, root: &Group, scale: Transform, target: Target) -> Result<(), Excess> {
        let Some(bounds) = root.layer_bounding_box().and_then(|bounds| bounds.transform(scale)) else { return Ok(()) };
        self.children(root, Target { to_pixels: scale.post_translate(-bounds.x(), -bounds.y()), ..target })
    }

    fn clip(&mut self, clip: &ClipPath, layer: Target) -> Result<(), Excess> {
        let layer = self.allocate_mask(layer)?;
        self.children(clip.root(), layer.transformed(clip.transform()))?;
        // A shape that is clipped itself gets two layers of the full size, however small it is.
        for _ in 0..2 * clipped_groups(clip.root()) {
            self.spend(PER_LAYER_PIXEL * area(layer.visible), Excess::Layers)?;
            self.allocate(layer, 3.0 * BYTES_PER_PIXEL * area(layer.visible), Excess::Layers)?;
        }
        clip.clip_path().map_or(Ok(()), |inner| self.clip(inner, layer))
    }

    fn mask(&mut self, mask: &Mask, layer: Target) -> Result<(), Excess> {
        let layer = self.allocate_mask(layer)?;
        self.spend(PER_MASK_PIXEL * area(layer.visible), Excess::Layers)?;
        self.children(mask.root(), layer)?;
        mask.mask().map_or(Ok(()), |inner| self.mask(inner, layer))
    }

    fn allocate_mask(&mut self, layer: Target) -> Result<Target, Excess> {
        self.spend(PER_NODE + PER_MASK_PIXEL * area(layer.visible), Excess::Layers)?;
        self.allocate(layer, (BYTES_PER_PIXEL + 1.0) * area(layer.visible), Excess::Layers)
    }

    fn path(&mut self, path: &Path, target: Target) -> Result<(), Excess> {
        if !path.is_visible() {
            return Ok(());
        }
        let outline = Outline::of(path.data(), target.to_pixels, target.visible);
        let fill = path.fill().map(|fill| (fill.paint(), fill.opacity(), outline.filled()));
        let stroke = path.stroke().map(|stroke| (stroke.paint(), stroke.opacity(), outline.stroked(stroke)));
        for (paint, opacity, shape) in fill.into_iter().chain(stroke) {
            self.allocate(target, shape.bytes, Excess::Shapes)?;
            let per_pixel = match paint {
                Paint::Color(_) if opacity.get() == 1.0 => PER_OPAQUE_PIXEL,
                Paint::Color(_) => PER_TRANSLUCENT_PIXEL,
                Paint::LinearGradient(gradient) => {
                    PER_GRADIENT_PIXEL + PER_GRADIENT_STOP * gradient.stops().len() as f64
                }
                Paint::RadialGradient(gradient) => {
                    PER_GRADIENT_PIXEL + PER_GRADIENT_STOP * gradient.stops().len() as f64
                }
                Paint::Pattern(pattern) => {
                    // The whole tile is drawn for each shape, however little of it shows.
                    let (scale_x, scale_y) = target.to_pixels.pre_concat(pattern.transform()).get_scale();
                    let (width, height) = (pattern.rect().width() * scale_x, pattern.rect().height() * scale_y);
                    let visible = Rect::from_xywh(0.0, 0.0, width.ceil(), height.ceil()).ok_or(Excess::Patterns)?;
                    let tile = Target { to_pixels: Transform::from_scale(scale_x, scale_y), visible, ..target };
                    let tile = self.allocate(tile, BYTES_PER_PIXEL * area(visible), Excess::Patterns)?;
                    self.spend(2.0 * area(visible) + PER_RESAMPLED_PIXEL * shape.pixels, Excess::Patterns)?;
                    self.children(pattern.root(), tile)?;
                    0.0
                }
            };
            self.spend(shape.work + per_pixel * shape.pixels, Excess::Shapes)?;
        }
        Ok(())
    }

    fn image(&mut self, image: &Image, target: Target) -> Result<(), Excess> {
        if let ImageKind::SVG(tree) = image.kind() {
            self.spend(PER_LAYER_PIXEL * area(target.visible), Excess::Pictures)?;
            let layer = self.allocate(target, BYTES_PER_PIXEL * area(target.visible), Excess::Pictures)?;
            return self.children(tree.root(), Target { reach: reach(target.visible), ..layer });
        }
        let Some(own) = image.size().to_rect(0.0, 0.0) else { return Ok(()) };
        self.allocate(target, 2.0 * BYTES_PER_PIXEL * area(own), Excess::Pictures)?;
        self.spend(PER_DECODED_PIXEL * area(own) + PER_RESAMPLED_PIXEL * target.covered_by(own), Excess::Pictures)
    }
}

fn clipped_groups(parent: &Group) -> usize {
    let count = |node: &Node| match node {
        Node::Group(group) => usize::from(group.clip_path().is_some()) + clipped_groups(group),
        _ => 0,
    };
    parent.children().iter().map(count).sum()
}

#[cfg(test)]
mod tests;

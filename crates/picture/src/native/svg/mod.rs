//! Draws SVG as a browser draws an `<img>`: with no scripts, nothing from outside the file, and its animations ended.

mod budget;
mod cost;
mod css;
mod draw;
mod expansion;
mod fonts;
mod parse;
mod rect;
mod rewrite;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::Tree;

use self::budget::{Budget, SECOND, too_costly};
use self::cost::Limits;
use self::parse::parse;
use self::rewrite::Extent;
use super::alpha::unmultiply;
use super::threads;
use crate::colour::{Channels, Samples};
use crate::reader::{Layout, Purpose, Reader};
use crate::resize::size_limited_to;
use crate::{Cancel, MAX_PIXELS, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

/// The length of a drawing's long side in play, in pixels, unless it is longer already or too costly to draw.
const PLAY_SIDE: u32 = 3000;
/// The shortest long side, in pixels, to which a costly drawing is reduced for play.
const LEAST_PLAY_SIDE: u32 = 1000;
/// The limits for reading and drawing together.
const LIMITS: Limits = Limits { work: 7 * SECOND, bytes: 700 << 20 };
/// The most work that is spent on drawing at more than the least size.
const WORK_FOR_SHARPNESS: u64 = 4 * SECOND;

fn layout(bytes: &[u8]) -> Result<Layout, PictureError> {
    let size = || parse(bytes, Extent::Root, &Budget::new(&Cancel::default())).map(|tree| scaled_size(&tree, 1.0));
    let (width, height) = threads::on_deep_stack(size)?;
    Ok(Layout::upright(width, height))
}

fn samples(bytes: &[u8], purpose: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    threads::on_deep_stack(|| {
        let budget = Budget::new(cancel);
        let tree = parse(bytes, Extent::Whole, &budget)?;
        let [width, height] = affordable_size(&tree, purpose, &budget)?;
        let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::too_large_to_decode_whole(width, height))?;
        draw::draw(&tree, stretch(&tree, [width, height]), &mut pixmap, cancel);
        let mut bytes = pixmap.take();
        unmultiply(bytes.as_chunks_mut().0);
        Ok(Samples { width, height, bytes, channels: Channels::Rgba, icc_profile: None })
    })
}

fn affordable_size(tree: &Tree, purpose: Purpose, budget: &Budget) -> Result<[u32; 2], PictureError> {
    /// The work of reading that is taken to leave one byte in memory.
    const WORK_PER_BYTE: u64 = 10;
    let scale_to_fit =
        |width: u32, height: u32| (width as f32 / tree.size().width()).min(height as f32 / tree.size().height());
    let (mut scale, least_scale) = match purpose {
        Purpose::Import => (1.0, 1.0),
        Purpose::Play => (scale_to_fit(PLAY_SIDE, PLAY_SIDE).max(1.0), scale_to_fit(LEAST_PLAY_SIDE, LEAST_PLAY_SIDE)),
        Purpose::Thumbnail { width, height } => (scale_to_fit(width, height), f32::INFINITY),
    };
    let limits = Limits {
        work: LIMITS.work.saturating_sub(budget.spent()),
        bytes: LIMITS.bytes.saturating_sub(budget.spent() / WORK_PER_BYTE),
    };
    loop {
        budget.cancel.check()?;
        let size = scaled_size(tree, scale);
        let size = size_limited_to(size.0, size.1, MAX_PIXELS).into();
        let can_shrink = scale > least_scale && scale.is_finite();
        let work = if can_shrink { limits.work.min(WORK_FOR_SHARPNESS) } else { limits.work };
        match cost::check(tree, stretch(tree, size), size, Limits { work, ..limits }) {
            Ok(()) => return Ok(size),
            Err(_) if can_shrink => scale = least_scale.max(0.75 * scale),
            Err(excess) => return Err(too_costly(excess.cause())),
        }
    }
}

fn scaled_size(tree: &Tree, scale: f32) -> (u32, u32) {
    let pixels = |length: f32| ((length * scale).round() as u32).max(1);
    (pixels(tree.size().width()), pixels(tree.size().height()))
}

fn stretch(tree: &Tree, [width, height]: [u32; 2]) -> Transform {
    Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height())
}

#[cfg(test)]
mod tests;

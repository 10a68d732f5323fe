//! How pieces look at a given zoom, and where a layer of them lies.

use bytemuck::{Pod, Zeroable};
use piecewise_core::jigsaw::{Curve, Jigsaw, PIECE_SIZE, Piece};
use piecewise_play::jigsaw::{Material, Scene};
use piecewise_play::units::{PhysicalSize, TableBox, TablePoint, table_point};

use super::bake::{BLUR, SlotScale};
use super::shapes::SMALLEST_CUT;
use crate::photo::Tiling;

const PIECE: f32 = PIECE_SIZE as f32;
/// How much further a held piece's shadow falls, in pieces and in pixels.
const LIFT: [f32; 2] = [0.035, 0.06];
const LIFT_PIXELS: [f32; 2] = [1.5, 2.5];

const GHOST_OPACITY: f32 = 0.26;

/// A detail of the grain is not drawn until it is this many pixels across, since a finer one would shimmer.
pub(super) const FINEST_DETAIL: f32 = 1.15;

/// What tells one material from another at any size.
struct Stock {
    /// How far the thickness shows to the right of a piece and below it, in pieces.
    thickness: [f32; 2],
    side: [f32; 3],
    /// How strongly the rim is rounded.
    relief: f32,
    /// Half the width of a cut, in pieces.
    cut: f32,
    /// The size of the coarsest detail of the grain, in table units. This must match `grain.wgsl`.
    grain: f32,
}

impl Stock {
    fn of(material: Material) -> Self {
        match material {
            Material::Cardboard => {
                Self { thickness: [0.016, 0.036], side: [0.43, 0.4, 0.355], relief: 1.0, cut: 0.0018, grain: 64.0 }
            }
            Material::Wood => {
                Self { thickness: [0.03, 0.07], side: [0.27, 0.18, 0.11], relief: 0.3, cut: 0.003, grain: 180.0 }
            }
        }
    }
}

/// How far apart the cuts of `game` lie, as a share of the usual distance, and at most 1. Lines as close as those of
/// branching pieces would darken the whole picture, so they fade as if the pieces were smaller.
pub(super) fn line_spacing(game: &Jigsaw) -> f32 {
    /// The length of the outline of an ordinary piece with knobs, in table units.
    const USUAL_OUTLINE: f64 = 6.5 * PIECE_SIZE as f64;
    let Some(cut) = game.params().given_cut() else { return 1.0 };
    let sample = cut.pieces().step_by(cut.pieces().len().div_ceil(200));
    // A curve is longer than its chord, and shorter than the way through its handles.
    let length = |Curve(hull): Curve| {
        let [from, first, second, to] = hull.map(table_point);
        (from.distance_to(to) + from.distance_to(first) + first.distance_to(second) + second.distance_to(to)) / 2.0
    };
    let count = sample.len() as f64;
    (USUAL_OUTLINE * count / sample.flat_map(Piece::outline).map(length).sum::<f64>()).min(1.0) as f32
}

/// Which shader draws a look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Variant {
    pub(super) material: Material,
    /// Whether the pieces are large enough to show a grain, which takes longer to draw.
    pub(super) has_grain: bool,
    /// Whether a pixel's side is baked, as in a given cut, and not found from its bearing.
    pub(super) has_baked_sides: bool,
    /// Whether the picture is drawn from the tiles of its detail.
    pub(super) has_detail: bool,
}

/// The Rust side of `Layer` in `layer.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Look {
    camera_whole: [i32; 2],
    camera_rest: [f32; 2],
    target_size: [f32; 2],
    zoom: f32,
    slot_extent: f32,
    photo_size: [f32; 2],
    photo_per_unit: [f32; 2],
    tile_size: [f32; 2],
    tile_count: [f32; 2],
    drop: [f32; 2],
    blur: f32,
    shadow_opacity: f32,
    edge_opacity: f32,
    relief: f32,
    line_opacity: f32,
    line_width: f32,
    glow: f32,
    finish: f32,
    loses_seams: f32,
    ghost: f32,
    turn: [f32; 2],
    frame_size: [f32; 2],
    side: [f32; 3],
    outline_width: f32,
    tint: f32,
    bleed: f32,
    closeness: f32,
    unused: f32,
}

impl Look {
    /// The look of pieces at rest, at `zoom` pixels per table unit.
    pub(super) fn new(
        size: PhysicalSize,
        zoom: f64,
        slots: SlotScale,
        line_spacing: f32,
        photo: Tiling,
        photo_per_unit: [f64; 2],
        scene: &Scene,
    ) -> Self {
        let piece_pixels = zoom as f32 * PIECE;
        // Detail that is finer than a pixel would only dirty the picture.
        let from_size = |none: f32, full: f32| ((piece_pixels / none).ln() / (full / none).ln()).clamp(0.0, 1.0);
        let from_spacing = |none: f32, full: f32| from_size(none / line_spacing, full / line_spacing);
        let stock = Stock::of(scene.material);
        let first_grain = FINEST_DETAIL * PIECE / stock.grain;
        Self {
            target_size: size.to_f32().to_array(),
            zoom: zoom as f32,
            slot_extent: slots.extent,
            photo_size: photo.size.map(|side| side as f32),
            photo_per_unit: photo_per_unit.map(|ratio| ratio as f32),
            tile_size: photo.tile.map(|side| side as f32),
            tile_count: photo.tiles.map(|count| count as f32),
            drop: stock.thickness.map(|share| share * PIECE),
            blur: BLUR,
            shadow_opacity: 0.62,
            edge_opacity: from_size(12.0, 50.0),
            relief: from_spacing(SMALLEST_CUT as f32, 70.0) * stock.relief,
            line_opacity: 0.66 * from_spacing(SMALLEST_CUT as f32, 90.0) + 0.16 * from_spacing(90.0, 300.0),
            line_width: 0.9 + piece_pixels * stock.cut,
            finish: scene.finish,
            loses_seams: f32::from(!scene.shows_seams),
            side: stock.side,
            outline_width: 1.4 + piece_pixels * 0.012,
            // A piece that is too small for its outline to stand out is tinted too.
            tint: (0.7 - 1.4 * from_size(SMALLEST_CUT as f32, 70.0)).max(0.0),
            closeness: from_size(first_grain, 2.2 * first_grain),
            turn: [1.0, 0.0],
            ..Self::zeroed()
        }
    }

    /// The look of a print that has this many pixels at its sharpest for each one of the level that is drawn.
    pub(super) fn printed_finer_by(self, gain: f32) -> Self {
        let magnification = self.zoom / (self.photo_per_unit[0] * gain);
        // Only a print that is enlarged has soft edges for the grain to break up.
        Self { bleed: 0.45 * (1.0 - 1.5 / magnification).max(0.0) / gain, ..self }
    }

    pub(super) fn variant(&self, scene: &Scene, has_detail: bool) -> Variant {
        let has_baked_sides = scene.game.params().given_cut().is_some();
        Variant { material: scene.material, has_grain: self.closeness > 0.0, has_baked_sides, has_detail }
    }

    /// Puts this table point at the target's centre.
    pub(super) fn centred_on(self, centre: TablePoint) -> Self {
        self.turned_about(centre, 0.0, centre)
    }

    pub(super) fn with_ghost(self, frame: TableBox) -> Self {
        Self { ghost: GHOST_OPACITY, frame_size: frame.max.to_f32().to_array(), ..self }
    }

    /// Turns the layer clockwise about `pivot`, and then puts `centre` at the target's centre.
    pub(super) fn turned_about(self, pivot: TablePoint, radians: f64, centre: TablePoint) -> Self {
        let whole = pivot.to_array().map(|along| along as i32);
        let rest = [centre.x - f64::from(whole[0]), centre.y - f64::from(whole[1])];
        Self {
            camera_whole: whole,
            camera_rest: rest.map(|along| along as f32),
            turn: [radians.cos() as f32, radians.sin() as f32],
            ..self
        }
    }

    /// The look of floating pieces, whose contact shadow fades as they rise.
    pub(super) fn lifted(self, lift: f32, glow: f32) -> Self {
        Self { shadow_opacity: self.shadow_opacity * (1.0 - 0.7 * lift), glow: glow + 0.15 * lift, ..self }
    }

    /// The look of the shadow that floating pieces cast on the table below them.
    pub(super) fn cast_shadow(self, lift: f32) -> Self {
        let drop = [0, 1].map(|axis| self.drop[axis] + lift * (LIFT[axis] * PIECE + LIFT_PIXELS[axis] / self.zoom));
        Self { drop, shadow_opacity: 0.45 * lift, edge_opacity: 0.0, ..self }
    }
}

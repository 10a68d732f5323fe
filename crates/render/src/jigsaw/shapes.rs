//! The cache of piece shapes: what to bake next, and what to draw with until then.

use std::collections::HashMap;

use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Piece, PieceId, SideShape};

use super::atlas::{Atlas, STAND_IN_PAGE, Slot, Tier};
use super::bake::{Oven, SlotScale};
use crate::Gpu;

/// Below this many pixels across, only a piece's pattern of knobs shows, and a stand-in has that.
const SMALLEST_BAKED: f64 = 5.0;
/// The most pixels that a texel may cover before a sharper tier is baked.
const COARSEST_TEXEL: f64 = 1.2;
/// One batch is at most a page, and at most this many pieces.
const LARGEST_BATCH: usize = 1024;
/// Stand-ins for tiny pieces, and for all others. Each size has half of their page.
const STAND_IN_TIERS: [Tier; 2] = [Tier(0), Tier(1)];
const MOST_STAND_INS: usize = 512;

/// Where a shape is in the atlas, for the shader: left, top, page and side.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) slot: [u16; 4],
    pub(super) is_stand_in: bool,
}

pub(super) struct Shapes {
    pub(super) scale: SlotScale,

    atlas: Atlas,
    /// By piece: which stand-in has its pattern of knobs and sockets.
    stand_ins: Vec<u16>,
    /// `None` while stand-ins will do.
    tier: Option<Tier>,
    /// What is still to bake, the most urgent last.
    queue: Vec<PieceId>,
}

fn pattern(piece: Piece) -> u64 {
    piece.sides().fold(1, |pattern, side| {
        pattern << 2
            | match side.shape() {
                SideShape::Knob => 1,
                SideShape::Socket => 2,
                _ => 0,
            }
    })
}

fn stand_in_slot(tier: Tier, stand_in: u16) -> Slot {
    let first = if tier == STAND_IN_TIERS[0] { 0 } else { tier.per_page() as u16 / 2 };
    Slot { page: STAND_IN_PAGE, index: first + stand_in }
}

impl Shapes {
    pub(super) fn new(gpu: &Gpu, oven: &mut Oven, cut: &Cut) -> Self {
        let scale = SlotScale::of(cut);

        let mut models = Vec::new();
        let mut by_pattern = HashMap::new();
        let mut stand_in_for = |piece| {
            *by_pattern.entry(pattern(piece)).or_insert_with(|| {
                models.extend((models.len() < MOST_STAND_INS).then_some(piece));
                models.len() as u16 - 1
            })
        };
        let stand_ins = cut.pieces().map(&mut stand_in_for).collect();
        for tier in STAND_IN_TIERS {
            let mut jobs: Vec<_> = (0..).zip(&models).map(|(n, &piece)| (piece, stand_in_slot(tier, n))).collect();
            oven.bake(gpu, scale, tier, &mut jobs);
        }
        Self {
            scale,
            atlas: Atlas::new(oven.page_count(), cut.piece_count()),
            stand_ins,
            tier: None,
            queue: Vec::new(),
        }
    }

    /// The tier that this many pixels per table unit calls for.
    pub(super) fn ideal_tier(&self, zoom: f64) -> Option<Tier> {
        let is_sharp = |&tier: &Tier| zoom / f64::from(self.scale.texels_per_unit(tier)) <= COARSEST_TEXEL;
        (zoom * f64::from(PIECE_SIZE) >= SMALLEST_BAKED)
            .then(|| Tier::all().find(is_sharp).or(Tier::all().last()))
            .flatten()
    }

    /// Plans the baking of these pieces, the most urgent last. Returns whether they now get another tier.
    pub(super) fn want(&mut self, mut pieces: Vec<PieceId>, ideal: Option<Tier>) -> bool {
        let old_tier =
            std::mem::replace(&mut self.tier, ideal.and_then(|ideal| self.atlas.affordable(ideal, pieces.len())));
        self.atlas.want(pieces.iter().copied());
        pieces.retain(|&piece| self.tier.is_some_and(|tier| !self.atlas.has(piece, tier)));
        self.queue = pieces;
        self.tier != old_tier
    }

    pub(super) fn is_baking(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn has_the_best_for(&self, piece: PieceId) -> bool {
        self.tier.is_none_or(|tier| self.atlas.has(piece, tier))
    }

    /// Bakes one batch. Returns the number of bytes sent.
    pub(super) fn bake_some(&mut self, gpu: &Gpu, oven: &mut Oven, cut: &Cut) -> u64 {
        let Some(tier) = self.tier.filter(|_| self.is_baking()) else { return 0 };
        let batch = self.queue.drain(self.queue.len().saturating_sub(tier.per_page().min(LARGEST_BATCH))..);
        let mut jobs: Vec<_> =
            batch.filter_map(|piece| Some((cut.piece(piece)?, self.atlas.allot(piece, tier)?))).collect();
        oven.bake(gpu, self.scale, tier, &mut jobs)
    }

    /// The best that there is to draw `piece` with. There is always something, so no frame has a hole.
    pub(super) fn shape(&mut self, piece: PieceId) -> Shape {
        let own = self.tier.and_then(|tier| self.atlas.closest(piece, tier));
        let (tier, slot) = own.unwrap_or_else(|| {
            let tier = STAND_IN_TIERS[usize::from(self.tier > Some(STAND_IN_TIERS[0]))];
            (tier, stand_in_slot(tier, self.stand_ins[piece.index()]))
        });
        let [left, top] = tier.corner(slot.index.into());
        Shape { slot: [left, top, slot.page, tier.side() as u16], is_stand_in: own.is_none() }
    }
}

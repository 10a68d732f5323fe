//! The cache of shapes: what to bake next, and what to draw with until then.

use piecewise_core::jigsaw::{Curve, Cut, Jigsaw, PIECE_SIZE, Piece, SideShape};
use rustc_hash::FxHashMap;

use super::atlas::{Atlas, STAND_IN_PAGE, Slot, Tier, page_of_sides};
use super::bake::{ShapeBaker, SlotScale};
use super::bake_job::Job;
use super::bake_pipelines::Content;
use super::sections::Sections;
use super::slabs::{self, Slabs};
use crate::Gpu;

/// Below this many pixels across, only a piece's pattern of knobs shows, and a stand-in has that.
pub(super) const SMALLEST_BAKED: f64 = 5.0;
/// The cuts of pieces that are fewer than this many pixels across are not drawn at all.
pub(super) const SMALLEST_CUT: f64 = 3.0;
/// The most pixels that a texel may cover before a sharper tier is baked.
const COARSEST_TEXEL: f64 = 1.2;
/// Slabs stop at this tier, since most of a sharper one would be out of sight.
const SHARPEST_SLAB: Tier = Tier(5);
/// Up to this tier, nobody can tell one slab's cuts from another's at a glance, so one stands in for the others.
const SHARPEST_MODEL: Tier = Tier(2);
/// One batch is at most a page, and at most this many outlines, which take about as long as a page of larger ones.
const LARGEST_BATCH: usize = 8192;
const OUTLINES_IN_A_SLAB: usize = 32;
/// The tiers of the stand-ins for tiny pieces, and for all others. Each has half of the stand-ins' page.
const STAND_IN_TIERS: [Tier; 2] = [Tier(0), Tier(1)];
const MOST_STAND_INS: usize = 512;

/// Where a shape is in the atlas, for the shader: left, top, page and side.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) slot: [u16; 4],
    pub(super) is_stand_in: bool,
}

impl Shape {
    fn new((tier, slot): (Tier, Slot), is_stand_in: bool) -> Self {
        let [left, top] = tier.corner(slot.index.into());
        Self { slot: [left, top, slot.page, tier.side() as u16], is_stand_in }
    }
}

/// The tiers that a zoom calls for; `None` where nothing need be baked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sharpness {
    pub(super) pieces: Option<Tier>,
    pub(super) slabs: Option<Tier>,
    /// Whether the pieces of a given cut are mere specks, so that only large ones and the border show their shapes.
    are_specks: bool,
}

/// The pieces' or the slabs' part of the atlas.
struct AtlasPart {
    atlas: Atlas,
    tier: Option<Tier>,
    /// What is still to bake, the most urgent last.
    queue: Vec<u32>,
}

impl AtlasPart {
    fn new(pages: std::ops::Range<u16>, count: u32) -> Self {
        Self { atlas: Atlas::new(pages, count), tier: None, queue: Vec::new() }
    }

    fn want(&mut self, mut wanted: Vec<u32>, ideal: Option<Tier>, room_for: usize) -> bool {
        let tier = ideal.and_then(|ideal| self.atlas.affordable(ideal, wanted.len().max(room_for)));
        let old_tier = std::mem::replace(&mut self.tier, tier);
        self.atlas.want(wanted.iter().copied());
        wanted.retain(|&key| !self.has_the_best_for(key));
        self.queue = wanted;
        tier != old_tier
    }

    fn has_the_best_for(&self, key: u32) -> bool {
        self.tier.is_none_or(|tier| self.atlas.has(key, tier))
    }

    fn closest(&mut self, key: u32) -> Option<(Tier, Slot)> {
        self.atlas.closest(key, self.tier?)
    }

    fn next_batch(&mut self, most: usize) -> Option<(Tier, Vec<(u32, Slot)>)> {
        let tier = self.tier.filter(|_| !self.queue.is_empty())?;
        let batch = self.queue.drain(self.queue.len().saturating_sub(tier.per_page().min(most))..);
        Some((tier, batch.filter_map(|key| Some((key, self.atlas.allot(key, tier)?))).collect()))
    }
}

pub(super) struct Shapes {
    pub(super) sections: Sections,
    /// Whether the cut is a given one, whose pieces are too unlike to stand in for each other where that could be seen.
    is_given: bool,
    pieces: AtlasPart,
    /// For each section, the stand-in that has its pattern of knobs and sockets, or in a given cut its size.
    stand_ins: Vec<u16>,
    /// For each section of a given cut, whether it needs its own shape even among specks.
    stands_out: Vec<bool>,
    are_specks: bool,
    slabs: Option<Slabs>,
    slab_part: AtlasPart,
}

/// The width and height of a piece, in thirds of an average one.
fn rough_size(piece: Piece) -> u64 {
    let size = piece.bounds().size();
    let [width, height] = [size.x, size.y].map(|length| (length / (PIECE_SIZE / 3)) as u64);
    width << 32 | height
}

fn job_for<'a>(sections: &Sections, cut: &'a Cut, key: u32, slot: Slot) -> Option<Job<'a>> {
    let section = sections.get(key);
    let sides = cut.piece(section.piece)?.sides().map(|side| (side, sections.number_of(key, side.neighbour())));
    Some(Job { sides: sides.collect(), centre: section.area.centre(), slot, overflows: !section.is_whole })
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
    /// Makes the cache and bakes its stand-ins. Slabs take pages from the pieces, so they get none without a block.
    pub(super) fn new(
        gpu: &Gpu,
        baker: &mut ShapeBaker,
        game: &Jigsaw,
        border: Option<&[Curve]>,
        has_block: bool,
    ) -> Self {
        let (cut, sections, is_given) = (game.cut(), Sections::of(game), game.params().given_cut().is_some());
        let (mut models, mut by_likeness) = (Vec::new(), FxHashMap::default());
        let (mut stand_ins, mut stands_out) = (Vec::new(), Vec::new());
        for (piece, key) in cut.pieces().flat_map(|piece| sections.keys_of(piece.id()).map(move |key| (piece, key))) {
            let is_whole = sections.get(key).is_whole;
            let likeness = is_whole.then(|| if is_given { rough_size(piece) } else { pattern(piece) });
            stand_ins.push(*by_likeness.entry(likeness).or_insert_with(|| {
                models.extend((models.len() < MOST_STAND_INS).then_some(key));
                models.len() as u16 - 1
            }));
            stands_out.extend(is_given.then(|| !is_whole || piece.is_border()));
        }
        for tier in STAND_IN_TIERS {
            let jobs = (0..).zip(&models).filter_map(|(n, &key)| job_for(&sections, cut, key, stand_in_slot(tier, n)));
            baker.bake(gpu, Content::Shape, sections.scale, tier, jobs.collect());
        }

        let pages = baker.page_count() as u16;
        let slabs = has_block.then(|| Slabs::of(cut, border, sections.scale));
        let first_for_slabs = if slabs.is_some() { pages - pages * 2 / 5 } else { pages };
        let last_reserved = if is_given { page_of_sides(first_for_slabs - 1).0 } else { STAND_IN_PAGE };
        Self {
            is_given,
            pieces: AtlasPart::new(last_reserved + 1..first_for_slabs, sections.count()),
            sections,
            stand_ins,
            stands_out,
            are_specks: false,
            slab_part: AtlasPart::new(first_for_slabs..pages, slabs.as_ref().map_or(0, Slabs::count)),
            slabs,
        }
    }

    /// The tiers for a `zoom` of this many pixels per table unit.
    pub(super) fn sharpness(&self, zoom: f64) -> Sharpness {
        let tier = |scale: SlotScale, smallest: f64| {
            let is_sharp = |&tier: &Tier| zoom / f64::from(scale.texels_per_unit(tier)) <= COARSEST_TEXEL;
            Tier::all().find(is_sharp).or(Tier::all().last()).filter(|_| zoom * f64::from(PIECE_SIZE) >= smallest)
        };
        let slabs = self.slabs.as_ref().and_then(|slabs| tier(slabs.scale, SMALLEST_CUT));
        let pieces = tier(self.sections.scale, if self.is_given { 0.0 } else { SMALLEST_BAKED });
        Sharpness { pieces, slabs, are_specks: self.is_given && zoom * f64::from(PIECE_SIZE) < SMALLEST_CUT }
    }

    /// The slabs, if they suit this sharpness, and how far they must keep from a block's edge.
    pub(super) fn slabs(&self, sharpness: Sharpness) -> Option<(&Slabs, i32)> {
        let slabs = self.slabs.as_ref().filter(|_| sharpness.slabs <= Some(SHARPEST_SLAB))?;
        Some((slabs, slabs::margin(sharpness.slabs.map(|tier| slabs.scale.texels_per_unit(tier)))))
    }

    /// Plans the baking of these sections and slabs, the most urgent last. Returns whether any now get another tier.
    /// The pieces' tier leaves room for at least `room_for` of them.
    pub(super) fn want(
        &mut self,
        mut sections: Vec<u32>,
        mut slabs: Vec<u32>,
        sharpness: Sharpness,
        room_for: usize,
    ) -> bool {
        let model = self.model_slab().filter(|_| !slabs.is_empty());
        slabs.retain(|&slab| sharpness.pieces.is_some() && Some(slab) != model);
        slabs.extend(model);
        self.are_specks = sharpness.are_specks;
        sections.retain(|&key| self.needs_own_shape(key));
        let has_changed = self.pieces.want(sections, sharpness.pieces, room_for);
        if self.is_given {
            let mut queue = std::mem::take(&mut self.pieces.queue);
            let urgent = Vec::from_iter(queue.extract_if(.., |&mut key| self.would_look_wrong(key)));
            self.pieces.queue = [queue, urgent].concat();
        }
        has_changed | self.slab_part.want(slabs, sharpness.slabs, 0)
    }

    /// The slab that stands in for the others, if one may.
    fn model_slab(&self) -> Option<u32> {
        self.slabs.as_ref().map(Slabs::model).filter(|_| !self.is_given)
    }

    fn needs_own_shape(&self, section: u32) -> bool {
        !self.are_specks || self.stands_out[section as usize]
    }

    /// Whether a section of a given cut has no shape of its own yet, and a stand-in would be seen for what it is.
    fn would_look_wrong(&self, section: u32) -> bool {
        !self.pieces.atlas.has_any(section) && (self.pieces.tier > Some(Tier(0)) || self.stands_out[section as usize])
    }

    pub(super) fn is_baking(&self) -> bool {
        !self.pieces.queue.is_empty() || !self.slab_part.queue.is_empty()
    }

    pub(super) fn is_section_baked(&self, section: u32) -> bool {
        self.pieces.has_the_best_for(section) || !self.needs_own_shape(section)
    }

    pub(super) fn is_slab_baked(&self, slab: u32) -> bool {
        let model = self.model_slab().filter(|_| self.pieces.tier.is_none());
        self.slab_part.has_the_best_for(model.unwrap_or(slab))
    }

    /// Bakes one batch: of slabs first, since they have the poorer stand-in. Returns the number of bytes sent.
    pub(super) fn bake_some(&mut self, gpu: &Gpu, baker: &mut ShapeBaker, cut: &Cut) -> u64 {
        if let Some(slabs) = &self.slabs
            && let Some((tier, batch)) = self.slab_part.next_batch(LARGEST_BATCH / OUTLINES_IN_A_SLAB)
        {
            let job =
                |(slab, slot)| Job { sides: slabs.cuts(cut, slab), centre: slabs.centre(slab), slot, overflows: true };
            return baker.bake(gpu, Content::Cuts, slabs.scale, tier, batch.into_iter().map(job).collect());
        }
        self.bake_sections(gpu, baker, cut)
    }

    /// Bakes the sections of a given cut that cannot wait for another frame. Returns the bytes sent.
    pub(super) fn bake_urgent(&mut self, gpu: &Gpu, baker: &mut ShapeBaker, cut: &Cut) -> u64 {
        let mut bytes_sent = 0;
        while self.is_given && self.pieces.queue.iter().rev().any(|&key| self.would_look_wrong(key)) {
            bytes_sent += self.bake_sections(gpu, baker, cut);
        }
        bytes_sent
    }

    fn bake_sections(&mut self, gpu: &Gpu, baker: &mut ShapeBaker, cut: &Cut) -> u64 {
        let Some((tier, batch)) = self.pieces.next_batch(LARGEST_BATCH) else { return 0 };
        let jobs = batch.into_iter().filter_map(|(key, slot)| job_for(&self.sections, cut, key, slot));
        let content = if self.is_given { Content::ShapeAndSides } else { Content::Shape };
        baker.bake(gpu, content, self.sections.scale, tier, jobs.collect())
    }

    /// The best shape that there is to draw `section` with. There is always one, so no frame has a hole.
    pub(super) fn of_section(&mut self, section: u32) -> Shape {
        self.pieces.closest(section).map(|own| Shape::new(own, false)).unwrap_or_else(|| {
            let tier = STAND_IN_TIERS[usize::from(self.pieces.tier > Some(STAND_IN_TIERS[0]))];
            Shape::new((tier, stand_in_slot(tier, self.stand_ins[section as usize])), true)
        })
    }

    /// The best shape for `slab`. With neither its own nor the model's, the slab shows the picture without cuts.
    pub(super) fn of_slab(&mut self, slab: u32) -> Shape {
        let model = self.model_slab().filter(|_| self.slab_part.tier <= Some(SHARPEST_MODEL));
        let own = self.slab_part.closest(slab).or_else(|| self.slab_part.closest(model?));
        Shape::new(own.unwrap_or((Tier(0), stand_in_slot(Tier(0), 0))), own.is_none())
    }
}

//! The instances of one layer of the table, back to front. They are listed for somewhat more than is in sight, and
//! stay on the GPU until the game changes or the view leaves that region.

use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, Piece, PieceId, Point, Rect};
use piecewise_play::jigsaw::{Scene, bounds_of};
use piecewise_play::units::{TableBox, table_box, table_point, whole_units};

use super::instance::Instance;
use super::shapes::Shapes;
use crate::Gpu;
use crate::buffer::Stream;

/// How much more than the view is listed on each side, as a share of it.
const SURROUND: f64 = 0.15;
/// A hand moves further than the view does.
const FLOATING_SURROUND: f64 = 0.5;
/// The pieces of a larger group are searched for in the solved picture, instead of being gone through.
const SMALL_GROUP: usize = 200;
/// A piece this far outside the view can still cast a shadow into it.
const SHADOW_REACH: f64 = PIECE_SIZE as f64 / 3.0;

/// By piece.
pub(super) struct Roles {
    pub(super) is_floating: Vec<bool>,
    pub(super) is_selected: Vec<bool>,
}

impl Roles {
    pub(super) fn assign(&mut self, floating: &[PieceId], selected: &[PieceId]) {
        for (role, pieces) in [(&mut self.is_floating, floating), (&mut self.is_selected, selected)] {
            role.fill(false);
            pieces.iter().for_each(|piece| role[piece.index()] = true);
        }
    }
}

/// In the order of their IDs, so that two lists of one place draw the same pixels.
fn pieces_of<'a>(game: &'a Jigsaw, group: &Group, area: Rect) -> Vec<Piece<'a>> {
    let bounds = group.bounds();
    let shared = table_box(area).intersection_unchecked(&table_box(bounds));
    let shared = Rect { min: whole_units(shared.min), max: whole_units(shared.max) };
    let at_home = (-group.turn()).of_rect(shared.moved(Point::ZERO - group.offset()));
    if group.pieces().len() > SMALL_GROUP {
        let is_its = |piece: &Piece| game.is_joined(piece.id(), group.id());
        return game.cut().pieces_meeting(at_home).filter(is_its).collect();
    }
    let pieces = group.pieces().iter().filter_map(|&id| game.cut().piece(id));
    let mut pieces: Vec<Piece> = pieces.filter(|piece| piece.bounds().meets(at_home)).collect();
    pieces.sort_unstable_by_key(|piece| piece.id());
    pieces
}

/// A side is joined if the neighbour is in the same group, and in the same layer.
fn face(game: &Jigsaw, piece: Piece, group: &Group, roles: &Roles) -> Instance {
    let is_joined = |id: PieceId| {
        roles.is_floating[id.index()] == roles.is_floating[piece.id().index()] && game.is_joined(id, piece.id())
    };
    Instance::joined(piece, group, is_joined).selected(roles.is_selected[group.id().index()])
}

pub(super) struct Batch {
    instances: Vec<Instance>,
    /// From here on the instances are single pieces, which draw their own undersides.
    first_loose: usize,
    /// What the list is complete for.
    region: TableBox,
    /// How wide the view was when it was made.
    sight_width: f64,
    stream: Stream,
}

impl Batch {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self {
            instances: Vec::new(),
            first_loose: 0,
            region: TableBox::zero(),
            sight_width: 0.0,
            stream: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
        }
    }

    /// Whether the list has all that is in sight, and not so much more that it wastes the texture budget.
    pub(super) fn covers(&self, sight: TableBox) -> bool {
        self.region.contains_box(&sight) && sight.width() > self.sight_width * 0.7
    }

    /// Lists the pieces that are shown and not floating.
    pub(super) fn list_resting(&mut self, scene: &Scene, roles: &Roles, sight: TableBox) {
        let area = self.restart(sight, SURROUND, scene.content());
        self.add_resting(scene, roles, area);
    }

    /// As [`Self::list_resting`], for just this area.
    pub(super) fn list_patch(&mut self, scene: &Scene, roles: &Roles, area: TableBox) {
        let area = self.restart(area, 0.0, area);
        self.add_resting(scene, roles, area);
    }

    fn add_resting(&mut self, scene: &Scene, roles: &Roles, area: Rect) {
        let game = scene.game;
        let is_resting = |piece: &Piece| !roles.is_floating[piece.id().index()];
        for group in scene.groups_in(area) {
            if group.is_single() {
                let loose =
                    |piece: Piece| Instance::loose(piece, group).selected(roles.is_selected[piece.id().index()]);
                self.instances.extend(game.cut().piece(group.id()).filter(is_resting).map(loose));
            } else {
                let pieces = pieces_of(game, group, area).into_iter().filter(is_resting);
                self.add_block(pieces.map(|piece| face(game, piece, group, roles)));
            }
        }
    }

    /// Lists the floating pieces where the rules have them, where `sight` is too. One uniform moves them.
    /// Returns their bounds there.
    pub(super) fn list_floating(
        &mut self,
        game: &Jigsaw,
        floating: &[PieceId],
        roles: &Roles,
        sight: TableBox,
    ) -> Option<Rect> {
        let pieces = floating.iter().filter_map(|&id| game.cut().piece(id).zip(game.group_of(id)));
        let bounds = bounds_of(game, floating);
        let area = self.restart(sight, FLOATING_SURROUND, table_box(bounds.unwrap_or(game.cut().frame())));
        let near = pieces.filter(|(piece, group)| group.place_of_rect(piece.bounds()).meets(area));
        self.add_block(near.map(|(piece, group)| face(game, piece, group, roles)));
        bounds
    }

    /// Empties the list, and returns the area to fill it from.
    fn restart(&mut self, sight: TableBox, surround: f64, content: TableBox) -> Rect {
        self.instances.clear();
        (self.first_loose, self.sight_width) = (0, sight.width());
        let listed = sight.inflate(sight.width() * surround, sight.height() * surround);
        // Where nothing lies beyond the list, it is complete however far the view goes.
        let open = |edge: f64, is_past_content: bool, far: f64| if is_past_content { far } else { edge };
        self.region = TableBox::new(
            (
                open(listed.min.x, listed.min.x <= content.min.x, f64::MIN),
                open(listed.min.y, listed.min.y <= content.min.y, f64::MIN),
            )
                .into(),
            (
                open(listed.max.x, listed.max.x >= content.max.x, f64::MAX),
                open(listed.max.y, listed.max.y >= content.max.y, f64::MAX),
            )
                .into(),
        );
        let area = listed.inflate(SHADOW_REACH, SHADOW_REACH);
        Rect { min: whole_units(area.min), max: whole_units(area.max) }
    }

    /// A block casts one shadow, from its boundary, under all its faces.
    fn add_block(&mut self, faces: impl Iterator<Item = Instance>) {
        let faces: Vec<Instance> = faces.collect();
        self.instances.extend(faces.iter().filter_map(|face| face.underside()));
        self.instances.extend(faces);
        self.first_loose = self.instances.len();
    }

    /// The listed pieces, back to front, that lie within `sight` or else those that do not.
    pub(super) fn pieces(&self, sight: TableBox, in_sight: bool) -> impl Iterator<Item = PieceId> {
        let sight = sight.inflate(PIECE_SIZE.into(), PIECE_SIZE.into());
        let faces = self.instances.iter().filter(|instance| !instance.is_underside());
        faces.filter(move |face| sight.contains(table_point(face.place())) == in_sight).map(|face| face.piece())
    }

    pub(super) fn is_baked(&self, shapes: &Shapes) -> bool {
        self.instances.iter().all(|instance| shapes.has_the_best_for(instance.piece()))
    }

    /// Gives each instance its best shape, and sends them all. Returns the number of bytes sent.
    pub(super) fn send(&mut self, gpu: &Gpu, shapes: &mut Shapes) -> u64 {
        self.instances.iter_mut().for_each(|instance| instance.set_shape(shapes.shape(instance.piece())));
        self.stream.write(gpu, &self.instances)
    }

    pub(super) fn stream(&self) -> &Stream {
        &self.stream
    }

    pub(super) fn blocks(&self) -> std::ops::Range<u32> {
        0..self.first_loose as u32
    }

    pub(super) fn loose(&self) -> std::ops::Range<u32> {
        self.first_loose as u32..self.instances.len() as u32
    }

    /// For a list of one block.
    pub(super) fn undersides(&self) -> std::ops::Range<u32> {
        0..self.instances.partition_point(|instance| instance.is_underside()) as u32
    }
}

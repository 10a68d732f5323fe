use euclid::{Angle, Rotation2D};
use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, Piece, PieceId, Point, Rect};

use super::groups::{Shown, lowest_groups};
use super::hit_index::HitIndex;
use super::others::Others;
use super::panes::everything;
use super::revisions::Revisions;
use crate::View;
use crate::units::{LogicalBox, TableBox, TablePoint, TableVector, Zoom, table_box, table_point};

/// A group of more pieces than this is searched in the solved picture, instead of piece by piece.
const SMALL_GROUP: usize = 200;
/// A piece of a given cut that is shown by itself is made to look at most this many table units long.
const LONGEST_ALONE: i32 = PIECE_SIZE * 8 / 5;

/// The part of the solved picture that `group` may have in `area` of the table.
pub fn at_home(group: &Group, area: Rect) -> Rect {
    (-group.turn()).of_rect(area.intersection(group.bounds()).unwrap_or(area).moved(Point::ZERO - group.offset()))
}

/// Turns `vector` clockwise on screen.
pub(super) fn turned(vector: TableVector, radians: f64) -> TableVector {
    Rotation2D::new(Angle::radians(radians)).transform_vector(vector)
}

/// What the pieces are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Material {
    #[default]
    Cardboard,
    Wood,
}

/// All that there is to draw at one moment.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Jigsaw,
    /// Changes whenever a group does, or which pieces float, are selected or are shown. No two tables share a revision.
    pub revision: u64,
    pub view: View,
    pub floating: Option<Floating<'a>>,
    /// The other players at a shared table.
    pub others: Option<&'a Others>,
    /// The IDs of the selected groups.
    pub selection: &'a [PieceId],
    pub shown: Shown<'a>,
    /// The part of the window that the scene is drawn in, if not all of it.
    pub area: Option<LogicalBox>,
    /// Whether the picture shows faintly in the frame.
    pub ghost: bool,
    pub material: Material,
    /// Whether the finished picture keeps its cut lines.
    pub shows_seams: bool,
    /// The ending's progress, from 0 in play to 1 when a sheen has swept across the finished picture.
    pub finish: f32,
    /// The table's index. Without one, every question about the scene looks at all groups.
    pub index: Option<TableIndex<'a>>,
}

/// What a table keeps up to date about its game.
#[derive(Clone, Copy)]
pub struct TableIndex<'a> {
    pub(super) hits: &'a HitIndex,
    pub(super) revisions: &'a Revisions,
    pub(super) content: TableBox,
}

impl<'a> Scene<'a> {
    /// A table that nobody is touching. Its revision is always 0.
    pub fn still(game: &'a Jigsaw, view: View) -> Self {
        Self {
            game,
            revision: 0,
            view,
            floating: None,
            others: None,
            selection: &[],
            shown: Shown::default(),
            area: None,
            ghost: false,
            material: Material::default(),
            shows_seams: true,
            finish: 0.0,
            index: None,
        }
    }

    /// The same game, with one piece floating in the middle of the view: turned by `angle` more, at this `zoom`. A piece
    /// that is much larger than the usual ones is shown from further off.
    pub fn around_piece(self, piece: &'a PieceId, angle: f64, zoom: Zoom) -> Option<Self> {
        let bounds = self.game.cut().piece(*piece)?.bounds();
        let length = self.game.params().given_cut().map_or(0, |_| bounds.size().x.max(bounds.size().y));
        let zoom = Zoom::new(zoom.get() * (f64::from(LONGEST_ALONE) / f64::from(length.max(LONGEST_ALONE))));
        let pivot = table_point(self.game.group_of(*piece)?.place_of(bounds.centre()));
        let floating = Floating {
            pieces: std::slice::from_ref(piece),
            pivot,
            angle,
            shift: TableVector::zero(),
            lift: 0.0,
            glow: 0.0,
        };
        Some(Self {
            floating: Some(floating),
            index: self.index,
            material: self.material,
            ..Self::still(self.game, View { centre: pivot, zoom })
        })
    }

    /// Each set of floating pieces, from the bottom up: the other players', and then the player's own. Where the others'
    /// rise and come down counts among the [changes](Self::changes_since).
    pub fn floating_layers(&self) -> impl Iterator<Item = Floating<'a>> {
        self.others.into_iter().flat_map(|others| others.floating_in(self.shown.tray)).chain(self.floating)
    }

    pub fn shows(&self, group: &Group) -> bool {
        self.shown.includes(self.game, group)
    }

    /// The largest group, unless it is small.
    pub fn main_block(&self) -> Option<&'a Group> {
        lowest_groups(self.game, self.shown.tray)
            .max_by_key(|group| group.pieces().len())
            .filter(|group| group.pieces().len() > SMALL_GROUP)
    }

    /// A box that holds every piece.
    pub fn content(&self) -> TableBox {
        self.index.map_or_else(|| self.everything(), |index| index.content)
    }

    fn everything(&self) -> TableBox {
        if self.shown.tray.is_some() { everything(self.game, self.shown) } else { table_box(self.game.bounds()) }
    }

    /// The groups that are shown and meet `area`, from the bottom up.
    pub fn groups_in(&self, area: Rect) -> Vec<&'a Group> {
        let mut groups = self
            .index
            .and_then(|index| index.hits.few_in(self.game, area))
            .unwrap_or_else(|| self.game.groups().filter(|group| group.bounds().meets(area)).collect());
        groups.retain(|group| self.shows(group));
        groups
    }

    /// The pieces of `group` that may meet `area`. They are in the order of their IDs, so that two lists of one place
    /// draw the same pixels.
    pub fn pieces_in(&self, group: &'a Group, area: Rect) -> impl Iterator<Item = Piece<'a>> {
        let (game, area) = (self.game, at_home(group, area));
        // Single pieces come by the ten thousand, so they get no list of their own.
        let mut few = Vec::new();
        if (2..=SMALL_GROUP).contains(&group.pieces().len()) {
            few = group.pieces().to_vec();
            few.sort_unstable();
        }
        let few = few.into_iter().chain((group.pieces().len() == 1).then(|| group.id()));
        let few = few.filter_map(|id| game.cut().piece(id)).filter(move |piece| piece.bounds().meets(area));
        let many = (group.pieces().len() > SMALL_GROUP).then(|| game.cut().pieces_meeting(area)).into_iter().flatten();
        few.chain(many.filter(|piece| game.is_joined(piece.id(), group.id())))
    }

    /// Where pieces have come, gone or joined since `revision`; `None` for anywhere. Which pieces float is not counted.
    pub fn changes_since(&self, revision: u64) -> Option<Vec<Rect>> {
        self.changes_apart_from(None, revision)
    }

    /// As [`Self::changes_since`], but the moves of this large group may be left out.
    pub fn changes_apart_from(&self, block: Option<PieceId>, revision: u64) -> Option<Vec<Rect>> {
        if revision == self.revision { Some(Vec::new()) } else { self.index?.revisions.changes_since(revision, block) }
    }
}

/// Pieces that are held or settling. They are drawn above the rest: from where the rules have them, turned about
/// `pivot` and then shifted.
#[derive(Clone, Copy)]
pub struct Floating<'a> {
    pub pieces: &'a [PieceId],
    pub pivot: TablePoint,
    /// The clockwise turn about `pivot`, in radians.
    pub angle: f64,
    pub shift: TableVector,
    /// How high the pieces are, from 0 on the table to 1 in the hand.
    pub lift: f32,
    /// A glint, from 0 to 1, that tells of a join.
    pub glow: f32,
}

impl Floating<'_> {
    /// Where a point of these pieces is shown.
    pub fn transform(&self, point: TablePoint) -> TablePoint {
        self.pivot + turned(point - self.pivot, self.angle) + self.shift
    }

    /// Where the rules have the point that is shown here.
    pub fn transform_back(&self, point: TablePoint) -> TablePoint {
        self.pivot + turned(point - self.shift - self.pivot, -self.angle)
    }
}

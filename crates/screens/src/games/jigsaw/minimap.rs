//! A map of a large table, while only a part of it is in sight.

use egui::{
    Align2, Area, Color32, ColorImage, Id, Rect, Role, Sense, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2,
};
use piecewise_core::jigsaw::{Group, MAX_PORTABLE_PIECES, PIECE_SIZE};
use piecewise_play::jigsaw::{Carrier, Grid, Outline, PieceColours, Scene};
use piecewise_play::units::{TableBox, TablePoint, table_box, table_point, whole_rect};
use piecewise_ui::picture::{WHOLE, fit};
use piecewise_ui::theme::{self, space};
use piecewise_ui::units::rect_in_points;

use super::state::JigsawView;
use super::together::colour_of;
use crate::frame::Frame;
use crate::frame_shape::{Covers, FrameMask};

const FEWEST_PIECES: u32 = 200;
/// The map appears once less than this share of the table is in sight.
const MOST_IN_SIGHT: f64 = 0.45;
const ROOM: Vec2 = vec2(220.0, 150.0);
/// A piece of a given cut that is longer than this many pixels of the map shows its outline, and not as a square.
const LONGEST_SQUARE: f64 = 4.0;

fn share_of(point: TablePoint, whole: TableBox) -> Vec2 {
    vec2(((point.x - whole.min.x) / whole.width()) as f32, ((point.y - whole.min.y) / whole.height()) as f32)
}

/// The map as it was last drawn.
#[derive(Clone)]
struct Map {
    texture: TextureHandle,
    whole: TableBox,
    revision: u64,
}

/// Draws the pixels around `area` of a map of `whole` that is `size` across. Also returns where they go.
fn draw(
    scene: &Scene,
    colours: &PieceColours,
    whole: TableBox,
    size: [usize; 2],
    area: TableBox,
) -> ([usize; 2], ColorImage) {
    let scale = vec2(size[0] as f32, size[1] as f32);
    let pixels = |area: TableBox, axis: usize| {
        let [from, to] = [area.min, area.max].map(|corner| (share_of(corner, whole) * scale)[axis] as usize);
        from.min(size[axis] - 1)..(to + 1).min(size[axis])
    };
    let (columns, rows) = (pixels(area, 0), pixels(area, 1));
    let mut image = ColorImage::filled([columns.len(), rows.len()], Color32::TRANSPARENT);
    let (half, pixel) =
        (f64::from(PIECE_SIZE) / 2.0, (whole.width() / size[0] as f64).max(whole.height() / size[1] as f64));
    let near = whole_rect(area.inflate(half + pixel, half + pixel));
    let (grid, is_given) = (Grid::over(whole, size), scene.game.params().given_cut().is_some());
    // Of a huge jigsaw, a few pieces for each pixel are enough.
    let count = scene.game.cut().piece_count();
    let step =
        if count > MAX_PORTABLE_PIECES && area == whole { (count as usize / (5 * size[0] * size[1])) | 1 } else { 1 };
    let is_drawn = |(index, group): &(usize, &Group)| index.is_multiple_of(step) || !group.is_single();
    for (_, group) in scene.groups_in(near).into_iter().enumerate().filter(is_drawn) {
        for piece in scene.pieces_in(group, near).step_by(step) {
            let mut fill = |[column, row]: [usize; 2]| {
                if columns.contains(&column) && rows.contains(&row) {
                    image[(column - columns.start, row - rows.start)] =
                        theme::colour(colours.shown[piece.id().index()]);
                }
            };
            let bounds = table_box(piece.bounds());
            if is_given && bounds.width().max(bounds.height()) > LONGEST_SQUARE * pixel {
                Outline::lying(piece, group, grid).cells_inside(grid).for_each(fill);
                continue;
            }
            let centre = table_point(group.place_of(piece.centre()));
            let square = TableBox::new(centre, centre).inflate(half, half);
            for row in pixels(square, 1) {
                pixels(square, 0).for_each(|column| fill([column, row]));
            }
        }
    }
    ([columns.start, rows.start], image)
}

impl JigsawView {
    /// The map's texture. After a small move, only the part that changed is drawn again.
    fn map_texture(&self, ui: &Ui, whole: TableBox, size: Vec2) -> TextureHandle {
        let (id, scene) = (Id::unique("minimap texture"), self.table.scene());
        let size = [size.x, size.y].map(|side| (side * ui.pixels_per_point()).max(1.0) as usize);
        let known = ui
            .data(|data| data.get_temp::<Map>(id))
            .filter(|map| (map.whole, map.texture.resolution()) == (whole, size));
        let texture = match known.and_then(|map| Some((scene.changes_since(map.revision)?, map.texture))) {
            Some((areas, mut texture)) => {
                for area in areas {
                    let (corner, image) = draw(
                        &scene,
                        &self.colours,
                        whole,
                        size,
                        table_box(area).inflate(PIECE_SIZE.into(), PIECE_SIZE.into()),
                    );
                    texture.set_partial(corner, image, Default::default());
                }
                texture
            }
            None => {
                ui.ctx().load_texture("minimap", draw(&scene, &self.colours, whole, size, whole).1, Default::default())
            }
        };
        ui.data_mut(|data| data.insert_temp(id, Map { texture: texture.clone(), whole, revision: scene.revision }));
        texture
    }

    /// Shows the map if it is needed. Returns the part of the table that it hides.
    pub(super) fn show_minimap(&mut self, ui: &Ui, frame: &Frame) -> Option<Rect> {
        let words = frame.words;
        let table = rect_in_points(ui, self.table.area_of(None)?);
        let (content, sight) = self.table.extents();
        let is_mostly_seen =
            content.intersection(&sight).is_some_and(|seen| seen.area() > MOST_IN_SIGHT * content.area());
        if is_mostly_seen || self.table.game().cut().piece_count() < FEWEST_PIECES {
            return None;
        }
        let whole = content.inflate(PIECE_SIZE.into(), PIECE_SIZE.into());
        let size =
            fit(vec2(whole.width() as f32, whole.height() as f32), ROOM.min(table.size() / 3.0)).max(Vec2::splat(24.0));
        let (id, texture) = (Id::unique("minimap"), self.map_texture(ui, whole, size));

        // The map must not take the click that puts a piece down.
        let is_clickable = self.table.carrier().is_none_or(|(carrier, _)| carrier != Carrier::Mouse);
        let shown = Area::new(id)
            .interactable(is_clickable)
            .pivot(Align2::LEFT_BOTTOM)
            .fixed_pos(table.left_bottom() + vec2(space::M, -space::M))
            .show(ui.ctx(), |ui| {
                let (outer, response) =
                    ui.allocate_exact_size(size + Vec2::splat(space::M), Sense::CLICK | Sense::DRAG);
                response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!(words, "minimap")));
                let map = outer.shrink(space::M / 2.0);
                let on_map = |area: TableBox| {
                    Rect::from_min_max(
                        map.lerp_inside(share_of(area.min, whole)),
                        map.lerp_inside(share_of(area.max, whole)),
                    )
                };
                ui.painter().add(theme::floating(ui).fill(theme::colour(frame.felt())).corner_radius(8).paint(outer));
                let painter = ui.painter().with_clip_rect(outer.shrink(2.0));
                let (game, shade) = (self.table.game(), Color32::from_black_alpha(50));
                let mask = FrameMask {
                    params: game.params(),
                    area: whole,
                    size: texture.resolution(),
                    covers: Covers::Inside,
                };
                match mask.texture(ui.ctx(), id) {
                    Some(mask) => painter.image(mask.id(), map, WHOLE, shade),
                    None => painter.rect_filled(on_map(table_box(game.cut().frame())), 0, shade),
                };
                painter.image(texture.id(), map, WHOLE, Color32::WHITE);
                let seen = on_map(sight).union(Rect::from_center_size(on_map(sight).center(), Vec2::splat(5.0)));
                painter.rect_stroke(seen, 1, (3.5, Color32::from_black_alpha(150)), StrokeKind::Middle);
                painter.rect_stroke(seen, 1, (1.5, Color32::WHITE), StrokeKind::Middle);
                for other in self.table.other_pointers().filter(|other| other.tray.is_none()) {
                    let at = map.clamp(map.lerp_inside(share_of(other.at, whole)));
                    painter.circle(at, 3.0, colour_of(other.player), (1.0, Color32::BLACK));
                }
                if let Some(share) =
                    response.interact_pointer_pos().map(|pointer| (map.clamp(pointer) - map.min) / size)
                {
                    self.table.look_at(
                        whole.min
                            + euclid::vec2(f64::from(share.x) * whole.width(), f64::from(share.y) * whole.height()),
                        frame.now,
                    );
                }
            });
        Some(shown.response.rect)
    }
}

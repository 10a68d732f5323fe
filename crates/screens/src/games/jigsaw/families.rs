//! The label on each family of pieces, which selects it or sends it away.

use egui::{
    Area, Color32, CornerRadius, Id, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use piecewise_core::jigsaw::{Family, PIECE_SIZE};
use piecewise_play::jigsaw::Sorting;
use piecewise_ui::theme::{self, Colours, Type, space};
use piecewise_ui::units::{in_pixels, rect_in_points};
use piecewise_ui::{Icon, text};

use super::state::JigsawView;
use crate::frame::Frame;

const HEIGHT: f32 = 22.0;

/// Shows one half of a label, centred on the height `middle`, with a target of this `size`.
fn half(
    ui: &mut Ui,
    middle: f32,
    size: Vec2,
    radius: CornerRadius,
    is_lit: bool,
    label: String,
) -> (Rect, Color32, Response) {
    let colours = Colours::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    let (fill, ink) = if is_lit { (colours.accent, colours.on_accent) } else { (colours.surface, colours.text) };
    let fill = fill.blend(colours.text.gamma_multiply(if response.hovered() { 0.14 } else { 0.0 }));
    let (face, edge) = (
        Rect::from_center_size(pos2(rect.center().x, middle), vec2(size.x, HEIGHT)),
        if response.has_focus() { colours.text } else { fill },
    );
    ui.painter().rect(face, radius, fill, (2.0, edge), StrokeKind::Inside);
    (face, ink, response.on_hover_text(label))
}

impl JigsawView {
    pub(super) fn show_families(&mut self, ui: &Ui, frame: &mut Frame) {
        let mut families = Vec::from_iter(self.table.scenes().flat_map(|scene| scene.shown.families(scene.game)));
        families.reverse();
        let place = |family: Family| {
            let (area, pane) =
                self.table.on_screen(family.tray(), family.area()).zip(self.table.area_of(family.tray()))?;
            Some((family, rect_in_points(ui, area), rect_in_points(ui, pane)))
                .filter(|(_, area, pane)| area.intersects(*pane))
        };
        let (placed, mut taken) = (Vec::from_iter(families.into_iter().filter_map(place)), Vec::new());
        for &(family, area, pane) in &placed {
            // A label may reach as far as the next family, or that family's own label.
            let strip = Rect::from_x_y_ranges(
                area.right()..=pane.right(),
                area.top() - 2.0 * HEIGHT..=area.top() + 2.0 * HEIGHT,
            );
            let beside = placed
                .iter()
                .filter(|(other, area, _)| *other != family && other.tray() == family.tray() && area.intersects(strip));
            let limit = beside.map(|(_, other, _)| other.left().max(area.right())).fold(pane.right(), f32::min);
            self.show_family_label(ui, family, area, (pane, limit), &mut taken, frame);
        }
    }

    /// Shows a label in the aisle above a family's `area`, or as near to that as is within the `pane`. It has its second
    /// button only if that ends left of `limit`.
    fn show_family_label(
        &mut self,
        ui: &Ui,
        family: Family,
        area: Rect,
        (pane, limit): (Rect, f32),
        taken: &mut Vec<Rect>,
        frame: &mut Frame,
    ) {
        let (words, seen) = (frame.words, area.intersect(pane));
        let count = text::fitted(ui.painter(), &words.number(family.size() as usize), Type::Caption, f32::INFINITY);
        let widths = [theme::target(ui, count.size().x + 2.0 * space::S + 2.0), theme::target(ui, 28.0)];
        let has_both = limit - seen.left() >= widths[0] + widths[1] + space::S + 2.0;
        let size = vec2(widths[0] + if has_both { widths[1] + 1.0 } else { 0.0 }, theme::target(ui, HEIGHT));
        // The label lies on the area's edge, and further out as the pieces get smaller, so that it hides none.
        let piece = area.width() / family.area().size().x as f32 * PIECE_SIZE as f32;
        let middle =
            (area.top() - HEIGHT / 2.0 + (0.15 * piece).min(HEIGHT / 2.0)).max(pane.top() + HEIGHT / 2.0 + 2.0);
        // A target that is higher than the label reaches up into the aisle, and not down over the pieces.
        let top = (middle + HEIGHT / 2.0 - size.y).max(pane.top());
        let place = Rect::from_min_size(pos2(seen.left() + (0.3 * piece).min(space::S), top), size);
        let face = place.with_min_y(middle - HEIGHT / 2.0).with_max_y(middle + HEIGHT / 2.0);
        // Where pieces lie that close, they have the first claim on a finger.
        let mut samples = (0..32)
            .map(|index| place.lerp_inside([(index % 8) as f32 / 7.0, (index / 8) as f32 / 3.0]))
            .filter(|&point| !face.contains(point));
        let place = if place.height() > HEIGHT + 0.5
            && samples.any(|point| self.table.piece_at(in_pixels(ui, point)).is_some())
        {
            face
        } else {
            place
        };
        let is_in_sight = seen.width() > 12.0 && seen.height() > 12.0 && pane.expand(0.5).contains_rect(place);
        if !is_in_sight || taken.iter().any(|other| other.intersects(place.shrink(1.0))) {
            return;
        }
        taken.push(place);

        let (game, selection) = (self.table.game(), self.table.selection());
        let is_member = |id| game.group_of(id).is_some_and(|group| family.has(group));
        let is_selected = selection.len() == family.size() as usize && selection.iter().copied().all(is_member);
        let (pieces, round) = (words.counted("pieces", family.size() as usize), HEIGHT as u8 / 2);
        let area = Area::new(Id::unique(("family", taken.len()))).order(egui::Order::Middle).fixed_pos(place.min);
        // A label must not take the click that puts a piece down.
        let shown =
            area.interactable(self.table.held_piece().is_none()).constrain(false).fade_in(false).show(ui.ctx(), |ui| {
                ui.spacing_mut().item_spacing.x = 1.0;
                let row = ui.horizontal_top(|ui| {
                    let right = if has_both { 0 } else { round };
                    let radius = CornerRadius { nw: round, sw: round, ne: right, se: right };
                    let (face, ink, select) = half(
                        ui,
                        middle,
                        vec2(widths[0], place.height()),
                        radius,
                        is_selected,
                        t!(words, "select-family", pieces = pieces.clone()),
                    );
                    ui.painter().galley(face.center() - count.size() / 2.0, count, ink);
                    let (icon, label) = match family.tray() {
                        None => (Icon::Inbox, t!(words, "family-to-tray", pieces = pieces)),
                        Some(_) => (Icon::ArrowUpFromLine, t!(words, "family-to-table", pieces = pieces)),
                    };
                    let send = has_both.then(|| {
                        half(
                            ui,
                            middle,
                            vec2(widths[1], place.height()),
                            CornerRadius { nw: 0, sw: 0, ne: round, se: round },
                            false,
                            label,
                        )
                    });
                    send.iter().for_each(|&(face, ink, _)| {
                        text::paint_icon(ui.painter(), face.center() - vec2(1.0, 0.0), icon, 14.0, ink)
                    });
                    (select.clicked(), send.is_some_and(|(.., send)| send.clicked()))
                });
                row.inner
            });
        match (shown.inner, family.tray(), self.unused_tray()) {
            ((true, _), ..) => self.table.select_family(family),
            ((_, true), None, Some(tray)) => {
                self.table.send_family_to_tray(family, tray, frame.now);
                self.note_sent(tray, frame);
            }
            ((_, true), None, None) => frame.tell(t!(words, "no-tray-left")),
            ((_, true), Some(_), _) => {
                self.table.select(Vec::new());
                self.table.select_family(family);
                self.sort(Sorting::ToTable, frame);
            }
            _ => return,
        }
        ui.ctx().request_repaint();
    }
}

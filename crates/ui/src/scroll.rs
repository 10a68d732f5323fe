//! Areas that scroll.

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::style::ScrollAnimation;
use egui::{Event, Id, Key, ScrollArea, Ui, vec2};

use crate::focus;
use crate::theme::space;

pub fn vertical(context: &egui::Context) -> ScrollArea {
    by_finger(ScrollArea::vertical(), context)
}

pub fn horizontal(context: &egui::Context) -> ScrollArea {
    by_finger(ScrollArea::horizontal(), context)
}

/// Lets a finger drag the area. By itself egui waits until it has seen a touch, and so misses the first swipe.
fn by_finger(area: ScrollArea, context: &egui::Context) -> ScrollArea {
    let drag = if crate::theme::is_touched(context) { DragScroll::Always } else { DragScroll::OnTouch };
    area.scroll_source(ScrollSource { drag, ..ScrollSource::default() })
}

/// Shows a scroll area that keeps the control with the focus in sight.
pub fn show<R>(area: ScrollArea, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = area.show(ui, |ui| {
        let result = contents(ui);
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let own = focused.filter(|own| own.layer_id == ui.layer_id() && ui.min_rect().contains(own.rect.center()));
        // What lies beside the area may seem to be within its contents, but is not clipped with them.
        let own =
            own.filter(|own| !own.interact_rect.is_positive() || ui.clip_rect().contains(own.interact_rect.center()));
        let last = ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or_default::<Option<Id>>(ui.unique_id()),
                own.as_ref().map(|own| own.id),
            )
        });
        if let Some(own) = own.filter(|own| Some(own.id) != last && !ui.clip_rect().contains_rect(own.rect)) {
            ui.scroll_to_rect(own.rect.expand(space::M), None);
        }
        result
    });
    shown.inner
}

/// Scrolls the area that `ui` is in by these keys, and by the distance that a stick has moved the view.
pub fn by_keys(ui: &Ui, events: &[Event], stick: f32) {
    let (page, is_on_a_control) = (0.85 * ui.clip_rect().height(), focus::is_on_a_control(ui));
    let distance = |event: &Event| match event {
        Event::Key { key, pressed: true, .. } if !ui.ctx().text_edit_focused() => match key {
            Key::PageDown => page,
            Key::PageUp => -page,
            Key::ArrowDown if !is_on_a_control => 80.0,
            Key::ArrowUp if !is_on_a_control => -80.0,
            Key::End => 1e8,
            Key::Home => -1e8,
            _ => 0.0,
        },
        _ => 0.0,
    };
    let down = stick + events.iter().map(distance).sum::<f32>();
    if down != 0.0 {
        ui.scroll_with_delta_animation(vec2(0.0, -down), ScrollAnimation::none());
    }
}

//! Where the keyboard's focus is. A gamepad has no pointer, so among controls it always has one.

use egui::{Context, FocusDirection, Id, Popup, Response, Tooltip, Ui};

/// What is known of the focus, kept in egui's context from frame to frame.
#[derive(Clone, Copy, Default)]
struct Focus {
    /// The board's cell that can have the focus. The keys still play while it does.
    cell: Option<Id>,
    /// How many frames in a row have begun with a gamepad at the controls, and the focus on none of them.
    lost_for: u8,
    /// The control that had the focus before a dialog opened, and for how many more frames it is offered back.
    opener: Option<(Id, u8)>,
}

/// How many frames to wait for a claim on the focus, since a new dialog or panel takes one or two to find its place.
const PATIENCE: u8 = 3;

fn with<R>(context: &Context, change: impl FnOnce(&mut Focus) -> R) -> R {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether a control has the focus, so that Space, Enter and the arrows work that control.
pub fn is_on_a_control(context: &Context) -> bool {
    let cell = with(context, |focus| focus.cell);
    context.memory(|memory| memory.focused()).is_some_and(|focused| Some(focused) != cell)
}

/// Sets the board's cell that can have the focus. Returns the previous one.
pub(super) fn set_cell(context: &Context, cell: Id) -> Option<Id> {
    with(context, |focus| focus.cell.replace(cell))
}

/// Gives the first control the focus if it `is_needed` and none claims it. Call it at the start of each frame.
pub fn keep(context: &Context, is_needed: bool) {
    let is_lost = is_needed && !is_on_a_control(context);
    let lost_for = with(context, |focus| {
        focus.lost_for = if is_lost { focus.lost_for.saturating_add(1) } else { 0 };
        focus.lost_for
    });
    if lost_for == PATIENCE {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
    if (1..=PATIENCE).contains(&lost_for) {
        context.request_repaint();
    }
}

/// Returns the focus to the control that opened a dialog, once that is gone. Call it at the start of each frame.
pub fn return_after(context: &Context, is_covered: bool) {
    let focused = context.memory(|memory| memory.focused());
    let offered = with(context, |focus| {
        focus.opener = match focus.opener {
            None | Some((_, 0)) if !is_covered => focused.map(|id| (id, 0)),
            Some((id, _)) if is_covered => Some((id, PATIENCE)),
            other => other.map(|(id, frames)| (id, frames - 1)),
        };
        focus.opener.filter(|&(_, frames)| frames > 0 && !is_covered)
    });
    if let Some((id, _)) = offered {
        context.memory_mut(|memory| memory.request_focus(id));
        context.request_repaint();
    }
}

/// Gives a lost focus to this control, which a player would most likely press next.
pub fn claim(response: &Response) {
    let context = &response.ctx;
    let can_have_it =
        response.sense.is_focusable() && context.memory(|memory| memory.allows_interaction(response.layer_id));
    if can_have_it && with(context, |focus| focus.lost_for > 0) && !is_on_a_control(context) {
        response.request_focus();
    }
}

/// Shows a tooltip for as long as this control has the focus.
pub fn explain(response: &Response, tooltip: impl FnOnce(&mut Ui)) {
    if response.has_focus() && !Popup::is_any_open(&response.ctx) {
        Tooltip::always_open(response.ctx.clone(), response.layer_id, response.id.with("focus"), response.rect)
            .gap(4.0)
            .show(tooltip);
    }
}

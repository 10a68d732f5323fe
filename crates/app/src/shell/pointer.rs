//! Decides whether a mouse, touchpad or finger means the controls or the table, and tells the table in its own terms.
//!
//! The table hears each event as it comes, not once a frame, so a quick gesture loses nothing on a slow device.

use std::collections::HashSet;

use piecewise_play::units::{LogicalPoint, LogicalVector};
use piecewise_play::{Cursor, Input, Pointer};
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;

use crate::App;

/// The zoom for one notch of a wheel.
const WHEEL_ZOOM: f64 = 1.18;
/// How far one sideways notch pans, and how far a touchpad scrolls to double the zoom, in logical pixels.
const WHEEL_PAN: f64 = 60.0;
const SCROLL_PER_DOUBLING: f64 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Route {
    pub(super) to_controls: bool,
    pub(super) changes_table: bool,
}

const CONTROLS: Route = Route { to_controls: true, changes_table: false };
const TABLE: Route = Route { to_controls: false, changes_table: true };

#[derive(Default)]
pub(super) struct PointerRouter {
    mouse: LogicalPoint,
    is_over_table: bool,
    modifiers: ModifiersState,
    /// The buttons and fingers that went down on the table.
    buttons: HashSet<MouseButton>,
    fingers: HashSet<u64>,
}

/// Whether nothing of the controls lies at `point`, and none of them is waiting for the pointer.
fn is_table_at(point: LogicalPoint, controls: &egui::Context, app: &App) -> bool {
    let in_points = egui::pos2(point.x as f32, point.y as f32) / controls.zoom_factor();
    app.table_area().is_some_and(|area| area.contains(point))
        && controls.layer_id_at(in_points).is_none_or(|layer| layer.order == egui::Order::Background)
        && !controls.egui_is_using_pointer()
        && !egui::Popup::is_any_open(controls)
}

/// A wheel zooms. A touchpad scrolls, or zooms with Ctrl, which is also how Windows reports a pinch.
fn scroll_input(delta: MouseScrollDelta, scale: f64, about: LogicalPoint, modifiers: ModifiersState) -> Input {
    match delta {
        MouseScrollDelta::LineDelta(x, y) if modifiers.shift_key() => {
            Input::Scroll(LogicalVector::new(f64::from(x + y) * WHEEL_PAN, 0.0))
        }
        MouseScrollDelta::LineDelta(x, y) if x.abs() > y.abs() => {
            Input::Scroll(LogicalVector::new(f64::from(x) * WHEEL_PAN, 0.0))
        }
        MouseScrollDelta::LineDelta(_, y) => Input::ZoomStep { factor: WHEEL_ZOOM.powf(y.into()), about: Some(about) },
        MouseScrollDelta::PixelDelta(by) if modifiers.control_key() || modifiers.super_key() => {
            Input::Pinch { factor: (by.y / scale / SCROLL_PER_DOUBLING).exp2(), about }
        }
        MouseScrollDelta::PixelDelta(by) => Input::Scroll(LogicalVector::new(by.x, by.y) / scale),
    }
}

fn pointer_of(button: MouseButton) -> Option<Pointer> {
    match button {
        MouseButton::Left => Some(Pointer::Primary),
        MouseButton::Middle | MouseButton::Right => Some(Pointer::Secondary),
        _ => None,
    }
}

impl PointerRouter {
    pub(super) fn route(&mut self, event: &WindowEvent, scale: f64, controls: &egui::Context, app: &mut App) -> Route {
        let logical = |at: PhysicalPosition<f64>| LogicalPoint::new(at.x, at.y) / scale;
        let input = match *event {
            WindowEvent::CursorMoved { position, .. } => return self.mouse_moved(logical(position), controls, app),
            WindowEvent::MouseInput { state, button, .. } => match pointer_of(button) {
                Some(pointer) if state.is_pressed() && is_table_at(self.mouse, controls, app) => {
                    self.buttons.insert(button);
                    Input::Press(pointer, self.mouse)
                }
                Some(pointer) if !state.is_pressed() && self.buttons.remove(&button) => Input::Release(pointer),
                _ => return CONTROLS,
            },
            WindowEvent::MouseWheel { delta, .. } if self.means_table(controls, app) => {
                scroll_input(delta, scale, self.mouse, self.modifiers)
            }
            WindowEvent::PinchGesture { delta, .. } if self.means_table(controls, app) => {
                Input::Pinch { factor: delta.exp(), about: self.mouse }
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => match phase {
                TouchPhase::Started if is_table_at(logical(location), controls, app) => {
                    self.fingers.insert(id);
                    Input::Press(Pointer::Finger(id), logical(location))
                }
                TouchPhase::Moved if self.fingers.contains(&id) => Input::FingerMoved(id, logical(location)),
                TouchPhase::Ended | TouchPhase::Cancelled if self.fingers.remove(&id) => {
                    Input::Release(Pointer::Finger(id))
                }
                _ => return CONTROLS,
            },
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                app.play(Input::Shift(self.modifiers.shift_key()));
                return CONTROLS;
            }
            WindowEvent::Focused(false) => {
                self.buttons.clear();
                self.fingers.clear();
                return CONTROLS;
            }
            WindowEvent::CursorLeft { .. } => return Route { changes_table: app.play(Input::MouseLeft), ..CONTROLS },
            WindowEvent::AxisMotion { .. } => return Route { to_controls: false, changes_table: false },
            _ => return CONTROLS,
        };
        app.play(input);
        TABLE
    }

    fn means_table(&self, controls: &egui::Context, app: &App) -> bool {
        !self.buttons.is_empty() || is_table_at(self.mouse, controls, app)
    }

    /// The controls hear only the move that leaves them, so moving over a jigsaw draws nothing.
    fn mouse_moved(&mut self, to: LogicalPoint, controls: &egui::Context, app: &mut App) -> Route {
        self.mouse = to;
        let is_over_table = self.means_table(controls, app);
        let was_over_table = std::mem::replace(&mut self.is_over_table, is_over_table);
        // Under a menu or a dialog, the table must not think that it is pointed at.
        let is_changed = app.play(if is_over_table { Input::MouseMoved(to) } else { Input::MouseLeft });
        Route { to_controls: !(is_over_table && was_over_table), changes_table: is_changed || !self.buttons.is_empty() }
    }

    /// `None` when the controls choose it.
    pub(super) fn table_cursor(&self, app: &App) -> Option<egui::CursorIcon> {
        Some(match app.cursor(self.mouse).filter(|_| self.is_over_table)? {
            Cursor::Plain => egui::CursorIcon::Default,
            Cursor::CanTap => egui::CursorIcon::PointingHand,
            Cursor::CanTake => egui::CursorIcon::Grab,
            Cursor::Holding => egui::CursorIcon::Grabbing,
            Cursor::Selecting => egui::CursorIcon::Crosshair,
            Cursor::Panning => egui::CursorIcon::Move,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wheels_zoom_and_touchpads_scroll_or_pinch() {
        let about = LogicalPoint::new(5.0, 6.0);
        let pixels = MouseScrollDelta::PixelDelta(PhysicalPosition::new(30.0, 400.0));
        for (delta, modifiers, expected) in [
            (
                MouseScrollDelta::LineDelta(0.0, 1.0),
                ModifiersState::empty(),
                Input::ZoomStep { factor: WHEEL_ZOOM, about: Some(about) },
            ),
            (
                MouseScrollDelta::LineDelta(0.0, -1.0),
                ModifiersState::SHIFT,
                Input::Scroll(LogicalVector::new(-WHEEL_PAN, 0.0)),
            ),
            (pixels, ModifiersState::empty(), Input::Scroll(LogicalVector::new(15.0, 200.0))),
            (pixels, ModifiersState::CONTROL, Input::Pinch { factor: 2.0, about }),
        ] {
            assert_eq!(scroll_input(delta, 2.0, about, modifiers), expected);
        }
    }
}

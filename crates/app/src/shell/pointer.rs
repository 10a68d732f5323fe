//! Decides whether a mouse, touchpad or finger means the controls or the table, and tells the table in its own terms.
//!
//! The table gets each event as it comes, not once a frame, so a quick gesture loses nothing on a slow device.

use std::collections::HashSet;

use piecewise_play::units::LogicalPoint;
use piecewise_play::{Cursor, Input, Pointer};
use piecewise_screens::App;
use winit::dpi::PhysicalPosition;
use winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::ModifiersState;

use super::host::Host;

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

fn pointer_of(button: MouseButton) -> Option<Pointer> {
    match button {
        MouseButton::Left => Some(Pointer::Primary),
        MouseButton::Middle | MouseButton::Right => Some(Pointer::Secondary),
        _ => None,
    }
}

impl PointerRouter {
    pub(super) fn route(
        &mut self,
        event: &WindowEvent,
        scale: f64,
        controls: &egui::Context,
        app: &mut App,
        host: &mut impl Host,
    ) -> Route {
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
                host.read_wheel(delta, scale, app.now()).into_input(self.mouse, self.modifiers)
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

    /// Routes a move of the mouse. Over the table the controls get only the first, so moving there draws nothing.
    fn mouse_moved(&mut self, to: LogicalPoint, controls: &egui::Context, app: &mut App) -> Route {
        self.mouse = to;
        let is_over_table = self.means_table(controls, app);
        let was_over_table = std::mem::replace(&mut self.is_over_table, is_over_table);
        // Under a menu or a dialog, the table must not think that it is pointed at.
        let is_changed = app.play(if is_over_table { Input::MouseMoved(to) } else { Input::MouseLeft });
        Route { to_controls: !(is_over_table && was_over_table), changes_table: is_changed || !self.buttons.is_empty() }
    }

    /// The table's cursor, or `None` when the controls choose the cursor.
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

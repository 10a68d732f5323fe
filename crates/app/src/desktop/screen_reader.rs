//! The window's side of AccessKit. Controls are described only while a screen reader listens.

use std::sync::{Arc, mpsc};

use accesskit_winit::Adapter;
use egui::accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use egui::{Context, Event, PlatformOutput, RawInput};
use piecewise_jobs::Waker;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

enum ReaderEvent {
    Listening(bool),
    Action(ActionRequest),
}

/// Passes AccessKit's calls, which come on any thread, to the event loop.
#[derive(Clone)]
struct Listener(mpsc::Sender<ReaderEvent>, Waker);

impl Listener {
    fn send(&self, event: ReaderEvent) {
        if self.0.send(event).is_ok() {
            (self.1)();
        }
    }
}

impl ActivationHandler for Listener {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(ReaderEvent::Listening(true));
        None
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(ReaderEvent::Action(request));
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        self.send(ReaderEvent::Listening(false));
    }
}

/// The window's AccessKit adapter. egui's own would be lost with the graphics device, and cannot be made a second time.
pub(super) struct ScreenReader {
    adapter: Adapter,
    window: Arc<Window>,
    events: mpsc::Receiver<ReaderEvent>,
    is_listening: bool,
}

impl ScreenReader {
    /// Attaches an adapter to `window`, which must not have been shown yet.
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>, waker: Waker) -> Self {
        let (sender, events) = mpsc::channel();
        let listener = Listener(sender, waker);
        let adapter = Adapter::with_direct_handlers(event_loop, window, listener.clone(), listener.clone(), listener);
        Self { adapter, window: Arc::clone(window), events, is_listening: false }
    }

    pub(super) fn observe(&mut self, event: &WindowEvent) {
        self.adapter.process_event(&self.window, event);
    }

    /// Adds the screen reader's requests to `input`. Returns whether a frame is needed.
    pub(super) fn add_input(&mut self, input: &mut RawInput) -> bool {
        let mut has_events = false;
        for event in self.events.try_iter() {
            match event {
                ReaderEvent::Listening(is_listening) => self.is_listening = is_listening,
                ReaderEvent::Action(request) => input.events.push(Event::AccessKitActionRequest(request)),
            }
            has_events = true;
        }
        has_events
    }

    /// Tells a listening screen reader of this frame's controls. Returns whether another frame is needed.
    pub(super) fn publish(&mut self, title: String, context: &Context, output: &mut PlatformOutput) -> bool {
        match (output.accesskit_update.take(), self.is_listening) {
            (Some(mut update), true) => {
                let root = update.tree.as_ref().map(|tree| tree.root);
                update
                    .nodes
                    .iter_mut()
                    .filter(|(id, _)| Some(*id) == root)
                    .for_each(|(_, node)| node.set_label(&*title));
                self.adapter.update_if_active(|| update);
            }
            (Some(_), false) => context.disable_accesskit(),
            (None, true) => {
                context.enable_accesskit();
                return true;
            }
            (None, false) => {}
        }
        false
    }
}

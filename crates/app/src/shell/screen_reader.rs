//! The window's side of AccessKit. Controls are described only while a screen reader listens.

use std::sync::{Arc, mpsc};

use accesskit_winit::Adapter;
use egui::accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use egui::{Context, Event, PlatformOutput, RawInput};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::platform::Waker;

enum News {
    Listens(bool),
    Asks(ActionRequest),
}

/// Is called on any thread.
#[derive(Clone)]
struct Listener(mpsc::Sender<News>, Waker);

impl Listener {
    fn tell(&self, news: News) {
        if self.0.send(news).is_ok() {
            (self.1)();
        }
    }
}

impl ActivationHandler for Listener {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.tell(News::Listens(true));
        None
    }
}

impl ActionHandler for Listener {
    fn do_action(&mut self, request: ActionRequest) {
        self.tell(News::Asks(request));
    }
}

impl DeactivationHandler for Listener {
    fn deactivate_accessibility(&mut self) {
        self.tell(News::Listens(false));
    }
}

/// Not egui's own adapter, which would be lost with the graphics device and cannot be made a second time.
pub(super) struct ScreenReader {
    adapter: Adapter,
    window: Arc<Window>,
    news: mpsc::Receiver<News>,
    is_listening: bool,
}

impl ScreenReader {
    /// `window` must not have been shown yet.
    pub(super) fn new(event_loop: &ActiveEventLoop, window: &Arc<Window>, waker: Waker) -> Self {
        let (sender, news) = mpsc::channel();
        let listener = Listener(sender, waker);
        let adapter = Adapter::with_direct_handlers(event_loop, window, listener.clone(), listener.clone(), listener);
        Self { adapter, window: Arc::clone(window), news, is_listening: false }
    }

    pub(super) fn hear(&mut self, event: &WindowEvent) {
        self.adapter.process_event(&self.window, event);
    }

    /// Returns whether a frame is needed.
    pub(super) fn add_input(&mut self, input: &mut RawInput) -> bool {
        let mut has_news = false;
        for news in self.news.try_iter() {
            match news {
                News::Listens(is_listening) => self.is_listening = is_listening,
                News::Asks(request) => input.events.push(Event::AccessKitActionRequest(request)),
            }
            has_news = true;
        }
        has_news
    }

    /// Returns whether a frame is needed.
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

//! The window and its event loop. It sleeps until something changes.

mod clipboard;
mod graphics;
mod pointer;
mod window;

use std::sync::Arc;

use anyhow::anyhow;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use self::window::MainWindow;
use crate::App;
use crate::platform::Waker;

pub struct Shell {
    app: App,
    /// `None` until the event loop has started.
    window: Option<MainWindow>,
    failure: Option<anyhow::Error>,
}

fn no_display(error: winit::error::EventLoopError) -> anyhow::Error {
    // winit's text begins with a place in its own source.
    let text = error.to_string();
    let cause = text.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": ")).map_or(&*text, |(_, cause)| cause);
    anyhow!(
        "cannot open a window ({}). Piecewise needs a desktop, and on Linux X11 or Wayland (Debian and Ubuntu: sudo apt \
         install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1); on a server, install xvfb and use xvfb-run, or use \
         piecewise-cli",
        cause.trim_end_matches('.')
    )
}

impl Shell {
    /// Runs the app until its window closes.
    pub fn run(make_app: impl FnOnce(Waker) -> App) -> anyhow::Result<()> {
        let event_loop = EventLoop::new().map_err(no_display)?;
        let proxy = std::sync::Mutex::new(event_loop.create_proxy());
        // Waking fails only when the loop has ended.
        let app = make_app(Arc::new(move || drop(proxy.lock().map(|proxy| proxy.send_event(())))));
        let mut shell = Self { app, window: None, failure: None };
        let ended = event_loop.run_app(&mut shell);
        let stored = shell.app.finish();
        shell.failure.map_or(stored, Err)?;
        ended.map_err(|_| anyhow!("the connection to the display was lost"))
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        if let Err(failure) = result {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_none() {
            let opened = MainWindow::open(event_loop, &mut self.app).map(|window| self.window = Some(window));
            self.check(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let result = match event {
            WindowEvent::CloseRequested => return self.app.ask_to_quit(),
            WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::RedrawRequested => window.draw(event_loop, &mut self.app),
            event => return window.handle(&event, &mut self.app),
        };
        self.check(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = self.window.as_mut().filter(|_| !event_loop.exiting()) else { return };
        let upkeep = self.app.keep_up();
        if self.app.has_ended() {
            return event_loop.exit();
        }
        let next_frame = window.schedule(upkeep.has_changed, self.app.now());
        let wait = next_frame.into_iter().chain(upkeep.again_at).min().map(|at| at.saturating_sub(self.app.now()));
        event_loop.set_control_flow(wait.map_or(ControlFlow::Wait, ControlFlow::wait_duration));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Some drivers need the display while they shut down, and on macOS the loop never returns.
        let stored = self.app.finish();
        self.failure = self.failure.take().or(stored.err());
        self.window = None;
    }
}

//! The main window: its shape, its events, and when it is drawn.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use piecewise_play::Input;
use piecewise_play::units::{LogicalSize, PhysicalSize};
use piecewise_store::WindowShape;
use winit::event::{InnerSizeWriter, KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{Key, NamedKey};
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::graphics::{Graphics, Painted};
use super::pointer::{PointerRouter, Route};
use crate::App;
use crate::jigsaw::sketch;

const DEFAULT_SIZE: LogicalSize = LogicalSize::new(1280.0, 800.0);
const SMALLEST_SIZE: LogicalSize = LogicalSize::new(360.0, 400.0);
/// A new window takes at most this share of its screen.
const MOST_OF_SCREEN: f64 = 0.94;
/// How long to wait when the surface has no frame to give.
const RETRY: Duration = Duration::from_millis(100);
/// A device that fails this often in a row is given up.
const MOST_REBUILDS: u32 = 3;

pub(super) struct MainWindow {
    window: Arc<Window>,
    /// `None` only while it is being replaced.
    graphics: Option<Graphics>,
    pointer: PointerRouter,
    title: String,
    is_hidden: bool,
    /// On the app's clock.
    next_frame: Option<Duration>,
    rebuilds: u32,
    /// `PIECEWISE_DEBUG` is set: frames are logged, and F9 and F10 lose the device and the surface.
    is_debugging: bool,
}

fn attributes(event_loop: &ActiveEventLoop, app: &App) -> WindowAttributes {
    let shape = app.settings().window;
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let screen = monitor
        .map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()))
        .filter(|screen| screen.width > 0.0);
    let screen = screen.map_or(DEFAULT_SIZE * 3.0, |screen| LogicalSize::new(screen.width, screen.height));
    let size = match shape {
        Some(shape) => LogicalSize::new(shape.width, shape.height).min(screen),
        None => DEFAULT_SIZE.min(screen * MOST_OF_SCREEN).floor(),
    };
    let for_winit = |size: LogicalSize| winit::dpi::LogicalSize::new(size.width, size.height);
    let attributes = Window::default_attributes()
        .with_title(app.title())
        .with_inner_size(for_winit(size.max(SMALLEST_SIZE)))
        .with_min_inner_size(for_winit(SMALLEST_SIZE))
        .with_maximized(shape.is_some_and(|shape| shape.maximised))
        .with_window_icon(Icon::from_rgba(sketch::icon(128), 128, 128).ok());
    // This names the window on Wayland too.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "piecewise", "piecewise");
    attributes
}

impl MainWindow {
    pub(super) fn open(event_loop: &ActiveEventLoop, app: &mut App) -> anyhow::Result<Self> {
        let window = Arc::new(event_loop.create_window(attributes(event_loop, app)).context("cannot open a window")?);
        let this = Self {
            graphics: Some(Graphics::new(event_loop, &window, app)?),
            window,
            pointer: PointerRouter::default(),
            title: app.title(),
            is_hidden: false,
            next_frame: Some(Duration::ZERO),
            rebuilds: 0,
            is_debugging: std::env::var_os("PIECEWISE_DEBUG").is_some(),
        };
        this.measure(app);
        Ok(this)
    }

    fn size(&self) -> PhysicalSize {
        PhysicalSize::new(self.window.inner_size().width, self.window.inner_size().height)
    }

    fn measure(&self, app: &mut App) {
        if !self.size().is_empty() {
            app.set_window_size((self.size().to_f64() / self.window.scale_factor()).cast_unit());
        }
    }

    fn remember_shape(&self, app: &mut App) {
        let size = self.size().to_f64() / self.window.scale_factor();
        if self.window.fullscreen().is_none() && !size.is_empty() {
            let maximised = self.window.is_maximized();
            let own = WindowShape { width: size.width.round(), height: size.height.round(), maximised };
            app.remember_window(
                app.settings().window.filter(|_| maximised).map_or(own, |before| WindowShape { maximised, ..before }),
            );
        }
    }

    /// When an X11 desktop's scale is changed, winit announces it but keeps the old one until the window moves, and
    /// then resizes it a second time. So this resize is declined, and the window is moved to where it is.
    fn adopt_new_scale(&self, mut size: InnerSizeWriter) {
        if let Ok(position) = self.window.outer_position()
            && size.request_inner_size(self.window.inner_size()).is_ok()
        {
            self.window.set_outer_position(position);
        }
    }

    pub(super) fn handle(&mut self, event: &WindowEvent, app: &mut App) {
        match event {
            WindowEvent::ScaleFactorChanged { scale_factor, inner_size_writer }
                if cfg!(target_os = "linux") && *scale_factor != self.window.scale_factor() =>
            {
                return self.adopt_new_scale(inner_size_writer.clone());
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.measure(app);
                self.remember_shape(app);
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::Focused(true) => app.refresh(),
            // A move changes nothing that is drawn.
            WindowEvent::Moved(_) => return,
            _ => {}
        }
        if matches!(event, WindowEvent::Focused(false) | WindowEvent::Occluded(true)) {
            app.play(Input::Interrupt);
        }
        let Some(graphics) = &mut self.graphics else { return };
        if let WindowEvent::KeyboardInput { event: KeyEvent { logical_key: Key::Named(key), state, .. }, .. } = event
            && self.is_debugging
            && state.is_pressed()
        {
            match key {
                NamedKey::F9 => graphics.lose_device(),
                NamedKey::F10 => graphics.lose_surface(),
                _ => {}
            }
        }

        let Route { to_controls, changes_table } =
            self.pointer.route(event, self.window.scale_factor(), graphics.context(), app);
        let changes_controls = to_controls && graphics.feed(&self.window, event, self.pointer.modifiers);
        if changes_table || changes_controls {
            self.next_frame = Some(Duration::ZERO);
        } else if let Some(cursor) = self.pointer.table_cursor(app) {
            graphics.set_cursor(&self.window, cursor);
        }
    }

    /// Asks for a frame if one is due. Returns when the next will be, if it is later.
    pub(super) fn schedule(&mut self, has_changed: bool, now: Duration) -> Option<Duration> {
        if has_changed {
            self.next_frame = Some(Duration::ZERO);
        }
        if self.is_hidden {
            return None;
        }
        if self.next_frame.take_if(|due| *due <= now).is_some() {
            self.window.request_redraw();
        }
        self.next_frame
    }

    pub(super) fn draw(&mut self, event_loop: &ActiveEventLoop, app: &mut App) -> anyhow::Result<()> {
        let size = self.size();
        if size.is_empty() {
            return Ok(());
        }
        self.measure(app);
        let started = app.now();
        let Some(graphics) = &mut self.graphics else { return Ok(()) };
        let painted = graphics.paint(&self.window, size, app, &self.pointer);
        match graphics.gpu().check() {
            Ok(()) => self.rebuilds = 0,
            Err(failure) if self.rebuilds == MOST_REBUILDS => return Err(failure.into()),
            Err(_) => return self.rebuild(event_loop, app),
        }
        self.next_frame = match painted {
            Painted::Shown { again_in } => {
                started.checked_add(again_in).filter(|_| again_in < Duration::from_secs(3600))
            }
            Painted::Skipped => Some(started + RETRY),
        };
        if self.is_debugging && matches!(painted, Painted::Shown { .. }) {
            let what = if app.scene().is_some() { "table" } else { "controls" };
            let (at, took) = (app.now().as_secs_f64() * 1e3, (app.now() - started).as_secs_f64() * 1e3);
            piecewise_flags::tell(
                "piecewise",
                &format!("frame at {at:.1} ms took {took:.1} ms: {what} on {}", graphics.gpu().describe()),
            );
        }

        if app.take_full_screen_toggle() {
            self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
        }
        if self.title != app.title() {
            self.title = app.title();
            self.window.set_title(&self.title);
        }
        Ok(())
    }

    fn rebuild(&mut self, event_loop: &ActiveEventLoop, app: &App) -> anyhow::Result<()> {
        self.rebuilds += 1;
        // A window can have only one surface at a time.
        self.graphics = None;
        self.graphics = Some(Graphics::new(event_loop, &self.window, app)?);
        self.next_frame = Some(Duration::ZERO);
        Ok(())
    }
}

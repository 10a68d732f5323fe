//! Internal to Piecewise: the browser's entry point for the app. The scripts in `page` reach the browser's own
//! interfaces, and hold no rule of the game.

#![cfg(target_family = "wasm")]

mod glyphs;
mod host;
mod jobs;
mod platform;
mod scripts;
mod shelf;
mod spoken;

use std::sync::Arc;

use piecewise::shell::Shell;
use piecewise::{App, Start};
use piecewise_store::GameId;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

use self::host::Page;
use self::platform::Browser;

/// Starts the app on `canvas`. `module` is this program, compiled, for the workers to run.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, module: JsValue) -> Result<(), JsError> {
    std::panic::set_hook(Box::new(|panic| scripts::fail("crash", &panic.to_string())));
    let event_loop = EventLoop::new()?;
    let proxy = event_loop.create_proxy();
    // Waking fails only when the loop has ended.
    let waker: piecewise::platform::Waker = Arc::new(move || _ = proxy.send_event(()));
    let browser = Browser::open(module, Arc::clone(&waker)).await;
    let app = App::new(Box::new(browser), Start::Link(scripts::link()));
    event_loop.spawn_app(Shell::new(app, Page::new(canvas, waker)));
    Ok(())
}

/// The hash of all that a game ID deals here, to compare with another device's.
#[wasm_bindgen]
pub fn digest(id: &str) -> Result<String, JsError> {
    Ok(id.parse::<GameId>()?.digest().to_string())
}

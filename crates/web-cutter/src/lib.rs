//! Internal to Piecewise: the cutter in a browser. It is a program of its own, so that only those who use it download it.

#![cfg(target_family = "wasm")]

use piecewise_cutter::{Progress, Task, by_percents};
use piecewise_picture::Cancel;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Tells the page what share of the task is done.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(share: f32);
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// Does one task, in a worker, which the page ends to cancel it. Returns `None` if it cannot be read or answered.
#[wasm_bindgen]
pub fn work(sent: Vec<u8>) -> Option<Vec<u8>> {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    let task: Task = postcard::from_bytes(&sent).ok()?;
    drop(sent);
    let listener = by_percents(|percent| post_progress((f32::from(percent) + 0.5) / 100.0));
    postcard::to_stdvec(&task.run(Progress::new(&Cancel::default(), &listener))).ok()
}

//! Internal to Piecewise: the cutter in a browser. It is a program of its own, so that only those who use it download it.

#![cfg(target_family = "wasm")]

use std::sync::atomic::{AtomicU8, Ordering};

use piecewise_cutter::{Progress, Task};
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
    let (task, told): (Task, _) = (postcard::from_bytes(&sent).ok()?, AtomicU8::new(0));
    drop(sent);
    let listener = |share: f32| {
        let percent = (share * 100.0) as u8;
        if told.fetch_max(percent, Ordering::Relaxed) < percent {
            post_progress(share);
        }
    };
    postcard::to_stdvec(&task.run(Progress::new(&Cancel::default(), &listener))).ok()
}

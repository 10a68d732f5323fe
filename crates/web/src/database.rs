//! Storage in IndexedDB. `page/database.js` does the work.

use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};

use async_trait::async_trait;
use js_sys::{Array, Promise, Uint8Array};
use piecewise_store::storage::{Expected, Lock, Stamp, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::scripts::io_error;

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    type StoredFile;
    #[wasm_bindgen(method, getter)]
    fn path(this: &StoredFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &StoredFile) -> f64;
    #[wasm_bindgen(method, getter)]
    fn modified(this: &StoredFile) -> f64;
    /// The file's bytes, which only the answer of `readFile` has.
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &StoredFile) -> Uint8Array;

    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str, most: usize) -> Promise;
    #[wasm_bindgen(js_name = readRanges)]
    fn read_ranges(path: &str, bounds: Vec<f64>) -> Promise;
    #[wasm_bindgen(js_name = listFiles)]
    fn list_files(folder: &str) -> Promise;
    #[wasm_bindgen(js_name = replaceFile)]
    fn replace_file(path: &str, bytes: Uint8Array, expected: JsValue, keep_as: Option<&str>) -> Promise;
    #[wasm_bindgen(js_name = appendToFile)]
    fn append_to_file(path: &str, bytes: Uint8Array, expected: f64) -> Promise;
    #[wasm_bindgen(js_name = renameFile)]
    fn rename_file(from: &str, to: &str) -> Promise;
    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(path: &str) -> Promise;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    #[wasm_bindgen(js_name = Lock)]
    type PageLock;
    #[wasm_bindgen(constructor, js_class = Lock)]
    fn new(name: &str) -> PageLock;
    #[wasm_bindgen(method, js_class = Lock)]
    fn take(this: &PageLock, waits: bool) -> Promise;
    #[wasm_bindgen(method, js_class = Lock)]
    fn release(this: &PageLock);
}

const NANOS_IN_A_MICROSECOND: u128 = 1000;

impl StoredFile {
    fn stamp(&self) -> Stamp {
        Stamp { bytes: self.size() as u64, modified: u128::from(self.modified() as u64) * NANOS_IN_A_MICROSECOND }
    }
}

/// A stamp's time in microseconds. Every write gives a file a later time, so that alone tells its versions apart.
fn time_of(stamp: Stamp) -> f64 {
    (stamp.modified / NANOS_IN_A_MICROSECOND) as u64 as f64
}

fn text(path: &Path) -> &str {
    // Every path in a browser is made from text.
    path.to_str().unwrap_or_default()
}

async fn answer(promise: Promise) -> io::Result<JsValue> {
    JsFuture::from(promise).await.map_err(io_error)
}

async fn file_from(promise: Promise) -> io::Result<Option<StoredFile>> {
    answer(promise).await.map(|file| file.is_object().then(|| file.unchecked_into()))
}

struct Held(PageLock);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

pub(crate) struct Database;

impl Database {
    /// Opens the database. Returns `None` if the browser blocks storage.
    pub(crate) async fn open() -> Option<Self> {
        answer(read_file("", 0)).await.ok().map(|_| Self)
    }
}

#[async_trait(?Send)]
impl Storage for Database {
    async fn read(&self, path: &Path, most: usize) -> io::Result<(Stamp, Vec<u8>)> {
        let file = file_from(read_file(text(path), most)).await?.ok_or(ErrorKind::NotFound)?;
        Ok((file.stamp(), file.bytes().to_vec()))
    }

    async fn read_ranges(&self, path: &Path, ranges: &[Range<u64>]) -> io::Result<Vec<Vec<u8>>> {
        let bounds = ranges.iter().flat_map(|range| [range.start as f64, range.end as f64]).collect();
        let found: Array =
            answer(read_ranges(text(path), bounds)).await?.dyn_into().map_err(|_| ErrorKind::NotFound)?;
        Ok(found.iter().map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec()).collect())
    }

    async fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
        let files: Array = answer(list_files(text(folder))).await?.unchecked_into();
        Ok(files
            .iter()
            .map(JsCast::unchecked_into)
            .map(|file: StoredFile| (file.path().into(), file.stamp()))
            .collect())
    }

    async fn replace(
        &self,
        path: &Path,
        bytes: &[u8],
        expected: Expected,
        keep_as: Option<&Path>,
    ) -> io::Result<Option<Stamp>> {
        let expected = match expected {
            Expected::Anything => JsValue::UNDEFINED,
            Expected::Nothing => JsValue::NULL,
            Expected::Unchanged(stamp) => time_of(stamp).into(),
        };
        Ok(file_from(replace_file(text(path), bytes.into(), expected, keep_as.map(text)))
            .await?
            .map(|file| file.stamp()))
    }

    async fn append(&self, path: &Path, bytes: &[u8], stamp: Stamp, _: bool) -> io::Result<Option<Stamp>> {
        Ok(file_from(append_to_file(text(path), bytes.into(), time_of(stamp))).await?.map(|file| file.stamp()))
    }

    async fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        file_from(rename_file(text(from), text(to))).await?.map(drop).ok_or(ErrorKind::NotFound.into())
    }

    async fn remove(&self, path: &Path) -> io::Result<()> {
        answer(remove_file(text(path))).await.map(drop)
    }

    async fn lock(&self, path: &Path, waits: bool) -> io::Result<Option<Lock>> {
        // The guard comes first, so that the lock is released even if this job is cancelled while it waits.
        let held = Held(PageLock::new(text(path)));
        Ok(answer(held.0.take(waits)).await?.is_truthy().then(|| Box::new(held) as Lock))
    }
}

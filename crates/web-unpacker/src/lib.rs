//! Internal to Piecewise: unpacks the site's other programs. LZMA makes them a quarter smaller than gzip does, but no
//! browser unpacks it by itself.

#![cfg(target_family = "wasm")]

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

/// The most that a program may unpack to, so that a damaged header cannot take all memory.
const MOST_BYTES: u32 = 64 << 20;
/// Where the header of a `.lzma` file gives the unpacked size.
const SIZE_AT: usize = 5;

/// Unpacks a `.lzma` file, in a worker. Returns `None` if it is damaged.
#[wasm_bindgen]
pub fn work(packed: &[u8]) -> Option<Vec<u8>> {
    let size = u64::from_le_bytes(*packed.get(SIZE_AT..)?.first_chunk()?);
    let mut program = vec![0; (size <= MOST_BYTES.into()).then_some(size as usize)?];
    LzmaReader::new_mem_limit(packed, MOST_BYTES >> 10, None).ok()?.read_exact(&mut program).ok()?;
    Some(program)
}

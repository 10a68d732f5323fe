//! How large a jigsaw this device can hold.

use piecewise_core::jigsaw::{MAX_PIECES, MAX_PORTABLE_PIECES};

/// What the app takes with a large picture and no pieces, and what each piece adds once it has been sorted a few times.
const BASE_BYTES: u64 = 800 << 20;
const BYTES_A_PIECE: u64 = 1400;
const STEP: u32 = 50_000;

/// The most pieces that a device with this much memory can hold. Half of it is left to everything else.
pub fn most_pieces_in(memory_bytes: u64) -> u32 {
    let most = ((memory_bytes / 2).saturating_sub(BASE_BYTES) / BYTES_A_PIECE).min(MAX_PIECES.into()) as u32;
    (most / STEP * STEP).max(MAX_PORTABLE_PIECES)
}

/// The most pieces that this device can hold.
#[cfg(not(target_family = "wasm"))]
pub fn most_pieces() -> u32 {
    static MOST: std::sync::LazyLock<u32> = std::sync::LazyLock::new(|| {
        // A system that does not say is trusted to have enough.
        let Ok(mut system) = sysinfo::System::new() else { return MAX_PIECES };
        system.refresh_memory();
        let own_limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        most_pieces_in(system.total_memory().min(own_limit))
    });
    *MOST
}

/// A browser does not say how much memory a page may take, and has no threads for slow moves.
#[cfg(target_family = "wasm")]
pub fn most_pieces() -> u32 {
    MAX_PORTABLE_PIECES
}

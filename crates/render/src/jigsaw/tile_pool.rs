//! A fixed amount of texture that holds those tiles of a picture's detail that were wanted last.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, TryRecvError};

use piecewise_picture::{Detail, Picture, TILE_SIDE, TileId};

use crate::Gpu;

/// The slots across and down a layer, as `detail.wgsl` has them. The GL backend would take square layers for cubes.
const LAYER_SHAPE: [u32; 2] = [8, 7];
const SLOTS_IN_A_LAYER: u32 = LAYER_SHAPE[0] * LAYER_SHAPE[1];
const TILE_BYTES: u64 = (TILE_SIDE * TILE_SIDE * 4) as u64;
/// No screen shows more tiles than this holds.
const MOST_BYTES: u64 = 256 << 20;
/// At most this many requests are under way, which bounds their memory and the tiles that come too late.
const MOST_REQUESTS: usize = 8;
/// After this many frames without an answer, no more are drawn just to wait for one.
const PATIENCE: u32 = 600;

/// Who wants tiles. Each has a zoom of its own.
#[derive(Clone, Copy)]
pub(super) enum User {
    Table,
    Tray,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Absent,
    Asked,
    /// The tile could not be had, and is not asked for again until the zoom has changed.
    Missing,
    InSlot(u16),
}

#[derive(Clone, Copy)]
struct Tile {
    state: State,
    /// Whether each [`User`] wants the tile now.
    is_wanted: [bool; 2],
    last_wanted: u32,
}

/// Some tiles that have been asked for, and the way by which they come.
type Request = (Vec<TileId>, Receiver<Vec<Option<Picture>>>);

pub(super) struct TilePool {
    pub(super) detail: Detail,
    budget_bytes: u64,
    /// Made when the first tile is wanted.
    texture: Option<wgpu::Texture>,
    tiles: Vec<Tile>,
    owners: Vec<Option<TileId>>,
    wanted: [Vec<TileId>; 2],
    requests: VecDeque<Request>,
    round: u32,
    answered_in: u32,
    /// Counts the changes to what the slots hold.
    pub(super) version: u64,
}

impl TilePool {
    pub(super) fn new(detail: Detail, budget_bytes: u64) -> Self {
        let count = detail.grid.count();
        let affordable = (budget_bytes.min(MOST_BYTES) / TILE_BYTES) as u32 / SLOTS_IN_A_LAYER;
        // The GL backend takes one layer for a plain texture.
        let layers = affordable.min(count.div_ceil(SLOTS_IN_A_LAYER) * 2).max(2);
        Self {
            detail,
            budget_bytes: u64::from(layers * SLOTS_IN_A_LAYER) * TILE_BYTES,
            texture: None,
            tiles: vec![Tile { state: State::Absent, is_wanted: [false; 2], last_wanted: 0 }; count as usize],
            owners: vec![None; (layers * SLOTS_IN_A_LAYER) as usize],
            wanted: Default::default(),
            requests: VecDeque::new(),
            round: 0,
            answered_in: 0,
            version: 0,
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        if self.texture.is_some() { self.budget_bytes } else { 0 }
    }

    pub(super) fn texture(&mut self, gpu: &Gpu) -> &wgpu::Texture {
        let size =
            [LAYER_SHAPE[0] * TILE_SIDE, LAYER_SHAPE[1] * TILE_SIDE, self.owners.len() as u32 / SLOTS_IN_A_LAYER];
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        self.texture.get_or_insert_with(|| gpu.texture("detail", size, wgpu::TextureFormat::Rgba8Unorm, usage))
    }

    /// The column, the row and the layer of the slot that holds `tile`.
    pub(super) fn place_of(&self, tile: TileId) -> Option<[u32; 3]> {
        let State::InSlot(slot) = self.tiles[tile.0 as usize].state else { return None };
        let (layer, within) = (u32::from(slot) / SLOTS_IN_A_LAYER, u32::from(slot) % SLOTS_IN_A_LAYER);
        Some([within % LAYER_SHAPE[0], within / LAYER_SHAPE[0], layer])
    }

    /// Makes these tiles, which may be repeated, the ones that `user` wants. If they do not fit, it wants none.
    pub(super) fn want(&mut self, user: User, mut tiles: impl Iterator<Item = TileId>) -> bool {
        let (own, room) = (user as usize, self.owners.len() / 4 * if matches!(user, User::Table) { 3 } else { 1 });
        self.wanted[own].drain(..).for_each(|id| self.tiles[id.0 as usize].is_wanted[own] = false);
        let fits = tiles.all(|id| {
            if !std::mem::replace(&mut self.tiles[id.0 as usize].is_wanted[own], true) {
                self.wanted[own].push(id);
            }
            self.wanted[own].len() <= room
        });
        if !fits {
            self.wanted[own].drain(..).for_each(|id| self.tiles[id.0 as usize].is_wanted[own] = false);
        }
        fits
    }

    /// Lets the tiles that could not be had be asked for again.
    pub(super) fn forget_missing(&mut self) {
        self.tiles.iter_mut().filter(|tile| tile.state == State::Missing).for_each(|tile| tile.state = State::Absent);
    }

    /// Asks for what `user` wants and lacks. Returns whether that is worth waiting for.
    pub(super) fn fetch(&mut self, user: User) -> bool {
        self.round += 1;
        if self.requests.is_empty() {
            self.answered_in = self.round;
        }
        let wanted = &self.wanted[user as usize];
        wanted.iter().for_each(|id| self.tiles[id.0 as usize].last_wanted = self.round);
        let absent =
            Vec::from_iter(wanted.iter().copied().filter(|id| self.tiles[id.0 as usize].state == State::Absent));
        for batch in absent.chunks(Detail::MOST_AT_ONCE).take(MOST_REQUESTS - self.requests.len()) {
            batch.iter().for_each(|id| self.tiles[id.0 as usize].state = State::Asked);
            self.requests.push_back((batch.to_vec(), self.detail.fetch(batch.to_vec())));
        }
        let is_lacking = |id: &TileId| matches!(self.tiles[id.0 as usize].state, State::Absent | State::Asked);
        wanted.iter().any(is_lacking) && self.round - self.answered_in < PATIENCE
    }

    /// Puts the tiles that have arrived in slots, after waiting for all that were asked for if it `waits`. Returns the
    /// number of bytes sent.
    pub(super) fn receive(&mut self, gpu: &Gpu, waits: bool) -> u64 {
        let (mut spare, mut bytes_sent) = (None, 0);
        while let Some((_, answer)) = self.requests.front() {
            let pixels = match if waits { answer.recv().map_err(Into::into) } else { answer.try_recv() } {
                Err(TryRecvError::Empty) => break,
                answer => answer.unwrap_or_default(),
            };
            self.answered_in = self.round;
            let asked = self.requests.pop_front().into_iter().flat_map(|(asked, _)| asked);
            for (id, pixels) in asked.zip(pixels.into_iter().chain(std::iter::repeat(None))) {
                let tile = &mut self.tiles[id.0 as usize];
                tile.state = if pixels.is_some() { State::Absent } else { State::Missing };
                if let Some(pixels) = pixels.filter(|_| tile.is_wanted.contains(&true))
                    && let Some(slot) = spare.get_or_insert_with(|| self.spare_slots()).pop()
                {
                    self.put(gpu, id, slot, &pixels);
                    bytes_sent += TILE_BYTES;
                }
            }
        }
        bytes_sent
    }

    /// The slots that hold nothing that is wanted, the one that was wanted longest ago last.
    fn spare_slots(&self) -> Vec<u16> {
        let tile_in = |slot: u16| self.owners[usize::from(slot)].map(|id| self.tiles[id.0 as usize]);
        let is_spare = |&slot: &u16| tile_in(slot).is_none_or(|tile| !tile.is_wanted.contains(&true));
        let mut spare = Vec::from_iter((0..self.owners.len() as u16).rev().filter(is_spare));
        spare.sort_by_key(|&slot| std::cmp::Reverse(tile_in(slot).map(|tile| tile.last_wanted)));
        spare
    }

    fn put(&mut self, gpu: &Gpu, id: TileId, slot: u16, pixels: &Picture) {
        if let Some(evicted) = self.owners[usize::from(slot)].replace(id) {
            self.tiles[evicted.0 as usize].state = State::Absent;
        }
        self.tiles[id.0 as usize].state = State::InSlot(slot);
        self.version += 1;
        if let Some([column, row, layer]) = self.place_of(id) {
            let corner = [column * TILE_SIDE, row * TILE_SIDE, layer];
            gpu.write_pixels(self.texture(gpu), corner, [TILE_SIDE; 2], pixels.rgba());
        }
    }
}

//! The picture on the GPU.
//!
//! A whole frame has one zoom, so it needs one level of the pyramid. Each level is its own texture array of tiles,
//! sent only when the zoom calls for it. Tiles make the device's texture limit irrelevant.

use piecewise_picture::{Picture, Pyramid};

use crate::{Gpu, pipeline};

/// A tile's longest side, without the one-pixel gutter that lets it be sampled up to its edge.
const TILE_SIDE: u32 = 1022;
/// While a coarser level can stand in, no more than this is sent in a frame.
const BYTES_PER_FRAME: u64 = 26 << 20;
/// A level is drawn shrunk by at most `2^(1 - SOFTNESS)`, and enlarged by at most `2^SOFTNESS`.
pub(crate) const SOFTNESS: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tiling {
    pub(crate) size: [u32; 2],
    pub(crate) tile: [u32; 2],
    pub(crate) tiles: [u32; 2],
}

impl Tiling {
    fn of(picture: &Picture) -> Self {
        let size = [picture.width(), picture.height()];
        let mut tiles = size.map(|side| side.div_ceil(TILE_SIDE));
        // The GL backend takes one layer for a plain texture, and six square ones for a cube.
        if tiles == [1, 1] {
            tiles[0] = 2;
        }
        let mut tile = [0, 1].map(|axis| size[axis].div_ceil(tiles[axis]));
        tile[1] += u32::from(tile[0] == tile[1]);
        Self { size, tile, tiles }
    }

    fn layers(self) -> u32 {
        self.tiles[0] * self.tiles[1]
    }

    fn layer_bytes(self) -> u64 {
        u64::from((self.tile[0] + 2) * (self.tile[1] + 2) * 4)
    }

    /// One tile with its gutter. Beyond the picture, its last pixels repeat.
    fn cut_out(self, picture: &Picture, layer: u32) -> Vec<u8> {
        let (left, top) = (layer % self.tiles[0] * self.tile[0], layer / self.tiles[0] * self.tile[1]);
        let last = self.size.map(|side| side - 1);
        let mut bytes = Vec::with_capacity(self.layer_bytes() as usize);
        for y in top..top + self.tile[1] + 2 {
            let row = &picture.rgba()[y.saturating_sub(1).min(last[1]) as usize * self.size[0] as usize * 4..];
            let span = |from: u32, to: u32| &row[from as usize * 4..to as usize * 4];
            let (before, end) = (left.saturating_sub(1).min(last[0]), (left + self.tile[0] + 1).min(self.size[0]));
            let start = left.min(end);
            bytes.extend_from_slice(span(before, before + 1));
            bytes.extend_from_slice(span(start, end));
            (end - start..=self.tile[0]).for_each(|_| bytes.extend_from_slice(span(last[0], last[0] + 1)));
        }
        bytes
    }
}

pub(crate) struct Level {
    pub(crate) tiling: Tiling,
    /// The level's pixels per pixel of the full picture.
    pub(crate) scale: f64,
    pub(crate) group: wgpu::BindGroup,
    texture: wgpu::Texture,
    layers_sent: u32,
}

impl Level {
    fn new(gpu: &Gpu, picture: &Picture, index: usize) -> Self {
        let tiling = Tiling::of(picture);
        let size = [tiling.tile[0] + 2, tiling.tile[1] + 2, tiling.layers()];
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture("photo", size, wgpu::TextureFormat::Rgba8Unorm, usage);
        Self {
            tiling,
            scale: 0.5_f64.powi(index as i32),
            group: pipeline::bind_array(gpu, &texture),
            texture,
            layers_sent: 0,
        }
    }

    fn is_complete(&self) -> bool {
        self.layers_sent == self.tiling.layers()
    }

    fn send_layer(&mut self, gpu: &Gpu, picture: &Picture) -> u64 {
        let (size, pixels) = (self.tiling.tile.map(|side| side + 2), self.tiling.cut_out(picture, self.layers_sent));
        gpu.write_pixels(&self.texture, [0, 0, self.layers_sent], size, &pixels);
        self.layers_sent += 1;
        self.tiling.layer_bytes()
    }
}

pub(crate) struct Photo {
    pub(crate) pyramid: Pyramid,
    levels: Vec<Option<Level>>,
    /// The sharpest level that the device and the budget can hold, with all coarser ones.
    sharpest: usize,
}

/// The level to draw with now.
pub(crate) struct Choice<'a> {
    pub(crate) level: &'a Level,
    /// Whether a better level is on its way.
    pub(crate) is_provisional: bool,
    pub(crate) bytes_sent: u64,
}

impl Photo {
    pub(crate) fn new(gpu: &Gpu, pyramid: Pyramid, budget_bytes: u64) -> Self {
        let most_layers = gpu.device.limits().max_texture_array_layers;
        let mut bytes = 0;
        let fits = |tiling: &Tiling| {
            bytes += tiling.layer_bytes() * u64::from(tiling.layers());
            bytes <= budget_bytes && tiling.layers() <= most_layers
        };
        let sharpest =
            pyramid.levels().len() - pyramid.levels().iter().rev().map(Tiling::of).take_while(fits).count().max(1);
        Self { levels: pyramid.levels().iter().map(|_| None).collect(), pyramid, sharpest }
    }

    pub(crate) fn shows(&self, pyramid: &Pyramid) -> bool {
        self.pyramid.is_same_as(pyramid)
    }

    pub(crate) fn full_size(&self) -> [u32; 2] {
        let full = &self.pyramid.levels()[0];
        [full.width(), full.height()]
    }

    /// Chooses and sends the level for a frame in which one pixel of the full picture covers `magnification` pixels.
    pub(crate) fn choose(&mut self, gpu: &Gpu, magnification: f64) -> Choice<'_> {
        let wanted = ((SOFTNESS - magnification.log2()) as usize).clamp(self.sharpest, self.levels.len() - 1);
        let complete =
            (0..self.levels.len()).filter(|&index| self.levels[index].as_ref().is_some_and(Level::is_complete));
        let stand_in = complete.min_by_key(|index| index.abs_diff(wanted));

        let picture = &self.pyramid.levels()[wanted];
        let level = self.levels[wanted].get_or_insert_with(|| Level::new(gpu, picture, wanted));
        let mut bytes_sent = 0;
        while !level.is_complete() && (stand_in.is_none() || bytes_sent < BYTES_PER_FRAME) {
            bytes_sent += level.send_layer(gpu, picture);
        }
        let chosen = stand_in.filter(|_| !level.is_complete()).unwrap_or(wanted);
        let level = self.levels[chosen].as_ref().expect("both candidates exist");
        Choice { level, is_provisional: chosen != wanted, bytes_sent }
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.levels.iter().flatten().map(|level| level.tiling.layer_bytes() * u64::from(level.tiling.layers())).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_hold_the_picture_and_repeat_its_edge() {
        for (width, height) in [(1, 1), (3, 2), (1, 1100), (2045, 3)] {
            let picture = Picture::from_fn(width, height, |x, y| [x as u8, y as u8, (x >> 8) as u8]);
            let tiling = Tiling::of(&picture);
            assert!(tiling.layers() >= 2 && tiling.tile[0] != tiling.tile[1]);
            for layer in 0..tiling.layers() {
                let bytes = tiling.cut_out(&picture, layer);
                assert_eq!(bytes.len() as u64, tiling.layer_bytes());
                for (n, pixel) in (0..).zip(bytes.chunks(4)) {
                    let x = layer % tiling.tiles[0] * tiling.tile[0] + n % (tiling.tile[0] + 2);
                    let y = layer / tiling.tiles[0] * tiling.tile[1] + n / (tiling.tile[0] + 2);
                    assert_eq!(
                        pixel[..3],
                        picture.pixel(x.saturating_sub(1).min(width - 1), y.saturating_sub(1).min(height - 1))
                    );
                }
            }
        }
    }
}

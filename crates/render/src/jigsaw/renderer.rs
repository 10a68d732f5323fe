use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::Scene;

use super::pane::{Frame, Pane, Redraw, Report};
use super::pipelines::PipelineCache;
use super::tile_pool::TilePool;
use crate::photo::Photo;
use crate::{Backdrop, Budget, Gpu, Target};

/// Draws jigsaws, and caches what it can from frame to frame.
pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    budget: Budget,
    pipelines: PipelineCache,
    photo: Option<Photo>,
    /// The tiles of the picture's detail, if it has any.
    pool: Option<TilePool>,
    table: Pane,
    /// The pane for trays, from when the first is opened.
    tray: Option<Pane>,
}

impl Renderer {
    /// Makes a renderer for targets of `format`, which must not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, budget: Budget) -> Self {
        let (pipelines, table) = (PipelineCache::new(gpu, format), Pane::new(gpu, format, budget.shapes));
        Self { gpu: gpu.clone(), format, budget, pipelines, photo: None, pool: None, table, tray: None }
    }

    pub fn budget(&self) -> Budget {
        self.budget
    }

    /// Frees what was cached for the last puzzle.
    pub fn forget(&mut self) {
        (self.photo, self.pool, self.tray) = (None, None, None);
        self.table.forget();
    }

    fn panes(&self) -> impl Iterator<Item = &Pane> {
        self.tray.iter().chain([&self.table])
    }

    /// The bytes of the textures that the budget limits.
    pub fn texture_bytes(&self) -> u64 {
        let picture = self.photo.as_ref().map_or(0, Photo::bytes) + self.pool.as_ref().map_or(0, TilePool::bytes);
        self.panes().map(Pane::texture_bytes).sum::<u64>() + picture
    }

    /// The textures and buffers in use, in bytes.
    pub fn gpu_bytes(&self) -> u64 {
        self.texture_bytes() + self.panes().map(Pane::other_bytes).sum::<u64>()
    }

    /// Draws `scene` with whatever is baked by now, after baking a little more. A tray's scene is drawn over what the
    /// target holds.
    pub fn draw(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Backdrop, target: Target) -> Report {
        let frame = self.prepare(scene, picture, Some(backdrop), target);
        self.pane_for(scene).encode(frame, target)
    }

    /// Draws `scene` at full sharpness, however long the baking and the picture's tiles take.
    pub fn draw_sharp(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Backdrop, target: Target) -> Report {
        let frame = self.prepare_sharp(scene, picture, Some(backdrop), target);
        self.pane_for(scene).encode(frame, target)
    }

    /// Draws only the floating pieces of `scene`, or the resting ones if none float, at full sharpness and on nothing.
    pub fn draw_cut_out(&mut self, scene: &Scene, picture: &Pyramid, target: Target) {
        // This scene's revision says nothing of how it differs from those that are drawn before and after it.
        self.pane_for(scene).outdate();
        let frame = self.prepare_sharp(scene, picture, None, target);
        let pane = self.pane_for(scene);
        pane.encode_cut_out(&frame, scene.floating.is_some(), target);
        pane.outdate();
    }

    /// The pane that has prepared `scene`.
    fn pane_for(&mut self, scene: &Scene) -> &mut Pane {
        self.tray.as_mut().filter(|_| scene.shown.tray.is_some()).unwrap_or(&mut self.table)
    }

    fn prepare_sharp(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Option<Backdrop>, target: Target) -> Frame {
        let mut frame = self.prepare(scene, picture, backdrop, target);
        // Waiting frees each batch's staging memory before the next is made.
        while frame.report.is_sharpening && self.gpu.finish().is_ok() {
            self.pool.iter_mut().filter(|_| backdrop.is_some()).for_each(|pool| _ = pool.receive(&self.gpu, true));
            self.pane_for(scene).outdate_still_layer();
            frame = self.prepare(scene, picture, backdrop, target);
            frame.table = Redraw::Direct;
        }
        frame
    }

    fn prepare(&mut self, scene: &Scene, picture: &Pyramid, backdrop: Option<Backdrop>, target: Target) -> Frame {
        if self.photo.take_if(|photo| !photo.shows(picture)).is_some() {
            self.tray.iter_mut().chain([&mut self.table]).for_each(Pane::forget_picture);
        }
        if scene.shown.tray.is_some() {
            self.tray.get_or_insert_with(|| Pane::new(&self.gpu, self.format, self.budget.shapes / 2));
        }
        let pane = self.tray.as_mut().filter(|_| scene.shown.tray.is_some()).unwrap_or(&mut self.table);
        let photo = self.photo.get_or_insert_with(|| {
            let for_tiles = picture.detail().map_or(0, |_| self.budget.picture / 2);
            self.pool = picture.detail().map(|detail| TilePool::new(detail.clone(), for_tiles));
            Photo::new(&self.gpu, picture.clone(), self.budget.picture - for_tiles)
        });
        // A cut-out is small, and cannot wait for tiles.
        let mut pool = self.pool.as_mut().filter(|_| backdrop.is_some());
        let tile_bytes = pool.as_mut().map_or(0, |pool| pool.receive(&self.gpu, false));
        let mut frame = pane.prepare(scene, (photo, pool), &mut self.pipelines, backdrop, target);
        frame.report.bytes_sent += tile_bytes;
        frame
    }
}

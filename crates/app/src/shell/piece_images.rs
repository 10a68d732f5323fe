//! Pieces among the controls, drawn by the table's renderer into textures that egui can show.

use std::cell::RefCell;
use std::collections::HashMap;

use egui::{Id, TextureId};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::PhysicalSize;
use piecewise_render::{Gpu, Renderer};
use piecewise_screens::PieceImages;

struct Image {
    texture: TextureId,
    /// Whether the image has been asked for since the last frame was painted.
    is_used: bool,
}

#[derive(Default)]
pub(super) struct ImageCache(HashMap<(Id, PhysicalSize), Image>);

impl ImageCache {
    /// The source that the screens ask for images while they are laid out.
    pub(super) fn source<'a>(
        &'a mut self,
        gpu: &'a Gpu,
        table: &'a mut Renderer,
        controls: &'a mut egui_wgpu::Renderer,
    ) -> impl PieceImages + 'a {
        Source { gpu, parts: RefCell::new((self, table, controls)) }
    }

    /// Frees the images that this frame did not ask for.
    pub(super) fn end_frame(&mut self, controls: &mut egui_wgpu::Renderer) {
        self.0.retain(|_, image| {
            if !image.is_used {
                controls.free_texture(&image.texture);
            }
            std::mem::take(&mut image.is_used)
        });
    }
}

struct Source<'a> {
    gpu: &'a Gpu,
    parts: RefCell<(&'a mut ImageCache, &'a mut Renderer, &'a mut egui_wgpu::Renderer)>,
}

impl PieceImages for Source<'_> {
    fn get(&self, key: Id, size: PhysicalSize, scene: &Scene, picture: &Pyramid) -> Option<TextureId> {
        let device = &self.gpu.device;
        if size.is_empty()
            || size.width.max(size.height) > device.limits().max_texture_dimension_2d
            || self.gpu.check().is_err()
        {
            return None;
        }
        let (cache, table, controls) = &mut *self.parts.borrow_mut();
        let image = cache.0.entry((key, size)).or_insert_with(|| {
            // The texture is premultiplied and not of an sRGB format, which is what egui expects.
            let view = table.cut_out(scene, picture, size);
            Image { texture: controls.register_native_texture(device, &view, wgpu::FilterMode::Linear), is_used: true }
        });
        image.is_used = true;
        Some(image.texture)
    }
}

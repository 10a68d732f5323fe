use bytemuck::{Pod, Zeroable};
use euclid::Box2D;
use piecewise_assets::theme::{STANDARD, Scheme};
use piecewise_picture::{Picture, Pyramid};

use super::{Glyphs, Sprite};
use crate::buffer::{Stream, Uniform};
use crate::felt::Felt;
use crate::photo::Photo;
use crate::pipeline::{self, Binding, PipelineSpec};
use crate::{Backdrop, Budget, Gpu, Target};

/// The Rust side of `Board` in `sprites.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct BoardUniform {
    target_size: [f32; 2],
    /// The picture's extent in the level's pixels, and the level's size, which is that rounded up.
    photo_extent: [f32; 2],
    photo_size: [f32; 2],
    tile_size: [f32; 2],
    tile_count: [f32; 2],
    unused: [f32; 2],
}

/// A board's sprites, from back to front. Each list has its own size of glyphs.
#[derive(Default)]
pub(crate) struct Sprites {
    pub(crate) first: Vec<Sprite>,
    pub(crate) second: Vec<Sprite>,
}

/// Draws the games that are played on a board.
pub struct BoardRenderer {
    pub scheme: &'static Scheme,
    gpu: Gpu,
    felt: Felt,
    pipeline: wgpu::RenderPipeline,
    uniform: Uniform<BoardUniform>,
    sprites: Stream,
    /// Stands in for the picture of a board that has none, since the shader must have one.
    blank: Pyramid,
    photo: Option<Photo>,
    glyphs: [Option<Glyphs>; 2],
}

fn at_height<'a>(gpu: &Gpu, glyphs: &'a mut Option<Glyphs>, height: u32) -> &'a Glyphs {
    glyphs.take_if(|glyphs| glyphs.height != height);
    glyphs.get_or_insert_with(|| Glyphs::new(gpu, height))
}

impl BoardRenderer {
    /// Makes a renderer for targets of `format`, which must not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("sprites.wgsl"));
        let layout = pipeline::layout(gpu, &[Binding::Uniform]);
        let groups = [&layout, &pipeline::array_layout(gpu), &pipeline::flat_layout(gpu)];
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            scheme: &STANDARD,
            gpu: gpu.clone(),
            felt: Felt::new(gpu, format),
            pipeline: PipelineSpec {
                vertices: Some(Sprite::LAYOUT),
                blend,
                ..PipelineSpec::new(&shader, &groups, format)
            }
            .build(gpu),
            uniform: Uniform::new(gpu, &layout),
            sprites: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            blank: Pyramid::new(Picture::from_fn(1, 1, |_, _| [0; 3])),
            photo: None,
            glyphs: [None, None],
        }
    }

    /// Frees the last puzzle's picture.
    pub fn forget(&mut self) {
        self.photo = None;
    }

    /// Draws the sprites that `paint` lists, and returns whether drawing again would make them sharper. `print` is a
    /// picture, and how many pixels wide all of it would be.
    pub(crate) fn draw(
        &mut self,
        glyph_heights: [u32; 2],
        print: Option<(&Pyramid, f32)>,
        backdrop: Backdrop,
        target: Target,
        paint: impl FnOnce(&Glyphs, &Glyphs) -> Sprites,
    ) -> bool {
        let (gpu, [first, second]) = (&self.gpu, &mut self.glyphs);
        let (first, second) = (at_height(gpu, first, glyph_heights[0]), at_height(gpu, second, glyph_heights[1]));
        let sprites = paint(first, second);
        let (split, sprites) = (sprites.first.len() as u32, [sprites.first, sprites.second].concat());
        self.sprites.write(gpu, &sprites);

        let (picture, width) = print.unwrap_or((&self.blank, 1.0));
        self.photo.take_if(|photo| !photo.shows(picture));
        let photo = self.photo.get_or_insert_with(|| Photo::new(gpu, picture.clone(), Budget::new(gpu, None).picture));
        let full_size = photo.full_size();
        let photo = photo.choose(gpu, f64::from(width) / f64::from(full_size[0]));
        let floats = |pair: [u32; 2]| pair.map(|value| value as f32);
        let uniform = BoardUniform {
            target_size: target.size.to_f32().to_array(),
            photo_extent: floats(full_size).map(|side| side * photo.level.scale as f32),
            photo_size: floats(photo.level.tiling.size),
            tile_size: floats(photo.level.tiling.tile),
            tile_count: floats(photo.level.tiling.tiles),
            unused: [0.0; 2],
        };
        self.uniform.set(gpu, uniform);
        self.felt.set(gpu, backdrop, Box2D::zero(), 0.0, target);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = target.begin_pass(&mut encoder);
        self.felt.draw(&mut pass);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_bind_group(1, &photo.level.group, &[]);
        pass.set_vertex_buffer(0, self.sprites.slice());
        for (glyphs, instances) in [(first, 0..split), (second, split..sprites.len() as u32)] {
            pass.set_bind_group(2, &glyphs.group, &[]);
            pass.draw(0..4, instances);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        photo.is_provisional
    }
}

use bytemuck::{Pod, Zeroable};
use euclid::Box2D;
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::slide::Scene;

use super::sprite::Sprite;
use super::tiles::{Measures, Painter};
use crate::buffer::{Stream, Uniform};
use crate::felt::Felt;
use crate::glyphs::Glyphs;
use crate::photo::Photo;
use crate::pipeline::{self, Binding, CLEAR, Recipe};
use crate::{Backdrop, Gpu, Target};

/// `Board` in `board.wgsl`.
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

/// Draws sliding puzzles.
pub struct Renderer {
    gpu: Gpu,
    felt: Felt,
    pipeline: wgpu::RenderPipeline,
    uniform: Uniform<BoardUniform>,
    sprites: Stream,
    /// Stands in for the picture of a board of numbers, since the shader must have one.
    blank: Pyramid,
    photo: Option<Photo>,
    digits: Option<Glyphs>,
    marks: Option<Glyphs>,
}

fn at_height<'a>(gpu: &Gpu, glyphs: &'a mut Option<Glyphs>, height: u32) -> &'a Glyphs {
    glyphs.take_if(|glyphs| glyphs.height != height);
    glyphs.get_or_insert_with(|| Glyphs::new(gpu, height))
}

impl Renderer {
    /// `format` must not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("board.wgsl"));
        let layout = pipeline::layout(gpu, &[Binding::Uniform]);
        let groups = [&layout, &pipeline::array_layout(gpu), &pipeline::flat_layout(gpu)];
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            gpu: gpu.clone(),
            felt: Felt::new(gpu, format),
            pipeline: Recipe { vertices: Some(Sprite::LAYOUT), blend, ..Recipe::new(&shader, &groups, format) }
                .build(gpu),
            uniform: Uniform::new(gpu, &layout),
            sprites: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            blank: Pyramid::new(Picture::from_fn(1, 1, |_, _| [0; 3])),
            photo: None,
            digits: None,
            marks: None,
        }
    }

    /// Frees the last puzzle's picture.
    pub fn forget(&mut self) {
        self.photo = None;
    }

    /// Returns whether the same scene, drawn again, would be sharper.
    pub fn draw(&mut self, scene: &Scene, picture: Option<&Pyramid>, backdrop: Backdrop, target: Target) -> bool {
        let (gpu, measures, has_picture) = (&self.gpu, Measures::of(scene, target.scale), picture.is_some());
        let [digit_height, mark_height] = measures.glyph_heights(scene, has_picture);
        let (digits, marks) =
            (at_height(gpu, &mut self.digits, digit_height), at_height(gpu, &mut self.marks, mark_height));
        let sprites = Painter { scene, measures, has_picture, digits, marks }.paint();
        let (first_mark, sprites) =
            (sprites.with_digits.len() as u32, [sprites.with_digits, sprites.with_marks].concat());
        self.sprites.write(gpu, &sprites);

        let picture = picture.unwrap_or(&self.blank);
        self.photo.take_if(|photo| !photo.shows(picture));
        let photo = self.photo.get_or_insert_with(|| Photo::new(gpu, picture.clone()));
        let full_size = photo.full_size();
        let photo = photo.choose(gpu, f64::from(measures.cells.width()) / f64::from(full_size[0]));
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
        let mut pass = pipeline::begin_pass(&mut encoder, target.view, CLEAR);
        self.felt.draw(&mut pass);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.uniform.group, &[]);
        pass.set_bind_group(1, &photo.level.group, &[]);
        pass.set_vertex_buffer(0, self.sprites.slice());
        for (glyphs, instances) in [(digits, 0..first_mark), (marks, first_mark..sprites.len() as u32)] {
            pass.set_bind_group(2, &glyphs.group, &[]);
            pass.draw(0..4, instances);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        photo.is_provisional
    }
}

//! One house.

use super::wall::{Block, Wall};
use super::{facade, roofs};
use crate::toolkit::{Canvas, Colour, Light, Point, Random, foliage, hex, pt};

const SHUTTERS: [u32; 6] = [0x1d7a58, 0x17694f, 0x2470b4, 0x1d8f94, 0x7a3f2a, 0x3f8a48];

pub struct House {
    /// The foot of the house's nearest corner.
    pub corner: Point,
    pub sunny_width: f32,
    pub shady_width: f32,
    pub storeys: usize,
    /// The height of one storey, which sets the scale of everything on the house.
    pub storey: f32,
    pub plaster: Colour,
    /// How far the house's stone base reaches down the slope.
    pub footing: f32,
    pub on_quay: bool,
}

impl House {
    pub fn paint(&self, canvas: &mut Canvas, random: &mut Random, light: Light) {
        let height = self.storey * (self.storeys as f32 + 0.3);
        let mut block = Block::new(self.corner, self.sunny_width, self.shady_width, height, light);
        block.sunny.sunniness = random.between(0.93, 1.0);
        self.cast_shadow(canvas, &block);
        let shutter = hex(random.pick(&SHUTTERS));
        for wall in block.walls() {
            if self.footing > 0.0 {
                let footing = Wall {
                    foot: wall.foot + pt(0.0, self.footing),
                    height: self.footing + 0.5,
                    sunniness: wall.sunniness * 0.5,
                    ..wall
                };
                footing.masonry(canvas, random, hex(0xbf9c7c), 6.0);
            }
            wall.plaster(canvas, random, self.plaster);
            self.furnish(canvas, random, &wall, shutter);
            canvas.fill(&wall.stripe(height - self.storey * 0.2, self.storey * 0.2, 0.0), light.shadow(0.36));
        }
        self.receive_shadow(canvas, random, &block.sunny);
        self.roof(canvas, random, &block);
        if random.bool(0.2) {
            self.creeper(canvas, random, &block.sunny);
        }
    }

    /// Paints the shadow thrown on whatever is behind and to the right.
    fn cast_shadow(&self, canvas: &mut Canvas, block: &Block) {
        let ([_, near, right, _], storey) = (block.top(0.0), self.storey);
        let foot = block.shady.at(block.shady.width, 0.0);
        let outline =
            [near, right - pt(0.0, 3.0), right + pt(0.5, 0.4) * storey, foot + pt(storey * 0.6, 0.0), self.corner];
        canvas.fill(&outline, block.sunny.light.shadow(0.34));
    }

    /// Paints the slanting shadow of a neighbour.
    fn receive_shadow(&self, canvas: &mut Canvas, random: &mut Random, wall: &Wall) {
        if !self.on_quay && random.bool(0.35) {
            let (up, along) = (wall.height * random.between(0.45, 0.8), wall.width * random.between(0.15, 0.5));
            let outline =
                [(0.0, 0.0), (0.0, up), (along, up - along * 0.3), (wall.width, up * 0.25), (wall.width, 0.0)];
            canvas.fill(&outline.map(|(along, up)| wall.at(along, up)), wall.light.shadow(0.26));
        }
    }

    fn furnish(&self, canvas: &mut Canvas, random: &mut Random, wall: &Wall, shutter: Colour) {
        let storey = self.storey;
        let bays = ((wall.width / (storey * 0.78)) as usize).max(1);
        let bay = wall.width / bays as f32;
        let size = pt((storey * 0.27).min(bay * 0.32), storey * random.between(0.44, 0.52));
        let (sunny, entrance) = (wall.sunniness > 0.5, random.below(bays));
        if random.bool(0.4) {
            wall.cornice(canvas, storey, 1.1);
        }
        for floor in (0..self.storeys).rev() {
            if floor == 0 && self.on_quay && sunny && random.bool(0.75) {
                facade::shop(canvas, random, wall, storey);
                continue;
            }
            let level = storey * floor as f32;
            for index in 0..bays {
                let along = bay * (index as f32 + 0.5) + random.spread(0.7);
                if floor == 0 && index == entrance {
                    facade::door(canvas, wall, along, pt(size.x * 1.5, storey * 0.78), shutter);
                } else if floor > 0 && random.bool(if sunny { 0.24 } else { 0.08 }) {
                    let sill = pt(along, level + storey * 0.12);
                    facade::window(canvas, random, wall, sill, pt(size.x, storey * 0.68), shutter);
                    facade::balcony(canvas, random, wall, sill, pt(bay * 0.9, storey * 0.28));
                } else if random.bool(0.92) {
                    facade::window(canvas, random, wall, pt(along, level + storey * 0.32), size, shutter);
                }
            }
        }
        if sunny && random.bool(0.3) {
            let up = storey * (self.storeys as f32 - 0.8);
            facade::washing(canvas, random, wall.at(2.0, up), wall.at(wall.width - 2.0, up), storey * 0.3, wall.light);
        }
    }

    fn roof(&self, canvas: &mut Canvas, random: &mut Random, block: &Block) {
        let pitch = self.storey * random.between(0.5, 0.68);
        match random.below(10) {
            0 | 1 => return roofs::terrace(canvas, random, block, self.plaster, self.storey),
            2 | 3 => roofs::gabled(canvas, random, block, pitch, self.plaster, true),
            4..=6 => roofs::gabled(canvas, random, block, pitch, self.plaster, false),
            _ => roofs::hipped(canvas, random, block, pitch),
        }
        if random.bool(0.55) {
            roofs::chimney(canvas, random, block, pitch, self.plaster.mix(hex(0xffffff), 0.5));
        }
    }

    fn creeper(&self, canvas: &mut Canvas, random: &mut Random, wall: &Wall) {
        let tones = random.pick(&[facade::BLOSSOM, facade::BLOSSOM, foliage::BROADLEAF]);
        let edge = random.pick(&[0.05, 0.95]) * wall.width;
        for step in 0..7 {
            let up = 0.2 + step as f32 * 0.09;
            let centre = wall.at(edge + random.spread(self.storey * up * 0.7), wall.height * up);
            foliage::clump(canvas, random, centre, pt(0.32, 0.26) * self.storey, tones, wall.light);
        }
    }
}

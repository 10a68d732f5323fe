//! What grows in a field, painted flat on the ground.

use super::fields::{Crop, Field};
use super::scene::Scene;
use crate::toolkit::{Canvas, Colour, Point, Random, brush, hex, pt, shapes};

const TULIPS: [u32; 7] = [0xe82838, 0xffd030, 0xf878b0, 0xfff4e4, 0x9c40b8, 0xff7c28, 0xd82878];

impl Crop {
    /// The colours of the ground and of the rows, and the distance between rows.
    fn look(self) -> (u32, u32, f32) {
        match self {
            Crop::Pasture => (0x78b43c, 0x90c448, 26.0),
            Crop::Orchard => (0xa0c44c, 0x80b040, 30.0),
            Crop::Wood => (0x306840, 0x285838, 40.0),
            Crop::Wheat => (0xd89830, 0xf4c450, 9.0),
            Crop::Hay => (0xd0b058, 0xf0dc88, 17.0),
            Crop::Rape => (0xc0b820, 0xfce428, 13.0),
            Crop::Plough => (0x783c2c, 0xbc7040, 9.0),
            Crop::Lavender => (0x6c7050, 0xa070ec, 16.0),
            Crop::Vines => (0xd8a868, 0x409038, 17.0),
            Crop::Poppies => (0x90b840, 0xf84830, 14.0),
            Crop::Sunflowers => (0x30682c, 0xfcb818, 14.0),
            Crop::Tulips => (0x387038, 0xe82838, 13.0),
        }
    }

    /// Whether the rows stand up from the ground, plant by plant.
    fn is_bushy(self) -> bool {
        matches!(self, Crop::Lavender | Crop::Vines | Crop::Poppies | Crop::Sunflowers | Crop::Tulips)
    }
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene, field: &Field) {
    let (scale, light) = (Scene::scale(field.middle()), scene.light_at(field.middle()));
    let (ground, row_colour, spacing) = field.crop.look();
    let ground = hex(ground).varied(random, if field.crop == Crop::Pasture { 0.09 } else { 0.03 });
    let line = |across: f32| shapes::trace(6, |along| scene.project(field.at(along * 1.02 - 0.01, across)));
    let end = |along: f32| shapes::trace(5, |across| scene.project(field.at(along, across)));
    let outline = shapes::band(&[line(-0.01), end(1.01)].concat(), &[end(-0.01), line(1.01)].concat());
    let lit = |colour: Colour, place: Point| light.on(colour, scene.sunniness(place));
    canvas.fill(&outline, lit(ground, field.middle()));
    // Distant rows are drawn fewer and broader, or they would merge into a flat tint.
    let rows = (field.breadth() / spacing * (scale * 2.0).min(1.0)).max(2.0) as usize;
    let first_tulip = random.below(TULIPS.len());
    for row in 0..rows {
        let across = |share: f32| (row as f32 + share) / rows as f32;
        let colour = match field.crop {
            Crop::Tulips => hex(TULIPS[(first_tulip + row / 2) % TULIPS.len()]),
            Crop::Pasture => ground.toned(1.1),
            _ => hex(row_colour),
        };
        let bushy = field.crop.is_bushy() && scale > 0.38;
        let stripe = lit(colour.varied(random, 0.025), field.at(0.5, across(0.5)));
        let stripe = if bushy { light.on(colour, 0.3) } else { stripe };
        canvas.fill(&shapes::band(&line(across(0.18)), &line(across(0.82))), stripe);
        let marks = if scale > 0.38 { (scale * if bushy { 56.0 } else { 18.0 }) as usize } else { 0 };
        for mark in 0..marks {
            let along = (mark as f32 + random.fraction()) / marks as f32;
            let place = field.at(along, across(0.5 + random.spread(if bushy { 0.16 } else { 0.5 })));
            let (seen, colour) = (scene.project(place), lit(colour.varied(random, 0.07), place));
            if bushy {
                plant(canvas, field.crop, seen, Scene::scale(place) * random.between(0.8, 1.25), colour);
            } else {
                let reach =
                    scene.project(field.at(along + 0.035, across(0.5))) - scene.project(field.at(along, across(0.5)));
                brush::dab(canvas, seen, reach, 1.9 * scale, colour.thinned(0.75));
            }
        }
    }
}

fn plant(canvas: &mut Canvas, crop: Crop, foot: Point, scale: f32, colour: Colour) {
    let centre = foot - pt(0.5, 2.0) * scale;
    brush::dab(canvas, centre, pt(3.9, -0.8) * scale, 5.0 * scale, colour);
    match crop {
        Crop::Sunflowers => brush::dab(canvas, centre, pt(1.6, 0.0) * scale, 2.3 * scale, hex(0x542c18)),
        _ => brush::dab(
            canvas,
            centre - pt(1.0, 1.2) * scale,
            pt(2.0, -0.7) * scale,
            2.0 * scale,
            colour.mix(hex(0xfff0d8), 0.35),
        ),
    }
}

//! The night sky: aurora, stars, the moon and the clouds that it lights.

use super::lights;
use super::scene::Scene;
use crate::toolkit::{Bounds, Canvas, Noise, Point, Random, WIDTH, brush, clouds, hex, pt, ramp, shapes, smoothstep};

const SKY: Bounds = Bounds { left: 0.0, top: 0.0, right: WIDTH, bottom: 690.0 };
const MOONLIT_CLOUD: &[u32] = &[0x242470, 0x44409c, 0x7c70c4, 0xc8b4e0, 0xfff0d8];
/// The choice of auroras, each with its colours from the hem of a curtain to its top.
const AURORAS: [&[u32]; 3] = [
    &[0xc8ffb0, 0x38f0a0, 0x18b8c0, 0x7858e0, 0xc040c8],
    &[0xb8fff0, 0x30e0e0, 0x3890f0, 0x9858f0, 0xe050c0],
    &[0xffd0d0, 0xff68b8, 0xc050e0, 0x7050e8, 0x4060e0],
];

struct Curtain {
    tones: &'static [u32],
    level: f32,
    slope: f32,
    folds: Noise,
}

impl Curtain {
    fn hem(&self, x: f32) -> f32 {
        self.level
            + self.slope * (x - 750.0)
            + 75.0 * self.folds.at(x / 240.0, 0.5)
            + 26.0 * self.folds.at(x / 60.0, 7.5)
    }
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let slope = random.spread(0.14);
    let curtains = [(135.0, random.pick(&AURORAS)), (285.0, AURORAS[0])].map(|(level, tones)| Curtain {
        tones,
        level,
        slope: slope + random.spread(0.06),
        folds: Noise::new(random),
    });
    canvas.wash(SKY, 1.7, |place| {
        let mut colour = ramp(scene.sky, place.y / 520.0);
        for curtain in &curtains {
            let above = curtain.hem(place.x) - place.y;
            if (-22.0..230.0).contains(&above) {
                let pleat = place.x + (place.x - 750.0) * above / 2200.0;
                let rays = 0.6 * curtain.folds.at(pleat / 34.0, 20.5) + 0.4 * curtain.folds.at(pleat / 7.0, 30.5);
                let rise = above / (150.0 + 80.0 * rays);
                let flare = 0.75 + 0.4 * curtain.folds.at(place.x / 190.0, 40.5);
                let strength = smoothstep(-22.0, 6.0, above) * smoothstep(1.0, -0.25, rise) * (0.82 + 0.3 * rays);
                colour = colour.mix(ramp(curtain.tones, rise + 0.08), (strength * flare).min(1.0));
            }
        }
        let moonglow = smoothstep(250.0, 20.0, (place - scene.moon).length());
        colour.mix(hex(0xc8d8ff), moonglow * moonglow * 0.6)
    });
    brush::scumble(canvas, random, SKY, 1700, 0.04, |place| (place - scene.moon).unit().across() * 13.0);
    for curtain in &curtains {
        for _ in 0..330 {
            let (x, rise, length) = (random.between(0.0, WIDTH), random.fraction() * 0.5, random.between(12.0, 42.0));
            let centre = pt(x, curtain.hem(x) - length * 0.7 - rise * rise * 300.0);
            let reach = pt((x - 750.0) / 2200.0, 1.0) * length;
            brush::dab(canvas, centre, reach, random.between(1.5, 4.0), ramp(curtain.tones, rise).thinned(0.3));
        }
    }
    paint_stars(canvas, random);
    paint_moon(canvas, random, scene.moon);
    for _ in 0..9 {
        let (centre, reach) =
            (pt(random.between(300.0, WIDTH), random.between(340.0, 470.0)), random.between(70.0, 150.0));
        clouds::streak(canvas, random, centre, pt(reach, -4.0), 16.0, &scene.sky[2..]);
    }
    for (aside, drop, length) in [(-75.0, 42.0, 130.0), (105.0, 74.0, 150.0), (120.0, -26.0, 80.0)] {
        let centre = scene.moon + pt(aside + random.spread(25.0), drop);
        clouds::streak(canvas, random, centre, pt(length, -6.0), 30.0, MOONLIT_CLOUD);
    }
}

fn paint_stars(canvas: &mut Canvas, random: &mut Random) {
    for star in 0..900 {
        let place = random.within(Bounds { bottom: 440.0, ..SKY });
        let colour = hex(random.pick(&[0xffffff, 0xffe8a8, 0xb8e0ff]));
        let radius = random.between(0.6, 1.6);
        canvas.fill(&shapes::ellipse(place, pt(radius, radius)), colour.thinned(1.0 - place.y / 600.0));
        if star % 16 == 0 {
            lights::halo(canvas, place, radius * 6.0, colour.thinned(0.4));
            for reach in [pt(4.5, 0.0), pt(0.0, 6.0)] {
                brush::dab(canvas, place, reach * radius, radius, colour);
            }
        }
    }
}

fn paint_moon(canvas: &mut Canvas, random: &mut Random, centre: Point) {
    let radius = random.between(54.0, 68.0);
    lights::halo(canvas, centre, radius * 1.6, hex(0xfff4c8).thinned(0.8));
    let (bright, dim) = (centre - pt(0.4, 0.4) * radius, centre + pt(0.8, 0.8) * radius);
    canvas.blend(&shapes::ellipse(centre, pt(radius, radius)), (bright, hex(0xfffce4)), (dim, hex(0xffdc94)));
    for (x, y, size) in
        [(-0.35, -0.35, 0.3), (0.15, -0.45, 0.2), (0.42, -0.1, 0.24), (-0.5, 0.15, 0.26), (-0.1, 0.3, 0.16)]
    {
        for _ in 0..4 {
            let sea = centre + (pt(x, y) + random.in_disc() * 0.12) * radius;
            canvas.fill(&shapes::blob(random, sea, pt(size, size * 0.8) * radius, 0.3), hex(0xc8b0a8).thinned(0.13));
        }
    }
    for _ in 0..20 {
        let (crater, size) = (centre + random.in_disc() * (radius * 0.86), pt(1.0, 1.0) * random.between(1.5, 4.5));
        canvas.fill(&shapes::ellipse(crater, size), hex(0xc0a898).thinned(0.45));
        canvas.fill(&shapes::ellipse(crater + size * 0.3, size * 0.8), hex(0xfff8dc).thinned(0.8));
    }
}

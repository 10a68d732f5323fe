//! The railway viaduct across the hill, and its steam train.

use super::facade;
use super::scene::Scene;
use super::wall::Wall;
use crate::toolkit::{Canvas, Point, Random, foliage, hex, pt, shapes};

const SPAN: f32 = 33.0;
const ARCHES: usize = 10;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let light = scene.light(0.12);
    let foot = pt(random.between(1185.0, 1260.0), scene.town_limit(1350.0) - random.between(88.0, 104.0));
    let wall = Wall { foot, width: SPAN * ARCHES as f32, height: 56.0, slant: 0.03, sunniness: 0.95, light };
    wall.masonry(canvas, random, hex(0xf2c498), 5.6);
    for arch in 0..ARCHES {
        let sill = pt(SPAN * (arch as f32 + 0.5), -1.0);
        canvas.fill(&wall.arch(sill, 28.0, 49.0), wall.lit(hex(0xd88860)));
        canvas.fill(&wall.arch(sill, 23.0, 46.0), light.on(hex(0xc89878), 0.1));
        let (top, base) = ((wall.at(sill.x, 44.0), hex(0x1f3848)), (wall.at(sill.x, 0.0), hex(0x4f7a48)));
        canvas.blend(&wall.arch(sill - pt(2.2, 0.0), 18.6, 44.0), top, base);
        let beyond = wall.at(sill.x - 2.5, random.between(10.0, 24.0));
        foliage::clump(canvas, random, beyond, pt(7.0, 10.0), foliage::EVERGREEN, light);
    }
    train(canvas, random, &wall);
    wall.cornice(canvas, wall.height - 1.5, 2.6);
    let tunnel = [(-4.0, 62.0), (-14.0, 42.0), (0.0, 26.0), (-8.0, 6.0)];
    let valley = (1..=ARCHES * 3 / 2).map(|bush| (bush as f32 * SPAN / 1.5, 0.0));
    for (along, up) in tunnel.into_iter().chain(valley) {
        let centre = wall.at(along, up + random.spread(5.0));
        let radii = pt(17.0, 12.0) * (random.between(0.8, 1.2) + up / 100.0);
        let tones = random.pick(&[foliage::EVERGREEN, foliage::BROADLEAF, foliage::BROADLEAF]);
        foliage::bush(canvas, random, centre, radii, tones, light);
    }
}

fn train(canvas: &mut Canvas, random: &mut Random, wall: &Wall) {
    let (front, rails, black) = (random.between(50.0, 110.0), wall.height + 1.0, hex(0x26283c));
    let part = |canvas: &mut Canvas, along: f32, up: f32, size: Point, colour| {
        canvas.fill(&wall.panel(pt(front + along, rails + up), size.x, size.y), wall.lit(colour));
    };
    let (green, red) = (hex(0x14684c), hex(0xd42c2c));
    part(canvas, 11.0, 4.0, pt(22.0, 9.0), green);
    part(canvas, 11.0, 10.0, pt(20.0, 1.2), hex(0x8cd0a0));
    part(canvas, 4.0, 13.0, pt(3.6, 7.0), black);
    part(canvas, 13.0, 13.0, pt(3.6, 3.0), hex(0xffc83a));
    part(canvas, 25.0, 4.0, pt(10.0, 14.0), green);
    part(canvas, 25.0, 11.0, pt(5.0, 5.0), hex(0xffe08c));
    part(canvas, 25.0, 18.0, pt(13.0, 1.8), black);
    part(canvas, 14.0, 3.0, pt(33.0, 2.0), red);
    let mut wheels = vec![5.0, 14.0, 23.0];
    for carriage in 0..4 {
        let middle = 49.0 + 34.0 * carriage as f32;
        part(canvas, middle, 3.0, pt(31.0, 13.0), red);
        part(canvas, middle, 9.0, pt(31.0, 6.0), hex(0xfff0d0));
        part(canvas, middle, 16.0, pt(32.5, 2.2), black);
        for window in [-11.0, -5.5, 0.0, 5.5, 11.0] {
            part(canvas, middle + window, 9.8, pt(3.4, 4.2), facade::DARK_ROOM);
        }
        wheels.extend([middle - 9.0, middle + 9.0]);
    }
    for along in wheels {
        canvas.fill(&shapes::ellipse(wall.at(front + along, rails + 2.2), pt(2.8, 2.8)), black);
    }
    for puff in (0..9).rev() {
        let age = puff as f32;
        let centre =
            wall.at(front + 4.0 + age * (3.0 + age * 0.7), rails + 23.0 + 8.0 * age.sqrt() + random.spread(2.0));
        let (radii, opacity) = (pt(1.25, 1.0) * (3.0 + age * 0.8), 1.0 - age * 0.06);
        let (lit, shaded) = (hex(0xfffaec).thinned(opacity), hex(0xd0bcdc).thinned(opacity));
        canvas.blend(&shapes::blob(random, centre, radii, 0.22), (centre - radii * 0.3, lit), (centre + radii, shaded));
    }
}

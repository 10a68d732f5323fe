//! Where the houses, gardens and stairs stand, and the cliff beneath them.

use super::house::House;
use super::scene::Scene;
use super::wall::Wall;
use super::{church, facade, people};
use crate::toolkit::{Canvas, Colour, Point, Random, WIDTH, foliage, hex, lerp, pt, rocks, shapes, smoothstep, water};

/// The colours of the houses, ordered so that near neighbours contrast.
const PLASTERS: [u32; 13] = [
    0xffc23c, 0xf0705c, 0xfff0d4, 0x72b8dc, 0xfb9a48, 0xf79fa6, 0xffdf7c, 0xd9483c, 0xfff6ea, 0x8fd0b4, 0xffb484,
    0xe8708c, 0xffe9b0,
];
const ROWS: usize = 10;

enum Plot {
    House(House),
    Garden { storey: f32 },
    Stairs { storey: f32 },
    Church,
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let mut plots = vec![(scene.church, Plot::Church)];
    let stairs = scene.quay + random.between(200.0, 380.0);
    let mut rise = 0.0;
    for row in 0..ROWS {
        let storey = lerp(25.0, 13.5, row as f32 / (ROWS - 1) as f32);
        lay_out_row(&mut plots, random, scene, rise, storey, stairs);
        rise += storey * 2.15;
    }
    plots.sort_by(|(first, _), (second, _)| first.y.total_cmp(&second.y));
    for (foot, plot) in plots {
        let random = &mut random.fork();
        match plot {
            Plot::House(house) => house.paint(canvas, random, scene.light_at(foot.y)),
            Plot::Garden { storey } => garden(canvas, random, scene, foot, storey),
            Plot::Stairs { storey } => flight(canvas, random, scene, foot, storey),
            Plot::Church => church::paint(canvas, random, scene),
        }
    }
    cliff(canvas, random, scene);
}

/// Fills the street that runs `rise` above the quay.
fn lay_out_row(
    plots: &mut Vec<(Point, Plot)>,
    random: &mut Random,
    scene: &Scene,
    rise: f32,
    storey: f32,
    stairs: f32,
) {
    let mut stairs = Some(stairs + rise * 0.3).filter(|_| rise < 150.0);
    let mut colour = random.below(PLASTERS.len());
    let mut x = scene.cape + random.between(35.0, 50.0);
    while x < WIDTH + 20.0 {
        // Houses grow as the shore curves towards the viewer.
        let storey = storey * lerp(0.78, 1.12, smoothstep(scene.cape, WIDTH, x));
        let (sunny_width, shady_width) = (storey * random.between(1.6, 2.7), storey * random.between(0.9, 1.5));
        let on_quay = rise == 0.0 && x > scene.quay - 20.0;
        let lift = scene.cliff * smoothstep(scene.quay + 10.0, scene.quay - 70.0, x) + rise * storey_spacing(scene, x);
        let jitter = if on_quay { 0.0 } else { random.spread(storey * 0.5) };
        let foot = pt(x + sunny_width, scene.shore(x + sunny_width) - 34.0 - lift + jitter);
        let from_church = foot - scene.church;
        let before_church = from_church.x.abs() < 105.0 && from_church.y < 62.0;
        let in_park = (foot - scene.park).stretched(pt(1.0, 1.4)).length() < 95.0;
        if foot.y < scene.town_limit(x + sunny_width * 0.3) {
            x += 16.0;
        } else if stairs.take_if(|stairs| x > *stairs - 30.0).is_some() {
            plots.push((pt(x + storey * 0.6, foot.y - 1.0), Plot::Stairs { storey }));
            x += storey * 1.5;
        } else if before_church || (!on_quay && random.bool(if in_park { 0.9 } else { 0.14 })) {
            let storey = if before_church { storey * 0.7 } else { storey };
            plots.push((pt(x + storey, foot.y + 6.0), Plot::Garden { storey }));
            x += storey * 2.1;
        } else {
            colour = (colour + 1 + random.below(3)) % PLASTERS.len();
            let low = from_church.x.abs() < 120.0 && from_church.y < 100.0;
            let storeys = if low { 2 } else { random.pick(&[2, 3, 3, 3, 4]) };
            let plaster = hex(PLASTERS[colour]).varied(random, 0.025);
            plots.push((
                foot,
                Plot::House(House {
                    corner: foot,
                    sunny_width,
                    shady_width,
                    storeys,
                    storey,
                    plaster,
                    footing: if on_quay { 0.0 } else { 24.0 },
                    on_quay,
                }),
            ));
            x += sunny_width + shady_width * random.between(0.85, 1.2);
        }
    }
}

/// The factor for the gap between streets at `x`. Streets crowd together where the houses are small.
fn storey_spacing(scene: &Scene, x: f32) -> f32 {
    lerp(0.85, 1.15, smoothstep(scene.cape, WIDTH, x))
}

fn garden(canvas: &mut Canvas, random: &mut Random, scene: &Scene, foot: Point, storey: f32) {
    let light = scene.light_at(foot.y);
    let wall = Wall {
        foot: foot + pt(-1.3, 1.0) * storey,
        width: storey * 2.8,
        height: storey * 1.6,
        slant: 0.06,
        sunniness: 0.7,
        light,
    };
    let bed = foot - pt(0.0, storey * 0.6);
    for aside in [0.7, 0.2] {
        if random.bool(0.6) {
            let height = storey * random.between(2.8, 4.2);
            foliage::cypress(canvas, random, bed + pt(aside * storey, 0.0), height, light);
        }
    }
    let tones = random.pick(&[foliage::BROADLEAF, foliage::BROADLEAF, foliage::SILVER, facade::BLOSSOM]);
    foliage::tree(canvas, random, bed, storey * 2.1, tones, light);
    if random.bool(0.25) {
        foliage::palm(canvas, random, bed - pt(storey * 0.7, 0.0), storey * 2.9, light);
    }
    wall.masonry(canvas, random, hex(0xe4bc90), 5.0);
    for bay in [0.2, 0.5, 0.8] {
        let niche = wall.arch(pt(wall.width * bay, storey * 0.2), storey * 0.5, storey * 0.85);
        canvas.fill(&niche, light.shadow(0.75));
    }
    for aside in [-0.9, 0.0, 0.9] {
        let tones = random.pick(&[foliage::BROADLEAF, foliage::BROADLEAF, facade::BLOSSOM]);
        foliage::clump(canvas, random, bed + pt(aside * storey, 2.0), pt(0.6, 0.42) * storey, tones, light);
    }
}

/// Paints a flight of steps up to the next street.
fn flight(canvas: &mut Canvas, random: &mut Random, scene: &Scene, foot: Point, storey: f32) {
    let (light, stone) = (scene.light_at(foot.y), hex(0xf5d9b0));
    let top = foot + pt(0.5, -2.7) * storey;
    for step in shapes::trace(15, |share| top.towards(foot, share)) {
        let riser =
            Wall { foot: step - pt(storey, 0.0), width: storey * 2.0, height: 5.0, slant: 0.04, sunniness: 0.3, light };
        canvas.fill(&riser.stripe(0.0, 5.0, 0.0), riser.lit(stone.toned(0.85)));
        canvas.fill(&riser.stripe(2.6, 2.4, 0.0), light.on(stone.varied(random, 0.03), 1.0));
    }
    for side in [-0.7, 0.75] {
        let flank = [top, foot].map(|end| end + pt(side * storey, 0.0));
        if side < 0.0 {
            canvas.line(&flank, storey * 0.9, light.shadow(0.3));
        }
        for pot in shapes::trace(3, |share| flank[0].towards(flank[1], share)) {
            let tones = random.pick(&[foliage::BROADLEAF, foliage::BROADLEAF, facade::BLOSSOM]);
            foliage::clump(canvas, random, pot - pt(0.0, 4.0), pt(0.3, 0.28) * storey, tones, light);
        }
    }
    let place = top.towards(foot, random.between(0.2, 0.6));
    people::figure(canvas, random, place, storey * 0.7, light);
}

fn cliff(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    const STONE: Colour = hex(0xd0a078);
    let (light, top) = (scene.light(0.03), scene.cliff - 8.0);
    let tiers =
        [(top, 38.0, 30.0), (top * 0.66, 48.0, 20.0), (top * 0.33, 52.0, 10.0), (0.0, 46.0, 0.0), (-1.0, 17.0, -18.0)];
    for (lift, height, start) in tiers {
        let mut x = scene.cape + start;
        while x < scene.quay - lift * 0.2 {
            let bulk = 0.4 + 0.6 * smoothstep(scene.quay + 10.0, scene.quay - 70.0, x);
            let foot = pt(x, scene.shore(x) - lift * bulk);
            let size = pt(random.between(0.35, 0.7), random.between(0.6, 1.3) * bulk) * height;
            rocks::rock(canvas, random, foot, size, STONE, light);
            if lift > 0.0 && random.bool(0.8) {
                let tones = random.pick(&[foliage::BROADLEAF, foliage::SILVER, foliage::BROADLEAF, facade::BLOSSOM]);
                let radii = pt(17.0, 11.0) * random.between(0.7, 1.2);
                foliage::bush(canvas, random, foot + pt(size.x * 0.2, -size.y * 0.85), radii, tones, light);
            } else if lift < 0.0 {
                water::foam(canvas, random, foot, size.x, hex(0xfff4e4));
            }
            x += size.x * random.between(1.0, 1.5);
        }
    }
}

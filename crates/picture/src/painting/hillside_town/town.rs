//! Where the houses, gardens and stairs stand, and the cliff beneath them.

use super::house::House;
use super::wall::Wall;
use super::{Scene, church, facade, people};
use crate::painting::toolkit::{
    Canvas, Chance, Colour, Point, WIDTH, foliage, hex, lerp, pt, rocks, shapes, smoothstep, water,
};

/// Ordered so that near neighbours contrast.
const PLASTERS: [u32; 13] = [
    0xffc23c, 0xf0705c, 0xfff0d4, 0x72b8dc, 0xfb9a48, 0xf79fa6, 0xffdf7c, 0xd9483c, 0xfff6ea, 0x8fd0b4, 0xffb484,
    0xe8708c, 0xffe9b0,
];
const ROWS: usize = 9;

enum Plot {
    House(House),
    Garden { storey: f32 },
    Stairs { storey: f32 },
    Church,
}

pub fn paint(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene) {
    let mut plots = vec![(scene.church, Plot::Church)];
    let stairs = scene.quay + chance.between(200.0, 380.0);
    let mut rise = 0.0;
    for row in 0..ROWS {
        let storey = lerp(26.0, 16.5, row as f32 / (ROWS - 1) as f32);
        lay_out_row(&mut plots, chance, scene, rise, storey, stairs);
        rise += storey * 2.25;
    }
    plots.sort_by(|(first, _), (second, _)| first.y.total_cmp(&second.y));
    for (foot, plot) in plots {
        let chance = &mut chance.fork();
        match plot {
            Plot::House(house) => house.paint(canvas, chance, scene.light_at(foot.y)),
            Plot::Garden { storey } => garden(canvas, chance, scene, foot, storey),
            Plot::Stairs { storey } => flight(canvas, chance, scene, foot, storey),
            Plot::Church => church::paint(canvas, chance, scene),
        }
    }
    cliff(canvas, chance, scene);
}

/// Fills the street that runs `rise` above the quay.
fn lay_out_row(
    plots: &mut Vec<(Point, Plot)>,
    chance: &mut Chance,
    scene: &Scene,
    rise: f32,
    storey: f32,
    stairs: f32,
) {
    let mut stairs = Some(stairs + rise * 0.3).filter(|_| rise < 260.0);
    let mut colour = chance.below(PLASTERS.len());
    let mut x = scene.cape + chance.between(35.0, 50.0);
    while x < WIDTH + 20.0 {
        // Houses grow as the shore curves towards the viewer.
        let storey = storey * lerp(0.78, 1.12, smoothstep(scene.cape, WIDTH, x));
        let (sunny_width, shady_width) = (storey * chance.between(1.6, 2.9), storey * chance.between(0.8, 1.5));
        let on_quay = rise == 0.0 && x > scene.quay - 20.0;
        let lift = 58.0 * smoothstep(scene.quay + 10.0, scene.quay - 70.0, x) + rise * storey_spacing(scene, x);
        let jitter = if on_quay { 0.0 } else { chance.spread(storey * 0.5) };
        let foot = pt(x + sunny_width, scene.shore(x + sunny_width) - 34.0 - lift + jitter);
        let from_church = foot - scene.church;
        let before_church = from_church.x.abs() < 105.0 && from_church.y < 62.0;
        if foot.y < scene.town_limit(x + sunny_width * 0.3) {
            x += 16.0;
        } else if stairs.take_if(|stairs| x > *stairs - 30.0).is_some() {
            plots.push((pt(x + storey * 0.6, foot.y - 1.0), Plot::Stairs { storey }));
            x += storey * 1.5;
        } else if before_church || (!on_quay && chance.odds(0.17)) {
            let storey = if before_church { storey * 0.7 } else { storey };
            plots.push((pt(x + storey, foot.y + 6.0), Plot::Garden { storey }));
            x += storey * 2.1;
        } else {
            colour = (colour + 1 + chance.below(3)) % PLASTERS.len();
            let low = from_church.x.abs() < 120.0 && from_church.y < 100.0;
            let storeys = if low { 2 } else { chance.pick(&[2, 3, 3, 3, 4]) };
            let plaster = hex(PLASTERS[colour]).varied(chance, 0.025);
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
            x += sunny_width + shady_width * chance.between(0.7, 1.15);
        }
    }
}

/// Streets crowd together where the houses are small.
fn storey_spacing(scene: &Scene, x: f32) -> f32 {
    lerp(0.85, 1.15, smoothstep(scene.cape, WIDTH, x))
}

fn garden(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene, foot: Point, storey: f32) {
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
        if chance.odds(0.6) {
            let height = storey * chance.between(2.8, 4.2);
            foliage::cypress(canvas, chance, bed + pt(aside * storey, 0.0), height, light);
        }
    }
    let tones = chance.pick(&[foliage::BROADLEAF, foliage::BROADLEAF, foliage::SILVER, facade::BLOSSOM]);
    foliage::tree(canvas, chance, bed, storey * 2.1, tones, light);
    wall.masonry(canvas, chance, hex(0xd4b088), 5.0);
    for aside in [-0.9, 0.0, 0.9] {
        let tones = chance.pick(&[foliage::BROADLEAF, foliage::BROADLEAF, facade::BLOSSOM]);
        foliage::clump(canvas, chance, bed + pt(aside * storey, 2.0), pt(0.6, 0.42) * storey, tones, light);
    }
}

/// Steps up to the next street.
fn flight(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene, foot: Point, storey: f32) {
    let (light, stone) = (scene.light_at(foot.y), hex(0xf5d9b0));
    let top = foot + pt(0.5, -2.7) * storey;
    for step in shapes::trace(15, |share| top.towards(foot, share)) {
        let riser =
            Wall { foot: step - pt(storey, 0.0), width: storey * 2.0, height: 5.0, slant: 0.04, sunniness: 0.3, light };
        canvas.fill(&riser.stripe(0.0, 5.0, 0.0), riser.lit(stone.toned(0.85)));
        canvas.fill(&riser.stripe(2.6, 2.4, 0.0), light.on(stone.varied(chance, 0.03), 1.0));
    }
    let place = top.towards(foot, chance.between(0.2, 0.6));
    people::figure(canvas, chance, place, storey * 0.7, light);
}

fn cliff(canvas: &mut Canvas, chance: &mut Chance, scene: &Scene) {
    const STONE: Colour = hex(0xdc9e68);
    let light = scene.light(0.03);
    for (lift, height, start) in [(52.0, 44.0, 32.0), (26.0, 50.0, 14.0), (0.0, 46.0, 0.0), (-1.0, 17.0, -18.0)] {
        let mut x = scene.cape + start;
        while x < scene.quay - lift * 1.2 {
            let bulk = 0.45 + 0.55 * smoothstep(scene.quay + 10.0, scene.quay - 70.0, x);
            let foot = pt(x, scene.shore(x) - lift * bulk);
            let size = pt(chance.between(0.4, 0.62), chance.between(0.75, 1.25) * bulk) * height;
            rocks::rock(canvas, chance, foot, size, STONE, light);
            if lift > 0.0 && chance.odds(0.6) {
                let tones = chance.pick(&[foliage::BROADLEAF, foliage::SILVER, foliage::BROADLEAF, facade::BLOSSOM]);
                foliage::clump(canvas, chance, foot + pt(size.x * 0.5, -size.y * 0.85), pt(13.0, 8.0), tones, light);
            } else if lift < 0.0 {
                water::foam(canvas, chance, foot, size.x, hex(0xfff4e4));
            }
            x += size.x * chance.between(1.0, 1.5);
        }
    }
}

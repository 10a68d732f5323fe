//! The hill behind the town: terraces, groves, farms and a castle.

use super::house::House;
use super::scene::Scene;
use super::wall::{Block, Wall};
use super::{facade, viaduct};
use crate::toolkit::{Canvas, Light, Noise, Point, Random, WIDTH, brush, foliage, hex, lerp, pt, ramp, rocks, shapes};

const TERRACES: usize = 11;

/// The tones of a field's crop, and the colour of the ground between its rows.
const CROPS: [(foliage::Tones, u32); 5] = [
    (foliage::BROADLEAF, 0xe0b054),
    (foliage::BROADLEAF, 0xc8c24e),
    (&[0x3a3478, 0x5c48a0, 0x8c68c4, 0xc79ae0], 0xb0a860),
    (&[0x9a6428, 0xd49a30, 0xf5c840, 0xffe680], 0xe0a83c),
    (&[0x3c6a38, 0x6f9638, 0xe03a2c, 0xff6a3c], 0x94b040),
];

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    skyline(canvas, random, scene);
    let across = |share: f32| lerp(scene.cape + 25.0, WIDTH + 10.0, share);
    let crest = shapes::trace(140, |share| pt(across(share), scene.ridge(across(share))));
    let shore = shapes::trace(30, |share| pt(across(share), scene.shore(across(share)) - 4.0));
    canvas.blend(&shapes::band(&crest, &shore), (pt(0.0, 200.0), hex(0xa5a858)), (pt(0.0, 520.0), hex(0x2c4848)));
    let contours = Noise::new(random);
    for terrace in 0..TERRACES {
        let level = |x: f32, terrace: f32| {
            let bulge = (x - 1290.0) / 300.0;
            let contour = 168.0 + 33.0 * terrace - 22.0 * bulge * bulge + 20.0 * contours.at(x / 130.0, terrace * 0.3);
            contour.max(scene.ridge(x))
        };
        let (mut x, mut crop) = (scene.church.x - 40.0, random.below(CROPS.len()));
        while x < WIDTH {
            let width = random.between(70.0, 150.0);
            let at =
                |along: f32, down: f32| pt(x + width * along, level(x + width * along, terrace as f32 - 1.0 + down));
            if at(1.0, 1.0).y > at(1.0, 0.0).y + 4.0 && at(0.5, 0.0).y < scene.town_limit(x) {
                field(canvas, random, scene.light_at(at(0.5, 1.0).y), width, CROPS[crop], at);
                crop = (crop + 1 + random.below(2)) % CROPS.len();
            }
            x += width;
        }
    }
    viaduct::paint(canvas, random, scene);
    woods(canvas, random, scene);
}

/// Paints a dark belt of trees, against which the highest houses stand out.
fn woods(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let mut x = scene.cape + 110.0;
    while x < WIDTH + 20.0 {
        let centre = pt(x, scene.town_limit(x) + random.between(-14.0, 8.0));
        let (radii, tones) =
            (pt(26.0, 22.0) * random.between(0.7, 1.2), random.pick(&[foliage::EVERGREEN, foliage::BROADLEAF]));
        foliage::bush(canvas, random, centre, radii, tones, scene.light_at(centre.y));
        x += random.between(16.0, 30.0);
    }
}

/// Paints one field and the wall that holds it up. `at` maps shares of its width and depth to the canvas.
fn field(
    canvas: &mut Canvas,
    random: &mut Random,
    light: Light,
    width: f32,
    (crop, ground): (foliage::Tones, u32),
    at: impl Fn(f32, f32) -> Point,
) {
    let edge = |down: f32| shapes::trace(10, |along| at(along * 1.01, down));

    let (back, front) = (light.on(hex(ground), 1.0), light.on(hex(ground).toned(0.9), random.between(0.3, 0.9)));
    canvas.blend(&shapes::band(&edge(0.0), &edge(0.8)), (at(0.0, 0.3), back), (at(1.0, 0.5), front));
    canvas.fill(&shapes::band(&edge(0.76), &edge(1.03)), light.on(hex(0x9c7860), 0.35));
    for _ in 0..(width * 0.5) as usize {
        let stone = light.on(hex(0xdcb488).varied(random, 0.08), random.fraction());
        brush::dab(canvas, at(random.fraction(), random.between(0.8, 0.97)), pt(2.6, 0.0), 2.4, stone);
    }
    let open = |along: f32| at(along, 0.8).y - at(along, 0.0).y > 9.0;
    if random.bool(0.36) {
        let (tones, count) =
            (random.pick(&[foliage::SILVER, foliage::SILVER, foliage::BROADLEAF]), (width / 24.0) as usize);
        for tree in 0..count {
            let (foot, height) =
                (at((tree as f32 + 0.5) / count as f32, random.between(0.4, 0.7)), random.between(19.0, 26.0));
            foliage::tree(canvas, random, foot, height, tones, light);
        }
    } else {
        let rows = (width / 9.0) as usize;
        for along in (0..rows).map(|row| (row as f32 + 0.2) / rows as f32).filter(|&along| open(along)) {
            for plant in shapes::trace(5, |down| at(along + (1.0 - down) * 9.0 / width, 0.08 + 0.6 * down)) {
                brush::dab(
                    canvas,
                    plant + pt(1.3, 0.8),
                    pt(3.0, 0.0),
                    4.0,
                    light.veil(ramp(crop, random.between(0.1, 0.4))),
                );
                brush::dab(
                    canvas,
                    plant - pt(0.4, 0.6),
                    pt(2.3, -0.6),
                    3.2,
                    light.veil(ramp(crop, random.between(0.5, 1.0))),
                );
            }
        }
    }
    if random.bool(0.16) && open(0.3) && at(0.5, 0.0).y > 230.0 {
        let (corner, plaster) = (at(0.5, 0.7), hex(random.pick(&[0xfff0d4, 0xffd27c, 0xf7a890])));
        let farm = House {
            corner,
            sunny_width: 27.0,
            shady_width: 14.0,
            storeys: 2,
            storey: 11.0,
            plaster,
            footing: 0.0,
            on_quay: false,
        };
        farm.paint(canvas, random, light);
    }
    if at(0.0, 0.0).y < 205.0 {
        // Trees here would hide the castle.
        return;
    }
    for tree in 0..random.pick(&[0, 0, 1, 2, 3]) {
        let height = random.between(34.0, 58.0);
        foliage::cypress(canvas, random, at(tree as f32 * 10.0 / width, 0.8), height, light);
    }
}

/// Paints what stands on the ridge, against the sky.
fn skyline(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let light = scene.light(0.17);
    let on_ridge = |x: f32| pt(x, scene.ridge(x) + 6.0);
    let keep = random.between(1270.0, 1330.0);
    for x in [keep - random.between(120.0, 150.0), keep + 115.0, keep + 175.0] {
        let height = random.between(68.0, 100.0);
        foliage::umbrella_pine(canvas, random, on_ridge(x), height, light);
    }
    castle(canvas, random, on_ridge(keep) - pt(0.0, 6.0), light);
    for aside in [-52.0, 56.0, -24.0, 20.0] {
        rocks::rock(canvas, random, on_ridge(keep + aside) + pt(0.0, 2.0), pt(27.0, 36.0), hex(0xc8a080), light);
    }
    let mut x = scene.church.x + 60.0;
    while x < WIDTH {
        if random.bool(0.25) && (x - keep).abs() > 60.0 {
            let height = random.between(42.0, 68.0);
            foliage::cypress(canvas, random, on_ridge(x), height, light);
        } else {
            let radii = pt(17.0, 12.0) * random.between(0.7, 1.2);
            foliage::bush(canvas, random, on_ridge(x) - pt(0.0, 8.0), radii, foliage::BROADLEAF, light);
        }
        x += random.between(10.0, 24.0);
    }
}

fn castle(canvas: &mut Canvas, random: &mut Random, foot: Point, light: Light) {
    let pole = foot + pt(-4.0, -90.0);
    canvas.line(&[pole, pole - pt(0.0, 26.0)], 1.0, hex(0x4c3a48));
    let pennant = [(0.0, -26.0), (9.0, -27.0), (23.0, -21.0), (10.0, -19.0), (0.0, -16.0)];
    canvas.fill(&shapes::placed(&pennant, pole, pt(1.0, 1.0)), hex(0xe23c38));
    for (aside, width, height) in [(0.0, 26.0, 90.0), (26.0, 66.0, 50.0), (-36.0, 18.0, 66.0), (50.0, 17.0, 62.0)] {
        for wall in Block::new(foot + pt(aside, 0.0), width, (width * 0.6).min(20.0), height, light).walls() {
            wall.masonry(canvas, random, hex(0xdc9c64), 4.5);
            battlements(canvas, &wall);
            canvas.fill(&wall.arch(pt(wall.width / 2.0, height - 20.0), 3.6, 10.0), wall.lit(facade::DARK_ROOM));
        }
    }
}

fn battlements(canvas: &mut Canvas, wall: &Wall) {
    let (stone, merlons) = (wall.lit(hex(0xe4ac74)), (wall.width / 6.5) as usize + 1);
    canvas.fill(&wall.stripe(wall.height - 6.0, 2.5, 0.0), wall.light.shadow(0.35));
    canvas.fill(&wall.stripe(wall.height - 3.5, 4.0, 1.0), stone);
    for merlon in 0..merlons {
        let along = wall.width * (merlon as f32 + 0.5) / merlons as f32;
        canvas.fill(&wall.panel(pt(along, wall.height), 3.6, 4.6), stone);
    }
}

//! The meadow itself, painted row by row so that nearer plants overlap whatever stands behind them.

use super::farm;
use super::plants::{self, GRASS, Species};
use super::scene::Scene;
use super::track::{self, PATH_END};
use crate::toolkit::{Bounds, Canvas, Colour, HEIGHT, Point, Random, WIDTH, pt, ramp, shapes, smoothstep};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    ground(canvas, scene);
    track::paint(canvas, random, scene);
    let mut subjects = farm::arrange(random, scene).into_iter().peekable();
    let mut y = 435.0;
    while y < HEIGHT + 70.0 {
        while let Some((foot, subject)) = subjects.next_if(|(foot, _)| foot.y < y) {
            subject.paint(canvas, &mut random.fork(), foot);
        }
        let depth = 1.0 + 15.0 * Scene::scale(y);
        grass_row(canvas, random, scene, y, depth);
        flower_row(canvas, random, scene, y, depth);
        y += depth;
    }
}

/// The turf's tone at a place: sunlit in the distance, and deep shade between the nearest stems.
fn turf_tone(scene: &Scene, place: Point) -> f32 {
    0.76 - 0.42 * smoothstep(600.0, 1020.0, place.y) + 0.2 * scene.sunshine(place)
}

fn ground(canvas: &mut Canvas, scene: &Scene) {
    let brow = shapes::trace(100, |along| pt(along * WIDTH, scene.brow(along * WIDTH)));
    canvas.fill(&shapes::band(&brow, &[pt(0.0, 545.0), pt(WIDTH, 545.0)]), ramp(GRASS, 0.72));
    let turf =
        |place: Point| -> Colour { ramp(GRASS, turf_tone(scene, place) - 0.3 * smoothstep(560.0, 900.0, place.y)) };
    canvas.wash(Bounds { left: 0.0, top: 535.0, right: WIDTH, bottom: HEIGHT }, 3.0, turf);
}

fn is_open_ground(scene: &Scene, root: Point, verge: f32) -> bool {
    let (middle, half_width) = scene.path(root.y);
    let on_path = (scene.path_start().y..PATH_END).contains(&root.y) && (root.x - middle).abs() < half_width * verge;
    root.y > scene.brow(root.x) && !on_path
}

fn grass_row(canvas: &mut Canvas, random: &mut Random, scene: &Scene, y: f32, depth: f32) {
    let scale = Scene::scale(y);
    for _ in 0..(WIDTH / (3.6 + 4.5 * scale)) as usize {
        let root = pt(random.between(-20.0, WIDTH + 20.0), y + random.fraction() * depth);
        if is_open_ground(scene, root, 1.0) {
            let height = scale * random.between(35.0, 95.0) * (0.35 + 0.65 * stature(scene, root));
            let tone = turf_tone(scene, root) + random.spread(0.12 + 0.2 * scale);
            plants::blade(canvas, random, root, height, tone);
        }
    }
}

/// How tall a plant may grow at `root`, from 0 to 1. Plants are shorter where they would hide the path or a clearing.
fn stature(scene: &Scene, root: Point) -> f32 {
    let behind = root.y - 55.0 * Scene::scale(root.y);
    let (middle, half_width) = scene.path(behind);
    let hides_path = (scene.path_start().y..PATH_END - 130.0).contains(&behind) && (root.x - middle).abs() < half_width;
    if hides_path { 0.0 } else { scene.wildness(root) }
}

fn flower_row(canvas: &mut Canvas, random: &mut Random, scene: &Scene, y: f32, depth: f32) {
    let scale = Scene::scale(y);
    for _ in 0..(WIDTH / (3.0 + 37.0 * scale)) as usize {
        let root = pt(random.between(-20.0, WIDTH + 20.0), y + random.fraction() * depth);
        let (drift, thickness) = scene.growth(root);
        let stature = stature(scene, root);
        let thickness = thickness * stature * (1.0 - 0.6 * smoothstep(700.0, 1000.0, y));
        if !is_open_ground(scene, root, 1.1) || !random.bool(0.1 + 0.9 * thickness) {
            continue;
        }
        let strays = [Species::Daisy, Species::Buttercup, Species::Cornflower, Species::Poppy];
        let species = if random.bool(0.04 + 0.2 * scale) || stature < 0.5 { random.pick(&strays) } else { drift };
        let scale = scale * (0.5 + 0.5 * stature);
        let height = species.measures().0 * scale * random.between(0.6, 1.1) * (0.6 + 0.4 * stature);
        let head = root + pt(random.spread(0.2), -1.0) * height;
        // The nearest rows are in shade, to set off the flowers in front of them.
        let tone = 0.66 + 0.24 * scene.sunshine(root) - 0.24 * smoothstep(880.0, 1040.0, y);
        species.paint(canvas, random, root, head, scale, tone);
    }
}

/// Paints the plants at the viewer's feet: spires to frame the view, and a few flowers seen close.
pub fn paint_nearest(canvas: &mut Canvas, random: &mut Random, _: &Scene) {
    let root_of = |head: Point, random: &mut Random| pt(head.x + random.spread(35.0), HEIGHT + 50.0);
    for _ in 0..18 {
        let (x, height) = (random.between(0.0, WIDTH), random.between(140.0, 220.0));
        plants::seed_head(canvas, random, pt(x, HEIGHT + 40.0), height);
    }
    let lupin = random.pick(&[Species::Lupin, Species::BlueLupin]);
    let [left, right] = random.pick(&[[Species::Foxglove, lupin], [lupin, Species::Foxglove]]);
    for (species, edge, inwards) in [(left, 0.0, 1.0), (right, WIDTH, -1.0)] {
        for (distance, y) in [(35.0, 800.0), (125.0, 850.0), (215.0, 925.0), (70.0, 950.0)] {
            let head = pt(edge + inwards * distance, y) + random.in_disc() * 18.0;
            let (root, scale) = (root_of(head, random), if species == lupin { 2.1 } else { 1.7 });
            species.paint(canvas, random, root, head, scale, 0.62);
        }
    }
    let close = [
        Species::Poppy,
        Species::Daisy,
        Species::Cosmos,
        Species::Cornflower,
        Species::Poppy,
        Species::Coneflower,
        Species::Daisy,
    ];
    let first = random.below(close.len());
    for group in 0..5 {
        let middle = pt(290.0 + 230.0 * group as f32 + random.spread(35.0), 945.0 + random.spread(14.0));
        for offset in [pt(0.0, -38.0), pt(-58.0, 14.0), pt(52.0, 30.0)] {
            let head = middle + offset + random.in_disc() * 14.0;
            let root = root_of(head, random);
            close[(first + group) % close.len()].paint(canvas, random, root, head, 1.85, 0.66);
        }
    }
}

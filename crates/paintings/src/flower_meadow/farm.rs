//! What stands in the meadow: the chalet, trees, the fence, hives and animals.

use super::scene::Scene;
use super::sketch::Sketch;
use super::{animals, chalet, fawn, trees};
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, shapes};

#[derive(Clone, Copy)]
pub enum Subject {
    Chalet { size: f32 },
    Fir { height: f32 },
    OrchardTree { height: f32 },
    Fence { next_post: Point },
    Hive,
    Cow,
    Fox,
    Fawn,
    Hare,
}

/// Places every subject in the meadow, from the back to the front.
pub fn arrange(random: &mut Random, scene: &Scene) -> Vec<(Point, Subject)> {
    let mut subjects = vec![
        (scene.chalet, Subject::Chalet { size: scene.chalet_size }),
        (scene.fox, random.pick(&[Subject::Fox, Subject::Fawn])),
        (scene.hare, Subject::Hare),
    ];
    for (from, to, count, tallest) in [(1180.0, 1520.0, 16, 215.0), (-20.0, 170.0, 8, 165.0), (880.0, 1150.0, 5, 100.0)]
    {
        for _ in 0..count {
            let x = scene.across(random.between(from, to));
            let height = tallest * random.between(0.5, 1.0);
            subjects.push((pt(x, scene.brow(x) + random.between(4.0, 40.0)), Subject::Fir { height }));
        }
    }
    let farm = scene.across(scene.chalet.x);
    for (distance, y, height) in
        [(farm - 110.0 - 120.0 * scene.chalet_size, 535.0, 135.0), (1430.0, 610.0, 235.0), (150.0, 585.0, 175.0)]
    {
        let foot = pt(scene.across(distance + random.spread(25.0)), y + random.spread(8.0));
        subjects.push((foot, Subject::OrchardTree { height: height * random.between(0.88, 1.1) }));
    }
    for (aside, down) in [(-150.0, 8.0), (-55.0, -16.0), (35.0, 16.0), (140.0, -8.0)] {
        subjects.push((scene.pasture + pt(aside + random.spread(18.0), down), Subject::Cow));
    }
    for hive in 0..3 {
        subjects.push((
            scene.chalet + pt(-80.0 - 90.0 * scene.chalet_size + 27.0 * hive as f32, 22.0 - 2.0 * hive as f32),
            Subject::Hive,
        ));
    }
    let post = |index: usize| {
        let along = index as f32 / 11.0;
        pt(scene.across(-30.0 + 690.0 * along * (1.35 - 0.35 * along)), 700.0 - 150.0 * along + 45.0 * along * along)
    };
    subjects.extend((0..10).map(|index| (post(index), Subject::Fence { next_post: post(index + 1) })));
    subjects.push((post(10), Subject::Fence { next_post: post(10) }));
    subjects.sort_by(|(one, _), (other, _)| one.y.total_cmp(&other.y));
    subjects
}

impl Subject {
    pub fn paint(self, canvas: &mut Canvas, random: &mut Random, foot: Point) {
        let light = Scene::light(0.02);
        // Animals look into the picture.
        let facing = if foot.x < 750.0 { 1.0 } else { -1.0 };
        match self {
            Subject::Chalet { size } => chalet::paint(canvas, random, foot, size, light),
            Subject::Fir { height } => trees::fir(canvas, random, foot, height, light),
            Subject::OrchardTree { height } => {
                let tones = [trees::PINK_BLOSSOM, trees::PINK_BLOSSOM, trees::WHITE_BLOSSOM, trees::FRESH_LEAF];
                let tones = random.pick(&tones);
                trees::orchard_tree(canvas, random, foot, height, tones, light);
            }
            Subject::Fence { next_post } => fence(canvas, random, foot, next_post),
            Subject::Hive => hive(canvas, random, foot),
            Subject::Cow => animals::cow(canvas, random, foot, Scene::scale(foot.y) * 5.2),
            Subject::Fox => animals::fox(Sketch { canvas, origin: foot, scale: pt(facing, 1.0) * 1.75 }, random),
            Subject::Fawn => fawn::paint(Sketch { canvas, origin: foot, scale: pt(facing, 1.0) * 1.6 }, random),
            Subject::Hare => animals::hare(Sketch { canvas, origin: foot, scale: pt(facing, 1.0) * 1.3 }, random),
        }
    }
}

fn fence(canvas: &mut Canvas, random: &mut Random, post: Point, next_post: Point) {
    let height = |foot: Point| 12.0 + 165.0 * Scene::scale(foot.y);
    let mut timber = |from: Point, to: Point, width: f32| {
        canvas.fill(&shapes::taper(&[from, to], width, width * 0.9), hex(0x4c3438));
        let sunwards = pt(-0.2, -0.2) * width;
        canvas.fill(&shapes::taper(&[from + sunwards, to + sunwards], width * 0.55, width * 0.5), hex(0xd8b080));
    };
    for level in [0.45, 0.8] {
        let [from, to] = [post, next_post].map(|foot| foot - pt(0.0, height(foot) * (level + random.spread(0.03))));
        timber(from, to, height(post) * 0.085);
    }
    timber(post, post - pt(random.spread(0.06), 1.0) * height(post), height(post) * 0.13);
}

fn hive(canvas: &mut Canvas, random: &mut Random, foot: Point) {
    let (light, paint) = (Scene::light(0.0), hex(random.pick(&[0xf8c838, 0x58a8e0, 0xf07860, 0xf8f0e0])));
    brush::dab(canvas, foot + pt(9.0, 0.0), pt(16.0, 0.0), 5.0, light.shadow(0.4));
    let mut sketch = Sketch { canvas, origin: foot, scale: pt(1.0, 1.0) };
    sketch.rectangle((-8.0, -24.0), (18.0, 22.0), light.on(paint, 0.05));
    for y in [-24.0, -16.5, -9.0] {
        sketch.rectangle((-8.0, y), (13.0, 6.6), light.on(paint, 1.0));
    }
    sketch.polygon(&[(-11.0, -23.0), (-1.0, -30.0), (13.0, -23.0)], hex(0x7c4430));
    sketch.rectangle((-5.0, -6.0), (7.0, 1.6), hex(0x34242c));
}

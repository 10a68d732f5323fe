//! Banks of rock, and which coral grows where on them.

use super::pigment::{Pigment, STONE, WHEEL};
use super::scene::{Bank, HORIZON, Scene};
use super::{branching, massive, soft};
use crate::toolkit::{Canvas, HEIGHT, Noise, Point, Random, WIDTH, brush, pt, shapes};

/// Paints one colony from its foot, about as tall as the given size.
type Coral = fn(&mut Canvas, &mut Random, Point, f32, Pigment);

/// The corals for a bank's skyline: open shapes, which show best against the water.
const ON_THE_SKYLINE: [Coral; 7] = [
    branching::sea_fan,
    branching::staghorn,
    soft::tube_sponges,
    branching::sea_fan,
    soft::sea_plumes,
    branching::tree_coral,
    massive::plates,
];
const ON_THE_SLOPE: [Coral; 11] = [
    massive::brain,
    branching::staghorn,
    massive::plates,
    soft::anemone,
    massive::cauliflower,
    soft::tube_sponges,
    massive::button_polyps,
    branching::tree_coral,
    massive::plates,
    branching::staghorn,
    soft::sea_grass,
];

const IN_THE_GAPS: [Coral; 4] = [massive::cauliflower, massive::button_polyps, soft::tube_sponges, massive::brain];

pub fn paint_horizon(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (height, distance) in [(190.0, 0.86), (100.0, 0.76)] {
        let ridge = Noise::new(random);
        let crest = |x: f32| {
            let rise = 0.4 + (x - scene.channel).abs().min(480.0) / 480.0;
            pt(x, HORIZON - height * rise * (0.7 + 0.55 * ridge.rough(x / 120.0, 0.0)))
        };
        let pigment = |place| Pigment::new(STONE, scene.haze(place, distance));
        for step in 0..44 {
            let foot = crest((step as f32 + random.fraction()) * WIDTH / 44.0) + pt(0.0, 8.0);
            if scene.is_coral(foot - pt(0.0, 30.0)) {
                continue;
            }
            let (coral, size) = (random.pick(&ON_THE_SKYLINE), random.between(20.0, 46.0));
            coral(canvas, random, foot, size, Pigment { sunniness: -0.35, ..pigment(foot) });
        }
        let mut outline = shapes::trace(200, |share| crest(share * WIDTH));
        outline.extend([pt(WIDTH, HORIZON + 5.0), pt(0.0, HORIZON + 5.0)]);
        let (top, base) = (pt(scene.channel + 300.0, HORIZON - height), pt(scene.channel + 300.0, HORIZON));
        canvas.blend(&outline, (top, pigment(top).at(0.15)), (base, scene.water(base, 0.0).thinned(0.0)));
        for _ in 0..700 {
            let top = crest(random.between(0.0, WIDTH));
            let place = top.towards(pt(top.x, HORIZON), random.fraction() * random.fraction());
            let (size, tone) = (random.between(3.0, 10.0), random.between(0.0, 1.1));
            brush::dab(canvas, place, pt(size, 0.0), size * 0.8, pigment(place).at(tone).thinned(0.8));
        }
    }
}

pub fn paint_far(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for bank in &scene.far_banks {
        paint_bank(canvas, &mut random.fork(), scene, bank);
    }
}

pub fn paint_near(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for bank in &scene.near_banks {
        paint_bank(canvas, &mut random.fork(), scene, bank);
    }
}

fn paint_bank(canvas: &mut Canvas, random: &mut Random, scene: &Scene, bank: &Bank) {
    let size = 128.0 / (1.0 + 3.6 * bank.distance);
    let (left, right) = ((bank.foot.x - bank.half_width).max(-30.0), (bank.foot.x + bank.half_width).min(WIDTH + 30.0));
    let stone = Pigment::new(STONE, scene.haze(bank.foot - pt(0.0, bank.height * 0.6), bank.distance));
    let pigment = |random: &mut Random, foot: Point, sunniness: f32| {
        // Hues drift across the picture, which gives the pieces neighbourhoods to be sorted into.
        let drift = scene.first_hue + foot.x / 1900.0 + foot.y / 1300.0;
        let hue = drift + if random.bool(0.3) { random.fraction() } else { random.between(0.0, 0.3) } + 1.0;
        Pigment { tones: WHEEL[(hue * WHEEL.len() as f32) as usize % WHEEL.len()], sunniness, haze: stone.haze }
    };
    for step in 0..4 {
        let reach = 1.22 - 0.08 * step as f32;
        let radii = pt(bank.half_width * reach, size * 0.5 * reach * reach);
        canvas.fill(
            &shapes::blob(random, bank.foot, radii, 0.06),
            stone.at(0.3).thinned(if bank.opening > 0.0 { 0.03 } else { 0.12 }),
        );
    }
    let (mut x, mut turn) = (left + size * 0.4, random.below(77));
    while x < right - size * 0.4 {
        let foot = pt(x, bank.crest(x) + size * 0.25);
        let (height, pigment) = (size * random.between(0.9, 1.6), pigment(random, foot, 0.04));
        turn += 1 + random.below(2);
        if foot.y < HEIGHT {
            ON_THE_SKYLINE[turn % ON_THE_SKYLINE.len()](canvas, random, foot, height, pigment);
        }
        let steepness = (bank.crest(x + 5.0) - bank.crest(x - 5.0)) / 10.0;
        x += size * 0.8 / pt(1.0, steepness).length();
    }
    let base = shapes::trace(60, |share| {
        let x = left + (right - left) * share;
        pt(x, bank.underside(x))
    });
    let top: Vec<Point> =
        base.iter().map(|point| pt(point.x, (bank.crest(point.x) + size * 0.4).min(point.y))).collect();
    canvas.fill(&shapes::band(&top, &base), stone.at(0.08));
    if bank.opening > 0.0 {
        for &place in &base {
            let crust = pigment(random, place, -0.1);
            massive::boulder(canvas, random, place, size * 0.36, Pigment { sunniness: -0.05, ..stone }, crust);
        }
    }
    let hollows = Noise::new(random);
    let mut colonies = Vec::new();
    let mut y = bank.foot.y - bank.height + size * 0.3;
    while y < bank.foot.y + size * 0.25 {
        let mut x = left + random.between(0.0, size * 0.5);
        while x < right {
            let foot = pt(x, y + random.spread(size * 0.18));
            let below_crest = (foot.y - bank.crest(x)) / size;
            let has_footing = foot.y < bank.underside(x) + if bank.opening > 0.0 { 0.0 } else { size };
            if below_crest > 0.0 && has_footing && !is_hidden(scene, bank, foot - pt(0.0, size * 0.7)) {
                let light = 0.1 - 0.04 * below_crest.min(4.0) + 0.17 * hollows.at(x / size / 2.0, y / size / 1.2);
                let crust = pigment(random, foot, light - 0.1);
                massive::boulder(canvas, random, foot, size * 0.5, Pigment { sunniness: light, ..stone }, crust);
                let gap = foot + pt(0.4, -0.1) * size;
                turn += 1 + random.below(3);
                colonies.push((gap, size * 0.5, random.pick(&IN_THE_GAPS), pigment(random, gap, light - 0.1)));
                let coral = ON_THE_SLOPE[turn % ON_THE_SLOPE.len()];
                colonies.push((foot, size * random.between(0.68, 1.25), coral, pigment(random, foot, light)));
            }
            x += size * random.between(0.7, 1.05);
        }
        y += size * 0.52;
    }
    colonies.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    for (foot, height, coral, pigment) in colonies {
        canvas.fill(
            &shapes::blob(random, foot - pt(-0.04, 0.1) * height, pt(0.5, 0.3) * height, 0.25),
            stone.at(0.0).thinned(0.4),
        );
        coral(canvas, random, foot, height, pigment);
    }
}

/// Whether a nearer bank will cover a place, which then need not be painted.
fn is_hidden(scene: &Scene, bank: &Bank, place: Point) -> bool {
    let covers = |nearer: &Bank| [-50.0, 50.0].iter().all(|aside| place.y > nearer.crest(place.x + aside) + 10.0);
    scene.near_banks.iter().any(|nearer| nearer.distance < bank.distance && covers(nearer))
}

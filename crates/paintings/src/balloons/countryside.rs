//! The land: first what lies flat, then what stands on it, farthest first.

use super::buildings::Site;
use super::fields::{self, Crop, Field};
use super::scene::Scene;
use super::{crops, river};
use crate::toolkit::foliage::{self, BROADLEAF, EVERGREEN, Tones};
use crate::toolkit::{Bounds, Canvas, HEIGHT, Light, Point, Random, WIDTH, brush, hex, pt, ramp, shapes};

const COPPER: Tones = &[0x40243c, 0x84382c, 0xcc6828, 0xf4a434, 0xffdc70];
const BLOSSOM: Tones = &[0x643874, 0xac5894, 0xe888ac, 0xffc0c8, 0xfff0e4];

#[derive(Clone, Copy)]
enum Feature {
    Tree { height: f32, tones: Tones },
    Poplar,
    Hedge,
    Cottage,
    Barn,
    Church,
    Castle,
    Windmill,
    Bridge,
    Boat,
    Sheep,
    Bale,
    Tractor,
}

type Features = Vec<(Point, Feature)>;

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    canvas.wash(Bounds { left: 0.0, top: 455.0, right: WIDTH, bottom: HEIGHT }, 50.0, |_| hex(0x5c8850));
    let mut features = Features::new();
    for field in fields::divide_land(random, scene) {
        crops::paint(canvas, random, scene, &field);
        enclose(random, &field, &mut features);
        stock(random, &field, &mut features);
    }
    river::paint(canvas, random, scene);
    for _ in 0..110 {
        let bank = scene.river(random.between(950.0, 4200.0))
            + pt(random.pick(&[-1.0, 1.0]) * (river::HALF_WIDTH + 24.0), 0.0);
        features.push((bank, any_tree(random)));
    }
    let built = settle(random, scene);
    features.retain(|&(place, _)| {
        let on_road = (river::road(scene, place.x - scene.village.x).y - place.y - 10.0).abs() < 26.0;
        let is_clear = built.iter().all(|&(site, _)| (place - site + pt(0.0, 15.0)).length() > 48.0);
        is_clear && !on_road && scene.river_distance(place) > river::HALF_WIDTH + 14.0
    });
    features.extend(built);
    for step in -170..170 {
        let place = river::road(scene, step as f32 * 9.0) + pt(0.0, 17.0);
        if i32::abs(step) > 30 {
            features.push((place, Feature::Hedge));
        }
    }
    features.sort_by(|(one, _), (other, _)| other.y.total_cmp(&one.y));
    for (place, feature) in features {
        let (corner, scale) = (scene.project(place), Scene::scale(place));
        if (-80.0..WIDTH + 80.0).contains(&corner.x) && corner.y < HEIGHT + 70.0 {
            feature.paint(Site { canvas, corner, scale, light: scene.light_at(place) }, random);
        }
    }
}

fn any_tree(random: &mut Random) -> Feature {
    let tones = random.pick(&[BROADLEAF, BROADLEAF, BROADLEAF, BROADLEAF, EVERGREEN, EVERGREEN, COPPER]);
    Feature::Tree { height: random.between(30.0, 54.0), tones }
}

/// Hedges two sides of a field. Its neighbours hedge the others.
fn enclose(random: &mut Random, field: &Field, features: &mut Features) {
    let bushes = (Scene::scale(field.middle()) * 22.0) as usize + 11;
    for is_end in [false, true] {
        let is_avenue = random.bool(0.06);
        for bush in 0..bushes {
            let share = (bush as f32 + random.spread(0.3)) / bushes as f32;
            let place = if is_end { field.at(0.0, share) } else { field.at(share, 0.0) };
            let feature = if random.bool(0.035) { any_tree(random) } else { Feature::Hedge };
            features.push((place, if is_avenue && bush % 3 == 0 { Feature::Poplar } else { feature }));
        }
    }
}

fn stock(random: &mut Random, field: &Field, features: &mut Features) {
    let near = field.middle().y < 2300.0;
    let mut scatter = |count: usize, feature: fn(&mut Random) -> Feature| {
        for _ in 0..count {
            features.push((field.at(random.between(0.12, 0.9), random.between(0.15, 0.88)), feature(random)));
        }
    };
    match field.crop {
        Crop::Wood => scatter((field.breadth() / 7.0) as usize, any_tree),
        Crop::Pasture if near => scatter((field.breadth() / 19.0) as usize, |_| Feature::Sheep),
        Crop::Hay if near => scatter(9, |_| Feature::Bale),
        Crop::Plough | Crop::Wheat if near => scatter(1, |random| random.pick(&[Feature::Tractor, Feature::Bale])),
        Crop::Orchard => {
            let rows = (field.breadth() / 45.0) as usize;
            for tree in 0..rows * 5 {
                let place = field.at(((tree % 5) as f32 + 0.6) / 5.2, ((tree / 5) as f32 + 0.6) / rows as f32);
                features.push((place, Feature::Tree { height: 28.0, tones: BLOSSOM }));
            }
        }
        _ => {}
    }
    if field.crop == Crop::Pasture && random.bool(0.22) {
        features.extend([(field.at(0.3, 0.4), Feature::Cottage), (field.at(0.65, 0.6), Feature::Barn)]);
    }
}

/// Places the village, the landmarks and the boats.
fn settle(random: &mut Random, scene: &Scene) -> Features {
    let church = scene.village + pt(random.pick(&[-170.0, 190.0]), 90.0);
    let mut built = vec![
        (scene.village, Feature::Bridge),
        (church, Feature::Church),
        (scene.castle, Feature::Castle),
        (scene.windmill, Feature::Windmill),
    ];
    for distance in [1120.0, scene.village.y - 150.0, scene.village.y + 260.0, 2300.0] {
        built.push((scene.river(distance) + pt(random.spread(15.0), 0.0), Feature::Boat));
    }
    for _ in 0..220 {
        let place = scene.village + random.in_disc().stretched(pt(290.0, 220.0));
        let off_road = (river::road(scene, place.x - scene.village.x).y - place.y - 14.0).abs() > 30.0;
        let has_room = built.iter().all(|&(site, _)| (place - site).length() > 47.0);
        if off_road && has_room && scene.river_distance(place) > river::HALF_WIDTH + 42.0 {
            built.push((place, if random.bool(0.8) { Feature::Cottage } else { any_tree(random) }));
        }
    }
    built
}

impl Feature {
    fn paint(self, mut site: Site, random: &mut Random) {
        let Site { corner, scale, light, .. } = site;
        match self {
            Feature::Tree { height, tones } if height * scale > 16.0 => {
                foliage::tree(site.canvas, random, corner, height * scale, tones, light)
            }
            Feature::Tree { height, tones } => shrub(site.canvas, corner, height * scale * 0.34, tones, light),
            Feature::Poplar => foliage::cypress(site.canvas, random, corner, 58.0 * scale, light),
            Feature::Hedge => {
                shrub(site.canvas, corner, scale * random.between(3.6, 6.4) + 0.25, &BROADLEAF[..4], light)
            }
            Feature::Cottage => site.cottage(random),
            Feature::Barn => site.barn(),
            Feature::Church => site.church(),
            Feature::Castle => Site { scale: scale * 1.45, ..site }.castle(),
            Feature::Windmill => Site { scale: scale * 1.3, ..site }.windmill(random),
            Feature::Bridge => river::bridge(site.canvas, corner, scale),
            Feature::Boat => river::boat(site.canvas, random, corner, scale),
            Feature::Sheep => site.sheep(random),
            Feature::Bale => site.bale(),
            Feature::Tractor => site.tractor(random),
        }
    }
}

/// Paints a bush, or a tree too far off to show its leaves.
fn shrub(canvas: &mut Canvas, foot: Point, radius: f32, tones: Tones, light: Light) {
    brush::dab(canvas, foot + pt(1.2, 0.1) * radius, pt(1.8, 0.25) * radius, radius * 0.9, light.shadow(0.3));
    canvas.fill(&shapes::ellipse(foot - pt(0.0, 0.6 * radius), pt(1.1, 0.95) * radius), light.veil(ramp(tones, 0.22)));
    for (x, y, size, tone) in [(-0.25, -0.85, 0.8, 0.55), (-0.45, -1.1, 0.45, 0.85)] {
        brush::dab(
            canvas,
            foot + pt(x, y) * radius,
            pt(1.0, -0.4) * (radius * size),
            radius * size * 1.4,
            light.veil(ramp(tones, tone)),
        );
    }
}

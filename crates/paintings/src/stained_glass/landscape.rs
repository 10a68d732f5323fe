//! The sky, the hills, the pond and its bank.

use super::cuts::{self, Blade};
use super::glass::{AMBER, EMERALD, LIME, OPAL, ROSE, Texture, Tones, VIOLET};
use super::scene::{Pose, Scene};
use super::window::Window;
use crate::toolkit::{Bounds, HEIGHT, Noise, Point, Random, WIDTH, pt, shapes, smoothstep};

/// The choice of skies, each with its colours from the sun outwards.
const SKIES: [Tones; 3] = [
    &[0xfff8c0, 0xffdc58, 0xffa838, 0xfc7858, 0xe868a0, 0x9870d8, 0x5078e0, 0x3858c0],
    &[0xfff8c0, 0xffd850, 0xffb458, 0xffe0b0, 0xa8e8e0, 0x58c0f0, 0x3888e8, 0x3860d0],
    &[0xfffcd0, 0xffe470, 0xffc040, 0xff9434, 0xf86438, 0xe04468, 0xa83c98, 0x6840b0],
];
const NIGHT: Tones = &[0xf4fcff, 0xa8e8f4, 0x58b0ec, 0x3870d8, 0x4844bc, 0x5c2c9c, 0x34208c, 0x141864];
const WATER: Tones = &[0x14208c, 0x1858cc, 0x209ce4, 0x70dcec, 0xe0fcf4];

pub fn lay_sky(window: &mut Window, random: &mut Random, scene: &Scene) {
    let needs_warm_sky = scene.pose == Pose::Perched && !scene.has_halo();
    let day = if needs_warm_sky { SKIES[2] } else { random.pick(&SKIES) };
    let (tones, sun) = (if scene.is_night { NIGHT } else { day }, scene.sun);
    let at = |turns: f32, radius: f32| {
        let waver = 2.0 / (radius + 120.0) * Point::heading(radius / 230.0).y;
        sun + Point::heading(turns + waver) * radius
    };
    for (rays, inner, outer) in [(28, 60.0, 250.0), (56, 250.0, 600.0), (112, 600.0, 1400.0)] {
        for ray in 0..rays {
            let [first, last] = [ray, ray + 1].map(|edge| edge as f32 / rays as f32);
            let mut from: f32 = inner;
            while from < outer {
                let to = from + random.between(60.0, 115.0);
                let to = if to > outer - 35.0 { outer } else { to };
                let side = |turns: f32| shapes::trace(8, |along| at(turns, from + (to - from) * along));
                let middle = at(first, (from + to) / 2.0);
                let tone = ((from + to) / 1900.0).min(0.78) + 0.1 * (ray % 2) as f32 + random.spread(0.04) - 0.06;
                let texture = if random.bool(0.25) { Texture::Hammered } else { Texture::Streaky };
                if middle.y < scene.shore + 40.0 {
                    window.pane(
                        shapes::band(&side(first), &side(last)),
                        texture.glass(tones, tone, middle, middle - sun),
                    );
                }
                from = to;
            }
        }
    }
    if scene.is_night {
        for index in 0..44 {
            let (column, row) = ((index % 11) as f32, (index / 11) as f32);
            let centre = pt(90.0 + 125.0 * column + 60.0 * (row % 2.0), 170.0 + 90.0 * row) + random.in_disc() * 28.0;
            if (centre - sun).length() > 200.0 {
                star(window, centre, random.between(14.0, 25.0));
            }
        }
    } else if !scene.has_halo() {
        for ray in 0..14 {
            let flame = Blade { base: sun, reach: Point::heading(ray as f32 / 14.0) * 118.0, plump: 0.17, bend: 0.0 };
            window.pane(flame.pointed(), flame.glass(Texture::Flashed, AMBER, 0.42));
        }
    }
    let radius = if scene.has_halo() { 118.0 } else { 62.0 };
    window.bold_pane(
        cuts::oval(sun, pt(radius, 0.0), 1.0),
        Texture::Hammered.glass(if scene.is_night { OPAL } else { AMBER }, 0.78, sun, pt(1.0, 0.0)),
    );
    for x in [290.0, 1230.0] {
        let centre = pt(x + random.spread(60.0), random.between(290.0, 420.0));
        if scene.pose == Pose::Perched && (centre - sun).length() > 230.0 && (centre.x - scene.peacock.x).abs() > 200.0
        {
            cloud(window, random, centre);
        }
    }
}

fn star(window: &mut Window, centre: Point, radius: f32) {
    let outline = shapes::trace(10, |turns| {
        centre + Point::heading(turns - 0.25) * (radius * (0.75 + 0.25 * Point::heading(turns * 5.0).x))
    });
    window.pane(outline, Texture::Jewel.glass(AMBER, 0.8, centre, pt(radius, 0.0)));
}

fn cloud(window: &mut Window, random: &mut Random, centre: Point) {
    let puffs = [(-5.0, -24.0, 44.0), (48.0, -8.0, 42.0), (-58.0, -4.0, 40.0), (0.0, 6.0, 48.0)];
    for (x, y, radius) in puffs {
        let (centre, reach) = (centre + pt(x, y) + random.in_disc() * 6.0, pt(radius, 0.0));
        window.pane(cuts::oval(centre, reach, 0.6), Texture::Streaky.glass(OPAL, 0.45 - y * 0.008, centre, reach));
    }
    for (x, y) in [(-140.0, 18.0), (-30.0, 26.0)] {
        let wisp = Blade { base: centre + pt(x, y), reach: pt(180.0, 0.0), plump: 0.07, bend: 0.02 };
        window.pane(wisp.pointed(), wisp.glass(Texture::Streaky, ROSE, 0.76));
    }
}

pub fn lay_hills(window: &mut Window, random: &mut Random, scene: &Scene) {
    for (height, tones, tone) in [(135.0, VIOLET, 0.66), (80.0, VIOLET, 0.33), (36.0, LIME, 0.55)] {
        let relief = Noise::new(random);
        let crest = shapes::trace(120, |along| {
            let x = along * WIDTH;
            let away_from_sun = 0.62 + 0.38 * smoothstep(40.0, 300.0, (x - scene.sun.x).abs());
            pt(x, scene.shore - height * away_from_sun * (1.0 + 0.45 * relief.at(x / 130.0, 0.0)))
        });
        let glass_at = |place: Point, random: &mut Random| {
            Texture::Streaky.glass(tones, tone + random.spread(0.17), place, pt(1.0, random.spread(0.5)))
        };
        let outline = shapes::band(&crest, &[pt(0.0, scene.shore + 20.0), pt(WIDTH, scene.shore + 20.0)]);
        let hill = window.bold_pane(outline, glass_at(crest[0], random));
        let area = Bounds { left: 0.0, top: scene.shore - height * 1.5, right: WIDTH, bottom: scene.shore };
        cuts::mosaic(window, random, hill, area, pt(72.0, 30.0), glass_at);
    }
    for x in [130.0, 175.0, 330.0, 1370.0, 1410.0] {
        let (base, height) = (pt(x + random.spread(14.0), scene.shore + 14.0), random.between(100.0, 165.0));
        Blade { base, reach: pt(0.0, -height), plump: 0.13, bend: 0.0 }.lay_leaf(window, Texture::Veined, EMERALD, 0.3);
    }
}

pub fn lay_pond(window: &mut Window, random: &mut Random, scene: &Scene) {
    let area = Bounds { left: 0.0, top: scene.shore, right: WIDTH, bottom: HEIGHT };
    let glass_at = |place: Point, random: &mut Random| {
        let depth = (place.y - scene.shore) / 350.0;
        let glitters = (place.x - scene.sun.x).abs() < random.between(30.0, 150.0) && random.bool(1.1 - depth);
        let (tones, tone) = if glitters {
            (if scene.is_night { OPAL } else { AMBER }, 0.8 - 0.3 * depth)
        } else {
            (WATER, 0.78 - 0.42 * depth)
        };
        Texture::Streaky.glass(tones, tone + random.spread(0.16), place, pt(1.0, 0.0))
    };
    let outline = vec![pt(0.0, area.top), pt(WIDTH, area.top), pt(WIDTH, HEIGHT), pt(0.0, HEIGHT)];
    let pond = window.bold_pane(outline, glass_at(pt(0.0, HEIGHT), random));
    cuts::mosaic(window, random, pond, area, pt(115.0, 19.0), glass_at);
}

pub fn lay_bank(window: &mut Window, random: &mut Random, scene: &Scene) {
    if scene.pose != Pose::Displaying {
        return;
    }
    let centre = scene.peacock + pt(-30.0, 72.0);
    let glass_at = |place: Point, random: &mut Random| {
        Texture::Hammered.glass(EMERALD, random.between(0.5, 0.85), place, pt(1.0, 0.0))
    };
    let outline = shapes::rounded(&shapes::rounded(&shapes::blob(random, centre, pt(440.0, 112.0), 0.08)));
    let bank = window.bold_pane(outline, glass_at(centre, random));
    let area =
        Bounds { left: centre.x - 480.0, top: centre.y - 125.0, right: centre.x + 480.0, bottom: centre.y + 125.0 };
    cuts::mosaic(window, random, bank, area, pt(62.0, 26.0), glass_at);
    for (index, x) in [-300.0, -245.0, -190.0, -135.0, 120.0, 175.0, 230.0, 285.0].into_iter().enumerate() {
        let heart = centre + pt(x, [20.0, 58.0][index % 2]) + random.in_disc() * 8.0;
        cuts::rosette(
            window,
            heart,
            Point::heading(random.fraction()) * 27.0,
            8,
            random.pick(&[OPAL, OPAL, ROSE, VIOLET]),
            0.76,
        );
        cuts::jewel(window, heart, 8.0, AMBER, 0.6);
    }
}

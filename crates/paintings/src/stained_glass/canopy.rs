//! The tree, and the leaves and flowers or fruit that hang from the arch.

use super::cuts::{self, Blade};
use super::glass::{AMBER, COBALT, EMERALD, FLAME, LIME, OPAL, ROSE, Texture, Tones, UMBER, VIOLET};
use super::scene::{Pose, Scene};
use super::window::Window;
use crate::toolkit::{Point, Random, lerp, pt, shapes};

#[derive(Clone, Copy)]
enum Crop {
    Wisteria,
    Oranges,
    Blossom,
}

pub fn lay(window: &mut Window, random: &mut Random, scene: &Scene) {
    if scene.pose == Pose::Perched {
        let perch = scene.peacock + pt(0.0, 150.0);
        limb(window, random, [pt(120.0, 800.0), perch + pt(190.0, 10.0)], pt(-50.0, -62.0), [52.0, 20.0]);
        limb(window, random, [pt(110.0, 1000.0), pt(190.0, 70.0)], pt(-25.0, 0.0), [105.0, 36.0]);
    }
    let crop = random.pick(&[Crop::Wisteria, Crop::Wisteria, Crop::Oranges, Crop::Blossom]);
    // The foliage is deep at the sides, and thin over the peacock.
    let depth = |x: f32| ((x - scene.peacock.x - 20.0).abs() / 3.6 - 35.0).clamp(0.0, 135.0);
    let hanging = |along: f32, down: f32| {
        let top = scene.arch(along, 0.0);
        top + pt(0.0, depth(top.x) * down)
    };
    for leaf in 0..230 {
        let (base, lightness) = (hanging(random.between(0.04, 0.96), random.between(-0.1, 0.85)), leaf as f32 / 230.0);
        let reach = Point::heading(0.25 + random.spread(0.27)) * random.between(52.0, 72.0);
        let (blade, tones) =
            (Blade { base, reach, plump: 0.22, bend: random.spread(0.08) }, random.pick(&[EMERALD, EMERALD, LIME]));
        blade.lay_leaf(window, Texture::Veined, tones, 0.2 + 0.36 * lightness + random.spread(0.1));
    }
    for index in 0..26 {
        let along = 0.08 + 0.84 * (index as f32 + random.spread(0.25)) / 25.0;
        let place = hanging(along, [0.1, 0.85, 0.45][index % 3]) + pt(0.0, 26.0);
        match crop {
            Crop::Wisteria if index % 3 == 2 => {}
            Crop::Wisteria => {
                let (length, tones) =
                    (55.0 + depth(place.x) * random.between(0.6, 0.95), random.pick(&[VIOLET, VIOLET, VIOLET, COBALT]));
                raceme(window, random, place, length, tones);
            }
            Crop::Oranges => {
                cuts::jewel(window, place, random.between(23.0, 28.0), FLAME, 0.56);
                let flower = place + Point::heading(random.fraction()) * 44.0;
                blossom(window, random, flower, 21.0, OPAL);
            }
            Crop::Blossom => {
                let flower = place + Point::heading(random.fraction()) * 46.0;
                blossom(window, random, flower, 26.0, OPAL);
                blossom(window, random, place, 38.0, ROSE);
            }
        }
    }
}

fn limb(window: &mut Window, random: &mut Random, [from, to]: [Point; 2], sag: Point, [first, last]: [f32; 2]) {
    let at = |along: f32, aside: f32| {
        let aside = aside * lerp(first, last, along) + 8.0 * Point::heading(along * 2.4).y;
        shapes::on_arc(from, to, sag, along) + (to - from).unit().across() * aside
    };
    let strip = |start: f32, end: f32, sides: [f32; 2]| {
        let [one, other] = sides.map(|aside| {
            shapes::trace(((end - start) * 40.0) as usize + 2, |share| at(lerp(start, end, share), aside))
        });
        shapes::band(&one, &other)
    };
    let wood = window.bold_pane(strip(0.0, 1.0, [-0.5, 0.5]), Texture::Streaky.glass(UMBER, 0.5, from, to - from));
    for (sides, tone) in [([-0.6, -0.17], 0.68), ([-0.17, 0.17], 0.5), ([0.17, 0.6], 0.36)] {
        let mut start = 0.0;
        while start < 1.0 {
            let end = start + random.between(0.1, 0.2);
            window.inlay(
                wood,
                strip(start, end, sides),
                Texture::Streaky.glass(UMBER, tone + random.spread(0.1), from, to - from),
            );
            start = end;
        }
    }
}

fn raceme(window: &mut Window, random: &mut Random, top: Point, length: f32, tones: Tones) {
    let rows = (length / 15.0) as usize;
    for row in (0..rows).rev() {
        let down = row as f32 / rows as f32;
        let across = if row == 0 { 2 } else { (4.2 - 3.3 * down) as usize }.max(1);
        for floret in 0..across {
            let aside = floret as f32 - (across - 1) as f32 / 2.0;
            let centre = top + pt(aside * 18.0, down * length) + random.in_disc() * 4.0;
            let reach = Point::heading(0.25 - aside * 0.08 + random.spread(0.06)) * (14.0 - 3.0 * down);
            let glass =
                Texture::Flashed.glass(tones, 0.86 - 0.42 * down + random.spread(0.12), centre - reach, reach * 2.0);
            window.pane(cuts::oval(centre, reach, 0.8), glass);
        }
    }
}

fn blossom(window: &mut Window, random: &mut Random, centre: Point, radius: f32, tones: Tones) {
    cuts::rosette(window, centre, Point::heading(random.fraction()) * radius, 5, tones, random.between(0.58, 0.76));
    cuts::jewel(window, centre, radius * 0.25, AMBER, 0.65);
}

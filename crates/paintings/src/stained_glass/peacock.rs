//! The peacock's body, facing left.

use super::cuts::{self, Blade};
use super::glass::{AMBER, COBALT, FLAME, OPAL, TURQUOISE, Texture, UMBER};
use super::scene::Scene;
use super::window::Window;
use crate::toolkit::{Point, Random, pt, shapes};

type Drawing = &'static [(f32, f32)];

const BODY: Drawing = &[
    (-78.0, -226.0),
    (-64.0, -190.0),
    (-80.0, -140.0),
    (-116.0, -75.0),
    (-112.0, 5.0),
    (-55.0, 72.0),
    (35.0, 84.0),
    (112.0, 48.0),
    (88.0, -12.0),
    (15.0, -52.0),
    (-26.0, -78.0),
    (-28.0, -140.0),
    (-18.0, -205.0),
    (-36.0, -252.0),
];
const HEAD: Drawing = &[
    (-104.0, -228.0),
    (-90.0, -256.0),
    (-56.0, -264.0),
    (-26.0, -240.0),
    (-27.0, -204.0),
    (-58.0, -198.0),
    (-80.0, -211.0),
];
const BEAK: Drawing = &[
    (-96.0, -239.0),
    (-96.0, -239.0),
    (-118.0, -234.0),
    (-134.0, -216.0),
    (-134.0, -216.0),
    (-112.0, -218.0),
    (-90.0, -217.0),
    (-90.0, -217.0),
];
const FACE: Drawing = &[
    (-96.0, -231.0),
    (-96.0, -231.0),
    (-82.0, -250.0),
    (-60.0, -248.0),
    (-43.0, -226.0),
    (-43.0, -226.0),
    (-72.0, -218.0),
];

pub fn lay(window: &mut Window, random: &mut Random, scene: &Scene) {
    let (origin, scale) = (scene.peacock, pt(1.0, 1.0));
    for x in [8.0, -32.0] {
        leg(window, origin + pt(x, 60.0));
    }
    let body =
        window.bold_pane(cuts::curve(BODY, origin, scale), Texture::Streaky.glass(COBALT, 0.5, origin, pt(0.0, 1.0)));
    let (mut y, mut row) = (85.0, 0);
    while y > -215.0 {
        let radius = 16.0 + y * 0.028;
        for column in -7..8 {
            let centre = origin + pt((column as f32 + 0.5 * (row % 2) as f32) * radius * 1.8, y);
            let sheen = 0.5 - (centre.x - origin.x + 60.0) * 0.0026 + random.spread(0.08);
            let (tones, tone) =
                if random.bool((-y - 60.0) / 400.0) { (TURQUOISE, sheen - 0.2) } else { (COBALT, sheen - 0.05) };
            let reach = pt(0.0, radius * 1.25);
            window.inlay(
                body,
                cuts::oval(centre, reach, 0.8),
                Texture::Flashed.glass(tones, tone, centre - reach, reach * 2.0),
            );
        }
        (y, row) = (y - radius * 1.2, row + 1);
    }
    wing(window, random, origin + pt(-50.0, -6.0));
    crest(window, origin + pt(-56.0, -254.0));
    let level = pt(1.0, -0.2);
    window.bold_pane(cuts::curve(HEAD, origin, scale), Texture::Hammered.glass(COBALT, 0.58, origin, level));
    window.pane(cuts::curve(BEAK, origin, scale), Texture::Streaky.glass(FLAME, 0.5, origin, level));
    window.pane(cuts::curve(FACE, origin, scale), Texture::Streaky.glass(OPAL, 1.1, origin, level));

    cuts::jewel(window, origin + pt(-73.0, -235.0), 7.5, UMBER, 0.05);
}

fn leg(window: &mut Window, hip: Point) {
    let (hock, foot) = (hip + pt(14.0, 36.0), hip + pt(-2.0, 88.0));
    let glass = Texture::Streaky.glass(AMBER, 0.5, hip, foot - hip);
    for reach in [pt(-36.0, 4.0), pt(-20.0, 19.0), pt(24.0, 9.0)] {
        window.pane(Blade { base: foot - reach * 0.15, reach, plump: 0.14, bend: 0.05 }.pointed(), glass);
    }
    window.pane(shapes::taper(&[hock, foot], 12.0, 10.0), glass);
    window.pane(shapes::taper(&[hip, hock], 30.0, 13.0), Texture::Streaky.glass(OPAL, 0.5, hip, hock - hip));
}

fn wing(window: &mut Window, random: &mut Random, shoulder: Point) {
    let tiers = [
        (215.0, 5, 0.075, FLAME, 0.42),
        (165.0, 5, 0.1, OPAL, 0.62),
        (115.0, 4, 0.15, AMBER, 0.5),
        (60.0, 3, 0.28, TURQUOISE, 0.5),
    ];
    for (length, feathers, plump, tones, tone) in tiers {
        for feather in 0..feathers {
            let lowness = 1.0 - feather as f32 / (feathers - 1) as f32;
            let heading = Point::heading(0.06 + (lowness - 0.5) * f32::min(plump, 0.2) * 0.8);
            let blade = Blade {
                base: shoulder,
                reach: heading * (length * (0.72 + 0.28 * lowness)),
                plump,
                bend: 0.07 * (lowness - 0.3),
            };
            window.pane(blade.blunt(), blade.glass(Texture::Veined, tones, tone + random.spread(0.08)));
        }
    }
}

fn crest(window: &mut Window, crown: Point) {
    for plume in 0..5 {
        let reach = Point::heading(0.68 + 0.048 * plume as f32) * 62.0;
        let glass = Texture::Jewel.glass(COBALT, 0.62, crown + reach * 0.85, reach * 0.2);
        // A pane with no width is a bare lead.
        window.pane(vec![crown, crown + reach * 0.7], glass);
        window.pane(Blade { base: crown + reach * 0.55, reach: reach * 0.48, plump: 0.3, bend: 0.0 }.blunt(), glass);
    }
}

//! Carp, butterflies and doves.

use super::cuts::{self, Blade};
use super::glass::{AMBER, COBALT, FLAME, OPAL, ROSE, TURQUOISE, Texture, UMBER};
use super::scene::{Pose, Scene};
use super::window::Window;
use crate::toolkit::{Point, Random, pt, shapes};

const DOVE: &[(f32, f32)] = &[
    (-38.0, 12.0),
    (-8.0, -10.0),
    (16.0, -8.0),
    (28.0, -29.0),
    (49.0, -21.0),
    (42.0, -3.0),
    (28.0, 20.0),
    (-4.0, 25.0),
];

pub fn lay_carp(window: &mut Window, random: &mut Random, scene: &Scene) {
    let places = match scene.pose {
        Pose::Displaying => [pt(600.0, 922.0), pt(975.0, 912.0)],
        Pose::Perched => [pt(470.0, 805.0), pt(655.0, 895.0)],
    };
    for centre in places {
        let reach = Point::heading(random.pick(&[0.0, 0.5]) + random.spread(0.04)) * 118.0;
        let root = centre - reach * 0.5;
        for (along, turns, length) in [(0.12, 0.43, 0.45), (0.12, 0.57, 0.45), (0.72, 0.36, 0.36), (0.72, 0.64, 0.36)] {
            let fin =
                Blade { base: root + reach * along, reach: reach.turned(turns) * length, plump: 0.22, bend: 0.08 };
            window.pane(fin.pointed(), fin.glass(Texture::Flashed, FLAME, 0.8));
        }
        let fish = Blade { base: root, reach, plump: 0.16, bend: random.spread(0.05) };
        let body = window.pane(fish.blunt(), fish.glass(Texture::Hammered, FLAME, 0.5));
        for (along, tones, tone) in [(0.36, OPAL, 0.8), (0.58, FLAME, 0.42), (0.78, OPAL, 0.85), (0.98, FLAME, 0.6)] {
            window.inlay(
                body,
                cuts::oval(root + reach * along, reach * 0.19, 1.2),
                fish.glass(Texture::Hammered, tones, tone),
            );
        }
        for side in [-0.06, 0.06] {
            cuts::jewel(window, root + reach * 0.89 + reach.across() * side, 2.5, UMBER, 0.0);
        }
    }
}

pub fn lay_doves(window: &mut Window, random: &mut Random, scene: &Scene) {
    if scene.pose != Pose::Perched {
        return;
    }
    for (place, facing) in [(pt(820.0, 300.0), 1.0), (pt(1010.0, 265.0), -1.0)] {
        let centre = place + random.in_disc() * 15.0;
        let scale = pt(facing, 1.0);
        let mut fan = |root: Point, first: f32, step: f32, lengths: &[f32], tone: f32| {
            for (feather, &length) in lengths.iter().enumerate() {
                let reach = Point::heading(first + step * feather as f32).stretched(scale) * length;
                let blade = Blade { base: centre + root.stretched(scale), reach, plump: 0.14, bend: 0.0 };
                window.pane(blade.blunt(), blade.glass(Texture::Flashed, OPAL, tone));
            }
        };
        fan(pt(8.0, -2.0), 0.72, 0.035, &[58.0, 68.0, 76.0], 0.4);
        fan(pt(-18.0, 8.0), 0.41, 0.04, &[54.0, 58.0, 54.0], 0.55);
        fan(pt(6.0, 2.0), 0.54, 0.037, &[54.0, 66.0, 78.0, 90.0], 0.68);
        let beak = shapes::placed(&[(42.0, -19.0), (57.0, -12.0), (42.0, -8.0)], centre, scale);
        window.pane(beak, Texture::Streaky.glass(FLAME, 0.55, centre, scale));
        window.pane(cuts::curve(DOVE, centre, scale), Texture::Streaky.glass(OPAL, 0.8, centre, pt(1.0, 0.0)));
        cuts::jewel(window, centre + pt(35.0, -15.0).stretched(scale), 1.6, UMBER, 0.0);
    }
}

pub fn lay_butterflies(window: &mut Window, random: &mut Random, scene: &Scene) {
    let places = match scene.pose {
        Pose::Displaying => [pt(1150.0, 375.0), pt(1270.0, 670.0)],
        Pose::Perched => [pt(760.0, 405.0), pt(290.0, 490.0)],
    };
    for (place, [wing, spot]) in places.into_iter().zip([[TURQUOISE, COBALT], [ROSE, AMBER]]) {
        let (centre, up) = (place + random.in_disc() * 20.0, Point::heading(0.75 + random.spread(0.1)));
        for side in [-1.0, 1.0] {
            for (turns, length) in [(0.36, 40.0), (0.16, 56.0)] {
                let blade = Blade { base: centre, reach: up.turned(turns * side) * length, plump: 0.36, bend: 0.0 };
                window.bold_pane(blade.blunt(), blade.glass(Texture::Flashed, wing, 0.75));
                cuts::jewel(window, centre + blade.reach * 0.68, length * 0.17, spot, 0.45);
            }
            let feeler = vec![centre, centre + up.turned(0.04 * side) * 42.0];
            window.pane(feeler, Texture::Streaky.glass(UMBER, 0.0, centre, up));
        }
        window.pane(cuts::oval(centre, up * 23.0, 0.24), Texture::Hammered.glass(UMBER, 0.5, centre, up));
    }
}

//! The peacock's tail, spread or trailing.

use super::cuts::{self, Blade};
use super::glass::{AMBER, COBALT, EMERALD, FLAME, LIME, TURQUOISE, Texture, Tones, VIOLET};
use super::scene::{Pose, Scene};
use super::window::Window;
use crate::toolkit::{Point, Random, lerp, pt, shapes};

pub fn lay(window: &mut Window, random: &mut Random, scene: &Scene) {
    match scene.pose {
        Pose::Displaying => fan(window, random, scene.peacock + pt(-30.0, -58.0)),
        Pose::Perched => train(window, random, scene.peacock + pt(60.0, 15.0)),
    }
}

fn fan(window: &mut Window, random: &mut Random, hub: Point) {
    let spread = |feather: usize, count: usize| Point::heading(0.45 + 0.6 * feather as f32 / (count - 1) as f32);
    let vanes = random.pick(&[
        [EMERALD, TURQUOISE, EMERALD],
        [TURQUOISE, EMERALD, EMERALD],
        [EMERALD, EMERALD, TURQUOISE],
        [COBALT, TURQUOISE, EMERALD],
        [EMERALD, TURQUOISE, VIOLET],
    ]);
    for ((radius, count, size), tones) in
        [(505.0, 21, 1.08), (425.0, 20, 0.96), (350.0, 19, 0.82)].into_iter().zip(vanes)
    {
        for feather in 0..count {
            // Every other row falls between the feathers of its neighbours.
            let heading = if count % 2 == 0 { spread(2 * feather + 1, 2 * count + 1) } else { spread(feather, count) };
            eye_feather(window, random, hub + heading * radius, heading * size, tones);
        }
    }
    for (ring, (radius, count)) in
        [(275.0, 25), (232.0, 22), (190.0, 19), (148.0, 14), (106.0, 11)].into_iter().enumerate()
    {
        for feather in 0..count {
            let heading = spread(feather, count);
            let tones = if ring == 0 { LIME } else { AMBER };
            covert(
                window,
                random,
                hub + heading * radius,
                heading * 100.0,
                tones,
                [0.62, 0.58, 0.66, 0.76, 0.86][ring],
            );
            // Jewels would crowd the head and crest.
            let is_behind_head = heading.y < 0.0 && (heading.x * radius + 35.0).abs() < 80.0;
            if ring < 3 && !is_behind_head {
                cuts::jewel(
                    window,
                    hub + heading * (radius - 22.0),
                    10.0 - 1.5 * ring as f32,
                    [COBALT, TURQUOISE, FLAME][ring],
                    0.5,
                );
            }
        }
    }
}

fn train(window: &mut Window, random: &mut Random, root: Point) {
    let end = pt(random.between(1200.0, 1280.0), random.between(690.0, 760.0));
    let sag = pt(-45.0, random.between(45.0, 85.0));
    let at = |along: f32, aside: f32| {
        let along = along * (1.0 - 0.2 * aside * aside);
        shapes::on_arc(root, end, sag, along) + (end - root).unit().across() * (aside * lerp(32.0, 205.0, along))
    };
    let heading = |along: f32, aside: f32| (at(along, aside) - at(along - 0.1, aside * 0.9)).unit();
    // A golden fringe parts the train from the water behind it.
    for plume in 0..30 {
        let (side, step) = ([-1.0, 1.0][plume % 2], (plume / 2) as f32);
        let (along, aside) =
            if step < 5.0 { (1.0, side * (0.1 + 0.19 * step)) } else { (1.0 - 0.07 * (step - 4.0), side * 0.95) };
        let reach = heading(along, aside).turned(aside * 0.035) * (70.0 + 95.0 * along);
        let blade = Blade { base: at(along, aside) - reach * 0.6, reach, plump: 0.16, bend: -0.05 * aside };
        blade.lay_leaf(window, Texture::Veined, random.pick(&[AMBER, AMBER, LIME]), 0.58);
    }
    for row in 0..9 {
        let (along, count) = (1.03 - 0.085 * row as f32, [5, 6, 5, 4, 5, 4, 3, 4, 3][row]);
        let width = if row % 2 == 0 && row != 4 { 0.78 } else { 0.95 };
        for feather in 0..count {
            let aside = width * (2.0 * feather as f32 / (count - 1) as f32 - 1.0);
            let tones = random.pick(&[EMERALD, EMERALD, EMERALD, TURQUOISE]);
            eye_feather(window, random, at(along, aside), heading(along, aside) * (0.52 + 0.55 * along), tones);
        }
    }
    for row in 0..6 {
        let (along, count) = (0.27 - 0.04 * row as f32, 5 - row % 2);
        for feather in 0..count {
            let aside = (feather as f32 - (count - 1) as f32 / 2.0) * 0.42;
            covert(window, random, at(along, aside), heading(along, aside) * 64.0, [LIME, AMBER][row / 3], 0.58);
        }
    }
}

/// Lays a feather with an eye. `heading` points to the tip, and its length is the feather's scale.
fn eye_feather(window: &mut Window, random: &mut Random, tip: Point, heading: Point, tones: Tones) {
    let vane = Blade { base: tip - heading * 190.0, reach: heading * 190.0, plump: 0.26, bend: 0.0 };
    let tone = random.between(0.3, 0.58);
    let feather = window.bold_pane(vane.blunt(), vane.glass(Texture::Veined, tones, tone));
    let eye = tip - heading * 46.0;
    for side in [-1.0, 1.0] {
        let barbs = [eye, eye + heading.turned(side * 0.14) * 90.0, eye + heading.turned(side * 0.33) * 90.0];
        window.inlay(feather, barbs.to_vec(), vane.glass(Texture::Veined, tones, tone + 0.14));
    }
    let ring = random.pick(&[AMBER, AMBER, AMBER, FLAME]);
    let outer = Blade { base: eye + heading * 38.0, reach: heading * -70.0, plump: 0.42, bend: 0.0 };
    window.pane(outer.blunt(), outer.glass(Texture::Hammered, ring, random.between(0.52, 0.68)));
    let inner = eye - heading * 7.0;
    window.pane(cuts::oval(inner, heading * 19.0, 0.98), Texture::Streaky.glass(TURQUOISE, 0.66, inner, heading));
    cuts::jewel(window, eye - heading * 11.0, 11.5 * heading.length(), random.pick(&[COBALT, COBALT, VIOLET]), 0.27);
}

/// Lays one of the short, scale-like feathers at the root of the tail.
fn covert(window: &mut Window, random: &mut Random, tip: Point, reach: Point, tones: Tones, tone: f32) {
    let blade = Blade { base: tip - reach, reach, plump: 0.25, bend: 0.0 };
    window.pane(blade.blunt(), blade.glass(Texture::Flashed, tones, tone - 0.08 + random.spread(0.08)));
}

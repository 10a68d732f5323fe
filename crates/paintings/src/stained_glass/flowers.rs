//! Water lilies, and the irises and poppies in the lower corners.

use super::cuts::{self, Blade};
use super::glass::{AMBER, EMERALD, FLAME, LIME, OPAL, ROSE, RUBY, Texture, Tones, UMBER, VIOLET};
use super::scene::{Pose, Scene};
use super::window::Window;
use crate::toolkit::{HEIGHT, Point, Random, WIDTH, pt, shapes};

pub fn lay_lilies(window: &mut Window, random: &mut Random, scene: &Scene) {
    let places: &[(f32, f32)] = match scene.pose {
        Pose::Displaying => &[(1190.0, 780.0), (1110.0, 905.0), (400.0, 925.0), (800.0, 930.0)],
        Pose::Perched => &[(420.0, 735.0), (630.0, 790.0), (470.0, 905.0), (830.0, 915.0)],
    };
    for &(x, y) in places {
        let (centre, size) = (pt(x, y) + random.in_disc() * 14.0, (y - 380.0) / 520.0);
        for offset in [pt(-52.0, -4.0), pt(56.0, 2.0), pt(0.0, 14.0)] {
            pad(window, random, centre + offset * size, 56.0 * size);
        }
        let tones = random.pick(&[ROSE, ROSE, OPAL]);
        for (tier, leans) in
            [&[-0.07, 0.07, 0.0][..], &[-0.2, 0.2, -0.125, 0.125], &[-0.055, 0.055], &[0.0]].into_iter().enumerate()
        {
            for lean in leans {
                let reach = Point::heading(0.75 + lean) * (size * [76.0, 72.0, 56.0, 44.0][tier]);
                let petal =
                    Blade { base: centre + pt(0.0, 10.0), reach, plump: 0.2 + 0.03 * tier as f32, bend: lean * 0.5 };
                window.pane(petal.pointed(), petal.glass(Texture::Flashed, tones, 0.5 + 0.1 * tier as f32));
            }
        }
    }
}

fn pad(window: &mut Window, random: &mut Random, centre: Point, radius: f32) {
    let (notch, tones) = (random.fraction(), random.pick(&[EMERALD, LIME]));
    for sector in 0..4 {
        let mut outline = shapes::trace(7, |along| {
            centre + Point::heading(notch + (sector as f32 + along) * 0.235).stretched(pt(radius, radius * 0.4))
        });
        let glass = Texture::Flashed.glass(tones, random.between(0.35, 0.62), centre, outline[4] - centre);
        outline.push(centre);
        window.pane(outline, glass);
    }
}

pub fn lay_borders(window: &mut Window, random: &mut Random, _: &Scene) {
    let irises_on_left = random.bool(0.5);
    for (edge, inwards, irises, top) in
        [(50.0, 1.0, irises_on_left, 690.0), (WIDTH - 50.0, -1.0, !irises_on_left, 760.0)]
    {
        let at = |distance: f32, y: f32| pt(edge + inwards * distance, y);
        for _ in 0..22 {
            let distance = random.between(0.0, 250.0);
            let reach =
                pt(random.spread(60.0) + inwards * 15.0, (top - HEIGHT) * random.between(0.65, 1.15) + distance * 0.35);
            let leaf = Blade { base: at(distance, HEIGHT), reach, plump: 0.055, bend: random.spread(0.06) };
            let tones = random.pick(&[EMERALD, EMERALD, LIME]);
            window.pane(leaf.pointed(), leaf.glass(Texture::Streaky, tones, random.between(0.2, 0.6)));
        }
        let heads = [(55.0, 0.0), (160.0, 0.22), (70.0, 0.58), (255.0, 0.72), (160.0, 0.9)];
        let heads = heads.map(|(distance, down)| at(distance, top + down * (905.0 - top)) + random.in_disc() * 10.0);
        for head in heads {
            let stem = shapes::arc(head, pt(head.x + random.spread(25.0), HEIGHT), pt(random.spread(10.0), 0.0));
            window.pane(shapes::taper(&stem, 8.0, 10.0), Texture::Streaky.glass(LIME, 0.45, head, pt(0.0, 1.0)));
        }
        for head in heads {
            if irises {
                let tones = random.pick(&[VIOLET, VIOLET, VIOLET, AMBER]);
                iris(window, random, head, tones);
            } else {
                poppy(window, random, head);
            }
        }
    }
}

fn iris(window: &mut Window, random: &mut Random, heart: Point, tones: Tones) {
    let lean = random.spread(0.03);
    for (turns, length, bend) in [(0.665, 52.0, -0.16), (0.835, 52.0, 0.16), (0.75, 62.0, 0.0)] {
        let standard = Blade { base: heart, reach: Point::heading(turns + lean) * length, plump: 0.27, bend };
        window.pane(standard.pointed(), standard.glass(Texture::Flashed, tones, 0.78));
    }
    for (turns, bend) in [(0.42, 0.22), (0.08, -0.22), (0.25, 0.0)] {
        let fall = Blade { base: heart, reach: Point::heading(turns + lean) * 58.0, plump: 0.3, bend };
        window.pane(fall.blunt(), fall.glass(Texture::Flashed, tones, 0.44));
        let beard = Blade { reach: fall.reach.turned(bend * 0.25) * 0.55, plump: 0.2, bend: bend * 0.5, ..fall };
        window.pane(beard.pointed(), beard.glass(Texture::Streaky, AMBER, 0.85));
    }
}

fn poppy(window: &mut Window, random: &mut Random, heart: Point) {
    let (reach, tones) =
        (Point::heading(random.fraction()) * random.between(46.0, 54.0), random.pick(&[RUBY, RUBY, FLAME]));
    cuts::rosette(window, heart, reach, 6, tones, 0.48);
    cuts::rosette(window, heart, reach.turned(0.08) * 0.66, 5, tones, 0.6);
    cuts::jewel(window, heart, 14.0, UMBER, 0.12);
    cuts::jewel(window, heart, 7.5, LIME, 0.7);
}

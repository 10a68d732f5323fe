//! The fair on the quay: a big wheel, a roundabout and stalls.

use super::lights::{self, AMBER, FESTIVE, FLAME, IRON, lit};
use super::pen::Pen;
use super::scene::Scene;
use super::windows;
use crate::toolkit::{Canvas, Point, Random, hex, ramp};

const CARS: usize = 16;

pub fn paint_wheel(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let foot = Pen::new(scene.above_quay(scene.fair.start + 145.0, 0.0), random.between(1.0, 1.15), 1.0);
    let hub = foot.moved(0.0, 168.0, 1.0);
    let neon = random.pick(&[[0xff58b0, 0xffd050], [0x58e0ff, 0xff70c8], [0xffd050, 0xff6048]]).map(hex);
    let at = |turns: f32, radius: f32| {
        let Point { x, y } = Point::heading(turns) * radius;
        (x, y)
    };
    lights::halo(canvas, hub.at(0.0, 0.0), 165.0, hex(0x481878).thinned(0.9));
    lights::halo(canvas, hub.at(0.0, 0.0), 90.0, neon[0].thinned(0.5));
    for spoke in 0..CARS {
        let (turns, step) = (spoke as f32 / CARS as f32, 1.0 / CARS as f32);
        hub.line(canvas, &[(0.0, 0.0), at(turns, 120.0)], 1.4, neon[spoke % 2]);
        hub.line(canvas, &[at(turns, 102.0), at(turns + step / 2.0, 120.0), at(turns + step, 102.0)], 0.9, neon[1]);
        for radius in [52.0, 102.0, 120.0] {
            hub.line(canvas, &[0.0, 0.5, 1.0].map(|share| at(turns + step * share, radius)), 1.8, neon[0]);
        }
        for bulb in 2..9 {
            hub.bulb(canvas, at(turns, bulb as f32 * 12.8), 1.3, neon[spoke % 2]);
        }
        for share in [0.0, 0.33, 0.67] {
            hub.bulb(canvas, at(turns + step * share, 120.0), 1.8, AMBER);
        }
    }
    for index in 0..CARS {
        let ((x, y), paint) = (at(index as f32 / CARS as f32, 120.0), hex(FESTIVE[[1, 3, 4, 5][index % 4]]));
        let car = hub.moved(x, y, 1.0);
        car.block(canvas, (0.0, -14.0), (13.0, 8.0), ramp(FLAME, 0.8));
        car.block(canvas, (0.0, -14.0), (1.2, 8.0), IRON);
        car.fill(canvas, &[(-9.5, -7.0), (0.0, -1.0), (9.5, -7.0)], paint);
        car.fill(canvas, &[(-8.5, -13.0), (8.5, -13.0), (6.0, -20.0), (-6.0, -20.0)], paint);
    }
    foot.line(canvas, &[(-58.0, 0.0), (0.0, 168.0), (58.0, 0.0)], 5.0, lit(hex(0xffffff), 0.7));
    hub.disc(canvas, (0.0, 0.0), 11.0, neon[0]);
    hub.bulb(canvas, (0.0, 0.0), 6.5, AMBER);
}

pub fn paint_stalls(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (along, half, paint) in
        [(28.0, 24.0, 0x2890e0), (78.0, 22.0, 0x20a888), (262.0, 24.0, 0x8858d0), (168.0, 58.0, 0xe83040)]
    {
        let pen = Pen::on_quay(scene, scene.fair.start + along);
        let (eaves, peak) = (22.0 + half * 0.36, half * 0.6);
        lights::halo(canvas, pen.at(0.0, 20.0), half * 1.7, AMBER.thinned(0.6));
        pen.block(canvas, (0.0, 0.0), (half * 1.8, eaves), ramp(FLAME, 0.4));
        pen.block(canvas, (0.0, 0.0), (half * 1.3, eaves), ramp(FLAME, 0.75));
        let poles = (half / 11.0) as usize;
        for pole in 0..=poles {
            let x = (pole as f32 / poles as f32 - 0.5) * half * 1.7;
            pen.block(canvas, (x, 0.0), (1.2, eaves), hex(0x8c4428));
            if half > 40.0 {
                pen.moved(x, random.between(9.0, 19.0), 1.0).fill(
                    canvas,
                    &HORSE,
                    hex(random.pick(&[0xffffff, 0x782838, 0x2868b0])),
                );
            }
        }
        pen.block(canvas, (0.0, 0.0), (half * 1.9, if half > 40.0 { 6.0 } else { 11.0 }), lit(hex(paint), 0.7));
        windows::awning(canvas, pen.moved(0.0, eaves, 1.0), half, 0.5, peak, hex(paint));
        pen.garland(canvas, [(-half, eaves + 1.0), (half, eaves + 1.0)], 0.0, poles * 3);
        pen.moved(0.0, eaves + peak, 1.0).fill(
            canvas,
            &[(-0.5, 0.0), (-0.5, 12.0), (11.0, 9.0), (0.5, 6.0), (0.5, 0.0)],
            AMBER,
        );
    }
}

const HORSE: [(f32, f32); 13] = [
    (-8.0, 0.0),
    (-5.5, 4.0),
    (-8.5, 5.0),
    (-5.0, 8.5),
    (2.0, 8.0),
    (5.0, 14.0),
    (9.0, 10.0),
    (5.5, 9.5),
    (5.5, 6.0),
    (9.0, 2.0),
    (3.0, 4.0),
    (-3.0, 4.0),
    (-6.0, 0.0),
];

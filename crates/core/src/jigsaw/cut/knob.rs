//! The shape of one inner edge: shoulder, knob, shoulder.

use crate::chance::Chance;
use crate::jigsaw::{Curve, Point};

/// Proportions are in ten-thousandths.
const ONE: i32 = 10_000;

/// The room that an edge has, and how it must meet its corners.
pub(super) struct Site {
    pub(super) from: Point,
    pub(super) to: Point,
    /// The centres of the pieces to the left and right, looking along the edge.
    pub(super) centres: [Point; 2],
    /// How far the edge veers to the right per unit forwards, at `from` and at `to`.
    pub(super) slopes: [i32; 2],
    /// The length, in table units, that the knob's proportions refer to.
    pub(super) knob_scale: i32,
}

/// A knob is jittered as a whole. Jittering each point alone would kink the joins.
struct Knob {
    /// From the edge's middle.
    shift: i32,
    lift: i32,
    /// Forwards per unit outwards.
    skew: i32,
    /// Outwards per unit forwards.
    tilt: i32,
    half_neck: i32,
    /// Half the distance between the head's two control points.
    flare: i32,
    /// The height of those control points; the head reaches about four fifths of it.
    rise: i32,
    /// How far each shoulder's handle goes on from the neck, as a share of the head's handle.
    undercuts: [i32; 2],
    /// The length of each corner's handle, as a share of the edge.
    shoulders: [i32; 2],
}

/// Where the head's curve meets the shoulders.
const NECK_HEIGHT: i32 = 680;

/// Shapes an edge whose knob points to the left or the right. It stays inside the diamond of its two corners and the
/// two centres; those diamonds do not overlap, so no outlines can cross.
pub(super) fn shape(site: &Site, knob_left: bool, chance: &mut Chance) -> [Curve; 3] {
    let knob = Knob {
        shift: chance.around(520),
        lift: chance.around(170),
        skew: chance.around(1100),
        tilt: chance.around(900),
        half_neck: chance.between(940, 1080),
        flare: chance.between(3050, 3450),
        rise: chance.between(3350, 3750),
        undercuts: [chance.between(4400, 5600), chance.between(4400, 5600)],
        shoulders: [chance.between(1600, 2400), chance.between(1600, 2400)],
    };
    let mut scale = site.knob_scale;
    loop {
        let curves = knob.trace(site, knob_left, scale);
        if site.holds(&curves[1]) || scale < site.knob_scale / 4 {
            return curves;
        }
        scale = scale * 15 / 16;
    }
}

fn share(value: i32, proportion: i32) -> i32 {
    (i64::from(value) * i64::from(proportion) / i64::from(ONE)) as i32
}

impl Knob {
    fn trace(&self, site: &Site, knob_left: bool, scale: i32) -> [Curve; 3] {
        let chord = site.to - site.from;
        let length = site.from.squared_distance(site.to).isqrt() as i64;
        let place = |forwards: i32, right: i32| {
            let (forwards, right, x, y) =
                (i64::from(forwards), i64::from(right), i64::from(chord.x), i64::from(chord.y));
            Point::new(((forwards * x - right * y) / length) as i32, ((forwards * y + right * x) / length) as i32)
        };
        let on_knob = |forwards: i32, outwards: i32| {
            let (forwards, outwards) = (forwards + share(outwards, self.skew), outwards + share(forwards, self.tilt));
            let outwards = share(outwards + self.lift, scale);
            let forwards = share(forwards + self.shift, scale) + length as i32 / 2;
            site.from + place(forwards, if knob_left { -outwards } else { outwards })
        };
        let necks = [-1, 1].map(|end| on_knob(end * self.half_neck, NECK_HEIGHT));
        let heads = [-1, 1].map(|end| on_knob(end * self.flare, self.rise));
        // In line with the head's handles, so the outline is smooth through the neck.
        let undercuts = [0, 1].map(|end| {
            let handle = necks[end] - heads[end];
            necks[end] + Point::new(share(handle.x, self.undercuts[end]), share(handle.y, self.undercuts[end]))
        });
        let handles = [0, 1].map(|end| site.handle(share(length as i32, self.shoulders[end]), site.slopes[end]));
        [
            Curve([site.from, site.from + handles[0], undercuts[0], necks[0]]),
            Curve([necks[0], heads[0], heads[1], necks[1]]),
            Curve([necks[1], undercuts[1], site.to - handles[1], site.to]),
        ]
    }
}

impl Site {
    /// Measured from the grid line, not the chord, so that two edges in a row share their tangent.
    fn handle(&self, length: i32, slope: i32) -> Point {
        let chord = self.to - self.from;
        let veer = share(length, slope);
        if chord.x.abs() > chord.y.abs() { Point::new(length, veer) } else { Point::new(-veer, length) }
    }

    /// Whether the head keeps clear of the diamond's sides. Shoulders are too flat to come near them.
    fn holds(&self, head: &Curve) -> bool {
        let diamond = [self.from, self.centres[0], self.to, self.centres[1], self.from];
        let clearance = i64::from(self.knob_scale).pow(2) / 40;
        head.samples::<16>().all(|point| diamond.windows(2).all(|side| point.side_of(side[0], side[1]) > clearance))
    }
}

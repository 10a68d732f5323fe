//! Fishing boats in the harbour, and sails on the bay.

use super::people;
use super::scene::Scene;
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, shapes, water};

/// Each boat's colours: its planking, and the stripe above it.
const LIVERIES: [(u32, u32); 7] = [
    (0xfff8ec, 0x1f68c0),
    (0xe0362e, 0xfff8ec),
    (0xffc22e, 0x17609c),
    (0x1f68c0, 0xffd040),
    (0xfff8ec, 0xe0362e),
    (0xf47b2a, 0xfff8ec),
    (0x2fb08c, 0xfff0c0),
];
const WOOD: Colour = hex(0xd89450);

#[derive(Clone, Copy)]
enum Rig {
    Open,
    Rowed,
    Cabin,
    Sail,
}

struct Boat {
    centre: Point,
    /// Half the boat's length.
    size: f32,
    /// Where the bow points, on the water's surface.
    heading: Point,
    light: Light,
}

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let (outer, inner) = random.pick(&[(Rig::Sail, Rig::Cabin), (Rig::Cabin, Rig::Sail)]);
    let mut fleet = vec![
        (pt(120.0, scene.horizon + 32.0), 10.0, Rig::Sail),
        (pt(scene.sun.x + 130.0, scene.horizon + 30.0), 8.0, Rig::Sail),
        (pt(scene.cape - 45.0, 560.0), 17.0, Rig::Sail),
        (pt(55.0, 585.0), 19.0, Rig::Sail),
        (pt(140.0, 672.0), 40.0, Rig::Sail),
        (pt(600.0, 770.0), 36.0, Rig::Rowed),
        (pt(740.0, 868.0), 66.0, outer),
        (pt(960.0, 848.0), 62.0, inner),
        (pt(1120.0, 850.0), 44.0, Rig::Open),
        (pt(930.0, 952.0), 66.0, Rig::Rowed),
        (pt(700.0, 962.0), 54.0, Rig::Open),
    ];
    for (place, size, _) in &mut fleet {
        *place = *place + random.in_disc().stretched(pt(0.5, 0.15)) * *size;
    }
    let mut x = scene.quay + 20.0;
    while x < 1350.0 {
        let (place, size) = (pt(x, scene.shore(x) + random.between(14.0, 36.0)), random.between(25.0, 34.0));
        fleet.push((place, size, random.pick(&[Rig::Open, Rig::Open, Rig::Open, Rig::Cabin])));
        x += random.between(56.0, 85.0);
    }
    fleet.sort_by(|first, second| first.0.y.total_cmp(&second.0.y));
    for place in [pt(835.0, 800.0), pt(815.0, 975.0), pt(1060.0, 905.0), pt(330.0, 725.0)] {
        let place = place + random.in_disc() * 14.0;
        buoy(canvas, random, place, scene.light(0.0));
    }
    let first_livery = random.below(LIVERIES.len());
    for (index, (centre, size, rig)) in fleet.into_iter().enumerate() {
        let heading = Point::heading(random.pick(&[0.0, 0.5]) + random.pick(&[-1.0, 1.0]) * random.between(0.03, 0.08));
        let boat = Boat { centre, size, heading, light: scene.light(if size < 21.0 { 0.15 } else { 0.0 }) };
        let (planking, stripe) = LIVERIES[(first_livery + index) % LIVERIES.len()];
        boat.hull(canvas, random, hex(planking), hex(stripe));
        match rig {
            Rig::Open => boat.catch(canvas, random),
            Rig::Rowed => boat.rower(canvas, random),
            Rig::Cabin => boat.cabin(canvas, random, hex(stripe)),
            Rig::Sail => boat.sails(canvas, random),
        }
    }
}

fn buoy(canvas: &mut Canvas, random: &mut Random, place: Point, light: Light) {
    let (radius, paint) = (place.y / 150.0, hex(random.pick(&[0xf0442c, 0xffb020])));
    brush::dab(canvas, place + pt(0.0, radius), pt(radius * 2.0, 0.0), radius, hex(0x0e3450).thinned(0.6));
    let (lit, shaded) = (place - pt(0.5, 0.5) * radius, place + pt(0.7, 0.7) * radius);
    canvas.blend(
        &shapes::ellipse(place, pt(radius, radius)),
        (lit, light.on(paint, 1.0)),
        (shaded, light.on(paint, 0.0)),
    );
    canvas.line(
        &shapes::arc(place - pt(radius * 0.9, 1.0), place + pt(radius * 0.9, -1.0), pt(0.0, 1.4)),
        2.0,
        hex(0xfff4e0),
    );
    let staff = place - pt(-1.0, radius * 3.4);
    canvas.line(&[place - pt(0.0, radius * 0.8), staff], 0.9, hex(0xfff4e0));
    canvas.fill(&[staff, staff + pt(1.5, 0.6) * radius, staff + pt(0.0, radius)], paint);
    water::ripple(canvas, place + pt(0.0, radius), radius * 2.2, 1.4, hex(0xd8f6ec));
}

impl Boat {
    /// A place on the boat in half-lengths: towards the bow, towards the viewer, and above the water.
    fn at(&self, fore: f32, near: f32, up: f32) -> Point {
        let flat = self.heading * fore + self.heading.across() * (near * self.heading.x.signum());
        self.centre + pt(flat.x, flat.y * 0.4 - up) * self.size
    }

    /// A place on the near (1) or far (-1) side, from the waterline (0) up to the gunwale (1).
    fn on_side(&self, fore: f32, side: f32, level: f32) -> Point {
        let beam = 0.37 * (1.0 - fore * fore) * (1.0 + 0.35 * fore * fore - 0.15 * fore);
        let sheer = 0.22 + 0.12 * fore * fore + 0.05 * fore;
        self.at(fore * (0.84 + 0.16 * level), side * beam * (0.72 + 0.28 * level), sheer * level)
    }

    fn strake(&self, side: f32, level: f32) -> Vec<Point> {
        shapes::trace(16, |share| self.on_side(share * 2.0 - 1.0, side, level))
    }

    fn hull(&self, canvas: &mut Canvas, random: &mut Random, planking: Colour, stripe: Colour) {
        let (light, size) = (self.light, self.size);
        for _ in 0..size as usize {
            let (fore, depth) = (random.spread(0.8), random.fraction());
            let place = self.on_side(fore, 1.0, -1.5 * depth);
            let colour =
                if depth < 0.3 { hex(0x0e3450) } else { light.on(if depth < 0.75 { planking } else { stripe }, 0.45) };
            brush::dab(
                canvas,
                place,
                pt(size * random.between(0.12, 0.32), 0.0),
                0.6 + size * 0.04,
                colour.thinned(0.7),
            );
        }
        canvas.line(&self.strake(1.0, -0.08), size * 0.08, hex(0x0e3450).thinned(0.7));
        let (near_rail, far_rail) = (self.strake(1.0, 1.0), self.strake(-1.0, 1.0));
        canvas.fill(&shapes::band(&far_rail, &near_rail), light.on(stripe.mix(WOOD, 0.6), 0.6));
        canvas.fill(&shapes::band(&self.strake(-1.0, 0.45)[2..15], &near_rail[2..15]), light.on(WOOD.toned(0.6), 0.1));
        for rib in 0..9 {
            let fore = rib as f32 * 0.18 - 0.72;
            canvas.line(
                &[self.on_side(fore, -1.0, 1.0), self.on_side(fore, -1.0, 0.45)],
                size * 0.015,
                light.shadow(0.5),
            );
        }
        for (from, to) in [(-0.98, -0.68), (-0.3, -0.16), (0.2, 0.34), (0.66, 0.98)] {
            let across = |side: f32| shapes::trace(3, |share| self.on_side(from + (to - from) * share, side, 0.95));
            canvas.fill(&shapes::band(&across(-1.0), &across(1.0)), light.on(WOOD.toned(1.15), 1.0));
        }
        let (sunward, leeward) = (self.centre - pt(size * 0.6, 0.0), self.centre + pt(size, 0.0));
        for (low, colour) in [(0.0, hex(0x7a2c30)), (0.16, planking), (0.72, stripe)] {
            let outline = shapes::band(&self.strake(1.0, low), &near_rail);
            canvas.blend(&outline, (sunward, light.on(colour, 1.0)), (leeward, light.on(colour, 0.15)));
        }
        for seam in [0.34, 0.53, 0.72] {
            canvas.line(&self.strake(1.0, seam), size * 0.008, light.shadow(0.4));
        }
        canvas.line(&shapes::band(&far_rail, &near_rail), size * 0.035, light.on(hex(0xffe2b0), 1.0));
        canvas.line(&[self.on_side(1.0, 1.0, 0.1), self.on_side(1.0, 1.0, 1.3)], size * 0.04, light.on(stripe, 0.6));
        for fore in [-0.45, 0.1] {
            let fender = self.on_side(fore + random.spread(0.1), 1.0, 0.6);
            brush::dab(
                canvas,
                fender,
                pt(0.0, size * 0.07),
                size * 0.07,
                light.on(hex(random.pick(&[0xffffff, 0xff7a30])), 0.9),
            );
        }
        for _ in 0..7 {
            let place = self.on_side(random.spread(1.0), 1.0, 0.0) + pt(0.0, size * random.between(0.0, 0.1));
            water::ripple(canvas, place, size * 0.2, size * 0.022, hex(0xd8f6ec).thinned(0.8));
        }
    }

    /// Paints a heap of net with its floats.
    fn catch(&self, canvas: &mut Canvas, random: &mut Random) {
        let (heap, net) = (self.at(0.0, 0.0, 0.27), hex(random.pick(&[0xb8402c, 0x1d8f84, 0xe0a030])));
        for knot in 0..26 {
            let spot = random.in_disc();
            let (colour, length) = if knot < 21 { (net, 0.09) } else { (hex(0xfff0c8), 0.028) };
            let place = heap + spot.stretched(pt(0.2, 0.07)) * self.size;
            brush::dab(
                canvas,
                place,
                pt(self.size * length, random.spread(1.0)),
                self.size * 0.05,
                self.light.on(colour, 0.7 - spot.x - spot.y),
            );
        }
    }

    fn rower(&self, canvas: &mut Canvas, random: &mut Random) {
        people::figure(canvas, random, self.at(-0.45, 0.0, 0.17), self.size * 0.56, self.light);
        self.catch(canvas, random);
        let (hands, blade) = (self.at(-0.38, 0.1, 0.45), self.at(-0.75, 0.95, 0.0));
        canvas.fill(
            &shapes::taper(&[hands, blade], self.size * 0.02, self.size * 0.05),
            self.light.on(hex(0xf0c078), 1.0),
        );
        water::foam(canvas, random, blade, self.size * 0.1, hex(0xd8f6ec));
    }

    fn cabin(&self, canvas: &mut Canvas, random: &mut Random, trim: Colour) {
        let (light, white) = (self.light, hex(0xffffff));
        let masthead = self.at(0.3, 0.0, 1.35);
        canvas.line(&[self.at(0.3, 0.0, 0.25), masthead], self.size * 0.028, light.on(WOOD.toned(0.7), 0.8));
        for end in [-1.0, 1.0] {
            let stay = shapes::arc(masthead, self.on_side(end, 1.0, 1.1), pt(0.0, self.size * 0.06));
            canvas.line(&stay, 0.5, hex(0xfff0d0));
            for &peg in &stay[1..11] {
                let flag = shapes::placed(&[(-0.03, 0.0), (0.04, 0.0), (0.01, 0.1)], peg, pt(self.size, self.size));
                canvas.fill(&flag, hex(random.pick(&super::facade::CLOTH)));
            }
        }
        let end = if self.heading.y > 0.0 { 0.08 } else { -0.5 };
        let end_is_sunny = self.at(end, 0.0, 0.0).x < self.at(-0.21, 0.0, 0.0).x;
        let walls =
            [([(end, -0.19), (end, 0.19)], if end_is_sunny { 1.0 } else { 0.05 }), ([(-0.5, 0.19), (0.08, 0.19)], 0.7)];
        for ([from, to], sunniness) in walls {
            let at = |along: f32, up: f32| self.at(from.0, from.1, up).towards(self.at(to.0, to.1, up), along);
            canvas.fill(&[at(0.0, 0.21), at(1.0, 0.21), at(1.0, 0.66), at(0.0, 0.66)], light.on(white, sunniness));
            for left in [0.1, 0.39, 0.68] {
                canvas.fill(
                    &[at(left, 0.43), at(left + 0.22, 0.43), at(left + 0.22, 0.59), at(left, 0.59)],
                    hex(0x27507c),
                );
            }
        }
        let roof =
            [(-0.56, -0.23), (0.14, -0.23), (0.14, 0.23), (-0.56, 0.23)].map(|(fore, near)| self.at(fore, near, 0.67));
        canvas.fill(&roof, light.on(trim, 1.0));
        let lifebuoy = shapes::ellipse(self.at(-0.2, 0.2, 0.32), pt(0.06, 0.065) * self.size);
        canvas.line(&lifebuoy, self.size * 0.035, hex(0xf0502c));
    }

    fn sails(&self, canvas: &mut Canvas, random: &mut Random) {
        let (light, size) = (self.light, self.size);
        let (cloth, stripe) = (0xfffaf0, random.pick(&[0xe0462e, 0xff9c28, 0x2f7fd0]));
        let (step, masthead) = (self.at(0.2, 0.0, 0.2), self.at(0.16, 0.0, 2.3));
        let main = (self.at(0.19, 0.0, 0.52), self.at(-0.95, 0.1, 0.56), masthead, stripe);
        let jib = (self.at(1.05, 0.0, 0.45), self.at(0.27, 0.1, 0.5), self.at(0.2, 0.0, 2.1), cloth);
        people::figure(canvas, random, self.at(-0.62, 0.0, 0.18), size * 0.45, light);
        for (tack, clew, head, stripe) in [main, jib] {
            let belly = pt((clew.x - tack.x) * 0.13, 0.0);
            let at = |aft: f32, up: f32| tack.towards(head, up).towards(shapes::on_arc(clew, head, belly, up), aft);
            water::reflect_shape(
                canvas,
                random,
                &[tack, clew, head],
                self.centre.y + size * 0.1,
                light.on(hex(cloth), 0.85).thinned(0.6),
            );
            let (left, right) = if tack.x < clew.x { (tack, clew) } else { (clew, tack) };
            for (from, to, colour) in
                [(0.0, 1.0, cloth), (0.14, 0.24, stripe), (0.3, 0.35, stripe), (0.72, 0.82, stripe)]
            {
                let edge = |aft: f32| shapes::trace(10, |share| at(aft, from + (to - from) * share));
                let (lit, shaded) = (light.on(hex(colour), 1.0), light.on(hex(colour), 0.4));
                canvas.blend(&shapes::band(&edge(0.0), &edge(1.0)), (left.towards(right, 0.35), lit), (right, shaded));
            }
            for seam in 1..8 {
                let up = seam as f32 / 8.0;
                canvas.line(&[at(0.0, up), at(1.0, up)], size * 0.008, light.shadow(0.22));
            }
        }
        canvas.line(
            &[main.1, main.0, step, masthead - pt(0.0, size * 0.16)],
            size * 0.028,
            light.on(hex(0x84502e), 0.7),
        );
        canvas.fill(
            &shapes::placed(&[(0.0, -0.16), (0.26, -0.1), (0.0, -0.04)], masthead, pt(size, size)),
            hex(0xe0362e),
        );
    }
}

//! Flowers that grow in spikes, from `base` to `tip`. Their tones run from shade to sun.

use crate::toolkit::{Canvas, Colour, Point, Random, brush, hex, pt, ramp, shapes};

pub const VIOLET: &[u32] = &[0x241460, 0x48289c, 0x7850d4, 0xac88f0, 0xe8d8ff];
pub const MAGENTA: &[u32] = &[0x581050, 0x9c2478, 0xd850a4, 0xf890c8, 0xffdcec];
pub const AZURE: &[u32] = &[0x182070, 0x2c48b4, 0x507ce4, 0x90b4fc, 0xe4ecff];
const BUD: &[u32] = &[0x4c7c48, 0x98bc68, 0xdce8a8];

pub fn lupin(canvas: &mut Canvas, random: &mut Random, base: Point, tip: Point, tones: &[u32], tone: f32) {
    let (length, right) = ((tip - base).length(), (tip - base).unit().across());
    canvas.fill(&shapes::taper(&[base, tip], length * 0.15, length * 0.02), ramp(tones, tone - 0.42));
    if length < 16.0 {
        return brush::dab(
            canvas,
            base.towards(tip, 0.45) - right * (length * 0.04),
            (tip - base) * 0.5,
            length * 0.2,
            ramp(tones, tone),
        );
    }
    let whorls = (length / 4.0).min(15.0) as usize;
    let sides: &[f32] = if length < 50.0 { &[1.0, -1.0, 0.0] } else { &[1.0, -1.0, 0.55, -0.55, 0.0] };
    for whorl in 0..whorls {
        let up = whorl as f32 / whorls as f32;
        let up = up * (1.35 - 0.35 * up);
        let girth = length * 0.11 * (1.08 - up * up * 0.55 - up * 0.35);
        for &side in sides {
            let side = side + random.spread(0.15);
            let place = base.towards(tip, up)
                + right * (side * girth)
                + pt(0.0, (0.3 - 0.3 * side * side + random.spread(0.2)) * girth);
            let tone = tone - 0.24 * side + 0.15 * up + random.spread(0.1);
            let colour = ramp(tones, tone - 0.1).mix(ramp(BUD, tone), ((up - 0.78) * 4.5).max(0.0));
            let size = girth * if length < 50.0 { 0.62 } else { 0.42 };
            if length < 110.0 {
                brush::dab(canvas, place, pt(side, 0.7 - side.abs()).unit() * size * 1.15, size * 1.6, colour);
            } else {
                floret(canvas, place, pt(side * 0.9, 0.8 - side.abs()).unit() * size, colour, ramp(tones, tone + 0.25));
            }
            if (50.0..110.0).contains(&length) {
                let banner = pt(side * 0.3, -0.5).turned(random.spread(0.08)) * size;
                brush::dab(canvas, place + banner, banner, size * 0.8, ramp(tones, tone + 0.22));
            }
        }
    }
}

/// Paints a pea flower: a plump keel along `reach`, under a paler banner.
fn floret(canvas: &mut Canvas, centre: Point, reach: Point, keel: Colour, banner: Colour) {
    let lobe = |centre: Point, size: f32| {
        shapes::trace(12, |turns| {
            let spoke = Point::heading(turns);
            centre + (reach * spoke.x * 1.15 + reach.across() * spoke.y * (0.78 - 0.2 * spoke.x)) * size
        })
    };
    let up = pt(0.0, -reach.length());
    canvas.fill(&lobe(centre + up * 0.6 - reach * 0.3, 0.72), banner);
    canvas.fill(&lobe(centre, 1.0), keel.toned(0.78));
    canvas.fill(&lobe(centre + up * 0.2, 0.8), keel.toned(1.08));
}

pub fn foxglove(canvas: &mut Canvas, random: &mut Random, base: Point, tip: Point, tones: &[u32], tone: f32) {
    let length = (tip - base).length();
    canvas.fill(&shapes::taper(&[base, tip], length * 0.022, length * 0.008), ramp(BUD, 0.1));
    for bell in 0..34 {
        let up = bell as f32 / 33.0;
        let up = up * (1.45 - 0.45 * up);
        let side = [-1.0, 1.0, -0.1][bell % 3] + random.spread(0.25);
        let (stalk, size) = (base.towards(tip, up), length * 0.19 * (1.0 - 0.8 * up));
        let reach = pt(side * 0.85, 0.8).unit() * size;
        let tone = tone - 0.12 * side + random.spread(0.07);
        if up > 0.8 {
            let colour = ramp(tones, tone + 0.15).mix(ramp(BUD, tone), (up - 0.8) * 5.0);
            brush::dab(canvas, stalk + reach * 0.5, reach * 0.6, size * 0.6, colour);
            continue;
        }
        let at = |(along, aside): (f32, f32)| stalk + reach * along + reach.across() * aside;
        let tube = [
            (0.0, 0.08),
            (0.35, 0.2),
            (0.8, 0.23),
            (1.08, 0.36),
            (1.15, 0.0),
            (1.08, -0.36),
            (0.8, -0.23),
            (0.35, -0.2),
            (0.0, -0.08),
        ];
        let (lit, shaded) = ((at((0.4, 0.2)), ramp(tones, tone + 0.2)), (at((0.6, -0.25)), ramp(tones, tone - 0.3)));
        canvas.blend(&shapes::rounded(&tube.map(at)), lit, shaded);
        let mouth = |along: f32, size: f32| {
            shapes::trace(12, |turns| {
                at((along + Point::heading(turns).x * size * 0.66, Point::heading(turns).y * size))
            })
        };
        canvas.fill(&mouth(1.03, 0.3), ramp(tones, tone + 0.3));
        canvas.fill(&mouth(0.98, 0.2), ramp(tones, tone - 0.42));
        for _ in 0..4 {
            let freckle = at((random.between(1.08, 1.17), random.spread(0.15)));
            brush::dab(canvas, freckle, pt(size * 0.03, 0.0), size * 0.05, hex(0x701848));
        }
    }
}

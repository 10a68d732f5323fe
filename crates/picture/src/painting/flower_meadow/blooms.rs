//! Round flower heads, seen from any angle.

use crate::painting::toolkit::{Canvas, Chance, Point, brush, hex, pt, ramp, shapes};

/// Half a petal's outline: distance from the heart, and share of its full width.
type Petal = &'static [(f32, f32)];

const STRAP: Petal = &[(0.1, 0.3), (0.45, 0.9), (0.75, 1.0), (0.94, 0.65), (1.0, 0.15)];
const FAN: Petal =
    &[(0.0, 0.1), (0.2, 0.5), (0.48, 0.92), (0.7, 1.0), (0.88, 0.8), (0.93, 0.55), (1.03, 0.3), (0.98, 0.08)];
const RAGGED: Petal = &[(0.1, 0.15), (0.55, 0.35), (0.92, 1.0), (0.78, 0.42), (1.02, 0.42), (0.84, 0.12), (1.06, 0.0)];

/// How one kind of flower head is built. Tones run from shade to sun.
pub struct Bloom {
    pub tones: &'static [u32],
    petal: Petal,
    petals: usize,
    /// Half a petal's width, as a share of the radius.
    width: f32,
    /// How far the petals' tips rise above the heart.
    cup: f32,
    heart: &'static [u32],
    heart_size: f32,
    stamens: Option<u32>,
}

pub const POPPY: Bloom = Bloom {
    tones: &[0x5c0c28, 0xb01424, 0xe82820, 0xff5428, 0xff9450],
    petal: FAN,
    petals: 5,
    width: 0.68,
    cup: 0.5,
    heart: &[0x2c4030, 0x6c8c48, 0xc8d488],
    heart_size: 0.14,
    stamens: Some(0x24102c),
};
pub const DAISY: Bloom = Bloom {
    tones: &[0x7484b4, 0xb4bcdc, 0xe8e8f0, 0xfffdf4, 0xffffff],
    petal: STRAP,
    petals: 19,
    width: 0.125,
    cup: 0.05,
    heart: &[0xb46410, 0xf4b018, 0xffe858],
    heart_size: 0.29,
    stamens: None,
};
pub const CORNFLOWER: Bloom = Bloom {
    tones: &[0x1c1c78, 0x2440c0, 0x3470ec, 0x64a4ff, 0xb4d8ff],
    petal: RAGGED,
    petals: 11,
    width: 0.3,
    cup: 0.25,
    heart: &[0x281060, 0x5c30a8, 0xa878e0],
    heart_size: 0.22,
    stamens: Some(0x40208c),
};
pub const BUTTERCUP: Bloom = Bloom {
    tones: &[0xa06810, 0xe8a010, 0xffd018, 0xffe844, 0xfffab0],
    petal: FAN,
    petals: 5,
    width: 0.5,
    cup: 0.4,
    heart: &[0x688418, 0xa8b828, 0xe0e460],
    heart_size: 0.17,
    stamens: Some(0xd88008),
};
pub const CONEFLOWER: Bloom = Bloom {
    tones: &[0x8c3010, 0xdc6410, 0xfc9814, 0xffc028, 0xffe470],
    petal: STRAP,
    petals: 14,
    width: 0.17,
    cup: -0.3,
    heart: &[0x24101c, 0x542820, 0xa86030],
    heart_size: 0.3,
    stamens: None,
};
pub const COSMOS: Bloom = Bloom {
    tones: &[0x701458, 0xc02884, 0xec5ca8, 0xff98c8, 0xffd8e8],
    petal: FAN,
    petals: 8,
    width: 0.33,
    cup: 0.2,
    heart: &[0xb46410, 0xf4b018, 0xffe858],
    heart_size: 0.19,
    stamens: None,
};
pub const CHERRY: Bloom = Bloom {
    tones: &[0xa83c78, 0xe478a4, 0xfcb8cc, 0xffe4e8, 0xfffaf6],
    petal: FAN,
    petals: 5,
    width: 0.47,
    cup: 0.2,
    heart: &[0xa82858, 0xe06070, 0xf8c870],
    heart_size: 0.13,
    stamens: Some(0xc83c68),
};
pub const APPLE: Bloom =
    Bloom { tones: &[0xb4789c, 0xe0bcd0, 0xf8e8ec, 0xfffaf4, 0xffffff], stamens: Some(0xe0a020), ..CHERRY };

/// A flower's own axes on the canvas.
struct Pose {
    centre: Point,
    right: Point,
    nearer: Point,
    up: Point,
}

impl Pose {
    fn at(&self, place: Point, height: f32) -> Point {
        self.centre + self.right * place.x + self.nearer * place.y + self.up * height
    }
}

impl Bloom {
    /// `tone` is about 0.65 in the sun.
    pub fn paint(&self, canvas: &mut Canvas, chance: &mut Chance, centre: Point, radius: f32, tone: f32) {
        let right = Point::heading(chance.spread(0.09)) * radius;
        if radius < 4.5 {
            brush::dab(canvas, centre + pt(0.15, 0.25) * radius, right, radius * 1.4, ramp(self.tones, tone - 0.25));
            return brush::dab(canvas, centre, right, radius * 1.25, ramp(self.tones, tone + chance.spread(0.12)));
        }
        let openness = chance.between(0.55, 0.97);
        let up = right.across() * -(1.0 - openness * openness).sqrt();
        let pose = Pose { centre, right, nearer: right.across() * openness, up };
        let (start, count) = (chance.share(), if radius < 9.0 { self.petals.min(10) } else { self.petals });
        let mut headings: Vec<Point> = (0..count)
            .map(|petal| Point::heading(start + (petal as f32 + chance.spread(0.16)) / count as f32))
            .collect();
        headings.sort_by(|one, other| one.y.total_cmp(&other.y));
        for heading in headings {
            // A cup is lit on the side away from the sun, and a dome on the side towards it.
            let tone = tone + (heading.x * 0.2 - heading.y * 0.12) * self.cup + chance.spread(0.1);
            self.paint_petal(canvas, chance, &pose, heading, tone);
        }
        self.paint_heart(canvas, chance, &pose);
    }

    fn paint_petal(&self, canvas: &mut Canvas, chance: &mut Chance, pose: &Pose, heading: Point, tone: f32) {
        let (radius, length) = (pose.right.length(), chance.between(0.88, 1.08));
        let at = |along: f32, aside: f32| {
            let place = heading * (along * length) + heading.across() * (aside * self.width);
            pose.at(place, self.cup * place.dot(place))
        };
        let one_side = self.petal.iter().map(|&(along, aside)| at(along, aside));
        let mut outline: Vec<Point> =
            one_side.chain(self.petal.iter().rev().map(|&(along, aside)| at(along, -aside))).collect();
        if radius < 15.0 {
            return canvas.fill(&outline, ramp(self.tones, tone - 0.04));
        }
        outline = shapes::rounded(&outline);
        let shadow: Vec<Point> = outline.iter().map(|&point| point + pt(0.02, 0.035) * radius).collect();
        canvas.fill(&shadow, ramp(self.tones, 0.05).thinned(0.55));
        let (base, tip) = (ramp(self.tones, tone - 0.36), ramp(self.tones, tone + 0.14));
        canvas.blend(&outline, (at(0.1, 0.0), base), (at(0.85, 0.0), tip));
        for _ in 0..(self.width * radius * 0.5) as usize {
            let aside = chance.spread(0.7);
            let vein = [at(0.2, aside * 0.3), at(0.55, aside * 0.85), at(chance.between(0.7, 0.9), aside)];
            let colour = ramp(self.tones, tone + chance.pick(&[-0.3, 0.3])).thinned(0.45);
            canvas.fill(&shapes::taper(&vein, 0.4, radius * 0.03), colour);
        }
    }

    fn paint_heart(&self, canvas: &mut Canvas, chance: &mut Chance, pose: &Pose) {
        let (radius, size) = (pose.right.length(), self.heart_size);
        if let Some(stamens) = self.stamens.map(hex) {
            canvas.fill(
                &shapes::trace(10, |turns| pose.at(Point::heading(turns) * size * 1.8, 0.0)),
                stamens.thinned(0.7),
            );
            for _ in 0..(radius - 8.0).max(0.0) as usize {
                let tip = pose.at(Point::heading(chance.share()) * chance.between(0.26, 0.38), 0.1);
                canvas.fill(&shapes::taper(&[pose.centre, tip], 0.6, 0.5), stamens);
                brush::dab(canvas, tip, (tip - pose.centre) * 0.14, radius * 0.05, stamens);
            }
        }
        for (shrink, tone) in [(1.0, 0.1), (0.8, 0.5), (0.42, 0.85)] {
            let middle = pose.at(pt(-0.5, -0.3) * (size * (1.0 - shrink)), size * (1.2 - shrink));
            let radii = pt(1.0, 0.88) * (radius * size * shrink);
            canvas.fill(&shapes::ellipse(middle, radii), ramp(self.heart, tone));
        }
        let florets = if radius < 15.0 { 0 } else { (radius * size * 4.0) as usize };
        for floret in 0..florets {
            let spot = Point::heading(floret as f32 * 0.382) * (floret as f32 / florets as f32).sqrt();
            let colour = ramp(self.heart, 0.55 - 0.3 * (spot.x + spot.y) + chance.pick(&[-0.3, 0.3]));
            brush::dab(
                canvas,
                pose.at(pt(0.0, 0.0), size * 0.25) + spot * (radius * size * 0.85),
                pt(0.9, 0.0),
                1.3,
                colour,
            );
        }
    }
}

//! Round flower heads, seen from any angle.

use super::varieties::Bloom;
use crate::toolkit::{Canvas, Point, Random, brush, hex, pt, ramp, shapes};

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
    /// Paints one flower head. `tone` is about 0.65 in the sun.
    pub fn paint(&self, canvas: &mut Canvas, random: &mut Random, centre: Point, radius: f32, tone: f32) {
        let right = Point::heading(random.spread(0.09)) * radius;
        if radius < 4.5 {
            brush::dab(canvas, centre + pt(0.15, 0.25) * radius, right, radius * 1.4, ramp(self.tones, tone - 0.25));
            return brush::dab(canvas, centre, right, radius * 1.25, ramp(self.tones, tone + random.spread(0.12)));
        }
        let openness = random.between(0.55, 0.97);
        let up = right.across() * -(1.0 - openness * openness).sqrt();
        let pose = Pose { centre, right, nearer: right.across() * openness, up };
        let (start, count) = (random.fraction(), if radius < 9.0 { self.petals.min(10) } else { self.petals });
        let mut headings: Vec<Point> = (0..count)
            .map(|petal| Point::heading(start + (petal as f32 + random.spread(0.16)) / count as f32))
            .collect();
        headings.sort_by(|one, other| one.y.total_cmp(&other.y));
        for heading in headings {
            // A cup is lit on the side away from the sun, and a dome on the side towards it.
            let tone = tone + (heading.x * 0.2 - heading.y * 0.12) * self.cup + random.spread(0.1);
            self.paint_petal(canvas, random, &pose, heading, tone);
        }
        self.paint_heart(canvas, random, &pose);
    }

    fn paint_petal(&self, canvas: &mut Canvas, random: &mut Random, pose: &Pose, heading: Point, tone: f32) {
        let (radius, length) = (pose.right.length(), random.between(0.88, 1.08));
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
        if radius > 28.0 {
            canvas.blend(&outline, (at(0.1, 0.0), base), (at(0.85, 0.0), tip));
        } else {
            // On a small petal, glazes pass for a gradient at a fraction of its cost.
            canvas.fill(&outline, tip);
            for share in [0.76, 0.58, 0.42] {
                let inner: Vec<Point> =
                    outline.iter().step_by(2).map(|&point| pose.centre.towards(point, share)).collect();
                canvas.fill(&inner, base.thinned(0.33));
            }
        }
        for _ in 0..(self.width * radius * 0.5) as usize {
            let aside = random.spread(0.7);
            let vein = [at(0.2, aside * 0.3), at(0.55, aside * 0.85), at(random.between(0.7, 0.9), aside)];
            let colour = ramp(self.tones, tone + random.pick(&[-0.3, 0.3])).thinned(0.45);
            canvas.fill(&shapes::taper(&vein, 0.4, radius * 0.03), colour);
        }
    }

    fn paint_heart(&self, canvas: &mut Canvas, random: &mut Random, pose: &Pose) {
        let (radius, size) = (pose.right.length(), self.heart_size);
        if let Some(stamens) = self.stamens.map(hex) {
            canvas.fill(
                &shapes::trace(10, |turns| pose.at(Point::heading(turns) * size * 1.8, 0.0)),
                stamens.thinned(0.7),
            );
            for _ in 0..(radius - 8.0).max(0.0) as usize {
                let tip = pose.at(Point::heading(random.fraction()) * random.between(0.26, 0.38), 0.1);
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
            let colour = ramp(self.heart, 0.55 - 0.3 * (spot.x + spot.y) + random.pick(&[-0.3, 0.3]));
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

//! A balloon's envelope: a surface of bulging gores, lit patch by patch.

use super::flight::Flight;
use super::livery::{BANDS, Pattern};
use crate::toolkit::{Canvas, Colour, Point, hex, lerp, pt, shapes, smoothstep};

const GORES: i32 = 24;
/// The mouth's radius (x) and its depth below the centre (y), in radii of the envelope.
pub const MOUTH: Point = pt(0.19, 1.36);

/// The radius and the depth below the centre, at a share of the way from crown to mouth.
fn profile(down: f32) -> Point {
    // The profile is a dome, then a nearly straight cone that leaves it at a tangent.
    const SHOULDER: f32 = 0.64;
    let dome = |down: f32| Point::heading(down * 0.52 - 0.25).stretched(pt(1.0, 0.96));
    if down < SHOULDER {
        return dome(down);
    }
    shapes::on_arc(dome(SHOULDER), MOUTH, pt(0.025, 0.015), (down - SHOULDER) / (1.0 - SHOULDER))
}

impl Flight {
    /// The place on the cloth `round` gores from the left edge and `bands` from the crown.
    fn on_cloth(&self, round: f32, bands: f32) -> Point {
        let outline = profile((bands / BANDS as f32).clamp(0.0, 1.0));
        let across = (round + GORES as f32).fract();
        let girth = outline.x * (1.0 + 0.075 * across * (1.0 - across));
        let facing = self.facing(round);
        self.place(pt(facing.x * girth, outline.y + facing.y * girth * self.pitch()))
    }

    /// The way that the cloth faces: x to the right and y towards the viewer.
    fn facing(&self, round: f32) -> Point {
        Point::heading(0.5 - ((round - self.spin) / GORES as f32).clamp(0.0, 0.5))
    }

    fn lit(&self, cloth: Colour, round: f32, bands: f32) -> Colour {
        let down = (bands / BANDS as f32).clamp(0.01, 0.99);
        let slope = (profile(down + 0.01) - profile(down - 0.01)).unit();
        let bulge = (round + GORES as f32).fract() - 0.5;
        let facing = self.facing(round).turned(-0.1 * bulge);
        let sun = slope.y * facing.dot(pt(-0.74, 0.6)) + 0.34 * slope.x;
        let colour = self.light.on(cloth, smoothstep(-0.45, 0.75, sun));
        let sheen = 0.24 * smoothstep(0.82, 1.02, sun);
        let burner = 0.55 * smoothstep(0.66, 1.05, down) * facing.y.max(0.0);
        colour.toned(1.0 - 0.4 * bulge * bulge).mix(hex(0xfffae0), sheen).mix(hex(0xffb840), burner)
    }

    pub fn paint_envelope(&self, canvas: &mut Canvas) {
        let (columns, rows) = ((self.radius / 36.0) as usize * 2 + 2, (self.radius / 55.0) as usize + 1);
        for (gore, column) in (0..=GORES / 2).flat_map(|gore| (0..columns).map(move |column| (gore, column))) {
            let [left, middle, right] = [0.0, 0.5, 1.0].map(|share| (column as f32 + share) / columns as f32);
            for (band, row) in (-2..BANDS + 1).flat_map(|band| (0..rows).map(move |row| (band, row))) {
                let bands = |across: f32, share: f32| {
                    let [top, bottom] = [band, band + 1].map(|band| self.livery.seam(gore, band, across));
                    lerp(top, bottom, (row as f32 + share) / rows as f32)
                };
                // Each patch runs on under the next, so that no sky shows through the joins.
                let corner = |across: f32, beyond: f32, share: f32| {
                    self.on_cloth(gore as f32 + across + beyond, bands(across, share))
                };
                let lap = 0.6 / columns as f32;
                let patch = [
                    corner(left, 0.0, 0.0),
                    corner(right, 0.0, 0.0),
                    corner(right, lap, 0.0),
                    corner(right, lap, 1.4),
                    corner(left, 0.0, 1.4),
                ];
                // Slight changes of dye keep broad areas of one colour alive.
                let dye = if self.livery.pattern == Pattern::Belted {
                    1.04 - 0.1 * band.rem_euclid(2) as f32
                } else {
                    1.1 - 0.18 * (row as f32 + 0.5) / rows as f32
                };
                let cloth = self.livery.cloth(gore, band).toned(dye);
                canvas.fill(&patch, self.lit(cloth, gore as f32 + middle, bands(middle, 0.5)));
            }
        }
        if self.livery.pattern == Pattern::Belted {
            self.paint_emblems(canvas);
            self.paint_trimmings(canvas);
        }
        if self.radius > 40.0 {
            self.paint_stitching(canvas);
        }
        let mouth = shapes::trace(20, |turns| {
            self.place(pt(0.0, MOUTH.y) + Point::heading(turns).stretched(pt(MOUTH.x, 0.04)))
        });
        canvas.fill(&mouth, self.light.veil(hex(0x8c3420)));
    }

    /// Paints the belt's emblems, which are stars and flowers by turns.
    fn paint_emblems(&self, canvas: &mut Canvas) {
        for emblem in 0..7 {
            let round = 2.0 * emblem as f32 + 0.5;
            let is_star = emblem % 2 == 0;
            for (size, cloth) in [(1.0, hex(0xfff4d8)), (0.62, hex(0xffc020)), (0.22, self.livery.colour(0))] {
                let outline = shapes::trace(if is_star { 10 } else { 64 }, |turns| {
                    let reach = if is_star {
                        0.72 + 0.3 * Point::heading(turns * 5.0).x
                    } else {
                        0.5 + 0.42 * Point::heading(turns * 4.0).x.abs()
                    };
                    let spoke = Point::heading(turns - 0.25) * (reach * size);
                    self.on_cloth(round + spoke.x * 0.98, 8.55 + spoke.y * 1.3)
                });
                canvas.fill(&outline, self.lit(cloth, round, 8.5));
            }
        }
    }

    /// Paints swags above and below the belt, and studs along its edges.
    fn paint_trimmings(&self, canvas: &mut Canvas) {
        for gore in 0..=GORES / 2 {
            let middle = gore as f32 + 0.5;
            for (bands, droop) in [(3.2, 0.7), (11.0, 0.9), (12.4, 0.7)] {
                let swag = |droop: f32| {
                    shapes::trace(10, |across| {
                        self.on_cloth(gore as f32 + across, bands + droop * 4.0 * across * (1.0 - across))
                    })
                };
                canvas.fill(
                    &shapes::band(&swag(droop * 0.55), &swag(droop)),
                    self.lit(self.livery.colour(0), middle, bands),
                );
            }
            for (aside, bands) in [(-0.25, 6.5), (0.25, 6.5), (-0.25, 10.5), (0.25, 10.5), (0.0, 5.0)] {
                let stud = shapes::trace(12, |turns| {
                    let spoke = Point::heading(turns);
                    self.on_cloth(middle + aside + spoke.x * 0.15, bands + spoke.y * 0.2)
                });
                canvas.fill(&stud, self.lit(self.livery.colour(0), middle + aside, bands));
            }
        }
    }

    fn paint_stitching(&self, canvas: &mut Canvas) {
        let width = 0.3 + self.radius * 0.004;
        for gore in 1..=GORES / 2 {
            let tape = shapes::trace(32, |down| self.on_cloth(gore as f32, down * BANDS as f32));
            canvas.line(&tape, width, self.light.shadow(0.5));
        }
        for band in 1..BANDS {
            let seam = shapes::trace(78, |round| self.on_cloth(round * 13.0, band as f32));
            canvas.line(&seam, width * 0.6, self.light.shadow(0.17));
        }
    }
}

//! Lit windows and shop fronts.

use super::lights::{self, FESTIVE, FLAME, lit};
use super::pen::Pen;
use crate::toolkit::{Canvas, Colour, Random, hex, ramp};

const SILHOUETTE: Colour = hex(0x582030);

#[derive(Clone, Copy)]
pub struct Style {
    pub frame: Colour,
    pub shutters: Option<Colour>,
    pub is_arched: bool,
    pub has_flowers: bool,
}

/// Paints a window, with the middle of its sill at the pen's origin.
pub fn window(canvas: &mut Canvas, random: &mut Random, pen: Pen, style: Style) {
    let (is_lit, heat) = (random.bool(0.8), random.between(0.35, 0.8));
    let opening = if style.is_arched { Pen::arch } else { Pen::block };
    if is_lit {
        lights::halo(canvas, pen.at(0.0, 8.0), 14.0 * pen.scale, hex(0xff8828).thinned(0.42));
    }
    if let Some(shutters) = style.shutters {
        pen.block(canvas, (0.0, 0.0), (18.0, 16.0), lit(shutters, 0.5));
    }
    opening(pen, canvas, (0.0, -0.8), (12.0, 19.4), style.frame);
    opening(pen, canvas, (0.0, 0.0), (10.0, 17.6), if is_lit { ramp(FLAME, heat - 0.15) } else { hex(0x202868) });
    if is_lit {
        pen.arch(canvas, (0.0, 0.0), (7.6, 13.0), ramp(FLAME, heat + 0.12));
        match random.below(9) {
            0 => {
                pen.arch(canvas, (1.0, 0.0), (6.0, 6.5), SILHOUETTE);
                pen.disc(canvas, (1.0, 8.2), 2.0, SILHOUETTE);
            }
            1 => pen.fill(canvas, &CAT, SILHOUETTE),
            2..=4 => {
                let cloth = hex(random.pick(&[0xe04030, 0xf07830, 0xe85878]));
                for side in [-1.0, 1.0] {
                    pen.fill(canvas, &[(5.0 * side, 0.0), (5.0 * side, 14.0), (side, 14.0), (3.8 * side, 5.0)], cloth);
                }
            }
            _ => {}
        }
    } else {
        pen.fill(canvas, &[(-5.0, 3.0), (-5.0, 8.0), (5.0, 14.0), (5.0, 10.0)], hex(0x5878d0));
    }
    let bars = if is_lit { hex(0x8c4428) } else { style.frame };
    pen.block(canvas, (0.0, 0.0), (0.8, 17.4), bars);
    pen.block(canvas, (0.0, 11.0), (10.0, 0.8), bars);
    pen.block(canvas, (0.0, -2.0), (14.0, 1.6), style.frame);
    if style.has_flowers {
        for sprig in 0..12 {
            let colour = if sprig < 7 { 0x287848 } else { random.pick(&[0xff4060, 0xff90c0]) };
            pen.disc(canvas, (random.spread(6.5), random.between(-3.5, 1.0)), 1.7 - sprig as f32 * 0.05, hex(colour));
        }
    }
}

const CAT: [(f32, f32); 9] =
    [(-4.0, 0.0), (-3.5, 3.5), (-0.5, 5.5), (-0.6, 9.5), (0.8, 8.2), (2.0, 8.2), (3.4, 9.5), (3.2, 5.5), (2.5, 0.0)];

/// Paints the ground floor of a house that reaches `half` either side of the pen's origin.
pub fn shop(canvas: &mut Canvas, random: &mut Random, pen: Pen, half: f32, paint: Colour) {
    pen.block(canvas, (0.0, 0.0), (half * 2.0 - 6.0, 30.0), lit(paint.toned(0.45), 0.7));
    let bays = (half / 9.5) as usize;
    let (door, pitch) = (random.below(bays), (half * 2.0 - 8.0) / bays as f32);
    for bay in 0..bays {
        let (x, sill) = ((bay as f32 + 0.5) * pitch + 4.0 - half, if bay == door { 0.0 } else { 6.0 });
        pen.arch(canvas, (x, sill), (pitch - 4.0, 28.0 - sill), ramp(FLAME, 0.45));
        pen.arch(canvas, (x, sill), (pitch - 8.0, 23.0 - sill), ramp(FLAME, 0.85));
        for ware in 0..if bay == door { 0 } else { 6 } {
            let place = (x + (ware % 3) as f32 * 4.0 - 4.0, 6.0 + (ware / 3) as f32 * 7.0);
            pen.arch(canvas, place, (2.8, random.between(3.0, 5.5)), hex(random.pick(&FESTIVE)).toned(0.75));
        }
    }
    if random.bool(0.65) {
        awning(canvas, pen.moved(0.0, 25.0, 1.0), half - 2.0, half - 5.0, 10.0, paint);
    } else {
        pen.garland(canvas, [(3.0 - half, 36.0), (half - 3.0, 36.0)], 4.0, bays * 3);
    }
}

/// Paints an awning of striped cloth with a scalloped hem. `hem` and `top` are half widths.
pub fn awning(canvas: &mut Canvas, pen: Pen, hem: f32, top: f32, height: f32, paint: Colour) {
    let stripes = (hem / 5.5) as usize * 2 + 1;
    for stripe in 0..stripes {
        let [left, right] = [stripe, stripe + 1].map(|edge| edge as f32 / stripes as f32 * 2.0 - 1.0);
        let cloth = if stripe % 2 == 0 { paint } else { hex(0xfff4e0) };
        pen.disc(canvas, ((left + right) / 2.0 * hem, 0.0), hem / stripes as f32, lit(cloth, 1.1));
        let outline = [(left * hem, 0.0), (left * top, height), (right * top, height), (right * hem, 0.0)];
        pen.fill(canvas, &outline, lit(cloth, 0.8));
    }
}

//! Birds in flight.

use super::{Canvas, Light, Point, Random, brush, hex, pt, shapes};

/// Paints a gull; `span` is the length of one wing.
pub fn gull(canvas: &mut Canvas, random: &mut Random, centre: Point, span: f32, light: Light) {
    let (bank, facing, lift) = (random.spread(0.06), random.pick(&[-1.0, 1.0]), random.between(0.1, 0.6));
    let at = |x: f32, y: f32| centre + pt(x * facing, y).turned(bank) * span;
    let white = hex(0xffffff);
    let wing = |canvas: &mut Canvas, side: f32, sunniness: f32| {
        let (wrist, tip) = (at(side * 0.42, -0.22 - lift * 0.45), at(side, -lift));
        let trailing = wrist + pt(0.0, span * 0.17);
        let leading = shapes::arc(wrist, tip, pt(0.0, -0.05 * span));
        let outline = [&[at(side * 0.02, -0.04)], &leading[..], &[trailing, at(side * 0.06, 0.13)]].concat();
        canvas.blend(&outline, (centre, light.on(white, sunniness)), (tip, light.on(hex(0x9fa6bd), sunniness)));
        canvas.fill(&[leading[7], leading[10], tip, tip.towards(trailing, 0.36)], light.veil(hex(0x2d2c45)));
        canvas.line(&[centre, wrist, leading[5]], span * 0.035, light.veil(hex(0xfffaf0)));
    };
    wing(canvas, 0.8, 0.2);
    canvas.fill(&[at(-0.1, 0.06), at(-0.45, 0.14), at(-0.38, 0.25), at(-0.05, 0.16)], light.on(white, 0.6));
    brush::dab(canvas, at(0.03, 0.11), at(0.3, -0.05) - centre, span * 0.19, light.on(white, 0.45));
    brush::dab(canvas, at(0.06, 0.06), at(0.3, -0.05) - centre, span * 0.15, light.veil(hex(0xfffaf0)));
    canvas.fill(&shapes::ellipse(at(0.3, 0.02), pt(0.075, 0.065) * span), light.veil(hex(0xfffaf0)));
    canvas.fill(&[at(0.36, -0.01), at(0.49, 0.04), at(0.35, 0.05)], light.veil(hex(0xf09a2a)));
    wing(canvas, -1.0, 0.55);
}

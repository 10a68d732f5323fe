//! Small figures, and the parasols that they sit under.

use crate::toolkit::{Canvas, Light, Point, Random, brush, hex, pt, shapes};

const CLOTHES: [u32; 7] = [0xffffff, 0xe23c38, 0x2f7fd0, 0xffd435, 0xe83c90, 0x22a39a, 0x7a4cc0];

pub fn figure(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let at = |x: f32, up: f32| foot + pt(x, -up) * height;
    let (skin, cloth) = (hex(random.pick(&[0xf0b488, 0xcf8c5c, 0x94583a])), hex(random.pick(&CLOTHES)));
    let (stride, in_dress) = (random.between(0.04, 0.13), random.bool(0.45));
    brush::dab(canvas, at(0.35, 0.02), pt(height * 0.45, -0.6), height * 0.1, light.shadow(0.4));
    let legs = if in_dress { skin } else { hex(random.pick(&[0x27366a, 0x4a3636, 0xe8dcc0])) };
    canvas.line(
        &[at(-stride, 0.0), at(-0.03, 0.5), at(0.03, 0.5), at(stride, 0.0)],
        height * 0.085,
        light.on(legs, 0.6),
    );
    canvas.line(&[at(-0.18, 0.45), at(-0.1, 0.77), at(0.1, 0.77), at(0.18, 0.47)], height * 0.06, light.on(skin, 0.8));
    let (hem, flare) = if in_dress { (0.24, 0.19) } else { (0.44, 0.11) };
    let body = [at(-0.12, 0.81), at(0.12, 0.81), at(0.08, 0.58), at(flare, hem), at(-flare, hem), at(-0.08, 0.58)];
    canvas.blend(&body, (at(-0.04, 0.0), light.on(cloth, 1.0)), (at(0.12, 0.0), light.on(cloth, 0.2)));
    canvas.fill(&shapes::ellipse(at(0.0, 0.9), pt(0.075, 0.085) * height), light.on(skin, 0.9));
    let (crown, brim) = if random.bool(0.4) { (0xffe49a, 0.17) } else { (0x3c2628, 0.085) };
    brush::dab(canvas, at(0.01, 0.97), pt(brim * height, 0.2), height * 0.085, light.on(hex(crown), 0.9));
}

/// Paints a striped parasol over a table.
pub fn parasol(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let at = |x: f32, up: f32| foot + pt(x, -up) * height;
    let (cloth, white) = (hex(random.pick(&[0xe23c38, 0x2f7fd0, 0xffb520, 0x1a9a88, 0xf47b2a])), hex(0xffffff));
    brush::dab(canvas, at(0.4, 0.0), pt(height * 0.65, 0.0), height * 0.16, light.shadow(0.35));
    canvas.line(&[foot, at(0.0, 1.0)], 0.9, light.on(hex(0x54382e), 0.5));
    canvas.fill(&shapes::ellipse(at(0.0, 0.27), pt(0.22, 0.06) * height), light.on(white, 0.8));
    let rim =
        shapes::trace(7, |share| at(0.0, 0.8) + Point::heading(0.5 - share / 2.0).stretched(pt(0.58, 0.09)) * height);
    for (gore, pair) in rim.windows(2).enumerate() {
        let rib = |tip: Point| shapes::arc(at(0.0, 1.08), tip, pt((tip.x - foot.x) * 0.08, -0.03 * height));
        let colour = light.on(if gore % 2 == 0 { cloth } else { white }, 1.3 - gore as f32 * 0.19);
        canvas.fill(&shapes::band(&rib(pair[0]), &rib(pair[1])), colour);
    }
}

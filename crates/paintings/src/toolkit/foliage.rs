//! Trees and bushes seen from afar, built from dabs.

use super::{Canvas, Light, Point, Random, brush, hex, pt, ramp, shapes};

/// The colours of foliage, from deepest shade to full sun.
pub type Tones = &'static [u32];

pub const BROADLEAF: Tones = &[0x15343f, 0x1f5545, 0x46823c, 0x93ad38, 0xe3d458];
pub const SILVER: Tones = &[0x294552, 0x446b63, 0x7b966c, 0xb9bf7c, 0xece0a0];
pub const EVERGREEN: Tones = &[0x112636, 0x163d3c, 0x28593b, 0x618236, 0xc2b545];

/// Paints a rounded mass of leaves or blossom.
pub fn clump(canvas: &mut Canvas, random: &mut Random, centre: Point, radii: Point, tones: Tones, light: Light) {
    let lit = (centre - radii * 0.8, light.veil(ramp(tones, 0.65)));
    let shaded = (centre + radii * 0.45, light.veil(ramp(tones, 0.05)));
    canvas.blend(&shapes::blob(random, centre, radii * 0.95, 0.2), lit, shaded);
    let leaf = 1.3 + (radii.x * radii.y).sqrt() * 0.085;
    for _ in 0..(radii.x * radii.y / (leaf * leaf) * 1.15) as usize + 3 {
        let spot = random.in_disc();
        let tone = 0.52 - 0.33 * spot.x - 0.36 * spot.y + random.spread(0.2);
        let reach = Point::heading(random.between(-0.25, 0.1)) * (leaf * random.between(0.8, 1.4));
        brush::dab(canvas, centre + spot.stretched(radii), reach, leaf * 1.25, light.veil(ramp(tones, tone)));
    }
}

/// Paints a crown of several clumps.
pub fn bush(canvas: &mut Canvas, random: &mut Random, centre: Point, radii: Point, tones: Tones, light: Light) {
    for (x, y) in [(0.1, -0.45), (0.5, 0.0), (-0.5, -0.1), (0.25, 0.4), (-0.3, 0.35)] {
        let place = centre + (pt(x, y) + random.in_disc() * 0.15).stretched(radii);
        let size = random.between(0.48, 0.66);
        clump(canvas, random, place, radii * size, tones, light);
    }
}

pub fn tree(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, tones: Tones, light: Light) {
    let crown = foot + pt(random.spread(0.08), -0.62) * height;
    brush::dab(canvas, foot + pt(height * 0.4, 0.0), pt(height * 0.6, 0.0), height * 0.2, light.shadow(0.4));
    let trunk = shapes::arc(foot, crown, pt(random.spread(0.06) * height, 0.0));
    canvas.fill(&shapes::taper(&trunk, height * 0.11, height * 0.05), light.on(hex(0x5e3b2c), 0.4));
    bush(canvas, random, crown, pt(0.5, 0.38) * height, tones, light);
}

pub fn cypress(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let (girth, lean) = (height * random.between(0.1, 0.135), height * random.spread(0.03));
    let flank = |side: f32, up: f32| {
        let swell = (up * 4.0 + 0.25).min(1.0).sqrt() * (1.0 - up * up);
        foot + pt(side * girth * swell + lean * up * up, -height * up)
    };
    let outline = shapes::band(&shapes::trace(10, |up| flank(-1.0, up)), &shapes::trace(10, |up| flank(1.0, up)));
    let tone = |share: f32| light.veil(ramp(EVERGREEN, share));
    brush::dab(canvas, foot + pt(0.3, -0.04) * height, pt(0.34, -0.04) * height, girth, light.shadow(0.35));
    canvas.blend(&outline, (foot - pt(girth, 0.0), tone(0.7)), (foot + pt(girth * 0.4, 0.0), tone(0.05)));
    for _ in 0..(height * 1.1) as usize {
        let (side, up) = (random.spread(1.0), random.fraction());
        let reach = pt(side * 0.2, -1.0) * (1.8 + height * random.between(0.01, 0.035));
        let colour = tone(0.4 - 0.42 * side + random.spread(0.2));
        brush::dab(canvas, flank(side, up), reach, 1.1 + height * 0.012, colour);
    }
}

pub fn umbrella_pine(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let crown = foot + pt(random.between(-0.22, 0.08), -0.85) * height;
    let fork = foot.towards(crown, 0.62);
    let bark = light.on(hex(0x7a4430), 0.55);
    canvas.fill(&shapes::taper(&shapes::arc(foot, fork, pt(height * 0.03, 0.0)), height * 0.06, height * 0.04), bark);
    for side in [-0.36, -0.12, 0.1, 0.34] {
        let bough = shapes::arc(fork, crown + pt(side * height, 0.0), pt(side * 0.1, 0.03) * height);
        canvas.fill(&shapes::taper(&bough, height * 0.03, height * 0.012), bark);
    }
    for (x, y) in [
        (0.12, -0.12),
        (-0.14, -0.12),
        (0.3, -0.06),
        (-0.3, -0.05),
        (0.43, 0.01),
        (-0.42, 0.01),
        (0.16, 0.0),
        (-0.1, -0.01),
    ] {
        let centre = crown + (pt(x, y) + random.in_disc() * 0.025) * height;
        clump(canvas, random, centre, pt(0.2, 0.085) * height, EVERGREEN, light);
    }
}

pub fn palm(canvas: &mut Canvas, random: &mut Random, foot: Point, height: f32, light: Light) {
    let crown = foot + pt(random.spread(0.12), -1.0) * height;
    let trunk = shapes::arc(foot, crown, pt(random.spread(0.06) * height, 0.0));
    canvas.fill(&shapes::taper(&trunk, height * 0.065, height * 0.045), light.on(hex(0x7d5538), 0.3));
    for &ring in &trunk {
        brush::dab(canvas, ring - pt(height * 0.01, 0.0), pt(height * 0.022, 0.5), 2.2, light.on(hex(0xd9a05c), 1.0));
    }
    for frond in 0..17 {
        let heading = Point::heading(0.37 + 0.76 * ((frond * 7) % 17) as f32 / 16.0);
        let tip = crown + (heading * random.between(0.3, 0.42) + pt(0.0, 0.09)) * height;
        let spine = shapes::arc(crown, tip, pt(0.0, -0.075 * height));
        let tone = 0.2 + frond as f32 * 0.025 - 0.22 * heading.x;
        for pair in spine.windows(2).skip(1) {
            for side in [-0.13, 0.13] {
                let leaflet = ((pair[1] - pair[0]).unit().turned(side) + pt(0.0, 0.4)) * (height * 0.036);
                let colour = light.veil(ramp(BROADLEAF, tone + random.spread(0.14)));
                brush::dab(canvas, pair[0] + leaflet * 0.8, leaflet, height * 0.02, colour);
            }
        }
    }
}

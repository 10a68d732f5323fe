//! Timber chalets and the village chapel.

use super::sketch::Sketch;
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt};

const PLASTER: Colour = hex(0xfaf0dc);
const TIMBER: Colour = hex(0xb46a32);
const BEAM: Colour = hex(0x54301e);

/// Paints a chalet with its gable to the viewer, 160 units wide at a `size` of 1.
pub fn paint(canvas: &mut Canvas, random: &mut Random, foot: Point, size: f32, light: Light) {
    let mut sketch = Sketch { canvas, origin: foot, scale: pt(size, size) };
    let shutters = hex(random.pick(&[0x2c8454, 0xc43830, 0x2c6cb0]));
    let tiles = hex(random.pick(&[0xc85438, 0xb04434, 0x7c7490]));
    sketch.curve(&[(-80.0, 4.0), (150.0, 12.0), (230.0, -8.0), (120.0, -20.0)], light.shadow(0.4));
    side(&mut sketch, shutters, light);
    front(&mut sketch, random, light);
    for (y, columns) in [(-36.0, &[-55.0, 52.0][..]), (-88.0, &[-54.0, -18.0, 18.0, 54.0]), (-129.0, &[-17.0, 17.0])] {
        for &x in columns {
            window(&mut sketch, (x, y), light.on(shutters, 0.8), light);
        }
    }
    sketch.curve(
        &[(-13.0, 0.0), (-13.0, 0.0), (-14.0, -38.0), (14.0, -38.0), (13.0, 0.0), (13.0, 0.0)],
        light.veil(BEAM),
    );
    sketch.rectangle((-9.0, -28.0), (18.0, 28.0), light.on(shutters, 0.5));
    sketch.oval((0.0, -21.0), (3.0, 3.5), light.veil(hex(0xffd870)));
    for (y, reach) in [(-50.0, 86.0), (-98.0, 50.0)] {
        balcony(&mut sketch, random, y, reach, light);
    }
    for x in [-55.0, 52.0] {
        geraniums(&mut sketch, random, (x, -17.0), 13.0, light);
    }
    roof(&mut sketch, random, tiles, light);
}

fn side(sketch: &mut Sketch, shutters: Colour, light: Light) {
    sketch.polygon(&[(80.0, 0.0), (140.0, -12.0), (140.0, -110.0), (80.0, -110.0)], light.on(PLASTER, 0.05));
    sketch.polygon(&[(80.0, -48.0), (140.0, -56.0), (140.0, -115.0), (80.0, -110.0)], light.on(TIMBER, 0.0));
    for log in 0..8 {
        let y = -48.0 - 7.0 * log as f32;
        sketch.line(&[(80.0, y), (140.0, y - 8.0)], 1.0, light.on(BEAM, 0.0));
    }
    for (x, y) in [(94.0, -38.0), (118.0, -42.0), (94.0, -86.0), (118.0, -89.0)] {
        sketch.polygon(
            &[(x - 3.0, y), (x + 13.0, y - 2.0), (x + 13.0, y + 15.0), (x - 3.0, y + 17.0)],
            light.on(shutters, 0.1),
        );
        sketch.rectangle((x + 1.0, y), (8.0, 15.0), light.veil(hex(0x2c3458)));
    }
}

fn front(sketch: &mut Sketch, random: &mut Random, light: Light) {
    sketch.rectangle((-80.0, -50.0), (160.0, 50.0), light.on(PLASTER, 0.95));
    for _ in 0..46 {
        let stone = light.on(hex(0xb8a898).varied(random, 0.08), 0.85);
        sketch.oval((random.spread(76.0), random.between(-9.0, -2.0)), (4.5, 2.4), stone);
    }
    sketch.polygon(&[(-80.0, -48.0), (-80.0, -106.0), (0.0, -156.0), (80.0, -106.0), (80.0, -48.0)], light.veil(BEAM));
    for log in 0..17 {
        let y = -54.0 - 6.0 * log as f32;
        let reach = ((y + 158.0) * 1.6).min(82.0);
        sketch.rectangle((-reach, y), (2.0 * reach, 5.0), light.on(TIMBER.varied(random, 0.05), 0.95));
    }
    let under_eaves = [(-80.0, -106.0), (0.0, -156.0), (80.0, -106.0), (80.0, -96.0), (0.0, -140.0), (-80.0, -88.0)];
    sketch.polygon(&under_eaves, light.shadow(0.5));
}

fn window(sketch: &mut Sketch, (x, y): (f32, f32), shutters: Colour, light: Light) {
    sketch.rectangle((x - 14.5, y), (29.0, 18.0), shutters);
    sketch.rectangle((x - 8.0, y - 1.0), (16.0, 20.0), light.on(PLASTER, 1.0));
    for (across, down, glass) in
        [(-6.3, 1.0, 0x5c90c0), (0.7, 1.0, 0x34507c), (-6.3, 9.5, 0x34507c), (0.7, 9.5, 0x283458)]
    {
        sketch.rectangle((x + across, y + down), (5.6, 7.3), light.veil(hex(glass)));
    }
}

fn balcony(sketch: &mut Sketch, random: &mut Random, y: f32, reach: f32, light: Light) {
    sketch.rectangle((-reach + 6.0, y), (2.0 * reach - 12.0, 9.0), light.shadow(0.45));
    sketch.rectangle((-reach, y - 14.0), (2.0 * reach, 16.0), light.veil(BEAM));
    for board in 0..(reach / 2.5) as usize {
        sketch.oval((2.5 - reach + 5.0 * board as f32, y - 6.0), (1.8, 6.5), light.on(hex(0xe0a05c), 0.9));
    }
    geraniums(sketch, random, (0.0, y - 15.0), reach, light);
}

fn geraniums(sketch: &mut Sketch, random: &mut Random, (x, y): (f32, f32), reach: f32, light: Light) {
    for colours in [[0x1f5c38, 0x4c9038, 0x347434], [0xe82830, 0xff5c48, 0xff88b0]] {
        for _ in 0..(reach * 1.5 * sketch.scale.y) as usize {
            let place = (x + random.spread(reach), y + random.spread(3.8));
            sketch.oval(place, (2.3, 2.0), light.veil(hex(random.pick(&colours))));
        }
    }
}

fn roof(sketch: &mut Sketch, random: &mut Random, tiles: Colour, light: Light) {
    let (ridge, eave, back) = (sketch.at(0.0, -163.0), sketch.at(100.0, -101.0), pt(60.0, -7.0) * sketch.scale.y);
    sketch.canvas.fill(&[ridge, ridge + back, eave + back, eave], light.on(tiles, 0.3));
    for row in 0..13 {
        for tile in 0..8 {
            let place = ridge.towards(eave, (row as f32 + 0.5) / 13.0) + back * ((tile as f32 + 0.5) / 8.0);
            let colour = light.on(tiles.varied(random, 0.06), random.between(0.5, 0.95));
            brush::dab(sketch.canvas, place, back * 0.08, 4.0 * sketch.scale.y, colour);
        }
    }
    sketch.line(&[(-100.0, -98.0), (0.0, -159.0), (100.0, -98.0)], 9.0, light.veil(BEAM));
    sketch.line(&[(-102.0, -101.0), (0.0, -163.0), (102.0, -101.0)], 4.0, light.on(hex(0xe8b070), 1.0));
    sketch.polygon(&[(58.0, -150.0), (58.0, -178.0), (70.0, -178.0), (70.0, -143.0)], light.on(PLASTER, 0.95));
    sketch.polygon(&[(70.0, -143.0), (70.0, -178.0), (77.0, -179.0), (77.0, -145.0)], light.on(PLASTER, 0.1));
    sketch.polygon(&[(54.0, -177.0), (66.0, -187.0), (81.0, -178.0)], light.on(tiles, 0.7));
    for puff in 0..22 {
        let risen = puff as f32;
        let place = (67.0 + risen * risen * 0.13 + random.spread(3.0), -191.0 - risen * 3.0);
        sketch.oval(place, (3.0 + risen * 0.6, 3.0 + risen * 0.3), hex(0xfffaf4).thinned(0.4 - risen * 0.016));
    }
}

pub fn chapel(canvas: &mut Canvas, foot: Point, size: f32, light: Light) {
    let mut sketch = Sketch { canvas, origin: foot, scale: pt(size, size) };
    let (tiles, dark) = (hex(0xd04c34), light.veil(hex(0x343458)));
    sketch.rectangle((-4.0, -19.0), (34.0, 19.0), light.on(PLASTER, 0.8));
    sketch.polygon(&[(-4.0, -32.0), (24.0, -32.0), (33.0, -18.0), (-4.0, -18.0)], light.on(tiles, 0.8));
    sketch.rectangle((-15.0, -52.0), (15.0, 52.0), light.on(PLASTER, 0.1));
    sketch.rectangle((-15.0, -52.0), (11.0, 52.0), light.on(PLASTER, 1.0));
    sketch.polygon(&[(-17.0, -51.0), (-7.5, -88.0), (2.0, -51.0)], light.on(tiles, 0.2));
    sketch.polygon(&[(-17.0, -51.0), (-7.5, -88.0), (-5.0, -51.0)], light.on(tiles, 1.0));
    for place in [(-9.5, -44.0), (-9.5, -4.0), (7.0, -10.0), (15.0, -10.0), (23.0, -10.0)] {
        sketch.oval(place, (1.8, 4.0), dark);
    }
    sketch.oval((-9.5, -32.0), (3.0, 3.0), light.veil(hex(0xd89c30)));
}

//! The viewer's own terrace: a tiled parapet with geraniums, a bowl of lemons and a cat.

use super::scene::Scene;
use super::{cat, lemons};
use crate::toolkit::leaves::{self, Flower};
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, ramp, shapes};

const LEDGE: f32 = 900.0;
const TILE: f32 = 66.0;
const TILES: usize = 8;
const COBALT: Colour = hex(0x1c4ca8);
const GERANIUM: Flower =
    Flower { petals: 5, plump: 0.85, tones: &[0x641230, 0xb4182c, 0xec2e2c, 0xff6a44, 0xffb080], heart: hex(0x8a1428) };
const DAISY: Flower = Flower { petals: 10, plump: 0.32, tones: &[0x8f88c0, 0xe8dce4, 0xfffaea], heart: hex(0xf5b020) };
const PLUMBAGO: Flower =
    Flower { petals: 5, plump: 0.7, tones: &[0x30307c, 0x5858c0, 0x9088e8, 0xd8c8fc], heart: hex(0xfff0d0) };

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let light = scene.light(0.0);
    parapet(canvas, random, light);
    let (cat, bowl) = random.pick(&[(215.0, 345.0), (350.0, 205.0)]);
    for (x, reach) in [(70.0, 60.0), (cat, 50.0), (bowl, 50.0), (468.0, 30.0)] {
        brush::dab(canvas, pt(x + reach * 0.45, LEDGE + 3.0), pt(reach * 1.25, 3.0), 13.0, light.shadow(0.42));
    }
    pot(canvas, random, pt(66.0, LEDGE + 2.0), 46.0, light);
    plant(canvas, random, pt(62.0, LEDGE - 88.0), 92.0, GERANIUM);
    cat::paint(canvas, random, pt(cat, LEDGE + 3.0));
    bowl_of_lemons(canvas, random, pt(bowl, LEDGE + 3.0), light);
    pot(canvas, random, pt(470.0, LEDGE + 2.0), 29.0, light);
    let flower = random.pick(&[DAISY, PLUMBAGO]);
    plant(canvas, random, pt(470.0, LEDGE - 54.0), 54.0, flower);
    plant(canvas, random, pt(545.0, 1015.0), 72.0, GERANIUM);
}

fn parapet(canvas: &mut Canvas, random: &mut Random, light: Light) {
    let right = TILE * TILES as f32 - 14.0;
    let strip =
        |top: f32, bottom: f32, right: f32| [pt(-5.0, top), pt(right, top), pt(right, bottom), pt(-5.0, bottom)];
    canvas.fill(&strip(LEDGE, 1005.0, right + 2.0), light.on(hex(0xc8ac90), 0.4));
    for column in 0..TILES {
        tile(canvas, random, pt(TILE * (column as f32 + 0.5) - 14.0, LEDGE + 33.0 + TILE / 2.0), column, light);
    }
    canvas.fill(&strip(LEDGE + 30.0, LEDGE + 41.0, right + 2.0), light.shadow(0.36));
    let mut x = -20.0;
    while x < right {
        let (end, stone) = ((x + random.between(80.0, 120.0)).min(right + 12.0), hex(0xeab888).varied(random, 0.035));
        let end = if end > right - 30.0 { right + 12.0 } else { end };
        let [near_left, near_right] = [pt(x, LEDGE + 14.0), pt(end, LEDGE + 14.0)];
        let (back, down) = (pt(9.0, -27.0), pt(0.0, 17.0));
        canvas.fill(&[near_left, near_right, near_right + back, near_left + back], light.on(stone.toned(1.08), 1.0));
        canvas.fill(&[near_left, near_right, near_right + down, near_left + down], light.on(stone, 0.35));
        for _ in 0..60 {
            let spot = pt(random.between(x + 10.0, end - 5.0), LEDGE + random.between(-10.0, 29.0));
            let colour = canvas.colour_at(spot).varied(random, 0.08).thinned(0.7);
            brush::dab(canvas, spot, pt(random.between(1.5, 9.0), 0.0), random.between(1.0, 3.0), colour);
        }
        canvas.line(&[near_left, near_right], 1.8, hex(0xfff0c4));
        canvas.line(&[near_left + back, near_left, near_left + down], 1.4, light.shadow(0.5));
        x = end;
    }
}

/// Paints a majolica tile: a rosette, and a quarter of another in each corner.
fn tile(canvas: &mut Canvas, random: &mut Random, centre: Point, column: usize, light: Light) {
    let glazed = |colour: Colour| light.on(colour, 0.78);
    let (half, yellow) = (TILE / 2.0 - 0.9, hex(0xffbe28));
    let accent = hex([0x1a9484, 0xe8642c, 0x3f94d8][column % 3]);
    let corners = [pt(-1.0, -1.0), pt(1.0, -1.0), pt(1.0, 1.0), pt(-1.0, 1.0)];
    canvas.fill(&corners.map(|corner| centre + corner * half), glazed(hex(0xfffaf0).varied(random, 0.02)));
    for (index, corner) in corners.into_iter().enumerate() {
        for (radius, colour) in [(17.0, COBALT), (12.0, yellow), (6.0, accent)] {
            let mut fan = shapes::trace(8, |share| {
                centre + corner * half + Point::heading((index as f32 + share) / 4.0) * radius
            });
            fan.push(centre + corner * half);
            canvas.fill(&fan, glazed(colour));
        }
    }
    let (colour, bud) = if column.is_multiple_of(2) { (COBALT, accent) } else { (accent, COBALT) };
    let petals = random.pick(&[6, 8, 8, 12]);
    for petal in 0..petals {
        let [spoke, between] = [0.0, 0.5].map(|offset| Point::heading((petal as f32 + offset) / petals as f32));

        brush::dab(
            canvas,
            centre + spoke * 16.0,
            spoke * 10.5,
            72.0 / petals as f32,
            glazed(colour.varied(random, 0.04)),
        );
        brush::dab(canvas, centre + spoke * 14.0, spoke * 4.5, 2.4, glazed(hex(0xfffaf0)));
        brush::dab(canvas, centre + between * 24.0, between * 3.6, 4.4, glazed(bud));
    }
    for (radius, colour) in [(7.5, yellow), (3.0, COBALT)] {
        canvas.fill(&shapes::ellipse(centre, pt(radius, radius)), glazed(colour));
    }
}

fn pot(canvas: &mut Canvas, random: &mut Random, foot: Point, radius: f32, light: Light) {
    let clay = hex(0xdc6c38);
    let ring = |up: f32, girth: f32| {
        shapes::arc(foot + pt(-girth, -up) * radius, foot + pt(girth, -up) * radius, pt(0.0, radius * 0.13))
    };
    let (left, right) = (foot - pt(radius * 0.6, 0.0), foot + pt(radius * 0.7, 0.0));
    canvas.blend(
        &shapes::band(&ring(0.0, 0.62), &ring(1.4, 0.98)),
        (left, light.on(clay, 1.0)),
        (right, light.on(clay, 0.0)),
    );
    for _ in 0..40 {
        let spot = foot + pt(random.spread(0.55), -random.between(0.1, 1.1)) * radius;
        let bloom = canvas.colour_at(spot).varied(random, 0.08).thinned(0.6);
        brush::dab(canvas, spot, pt(radius * 0.14, 0.0), 2.5, bloom);
    }
    for pair in ring(0.62, 0.74).windows(3).step_by(2) {
        canvas.line(&shapes::arc(pair[0], pair[2], pt(0.0, radius * 0.11)), 1.6, hex(0xffdca8).thinned(0.75));
    }
    canvas.fill(&shapes::band(&ring(1.05, 0.89), &ring(1.2, 0.93)), light.shadow(0.4));
    let rim = shapes::band(&ring(1.16, 1.02), &ring(1.45, 1.06));
    canvas.blend(&rim, (left, light.on(clay.toned(1.15), 1.0)), (right, light.on(clay, 0.15)));
}

/// Paints a dome of leaves that grows from `root`, with flowers standing out of it.
fn plant(canvas: &mut Canvas, random: &mut Random, root: Point, size: f32, flower: Flower) {
    let leaves = (size * 1.5) as usize;
    for leaf in 0..leaves {
        let spot = random.in_disc();
        let stalk = root + (spot.stretched(pt(0.68, 0.42)) - pt(0.0, 0.16)) * size;
        let tone = 0.1 + 0.45 * leaf as f32 / leaves as f32 - 0.14 * (spot.x + spot.y);
        let reach = (spot + random.in_disc() * 0.6).unit() * (10.0 + size * 0.16);
        leaves::leaf(canvas, random, stalk, reach, 0.4, lemons::LEAF, tone);
    }
    let heads = 13;
    for head in 0..heads {
        // Steps of the golden angle spread the heads evenly.
        let spot =
            Point::heading(head as f32 * 0.382 + random.spread(0.04)) * (1.0 - head as f32 / heads as f32).sqrt();
        let centre = root + (spot.stretched(pt(0.85, 0.55)) - pt(0.0, 0.5)) * size;
        canvas.line(&shapes::arc(centre, centre.towards(root, 0.4), pt(2.0, 0.0)), 1.6, ramp(lemons::LEAF, 0.6));
        if flower.petals > 5 {
            flower.paint(canvas, random, centre, 12.0, 0.8);
        } else {
            flower.cluster(canvas, random, centre, 5.0 + size * 0.09, 5.8, 0.58);
        }
    }
}

fn bowl_of_lemons(canvas: &mut Canvas, random: &mut Random, foot: Point, light: Light) {
    for (x, turns) in [(-12.0, 0.6), (14.0, 0.9)] {
        leaves::leaf(canvas, random, foot + pt(x, -58.0), Point::heading(turns) * 46.0, 0.23, lemons::LEAF, 0.55);
    }
    for (x, up) in [(-14.0, 62.0), (16.0, 60.0), (-32.0, 43.0), (32.0, 42.0), (0.0, 41.0)] {
        let reach = Point::heading(random.spread(0.12)) * 20.0;
        lemons::lemon(canvas, random, foot + pt(x, -up), reach);
    }
    let rim = shapes::arc(foot + pt(-56.0, -40.0), foot + pt(56.0, -40.0), pt(0.0, 8.0));
    let belly =
        shapes::trace(20, |share| foot + pt(0.0, -40.0) + Point::heading(0.5 - share / 2.0).stretched(pt(55.0, 39.0)));
    canvas.fill(&shapes::ellipse(foot - pt(0.0, 1.0), pt(25.0, 5.0)), light.on(COBALT, 0.3));
    let (left, right) = (foot - pt(30.0, 0.0), foot + pt(50.0, 0.0));
    canvas.blend(
        &shapes::band(&rim, &belly),
        (left, light.on(hex(0xffffff), 1.0)),
        (right, light.on(hex(0xffffff), 0.1)),
    );
    canvas.line(&rim, 3.6, COBALT);
    for motif in
        shapes::trace(4, |share| shapes::on_arc(foot + pt(-38.0, -25.0), foot + pt(38.0, -25.0), pt(0.0, 8.0), share))
    {
        Flower { petals: 6, plump: 0.5, tones: &[0x1c4ca8], heart: hex(0xffbe28) }
            .paint(canvas, random, motif, 8.5, 1.0);
    }
}

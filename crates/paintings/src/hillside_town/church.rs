//! The focal point: a church with a tiled dome and a bell tower.

use super::scene::Scene;
use super::wall::{Block, Wall};
use super::{facade, roofs};
use crate::toolkit::{Canvas, Colour, Light, Point, Random, brush, hex, pt, shapes};

const MARBLE: Colour = hex(0xfff6e4);
const GOLD: Colour = hex(0xffc83a);

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let light = scene.light(0.03);
    let glaze = hex(random.pick(&[0x12907c, 0x1f68c0, 0x1594a8]));
    let plaster = hex(random.pick(&[0xffdc8c, 0xffcc6c, 0xffc48c]));
    let foot = scene.church;
    let crossing = foot + pt(36.0, -90.0);
    drum(canvas, crossing, plaster, light);
    dome(canvas, random, crossing - pt(0.0, 42.0), 46.0, glaze, light);
    nave(canvas, random, foot + pt(30.0, 8.0), plaster, light);
    tower(canvas, random, foot + pt(-58.0, 10.0), plaster, glaze, light);
}

fn nave(canvas: &mut Canvas, random: &mut Random, corner: Point, plaster: Colour, light: Light) {
    let block = Block::new(corner, 76.0, 66.0, 70.0, light);
    for wall in block.walls() {
        let footing = Wall { foot: wall.foot + pt(0.0, 40.0), height: 40.5, ..wall };
        footing.masonry(canvas, random, hex(0xd4b088), 5.0);
        wall.plaster(canvas, random, plaster);
        for share in [0.04, 0.3, 0.7, 0.96] {
            canvas.fill(&wall.panel(pt(wall.width * share + 1.6, 0.0), 4.0, wall.height), light.shadow(0.25));
            canvas.fill(&wall.panel(pt(wall.width * share, 0.0), 4.0, wall.height), wall.lit(MARBLE));
        }
        for (share, up) in [(0.17, 14.0), (0.83, 14.0), (0.17, 46.0), (0.83, 46.0)] {
            opening(canvas, &wall, pt(wall.width * share, up), pt(6.0, 16.0));
        }
        wall.cornice(canvas, 39.0, 2.4);
    }
    roofs::gabled(canvas, random, &block, 26.0, plaster, true);
    let front = block.sunny;
    front.cornice(canvas, 68.0, 2.6);
    facade::door(canvas, &front, 38.0, pt(16.0, 31.0), hex(0x8a4428));
    opening(canvas, &block.shady, pt(33.0, 45.0), pt(9.0, 18.0));
    let rose = front.at(38.0, 54.0);
    canvas.fill(&shapes::ellipse(rose, pt(10.5, 10.5)), front.lit(MARBLE));
    canvas.fill(&shapes::ellipse(rose, pt(8.3, 8.3)), hex(0x2f3f80));
    for petal in 0..8 {
        let spoke = Point::heading(petal as f32 / 8.0);
        brush::dab(canvas, rose + spoke * 4.6, spoke * 3.0, 2.6, [GOLD, hex(0xe8604c)][petal % 2]);
    }
}

fn tower(canvas: &mut Canvas, random: &mut Random, foot: Point, plaster: Colour, glaze: Colour, light: Light) {
    let mut corner = foot + pt(0.0, 30.0);
    let tiers = [(random.between(130.0, 150.0), 33.0), (42.0, 31.0), (46.0, 28.0), (24.0, 21.0)];
    for (tier, (height, width)) in tiers.into_iter().enumerate() {
        for wall in Block::new(corner, width, width * 0.6, height, light).walls() {
            wall.plaster(canvas, random, plaster);
            for edge in [0.07, 0.93] {
                canvas.fill(&wall.panel(pt(wall.width * edge, 0.0), wall.width * 0.14, height), wall.lit(MARBLE));
            }
            let middle = wall.width / 2.0;
            match tier {
                0 => {
                    wall.cornice(canvas, height - 48.0, 2.0);
                    for up in [height - 34.0, height - 82.0] {
                        opening(canvas, &wall, pt(middle, up), pt(wall.width * 0.2, 18.0));
                    }
                }
                1 => clock(canvas, wall.at(middle, 20.0), pt(wall.width * 0.33, 10.5), &wall),
                2 => {
                    opening(canvas, &wall, pt(middle, 7.0), pt(wall.width * 0.46, 30.0));
                    let bell = [
                        (-1.0, 0.0),
                        (-0.6, -0.5),
                        (-0.5, -1.4),
                        (0.0, -1.8),
                        (0.5, -1.4),
                        (0.6, -0.5),
                        (1.0, 0.0),
                        (0.0, 0.3),
                    ];
                    canvas.fill(
                        &shapes::placed(&bell, wall.at(middle, 17.0), pt(wall.width * 0.18, 6.0)),
                        wall.lit(GOLD),
                    );
                }
                _ => opening(canvas, &wall, pt(middle, 6.0), pt(wall.width * 0.3, 12.0)),
            }
            wall.cornice(canvas, height - 3.0, 3.6);
        }
        corner = corner - pt(0.5, height);
    }
    dome(canvas, random, corner - pt(3.7, 3.0), 16.0, glaze, light);
}

fn opening(canvas: &mut Canvas, wall: &Wall, sill: Point, size: Point) {
    canvas.fill(&wall.arch(sill - pt(0.0, 1.4), size.x + 3.0, size.y + 3.0), wall.lit(MARBLE));
    canvas.fill(&wall.arch(sill, size.x, size.y), wall.lit(facade::DARK_ROOM));
}

fn clock(canvas: &mut Canvas, centre: Point, radii: Point, wall: &Wall) {
    let ink = wall.lit(hex(0x27366a));
    canvas.fill(&shapes::ellipse(centre, radii), ink);
    canvas.fill(&shapes::ellipse(centre, radii * 0.85), wall.lit(hex(0xffffff)));
    for hour in 0..12 {
        let spoke = Point::heading(hour as f32 / 12.0).stretched(radii);
        canvas.line(&[centre + spoke * 0.6, centre + spoke * 0.78], 0.7, ink);
    }
    canvas.line(
        &[centre + pt(0.0, -0.65).stretched(radii), centre, centre + pt(-0.25, 0.4).stretched(radii)],
        1.1,
        ink,
    );
}

/// How much sun falls on something round, from its left edge (-1) to its right (1).
fn sun_on_curve(across: f32) -> f32 {
    0.62 - 0.85 * across
}

fn drum(canvas: &mut Canvas, foot: Point, plaster: Colour, light: Light) {
    let rim = |side: usize| foot + Point::heading(0.5 - side as f32 / 12.0).stretched(pt(44.0, 6.0));
    for side in 0..6 {
        let (from, to) = (rim(side), rim(side + 1));
        let (width, sunniness) = (to.x - from.x, sun_on_curve((from.x + to.x - 2.0 * foot.x) / 88.0));
        let wall =
            Wall { foot: from + pt(0.0, 24.0), width, height: 66.0, slant: (to.y - from.y) / width, sunniness, light };
        canvas.fill(&wall.stripe(0.0, wall.height, 0.3), wall.lit(plaster));
        opening(canvas, &wall, pt(width / 2.0, 36.0), pt(width * 0.36, 19.0));
        wall.cornice(canvas, 62.0, 3.6);
    }
}

/// Paints a dome of glazed tiles laid in zigzags, with a lantern and a cross.
fn dome(canvas: &mut Canvas, random: &mut Random, base: Point, radius: f32, glaze: Colour, light: Light) {
    let at = |round: f32, up: f32| {
        let (ring, meridian) = (Point::heading(0.5 - round / 2.0), Point::heading(up / 4.0));
        base + pt(ring.x * meridian.x, ring.y * meridian.x * 0.13 - meridian.y * 1.02 - up * up * 0.2) * radius
    };
    let outline = [
        shapes::trace(12, |up| at(0.0, up)),
        shapes::trace(12, |down| at(1.0, 1.0 - down)),
        shapes::trace(12, |back| at(1.0 - back, 0.0)),
    ];
    canvas.fill(&outline.concat(), light.on(glaze, 0.3));
    let (columns, rows) = ((radius * 0.55) as usize, (radius * 0.4) as usize);
    for (column, row) in (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))) {
        let corner = |(x, y): (usize, usize)| at((column + x) as f32 / columns as f32, (row + y) as f32 / rows as f32);
        let tile = [(0, 0), (1, 0), (1, 1), (0, 1)].map(corner);
        let colour = [GOLD, GOLD, glaze, glaze, glaze, MARBLE, glaze][(row + (column % 6).abs_diff(3)) % 7];
        canvas.fill(&tile, light.on(colour.varied(random, 0.04), sun_on_curve((tile[0].x - base.x) / radius)));
    }
    canvas.fill(
        &shapes::taper(&shapes::trace(8, |up| at(0.27, 0.2 + up * 0.5)), radius * 0.14, 1.0),
        MARBLE.thinned(0.35),
    );
    let lantern = Block::new(at(0.5, 1.0) + pt(radius * 0.04, 3.0), radius * 0.2, radius * 0.12, radius * 0.36, light);
    for wall in lantern.walls() {
        canvas.fill(&wall.stripe(0.0, wall.height, 0.1), wall.lit(MARBLE));
        canvas.fill(
            &wall.arch(pt(wall.width / 2.0, wall.height * 0.25), wall.width * 0.4, wall.height * 0.6),
            facade::DARK_ROOM,
        );
    }
    let [left, near, right, _] = lantern.top(0.3);
    let tip = left.towards(right, 0.5) - pt(0.0, radius * 0.22);
    canvas.fill(&[left, near, right, tip], light.on(glaze, 0.7));
    canvas.line(&[tip + pt(0.0, 1.0), tip - pt(0.0, 14.0)], 1.5, hex(0x6e4428));
    canvas.line(&[tip - pt(4.0, 9.5), tip - pt(-4.0, 9.5)], 1.5, hex(0x6e4428));
}

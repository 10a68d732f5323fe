//! Where the fish swim.

use super::fish;
use super::pose::Pose;
use super::scene::{CLEAR, Scene};
use super::species::{
    ANTHIAS, BLUE_TANG, COPPERBAND, CORAL_GROUPER, EMPEROR_ANGELFISH, MOORISH_IDOL, PARROTFISH, ROYAL_GRAMMA, SNAPPER,
    YELLOW_TANG,
};
use crate::toolkit::{Bounds, Canvas, Colour, Point, Random, WIDTH, brush, pt, shapes};

/// Paints rivers of silver fish, and stragglers in every part of the open water.
pub fn paint_far(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    for (level, count) in [(230.0, 520), (430.0, 420)] {
        let (phase, swing) = (random.fraction(), random.between(50.0, 100.0));
        let course = |along: f32| pt(WIDTH * along, level + swing * Point::heading(phase + along * 1.2).y);
        for _ in 0..count {
            let along = random.fraction();
            let girth = 42.0 + 28.0 * Point::heading(phase + along * 2.6).x;
            let place = course(along) + random.in_disc() * girth;
            let reach = (course(along + 0.01) - course(along)).unit() * (random.between(5.0, 10.0) * -scene.heading);
            let glare = if random.bool(0.4) { random.between(0.2, 0.45) } else { random.between(-0.3, -0.14) };
            minnow(canvas, place, reach, scene.water(place, glare));
        }
    }
    for _ in 0..70 {
        let centre = random.within(Bounds { left: 0.0, top: 150.0, right: WIDTH, bottom: 610.0 });
        let (reach, glare) = (pt(random.pick(&[-1.0, 1.0]), random.spread(0.3)), random.pick(&[-0.22, -0.16, 0.26]));
        for _ in 0..5 {
            let place = centre + random.in_disc().stretched(pt(42.0, 24.0));
            minnow(canvas, place, reach * random.between(3.5, 7.0), scene.water(place, glare));
        }
    }
}

fn minnow(canvas: &mut Canvas, centre: Point, reach: Point, colour: Colour) {
    let (tail, side) = (centre - reach * 1.35, reach.across() * 0.3);
    brush::dab(canvas, centre, reach, reach.length() * 0.55, colour);
    canvas.fill(&[centre - reach * 0.7, tail + side, tail - side], colour);
}

pub fn paint_near(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let landmark = pt(scene.channel + 30.0, 620.0);
    let mut taken = vec![
        (scene.mantas[1], 110.0),
        (scene.jellyfish + pt(0.0, 60.0), 90.0),
        (landmark, 110.0),
        (scene.mantas[0], 50.0),
    ];
    taken.extend(scene.finds.map(|place| (place - pt(0.0, 50.0), 110.0)));
    let open = Bounds { left: 80.0, top: 90.0, right: 1420.0, bottom: 560.0 };

    let whole = Bounds { left: 90.0, top: 370.0, right: 1410.0, bottom: 800.0 };
    let shoals = [
        (&SNAPPER, 19, 46.0),
        (&ANTHIAS, 24, 33.0),
        (&ANTHIAS, 16, 36.0),
        (&ROYAL_GRAMMA, 6, 44.0),
        (&YELLOW_TANG, 5, 64.0),
    ];
    for (species, count, length) in shoals {
        let radius = (count as f32).sqrt() * length * 0.62;
        let centre = find_room(random, scene, &mut taken, open, radius * 0.8);
        let (facing, pitch) = (random.pick(&[-1.0, 1.0]), random.spread(0.05));
        for member in 0..count {
            let spot = Point::heading(member as f32 * 0.382) * ((member as f32 + 0.5) / count as f32).sqrt();
            let offset = (spot + random.in_disc() * 0.12).stretched(pt(1.3, 0.7)).turned(pitch * facing) * radius;
            let (nearness, centre) = (random.between(0.72, 1.1), centre + offset);
            let haze = scene.haze(centre, (1.1 - nearness) * 0.6);
            let pose = Pose { centre, size: length * nearness, facing, pitch: pitch + random.spread(0.02), haze };
            fish::paint(canvas, random, species, pose);
        }
    }
    let soloists = [
        (&EMPEROR_ANGELFISH, 1, 175.0),
        (&PARROTFISH, 1, 175.0),
        (&MOORISH_IDOL, 2, 105.0),
        (&COPPERBAND, 2, 105.0),
        (&BLUE_TANG, 2, 108.0),
        (&CORAL_GROUPER, 1, 135.0),
        (&YELLOW_TANG, 1, 95.0),
    ];

    for (species, count, length) in soloists {
        let leader = find_room(random, scene, &mut taken, whole, length * (0.35 + 0.3 * count as f32));
        let facing = if (leader.x < scene.channel) == random.bool(0.8) { 1.0 } else { -1.0 };
        for follower in (0..count).rev() {
            let rank = follower as f32 - (count - 1) as f32 / 2.0;
            let centre = leader + pt(-0.75 * facing, -0.55) * (rank * length);
            let pose =
                Pose { centre, size: length * (1.0 - 0.2 * rank), facing, pitch: random.spread(0.04), haze: CLEAR };
            shadow(canvas, scene, pose);
            fish::paint(canvas, random, species, pose);
        }
    }
}

/// Darkens the coral behind a fish, which would otherwise be lost in it.
fn shadow(canvas: &mut Canvas, scene: &Scene, pose: Pose) {
    if scene.is_coral(pose.centre - pt(0.0, 60.0)) {
        for step in 0..5 {
            let share = 0.74 - 0.06 * step as f32;
            let outline = shapes::ellipse(pose.at(0.0, 0.08), pt(1.0, 0.7) * (pose.size * share));
            canvas.fill(&outline, scene.water(pose.centre, -0.6).thinned(0.14));
        }
    }
}

/// Picks the roomiest of several random places, and adds it to `taken`.
fn find_room(random: &mut Random, scene: &Scene, taken: &mut Vec<(Point, f32)>, area: Bounds, radius: f32) -> Point {
    let mut best = (f32::MIN, scene.turtle);
    for _ in 0..60 {
        let place = random.within(area);
        let gaps = taken.iter().map(|&(other, reach)| (place - other).length() - reach - radius);
        // Small fish would be lost against the coral.
        let clutter = if scene.is_coral(place + pt(0.0, 40.0)) { 45.0 } else { 0.0 };
        let room = gaps.fold(40.0, f32::min) - clutter - if scene.crowds_turtle(place, radius) { 500.0 } else { 0.0 };
        if room > best.0 {
            best = (room, place);
        }
    }
    taken.push((best.1, radius));
    best.1
}

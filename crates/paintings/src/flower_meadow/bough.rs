//! The bough of blossom that hangs into the sky, and the birds on it.

use super::scene::Scene;
use super::songbirds;
use super::trees::FRESH_LEAF;
use super::varieties::{self, Bloom};
use crate::toolkit::{Canvas, Point, Random, brush, hex, leaves, pt, shapes};

pub fn paint(canvas: &mut Canvas, random: &mut Random, scene: &Scene) {
    let bloom = random.pick(&[&varieties::CHERRY, &varieties::CHERRY, &varieties::APPLE]);
    let place = |distance: f32, y: f32| pt(scene.across(distance), y);
    let limbs = [
        (place(-20.0, -10.0), place(random.between(470.0, 600.0), random.between(10.0, 45.0))),
        (place(-20.0, 20.0), place(random.between(170.0, 220.0), random.between(70.0, 90.0))),
        (place(-25.0, 120.0), place(random.between(90.0, 150.0), random.between(280.0, 330.0))),
        (place(-20.0, 110.0), place(random.between(430.0, 490.0), random.between(165.0, 205.0))),
    ];
    let (mut perch, mut sprays) = (Vec::new(), Vec::new());
    for (index, (from, to)) in limbs.into_iter().enumerate() {
        let spine = shapes::trace(14, |along| shapes::on_arc(from, to, pt(0.0, 26.0), along) + random.in_disc() * 4.0);
        wood(canvas, &spine, 15.0);
        for (joint, pair) in spine.windows(2).enumerate() {
            // The last limb is bare where the birds sit.
            let bare = index == 3 && (5..12).contains(&joint);
            let aside = if bare { pt(0.0, 1.0) } else { (pair[1] - pair[0]).unit().turned([-0.16, 0.16][joint % 2]) };
            let twig_end = pair[1] + aside * random.between(if bare { 32.0 } else { 12.0 }, 48.0);
            if (!bare && joint > 1) || joint % 2 == 0 {
                wood(canvas, &shapes::arc(pair[0], twig_end, random.in_disc() * 4.0), 4.0);
                sprays.push(twig_end);
            }
        }
        perch = spine;
    }
    for centre in sprays {
        spray(canvas, random, centre, bloom);
    }
    let inwards = (perch[14].x - perch[0].x).signum();
    let first = random.below(songbirds::PLUMAGES.len());
    for (bird, (joint, facing)) in [(7, inwards), (11, -inwards)].into_iter().enumerate() {
        let plumage = &songbirds::PLUMAGES[(first + bird) % songbirds::PLUMAGES.len()];
        songbirds::perched(canvas, random, perch[joint] - pt(0.0, 2.0), pt(facing, 1.0) * 1.35, plumage);
    }
}

fn wood(canvas: &mut Canvas, spine: &[Point], width: f32) {
    canvas.fill(&shapes::taper(spine, width, width * 0.3), hex(0x42282c));
    let top: Vec<Point> = spine.iter().map(|&point| point - pt(0.0, width * 0.14)).collect();
    canvas.fill(&shapes::taper(&top, width * 0.4, width * 0.1), hex(0x94644c));
}

fn spray(canvas: &mut Canvas, random: &mut Random, centre: Point, bloom: &Bloom) {
    for _ in 0..3 {
        let (reach, tone) =
            (Point::heading(random.fraction()) * random.between(32.0, 48.0), random.between(0.25, 0.65));
        leaves::leaf(canvas, random, centre, reach, 0.22, FRESH_LEAF, tone);
    }
    for _ in 0..2 {
        let reach = Point::heading(random.fraction()) * 5.0;
        canvas.fill(&shapes::taper(&[centre, centre + reach * 5.5], 1.2, 1.0), hex(0x6c7830));
        brush::dab(canvas, centre + reach * 6.0, reach, 7.5, hex(0xe85088));
    }
    let start = random.fraction();
    for flower in 0..3 {
        let place = centre + Point::heading(start + flower as f32 / 3.0) * 13.0;
        let radius = random.between(15.0, 17.5);
        bloom.paint(canvas, random, place, radius, 0.52 + 0.1 * flower as f32);
    }
}

//! The arch, the corners above it and the border.

use super::cuts::{self, Blade};
use super::glass::{AMBER, COBALT, EMERALD, FLAME, LIME, OPAL, ROSE, RUBY, TURQUOISE, Texture, Tones, VIOLET};
use super::scene::{BORDER, Scene};
use super::window::Window;
use crate::toolkit::{Bounds, HEIGHT, Point, Random, WIDTH, pt, shapes};

#[derive(Clone, Copy)]
struct Scheme {
    ground: Tones,
    trim: Tones,
    jewels: [Tones; 3],
}

const SCHEMES: [Scheme; 3] = [
    Scheme { ground: RUBY, trim: AMBER, jewels: [COBALT, TURQUOISE, EMERALD] },
    Scheme { ground: COBALT, trim: AMBER, jewels: [RUBY, FLAME, ROSE] },
    Scheme { ground: RUBY, trim: OPAL, jewels: [TURQUOISE, VIOLET, AMBER] },
];

pub fn lay(window: &mut Window, random: &mut Random, scene: &Scene) {
    let scheme = random.pick(&SCHEMES);
    for right in [false, true] {
        spandrel(window, random, scene, scheme, right);
    }
    for stone in 0..44 {
        let edge = |outset: f32| shapes::trace(4, |share| scene.arch((stone as f32 + share) / 44.0, outset));
        let (inner, outer) = (edge(-14.0), edge(6.0));
        let glass = Texture::Hammered.glass(scheme.trim, 0.5 + 0.22 * (stone % 2) as f32, inner[0], pt(1.0, 0.0));
        window.bold_pane(shapes::band(&inner, &outer), glass);
    }
    let inset = BORDER / 2.0;
    let corners =
        [pt(inset, inset), pt(WIDTH - inset, inset), pt(WIDTH - inset, HEIGHT - inset), pt(inset, HEIGHT - inset)];
    for side in 0..4 {
        border(window, random, corners[side], corners[(side + 1) % 4], scheme);
    }
    for (corner, jewel) in corners.into_iter().zip([scheme.jewels[0], scheme.jewels[1], scheme.jewels[2], EMERALD]) {
        let square = [pt(-1.0, -1.0), pt(1.0, -1.0), pt(1.0, 1.0), pt(-1.0, 1.0)].map(|spoke| corner + spoke * inset);
        window.bold_pane(square.to_vec(), Texture::Hammered.glass(scheme.trim, 0.6, corner, pt(1.0, 0.0)));
        cuts::jewel(window, corner, 17.0, jewel, 0.5);
    }
}

fn spandrel(window: &mut Window, random: &mut Random, scene: &Scene, scheme: Scheme, right: bool) {
    let side = |point: Point| if right { pt(WIDTH - point.x, point.y) } else { point };
    let mut outline = shapes::trace(40, |along| side(scene.arch(along / 2.0, 0.0)));
    outline.push(side(pt(BORDER, BORDER)));
    let tones = scheme.jewels[0];
    let glass_at = |place: Point, random: &mut Random| {
        Texture::Hammered.glass(tones, random.between(0.15, 0.45), place, pt(1.0, 0.0))
    };
    let shape = window.bold_pane(outline, glass_at(pt(0.0, 0.0), random));
    let left = if right { WIDTH / 2.0 } else { 0.0 };
    cuts::mosaic(
        window,
        random,
        shape,
        Bounds { left, top: BORDER, right: left + WIDTH / 2.0, bottom: 400.0 },
        pt(30.0, 27.0),
        glass_at,
    );
    let centre = side(pt(122.0, 120.0));
    for (tip, plump) in [(pt(345.0, 72.0), 0.1), (pt(265.0, 122.0), 0.15), (pt(66.0, 270.0), 0.13)] {
        Blade { base: centre, reach: side(tip) - centre, plump, bend: 0.0 }.lay_leaf(
            window,
            Texture::Veined,
            LIME,
            0.5,
        );
    }
    window.bold_pane(
        cuts::oval(centre, pt(64.0, 0.0), 1.0),
        Texture::Hammered.glass(scheme.ground, 0.4, centre, pt(1.0, 0.0)),
    );
    cuts::rosette(window, centre, pt(60.0, 0.0), 12, if right { OPAL } else { AMBER }, 0.62);
    cuts::rosette(window, centre, pt(37.0, 0.0), 8, if right { ROSE } else { FLAME }, 0.48);
    cuts::jewel(window, centre, 14.0, scheme.jewels[1], 0.5);
}

/// Lays a chain of leaves and jewelled flowers along one side of the border.
fn border(window: &mut Window, random: &mut Random, from: Point, to: Point, scheme: Scheme) {
    let along = (to - from).unit();
    let (from, to, aside) =
        (from + along * (BORDER / 2.0), to - along * (BORDER / 2.0), along.across() * (BORDER / 2.0));
    let links = ((to - from).length() / 100.0 + 0.5) as usize;
    let at = |link: usize, share: f32| from.towards(to, (link as f32 + share) / links as f32);
    for (link, half) in (0..links).flat_map(|link| [(link, 0.0), (link, 0.5)]) {
        let (start, end) = (at(link, half), at(link, half + 0.5));
        let tone = random.between(0.28, 0.55);
        window.bold_pane(
            vec![start - aside, end - aside, end + aside, start + aside],
            Texture::Streaky.glass(scheme.ground, tone, start, along),
        );
    }
    for link in 0..links {
        let middle = at(link, 0.5);
        for share in [0.02, 0.98] {
            let leaf = Blade { base: middle, reach: at(link, share) - middle, plump: 0.27, bend: 0.0 };
            window.pane(leaf.pointed(), leaf.glass(Texture::Veined, [EMERALD, LIME][link % 2], 0.55));
        }
        cuts::rosette(window, middle, along.turned(0.125) * 24.0, 4, scheme.trim, 0.62);
        cuts::jewel(window, middle, 9.5, scheme.jewels[link % 3], 0.5);
    }
}

//! The design of the window: what the subjects must agree on.

use crate::toolkit::{Point, Random, WIDTH, pt};

/// The width of the border.
pub const BORDER: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    /// The peacock stands on the bank, with its tail spread.
    Displaying,
    /// The peacock sits on a bough, with its train sweeping down to the right.
    Perched,
}

pub struct Scene {
    pub pose: Pose,
    /// The middle of the peacock's body.
    pub peacock: Point,
    /// The sun, or at night the moon.
    pub sun: Point,
    pub is_night: bool,
    /// The far side of the pond.
    pub shore: f32,
    /// How far below the top border the arch springs.
    pub arch_rise: f32,
}

impl Scene {
    pub fn new(random: &mut Random) -> Self {
        let pose = random.pick(&[Pose::Displaying, Pose::Perched]);
        let is_night = random.bool(0.2);
        let shore = random.between(590.0, 640.0);
        let (peacock, sun) = match pose {
            Pose::Displaying => {
                (pt(random.between(610.0, 740.0), 705.0), pt(random.between(1260.0, 1310.0), shore - 125.0))
            }
            Pose::Perched => {
                let peacock = pt(random.between(490.0, 600.0), random.between(440.0, 475.0));
                // Against a night sky, a blue bird needs the moon behind it.
                let has_halo = is_night || random.bool(0.5);
                (peacock, if has_halo { peacock + pt(-65.0, -215.0) } else { pt(1090.0, shore - 150.0) })
            }
        };
        Self { is_night, pose, peacock, sun, shore, arch_rise: random.between(290.0, 340.0) }
    }

    pub fn has_halo(&self) -> bool {
        self.sun.y < 350.0
    }

    /// The arch, from its left foot (0) to its right (1), moved outwards by `outset`.
    pub fn arch(&self, along: f32, outset: f32) -> Point {
        let radii = pt(WIDTH / 2.0 - BORDER + outset, self.arch_rise + outset);
        pt(WIDTH / 2.0, BORDER + self.arch_rise) + Point::heading(0.5 + along / 2.0).stretched(radii)
    }
}

//! The proportions of a knob, in ten-thousandths, and how much they vary in each style.

use crate::chance::Chance;

/// The proportions of one knob. They vary as a whole, because jittering each point alone would kink the joins.
pub(super) struct Knob {
    /// How far the knob is shifted along the edge from its middle.
    pub(super) shift: i32,
    pub(super) lift: i32,
    /// How far the knob leans: the distance forwards per unit outwards.
    pub(super) skew: i32,
    /// How far the knob tilts: the distance outwards per unit forwards.
    pub(super) tilt: i32,
    pub(super) half_neck: i32,
    /// Half the distance between the head's two control points.
    pub(super) flare: i32,
    /// The height of the head's control points. The head reaches about four fifths of it.
    pub(super) rise: i32,
    /// How far each shoulder's handle goes on from the neck, as a share of the head's handle.
    pub(super) undercuts: [i32; 2],
    /// The length of each corner's handle, as a share of the edge.
    pub(super) shoulders: [i32; 2],
}

/// The range of each of a [`Knob`]'s proportions: a reach either way, or the least and the most.
pub(super) struct Variety {
    shift: i32,
    lift: i32,
    skew: i32,
    tilt: i32,
    half_neck: [i32; 2],
    flare: [i32; 2],
    rise: [i32; 2],
    undercut: [i32; 2],
    shoulder: [i32; 2],
    /// The size of the whole knob, as a share of what its site offers.
    size: [i32; 2],
}

impl Variety {
    pub(super) const CARDBOARD: Self = Self {
        shift: 520,
        lift: 170,
        skew: 1100,
        tilt: 900,
        half_neck: [940, 1080],
        flare: [3050, 3450],
        rise: [3350, 3750],
        undercut: [4400, 5600],
        shoulder: [1600, 2400],
        size: [9400, 10_400],
    };

    pub(super) const WILD: Self = Self {
        shift: 1100,
        lift: 380,
        skew: 2600,
        tilt: 1700,
        half_neck: [920, 1250],
        flare: [3000, 3900],
        rise: [3200, 4300],
        undercut: [4600, 6000],
        shoulder: [1800, 3000],
        size: [7400, 12_000],
    };

    /// Draws a random knob. Game IDs depend on the order of the draws, so it must not change.
    pub(super) fn knob(&self, chance: &mut Chance) -> Knob {
        Knob {
            shift: chance.around(self.shift),
            lift: chance.around(self.lift),
            skew: chance.around(self.skew),
            tilt: chance.around(self.tilt),
            half_neck: draw(self.half_neck, chance),
            flare: draw(self.flare, chance),
            rise: draw(self.rise, chance),
            undercuts: [draw(self.undercut, chance), draw(self.undercut, chance)],
            shoulders: [draw(self.shoulder, chance), draw(self.shoulder, chance)],
        }
    }

    pub(super) fn size(&self, chance: &mut Chance) -> i32 {
        draw(self.size, chance)
    }
}

fn draw([least, most]: [i32; 2], chance: &mut Chance) -> i32 {
    chance.between(least, most)
}

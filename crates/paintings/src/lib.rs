//! Internal to Piecewise: the built-in paintings, which are pictures drawn by code, from a seed.

mod balloons;
mod coral_reef;
mod flower_meadow;
mod hillside_town;
mod night_harbour;
mod stained_glass;
mod toolkit;

use std::ops::RangeInclusive;

use piecewise_picture::Picture;
use toolkit::{Canvas, Random, paper};

const WIDTHS: RangeInclusive<u32> = 24..=9600;

/// A picture that the game can paint for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Painting {
    /// A Mediterranean town above its harbour, late in the day.
    HillsideTown,
    /// A meadow in bloom, below mountains.
    FlowerMeadow,
    /// Hot-air balloons over a patchwork of fields.
    Balloons,
    /// A sunlit reef and its fish.
    CoralReef,
    /// Lit houses and boats, mirrored in the water.
    NightHarbour,
    /// A leaded window with the light behind it.
    StainedGlass,
}

impl Painting {
    /// Every painting, in the order in which to offer them.
    pub const ALL: &[Painting] = &[
        Painting::HillsideTown,
        Painting::FlowerMeadow,
        Painting::Balloons,
        Painting::CoralReef,
        Painting::NightHarbour,
        Painting::StainedGlass,
    ];

    /// The name used in game IDs and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Painting::HillsideTown => "hillside-town",
            Painting::FlowerMeadow => "flower-meadow",
            Painting::Balloons => "balloons",
            Painting::CoralReef => "coral-reef",
            Painting::NightHarbour => "night-harbour",
            Painting::StainedGlass => "stained-glass",
        }
    }

    /// The painting with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Painting> {
        Self::ALL.iter().copied().find(|painting| painting.name() == name)
    }

    /// The seed that looks best.
    pub fn showcase_seed(self) -> u64 {
        match self {
            Painting::HillsideTown => hillside_town::SHOWCASE_SEED,
            Painting::FlowerMeadow => flower_meadow::SHOWCASE_SEED,
            Painting::Balloons => balloons::SHOWCASE_SEED,
            Painting::CoralReef => coral_reef::SHOWCASE_SEED,
            Painting::NightHarbour => night_harbour::SHOWCASE_SEED,
            Painting::StainedGlass => stained_glass::SHOWCASE_SEED,
        }
    }

    /// Paints at 3:2, with `width` brought within 24 to 9,600. The seed alone decides the composition.
    pub fn paint(self, seed: u64, width: u32) -> Picture {
        let width = width.clamp(*WIDTHS.start(), *WIDTHS.end());
        let height = width * 2 / 3;
        let painted = Canvas::new(width, height, width as f32 / toolkit::WIDTH).and_then(|mut canvas| {
            let mut random = Random::new(seed);
            let mirrored = random.bool(0.5);
            match self {
                Painting::HillsideTown => hillside_town::paint(&mut canvas, &mut random),
                Painting::FlowerMeadow => flower_meadow::paint(&mut canvas, &mut random),
                Painting::Balloons => balloons::paint(&mut canvas, &mut random),
                Painting::CoralReef => coral_reef::paint(&mut canvas, &mut random),
                Painting::NightHarbour => night_harbour::paint(&mut canvas, &mut random),
                Painting::StainedGlass => stained_glass::paint(&mut canvas, &mut random),
            }
            paper::finish(&canvas, &mut random, mirrored)
        });
        // Only a size outside `WIDTHS` could be refused.
        painted.unwrap_or_else(|| Picture::from_fn(width, height, |_, _| [128; 3]))
    }
}

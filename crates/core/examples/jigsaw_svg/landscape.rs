//! The picture on the jigsaw: mountains and a lake at sunset, as SVG elements.

use std::fmt::{self, Display, Formatter};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub const WIDTH: u32 = 1500;
pub const HEIGHT: u32 = 1000;
const HORIZON: u32 = 620;
const SKY: [&str; 5] = ["#27306b", "#6a4a93", "#d9668a", "#fb9f6c", "#ffe2a0"];
/// Each ridge's colour and greatest height, from the farthest to the nearest.
const RIDGES: [(&str, u32); 3] = [("#b5679a", 300), ("#7c4c8e", 200), ("#47356f", 100)];
const SHORE: &str = "#17203c";

pub struct Landscape {
    pub seed: u64,
}

impl Display for Landscape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let chance = &mut Chance(Pcg32::seed_from_u64(self.seed));
        let sun = chance.between(500, 1000);
        sky(f, chance, sun)?;
        mountains(f, chance)?;
        lake(f, chance, sun)?;
        pines(f, chance)
    }
}

struct Chance(Pcg32);

impl Chance {
    fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.0.next_u32() % (high - low + 1)
    }
}

fn sky(f: &mut Formatter<'_>, chance: &mut Chance, sun: u32) -> fmt::Result {
    write!(f, r#"<linearGradient id="dusk" x2="0" y2="1">"#)?;
    for (index, colour) in SKY.iter().enumerate() {
        write!(f, r#"<stop offset="{}%" stop-color="{colour}"/>"#, 100 * index / SKY.len())?;
    }
    writeln!(f, r#"</linearGradient><rect id="sky" width="{WIDTH}" height="{HORIZON}" fill="url(#dusk)"/>"#)?;
    for _ in 0..50 {
        let (x, y, radius) = (chance.between(0, WIDTH), chance.between(0, 170), chance.between(1, 2));
        writeln!(f, r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" fill-opacity=".7"/>"##)?;
    }
    for (radius, opacity) in [(190, 0.1), (135, 0.16), (88, 1.0)] {
        writeln!(f, r##"<circle cx="{sun}" cy="340" r="{radius}" fill="#fff3cf" fill-opacity="{opacity}"/>"##)?;
    }
    for _ in 0..9 {
        let (x, y, length) = (chance.between(0, WIDTH), chance.between(130, 330), chance.between(90, 240));
        writeln!(f, r##"<ellipse cx="{x}" cy="{y}" rx="{length}" ry="11" fill="#ffd2b8" fill-opacity=".35"/>"##)?;
    }
    Ok(())
}

fn mountains(f: &mut Formatter<'_>, chance: &mut Chance) -> fmt::Result {
    writeln!(f, r#"<g id="mountains">"#)?;
    for (colour, height) in RIDGES {
        write!(f, r#"<path fill="{colour}" d="M0 {HORIZON}"#)?;
        let peaks: Vec<u32> = (0..=WIDTH / 150 + 1).map(|_| chance.between(height / 4, height)).collect();
        for x in (0..=WIDTH).step_by(30) {
            let (peak, along) = ((x / 150) as usize, x % 150);
            let rise = (peaks[peak] * (150 - along) + peaks[peak + 1] * along) / 150 + chance.between(0, height / 14);
            write!(f, "L{x} {}", HORIZON - rise)?;
        }
        writeln!(f, r#"V{HORIZON}Z"/>"#)?;
    }
    writeln!(f, "</g>")
}

fn lake(f: &mut Formatter<'_>, chance: &mut Chance, sun: u32) -> fmt::Result {
    let depth = HEIGHT - HORIZON;
    // The mirror image is squeezed, so that all of the sky fits in the water.
    let squeeze = f64::from(depth) / f64::from(HORIZON);
    writeln!(
        f,
        r##"<g transform="translate(0 {HEIGHT}) scale(1 -{squeeze:.4})"><use href="#sky"/><use href="#mountains"/></g>"##
    )?;
    writeln!(f, r##"<rect y="{HORIZON}" width="{WIDTH}" height="{depth}" fill="#1f5f8f" fill-opacity=".35"/>"##)?;
    for y in (HORIZON + 12..HEIGHT).step_by(15) {
        let length = chance.between(30, 70 + (y - HORIZON) / 3);
        let x = sun + chance.between(0, 70) - 35;
        writeln!(f, r##"<ellipse cx="{x}" cy="{y}" rx="{length}" ry="2.5" fill="#ffedbd" fill-opacity=".6"/>"##)?;
    }
    Ok(())
}

/// Draws pines on a bank at either side, lower towards the water.
fn pines(f: &mut Formatter<'_>, chance: &mut Chance) -> fmt::Result {
    for side in ["scale(1)".to_owned(), format!("translate({WIDTH}) scale(-1 1)")] {
        write!(f, r#"<path transform="{side}" fill="{SHORE}" d="M0 880Q300 890 480 {HEIGHT}H0Z"#)?;
        for from_edge in (70..400).step_by(75) {
            let (x, foot) = (from_edge + chance.between(0, 24), 890 + from_edge / 5);
            let height = chance.between(380, 500) - from_edge * 3 / 4;
            for tier in 0..6 {
                let (tip, reach) = (foot - height + height * tier / 7, height * (tier + 2) / 36);
                write!(f, "M{x} {tip}l{reach} {}h-{}Z", height * 3 / 10, 2 * reach)?;
            }
        }
        writeln!(f, r#""/>"#)?;
    }
    Ok(())
}

//! Times the designed cuts. No peer makes such cuts.

use anyhow::Result;

use super::{Bench, jigsaw, median, row, time};

/// A plain rectangle of the last two would be dealt from a seed.
const DESIGNS: [&str; 5] =
    ["wooden", "grown", "contour", "classic --frame heart --figures 50", "organic --frame heart --figures 50"];

pub(super) fn run(bench: &Bench) -> Result<()> {
    let picture = jigsaw::picture(bench)?;
    for count in [1000, 10_000] {
        println!("\nOpening the picture, cutting {count} pieces and writing the game");
        for design in ["classic"].into_iter().chain(DESIGNS) {
            let command = format!("jigsaw new -o - --pieces {count} --cut {design}");
            let times = (0..bench.runs).map(|_| time(bench.cli(&command).arg(&picture), None));
            row(design, median(times.collect::<Result<_>>()?), "ms", None);
        }
    }
    Ok(())
}

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Bench, median, output_of, row};

const COUNTS: [&str; 3] = ["500", "10000", "100000"];
/// Each of our figures, and the peer's figure that it is compared with.
const COMPARED: [(&str, &str); 3] = [("ready_ms", "ready_ms"), ("frame_ms", "frame_ms"), ("drag_frame_ms", "frame_ms")];

/// The peers' photo, or else a drawing of as many pixels.
pub(super) fn picture(bench: &Bench) -> Result<PathBuf> {
    if let Some(photo) = bench.data("photos/nuthatch-20mp.jpg") {
        return Ok(photo);
    }
    let disc = |n: u32| {
        let (x, y, colour) = (n * 397 % 6000, n * 631 % 3400, n * 40_503 % 0x100_0000);
        format!(r##"<circle cx="{x}" cy="{y}" r="160" fill="#{colour:06x}" opacity="0.6"/>"##)
    };
    let discs: String = (0..900).map(disc).collect();
    let drawing = bench.write(
        "discs.svg",
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="6000" height="3400">{discs}</svg>"#),
    )?;
    bench.write("discs.png", output_of(bench.cli("picture -o -").arg(drawing))?)
}

fn middle(runs: &[Value], name: &str) -> Option<f64> {
    Some(median(runs.iter().map(|run| run[name].as_f64()).collect::<Option<_>>()?)).filter(|_| !runs.is_empty())
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let picture = picture(bench)?;
    for count in COUNTS {
        let (mut own, mut peers) = (Vec::<Value>::new(), Vec::<Value>::new());
        // The two programs run in turns, so that a busy spell of the machine falls on both.
        for _ in 0..bench.runs {
            let mut command = bench.cli("jigsaw bench --json --operations --pieces");
            own.push(serde_json::from_slice(&output_of(command.arg(count).arg(&picture))?)?);
            if let Some(mut canvas) = bench.peer("canvas-jigsaw") {
                peers.push(serde_json::from_slice(&output_of(canvas.arg(&picture).arg(count))?)?);
            }
        }
        let figures = own.first().and_then(Value::as_object).context("the benchmark printed no figures")?;
        println!("\nJigsaw of {} pieces on {}", figures["pieces"], figures["adapter"].as_str().unwrap_or_default());
        for (name, theirs) in COMPARED {
            row(name, middle(&own, name).unwrap_or(f64::NAN), "", middle(&peers, theirs));
        }
        let is_shown =
            |name: &str| ["pieces", "adapter"].contains(&name) || COMPARED.iter().any(|(shown, _)| *shown == name);
        for (name, first) in figures.iter().filter(|(name, _)| !is_shown(name)) {
            println!("{name:<44}{:>12}", middle(&own, name).map_or(first.to_string(), |value| value.to_string()));
        }
    }
    Ok(())
}

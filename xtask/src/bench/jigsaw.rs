use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Bench, median, output_of, row, row_if_known};

const COUNTS: [u32; 4] = [500, 10_000, 100_000, 1_000_000];
/// The peer is not asked for more pieces than this.
const MOST_FOR_THE_PEER: u32 = 100_000;
/// The styles beside the classic one, each with its largest count.
const STYLES: [(&str, u32); 7] = [
    ("wild", 100_000),
    ("square", 100_000),
    ("hexagon", 100_000),
    ("organic", 100_000),
    ("wooden", 10_000),
    ("grown", 10_000),
    ("contour", 10_000),
];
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
    let measure = |flags: String| -> Result<Value> {
        Ok(serde_json::from_slice(&output_of(bench.cli(&format!("jigsaw bench --json {flags}")).arg(&picture))?)?)
    };
    for count in COUNTS {
        let styles = STYLES.iter().filter(|(_, most)| count <= *most);
        let mut others = Vec::from_iter(styles.map(|&(style, _)| (style, Vec::new())));
        let (mut classic, mut peers) = (Vec::new(), Vec::<Value>::new());
        // The programs run in turns, so that a busy spell of the machine falls on all.
        for _ in 0..bench.runs {
            classic.push(measure(format!("--pieces {count} --operations"))?);
            if let Some(mut canvas) = bench.peer("canvas-jigsaw").filter(|_| count <= MOST_FOR_THE_PEER) {
                peers.push(serde_json::from_slice(&output_of(canvas.arg(&picture).arg(count.to_string()))?)?);
            }
            for (style, runs) in &mut others {
                runs.push(measure(format!("--pieces {count} --cut {style}"))?);
            }
        }
        print_classic(&classic, &peers)?;
        for (style, runs) in others {
            for (name, theirs) in COMPARED.into_iter().chain([("peak_memory_mib", "")]) {
                row_if_known(&format!("{style}: {name}"), middle(&runs, name), "", middle(&peers, theirs));
            }
        }
    }
    Ok(())
}

fn print_classic(own: &[Value], peers: &[Value]) -> Result<()> {
    let figures = own.first().and_then(Value::as_object).context("the benchmark printed no figures")?;
    println!("\nJigsaw of {} pieces on {}", figures["pieces"], figures["adapter"].as_str().unwrap_or_default());
    for (name, theirs) in COMPARED {
        row(name, middle(own, name).unwrap_or(f64::NAN), "", middle(peers, theirs));
    }
    let is_shown =
        |name: &str| ["pieces", "adapter"].contains(&name) || COMPARED.iter().any(|(shown, _)| *shown == name);
    for (name, first) in figures.iter().filter(|(name, _)| !is_shown(name)) {
        println!("{name:<44}{:>12}", middle(own, name).map_or(first.to_string(), |value| value.to_string()));
    }
    Ok(())
}

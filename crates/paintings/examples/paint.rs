//! Writes a built-in painting to `NAME-SEED.png`, or to `OUT.png`.
//!
//! `cargo run --release -p piecewise-paintings --example paint -- NAME SEED WIDTH [OUT.png]`

use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;

use piecewise_paintings::Painting;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [name, seed, width] => paint(name, seed, width, &format!("{name}-{seed}.png")),
        [name, seed, width, path] => paint(name, seed, width, path),
        _ => {
            eprintln!("usage: paint NAME SEED WIDTH [OUT.png]");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn paint(name: &str, seed: &str, width: &str, path: &str) -> Result<(), Box<dyn Error>> {
    let painting = Painting::from_name(name).ok_or_else(|| {
        let names: Vec<&str> = Painting::ALL.iter().map(|painting| painting.name()).collect();
        format!("no painting is called {name}; try {}", names.join(", "))
    })?;
    let seed = seed.parse().map_err(|error| format!("seed {seed}: {error}"))?;
    let width = width.parse().map_err(|error| format!("width {width}: {error}"))?;
    let started = Instant::now();
    let picture = painting.paint(seed, width);
    eprintln!("painted in {:.0?}", started.elapsed());
    std::fs::write(path, picture.to_png()).map_err(|error| format!("{path}: {error}"))?;
    Ok(())
}

//! Writes every effect, in three variations, as WAV files: `cargo run -p piecewise-sound --example render -- FOLDER`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use hound::{SampleFormat, WavSpec, WavWriter};
use piecewise_sound::{Effect, Sound};

const SPEC: WavSpec =
    WavSpec { channels: 1, sample_rate: 48_000, bits_per_sample: 16, sample_format: SampleFormat::Int };

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: render FOLDER")?);
    fs::create_dir_all(&folder)?;
    for effect in Effect::ALL {
        for variation in 0..3 {
            let path = folder.join(format!("{}-{variation}.wav", effect.name()));
            let mut file = WavWriter::create(&path, SPEC)?;
            for sample in (Sound { effect, variation, volume: 1.0 }).samples(SPEC.sample_rate) {
                file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
            }
            file.finalize()?;
            println!("{}", path.display());
        }
    }
    Ok(())
}

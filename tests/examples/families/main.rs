//! Measures sorting by colour on the pictures that are named, for `cargo xtask corpus`. It prints a row of figures for
//! each picture and count.

mod measures;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use measures::{ANY_HUE, BLUE, Judge};
use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Jigsaw, Params, PieceId};
use piecewise_picture::{Pyramid, decode_for_play};
use piecewise_play::jigsaw::PieceColours;
use serde_json::json;

/// Each count of pieces, and the most that "more like this" is asked for.
const COUNTS: [(u32, usize); 2] = [(300, 24), (5000, 60)];

fn main() -> Result<(), Box<dyn Error>> {
    for file in env::args_os().skip(1).map(PathBuf::from) {
        let picture = Pyramid::new(decode_for_play(&fs::read(&file)?)?);
        let full = picture.full();
        for (count, most) in COUNTS {
            let game =
                Jigsaw::solved(&Params::new(PictureId::from_sha256([1; 32]), full.width(), full.height(), count)?);
            let (colours, all) = (PieceColours::of(&game, &picture), game.cut().piece_ids().collect::<Vec<PieceId>>());
            let families = colours.families(&all);
            let more_like = |spot| colours.most_like(colours.sample_at(spot), &all, most);
            let judge = Judge::new(game.cut(), full);
            let [any, blue] = [ANY_HUE, BLUE].map(|hues| judge.purity(hues, more_like));
            let row = json!({
                "picture": file.file_name().map(|name| name.to_string_lossy()),
                "pieces": all.len(),
                "families": families.len(),
                "together": measures::neighbours_together(game.cut(), &families),
                "chance": measures::by_chance(&families),
                "purity": any.map(|(purity, _)| purity),
                "blue": blue.map(|(purity, _)| purity),
                "filled": any.map(|(_, found)| found / most as f64),
            });
            println!("{row}");
        }
    }
    Ok(())
}

//! `jigsaw gift`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use piecewise_core::jigsaw::MAX_PORTABLE_PIECES;
use piecewise_store::gift::{GiftTemplate, PageWords, Wrapping, gift_page};
use piecewise_store::{Gift, StoreError, shown, site};
use pollster::block_on;

use crate::output::{Force, Output};
use crate::{saved, streams, workshop};

const ADVICE: &str = "There is a jigsaw inside, but this viewer cannot play it. Save the file on a computer and open it \
                      with a double click, or ask the sender for a link.";
const HOW_TO_GET_A_SITE: &str = "run `cargo xtask web` in Piecewise's sources, or set PIECEWISE_SITE to a built site";

#[derive(Args)]
pub struct Arguments {
    /// The saved jigsaw
    #[arg(default_value = "-")]
    game: PathBuf,
    /// What appears with the last piece, of up to 2000 characters
    #[arg(long, value_name = "TEXT", value_parser = at_most::<{ Gift::LONGEST_MESSAGE }>, allow_hyphen_values = true)]
    message: Option<String>,
    /// What is written on the wrapping, of up to 120 characters
    #[arg(long, value_name = "TEXT", value_parser = at_most::<{ Gift::LONGEST_GREETING }>, allow_hyphen_values = true)]
    greeting: Option<String>,
    /// Hides the picture and the game's name until the last piece [default for a mystery]
    #[arg(long, overrides_with = "no_mystery")]
    mystery: bool,
    /// Shows the picture, even if the game is a mystery
    #[arg(long)]
    no_mystery: bool,
    /// Where to write the gift
    #[arg(short, long, value_name = "GIFT.html")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

fn at_most<const LONGEST: usize>(text: &str) -> Result<String, String> {
    match text.chars().count() {
        length if length > LONGEST => Err(format!("it has {length} characters, and the limit is {LONGEST}")),
        _ => Ok(text.to_owned()),
    }
}

fn template() -> Result<GiftTemplate> {
    let missing = || match std::env::var_os("PIECEWISE_SITE") {
        Some(named) => anyhow!("PIECEWISE_SITE names {}, which is not a built site", shown(named.as_ref())),
        None => anyhow!("a gift holds the browser version, which was not found; {HOW_TO_GET_A_SITE}"),
    };
    let site = site::find().ok_or_else(missing)?;
    GiftTemplate::read(&site)?
        .with_context(|| format!("the site in {} is too old to make gifts; {HOW_TO_GET_A_SITE}", shown(&site)))
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let output = Output::check(self.output, &self.game, self.force)?;
        let library = saved::library_for(&self.game);
        let loaded = saved::read(&library, &self.game)?;
        let pieces = workshop::jigsaw_in(&loaded, &library, &output)?.piece_count();
        ensure!(
            pieces <= MAX_PORTABLE_PIECES,
            "a gift plays in a browser, and so has at most {MAX_PORTABLE_PIECES} pieces"
        );
        let template = template()?;
        let picture = block_on(library.picture_of(&loaded))?.context("the game has no picture")?;

        let is_mystery = self.mystery || loaded.save.aids.mystery && !self.no_mystery;
        let wrapping = Wrapping {
            gift: Gift { greeting: self.greeting.unwrap_or_default(), message: self.message.unwrap_or_default() },
            mystery_name: is_mystery.then(|| "A mystery".into()),
        };
        let words = PageWords { language: "en".into(), title: "A puzzle for you".into(), advice: ADVICE.into() };
        let given = wrapping.wrap(&loaded.save).context("the game is not a jigsaw")?;
        let page = gift_page(given, &picture.bytes, &words, &template)
            .map_err(|error| StoreError::Picture(loaded.path.clone(), error))?;
        output.write(&page)?;
        let (kind, megabytes) = (if is_mystery { " as a mystery" } else { "" }, page.len() as f64 / 1e6);
        streams::tell(&format!("wrapped {pieces} pieces{kind}, in {megabytes:.1} MB"));
        Ok(())
    }
}

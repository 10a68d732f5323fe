//! The commands for shared tables.

mod bot;
mod bots;
mod fetching;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use piecewise_core::jigsaw;
use piecewise_net::transfer::{self, Shared, Upload};
use piecewise_net::{Failure, Farewell, Link, ServerUrl, new_table_name};
use piecewise_network::{dial, secure_random};
use piecewise_store::detail::DetailCopy;
use piecewise_store::{StoreError, export, exported_part, shown};
use pollster::block_on;
use tokio::runtime::Handle;

use crate::output::{Force, Output};
use crate::{progress, saved, streams};

#[derive(Subcommand)]
pub enum Command {
    /// Makes a table of a jigsaw, and prints the links for players, for onlookers and for the host
    Share {
        /// A saved jigsaw, or - for standard input
        game: PathBuf,
        /// The address of a piecewise-server
        #[arg(long, value_name = "URL")]
        server: ServerUrl,
        /// The server owner's key [default: $PIECEWISE_KEY]
        #[arg(long)]
        key: Option<String>,
    },
    /// Writes a table as it stands, as a self-contained game
    Fetch {
        link: String,
        /// Where to write the game, or - for standard output
        #[arg(short, long, value_name = "GAME")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Plays at a table with many players, and reports how it went
    Bots(bots::Arguments),
}

impl Command {
    pub fn run(self) -> Result<()> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        match self {
            Self::Share { game, server, key } => {
                let key = key.or_else(|| std::env::var("PIECEWISE_KEY").ok());
                let (save, detail) = exported(&game)?;
                runtime.block_on(share(&save, detail, server, key))
            }
            Self::Fetch { link, output, force } => {
                let (link, output) = (link.parse()?, Output::check(output, Path::new(""), force)?);
                output.write(&runtime.block_on(fetching::fetch(&link, ""))?.0)
            }
            Self::Bots(arguments) => runtime.block_on(arguments.run()),
        }
    }
}

/// The game at `path`, and any detail of its picture, with only the pixels that are played.
fn exported(path: &Path) -> Result<(Vec<u8>, Option<DetailCopy>)> {
    let library = saved::library_for(path);
    let loaded = saved::read(&library, path)?;
    ensure!(loaded.save.id.kind() == jigsaw::KIND, "{}: only a jigsaw can be played together", shown(&loaded.path));
    let picture = block_on(library.picture_of(&loaded))?;
    let bytes = export(loaded.save.clone(), picture.as_ref().map(|picture| &*picture.bytes));
    let detail = block_on(library.detail_of(&loaded)).map(|file| block_on(file.copy(exported_part(&loaded.save))));
    let detail = detail.transpose().map_err(StoreError::reading(&loaded.path))?;
    Ok((bytes.map_err(|error| StoreError::Picture(loaded.path.clone(), error))?, detail))
}

async fn share(save: &[u8], mut detail: Option<DetailCopy>, server: ServerUrl, key: Option<String>) -> Result<()> {
    let table = new_table_name(&mut secure_random);
    let detail_bytes = detail.as_ref().map_or(0, DetailCopy::length);
    let upload = Upload { key: key.as_deref().unwrap_or_default(), locking: None, save, detail_bytes };
    let (dial, next_part) =
        (|| dial(&Handle::current(), server.socket(&table)), async || DetailCopy::next_part_of(&mut detail).await);
    let bar = progress::bar("Sending");
    let made = transfer::share(dial, upload, next_part, |share| bar.set_position((share * 100.0) as u64)).await;
    bar.finish_and_clear();
    let Shared { secrets, lacks_detail } = match made {
        Err(Failure::Told(Farewell::WrongKey)) if key.is_none() => {
            anyhow::bail!(
                "{server}: making a table needs the owner's key; give --key what the file `key` in the server's folder holds"
            )
        }
        made => made.with_context(|| server.to_string())?,
    };
    if lacks_detail {
        streams::tell("the server has no room for the full detail of the picture, so close-ups will be softer");
    }
    let players = Link { server, table, secret: secrets.players };
    let [onlookers, host] = [secrets.onlookers, secrets.host].map(|secret| players.with_secret(&secret));
    streams::print_line(&format!("{players}\nonlookers: {onlookers}\nhost: {host}")).map(drop)
}

//! The commands for shared tables.

mod bot;
mod bots;
mod fetching;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use piecewise_core::jigsaw;
use piecewise_net::{Failure, Farewell, Link, ServerUrl, new_table_name, transfer};
use piecewise_network::{dial, secure_random};
use piecewise_store::{StoreError, export, shown};
use pollster::block_on;
use tokio::runtime::Handle;

use crate::output::{Force, Output};
use crate::{saved, streams};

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
                let save = exported(&game)?;
                runtime.block_on(share(&save, server, key))
            }
            Self::Fetch { link, output, force } => {
                let (link, output) = (link.parse()?, Output::check(output, Path::new(""), force)?);
                output.write(&runtime.block_on(fetching::fetch(&link, ""))?.0)
            }
            Self::Bots(arguments) => runtime.block_on(arguments.run()),
        }
    }
}

/// The game at `path`, with only the pixels that are played.
fn exported(path: &Path) -> Result<Vec<u8>> {
    let library = saved::library_for(path);
    let loaded = saved::read(&library, path)?;
    ensure!(loaded.save.id.kind() == jigsaw::KIND, "{}: only a jigsaw can be played together", shown(&loaded.path));
    let picture = block_on(library.picture_of(&loaded))?;
    let bytes = export(loaded.save.clone(), picture.as_ref().map(|picture| &*picture.bytes));
    Ok(bytes.map_err(|error| StoreError::Picture(loaded.path.clone(), error))?)
}

async fn share(save: &[u8], server: ServerUrl, key: Option<String>) -> Result<()> {
    let table = new_table_name(&mut secure_random);
    let socket = dial(&Handle::current(), server.socket(&table));
    let secrets = match transfer::share(socket, key.as_deref().unwrap_or_default(), None, save, |_| {}).await {
        Err(Failure::Told(Farewell::WrongKey)) if key.is_none() => {
            anyhow::bail!(
                "{server}: making a table needs the owner's key; give --key what the file `key` in the server's folder holds"
            )
        }
        made => made.with_context(|| server.to_string())?,
    };
    let players = Link { server, table, secret: secrets.players };
    let [onlookers, host] = [secrets.onlookers, secrets.host].map(|secret| players.with_secret(&secret));
    streams::print_line(&format!("{players}\nonlookers: {onlookers}\nhost: {host}")).map(drop)
}

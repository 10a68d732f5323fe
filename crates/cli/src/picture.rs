use std::path::PathBuf;

use clap::Args;
use piecewise_store::{StoreError, files};

use crate::output::{Force, Output};

#[derive(Args)]
pub struct Arguments {
    /// The picture to read
    #[arg(default_value = "-")]
    picture: PathBuf,
    /// Where to write the PNG
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<()> {
        let output = Output::check(self.output, &self.picture, self.force)?;
        let (path, bytes) = files::read_or_standard_input(&self.picture)?;
        let picture = piecewise_picture::decode(&bytes).map_err(|error| StoreError::Picture(path, error))?;
        output.write(&picture.to_png())
    }
}

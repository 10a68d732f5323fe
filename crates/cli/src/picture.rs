use std::fs::File;
use std::io::Cursor;
use std::path::PathBuf;

use clap::Args;
use piecewise_picture::{Cancel, LargePicture, MAX_PIXELS};
use piecewise_store::{StoreError, files};

use crate::output::{Force, Output};
use crate::picture_file::PictureFile;
use crate::progress::with_bar;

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
        let PictureFile { path, bytes } = PictureFile::open(&self.picture)?;
        let unreadable = |error| StoreError::Picture(path.clone(), error);
        let large = match &bytes {
            Some(bytes) => LargePicture::streamed(Cursor::new(bytes), MAX_PIXELS),
            None => LargePicture::streamed(File::open(&path).map_err(StoreError::reading(&path))?, MAX_PIXELS),
        };
        let large = large.map_err(unreadable)?.filter(|large| !large.can_be_decoded_whole());
        let reduced =
            large.map(|large| with_bar("Reading the picture", |bar| large.read(None, &Cancel::default(), bar)));
        let picture = match reduced {
            Some(reduced) => reduced.map(|reduced| reduced.picture),
            None => piecewise_picture::decode(&bytes.map_or_else(|| files::read(&path), Ok)?),
        };
        output.write(&picture.map_err(unreadable)?.to_png())
    }
}

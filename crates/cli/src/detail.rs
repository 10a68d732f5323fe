//! Gives a large picture its tiles.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::StreamExt;
use piecewise_core::Framing;
use piecewise_picture::{Pyramid, decode_tile};
use piecewise_store::detail::DetailFile;
use piecewise_store::storage::Disk;

/// The place to which a large picture's detail is written while a command runs.
pub struct DetailDraft {
    pub path: PathBuf,
}

impl DetailDraft {
    /// A place beside the file `output`, or else among the temporary files, which some systems keep in memory.
    pub fn beside(output: Option<&Path>) -> Self {
        let random = || piecewise_net::new_table_name(&mut piecewise_network::secure_random);
        // The name follows the output's, so that the next run removes what an interrupted one has left.
        let beside = |output: &Path| {
            output.with_file_name(format!(".{}.detail", output.file_name().unwrap_or_default().display()))
        };
        let path = output.map_or_else(|| std::env::temp_dir().join(format!(".piecewise-{}.detail", random())), beside);
        let _ = std::fs::remove_file(&path);
        Self { path }
    }

    /// The detail, if any was written.
    pub fn open(&self) -> Option<DetailFile> {
        pollster::block_on(DetailFile::open(Arc::new(Disk), &self.path, 0))
    }
}

impl Drop for DetailDraft {
    fn drop(&mut self) {
        // Most pictures have no detail.
        let _ = std::fs::remove_file(&self.path);
    }
}

/// `picture`, which is this `part` of the picture that `file` is for, with a thread that fetches its tiles.
pub fn attach(picture: Pyramid, file: Option<DetailFile>, part: Framing) -> Pyramid {
    let Some(((detailed, mut requests), file)) = file.as_ref().and_then(|file| file.attach(&picture, part)).zip(file)
    else {
        return picture;
    };
    std::thread::spawn(move || {
        while let Some(request) = pollster::block_on(requests.next()) {
            let jpegs = pollster::block_on(file.tiles(&request.tiles)).unwrap_or_default();
            request.answer(jpegs.iter().map(|jpeg| decode_tile(jpeg)).collect());
        }
    });
    detailed
}

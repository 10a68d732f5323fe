//! A finished package, and its checksum.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::files;

pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Download {
    /// Writes the package into `folder`, beside a `NAME.sha256` for `sha256sum --check`.
    pub fn write_into(&self, folder: &Path) -> Result<PathBuf> {
        let path = folder.join(&self.name);
        files::write(&path, &self.bytes)?;
        let checksum = checksum_line::<Sha256>(&self.name, &self.bytes);
        files::write(&path.with_added_extension("sha256"), checksum.as_bytes())?;
        Ok(path)
    }
}

pub fn checksum_line<Hash: Digest>(name: &str, bytes: &[u8]) -> String {
    let hexadecimal = String::from_iter(Hash::digest(bytes).iter().map(|byte| format!("{byte:02x}")));
    format!("{hexadecimal}  {name}\n")
}

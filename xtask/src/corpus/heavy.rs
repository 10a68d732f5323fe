//! Checks that drawings which would take minutes or gigabytes are done or refused.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, bail, ensure};

use super::pictures;

pub const MARK: &str = "outline.svg";
/// The time limit: several times what the program allows itself, so that only a hang fails on a slow or busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

pub fn check(cli: &Path, folder: &Path) -> Result<()> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "svg"));
    files.sort();
    let scratch = pictures::scratch_file(cli);
    for file in files {
        let mut child =
            Command::new(cli).arg("picture").arg(&file).arg("-o").arg(&scratch).stderr(Stdio::piped()).spawn()?;
        let start = Instant::now();
        while child.try_wait()?.is_none() {
            if start.elapsed() > PATIENCE {
                child.kill().and_then(|()| child.wait())?;
                bail!("{} was neither done nor refused in {PATIENCE:?}", file.display());
            }
            thread::sleep(Duration::from_millis(50));
        }
        let (output, was_written) = (child.wait_with_output()?, fs::remove_file(&scratch).is_ok());
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(1) && message.lines().count() == 1 && !was_written;
        ensure!(
            is_refused || output.status.success() && was_written,
            "{}: {}: {message}",
            file.display(),
            output.status
        );
        println!("{}: {}", file.display(), if is_refused { message.trim() } else { "done" });
    }
    Ok(())
}

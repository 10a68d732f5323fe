//! Starting other programs, and reporting how they ended.

use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

/// Shows the command, runs it, and fails if it does.
pub fn run_step(command: &mut Command) -> Result<()> {
    eprintln!("$ {}", command_line(command));
    let status = wait_for(command)?;
    ensure!(status.success(), "`{}` failed ({status})", command_line(command));
    Ok(())
}

pub fn wait_for(command: &mut Command) -> Result<ExitStatus> {
    command.status().with_context(|| format!("cannot start `{}`", command_line(command)))
}

/// What a query prints, or `None` if it fails or its program is missing.
pub fn answer_of(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// What a program prints. Its messages pass through, and its failure is an error.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start `{}`", command_line(command)))?;
    ensure!(output.status.success(), "`{}` failed ({})", command_line(command), output.status);
    Ok(output.stdout)
}

/// The code that a shell would report.
pub fn exit_code(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().unwrap_or(1)
}

fn command_line(command: &Command) -> String {
    let program = std::path::Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy()).collect();
    words.join(" ")
}

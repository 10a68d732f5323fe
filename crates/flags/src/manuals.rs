//! `--completions` and `--man-pages`, which describe a program from its own flags.
//!
//! They are parsed apart from those flags, so that they need no subcommand and are in no usage line.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Command, Parser};
use clap_complete::Shell;

#[derive(Debug, Parser)]
#[group(required = true, multiple = false)]
pub struct Request {
    /// Prints a script that completes this program's flags
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,
    /// Writes this program's manual pages into a folder
    #[arg(long, value_name = "FOLDER")]
    man_pages: Option<PathBuf>,
}

impl Request {
    /// Parses a request for completions or manual pages; `None` if the command line is about something else.
    pub fn among(arguments: &[OsString]) -> Option<Result<Self, clap::Error>> {
        let flag = arguments.get(1)?.to_str()?.split('=').next()?;
        matches!(flag, "--completions" | "--man-pages").then(|| Self::try_parse_from(arguments))
    }

    pub fn answer(self, program: &str, mut flags: Command, output: &mut impl Write) -> Result<()> {
        if let Some(shell) = self.completions {
            match output.write_all(completions(shell, program, &mut flags).as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
                written => written.context("cannot write to standard output")?,
            }
        }
        if let Some(folder) = self.man_pages {
            fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(flags, &folder))
                .with_context(|| format!("cannot write manual pages into {}", folder.display()))?;
        }
        Ok(())
    }
}

fn completions(shell: Shell, program: &str, flags: &mut Command) -> String {
    // The generator panics if it cannot write, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, flags, program, &mut script);
    // For bash, the generator spells a hyphen in the program's name in two ways, so no subcommand would match.
    String::from_utf8_lossy(&script).replace(&program.replace('-', "__subcmd__"), &program.replace('-', "__"))
}

#[cfg(test)]
mod tests {
    use clap::Arg;

    use super::*;

    fn request(arguments: &[&str]) -> Option<Result<Request, clap::Error>> {
        Request::among(&Vec::from_iter(["game"].iter().chain(arguments).map(OsString::from)))
    }

    fn answer(arguments: &[&str]) -> Result<String> {
        let deal = Command::new("deal").arg(Arg::new("seed").long("seed").help("Another deal"));
        let mut output = Vec::new();
        request(arguments).unwrap()?.answer("game", Command::new("game").subcommand(deal), &mut output)?;
        Ok(String::from_utf8(output)?)
    }

    #[test]
    fn other_command_lines_are_left_to_the_program() {
        for arguments in [&[][..], &["--help"], &["--", "--completions"], &["deal", "--man-pages", "."]] {
            assert!(request(arguments).is_none(), "{arguments:?}");
        }
    }

    #[test]
    fn every_shell_completes_the_flags_of_subcommands() {
        for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
            assert!(answer(&[&format!("--completions={shell}")]).unwrap().contains("seed"), "{shell}");
        }
        assert!(answer(&["--completions", "dos"]).unwrap_err().to_string().contains("bash"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn bash_completes_after_a_subcommand_of_a_program_with_a_hyphen() {
        let mut flags = Command::new("game-cli").subcommand(Command::new("deal").arg(Arg::new("seed").long("seed")));
        let tab = "COMP_WORDS=(game-cli deal --s) COMP_CWORD=2; _game__cli game-cli --s deal; echo ${COMPREPLY[*]}";
        let script = completions(Shell::Bash, "game-cli", &mut flags) + tab;
        assert_eq!(std::process::Command::new("bash").args(["-c", &script]).output().unwrap().stdout, b"--seed\n");
    }

    #[test]
    fn each_subcommand_has_a_page() {
        let folder = tempfile::tempdir().unwrap();
        let pages = folder.path().join("man1");
        assert_eq!(answer(&["--man-pages", pages.to_str().unwrap()]).unwrap(), "");
        assert!(fs::read_to_string(pages.join("game-deal.1")).unwrap().contains("Another deal"));

        let error = answer(&["--man-pages", pages.join("game.1").to_str().unwrap()]).unwrap_err();
        assert!(error.to_string().starts_with("cannot write manual pages into"), "{error}");
    }
}

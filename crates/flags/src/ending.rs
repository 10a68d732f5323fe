//! What a program has to say when it ends without having done its work.

use std::fmt;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use crate::tell;

const BAD_USAGE: u8 = 2;

#[derive(Debug)]
pub enum Ending {
    Failure(anyhow::Error),
    /// Bad usage, or the answer to `--help` or `--version`.
    Usage(clap::Error),
}

impl Ending {
    pub fn is_error(&self) -> bool {
        match self {
            Self::Failure(_) => true,
            Self::Usage(usage) => usage.use_stderr(),
        }
    }

    /// Prints the ending's message, and returns its exit code.
    pub fn report(&self, program: &str) -> ExitCode {
        match self {
            Self::Usage(usage) if usage.kind() != ErrorKind::ValueValidation => drop(usage.print()),
            _ => tell(program, &self.to_string()),
        }
        match self {
            Self::Failure(_) => ExitCode::FAILURE,
            Self::Usage(_) if self.is_error() => ExitCode::from(BAD_USAGE),
            Self::Usage(_) => ExitCode::SUCCESS,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failure(error) => write!(formatter, "{error:#}"),
            Self::Usage(usage) if usage.kind() == ErrorKind::ValueValidation => {
                let context = |kind| usage.get(kind).map(ToString::to_string).unwrap_or_default();
                let cause = std::error::Error::source(usage).map(ToString::to_string).unwrap_or_default();
                let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
                write!(formatter, "{} {value}: {cause}", argument.split(' ').next().unwrap_or(&argument))
            }
            Self::Usage(usage) => usage.fmt(formatter),
        }
    }
}

//! What all packages of one build have in common.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::contents::Contents;
use crate::cargo::root_manifest;
use crate::process::answer_of;
use crate::targets::processor;
use crate::{files, notices};

pub struct Release {
    pub version: &'static str,
    pub triple: String,
    pub date: Timestamp,
    pub mit_licence: String,
    pub apache_licence: String,
    pub notices: String,
}

impl Release {
    pub fn of(packages: &[&str], triple: &str) -> Result<Self> {
        let text = |name| anyhow::Ok(String::from_utf8(files::read(&root_manifest().with_file_name(name))?)?);
        Ok(Self {
            // The workspace has one version.
            version: env!("CARGO_PKG_VERSION"),
            triple: triple.to_owned(),
            date: date_of_source()?,
            mit_licence: text("LICENSE-MIT")?,
            apache_licence: text("LICENSE-APACHE")?,
            notices: notices::notices(packages, triple)?,
        })
    }

    /// A package's name, such as `piecewise-1.0.0-linux-x86_64`.
    pub fn name(&self, system: &str) -> String {
        format!("piecewise-{}-{system}-{}", self.version, processor(&self.triple))
    }

    /// The licence files: the project's own, and the notices of everybody else's work.
    pub fn licences(&self) -> Contents {
        let mut licences = Contents::default();
        licences.add("LICENSE-MIT.txt", &*self.mit_licence);
        licences.add("LICENSE-APACHE.txt", &*self.apache_licence);
        licences.add(notices::FILE_NAME, &*self.notices);
        licences
    }

    /// Puts the version in place of `@VERSION@`, and each value in place of its `@NAME@`.
    pub fn fill(&self, template: &str, values: &[(&str, &str)]) -> String {
        let replace = |text: String, (name, value): &(&str, &str)| text.replace(&format!("@{name}@"), value);
        values.iter().chain([&("VERSION", self.version)]).fold(template.to_owned(), replace)
    }
}

/// `SOURCE_DATE_EPOCH`, or else the last commit's date, so that packing the same programs again gives the same bytes.
fn date_of_source() -> Result<Timestamp> {
    let parse = |seconds: &str| Timestamp::from_second(seconds.parse::<u32>().ok()?.into()).ok();
    if let Ok(text) = env::var("SOURCE_DATE_EPOCH") {
        return parse(&text).with_context(|| format!("SOURCE_DATE_EPOCH={text} is no count of seconds"));
    }
    let committed = answer_of(Command::new("git").args(["log", "-1", "--no-show-signature", "--format=%ct"]));
    Ok(committed.as_deref().and_then(parse).unwrap_or_else(Timestamp::now))
}

//! What all packages of one build have in common.

use anyhow::Result;

use super::contents::Contents;
use super::date::Date;
use crate::notices;
use crate::targets::processor;

pub const MIT_LICENCE: &str = include_str!("../../../LICENSE-MIT");
const APACHE_LICENCE: &str = include_str!("../../../LICENSE-APACHE");

pub struct Release {
    pub version: &'static str,
    pub triple: String,
    pub date: Date,
    pub notices: String,
}

impl Release {
    pub fn of(packages: &[&str], triple: &str) -> Result<Self> {
        Ok(Self {
            // The workspace has one version.
            version: env!("CARGO_PKG_VERSION"),
            triple: triple.to_owned(),
            date: Date::of_source()?,
            notices: notices::notices(packages, triple)?,
        })
    }

    /// Such as `piecewise-1.0.0-linux-x86_64`.
    pub fn name(&self, system: &str) -> String {
        format!("piecewise-{}-{system}-{}", self.version, processor(&self.triple))
    }

    /// The project's own, and everybody else's.
    pub fn licences(&self) -> Contents {
        let mut licences = Contents::default();
        licences.add("LICENSE-MIT.txt", MIT_LICENCE);
        licences.add("LICENSE-APACHE.txt", APACHE_LICENCE);
        licences.add(notices::FILE_NAME, &*self.notices);
        licences
    }

    /// Puts the version in place of `@VERSION@`, and each value in place of its `@NAME@`.
    pub fn fill(&self, template: &str, values: &[(&str, &str)]) -> String {
        let replace = |text: String, (name, value): &(&str, &str)| text.replace(&format!("@{name}@"), value);
        values.iter().chain([&("VERSION", self.version)]).fold(template.to_owned(), replace)
    }
}

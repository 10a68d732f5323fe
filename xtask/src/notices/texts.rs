//! The texts that a crate's licence asks to be passed on.

use std::path::Path;

use anyhow::{Context, Result};

use super::crates::Crate;
use super::{Text, Work, policy};
use crate::files;

const NOTICE_NAMES: [&str; 7] = ["licence", "license", "unlicense", "copying", "copyright", "notice", "patents"];
/// A crate's folders whose contents are not linked.
const IGNORED_FOLDERS: [&str; 3] = ["tests", "examples", "benches"];

/// Holders of work that a crate embeds without its notice: the crate, the licence and the holder.
const EMBEDDED_HOLDERS: &[(&str, &str, &str)] = &[
    ("lucide-icons", "ISC", "2026 Lucide Icons and Contributors"),
    ("lucide-icons", "MIT", "2013-present Cole Bemis, for the icons that derive from Feather"),
];

/// What a licence wants said, besides its text.
fn acknowledgement(licence: &str) -> Option<&'static str> {
    match licence {
        "IJG" => Some("This software is based in part on the work of the Independent JPEG Group."),
        "MPL-2.0" => Some("It is unmodified. Its source is the published Rust crate of this name and version."),
        _ => None,
    }
}

pub fn of_crate(linked: &Crate) -> Result<Work> {
    let expression = linked.licence.as_deref().context("it names no licence")?;
    let chosen = policy::chosen_licences(&linked.name, expression)?;
    let mut remarks = vec![format!("Offered under {expression}, and used under {}.", chosen.join(" and "))];
    remarks.extend(chosen.iter().filter_map(|licence| acknowledgement(licence)).map(str::to_owned));

    let mut texts = notice_files(&linked.folder)?;
    if texts.iter().all(|text| text.title.contains('/')) {
        remarks.push(format!("By {}.", holders(linked)));
        for licence in chosen {
            let embedded = EMBEDDED_HOLDERS.iter().filter(|entry| (entry.0, entry.1) == (&*linked.name, licence));
            let holders = Vec::from_iter(embedded.map(|entry| entry.2.to_owned()).chain([holders(linked)]));
            texts.push(standard_text(licence, &holders)?);
        }
    }
    Ok(Work { name: format!("{} {}", linked.name, linked.version), remarks, texts })
}

/// The names of a crate's authors, without their e-mail addresses.
fn holders(linked: &Crate) -> String {
    let names = Vec::from_iter(linked.authors.iter().filter_map(|author| author.split(" <").next()));
    if names.is_empty() { format!("the authors of {}", linked.name) } else { names.join(", ") }
}

/// A licence's standard text, for work that is published without a licence file of its own.
pub fn standard_text(licence: &str, holders: &[String]) -> Result<Text> {
    let template = spdx::license_id(licence).with_context(|| format!("{licence} has no standard text"))?.text();
    let fill = |line: &str| match line.starts_with("Copyright") && line.contains("<year>") {
        true => holders.iter().map(|holder| format!("Copyright (c) {holder}\n")).collect(),
        false => format!("{line}\n"),
    };
    Ok(Text { title: format!("The standard {licence} text"), body: template.lines().map(fill).collect() })
}

fn notice_files(folder: &Path) -> Result<Vec<Text>> {
    let mut texts = Vec::new();
    for title in files::names_under(folder)?.into_iter().filter(|name| is_notice(name)) {
        let bytes = files::read(&folder.join(&title))?;
        texts.push(Text { title, body: String::from_utf8_lossy(&bytes).into_owned() });
    }
    Ok(texts)
}

fn is_notice(path: &str) -> bool {
    let path = path.to_lowercase();
    let mut parts = path.rsplit('/');
    let is_named_so = |part: &str| NOTICE_NAMES.iter().any(|name| part.starts_with(name));
    parts.clone().take(2).any(is_named_so)
        && !path.ends_with(".rs")
        && !parts.any(|part| IGNORED_FOLDERS.contains(&part))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn work(licence: Option<&str>, files: &[&str]) -> Result<Work> {
        let folder = tempfile::tempdir().unwrap();
        for name in files {
            files::write(&folder.path().join(name), format!("text of {name}").as_bytes()).unwrap();
        }
        of_crate(&Crate {
            name: "sample".to_owned(),
            version: "1.0.0".to_owned(),
            licence: licence.map(str::to_owned),
            authors: vec!["The sample team <team@sample.invalid>".to_owned()],
            folder: folder.path().to_owned(),
        })
    }

    #[test]
    fn notices_are_found_at_any_depth_but_not_in_code_or_tests() {
        let notices = ["LICENSES/MIT.txt", "NOTICE", "fonts/LICENSE-Font.txt", "license-mit"];
        let work = work(Some("MIT"), &[&notices[..], &["src/copying.rs", "tests/COPYRIGHT", "README.md"]].concat());
        let bodies = Vec::from_iter(work.unwrap().texts.into_iter().map(|text| text.body));
        assert_eq!(bodies, notices.map(|name| format!("text of {name}")));
    }

    #[test]
    fn a_crate_without_a_file_gets_the_standard_text_in_its_authors_name() {
        let body = &work(Some("MIT"), &["src/lib.rs"]).unwrap().texts[0].body;
        assert!(body.contains("Copyright (c) The sample team\n\nPermission is hereby granted"), "{body}");
    }

    #[test]
    fn a_file_is_no_substitute_for_a_permissive_licence() {
        assert!(work(None, &["LICENSE"]).is_err());
        assert!(work(Some("GPL-3.0-only"), &["LICENSE"]).is_err());
    }
}

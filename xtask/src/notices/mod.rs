//! The licence notices of everybody whose work is in a program.

mod crates;
mod policy;
mod texts;
mod toolchain;

use std::collections::HashMap;

use anyhow::{Context, Result};

pub const FILE_NAME: &str = "THIRD-PARTY-NOTICES.txt";

const PREFACE: &str = "Third-party notices for Piecewise

Piecewise includes the work listed here. A text that several share is given once, and referred to by its number.
";

/// A licence or notice, word for word.
struct Text {
    title: String,
    body: String,
}

/// A crate, or a part of the toolchain.
struct Work {
    name: String,
    remarks: Vec<String>,
    texts: Vec<Text>,
}

/// The notices for all that `packages` link when built for `triple`. Fails on a licence that is not permissive.
pub fn notices(packages: &[&str], triple: &str) -> Result<String> {
    let mut works = Vec::new();
    for linked in crates::linked(packages, triple)? {
        works.push(texts::of_crate(&linked).with_context(|| format!("{} {}", linked.name, linked.version))?);
    }
    works.extend(toolchain::works(triple)?);
    Ok(document(&works))
}

fn document(works: &[Work]) -> String {
    let (mut list, mut texts) = (PREFACE.to_owned(), String::new());
    let mut numbers = HashMap::new();
    for work in works {
        list += &format!("\n{}\n", work.name);
        list.extend(work.remarks.iter().map(|remark| format!("    {remark}\n")));
        for Text { title, body } in &work.texts {
            let next = numbers.len() + 1;
            let number = *numbers.entry(Vec::from_iter(body.split_whitespace())).or_insert(next);
            if number == next {
                let body = body.replace('\r', "");
                texts += &format!("\n{:=^80}\n\n{}\n", format!(" Text {number} "), body.trim_matches('\n'));
            }
            list += &format!("    {title}: text {number}\n");
        }
    }
    list + &texts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cargo::PROGRAMS;

    #[test]
    fn texts_that_differ_only_in_layout_are_given_once() {
        let work = |name: &str, body: &str| Work {
            name: name.to_owned(),
            remarks: Vec::new(),
            texts: vec![Text { title: "LICENSE".to_owned(), body: body.to_owned() }],
        };
        let document = document(&[work("a", "Use it freely"), work("b", "Keep this"), work("c", "Use it\r\n freely")]);
        assert!(document.contains("b\n    LICENSE: text 2\n\nc\n    LICENSE: text 1\n"), "{document}");
        assert_eq!(document.matches("freely").count(), 1);
    }

    #[test]
    fn the_real_programs_have_all_their_notices_on_every_system() {
        for (triple, own, foreign) in [
            ("x86_64-unknown-linux-gnu", "wayland-client", "objc2"),
            ("x86_64-pc-windows-msvc", "windows-sys", "wayland-client"),
            ("aarch64-apple-darwin", "objc2", "windows-sys"),
        ] {
            let notices = notices(&PROGRAMS, triple).unwrap();
            let lists = |name: &str| notices.contains(&format!("\n\n{name} "));
            assert!(lists(own) && lists("wgpu") && lists("axum"), "{triple}");
            let is_linux = triple.contains("linux");
            assert_eq!(["ring", "rustls", "native-tls"].map(lists), [is_linux, is_linux, !is_linux], "{triple}");
            for absent in [foreign, "piecewise-core", "clap_derive", "egui_kittest", "winresource", "spdx"] {
                assert!(!lists(absent), "{absent} on {triple}");
            }
            for words in [
                "The Inter Project Authors",
                "SIL OPEN FONT LICENSE",
                "Lucide Icons and Contributors",
                "based in part on the work of the Independent JPEG Group",
                "The Rust Project Developers",
                "Mozilla Public License",
            ] {
                assert!(notices.contains(words), "{words} on {triple}");
            }
        }
    }
}

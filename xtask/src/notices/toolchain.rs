//! The notices of what the compiler and the linker add to a program.

use std::path::Path;

use anyhow::{Context, Result};
use html_escape::decode_html_entities;

use super::texts::standard_text;
use super::{Text, Work};
use crate::files;
use crate::targets::Host;

/// Where Debian, Fedora and Arch keep the notices of MinGW-w64's run-time library.
const MINGW_NOTICES: [&str; 3] = [
    "/usr/share/doc/mingw-w64-common/copyright",
    "/usr/share/licenses/mingw64-crt/COPYING",
    "/usr/share/licenses/mingw-w64-crt/COPYING.MinGW-w64-runtime.txt",
];

pub fn works(triple: &str) -> Result<Vec<Work>> {
    let mut works = vec![standard_library()?];
    if triple.ends_with("-windows-gnu") {
        works.push(mingw_runtime()?);
    }
    Ok(works)
}

fn standard_library() -> Result<Work> {
    let page = files::read(&Host::sysroot()?.join("share/doc/rust/COPYRIGHT-library.html"))
        .context("this Rust lacks its standard library's notices, which rustup's has")?;
    let page = String::from_utf8_lossy(&page);
    // Each licence is set out in a `pre` element, and most are the same few.
    let mut parts = page.split("<pre>");
    let mut overview = plain_text(parts.next().unwrap_or_default());
    let mut texts = Vec::new();
    for (licence, rest) in parts.map(|part| part.split_once("</pre>").unwrap_or((part, ""))) {
        let title = format!("Notice {} of the overview", texts.len() + 1);
        overview += &format!("(notice {})\n{}", texts.len() + 1, plain_text(rest));
        texts.push(Text { title, body: decode_html_entities(licence).into() });
    }
    texts.insert(0, Text { title: "Overview".to_owned(), body: overview });
    // The page names these licences for its own files, but does not set them out.
    for licence in ["Unicode-3.0", "BSD-2-Clause"] {
        texts.push(standard_text(licence, &["the holders named in the overview".to_owned()])?);
    }
    Ok(Work { name: "The Rust standard library".to_owned(), remarks: Vec::new(), texts })
}

fn mingw_runtime() -> Result<Work> {
    let path = MINGW_NOTICES.iter().map(Path::new).find(|path| path.is_file());
    let path = path.with_context(|| format!("MinGW-w64's notices are in none of {}", MINGW_NOTICES.join(", ")))?;
    let body = String::from_utf8_lossy(&files::read(path)?).into_owned();
    Ok(Work {
        name: "The MinGW-w64 run-time library".to_owned(),
        remarks: Vec::new(),
        texts: vec![Text { title: "The notices of all MinGW-w64".to_owned(), body }],
    })
}

/// The text of some HTML, without tags, indents or blank lines.
fn plain_text(html: &str) -> String {
    let text = String::from_iter(html.split('<').map(|part| part.split_once('>').map_or(part, |(_, after)| after)));
    let text = decode_html_entities(&text);
    text.lines().map(str::trim).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_goes_and_every_word_stays() {
        let html = "<p>\n  <b>By:</b> A &#38; B &#60;ab&#x3e;</p>\n\n<p>&quot;R&D&quot;; &amp;lt;</p>";
        assert_eq!(plain_text(html), "By: A & B <ab>\n\"R&D\"; &lt;\n");
    }
}

//! The site's template for a gift's page. It has `{{file NAME}}` wherever one of the site's files is to go.

use std::collections::BTreeMap;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::PageWords;
use crate::{ContentHash, StoreError, files};

/// The template's name, among the files of a release of the site.
pub const TEMPLATE: &str = "gift.html";

/// A template, and all the files that it names.
#[derive(Serialize, Deserialize)]
pub struct GiftTemplate {
    text: String,
    files: BTreeMap<String, ByteBuf>,
}

pub(super) fn base64_length(bytes: usize) -> usize {
    bytes.div_ceil(3) * 4
}

/// The template's parts: each a piece of text, and the name of the blank that follows it.
fn parts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_inclusive("}}")
        .map(|part| part.strip_suffix("}}").and_then(|part| part.rsplit_once("{{")).unwrap_or((part, "")))
}

impl GiftTemplate {
    /// A template without its files, which must then be [added](Self::add).
    pub fn new(template: &[u8]) -> Self {
        Self { text: String::from_utf8_lossy(template).into_owned(), files: BTreeMap::new() }
    }

    /// The name of a file that is still to be added.
    pub fn missing(&self) -> Option<String> {
        let mut names = parts(&self.text).filter_map(|(_, blank)| blank.strip_prefix("file "));
        names.find(|name| !self.files.contains_key(*name)).map(str::to_owned)
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.files.insert(name, bytes.into());
    }

    /// Reads the template of the site in this folder. `None` if the site is of a release that makes no gifts.
    pub fn read(site: &Path) -> Result<Option<Self>, StoreError> {
        // The page names the folder of its release.
        let page = String::from_utf8_lossy(&files::read(&site.join("index.html"))?).into_owned();
        let releases = page.split(['"', '/']).filter(|name| name.starts_with("app-"));
        let Some(release) = releases.map(|name| site.join(name)).find(|release| release.join(TEMPLATE).is_file())
        else {
            return Ok(None);
        };
        let mut template = Self::new(&files::read(&release.join(TEMPLATE))?);
        while let Some(name) = template.missing() {
            let bytes = files::read(&release.join(&name))?;
            template.add(name, bytes);
        }
        Ok(Some(template))
    }

    /// Fills all blanks in one pass, so that nothing in the giver's words is taken for another.
    pub(super) fn fill(&self, words: &PageWords, greeting: &str, game: &[u8]) -> String {
        let mut page = String::new();
        for (text, blank) in parts(&self.text) {
            page += text;
            match blank {
                "language" => page += &escaped(&words.language),
                "title" => page += &escaped(&words.title),
                "advice" => page += &escaped(&words.advice),
                "greeting" => page += &escaped(if greeting.is_empty() { &words.title } else { greeting }),
                "id" => page += &ContentHash::of(game).to_string(),
                "game" => BASE64.encode_string(game, &mut page),
                _ => {
                    let file = blank.strip_prefix("file ").and_then(|name| self.files.get(name));
                    file.into_iter().for_each(|bytes| BASE64.encode_string(bytes, &mut page));
                }
            }
        }
        page
    }
}

/// Text for an element or a quoted attribute. It is all ASCII, so it outlasts a mail program's change of encoding.
fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        ' '..='~' if !"<>&\"'".contains(letter) => letter.to_string(),
        _ => format!("&#{};", u32::from(letter)),
    };
    text.chars().map(escape).collect()
}

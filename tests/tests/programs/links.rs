//! Checks the relative links and images in every Markdown file that git tracks. Nothing is fetched.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use percent_encoding::percent_decode_str;
use piecewise_tests::Ran;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: HashSet<String>,
}

impl Page {
    fn read(text: &str) -> Self {
        let (mut page, mut heading) = (Self::default(), String::new());
        for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let values = [" href=\"", " src=\""].into_iter().flat_map(|name| html.split(name).skip(1));
                    page.links.extend(values.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
                }
                Event::Start(Tag::Heading { .. }) => heading.clear(),
                Event::Text(text) | Event::Code(text) => heading.push_str(&text),
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&heading),
                _ => {}
            }
        }
        page
    }

    /// Names a heading as GitHub does, with a number if the name is taken.
    fn add_anchor(&mut self, heading: &str) {
        let mut name = heading.to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        let (mut anchor, mut repeats) = (name.clone(), 0);
        while !self.anchors.insert(anchor) {
            repeats += 1;
            anchor = format!("{name}-{repeats}");
        }
    }
}

/// Where `path` leads from `page`, or `None` if that is outside the repository.
fn resolve(page: &Path, path: &str) -> Option<PathBuf> {
    let mut target = if path.is_empty() { page } else { page.parent()? }.to_owned();
    for part in Path::new(path).components() {
        match part {
            Component::Normal(name) => target.push(name),
            Component::ParentDir => target.pop().then_some(())?,
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => target.clear(),
        }
    }
    Some(target)
}

/// The links in these files that lead to none of them, or to no heading.
fn broken_links(files: &[&Path], text_of: impl Fn(&Path) -> String) -> Vec<String> {
    let is_page = |file: &&Path| file.extension().is_some_and(|extension| extension == "md");
    let pages = Vec::from_iter(files.iter().copied().filter(is_page).map(|file| (file, Page::read(&text_of(file)))));
    assert!(pages.iter().any(|(_, page)| !page.links.is_empty()), "no links were found");
    let leads_somewhere = |file: &Path, link: &str| {
        let link = percent_decode_str(link).decode_utf8_lossy();
        let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
        resolve(file, path).is_some_and(|target| match pages.iter().find(|(file, _)| *file == target) {
            Some((_, page)) => anchor.is_empty() || page.anchors.contains(anchor),
            None => files.iter().any(|file| file.starts_with(&target)),
        })
    };
    let links = pages.iter().flat_map(|(file, page)| page.links.iter().map(move |link| (file, link)));
    let broken = links.filter(|(file, link)| !link.contains(':') && !leads_somewhere(file, link));
    broken.map(|(file, link)| format!("{}: {link}", file.display())).collect()
}

#[test]
fn all_links_in_the_docs_lead_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let list = Ran::of(Command::new("git").current_dir(root).args(["ls-files", "-z"]), b"").text();
    // Git still lists a file that has been deleted, until that is staged.
    let files = Vec::from_iter(list.split_terminator('\0').map(Path::new).filter(|file| root.join(file).exists()));
    let broken = broken_links(&files, |file| fs::read_to_string(root.join(file)).unwrap());
    assert!(broken.is_empty(), "these links lead to no tracked file, or to no heading:\n{}", broken.join("\n"));
}

#[test]
fn broken_links_are_found() {
    let good = "# `A` b, c\n# A b c\n[x](#a-b-c) [x](a.md#a-b-c-1) ![x](../a%20b.jpg) [x](../docs) [x](https://x/y)";
    let bad = "[x](b.md) [x](#a-b) ![x](a%20b.jpg) [x](../../docs) <img src=\"c.gif\">";
    let broken = broken_links(&["docs/a.md", "a b.jpg"].map(Path::new), |_| format!("{good} {bad}"));
    assert_eq!(broken, ["b.md", "#a-b", "a%20b.jpg", "../../docs", "c.gif"].map(|link| format!("docs/a.md: {link}")));
}

//! A drawing's style sheets as one flat list of rules, with nesting and conditions worked out.

use resvg::usvg::roxmltree::{Document, Node};
use svgtypes::ViewBox;

use super::super::budget::Budget;
use super::syntax::{MAX_DEPTH, Statement, statements, without_comments};
use super::{calc, conditions};

pub(super) struct Declaration {
    pub name: String,
    pub value: String,
    pub is_important: bool,
}

impl Declaration {
    /// The declarations of a `style` attribute.
    pub fn list(text: &str) -> Vec<Self> {
        statements(&without_comments(text)).filter_map(|statement| Self::parse(statement.head)).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let (name, value) = text.split_once(':')?;
        let name = if name.starts_with("--") { name.trim().to_owned() } else { name.trim().to_ascii_lowercase() };
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        let value = marked.map_or(value, |(value, _)| value).trim().to_owned();
        Some(Self { name, value, is_important: marked.is_some() })
    }
}

pub(super) struct Rule {
    pub selectors: String,
    pub declarations: Vec<Declaration>,
    /// A rule in an `@layer` yields to those in none.
    pub is_layered: bool,
}

pub(in super::super) struct Sheet {
    pub(super) rules: Vec<Rule>,
    viewport: [f32; 2],
}

impl Sheet {
    /// Stops early if the budget runs out.
    pub fn of(document: &Document, budget: &Budget) -> Self {
        let mut sheet = Self { rules: Vec::new(), viewport: viewport(document.root_element()) };
        for style in document.descendants().filter(|node| node.has_tag_name("style")) {
            let is_css =
                style.attribute("type").is_none_or(|kind| kind.is_empty() || kind.eq_ignore_ascii_case("text/css"));
            if is_css && conditions::media_matches(style.attribute("media").unwrap_or_default(), sheet.viewport) {
                let text: String = style.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
                let text = text.replace("<!--", "").replace("-->", "");
                sheet.add(&without_comments(&text), None, false, 0, budget);
            }
        }
        sheet
    }

    fn add(&mut self, text: &str, parent: Option<&str>, is_layered: bool, depth: u32, budget: &Budget) -> Option<()> {
        budget.spend(10 * text.len() as u64)?;
        let mut own_rule = None;
        for Statement { head, block } in statements(text) {
            budget.spend(2000)?;
            let Some(block) = block.filter(|_| depth < MAX_DEPTH) else {
                if let (Some(selectors), Some(declaration)) = (parent, Declaration::parse(head)) {
                    if own_rule.is_none() {
                        // Most of this is for the memory that a parsed selector takes.
                        budget.spend(1000 * selectors.len() as u64)?;
                        own_rule = Some(self.rules.len());
                        self.rules.push(Rule { selectors: selectors.into(), declarations: Vec::new(), is_layered });
                    }
                    self.rules[own_rule?].declarations.push(declaration);
                }
                continue;
            };
            own_rule = None;
            let Some(at_rule) = head.strip_prefix('@') else {
                budget.spend(100 * head.len() as u64 * parent.map_or(1, |parent| parent.len() as u64 / 4 + 1))?;
                self.add(block, Some(&nested(head, parent)), is_layered, depth + 1, budget)?;
                continue;
            };
            let (name, condition) =
                at_rule.split_at(at_rule.find(|letter: char| !letter.is_alphabetic()).unwrap_or(at_rule.len()));
            let applies = match name.to_ascii_lowercase().as_str() {
                "media" => conditions::media_matches(condition, self.viewport),
                "supports" => conditions::is_supported(condition),
                other => other == "layer",
            };
            if applies {
                self.add(block, parent, is_layered || name == "layer", depth + 1, budget)?;
            }
        }
        Some(())
    }
}

/// The selectors of a rule inside another, written so that they stand alone.
fn nested(selectors: &str, parent: Option<&str>) -> String {
    let Some(parent) = parent.map(|parent| format!(":is({parent})")) else { return selectors.into() };
    let alone = |selector: &str| {
        if selector.contains('&') { selector.replace('&', &parent) } else { format!("{parent} {selector}") }
    };
    Vec::from_iter(super::syntax::split(selectors, b",").into_iter().map(alone)).join(",")
}

fn viewport(root: Node) -> [f32; 2] {
    let view_box = root.attribute("viewBox").and_then(|text| text.parse::<ViewBox>().ok());
    let [width, height] = view_box.map_or([300.0, 150.0], |view_box| [view_box.w as f32, view_box.h as f32]);
    [("width", width), ("height", height)].map(|(name, otherwise)| {
        let length = root.attribute(name).and_then(|text| calc::evaluate(text, &[]));
        length.filter(|length| length.unit.is_empty()).map_or(otherwise, |length| length.number)
    })
}

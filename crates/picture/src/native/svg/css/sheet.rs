//! A drawing's style sheets as one flat list of rules, with nesting and conditions worked out.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node};

use super::super::budget::Budget;
use super::conditions;
use super::syntax::{MAX_DEPTH, Statement, function, split, statements, without_comments, words};
use super::units::Units;

/// Ends every rule's list of layers, so that a rule directly in a layer beats those in the layers inside it.
const UNLAYERED: usize = usize::MAX;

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
        let name = name.strip_prefix("-webkit-").map(str::to_owned).unwrap_or(name);
        let marked = value.rsplit_once('!').filter(|(_, mark)| mark.trim().eq_ignore_ascii_case("important"));
        let value = marked.map_or(value, |(value, _)| value).trim().to_owned();
        Some(Self { name, value, is_important: marked.is_some() })
    }
}

pub(super) struct Rule {
    pub selectors: String,
    pub declarations: Vec<Declaration>,
    /// The numbers of the rule's layers, outermost first. The greater list wins, except among important declarations.
    pub layers: Vec<usize>,
    /// Whether the rule is in an `@scope`, which makes it beat an equally specific rule outside any.
    pub is_scoped: bool,
}

/// The parts of an `@keyframes` rule that decide how an animation ends.
#[derive(Default)]
pub(super) struct Keyframes {
    pub first: Vec<Declaration>,
    pub last: Vec<Declaration>,
    /// The properties that any of the frames sets.
    pub properties: Vec<String>,
}

impl Keyframes {
    fn parse(text: &str) -> Self {
        let mut keyframes = Self::default();
        for Statement { head, block } in statements(text) {
            let declarations = || Declaration::list(block.unwrap_or_default());
            let is_at = |names: [&str; 2]| split(head, b",").iter().any(|time| names.contains(time));
            if is_at(["from", "0%"]) {
                keyframes.first.extend(declarations());
            }
            if is_at(["to", "100%"]) {
                keyframes.last.extend(declarations());
            }
            keyframes.properties.extend(declarations().into_iter().map(|declaration| declaration.name));
        }
        keyframes
    }
}

/// What an `@property` says about a variable.
pub(super) struct Registration {
    pub initial_value: String,
    pub inherits: bool,
}

impl Registration {
    fn parse(text: &str) -> Self {
        let declarations = Declaration::list(text);
        let value = |name| declarations.iter().rfind(|css| css.name == name).map(|css| css.value.as_str());
        Self {
            initial_value: value("initial-value").unwrap_or("initial").into(),
            inherits: value("inherits") != Some("false"),
        }
    }
}

/// What surrounds a block of a style sheet.
#[derive(Clone, Copy)]
struct Context<'a> {
    style_element: Node<'a, 'a>,
    parent: Option<&'a str>,
    layers: &'a [usize],
    /// Inside an `@scope`, what is added to each selector to keep it within the scope's limits.
    scope_limits: Option<&'a str>,
    depth: u32,
}

pub(in super::super) struct Sheet {
    pub(super) rules: Vec<Rule>,
    pub(super) keyframes: HashMap<String, Keyframes>,
    pub(super) registrations: HashMap<String, Registration>,
    pub(super) units: Units,
    /// Each layer's number, by its parent's number and its own name. Layers are numbered as they are first mentioned.
    layer_numbers: HashMap<(Option<usize>, String), usize>,
}

impl Sheet {
    /// Reads all the document's style sheets. Stops early if the budget runs out.
    pub fn of(document: &Document, budget: &Budget) -> Self {
        let mut sheet = Self {
            rules: Vec::new(),
            keyframes: HashMap::new(),
            registrations: HashMap::new(),
            units: Units::of(document.root_element()),
            layer_numbers: HashMap::new(),
        };
        for style in document.descendants().filter(|node| node.has_tag_name("style")) {
            let is_css =
                style.attribute("type").is_none_or(|kind| kind.is_empty() || kind.eq_ignore_ascii_case("text/css"));
            if is_css && conditions::media_matches(style.attribute("media").unwrap_or_default(), sheet.units.viewport())
            {
                let text: String = style.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
                let text = text.replace("<!--", "").replace("-->", "");
                let context = Context { style_element: style, parent: None, layers: &[], scope_limits: None, depth: 0 };
                sheet.add(&without_comments(&text), context, budget);
            }
        }
        sheet
    }

    fn add(&mut self, text: &str, context: Context, budget: &Budget) -> Option<()> {
        budget.spend(10 * text.len() as u64)?;
        let inner = Context { depth: context.depth + 1, ..context };
        let mut own_rule = None;
        for Statement { head, block } in statements(text) {
            budget.spend(2000)?;
            let block = block.filter(|_| context.depth < MAX_DEPTH);
            if let Some(at_rule) = head.strip_prefix('@') {
                own_rule = None;
                self.add_at_rule(at_rule, block, inner, budget)?;
            } else if let Some(block) = block {
                own_rule = None;
                let selectors = nested(head, context, budget)?;
                self.add(block, Context { parent: Some(&selectors), ..inner }, budget)?;
            } else if let (Some(selectors), Some(declaration)) = (context.parent, Declaration::parse(head)) {
                if own_rule.is_none() {
                    own_rule = Some(self.rules.len());
                    self.rules.push(empty_rule(selectors, context, budget)?);
                }
                self.rules[own_rule?].declarations.push(declaration);
            }
        }
        Some(())
    }

    fn add_at_rule(&mut self, head: &str, block: Option<&str>, context: Context, budget: &Budget) -> Option<()> {
        let head = head.strip_prefix("-webkit-").unwrap_or(head);
        let (name, prelude) = head.split_at(head.find(|letter: char| !letter.is_alphabetic()).unwrap_or(head.len()));
        // Most of this charge is for the memory that frames and layers take.
        let pay_for = |text: &str| budget.spend(500 * text.len() as u64);
        match (name.to_ascii_lowercase().as_str(), prelude.trim(), block) {
            ("media", queries, Some(block)) if conditions::media_matches(queries, self.units.viewport()) => {
                self.add(block, context, budget)?;
            }
            ("supports", condition, Some(block)) if conditions::is_supported(condition) => {
                self.add(block, context, budget)?;
            }
            ("layer", names, None) => {
                pay_for(names)?;
                split(names, b",").into_iter().for_each(|name| _ = self.layers(context.layers, name));
            }
            ("layer", name, Some(block)) => {
                pay_for(name)?;
                let layers = self.layers(context.layers, name);
                self.add(block, Context { layers: &layers, ..context }, budget)?;
            }
            ("scope", bounds, Some(block)) => {
                let (root, limits) = scope(bounds, context, budget)?;
                self.add(block, Context { parent: Some(&root), scope_limits: Some(&limits), ..context }, budget)?;
            }
            ("keyframes", name, Some(block)) => {
                pay_for(block)?;
                self.keyframes.insert(name.trim_matches(['"', '\'']).into(), Keyframes::parse(block));
            }
            ("property", name, Some(block)) if name.starts_with("--") => {
                pay_for(block)?;
                self.registrations.insert(name.into(), Registration::parse(block));
            }
            _ => {}
        }
        Some(())
    }

    /// The numbers of the `outer` layers, followed by those of the layers in a `name` such as `theme.dark`.
    fn layers(&mut self, outer: &[usize], name: &str) -> Vec<usize> {
        let mut layers = outer.to_vec();
        for part in name.split('.').take((MAX_DEPTH as usize).saturating_sub(outer.len())) {
            let next = self.layer_numbers.len();
            // Each unnamed layer is distinct, so it takes its number as a name.
            let part = if part.is_empty() { next.to_string() } else { part.into() };
            layers.push(*self.layer_numbers.entry((layers.last().copied(), part)).or_insert(next));
        }
        layers
    }
}

fn empty_rule(selectors: &str, context: Context, budget: &Budget) -> Option<Rule> {
    let limits = context.scope_limits.unwrap_or_default();
    let selectors = split(selectors, b",");
    // Most of this charge is for the memory that a parsed selector takes.
    budget.spend(selectors.iter().map(|selector| 1000 * (selector.len() + limits.len()) as u64).sum())?;
    Some(Rule {
        selectors: Vec::from_iter(selectors.iter().map(|selector| format!("{selector}{limits}"))).join(","),
        declarations: Vec::new(),
        layers: [context.layers, &[UNLAYERED]].concat(),
        is_scoped: context.scope_limits.is_some(),
    })
}

/// The selector for the root of an `@scope (root) to (limit)`, and the test that an element is short of every limit.
/// Neither adds to a selector's specificity.
fn scope(bounds: &str, context: Context, budget: &Budget) -> Option<(String, String)> {
    let bounds = words(bounds);
    let selectors = |word: Option<&&str>| Some(function(word?)?.1.to_owned());
    let root = match selectors(bounds.first()) {
        Some(root) => nested(&root, context, budget)?,
        None => path_to(context.style_element.parent_element()?, budget)?,
    };
    let root = format!(":where({root})");
    let mut limits = context.scope_limits.unwrap_or_default().to_owned();
    if let Some(limit) = selectors(bounds.iter().skip_while(|&&word| word != "to").nth(1)) {
        let limit = nested(&limit, Context { parent: Some(&root), scope_limits: Some(""), ..context }, budget)?;
        limits += &format!(":where(:not({limit},:is({limit}) *))");
    }
    budget.spend(100 * limits.len() as u64)?;
    Some((root, limits))
}

/// A selector that matches just this element.
fn path_to(element: Node, budget: &Budget) -> Option<String> {
    let mut steps = Vec::new();
    for step in element.ancestors().filter(|step| step.parent_element().is_some()) {
        budget.spend(200 + 20 * step.prev_siblings().count() as u64)?;
        steps.push(format!(">:nth-child({})", step.prev_siblings().filter(Node::is_element).count()));
    }
    Some(steps.iter().rev().fold(":root".into(), |path, step| path + step))
}

/// The selectors of a rule inside another, written so that they stand alone.
fn nested(selectors: &str, context: Context, budget: &Budget) -> Option<String> {
    budget.spend(100 * selectors.len() as u64 * context.parent.map_or(1, |parent| parent.len() as u64 / 4 + 1))?;
    let Some(parent) = context.parent.map(|parent| format!(":is({parent})")) else { return Some(selectors.into()) };
    // `:scope` is as specific as a class. `:nth-child(n)` adds that specificity, and matches every element.
    let selectors = context.scope_limits.map_or(selectors.into(), |_| selectors.replace(":scope", "&:nth-child(n)"));
    let alone = |selector: &str| {
        if selector.contains('&') { selector.replace('&', &parent) } else { format!("{parent} {selector}") }
    };
    Some(Vec::from_iter(split(&selectors, b",").into_iter().map(alone)).join(","))
}

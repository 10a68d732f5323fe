//! Decides which of the declarations for an element win.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use raffia::ast::ComplexSelector;
use resvg::usvg::roxmltree::Node;
use svgtypes::FontShorthand;

use super::super::budget::Budget;
use super::scope::{COLOUR, COLOUR_SCHEME, Scope};
use super::sheet::{Declaration, Rule, Sheet};
use super::{colour, selector, value};

/// The properties that the renderer reads and that are attributes too. A name that ends in `-` stands for a family.
const PROPERTIES: &[&str] = &[
    "alignment-baseline",
    "baseline-shift",
    "clip-",
    "color",
    "color-",
    "direction",
    "display",
    "dominant-baseline",
    "fill",
    "fill-",
    "filter",
    "flood-",
    "font-",
    "glyph-orientation-",
    "image-rendering",
    "letter-spacing",
    "lighting-color",
    "marker-",
    "mask",
    "mask-type",
    "opacity",
    "overflow",
    "paint-order",
    "shape-rendering",
    "stop-",
    "stroke",
    "stroke-",
    "text-",
    "transform",
    "transform-",
    "unicode-bidi",
    "vector-effect",
    "visibility",
    "white-space",
    "word-spacing",
    "writing-mode",
    "background-color",
];
const ONLY_IN_CSS: [&str; 2] = ["mix-blend-mode", "isolation"];
const GEOMETRY: [&str; 9] = ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"];

pub(in super::super) enum Value {
    Plain(String),
    /// A colour that cannot be worked out, with the reason. Leaving it out would paint black, or nothing.
    Unresolved(String),
}

pub(in super::super) struct Style {
    pub properties: BTreeMap<String, Value>,
    pub for_children: Inherited,
}

impl Style {
    /// Whether the element's attribute of this name has been taken into account.
    pub fn covers(&self, attribute: &str, element: Node) -> bool {
        is_attribute(attribute, element) || self.properties.contains_key(attribute)
    }
}

/// All that an element's style takes from its parent, beyond what the renderer passes down itself.
#[derive(Clone, Default)]
pub(in super::super) struct Inherited {
    scope: Rc<Scope>,
    has_fill: bool,
    has_stroke: bool,
}

impl Inherited {
    /// Equal for two that give the same styles, as long as both are alive.
    pub fn key(&self) -> (usize, bool, bool) {
        (Rc::as_ptr(&self.scope).addr(), self.has_fill, self.has_stroke)
    }
}

pub(in super::super) struct Cascade<'a> {
    selectors: Vec<(ComplexSelector<'a>, &'a Rule)>,
    /// Indices into `selectors`, by the class or ID that they ask for, if any.
    by_name: HashMap<Option<String>, Vec<usize>>,
    budget: &'a Budget<'a>,
}

impl<'a> Cascade<'a> {
    pub fn new(sheet: &'a Sheet, budget: &'a Budget) -> Self {
        let parse = |rule: &'a Rule| selector::parse(&rule.selectors).map(move |selector| (selector, rule));
        let mut selectors: Vec<_> = sheet.rules.iter().flat_map(parse).collect();
        selectors.sort_by_cached_key(|(selector, rule)| (!rule.is_layered, selector::specificity(selector)));
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (index, (selector, _)) in selectors.iter().enumerate() {
            by_name.entry(selector::required_name(selector).map(str::to_owned)).or_default().push(index);
        }
        Self { selectors, by_name, budget }
    }

    /// Incomplete if the budget runs out.
    pub fn style(&self, element: Node, inherited: &Inherited) -> Style {
        let inline = Declaration::list(element.attribute("style").unwrap_or_default());
        let rules = self.matching_rules(element);
        let all = rules.iter().flat_map(|rule| &rule.declarations).chain(&inline);
        let mut from_css: Vec<_> =
            all.take_while(|css| self.budget.spend(100 + 10 * css.value.len() as u64).is_some()).collect();
        from_css.sort_by_key(|declaration| declaration.is_important);

        let attributes = element.attributes().filter(|attribute| attribute.namespace().is_none());
        let attributes = attributes.map(|attribute| (attribute.name(), attribute.value().trim()));
        // From the weakest to the strongest.
        let mut declared: Vec<_> = attributes.filter(|(name, _)| is_attribute(name, element)).collect();
        declared.extend(from_css.iter().map(|css| (css.name.as_str(), css.value.as_str())));

        let scope = self.scope(&declared, &inherited.scope);
        let mut properties = BTreeMap::new();
        for &(name, text) in &declared {
            self.apply(name, text, element, &scope, &mut properties);
        }
        // The renderer would turn the shape about a point of the whole drawing, which is worse than not turning it.
        if matches!(properties.get("transform-box"), Some(Value::Plain(around)) if around != "view-box") {
            properties.remove("transform-origin");
            properties.remove("transform");
            properties.extend(element.attribute("transform").map(|own| ("transform".into(), Value::Plain(own.into()))));
        }
        // With a paint to inherit, there is a fallback.
        let [has_fill, has_stroke] =
            [("fill", inherited.has_fill), ("stroke", inherited.has_stroke)].map(|(name, has)| {
                if has && matches!(properties.get(name), Some(Value::Unresolved(_))) {
                    properties.remove(name);
                }
                has || matches!(properties.get(name), Some(Value::Plain(_)))
            });
        Style { properties, for_children: Inherited { scope, has_fill, has_stroke } }
    }

    /// From the weakest to the strongest.
    fn matching_rules(&self, element: Node) -> Vec<&'a Rule> {
        let classes = element.attribute("class").unwrap_or_default().split_ascii_whitespace();
        let names = classes.chain(element.attribute("id")).map(|name| Some(name.to_owned())).chain([None]);
        let candidates = names.filter_map(|name| self.by_name.get(&name)).flatten().copied();
        let candidates = candidates.take_while(|_| self.budget.spend(10).is_some());
        let mut indices: Vec<usize> =
            candidates.filter(|&index| selector::matches(&self.selectors[index].0, element, self.budget)).collect();
        indices.sort_unstable();
        indices.into_iter().map(|index| self.selectors[index].1).collect()
    }

    fn scope(&self, declared: &[(&str, &str)], parent: &Rc<Scope>) -> Rc<Scope> {
        let variables = declared.iter().copied().filter(|&(name, _)| name.starts_with("--") || name == COLOUR_SCHEME);
        let scope = parent.with(&variables.collect(), self.budget);
        let mut colours = declared.iter().rev().filter(|(name, _)| *name == COLOUR);
        match colours.find_map(|(_, text)| colour::to_hex(&scope.substitute(text, self.budget)?, &scope)) {
            Some(colour) => scope.with(&[(COLOUR, colour.as_str())].into(), self.budget),
            None => scope,
        }
    }

    fn apply(&self, name: &str, text: &str, element: Node, scope: &Scope, properties: &mut BTreeMap<String, Value>) {
        let is_shorthand = matches!(name, "font" | "marker" | "background");
        let is_path = name == "d" && element.has_tag_name("path");
        if !(is_shorthand || is_path || is_attribute(name, element) || ONLY_IN_CSS.contains(&name)) {
            return;
        }
        let is_painted = value::is_colour(name) && !matches!(name, "color" | "background-color");
        let substituted = scope.substitute(text, self.budget);
        let Some(text_without_variables) = substituted.as_deref().map(str::trim) else {
            // Unlike other mistakes, this one discards the weaker declarations too.
            properties.remove(name);
            properties.extend(
                is_painted
                    .then(|| (name.into(), Value::Unresolved(format!("a colour that is not defined ({text:.60})")))),
            );
            return;
        };
        if matches!(text_without_variables, "unset" | "revert") {
            properties.remove(name);
            return;
        }
        for (name, text) in longhands(name, text_without_variables) {
            if let Some(plain) = value::lower(name, text, scope) {
                properties.insert(name.into(), Value::Plain(plain));
            } else if let Some(function) = value::unknown_function(text).filter(|_| is_painted) {
                properties
                    .entry(name.into())
                    .or_insert_with(|| Value::Unresolved(format!("{function:.60}() in a colour")));
            }
        }
    }
}

/// Whether this is both an attribute and a CSS property.
fn is_attribute(name: &str, element: Node) -> bool {
    let is_listed = |listed: &&str| name == *listed || (listed.ends_with('-') && name.starts_with(listed));
    if GEOMETRY.contains(&name) {
        matches!(element.tag_name().name(), "rect" | "circle" | "ellipse" | "image")
    } else {
        PROPERTIES.iter().any(is_listed) && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    }
}

fn longhands<'n, 't>(name: &'n str, text: &'t str) -> Vec<(&'n str, &'t str)> {
    match name {
        "marker" => vec![("marker-start", text), ("marker-mid", text), ("marker-end", text)],
        "background" => vec![("background-color", text)],
        "font" => FontShorthand::from_str(text).map_or(Vec::new(), |font| {
            vec![
                ("font-style", font.font_style.unwrap_or("normal")),
                ("font-variant", font.font_variant.unwrap_or("normal")),
                ("font-weight", font.font_weight.unwrap_or("normal")),
                ("font-stretch", font.font_stretch.unwrap_or("normal")),
                ("font-size", font.font_size),
                ("font-family", font.font_family),
            ]
        }),
        _ => vec![(name, text)],
    }
}

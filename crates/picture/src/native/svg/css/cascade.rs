//! Decides which of the declarations for an element win.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;

use raffia::ast::ComplexSelector;
use resvg::usvg::roxmltree::Node;
use svgtypes::FontShorthand;

use super::super::budget::Budget;
use super::animation::Animations;
use super::scope::{COLOUR, COLOUR_SCHEME, Scope};
use super::sheet::{Declaration, Registration, Rule, Sheet};
use super::syntax::{split, words};
use super::undrawn::{Reach, Refusal, Undrawn};
use super::units::Units;
use super::value::{Properties, Value};
use super::{colour, placement, selector, value};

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
const ONLY_IN_CSS: [&str; 7] =
    ["mix-blend-mode", "isolation", "translate", "rotate", "scale", "offset-path", "background-image"];
const SHORTHANDS: [&str; 5] = ["font", "marker", "background", "mask-image", "offset"];
const GEOMETRY: [&str; 9] = ["x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"];

pub(in super::super) struct Style {
    pub properties: Properties,
    /// The reason to refuse the element, if it has a value that cannot be drawn and that would show.
    pub refusal: Option<Refusal>,
    pub for_children: Inherited,
}

impl Style {
    /// Whether the element's attribute of this name has been taken into account.
    pub fn covers(&self, attribute: &str, element: Node) -> bool {
        is_attribute(attribute, element) || self.properties.contains_key(attribute)
    }

    /// Converts the value of an attribute that is not a CSS property to units that the renderer knows.
    pub fn length<'t>(&self, attribute: &str, text: &'t str) -> Cow<'t, str> {
        self.for_children.units.to_pixels(attribute, text)
    }
}

/// All that an element's style takes from its parent, beyond what the renderer passes down itself.
#[derive(Clone)]
pub(in super::super) struct Inherited {
    scope: Rc<Scope>,
    units: Units,
    undrawn: Undrawn,
    has_fill: bool,
    has_stroke: bool,
}

/// A key that is equal for two [`Inherited`] that give the same styles, as long as both are alive.
#[derive(PartialEq, Eq, Hash)]
pub(in super::super) struct InheritedKey(usize, (Option<u32>, bool), Undrawn, [bool; 2]);

impl Inherited {
    pub fn key(&self) -> InheritedKey {
        let paints = [self.has_fill, self.has_stroke];
        InheritedKey(Rc::as_ptr(&self.scope).addr(), self.units.key(), self.undrawn.clone(), paints)
    }

    /// Whether a value that cannot be drawn is in force, even if it does not show.
    pub fn has_undrawn(&self) -> bool {
        !self.undrawn.is_empty()
    }
}

pub(in super::super) struct Cascade<'a> {
    selectors: Vec<(ComplexSelector<'a>, &'a Rule)>,
    /// Indices into `selectors`, by the class or ID that they ask for, if any.
    by_name: HashMap<Option<String>, Vec<usize>>,
    sheet: &'a Sheet,
    budget: &'a Budget<'a>,
}

impl<'a> Cascade<'a> {
    pub fn new(sheet: &'a Sheet, budget: &'a Budget) -> Self {
        let parse = |rule: &'a Rule| selector::parse(&rule.selectors).map(move |selector| (selector, rule));
        let mut selectors: Vec<_> = sheet.rules.iter().flat_map(parse).collect();
        selectors.sort_by_cached_key(|&(ref selector, rule)| {
            (&rule.layers, selector::specificity(selector), rule.is_scoped)
        });
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (index, (selector, _)) in selectors.iter().enumerate() {
            by_name.entry(selector::required_name(selector).map(str::to_owned)).or_default().push(index);
        }
        Self { selectors, by_name, sheet, budget }
    }

    /// What the root element inherits.
    pub fn initial(&self) -> Inherited {
        let variables =
            self.sheet.registrations.iter().map(|(name, known)| (name.as_str(), known.initial_value.as_str()));
        let scope = Rc::<Scope>::default().with(&variables.collect(), self.budget);
        Inherited { scope, units: self.sheet.units, undrawn: Undrawn::default(), has_fill: false, has_stroke: false }
    }

    /// Works out the element's style. The result is incomplete if the budget runs out.
    pub fn style(&self, element: Node, inherited: &Inherited) -> Style {
        let inline = Declaration::list(element.attribute("style").unwrap_or_default());
        let from_css = self.declarations(element, &inline);
        let attributes = element.attributes().filter(|attribute| attribute.namespace().is_none());
        let attributes = attributes.map(|attribute| (attribute.name(), attribute.value().trim()));
        // The declarations go from the weakest to the strongest, so attributes come before CSS.
        let mut declared: Vec<_> = attributes.filter(|(name, _)| is_attribute(name, element)).collect();
        declared.extend(from_css.iter().map(|css| (css.name.as_str(), css.value.as_str())));

        let mut scope = self.scope(&declared, &inherited.scope);
        let mut animations = Animations::of_children(element);
        animations.add_declared(&declared, &self.sheet.keyframes, &scope, self.budget);
        if !animations.lasting.is_empty() {
            let first_important = declared.len() - from_css.iter().filter(|css| css.is_important).count();
            declared.splice(first_important..first_important, animations.lasting.iter().copied());
            scope = self.scope(&declared, &inherited.scope);
        }

        let (mut properties, units) = self.properties(&declared, element, &scope, inherited.units);
        placement::combine(element, &mut properties);
        animations.mark_if_never_at_rest(&mut properties);
        // A paint that cannot be resolved falls back to the inherited one, if there is one.
        let [has_fill, has_stroke] =
            [("fill", inherited.has_fill), ("stroke", inherited.has_stroke)].map(|(name, has)| {
                if has && matches!(properties.get(name), Some(Value::Unresolved(_))) {
                    properties.remove(name);
                }
                has || matches!(properties.get(name), Some(Value::Plain(_)))
            });
        let undrawn = inherited.undrawn.inside(element, &mut properties);
        let refusal = undrawn.refusal(element);
        let scope = self.scope_for_children(&declared, scope);
        Style { properties, refusal, for_children: Inherited { scope, units, undrawn, has_fill, has_stroke } }
    }

    /// The declarations of the element's rules and its `inline` ones, from the weakest to the strongest.
    fn declarations<'d>(&'d self, element: Node, inline: &'d [Declaration]) -> Vec<&'d Declaration> {
        let rules = self.matching_rules(element);
        let all = rules.iter().flat_map(|rule| rule.declarations.iter().map(|css| (css, &rule.layers[..])));
        let all = all.chain(inline.iter().map(|css| (css, &[][..])));
        let mut all: Vec<_> =
            all.take_while(|(css, _)| self.budget.spend(100 + 10 * css.value.len() as u64).is_some()).collect();
        all.sort_by_key(|&(css, layers)| css.is_important.then_some(Reverse(layers)));
        all.into_iter().map(|(css, _)| css).collect()
    }

    /// The rules that match the element, from the weakest to the strongest.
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
        let variables = variables.map(|(name, text)| match self.sheet.registrations.get(name) {
            Some(known) if text == "initial" => (name, self.initial_value(known)),
            _ => (name, text),
        });
        let scope = parent.with(&variables.collect(), self.budget);
        let mut colours = declared.iter().rev().filter(|(name, _)| *name == COLOUR);
        match colours.find_map(|(_, text)| colour::to_hex(&scope.substitute(text, self.budget)?, &scope)) {
            Some(colour) => scope.with(&[(COLOUR, colour.as_str())].into(), self.budget),
            None => scope,
        }
    }

    /// A registered variable's initial value. Each use is charged to the budget, as a declaration is.
    fn initial_value(&self, variable: &'a Registration) -> &'a str {
        self.budget.spend(10 * variable.initial_value.len() as u64).map_or("initial", |()| &variable.initial_value)
    }

    /// The element's scope without its values for the variables that are not inherited.
    fn scope_for_children(&self, declared: &[(&str, &str)], scope: Rc<Scope>) -> Rc<Scope> {
        let reset = declared.iter().filter_map(|&(name, _)| {
            let known = self.sheet.registrations.get(name).filter(|known| !known.inherits)?;
            Some((name, self.initial_value(known)))
        });
        scope.with(&reset.collect(), self.budget)
    }

    /// The element's properties and its units. The font's size comes first, since other lengths depend on it.
    fn properties(&self, declared: &[(&str, &str)], element: Node, scope: &Scope, outer: Units) -> (Properties, Units) {
        let mut properties = Properties::new();
        let mut apply_all = |of_font: bool, units| {
            for &(name, text) in declared.iter().filter(|(name, _)| name.starts_with("font") == of_font) {
                self.apply(name, text, element, scope, units, &mut properties);
            }
            properties
                .contains_key("font-size")
                .then(|| value::plain(&properties, "font-size").unwrap_or_default().to_owned())
        };
        let units = outer.inside(element, apply_all(true, outer).as_deref());
        apply_all(false, units);
        (properties, units)
    }

    fn apply(&self, name: &str, text: &str, element: Node, scope: &Scope, units: Units, properties: &mut Properties) {
        let is_path = name == "d" && element.has_tag_name("path");
        if !(SHORTHANDS.contains(&name) || is_path || is_attribute(name, element) || ONLY_IN_CSS.contains(&name)) {
            return;
        }
        let is_painted = value::is_colour(name)
            && (matches!(name, "fill" | "stroke") || Reach::of(name).is_some())
            && name != "background-color";
        let substituted = scope.substitute(text, self.budget);
        let Some(text_without_variables) = substituted.as_deref().map(str::trim) else {
            // Unlike other mistakes, a variable without a value discards the weaker declarations too.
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
        // The renderer's parser of the `font` shorthand knows few units.
        let text =
            if name == "font" { units.to_pixels(name, text_without_variables) } else { text_without_variables.into() };
        for (name, written) in longhands(name, &text, scope) {
            let is_measured = !is_painted && written.parse::<f32>().is_err() && Reach::of(name).is_some();
            let text = if is_measured { units.to_pixels(name, written) } else { written.into() };
            let lowered = value::lower(name, &text, scope);
            if is_measured && value::is_beyond_renderer(name, lowered.as_deref().unwrap_or(&text)) {
                properties.insert(name.into(), Value::Unresolved(format!("the style \"{name}: {written:.60}\"")));
            } else if let Some(plain) = lowered {
                properties.insert(name.into(), Value::Plain(plain));
            } else if let Some(function) = value::unknown_function(&text).filter(|_| is_painted) {
                properties
                    .entry(name.into())
                    .or_insert_with(|| Value::Unresolved(format!("{function:.60}() in a colour")));
            }
        }
    }
}

/// Whether `name` is both an attribute of this element and a CSS property.
fn is_attribute(name: &str, element: Node) -> bool {
    let is_listed = |listed: &&str| name == *listed || (listed.ends_with('-') && name.starts_with(listed));
    if GEOMETRY.contains(&name) {
        matches!(element.tag_name().name(), "rect" | "circle" | "ellipse" | "image")
    } else {
        PROPERTIES.iter().any(is_listed) && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    }
}

fn longhands<'n, 't>(name: &'n str, text: &'t str, scope: &Scope) -> Vec<(&'n str, &'t str)> {
    match name {
        "marker" => vec![("marker-start", text), ("marker-mid", text), ("marker-end", text)],
        "mask-image" => vec![("mask", text)],
        "offset" => {
            Vec::from_iter(words(text).into_iter().find(|word| word.contains('(')).map(|path| ("offset-path", path)))
        }
        "background" => {
            let parts = split(text, b", \t\r\n");
            let colour = parts.iter().rfind(|part| colour::to_hex(part, scope).is_some());
            let image = parts.iter().find(|part| part.contains("data:") || value::unknown_function(part).is_some());
            vec![("background-color", colour.unwrap_or(&"transparent")), ("background-image", image.unwrap_or(&"none"))]
        }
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

//! Matches selectors, as raffia parses them, against a drawing's elements.

use raffia::ast::{
    AttributeSelector, AttributeSelectorMatcherKind, AttributeSelectorValue, CombinatorKind, ComplexSelector,
    ComplexSelectorChild, InterpolableIdent, InterpolableStr, NthIndex, PseudoClassSelector,
    PseudoClassSelectorArgKind, SelectorList, SimpleSelector, TypeSelector,
};
use raffia::{Parser, Syntax};
use resvg::usvg::roxmltree::Node;

use super::super::budget::Budget;
use super::syntax::split;

/// Parses a list of selectors, and leaves out those that are invalid.
pub(super) fn parse(list: &str) -> impl Iterator<Item = ComplexSelector<'_>> {
    /// The longest selector that is parsed, which bounds the parser's recursion.
    const MAX_BYTES: usize = 4096;
    split(list, b",").into_iter().filter(|text| text.len() <= MAX_BYTES).filter_map(|text| {
        Parser::new(text, Syntax::Css)
            .parse::<ComplexSelector>()
            .ok()
            .filter(|selector| selector.span.end == text.len())
    })
}

/// A class or an ID that every matching element has.
pub(super) fn required_name<'a>(selector: &'a ComplexSelector) -> Option<&'a str> {
    let ComplexSelectorChild::CompoundSelector(last) = selector.children.last()? else { return None };
    last.children.iter().find_map(|simple| match simple {
        SimpleSelector::Class(class) => Some(name(&class.name)),
        SimpleSelector::Id(id) => Some(name(&id.name)),
        _ => None,
    })
}

pub(super) fn specificity(selector: &ComplexSelector) -> u64 {
    const CLASS: u64 = 1 << 16;
    let of_simple = |simple: &SimpleSelector| match simple {
        SimpleSelector::Id(_) => CLASS * CLASS,
        SimpleSelector::Type(kind) => u64::from(matches!(kind, TypeSelector::TagName(_))),
        SimpleSelector::PseudoClass(class) => match class.arg.as_ref().map(|argument| &argument.kind) {
            _ if name(&class.name) == "where" => 0,
            Some(PseudoClassSelectorArgKind::SelectorList(list)) => {
                list.selectors.iter().map(specificity).max().unwrap_or(0)
            }
            _ => CLASS,
        },
        _ => CLASS,
    };
    let of_part = |part: &ComplexSelectorChild| match part {
        ComplexSelectorChild::CompoundSelector(compound) => compound.children.iter().map(of_simple).sum(),
        ComplexSelectorChild::Combinator(_) => 0,
    };
    selector.children.iter().map(of_part).sum()
}

/// Whether the selector matches the element. Once the budget has run out, nothing matches.
pub(super) fn matches(selector: &ComplexSelector, element: Node, budget: &Budget) -> bool {
    Matcher { budget, anchor: None }.parts(&selector.children, element)
}

#[derive(Clone, Copy)]
struct Matcher<'a> {
    budget: &'a Budget<'a>,
    /// Inside `:has()`, the element that is being tested, and how the selector's first part relates to it.
    anchor: Option<(Node<'a, 'a>, &'a CombinatorKind)>,
}

impl<'a> Matcher<'a> {
    fn parts(self, parts: &'a [ComplexSelectorChild], element: Node<'a, 'a>) -> bool {
        let [before @ .., ComplexSelectorChild::CompoundSelector(last)] = parts else { return false };
        last.children.iter().all(|simple| self.budget.spend(30).is_some() && self.simple(simple, element))
            && match before {
                [before @ .., ComplexSelectorChild::Combinator(combinator)] => {
                    self.related(element, &combinator.kind).any(|other| self.parts(before, other))
                }
                _ => self.anchor.is_none_or(|(anchor, kind)| self.related(element, kind).any(|other| other == anchor)),
            }
    }

    /// The elements that may stand on the left of a combinator.
    fn related(self, element: Node<'a, 'a>, kind: &CombinatorKind) -> impl Iterator<Item = Node<'a, 'a>> {
        let is_upwards = matches!(kind, CombinatorKind::Descendant | CombinatorKind::Child);
        let step = if is_upwards { Node::parent_element } else { Node::prev_sibling_element };
        let count = if matches!(kind, CombinatorKind::Child | CombinatorKind::NextSibling) { 1 } else { usize::MAX };
        self.charged(std::iter::successors(step(&element), step).take(count))
    }

    fn charged(self, nodes: impl Iterator<Item = Node<'a, 'a>>) -> impl Iterator<Item = Node<'a, 'a>> {
        nodes.take_while(move |_| self.budget.spend(10).is_some()).filter(Node::is_element)
    }

    fn any_of(self, list: &'a SelectorList, element: Node<'a, 'a>) -> bool {
        list.selectors.iter().any(|selector| Self { anchor: None, ..self }.parts(&selector.children, element))
    }

    fn simple(self, selector: &'a SimpleSelector, element: Node<'a, 'a>) -> bool {
        let attribute =
            |name| element.attribute(name).filter(|value| self.budget.spend(2 * value.len() as u64).is_some());
        match selector {
            SimpleSelector::Type(TypeSelector::Universal(_)) => true,
            SimpleSelector::Type(TypeSelector::TagName(tag)) => element.tag_name().name() == name(&tag.name.name),
            SimpleSelector::Id(id) => attribute("id") == Some(name(&id.name)),
            SimpleSelector::Class(class) => attribute("class").is_some_and(|list| has_word(list, name(&class.name))),
            SimpleSelector::Attribute(test) => {
                attribute(name(&test.name.name)).is_some_and(|value| passes(test, value))
            }
            SimpleSelector::PseudoClass(class) => self.pseudo_class(class, element),
            _ => false,
        }
    }

    /// Whether the element matches a pseudo-class. Those that depend on a user, such as `:hover`, never match.
    fn pseudo_class(self, class: &'a PseudoClassSelector, element: Node<'a, 'a>) -> bool {
        use PseudoClassSelectorArgKind::{Nth, RelativeSelectorList, SelectorList};
        let name = name(&class.name);
        let is_by_type = name.ends_with("-of-type");
        // The siblings start with the element itself, and run backwards or forwards from it.
        let siblings = |from_end: bool| {
            let all = self.charged(if from_end { element.next_siblings() } else { element.prev_siblings() });
            all.filter(move |other| !is_by_type || other.tag_name() == element.tag_name())
        };
        let is_first = |from_end| siblings(from_end).nth(1).is_none();
        match (name, class.arg.as_ref().map(|argument| &argument.kind)) {
            ("root" | "scope", None) => element.parent_element().is_none(),
            ("empty", None) => !element.has_children(),
            ("first-child" | "first-of-type", None) => is_first(false),
            ("last-child" | "last-of-type", None) => is_first(true),
            ("only-child" | "only-of-type", None) => is_first(false) && is_first(true),
            ("not", Some(SelectorList(list))) => !self.any_of(list, element),
            ("is" | "where", Some(SelectorList(list))) => self.any_of(list, element),
            ("has", Some(RelativeSelectorList(list))) => list.selectors.iter().any(|relative| {
                let kind = relative.combinator.as_ref().map_or(&CombinatorKind::Descendant, |first| &first.kind);
                let is_inside = matches!(kind, CombinatorKind::Descendant | CombinatorKind::Child);
                let around = element.parent().filter(|_| !is_inside).unwrap_or(element);
                let anchored = Self { anchor: Some((element, kind)), ..self };
                self.charged(around.descendants())
                    .any(|other| anchored.parts(&relative.complex_selector.children, other))
            }),
            (_, Some(Nth(nth))) => {
                let among = nth.matcher.as_ref().and_then(|matcher| matcher.selector.as_ref());
                let counts = |other: &Node<'a, 'a>| among.is_none_or(|list| self.any_of(list, *other));
                counts(&element) && is_nth(&nth.index, siblings(name.contains("last")).filter(counts).count() as i64)
            }
            _ => false,
        }
    }
}

fn is_nth(index: &NthIndex, position: i64) -> bool {
    let (step, first): (i64, i64) = match index {
        NthIndex::Odd(_) => (2, 1),
        NthIndex::Even(_) => (2, 0),
        NthIndex::Integer(number) => (0, (number.value as i32).into()),
        NthIndex::AnPlusB(formula) => (formula.a.into(), formula.b.into()),
    };
    let distance = position - first;
    distance == 0 || (distance.checked_rem(step) == Some(0) && distance / step > 0)
}

fn passes(test: &AttributeSelector, actual: &str) -> bool {
    use AttributeSelectorMatcherKind::{Exact, ExactOrPrefixThenHyphen, MatchWord, Prefix, Substring, Suffix};
    let (kind, wanted) = match (&test.matcher, &test.value) {
        (Some(matcher), Some(AttributeSelectorValue::Ident(word))) => (&matcher.kind, name(word)),
        (Some(matcher), Some(AttributeSelectorValue::Str(InterpolableStr::Literal(text)))) => {
            (&matcher.kind, &*text.value)
        }
        (matcher, _) => return matcher.is_none(),
    };
    let ignores_case = test.modifier.as_ref().is_some_and(|modifier| name(&modifier.ident) == "i");
    let [actual, wanted] =
        [actual, wanted].map(|text| if ignores_case { text.to_ascii_lowercase() } else { text.into() });
    match kind {
        Exact => actual == wanted,
        MatchWord => has_word(&actual, &wanted),
        ExactOrPrefixThenHyphen => {
            actual.strip_prefix(&wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        }
        Prefix => actual.starts_with(&wanted),
        Suffix => actual.ends_with(&wanted),
        Substring => actual.contains(&wanted),
    }
}

fn has_word(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|other| other == word)
}

fn name<'a>(identifier: &'a InterpolableIdent) -> &'a str {
    if let InterpolableIdent::Literal(identifier) = identifier { &identifier.name } else { "" }
}

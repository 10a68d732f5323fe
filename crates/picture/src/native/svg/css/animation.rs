//! What an element's animations leave behind, since a drawing is drawn as it looks once they have ended.

use std::collections::HashMap;

use resvg::usvg::roxmltree::Node;

use super::super::budget::Budget;
use super::scope::Scope;
use super::sheet::Keyframes;
use super::syntax::{split, words};
use super::value::{Properties, Value, is_hidden, is_transparent};

#[derive(Default)]
pub(super) struct Animations<'a> {
    /// The declarations that stay in force after the animations end, from the weakest to the strongest.
    pub lasting: Vec<(&'a str, &'a str)>,
    /// The properties that never come to rest.
    endless: Vec<&'a str>,
}

impl<'a> Animations<'a> {
    /// The animations of the element's own `<animate>` and `<set>` children that start without a user.
    pub fn of_children(element: Node<'a, '_>) -> Self {
        let mut animations = Self::default();
        for child in element.children().filter(|child| matches!(child.tag_name().name(), "animate" | "set")) {
            let has = |name, value| child.attribute(name) == Some(value);
            let is_time = |time: &str| time.trim().starts_with(|first: char| first.is_ascii_digit() || first == '.');
            let starts = child.attribute("begin").is_none_or(|times| times.split(';').any(is_time));
            let is_aimed = child.attributes().any(|attribute| attribute.name() == "href");
            let Some(name) = child.attribute("attributeName").filter(|_| starts && !is_aimed) else { continue };
            let stays = has("fill", "freeze") || child.has_tag_name("set") && !child.has_attribute("dur");
            if has("repeatCount", "indefinite") || has("repeatDur", "indefinite") {
                animations.endless.push(name);
            } else if stays && !has("additive", "sum") {
                let last = child.attribute("values").and_then(|values| split(values, b";").pop());
                animations.lasting.extend(last.or(child.attribute("to")).map(|value| (name, value.trim())));
            }
        }
        animations
    }

    /// Adds the CSS animations that `declared` asks for. The declarations go from the weakest to the strongest.
    pub fn add_declared(
        &mut self,
        declared: &[(&str, &str)],
        keyframes: &'a HashMap<String, Keyframes>,
        scope: &Scope,
        budget: &Budget,
    ) {
        let since_shorthand = &declared[declared.iter().rposition(|(name, _)| *name == "animation").unwrap_or(0)..];
        let settings = since_shorthand.iter().filter(|(name, _)| name.starts_with("animation"));
        let settings =
            Vec::from_iter(settings.filter_map(|&(name, text)| Some((name, scope.substitute(text, budget)?))));
        let lists = Vec::from_iter(settings.iter().map(|(name, text)| (*name, split(text, b","))));
        let Some((_, names)) = lists.iter().rfind(|(name, _)| matches!(*name, "animation" | "animation-name")) else {
            return;
        };
        for (index, item) in names.iter().enumerate() {
            let named = words(item).into_iter().rev().find_map(|word| keyframes.get(word.trim_matches(['"', '\''])));
            let Some(frames) = named else { continue };
            let items = lists.iter().filter_map(|(_, list)| list.iter().cycle().nth(index % list.len().max(1)));
            let settings = Vec::from_iter(items.flat_map(|item| words(item)));
            let values = frames.first.iter().chain(&frames.last).map(|css| css.value.as_str());
            let bytes: usize = values.chain(settings.iter().copied()).map(str::len).sum();
            if budget.spend((100 * (lists.len() + frames.properties.len()) + 20 * bytes) as u64).is_none() {
                return;
            }
            self.add(frames, &settings);
        }
    }

    /// Adds one CSS animation. Where two words in `settings` contradict each other, the later one counts.
    fn add(&mut self, frames: &'a Keyframes, settings: &[&str]) {
        let choice = |among: &[&str]| settings.iter().copied().rfind(|word| among.contains(word)).unwrap_or_default();
        let count = |word: &&str| if *word == "infinite" { Some(f32::INFINITY) } else { word.parse().ok() };
        let count = settings.iter().rev().find_map(count).unwrap_or(1.0);
        let direction = choice(&["normal", "reverse", "alternate", "alternate-reverse"]);
        if choice(&["running", "paused"]) == "paused" {
            return;
        }
        if count.is_infinite() {
            self.endless.extend(frames.properties.iter().map(String::as_str));
        } else if matches!(choice(&["forwards", "backwards", "both"]), "forwards" | "both") {
            let ends_backwards = direction.ends_with("reverse") != (direction.starts_with("alt") && count % 2.0 == 0.0);
            let frame = if ends_backwards { &frames.first } else { &frames.last };
            self.lasting.extend(frame.iter().map(|css| (css.name.as_str(), css.value.as_str())));
        }
    }

    /// Marks an element as one that cannot be drawn, if only an endless animation would show it.
    pub fn mark_if_never_at_rest(&self, properties: &mut Properties) {
        let is_revealed = self.endless.contains(&"visibility") && is_hidden(properties) == Some(true);
        if is_revealed {
            properties.remove("visibility");
        }
        if is_revealed || self.endless.contains(&"opacity") && is_transparent(properties) {
            let what = "a part that shows only during an endless animation";
            properties.insert("opacity".into(), Value::Unresolved(what.into()));
        }
    }
}

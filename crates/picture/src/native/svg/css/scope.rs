//! What an element's values depend on: its variables, its colour scheme and its current colour.

use std::collections::HashMap;
use std::rc::Rc;

use super::super::budget::Budget;
use super::syntax::{MAX_DEPTH, replace_functions};

/// The name of a property that inherits as variables do, and so is kept among them, as is `COLOUR_SCHEME`.
pub(super) const COLOUR: &str = "color";
pub(super) const COLOUR_SCHEME: &str = "color-scheme";

#[derive(Default)]
pub(super) struct Scope {
    parent: Option<Rc<Scope>>,
    /// The variables set in this scope. An invalid one is `None`, and still hides its parent's.
    values: HashMap<String, Option<String>>,
}

impl Scope {
    /// A child scope with the `declared` values, whose `var()` may name each other, or this scope if nothing changes.
    pub fn with(self: &Rc<Self>, declared: &HashMap<&str, &str>, budget: &Budget) -> Rc<Self> {
        let variables = Variables { declared, inherited: self, budget };
        let values = declared.keys().map(|&name| (name.to_owned(), variables.get(name, 0)));
        let values: HashMap<_, _> = values.filter(|(name, value)| self.get(name) != value.as_deref()).collect();
        // Most of this charge is for the memory that a scope takes.
        budget.spend(4000 * values.len() as u64);
        if values.is_empty() { Rc::clone(self) } else { Rc::new(Self { parent: Some(Rc::clone(self)), values }) }
    }

    /// The text with each `var()` replaced. `None` if one has neither a value nor a fallback.
    pub fn substitute(&self, text: &str, budget: &Budget) -> Option<String> {
        Variables { declared: &HashMap::new(), inherited: self, budget }.substitute(text, 0)
    }

    /// Whether only the dark scheme is offered. A drawing that offers both is drawn light, since it goes over white.
    pub fn is_dark(&self) -> bool {
        self.get(COLOUR_SCHEME).is_some_and(|schemes| schemes.contains("dark") && !schemes.contains("light"))
    }

    pub fn current_colour(&self) -> Option<&str> {
        self.get(COLOUR)
    }

    fn get(&self, name: &str) -> Option<&str> {
        let mut scopes = std::iter::successors(Some(self), |scope| scope.parent.as_deref());
        scopes.find_map(|scope| scope.values.get(name))?.as_deref()
    }
}

struct Variables<'a> {
    declared: &'a HashMap<&'a str, &'a str>,
    inherited: &'a Scope,
    budget: &'a Budget<'a>,
}

impl Variables<'_> {
    fn get(&self, name: &str, depth: u32) -> Option<String> {
        match self.declared.get(name).copied() {
            None | Some("inherit" | "unset" | "revert") => self.inherited.get(name).map(str::to_owned),
            Some("initial") => None,
            Some(text) => self.substitute(text, depth + 1),
        }
    }

    fn substitute(&self, text: &str, depth: u32) -> Option<String> {
        // The depth limit stops variables that name each other in a circle.
        if depth > MAX_DEPTH {
            return None;
        }
        replace_functions(text, |name, arguments| {
            let replacement = if name.eq_ignore_ascii_case("var") {
                let (variable, fallback) = arguments.split_once(',').map_or((arguments, None), |(a, b)| (a, Some(b)));
                self.get(variable.trim(), depth).or_else(|| self.substitute(fallback?.trim(), depth + 1))
            } else {
                self.substitute(arguments, depth + 1).map(|arguments| format!("{name}({arguments})"))
            };
            self.budget.spend(500 + 50 * (arguments.len() + replacement.as_ref().map_or(0, String::len)) as u64)?;
            replacement
        })
    }
}

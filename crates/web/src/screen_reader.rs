//! A canvas has no controls that a screen reader could explore, so it is told what has the focus and what is new.

use egui::accesskit::{Live, Node, Toggled, TreeUpdate};

fn line(node: &Node) -> Option<String> {
    let is_on = node.toggled() == Some(Toggled::True);
    let name = node.label().or(node.value())?;
    let state = node.numeric_value().map(|value| value.to_string()).or(is_on.then(|| "✓".to_owned()));
    Some(state.map_or_else(|| name.to_owned(), |state| format!("{name} {state}")))
}

pub(crate) fn lines(update: &TreeUpdate) -> Vec<String> {
    let told = update.nodes.iter().filter(|(id, node)| *id == update.focus || node.live() == Some(Live::Polite));
    told.filter_map(|(_, node)| line(node)).collect()
}

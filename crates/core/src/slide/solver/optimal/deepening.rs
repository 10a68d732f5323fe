//! Iterative deepening that goes depth first by batches of nodes, and can pause after any batch.

use std::sync::Arc;

use super::expansion::{BATCH, Expansion, Node};
use super::patterns::Patterns;
use crate::slide::solver::budget::Budget;
use crate::slide::solver::grid::direction_into;
use crate::slide::{Board, Direction};

const TICKS_PER_BATCH: usize = 100;
const TICKS_PER_NODE: usize = 60;

/// The children of one batch of the layer above.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    expanded: usize,
}

pub(super) struct Deepening {
    expansion: Box<Expansion>,
    /// The length of the solutions that this round looks for.
    bound: u8,
    /// The layer at each depth up to the bound.
    layers: Vec<Layer>,
    depth: usize,
}

impl Deepening {
    pub(super) fn new(board: &Board, patterns: Arc<Patterns>) -> Self {
        let (expansion, root) = Expansion::new(board, patterns);
        let layers = vec![Layer { nodes: vec![root], expanded: 0 }];
        let mut search = Self { expansion: Box::new(expansion), bound: 0, layers, depth: 0 };
        search.start_round(root.estimate());
        search
    }

    fn start_round(&mut self, bound: u8) {
        self.bound = bound;
        self.layers.resize_with(usize::from(bound) + 1, Layer::default);
        self.layers[0].expanded = 0;
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<Direction>> {
        while !budget.is_spent() {
            let (above, below) = self.layers.split_at_mut(self.depth + 1);
            let layer = &mut above[self.depth];
            let batch = layer.expanded..layer.nodes.len().min(layer.expanded + BATCH);
            match below.first_mut() {
                // All solutions of a board have the same parity.
                _ if batch.is_empty() && self.depth == 0 => self.start_round(self.bound + 2),
                _ if batch.is_empty() => self.depth -= 1,
                // Only the goal has an estimate of zero, and so only it gets this far.
                None => return Some(self.path()),
                Some(next) => {
                    budget.spend(TICKS_PER_BATCH + batch.len() * TICKS_PER_NODE);
                    (layer.expanded, next.expanded) = (batch.end, 0);
                    self.depth += 1;
                    self.expansion.expand(&layer.nodes, batch, self.bound - self.depth as u8, &mut next.nodes);
                }
            }
        }
        None
    }

    /// The moves to the first node of the deepest layer.
    fn path(&self) -> Vec<Direction> {
        let (mut path, mut index) = (Vec::new(), 0);
        for layer in self.layers[1..].iter().rev() {
            let node = layer.nodes[index];
            path.push(direction_into(node.last_gap.into(), node.gap.into()));
            index = node.parent.into();
        }
        path.reverse();
        path
    }
}

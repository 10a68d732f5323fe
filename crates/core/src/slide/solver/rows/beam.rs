//! A beam search: of all the boards one move on, only the least disordered are kept.

use super::disorder::Disorder;
use super::hashes::{Keys, Met};
use super::ranking::Ranking;
use super::steering::Steering;
use crate::slide::solver::budget::Budget;
use crate::slide::solver::grid::{direction_into, neighbours};
use crate::slide::{Board, Direction, Size};

/// The disorder that a move must remove to be worth keeping. Disorder cannot fall for ever, so the search ends.
const TOLL: i64 = 2;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// The board's disorder, relative to that of the starting board.
    disorder: i32,
    link: Link,
}

/// A node's parent and gap, which is all that is kept of the earlier layers.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    gap: u16,
}

/// The layer to whose first node the search falls back if it stalls.
#[derive(Clone, Copy, Default)]
struct Best {
    score: i64,
    depth: usize,
}

pub(super) struct Beam {
    width: usize,
    goal: Board,
    neighbours: Vec<Vec<u16>>,
    disorder: Disorder,
    steering: Steering,
    ranking: Ranking,
    keys: Keys,
    met: Met,
    /// The latest layer's nodes, best first. `boards` holds their boards end to end.
    nodes: Vec<Node>,
    boards: Vec<u16>,
    spare_boards: Vec<u16>,
    children: Vec<Node>,
    links: Vec<Box<[Link]>>,
    best: Best,
}

impl Beam {
    pub(super) fn ticks_per_node(size: Size) -> usize {
        100 + size.cells() / 10
    }

    /// A search from `board` that keeps at most `width` nodes in a layer.
    pub(super) fn new(board: &Board, width: u16) -> Self {
        let (size, width, keys) = (board.size(), usize::from(width), Keys::new(board.size()));
        let link = Link { parent: 0, gap: board.gap() as u16 };
        let cells_beside = |gap| neighbours(size, gap).map(|cell| cell as u16).collect();
        Self {
            width,
            goal: Board::solved(size),
            neighbours: (0..size.cells()).map(cells_beside).collect(),
            disorder: Disorder::new(size),
            steering: Steering::new(size, width),
            ranking: Ranking::default(),
            met: Met::new(width),
            nodes: vec![Node { hash: keys.hash(board), disorder: 0, link }],
            keys,
            boards: board.tiles().to_vec(),
            spare_boards: Vec::new(),
            children: Vec::new(),
            links: vec![Box::new([link])],
            best: Best::default(),
        }
    }

    pub(super) fn ticks_spent(&self) -> usize {
        self.links.iter().map(|layer| layer.len()).sum::<usize>() * Self::ticks_per_node(self.goal.size())
    }

    /// The moves to the goal or, once the search stalls, to the best board on the way.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<Direction>> {
        let size = self.goal.size();
        let patience = 20 + 2 * size.width();
        while !budget.is_spent() {
            budget.spend(self.nodes.len() * Self::ticks_per_node(size));
            self.expand();
            self.select();
            self.move_tiles();
            let depth = self.links.len() - 1;
            let mut boards = self.nodes.iter().zip(self.boards.chunks_exact(size.cells()));
            if let Some(index) = boards.position(|(node, tiles)| node.hash == Keys::GOAL && tiles == self.goal.tiles())
            {
                return Some(self.path(depth, index));
            }
            match self.nodes.first().map(|node| i64::from(node.disorder) + TOLL * depth as i64) {
                Some(score) if score < self.best.score => self.best = Best { score, depth },
                Some(_) if depth < self.best.depth + patience => {}
                _ => return Some(self.path(self.best.depth, 0)),
            }
        }
        None
    }

    fn expand(&mut self) {
        self.children.clear();
        let layer_before = &self.links[self.links.len().saturating_sub(2)];
        let boards = self.boards.chunks_exact(self.goal.tiles().len());
        for (parent, (node, tiles)) in self.nodes.iter().zip(boards).enumerate() {
            let (to, last_gap) = (usize::from(node.link.gap), layer_before[usize::from(node.link.parent)].gap);
            for &gap in self.neighbours[to].iter().filter(|&&gap| gap != last_gap) {
                let from = usize::from(gap);
                self.children.push(Node {
                    hash: node.hash.wrapping_add(self.keys.change(tiles[from], from, to)),
                    disorder: node.disorder + self.disorder.change(tiles, from, to),
                    link: Link { parent: parent as u16, gap },
                });
            }
        }
    }

    /// Builds the next layer from the best children that are not repeats.
    fn select(&mut self) {
        self.steering.start_layer(self.links.len() - 1, &self.disorder, &self.boards[..self.goal.tiles().len()]);
        let ranked = self.ranking.rank(&self.children, |child| child.disorder + self.steering.penalty(child.link.gap));
        self.nodes.clear();
        for child in ranked.iter().map(|&index| self.children[index as usize]) {
            if self.nodes.len() == self.width {
                break;
            } else if self.steering.has_room(child.link.gap) && self.met.insert(child.hash) {
                self.steering.admit(child.link.gap);
                self.nodes.push(child);
            }
        }
    }

    /// Makes the new layer's boards from their parents'.
    fn move_tiles(&mut self) {
        let (cells, parents) = (self.goal.tiles().len(), &self.links[self.links.len() - 1]);
        self.spare_boards.resize(self.nodes.len() * cells, 0);
        for (node, tiles) in self.nodes.iter().zip(self.spare_boards.chunks_exact_mut(cells)) {
            let (parent, gap) = (usize::from(node.link.parent), usize::from(node.link.gap));
            let before = &self.boards[parent * cells..][..cells];
            tiles.copy_from_slice(before);
            (tiles[usize::from(parents[parent].gap)], tiles[gap]) = (before[gap], 0);
        }
        std::mem::swap(&mut self.boards, &mut self.spare_boards);
        self.links.push(self.nodes.iter().map(|node| node.link).collect());
    }

    fn path(&self, depth: usize, mut index: usize) -> Vec<Direction> {
        let mut gaps = Vec::new();
        for layer in self.links[..=depth].iter().rev() {
            gaps.push(usize::from(layer[index].gap));
            index = layer[index].parent.into();
        }
        gaps.windows(2).rev().map(|pair| direction_into(pair[1], pair[0])).collect()
    }
}

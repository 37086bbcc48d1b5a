//! The graph that the chain search walks: a position's nodes, and the strong and weak links between
//! them. A node is one candidate, or one digit in a group of cells.

use std::collections::HashMap;

use crate::engine::explain::position::Position;
use crate::engine::explain::techniques::{als, strong_links};
use crate::engine::explain::{Bond, EitherOr, Node};
use crate::engine::{Candidate, CellSet, Digit, Need};

/// Which strong links a chain may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// Only links between single candidates are allowed.
    Plain,
    /// Links between groups of cells in a unit are allowed too.
    Grouped,
    /// Only links within a cell or an almost locked set are allowed.
    Sets,
    All,
}

/// A strong link, as it is stored under the node that it starts from.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: usize,
    /// How hard the link is to follow.
    pub cost: usize,
    pub bond: Bond,
}

/// The nodes and their links. A node is referred to by its index, and the single candidates come
/// first.
#[derive(Default)]
pub struct LinkGraph {
    pub nodes: Vec<Node>,
    pub candidate_count: usize,
    pub strong: Vec<Vec<Edge>>,
    /// The nodes that each node rules out. Those of its own digit are listed only if they have a
    /// strong link.
    pub weak: Vec<Vec<usize>>,
    indexes: HashMap<Node, usize>,
}

impl LinkGraph {
    pub fn new(position: &Position, links: Links) -> Self {
        let mut graph = Self::default();
        for candidate in position.notes().candidates() {
            graph.index(candidate.into());
        }
        graph.candidate_count = graph.nodes.len();
        graph.add_sets(position, 1);
        if links != Links::Sets {
            graph.add_units(position, links != Links::Plain);
        }
        if matches!(links, Links::Sets | Links::All) {
            for size in 2..=als::LARGEST {
                graph.add_sets(position, size);
            }
        }
        graph.add_weak_links(position);
        graph
    }

    fn index(&mut self, node: Node) -> usize {
        *self.indexes.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }

    /// Adds a strong link, unless the two nodes have one already. The simplest links are added
    /// first.
    fn join(&mut self, from: usize, to: usize, bond: Bond) {
        if self.strong[from].iter().all(|edge| edge.to != to) {
            let link = EitherOr { from: self.nodes[from], to: self.nodes[to], bond };
            self.strong[from].push(Edge { to, cost: cost(&link), bond });
        }
    }

    fn add_units(&mut self, position: &Position, allows_groups: bool) {
        for (digit, unit) in Digit::all()
            .flat_map(|digit| position.rules.units().iter().copied().map(move |unit| (digit, unit)))
        {
            // In a box, a row and a column of places may share a cell, which can then be counted
            // with either end of the link.
            let apart = |[one, other]: [CellSet; 2]| [[one - other, other], [one, other - one]];
            for ends in strong_links::halves(position, digit, unit).into_iter().flat_map(apart) {
                if allows_groups || ends.iter().all(|end| end.len() == 1) {
                    let [one, other] = ends.map(|cells| self.index(Node { digit, cells }));
                    let bond = Bond::Need(Need::Place { digit, unit });
                    self.join(one, other, bond);
                    self.join(other, one, bond);
                }
            }
        }
    }

    fn add_sets(&mut self, position: &Position, size: usize) {
        for set in als::sets(position, size) {
            let bond = (set.cells.only())
                .map_or(Bond::AlmostLockedSet(set.cells), |cell| Bond::Need(Need::Cell(cell)));
            let node = |digit| Node { digit, cells: set.cells & position.places(digit) };
            let ends: Vec<usize> = set.digits.iter().map(|digit| self.index(node(digit))).collect();
            for &from in &ends {
                for &to in ends.iter().filter(|&&to| to != from) {
                    self.join(from, to, bond);
                }
            }
        }
    }

    fn add_weak_links(&mut self, position: &Position) {
        let mut linked: [Vec<(usize, CellSet)>; 9] = Default::default();
        for (index, node) in self.nodes.iter().enumerate() {
            if !self.strong[index].is_empty() {
                linked[node.digit.index()].push((index, node.cells));
            }
        }
        let ruled_out = |node: &Node| {
            let seen = position.rules.seeing_all(node.cells);
            let alike =
                linked[node.digit.index()].iter().filter(|&&(_, cells)| (cells - seen).is_empty());
            let cellmates = node.cells.only().into_iter().flat_map(|cell| {
                let others = position.candidates(cell).iter().filter(|&digit| digit != node.digit);
                others.map(move |digit| Node::from(Candidate::new(cell, digit)))
            });
            cellmates
                .map(|mate| self.indexes[&mate])
                .chain(alike.map(|&(index, _)| index))
                .collect()
        };
        self.weak = self.nodes.iter().map(ruled_out).collect();
    }
}

/// Estimates how hard a link is to see. A group is harder than a candidate, and a set gets harder
/// with each cell.
pub fn cost(link: &EitherOr) -> usize {
    match link.bond {
        Bond::AlmostLockedSet(cells) => 1 + cells.len() * 3 / 2,
        Bond::Need(_) if link.from.cells.len() + link.to.cells.len() > 2 => 3,
        Bond::Need(_) => 2,
    }
}

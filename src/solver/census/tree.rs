//! A tree that stands for every solution of a component, without listing them.
//!
//! The tree has a node for each group of the plan, and its leaves are the boxes. A *state* of a node
//! is one way in which its group can give mines to its unfinished numbers. An *edge* says that one
//! state from each of a node's two children fit together, and which state of the node they make.
//!
//! In the row `a 1 b 1 c`, each leaf has two states: no mine, or one. The joins have these edges:
//!
//! | node | left state | right state | state that they make |
//! | --- | --- | --- | --- |
//! | ab | a has 1 | b has 0 | ab gives 0 to the second number |
//! | ab | a has 0 | b has 1 | ab gives 1 to the second number |
//! | abc | ab gives 0 | c has 1 | every number is met |
//! | abc | ab gives 1 | c has 0 | every number is met |
//!
//! All the arrangements within a group that look the same from outside share one state. That is why
//! a tree of a few thousand edges can stand for billions of solutions.

use super::passes::TableLayout;
use std::cell::OnceCell;
use std::ops::Range;

/// The three fields are states, which are numbered through the whole tree.
/// `left` is of the child that has more states, which need not be the plan's left part.
#[derive(Clone, Copy)]
pub struct Edge {
    pub left: u32,
    pub right: u32,
    pub joined: u32,
}

pub struct TreeNode {
    pub states: Range<usize>,
    /// Where the node's edges are in [`Tree::edges`]. A leaf has none.
    pub edges: Range<usize>,
}

pub struct Leaf {
    pub cells: u8,
    /// The mines in the box in its first state. Each further state has one more.
    pub least_mines: u8,
}

/// A state of a leaf, with the number of mines that the box holds in it.
#[derive(Clone, Copy)]
pub struct LeafState {
    pub index: usize,
    pub mines: u8,
}

pub struct Tree {
    /// There is one leaf for each box. They have the same indices as the first nodes.
    pub leaves: Vec<Leaf>,
    /// Children come before their parent. The last node is the root, and has only one state.
    pub nodes: Vec<TreeNode>,
    pub edges: Vec<Edge>,
    /// Whether each state is a part of some solution.
    pub is_used: Vec<bool>,
    /// It is worked out by the first count, and kept for the others.
    pub table_layout: OnceCell<TableLayout>,
}

impl Tree {
    /// About how much memory the tree takes. Spare capacity counts only up to what was reserved at
    /// the start, as the system gives no memory to the untouched end of a large list.
    pub fn bytes(&self) -> usize {
        let edges = self
            .edges
            .capacity()
            .min(self.edges.len() + 4 * self.nodes.len());
        size_of::<Edge>() * edges + size_of_val(&self.nodes[..]) + self.is_used.len()
    }

    /// The indices of the nodes that are not leaves, with children before their parents.
    pub fn joins(&self) -> Range<usize> {
        self.leaves.len()..self.nodes.len()
    }

    pub fn edges_of(&self, node: usize) -> &[Edge] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// The states of a box that are a part of some solution.
    pub fn leaf_states(&self, leaf: usize) -> impl Iterator<Item = LeafState> + Clone {
        let states = self.nodes[leaf].states.clone();
        states
            .zip(self.leaves[leaf].least_mines..)
            .filter(|&(index, _)| self.is_used[index])
            .map(|(index, mines)| LeafState { index, mines })
    }

    /// Goes down from the root, marks the states that lead to it, and drops the edges that do not.
    pub fn prune(&mut self, state_count: usize) {
        self.is_used = vec![false; state_count];
        self.is_used[state_count - 1] = true;
        for node in self.nodes.iter_mut().rev() {
            let mut kept_end = node.edges.start;
            for index in node.edges.clone() {
                let edge = self.edges[index];
                if self.is_used[edge.joined as usize] {
                    self.is_used[edge.left as usize] = true;
                    self.is_used[edge.right as usize] = true;
                    self.edges[kept_end] = edge;
                    kept_end += 1;
                }
            }
            node.edges.end = kept_end;
        }
    }
}

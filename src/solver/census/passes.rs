//! Counts the solutions of one component, in two passes over its [`Tree`].
//!
//! The pass up gives each state a table of *inside* weights: the ways to reach that state with each
//! count of mines in its group. Each edge multiplies the tables of its two states, and adds the
//! product to the state that they make.
//!
//! The pass down gives each state *outside* weights: the ways to fill all the rest of the board.
//! At a leaf, inside times outside is the weight of the layouts in which the box holds that many
//! mines. So two passes give the odds of every box at once.

use super::tree::{Edge, Tree};
use super::weight::{Weight, convolve, correlate};
use crate::model::{Dealer, Shape};
use crate::solver::budget::{Budget, Exhausted};
use std::ops::Range;

/// What each entry of a table costs in the budget, apart from the multiplications.
const STEPS_PER_ENTRY: usize = 40;

/// The weight of the layouts in which a box holds 0 mines, 1 mine, and so on. A box lies within one number's cells.
pub type BoxWeights<W> = [W; Shape::MOST_NEIGHBOURS + 1];

/// Says where a state's table lies in the list that all the states share.
#[derive(Clone, Copy)]
struct TableSpan {
    start: u32,
    /// The table has an entry for each count in `least_mines..end_mines`.
    least_mines: u32,
    end_mines: u32,
}

impl TableSpan {
    fn entries(self) -> Range<usize> {
        self.start as usize..(self.start + self.end_mines - self.least_mines) as usize
    }
}

/// Says where the tables of all of a tree's states lie.
pub struct TableLayout {
    spans: Vec<TableSpan>,
    /// The length of all the tables together.
    entries: usize,
    /// How many products the pass up takes.
    multiplications: usize,
}

/// Says where the tables that one edge works on lie.
struct EdgeTables {
    left: Range<usize>,
    right: Range<usize>,
    /// The entry of the joined state's table at which the product of the other two begins.
    product_start: usize,
}

impl EdgeTables {
    fn of(edge: Edge, spans: &[TableSpan]) -> Self {
        let left = spans[edge.left as usize];
        let right = spans[edge.right as usize];
        let joined = spans[edge.joined as usize];
        let product_start =
            joined.start + left.least_mines + right.least_mines - joined.least_mines;
        Self {
            left: left.entries(),
            right: right.entries(),
            product_start: product_start as usize,
        }
    }
}

/// A component's tree, after the pass up.
pub struct ComponentCount<'t, W> {
    tree: &'t Tree,
    /// Where each state's table is in `inside`.
    spans: &'t [TableSpan],
    inside: Vec<W>,
    /// The factors by which the tables of nodes were normalised. Most nodes need none.
    pub scale_factors: Vec<W>,
}

impl<'t, W: Weight> ComponentCount<'t, W> {
    /// Makes the pass up. `box_weight(cells, mines)` weighs that many mines in a box of that many cells.
    pub fn pass_up(
        tree: &'t Tree,
        box_weight: impl Fn(u8, u8) -> W,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        budget.hold(size_of::<TableSpan>() * tree.is_used.len())?;
        let layout = tree.table_layout.get_or_init(|| lay_out_tables(tree));
        let entries = layout.entries;
        // This pays for both passes.
        budget.spend(2 * layout.multiplications + STEPS_PER_ENTRY * entries)?;
        budget.hold(size_of::<W>() * (entries + tree.nodes.len()))?;
        let mut count = Self {
            tree,
            spans: &layout.spans,
            inside: vec![W::default(); entries],
            scale_factors: Vec::new(),
        };
        for (index, leaf) in tree.leaves.iter().enumerate() {
            for state in tree.leaf_states(index) {
                let entry = count.spans[state.index].start as usize;
                count.inside[entry] = box_weight(leaf.cells, state.mines);
            }
        }
        for node in tree.joins() {
            let entries = count.entries_of(node);
            let (children, ours) = count.inside[..entries.end].split_at_mut(entries.start);
            for &edge in tree.edges_of(node) {
                let tables = EdgeTables::of(edge, count.spans);
                let product = &mut ours[tables.product_start - entries.start..];
                convolve(product, &children[tables.left], &children[tables.right]);
            }
            let factor = W::normalise(ours);
            if factor != W::ONE {
                count.scale_factors.push(factor);
            }
            // The work is paid for already. This only notices if it has been cancelled.
            budget.spend(1)?;
        }
        Ok(count)
    }

    /// The memory that the pass down will need for its tables.
    pub fn pass_down_bytes(&self) -> usize {
        size_of_val(&self.inside[..])
    }

    /// Where the tables of all of a node's states lie.
    fn entries_of(&self, node: usize) -> Range<usize> {
        let states = &self.tree.nodes[node].states;
        self.spans[states.start].start as usize..self.spans[states.end - 1].entries().end
    }

    /// The fewest mines that the component can hold, and the weight of each total from there up.
    pub fn totals(&self) -> (usize, &[W]) {
        let root = self.spans[self.spans.len() - 1];
        (root.least_mines as usize, &self.inside[root.entries()])
    }

    /// Makes the pass down, and calls `on_box` with the index and the weights of each leaf.
    /// `rest_of_board` weighs everything outside the component, for each of [`Self::totals`].
    pub fn pass_down(&self, rest_of_board: &[W], mut on_box: impl FnMut(usize, &BoxWeights<W>)) {
        let tree = self.tree;
        let mut outside = vec![W::default(); self.inside.len()];
        let root_start = self.inside.len() - rest_of_board.len();
        outside[root_start..].copy_from_slice(rest_of_board);
        for node in tree.joins().rev() {
            let entries = self.entries_of(node);
            let (children, ours) = outside[..entries.end].split_at_mut(entries.start);
            // The factor can be forgotten, as only the ratios within each box are used.
            W::normalise(ours);
            for &edge in tree.edges_of(node) {
                let EdgeTables {
                    left,
                    right,
                    product_start,
                } = EdgeTables::of(edge, self.spans);
                let outside_both = &ours[product_start - entries.start..];
                correlate(
                    &mut children[left.clone()],
                    outside_both,
                    &self.inside[right.clone()],
                );
                correlate(&mut children[right], outside_both, &self.inside[left]);
            }
        }
        for leaf in 0..tree.leaves.len() {
            let mut weights = BoxWeights::<W>::default();
            for state in tree.leaf_states(leaf) {
                let entry = self.spans[state.index].start as usize;
                weights[usize::from(state.mines)] = self.inside[entry].times(outside[entry]);
            }
            on_box(leaf, &weights);
        }
    }
}

/// What a random solution does in one node: the state that it is in, and the mines in its group.
#[derive(Clone, Copy)]
struct NodeChoice {
    state: u32,
    mines: u32,
}

impl ComponentCount<'_, f64> {
    /// Picks a random solution that has `total` mines, and returns how many each box holds in it.
    pub fn sample(&self, total: usize, dice: &mut Dealer) -> Option<Vec<usize>> {
        let tree = self.tree;
        let root = NodeChoice {
            state: self.spans.len() as u32 - 1,
            mines: total as u32,
        };
        // Every entry but the root's is overwritten by the node's parent before it is read.
        let mut choices = vec![root; tree.nodes.len()];
        for node in tree.joins().rev() {
            for child in dice.pick(self.ways_to_split(node, choices[node]))? {
                let child_node = tree
                    .nodes
                    .partition_point(|node| node.states.end <= child.state as usize);
                choices[child_node] = child;
            }
        }
        let boxes = &choices[..tree.leaves.len()];
        Some(boxes.iter().map(|choice| choice.mines as usize).collect())
    }

    /// Every pair of choices for a node's children that makes `parent`, with its weight.
    fn ways_to_split(
        &self,
        node: usize,
        parent: NodeChoice,
    ) -> impl Iterator<Item = ([NodeChoice; 2], f64)> + Clone {
        let edges = self.tree.edges_of(node).iter();
        edges
            .filter(move |edge| edge.joined == parent.state)
            .flat_map(move |edge| {
                let span = self.spans[edge.left as usize];
                (span.least_mines..span.end_mines.min(parent.mines + 1)).map(move |mines| {
                    let left = NodeChoice {
                        state: edge.left,
                        mines,
                    };
                    let right = NodeChoice {
                        state: edge.right,
                        mines: parent.mines - mines,
                    };
                    ([left, right], self.weight_of(left) * self.weight_of(right))
                })
            })
    }

    fn weight_of(&self, choice: NodeChoice) -> f64 {
        let span = self.spans[choice.state as usize];
        if (span.least_mines..span.end_mines).contains(&choice.mines) {
            self.inside[(span.start + choice.mines - span.least_mines) as usize]
        } else {
            0.0
        }
    }
}

/// Works out which counts of mines each state can have, and puts their tables one after another.
fn lay_out_tables(tree: &Tree) -> TableLayout {
    let not_reached = TableSpan {
        start: 0,
        least_mines: u32::MAX,
        end_mines: 0,
    };
    let mut spans = vec![not_reached; tree.is_used.len()];
    for leaf in 0..tree.leaves.len() {
        for state in tree.leaf_states(leaf) {
            spans[state.index].least_mines = u32::from(state.mines);
            spans[state.index].end_mines = u32::from(state.mines) + 1;
        }
    }
    let mut multiplications = 0;
    for node in tree.joins() {
        for edge in tree.edges_of(node) {
            let left = spans[edge.left as usize];
            let right = spans[edge.right as usize];
            let joined = &mut spans[edge.joined as usize];
            joined.least_mines = joined.least_mines.min(left.least_mines + right.least_mines);
            joined.end_mines = joined.end_mines.max(left.end_mines + right.end_mines - 1);
            multiplications += left.entries().len() * right.entries().len();
        }
    }
    let mut entries = 0;
    for span in &mut spans {
        span.start = entries as u32;
        // A state that no solution uses was never reached, and this makes its table empty.
        span.least_mines = span.least_mines.min(span.end_mines);
        entries += (span.end_mines - span.least_mines) as usize;
    }
    TableLayout {
        spans,
        entries,
        multiplications,
    }
}

//! One pass up a tree counts its solutions by how many mines they use. One pass down gives each
//! state the weight of everything outside it, which yields every box's odds at once.

use super::tree::{Edge, Tree};
use super::weight::{Weight, convolve, correlate};
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};
use std::ops::Range;

const TERM_STEPS: usize = 40;

/// Where a state's polynomial lies in a table. Its terms are for `least..end` mines.
#[derive(Clone, Copy)]
struct Span {
    at: u32,
    least: u32,
    end: u32,
}

impl Span {
    fn terms(self) -> Range<usize> {
        self.at as usize..(self.at + self.end - self.least) as usize
    }
}

pub struct Counted<'t, W> {
    tree: &'t Tree,
    spans: Vec<Span>,
    ways: Vec<W>,
    /// The factor by which each node's table was normalised.
    pub factors: Vec<W>,
}

impl<'t, W: Weight> Counted<'t, W> {
    /// `load(cells, mines)` is the weight of that many mines in a box of that many cells.
    pub fn up(
        tree: &'t Tree,
        load: impl Fn(u8, u8) -> W,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        budget.hold(size_of::<Span>() * tree.alive.len())?;
        let (spans, terms) = lay_out(tree, budget)?;
        budget.hold(size_of::<W>() * (terms + tree.nodes.len()))?;
        let mut counted = Self {
            tree,
            spans,
            ways: vec![W::default(); terms],
            factors: vec![W::ONE; tree.nodes.len()],
        };
        for (index, leaf) in tree.leaves.iter().enumerate() {
            for (state, mines) in tree.loads(index) {
                counted.ways[counted.spans[state].at as usize] = load(leaf.cells, mines);
            }
        }
        for index in tree.leaves.len()..tree.nodes.len() {
            let table = counted.table(index);
            let (below, ours) = counted.ways[..table.end].split_at_mut(table.start);
            for &edge in &tree.edges[tree.nodes[index].edges.clone()] {
                let (left, right, at) = operands(&counted.spans, edge);
                convolve(&mut ours[at - table.start..], &below[left], &below[right]);
            }
            counted.factors[index] = W::normalise(ours);
            budget.spend(1)?;
        }
        Ok(counted)
    }

    /// What the pass down needs too.
    pub fn table_bytes(&self) -> usize {
        size_of_val(&self.ways[..])
    }

    fn table(&self, node: usize) -> Range<usize> {
        let states = &self.tree.nodes[node].states;
        self.spans[states.start].at as usize..self.spans[states.end - 1].terms().end
    }

    /// The fewest mines that the component can hold, and the weight of each total from there up.
    pub fn totals(&self) -> (usize, &[W]) {
        let root = self.spans[self.spans.len() - 1];
        (root.least as usize, &self.ways[root.terms()])
    }

    /// `outside` weighs the rest of the board for each of [`Self::totals`]. Calls `found` with each
    /// box, and the weight of its holding each number of mines.
    pub fn down(&self, outside: &[W], mut found: impl FnMut(usize, &[W; 9])) {
        let tree = self.tree;
        let mut worth = vec![W::default(); self.ways.len()];
        worth[self.ways.len() - outside.len()..].copy_from_slice(outside);
        for index in (tree.leaves.len()..tree.nodes.len()).rev() {
            let table = self.table(index);
            let (below, ours) = worth[..table.end].split_at_mut(table.start);
            W::normalise(ours);
            for &edge in &tree.edges[tree.nodes[index].edges.clone()] {
                let (left, right, at) = operands(&self.spans, edge);
                let above = &ours[at - table.start..];
                correlate(&mut below[left.clone()], above, &self.ways[right.clone()]);
                correlate(&mut below[right], above, &self.ways[left]);
            }
        }
        for index in 0..tree.leaves.len() {
            let mut weights = [W::default(); 9];
            for (state, mines) in tree.loads(index) {
                let at = self.spans[state].at as usize;
                weights[usize::from(mines)] = self.ways[at].times(worth[at]);
            }
            found(index, &weights);
        }
    }
}

impl Counted<'_, f64> {
    /// The mines in each box, in one of the solutions that have `total` of them.
    pub fn draw(&self, total: usize, dice: &mut Dealer) -> Option<Vec<usize>> {
        let Tree {
            nodes,
            edges,
            leaves,
            ..
        } = self.tree;
        let ways = |state: u32, mines: u32| {
            let span = self.spans[state as usize];
            if (span.least..span.end).contains(&mines) {
                self.ways[(span.at + mines - span.least) as usize]
            } else {
                0.0
            }
        };
        // A state and its mines for each node. Each is set before it is read, from the root down.
        let mut chosen = vec![(self.spans.len() as u32 - 1, total as u32); nodes.len()];
        for index in (leaves.len()..nodes.len()).rev() {
            let (state, mines) = chosen[index];
            let splits = edges[nodes[index].edges.clone()]
                .iter()
                .filter(|edge| edge.joined == state)
                .flat_map(|edge| {
                    let Span { least, end, .. } = self.spans[edge.left as usize];
                    (least..end.min(mines + 1))
                        .map(move |left| [(edge.left, left), (edge.right, mines - left)])
                });
            let weigh = |[a, b]: [(u32, u32); 2]| ([a, b], ways(a.0, a.1) * ways(b.0, b.1));
            for part in dice.pick(splits.map(weigh))? {
                chosen[nodes.partition_point(|node| node.states.end <= part.0 as usize)] = part;
            }
        }
        Some(
            chosen[..leaves.len()]
                .iter()
                .map(|&(_, mines)| mines as usize)
                .collect(),
        )
    }
}

/// The terms of an edge's two parts, and where their product starts.
fn operands(spans: &[Span], edge: Edge) -> (Range<usize>, Range<usize>, usize) {
    let [left, right, joined] =
        [edge.left, edge.right, edge.joined].map(|state| spans[state as usize]);
    (
        left.terms(),
        right.terms(),
        (joined.at + left.least + right.least - joined.least) as usize,
    )
}

/// Finds each state's span and the size of the table, and pays for both passes in advance.
fn lay_out(tree: &Tree, budget: &mut Budget) -> Result<(Vec<Span>, usize), Exhausted> {
    let mut spans = vec![
        Span {
            at: 0,
            least: u32::MAX,
            end: 0
        };
        tree.alive.len()
    ];
    for (state, mines) in (0..tree.leaves.len()).flat_map(|leaf| tree.loads(leaf)) {
        spans[state] = Span {
            at: 0,
            least: mines.into(),
            end: u32::from(mines) + 1,
        };
    }
    let mut products = 0;
    for edge in tree
        .nodes
        .iter()
        .flat_map(|node| &tree.edges[node.edges.clone()])
    {
        let (left, right) = (spans[edge.left as usize], spans[edge.right as usize]);
        let joined = &mut spans[edge.joined as usize];
        joined.least = joined.least.min(left.least + right.least);
        joined.end = joined.end.max(left.end + right.end - 1);
        products += left.terms().len() * right.terms().len();
    }
    let mut terms = 0;
    for span in &mut spans {
        *span = Span {
            at: terms as u32,
            least: span.least.min(span.end),
            end: span.end,
        };
        terms += (span.end - span.least) as usize;
    }
    budget.spend(2 * products + TERM_STEPS * terms)?;
    Ok((spans, terms))
}

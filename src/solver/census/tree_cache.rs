//! Remembers the trees of small components, so that they need not be built again.
//!
//! Looking ahead counts hundreds of positions that differ by a cell or two, and most of their components have been
//! met before. A tree depends only on its component's *shape*: the sizes of the boxes, the numbers that each touches,
//! and the mines that those need. Where it lies on the board does not matter.
//!
//! A remembered tree is charged to the budget as if it were built anew. So no answer depends on what was counted before.

use super::frontier::{Component, Frontier};
use super::tree::Tree;
use super::tree_builder::{CountError, build_tree};
use crate::solver::budget::Budget;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

/// A component with more boxes or numbers than this is seldom met twice.
const MAX_PARTS: usize = 48;
/// Once the trees take this much memory, they are all forgotten.
const MAX_BYTES: usize = 1024 * 1024;

thread_local! {
    static CACHE: RefCell<TreeCache> = RefCell::default();
}

#[derive(Clone)]
struct BuiltTree {
    tree: Result<Rc<Tree>, CountError>,
    /// What it cost to build the tree, or to find that there is none.
    steps: usize,
}

#[derive(Default)]
struct TreeCache {
    by_shape: FxHashMap<Vec<u8>, BuiltTree>,
    bytes: usize,
    /// The shape that is being looked up. It is kept here for its memory.
    shape: Vec<u8>,
}

/// The tree of a component, which is built only if it is not remembered.
pub fn tree_of(
    frontier: &Frontier,
    component: &Component,
    budget: &mut Budget,
) -> Result<Rc<Tree>, CountError> {
    if component.boxes.len() > MAX_PARTS || component.numbers.len() > MAX_PARTS {
        let tree = budget.scope(|budget| build_tree(frontier, component, budget))?;
        return Ok(Rc::new(tree));
    }
    let built = CACHE.with_borrow_mut(|cache| cache.find_or_build(frontier, component));
    // Even a payment of nothing fails once the work is cancelled, and a single box needs none.
    if built.steps > 0 {
        budget.spend(built.steps)?;
    }
    built.tree
}

impl TreeCache {
    fn find_or_build(&mut self, frontier: &Frontier, component: &Component) -> BuiltTree {
        self.write_shape(frontier, component);
        if let Some(built) = self.by_shape.get(&self.shape) {
            return built.clone();
        }
        if self.bytes > MAX_BYTES {
            self.by_shape.clear();
            self.bytes = 0;
        }
        let built = build(frontier, component);
        let tree_bytes = built.tree.as_ref().map_or(0, |tree| tree.bytes());
        self.bytes += size_of::<Tree>() + self.shape.len() + tree_bytes;
        self.by_shape.insert(self.shape.clone(), built.clone());
        built
    }

    /// Writes down all that a component's tree depends on. Each list follows its length, so that no two shapes read alike.
    fn write_shape(&mut self, frontier: &Frontier, component: &Component) {
        let numbers = &frontier.numbers[component.numbers.clone()];
        self.shape.clear();
        self.shape.push(numbers.len() as u8);
        self.shape.extend(numbers.iter().map(|number| number.mines));
        for cell_box in frontier.boxes_of(component) {
            let touched = cell_box.numbers();
            self.shape
                .extend([cell_box.cells.len() as u8, touched.len() as u8]);
            for &number in touched {
                self.shape
                    .push((number as usize - component.numbers.start) as u8);
            }
        }
    }
}

/// Builds a tree on a budget of its own, so that the result holds for any caller.
fn build(frontier: &Frontier, component: &Component) -> BuiltTree {
    let mut budget = Budget::default();
    let steps_before = budget.steps_left();
    let tree = build_tree(frontier, component, &mut budget).map(Rc::new);
    BuiltTree {
        tree,
        steps: (steps_before - budget.steps_left()) as usize,
    }
}

#[cfg(test)]
mod tests {
    use crate::solver::budget::Budget;
    use crate::solver::census::Census;
    use crate::solver::clues::Clues;

    /// The layouts of a position, and the steps that are left after counting them.
    fn count(position: &str) -> (f64, u64) {
        let clues = Clues::of(&position.parse().unwrap()).unwrap();
        let budget = &mut Budget::default();
        let census = Census::take(&clues, budget).unwrap();
        let layouts = census.ln_layouts().unwrap().exp().round();
        (layouts, budget.steps_left())
    }

    #[test]
    fn a_remembered_tree_costs_as_much_as_a_new_one() {
        let first = count("7x1x2\nH1H1HHH");
        assert_eq!(first.0, 3.0);
        assert_eq!(count("7x1x2\nH1H1HHH"), first);
    }

    #[test]
    fn components_that_differ_only_in_a_number_have_their_own_trees() {
        assert_eq!(count("4x2x2\nH11H\nHHHH").0, 4.0);
        assert_eq!(count("4x2x2\nH22H\nHHHH").0, 1.0);
    }
}

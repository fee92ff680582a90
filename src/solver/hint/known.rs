//! A board as far as the player has worked it out. A proof starts from here, and need not prove any of it again.

use super::clue::Clue;
use super::patch::Patch;
use super::proof::{Number, Proof, Step};
use crate::model::{Point, Spec, Tile, View};
use crate::solver::Odds;
use rustc_hash::FxHashSet;

/// What is known of one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Unknown,
    /// The cell is safe, but its number has not been seen.
    Safe,
    Mine,
    Number(u8),
}

#[derive(Clone)]
pub struct Known {
    spec: Spec,
    /// The fact of each cell, by its id in the grid.
    facts: Vec<Fact>,
}

impl Known {
    /// Starts from a board of which nothing is known.
    pub fn covered(spec: Spec) -> Self {
        Self {
            spec,
            facts: vec![Fact::Unknown; spec.grid().cells()],
        }
    }

    /// Starts from the open cells of a view, and ignores its flags.
    pub fn numbers_of(view: &View) -> Self {
        let fact = |tile: &Tile| match *tile {
            Tile::Open(number) => Fact::Number(number),
            Tile::Exploded => Fact::Mine,
            _ => Fact::Unknown,
        };
        Self {
            spec: view.spec(),
            facts: view.tiles().iter().map(fact).collect(),
        }
    }

    /// Starts from the open cells of a view, and from those of its flags that are provably right.
    pub fn of(view: &View, odds: &Odds) -> Self {
        let mut known = Self::numbers_of(view);
        for mine in odds.mines() {
            if view.tile(mine) == Some(Tile::Flagged) {
                known.settle(mine, true);
            }
        }
        known
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// Records that `cell` has been opened and shows `number`.
    pub fn see(&mut self, cell: Point, number: u8) {
        self.facts[self.spec.grid().id(cell)] = Fact::Number(number);
    }

    /// Records that `cell` is a mine or is safe, unless it is known already.
    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if self.is_unknown(cell) {
            self.facts[self.spec.grid().id(cell)] = if is_mine { Fact::Mine } else { Fact::Safe };
        }
    }

    /// Records every cell that a proof settles.
    pub fn learn(&mut self, proof: &Proof) {
        for step in &proof.steps {
            self.learn_step(step);
        }
    }

    pub(super) fn learn_step(&mut self, step: &Step) {
        for (cell, is_mine) in step.settled() {
            self.settle(cell, is_mine);
        }
    }

    pub fn is_unknown(&self, cell: Point) -> bool {
        self.facts[self.spec.grid().id(cell)] == Fact::Unknown
    }

    pub(super) fn unknown_cells(&self) -> usize {
        self.count(Fact::Unknown)
    }

    pub(super) fn mines_left(&self) -> usize {
        self.spec.mines() - self.count(Fact::Mine)
    }

    fn count(&self, wanted: Fact) -> usize {
        self.facts.iter().filter(|&&fact| fact == wanted).count()
    }

    /// The clue of a cell. It is `None` unless the cell shows a number and touches an unknown cell.
    pub(super) fn clue_at(&self, cell: Point) -> Option<Clue> {
        self.clue(self.spec.grid().id(cell))
    }

    fn clue(&self, id: usize) -> Option<Clue> {
        let Fact::Number(value) = self.facts[id] else {
            return None;
        };
        let grid = self.spec.grid();
        let mut covered = Patch::default();
        let mut due = value as i8;
        for neighbour in grid.neighbours(id) {
            match self.facts[neighbour] {
                Fact::Unknown => covered.insert(grid.point(neighbour)),
                Fact::Mine => due -= 1,
                Fact::Safe | Fact::Number(_) => {}
            }
        }
        if covered.is_empty() {
            return None;
        }
        covered.sort();
        let number = Number {
            cell: grid.point(id),
            value,
            due,
        };
        Some(Clue { number, covered })
    }

    pub(super) fn all_clues(&self) -> impl Iterator<Item = Clue> {
        (0..self.facts.len()).filter_map(|id| self.clue(id))
    }

    pub(super) fn clues_beside(&self, cell: Point) -> impl Iterator<Item = Clue> {
        let grid = self.spec.grid();
        grid.neighbours(grid.id(cell))
            .filter_map(|id| self.clue(id))
    }

    /// The clues that touch `cells`, then those that share a covered cell with these, and so on outwards, until there
    /// are about `limit`.
    pub(super) fn clues_linked_to(&self, cells: &[Point], limit: usize) -> Vec<Clue> {
        let mut visited = FxHashSet::default();
        let mut clues = Vec::new();
        for &cell in cells {
            // Half of the limit is kept for spreading outwards.
            if 2 * clues.len() < limit {
                self.add_new_clues_beside(cell, &mut visited, &mut clues);
            }
        }
        let mut next = 0;
        while next < clues.len() && clues.len() < limit {
            for cell in clues[next].covered_cells() {
                self.add_new_clues_beside(cell, &mut visited, &mut clues);
            }
            next += 1;
        }
        clues
    }

    /// `visited` has the ids of the covered cells and of the numbers that have been dealt with already.
    fn add_new_clues_beside(
        &self,
        cell: Point,
        visited: &mut FxHashSet<usize>,
        clues: &mut Vec<Clue>,
    ) {
        let grid = self.spec.grid();
        if !visited.insert(grid.id(cell)) {
            return;
        }
        for id in grid.neighbours(grid.id(cell)) {
            let is_new_number = matches!(self.facts[id], Fact::Number(_)) && visited.insert(id);
            if is_new_number && let Some(clue) = self.clue(id) {
                clues.push(clue);
            }
        }
    }
}

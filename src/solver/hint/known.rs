//! A board as far as the player has worked it out. A proof starts from here.

use super::clue::{Clue, patch_of};
use super::proof::{Number, Proof};
use crate::model::{Point, Spec, Tile, View};
use crate::solver::Odds;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fact {
    Unknown,
    Safe,
    Mine,
    Number(u8),
}

#[derive(Clone)]
pub struct Known {
    spec: Spec,
    facts: Vec<Fact>,
}

impl Known {
    pub fn covered(spec: Spec) -> Self {
        Self {
            spec,
            facts: vec![Fact::Unknown; spec.grid().cells()],
        }
    }

    /// The numbers alone.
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

    /// A flag is taken as given only where it is provably right.
    pub fn of(view: &View, odds: &Odds) -> Self {
        let mut known = Self::numbers_of(view);
        odds.mines()
            .filter(|&cell| view.tile(cell) == Some(Tile::Flagged))
            .for_each(|cell| known.settle(cell, true));
        known
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn see(&mut self, cell: Point, number: u8) {
        self.facts[self.spec.grid().id(cell)] = Fact::Number(number);
    }

    pub fn settle(&mut self, cell: Point, is_mine: bool) {
        if self.is_unknown(cell) {
            self.facts[self.spec.grid().id(cell)] = if is_mine { Fact::Mine } else { Fact::Safe };
        }
    }

    /// Takes in all that a proof has shown.
    pub fn learn(&mut self, proof: &Proof) {
        proof
            .steps
            .iter()
            .flat_map(|step| step.settled())
            .for_each(|(cell, is_mine)| self.settle(cell, is_mine));
    }

    pub fn is_unknown(&self, cell: Point) -> bool {
        self.facts[self.spec.grid().id(cell)] == Fact::Unknown
    }

    pub(super) fn mines_left(&self) -> usize {
        self.spec.mines()
            - self
                .facts
                .iter()
                .filter(|&&fact| fact == Fact::Mine)
                .count()
    }

    fn clue(&self, id: usize) -> Option<Clue> {
        let (Fact::Number(value), grid) = (self.facts[id], self.spec.grid()) else {
            return None;
        };
        let mut clue = Clue {
            number: Number {
                cell: grid.point(id),
                value,
                due: value as i8,
            },
            covered: 0,
        };
        for other in grid.block(id) {
            match self.facts[other] {
                Fact::Unknown => clue.covered |= patch_of(grid.point(other)),
                Fact::Mine => clue.number.due -= 1,
                _ => {}
            }
        }
        (clue.covered != 0).then_some(clue)
    }

    pub(super) fn all_clues(&self) -> impl Iterator<Item = Clue> {
        (0..self.facts.len()).filter_map(|id| self.clue(id))
    }

    pub(super) fn clues_beside(&self, cell: Point) -> impl Iterator<Item = Clue> {
        self.spec
            .grid()
            .block(self.spec.grid().id(cell))
            .filter_map(|id| self.clue(id))
    }

    /// The numbers that are linked to `cells` through unknown cells, the nearest first, up to about `limit`.
    pub(super) fn clues_round(&self, cells: &[Point], limit: usize) -> Vec<Clue> {
        let (grid, mut seen) = (self.spec.grid(), FxHashSet::default());
        let (mut clues, mut spread) = (Vec::<Clue>::new(), 0);
        let mut add = |clues: &mut Vec<Clue>, cell: Point| {
            if seen.insert(grid.id(cell)) {
                let numbers = grid
                    .block(grid.id(cell))
                    .filter(|&id| matches!(self.facts[id], Fact::Number(_)));
                clues.extend(
                    numbers
                        .filter(|&id| seen.insert(id))
                        .filter_map(|id| self.clue(id)),
                );
            }
        };
        for &cell in cells {
            if 2 * clues.len() < limit {
                add(&mut clues, cell);
            }
        }
        while spread < clues.len() && clues.len() < limit {
            clues[spread].cells().for_each(|cell| add(&mut clues, cell));
            spread += 1;
        }
        clues
    }
}

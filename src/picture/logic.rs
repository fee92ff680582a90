//! Checks a reading by the rules of the game.
//!
//! A number that needs all its hidden neighbours makes them mines, and one that has its mines makes the rest safe.
//! Following that as far as it goes exposes most misread cells, as some number ends with too many mines or too few. It
//! is quick enough to run for every reading that is tried. Flags prove nothing, as players misplace them.

use crate::model::{Grid, Tile};

/// What the numbers prove of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    Safe,
}

/// What follows from the numbers.
pub struct Deduction {
    pub known: Vec<Known>,
    pub clashes: Vec<usize>,
}

/// The rules for boards of one size.
pub struct Logic {
    neighbours: Vec<Vec<usize>>,
}

impl Logic {
    pub fn new(grid: Grid) -> Self {
        let neighbours = (0..grid.cells())
            .map(|id| grid.neighbours(id).collect())
            .collect();
        Self { neighbours }
    }

    pub fn neighbours(&self, id: usize) -> &[usize] {
        &self.neighbours[id]
    }

    /// The open cells that cannot be right. A blank one is among them if it touches a covered cell, as a game would
    /// have opened that, or a flag that must be a mine.
    pub fn clashes(&self, tiles: &[Tile]) -> Vec<usize> {
        self.deduce(tiles).clashes
    }

    pub fn deduce(&self, tiles: &[Tile]) -> Deduction {
        let mut known: Vec<Known> = tiles
            .iter()
            .map(|tile| {
                if tile.is_hidden() {
                    Known::Nothing
                } else {
                    Known::Safe
                }
            })
            .collect();
        let mut is_clash = vec![false; tiles.len()];
        let mut waiting: Vec<usize> = (0..tiles.len()).collect();
        while let Some(id) = waiting.pop() {
            let Tile::Open(number) = tiles[id] else {
                continue;
            };
            let around = self.neighbours(id);
            if number == 0 {
                is_clash[id] = around
                    .iter()
                    .any(|&near| tiles[near] == Tile::Covered || known[near] == Known::Mine);
                continue;
            }
            let count = |kind: Known| around.iter().filter(|&&near| known[near] == kind).count();
            let fewest = count(Known::Mine);
            let most = fewest + count(Known::Nothing);
            let number = usize::from(number);
            is_clash[id] = !(fewest..=most).contains(&number);
            let rest = if number == fewest {
                Known::Safe
            } else if number == most {
                Known::Mine
            } else {
                continue;
            };
            for &near in around {
                if known[near] == Known::Nothing {
                    known[near] = rest;
                    waiting.extend(self.neighbours(near));
                }
            }
        }
        let clashes = (0..tiles.len()).filter(|&id| is_clash[id]).collect();
        Deduction { known, clashes }
    }
}

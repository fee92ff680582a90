//! Two ways in which the mines can lie on a few cells, each the opposite of the other. Both 50/50s
//! and the threats of them are described like this.

use crate::solver::clues::{Clues, Status};

/// Either the first set of cells are mines and the second are safe, or it is the other way round.
/// Both lists of sites are sorted.
pub struct Swap {
    pub mines: Vec<usize>,
    pub safe: Vec<usize>,
}

impl Swap {
    /// Two cells that hold one mine between them.
    pub(super) fn pair(first: usize, second: usize) -> Self {
        Self {
            mines: vec![first],
            safe: vec![second],
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// The other cells whose number would tell the two ways apart, leaving out known mines. A cell may
    /// come more than once.
    pub fn witnesses(&self, clues: &Clues) -> impl Iterator<Item = usize> {
        self.cells()
            .flat_map(|cell| clues.neighbours(cell))
            .filter(move |&site| self.is_witness(clues, site))
    }

    fn is_witness(&self, clues: &Clues, site: usize) -> bool {
        if matches!(clues.status(site), Status::Mine | Status::Margin) {
            return false;
        }
        let neighbours = clues.neighbours(site);
        let touched = |side: &[usize]| {
            neighbours
                .iter()
                .filter(|cell| side.binary_search(cell).is_ok())
                .count()
        };
        touched(&self.mines) != touched(&self.safe) && !self.contains(site)
    }

    pub(super) fn contains(&self, site: usize) -> bool {
        self.mines.binary_search(&site).is_ok() || self.safe.binary_search(&site).is_ok()
    }

    /// Whether neither a number nor the count of mines can ever tell the two ways apart.
    pub(super) fn is_sealed(&self, clues: &Clues) -> bool {
        self.mines.len() == self.safe.len() && self.witnesses(clues).next().is_none()
    }
}

//! Says which neighbours two nearby cells have in common, and draws the rule for two numbers from that.
//!
//! The rule is this. If one number needs as many more mines than the other as it has unshared cells, those are all
//! mines, and the other's unshared cells are safe.

use super::site::{Directions, Site};
use crate::model::{Grid, Point};

/// The neighbours that two cells share, as each of the two sees them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overlap {
    ours: Directions,
    theirs: Directions,
}

/// The cells that the rule for two numbers has settled. One number's own cells are mines, and the other's are safe.
#[derive(Clone, Copy)]
pub struct Settled {
    /// The unknown cells that only our number touches, as directions from it.
    pub only_ours: Directions,
    /// The unknown cells that only the other number touches, as directions from that one.
    pub only_theirs: Directions,
    pub ours_are_mines: bool,
}

impl Overlap {
    pub fn of(grid: Grid, our_cell: Point, their_cell: Point) -> Self {
        let their_neighbours: Vec<Option<Point>> = by_direction(grid, their_cell).collect();
        let mut overlap = Self::default();
        for (our_direction, neighbour) in by_direction(grid, our_cell).enumerate() {
            let their_direction = their_neighbours
                .iter()
                .position(|&other| other == neighbour);
            if neighbour.is_some()
                && let Some(their_direction) = their_direction
            {
                overlap.ours |= 1 << our_direction;
                overlap.theirs |= 1 << their_direction;
            }
        }
        overlap
    }

    /// Applies the rule for two numbers to the clues on the two cells.
    #[inline]
    pub fn settle(self, ours: Site, theirs: Site) -> Option<Settled> {
        let shares_an_unknown_cell = theirs.unknown_directions() & self.theirs != 0;
        if !shares_an_unknown_cell {
            return None;
        }
        let only_ours = ours.unknown_directions() & !self.ours;
        let only_theirs = theirs.unknown_directions() & !self.theirs;
        if only_ours == 0 && only_theirs == 0 {
            return None;
        }
        let excess = ours.mines_needed - theirs.mines_needed;
        let ours_are_mines = excess == only_ours.count_ones() as i8;
        if ours_are_mines || -excess == only_theirs.count_ones() as i8 {
            Some(Settled {
                only_ours,
                only_theirs,
                ours_are_mines,
            })
        } else {
            None
        }
    }
}

/// A cell's neighbour in each direction. It is `None` past an edge.
pub fn by_direction(grid: Grid, cell: Point) -> impl Iterator<Item = Option<Point>> {
    let steps = grid.shape().form(cell).steps.iter();
    steps.map(move |&step| grid.step(cell, step))
}

//! Plays a whole game. The player learns of the layout only through the numbers that it uncovers.

use super::best::{Position, best_move};
use super::budget::Budget;
use super::clues::{Clues, Contradiction};
use crate::model::{Point, Spec, Tile, View};

/// Whether opening `first`, and then always the [`best_move`], clears the board.
/// `open` gives a cell's number, or `None` for a mine.
pub fn autoplay(
    spec: Spec,
    first: Point,
    mut open: impl FnMut(Point) -> Option<u8>,
) -> Result<bool, Contradiction> {
    let mut player =
        Player { spec, tiles: vec![Tile::Covered; spec.grid().cells()], clues: Clues::covered(spec) };
    let mut moves = vec![first];
    while !moves.is_empty() {
        for cell in moves.drain(..) {
            let Some(number) = open(cell) else { return Ok(false) };
            player.see(cell, number);
        }
        player.plan(&mut moves)?;
    }
    Ok(true)
}

struct Player {
    spec: Spec,
    tiles: Vec<Tile>,
    clues: Clues,
}

impl Player {
    fn see(&mut self, cell: Point, number: u8) {
        self.tiles[self.spec.grid().id(cell)] = Tile::Open(number);
        self.clues.reveal(self.clues.site(cell), number);
    }

    /// Safe cells lead to the same position in any order, so they are taken in batches from the
    /// running clues. A guess is made from the view alone, so that it owes nothing to that order.
    fn plan(&mut self, moves: &mut Vec<Point>) -> Result<(), Contradiction> {
        self.clues.propagate()?;
        if self.clues.safe().next().is_none() {
            self.clues = Position::of(self.clues.clone(), &mut Budget::default())?.clues;
        }
        moves.extend(self.clues.safe().map(|site| self.clues.point(site)));
        if moves.is_empty() && self.clues.unknown_cells() > 0 {
            moves.extend(best_move(&View::new(self.spec, self.tiles.clone()))?);
        }
        Ok(())
    }
}

//! Plays a whole game. The player learns of the layout only through the numbers that it uncovers.

use super::best::{Position, choose};
use super::budget::Budget;
use super::clues::{Clues, Contradiction};
use crate::model::{FirstClick, Point, Spec, Tile, View};

/// Whether opening `first`, and then always the best move, clears the board. `open` gives a cell's
/// number, or `None` for a mine. For a move that is not proved safe, it is also told what shows.
pub fn autoplay(
    spec: Spec,
    first: Point,
    mut open: impl FnMut(Point, Option<&View>) -> Option<u8>,
) -> Result<bool, Contradiction> {
    let (mut tiles, mut clues) = (
        vec![Tile::Covered; spec.grid().cells()],
        Clues::covered(spec),
    );
    let (mut moves, mut is_a_guess) = (vec![first], true);
    while !moves.is_empty() {
        for cell in moves.drain(..) {
            let view = is_a_guess.then(|| View::new(spec, tiles.clone()));
            let Some(number) = open(cell, view.as_ref()) else {
                return Ok(false);
            };
            tiles[spec.grid().id(cell)] = Tile::Open(number);
            clues.reveal(clues.site(cell), number);
        }
        // Safe cells lead to the same position in any order, so they are taken in batches.
        clues.propagate()?;
        if clues.safe().next().is_none() {
            clues = Position::of(clues, &mut Budget::default())?.clues;
        }
        moves.extend(clues.safe().map(|site| clues.point(site)));
        is_a_guess = moves.is_empty() && clues.unknown_cells() > 0;
        if is_a_guess {
            // From the view alone, so that it is the move that a hint would give.
            let budget = &mut Budget::default();
            let position = Position::seen(&View::new(spec, tiles.clone()), budget)?;
            moves.extend(choose(&position, FirstClick::Safe, budget).map(|(cell, _)| cell));
        }
    }
    Ok(true)
}

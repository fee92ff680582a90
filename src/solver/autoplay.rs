//! Lets the solver play a whole game. It learns of the layout only through the numbers that it uncovers.

use super::best::{Position, remembered_best_move};
use super::budget::Budget;
use super::clues::{Clues, Contradiction};
use crate::model::{Point, Spec, Tile, View};

/// Opens `first`, and then always the best move. Returns whether that cleared the board.
///
/// `open` opens a cell, and returns its number or `None` for a mine. If the cell is a guess, `open`
/// is also given the position, as fair and strict guesses need it. `first` counts as a guess.
/// `open` is called for each cell by itself, even for those round a zero.
pub fn autoplay(
    spec: Spec,
    first: Point,
    mut open: impl FnMut(Point, Option<&View>) -> Option<u8>,
) -> Result<bool, Contradiction> {
    let mut tiles = vec![Tile::Covered; spec.grid().cells()];
    let mut clues = Clues::covered(spec);
    let mut moves = vec![first];
    let mut view_before_guess = Some(View::new(spec, tiles.clone()));
    while !moves.is_empty() {
        for cell in moves.drain(..) {
            let Some(number) = open(cell, view_before_guess.as_ref()) else {
                return Ok(false);
            };
            tiles[spec.grid().id(cell)] = Tile::Open(number);
            clues.reveal(clues.site(cell), number);
        }
        view_before_guess = None;

        // The local rules are quick, so a census is taken only when they find no safe cell.
        clues.propagate()?;
        if clues.safe().next().is_none() {
            clues = Position::of(clues, &mut Budget::default())?.clues;
        }
        // Safe cells lead to the same position in any order, so they are all opened in one batch.
        moves.extend(clues.safe().map(|site| clues.point(site)));

        if moves.is_empty() && clues.unknown_cells() > 0 {
            // The guess is chosen afresh from the view, so that it is the move that a hint would give.
            let view = View::new(spec, tiles.clone());
            if let Some(guess) = remembered_best_move(&view)? {
                moves.push(guess);
            }
            view_before_guess = Some(view);
        }
    }
    Ok(true)
}

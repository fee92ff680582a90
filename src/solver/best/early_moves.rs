//! Remembers the best moves of positions in which only a few cells are open.
//!
//! Every game of a run starts at the same cell, so its first guesses have mostly been worked out in an earlier game.
//! The best move depends on nothing but the position, so remembering it changes no game.

use super::best_move;
use crate::model::{Point, Spec, Tile, View};
use crate::solver::clues::Contradiction;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// A position that shows more cells than this is seldom met twice.
const MAX_SHOWN_CELLS: usize = 12;
/// Once this many positions are remembered, no more are added. The common ones are among them by then.
const MAX_POSITIONS: usize = 4096;

thread_local! {
    static BEST_MOVES: RefCell<FxHashMap<EarlyPosition, Option<Point>>> = RefCell::default();
}

#[derive(PartialEq, Eq, Hash)]
struct EarlyPosition {
    spec: Spec,
    /// The tiles that are not covered, each with the id of its cell.
    shown: Vec<(usize, Tile)>,
}

impl EarlyPosition {
    /// It is `None` if the view shows too many cells.
    fn of(view: &View) -> Option<Self> {
        let mut shown = Vec::new();
        for (id, &tile) in view.tiles().iter().enumerate() {
            if tile == Tile::Covered {
                continue;
            }
            if shown.len() == MAX_SHOWN_CELLS {
                return None;
            }
            shown.push((id, tile));
        }
        Some(Self {
            spec: view.spec(),
            shown,
        })
    }
}

/// The same move as [`best_move`] gives. Early in a game, it is worked out only if the position is new.
pub fn remembered_best_move(view: &View) -> Result<Option<Point>, Contradiction> {
    let Some(position) = EarlyPosition::of(view) else {
        return best_move(view);
    };
    if let Some(remembered) = BEST_MOVES.with_borrow(|moves| moves.get(&position).copied()) {
        return Ok(remembered);
    }
    let best = best_move(view)?;
    BEST_MOVES.with_borrow_mut(|moves| {
        if moves.len() < MAX_POSITIONS {
            moves.insert(position, best);
        }
    });
    Ok(best)
}

#[cfg(test)]
mod tests {
    use super::{best_move, remembered_best_move};
    use crate::model::{Point, View};

    #[test]
    fn positions_that_differ_in_one_thing_have_their_own_moves() {
        // Each differs from the one before it in the mines, a number, a place or the board's shape.
        let positions = [
            "6x1x1\nH1HHHH",
            "6x1x4\nH1HHHH",
            "6x1x4\nH2HHHH",
            "6x1x4\nHH2HHH",
            "3x2x4\nHH2\nHHH",
        ];
        let views: [View; 5] = positions.map(|text| text.parse().unwrap());
        let moves = |choose: fn(&View) -> _| -> Vec<Result<Option<Point>, _>> {
            views.iter().map(choose).collect()
        };
        let expected = moves(best_move);
        assert!(
            expected.windows(2).all(|pair| pair[0] != pair[1]),
            "{expected:?}"
        );
        assert_eq!(moves(remembered_best_move), expected);
        assert_eq!(moves(remembered_best_move), expected);
    }
}

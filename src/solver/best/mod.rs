//! Chooses the move that looks likeliest to win the game. A guess is sure to be best only after a search to the end.
//!
//! That is not always the safest cell, as a slightly riskier guess may show a number that spares
//! later guesses. When no cell is proved safe, the first of these that applies gives the move:
//!
//! 1. A cell that is either safe or in a 50/50 pair costs nothing to open (`threats.rs`).
//! 2. If a region has few layouts (`region.rs`), it is searched to the end (`endgame.rs`).
//! 3. A 50/50 that can never be settled is taken at once (`fifty_fifty.rs`).
//! 4. A few promising cells (`candidates.rs`) are scored by looking ahead (`lookahead.rs`).
//! 5. Otherwise the move is the safest cell.

mod candidates;
mod danger;
mod dead;
mod early_moves;
mod endgame;
mod fifty_fifty;
mod first_move;
mod layouts;
mod lookahead;
mod merit;
mod outcomes;
mod position;
mod region;
mod small_swaps;
mod standing;
mod swap;
#[cfg(test)]
mod tests;
mod threats;

use super::budget::Budget;
use super::clues::Contradiction;
use crate::model::{FirstClick, Point, View};
pub use danger::danger;
pub use dead::is_dead;
pub use early_moves::remembered_best_move;
pub use fifty_fifty::fifty_fifty_at;
pub use first_move::first_move;
pub use merit::Merit;
pub use position::{Position, ROUNDING};
pub use standing::{Standing, wins_of_each_cell};
use threats::Threats;

/// What the search for threats, and then the lookahead, may each spend on one move.
const LOOKAHEAD_STEPS: u64 = 300_000_000;
/// What it costs to list the candidates, for each site.
const LISTING_STEPS_PER_SITE: usize = 100;

/// A cell that is proved safe if there is one, and otherwise the guess that looks likeliest to win
/// the game. It is `None` when only mines are left.
///
/// The move depends on nothing but the position, and flags are taken for hidden cells. On an untouched board it
/// supposes [`FirstClick::Safe`].
///
/// ```
/// use minesweeper::{Point, best_move};
///
/// assert_eq!(best_move(&"3x1x1\n1HH".parse()?)?, Some(Point::new(2, 0)));
/// assert_eq!(best_move(&"2x1x1\n1H".parse()?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best_move(view: &View) -> Result<Option<Point>, Contradiction> {
    let budget = &mut Budget::default();
    let position = Position::seen(view, budget)?;
    Ok(choose(&position, FirstClick::Safe, budget).map(|(cell, _)| cell))
}

/// The best move and the reason for it, or `None` when only mines are left. `rule` matters only on
/// an untouched board. If the budget runs out, the move is the best that was found by then.
pub fn choose(
    position: &Position,
    rule: FirstClick,
    budget: &mut Budget,
) -> Option<(Point, Merit)> {
    let clues = &position.clues;
    if clues.is_untouched() {
        return Some((first_move(clues.spec(), rule), Merit::Plain));
    }
    if let Some(first_safe) = clues.safe().min() {
        return Some((clues.point(first_safe), Merit::Plain));
    }
    let (site, merit) = best_guess(position, budget)?;
    Some((clues.point(site), merit))
}

/// Why the solver would make this guess, or `None` if it would make another.
pub fn merit_of(position: &Position, site: usize, budget: &mut Budget) -> Option<Merit> {
    let (best, merit) = best_guess(position, budget)?;
    (best == site).then_some(merit)
}

/// The site of the best guess and the reason for it, or `None` if no cell is unknown.
fn best_guess(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    let (safest, least_risk) = position.safest()?;
    let Some((site, merit)) = search(position, budget) else {
        return Some((safest, Merit::Plain));
    };
    // A guess that is as safe as any other needs no further reason.
    if position.risk(site) < least_risk + ROUNDING {
        Some((site, Merit::Plain))
    } else {
        Some((site, merit))
    }
}

/// Goes through the first four steps at the top of this file. It is `None` if none gives a move.
pub fn search(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    budget
        .spend(LISTING_STEPS_PER_SITE * position.clues.site_count())
        .ok()?;
    let threats = budget
        .at_most(LOOKAHEAD_STEPS, |budget| Threats::of(position, budget))
        .ok()?;
    // Both cells of a pair tell the same, so there is nothing to search. In a larger 50/50, one cell
    // may tell more than another.
    if let Some(site) = threats.free_pair() {
        return Some((site, Merit::FiftyFifty));
    }
    let endgame_steps = region::endgame_steps(position);
    if let Some(perfect) = budget.at_most(endgame_steps, |budget| {
        region::perfect_move(position, budget)
    }) {
        return Some(perfect);
    }
    budget.at_most(LOOKAHEAD_STEPS, |budget| {
        look_ahead(position, &threats, budget)
    })
}

/// Scores the cells of a 50/50 if there is one, and otherwise the most promising cells of the board.
fn look_ahead(
    position: &Position,
    threats: &Threats,
    budget: &mut Budget,
) -> Option<(usize, Merit)> {
    if let Some(swap) = fifty_fifty::any_fifty_fifty(position, budget) {
        let best = lookahead::best(position, &candidates::of_fifty_fifty(&swap), budget);
        let site = best.or(swap.cells().min())?;
        Some((site, Merit::FiftyFifty))
    } else {
        let site = lookahead::best(position, &candidates::promising(position, threats), budget)?;
        Some((site, Merit::Outlook))
    }
}

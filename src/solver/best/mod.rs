//! The move that is likeliest to win the game. `docs/best-move.md` describes the method.

mod candidates;
mod dead;
mod endgame;
mod fifty_fifty;
mod first_move;
mod layouts;
mod lookahead;
mod outlook;
mod position;
mod region;
#[cfg(test)]
mod tests;
mod threats;

use super::budget::{Budget, Exhausted};
use super::clues::Contradiction;
use crate::model::{FirstClick, Point, View};
pub use fifty_fifty::fifty_fifties;
pub use first_move::first_move;
pub use position::Position;
use threats::Threats;

/// What each stage of the search may spend on one move.
const ENDGAME_STEPS: u64 = 150_000_000;
const LOOKAHEAD_STEPS: u64 = 300_000_000;

/// A cell that is proved safe if there is one, and otherwise the guess that looks likeliest to win
/// the game. It is `None` when only mines are left.
///
/// The move depends on nothing but the position, and flags are taken for hidden cells.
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
    Position::seen(view, budget).map(|position| choose(&position, FirstClick::Safe, budget))
}

/// `rule` matters only on an untouched board. Where the budget runs out, the move is the best so far.
pub fn choose(position: &Position, rule: FirstClick, budget: &mut Budget) -> Option<Point> {
    let clues = &position.clues;
    if clues.is_untouched() {
        return Some(first_move(clues.spec(), rule));
    }
    clues.safe().min().or_else(|| guess(position, budget)).map(|site| clues.point(site))
}

fn guess(position: &Position, budget: &mut Budget) -> Option<usize> {
    let safest = position.safest()?;
    Some(search(position, budget).ok().flatten().unwrap_or(safest))
}

fn search(position: &Position, budget: &mut Budget) -> Result<Option<usize>, Exhausted> {
    let endgame_budget = &mut budget.portion(ENDGAME_STEPS);
    let budget = &mut budget.portion(LOOKAHEAD_STEPS);
    let threats = Threats::of(position, budget)?;
    // The cells of a pair tell the same. In a larger 50/50 one side may tell more than the other.
    if let Some(site) = threats.free_pair().or_else(|| region::solve_any(position, endgame_budget)) {
        return Ok(Some(site));
    }
    let unavoidable = fifty_fifty::unavoidable(position, budget).next();
    if let Some(swap) = unavoidable {
        return Ok(lookahead::best(position, &candidates::sides(&swap), budget).or(swap.cells().min()));
    }
    Ok(lookahead::best(position, &candidates::promising(position, &threats), budget))
}

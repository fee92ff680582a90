//! The move that is likeliest to win the game. `docs/best-move.md` describes the method.

mod candidates;
mod dead;
mod endgame;
mod fifty_fifty;
mod first_move;
mod layouts;
mod lookahead;
mod merit;
mod outlook;
mod position;
mod region;
mod standing;
#[cfg(test)]
mod tests;
mod threats;

use super::budget::Budget;
use super::clues::Contradiction;
use crate::model::{FirstClick, Point, View};
pub use dead::is_dead;
pub use fifty_fifty::fifty_fifty_at;
pub use first_move::first_move;
use first_move::{TINY_CELLS, TINY_STEPS};
pub use merit::Merit;
pub use position::{Position, ROUNDING};
pub use standing::{Standing, wins_of_each_cell};
use threats::Threats;

/// What each stage of the search may spend on one move.
const ENDGAME_STEPS: u64 = 150_000_000;
const LOOKAHEAD_STEPS: u64 = 300_000_000;
/// What listing the candidates costs, for each site.
const SURVEY_STEPS: usize = 100;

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
    Position::seen(view, budget)
        .map(|position| choose(&position, FirstClick::Safe, budget).map(|(cell, _)| cell))
}

/// `rule` matters only on an untouched board. Where the budget runs out, the move is the best so far.
pub fn choose(
    position: &Position,
    rule: FirstClick,
    budget: &mut Budget,
) -> Option<(Point, Merit)> {
    let clues = &position.clues;
    if clues.is_untouched() {
        return Some((first_move(clues.spec(), rule), Merit::Plain));
    }
    let safe = clues.safe().min().map(|site| (site, Merit::Plain));
    safe.or_else(|| guess(position, budget))
        .map(|(site, merit)| (clues.point(site), merit))
}

/// Why the solver would make this guess, if it is the solver's own choice.
pub fn merit_of(position: &Position, site: usize, budget: &mut Budget) -> Option<Merit> {
    let (best, merit) = guess(position, budget)?;
    (best == site).then_some(merit)
}

/// A tiny board has few moves, and can afford to make each perfectly.
fn endgame_steps(position: &Position) -> u64 {
    if position.clues.spec().grid().cells() <= TINY_CELLS {
        TINY_STEPS
    } else {
        ENDGAME_STEPS
    }
}

fn guess(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    let (safest, least) = position.safest()?;
    let (site, merit) = search(position, budget).unwrap_or((safest, Merit::Plain));
    Some((
        site,
        if position.risk(site) < least + ROUNDING {
            Merit::Plain
        } else {
            merit
        },
    ))
}

fn search(position: &Position, budget: &mut Budget) -> Option<(usize, Merit)> {
    budget
        .spend(SURVEY_STEPS * position.clues.site_count())
        .ok()?;
    let threats = budget
        .at_most(LOOKAHEAD_STEPS, |budget| Threats::of(position, budget))
        .ok()?;
    // The cells of a pair tell the same. In a larger 50/50 one side may tell more than the other.
    let pair = threats.free_pair().map(|site| (site, Merit::FiftyFifty));
    pair.or_else(|| {
        budget.at_most(endgame_steps(position), |budget| {
            region::solve_any(position, budget)
        })
    })
    .or_else(|| {
        budget.at_most(LOOKAHEAD_STEPS, |budget| {
            let Some(swap) = fifty_fifty::unavoidable(position, budget).next() else {
                let candidates = candidates::promising(position, &threats);
                return lookahead::best(position, &candidates, budget)
                    .map(|site| (site, Merit::Outlook));
            };
            let side =
                lookahead::best(position, &candidates::sides(&swap), budget).or(swap.cells().min());
            side.map(|site| (site, Merit::FiftyFifty))
        })
    })
}

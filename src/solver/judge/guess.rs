//! Judges one cell by the table in `docs/programmers/judging.md`.
//!
//! It asks two questions. Did the player have to guess? If so, was this guess good enough beside the others?
//!
//! A *sealed region* is a part of the board about which nothing outside it can tell anything, so a guess in it cannot
//! be avoided. It may touch other unknown cells. An *island* is a small one that touches none. `sealed.rs` finds both.
//!
//! One guess is *far riskier* than another if its chance of being safe is less than nine tenths of the other's.

use super::sealed::{island, sealed_region};
use super::stakes::{Ground, Kind, Stake};
use crate::model::Point;
use crate::solver::Budget;
use crate::solver::best::{
    Position, Standing, fifty_fifty_at, is_dead, merit_of, wins_of_each_cell,
};

/// Tells a forced guess from a needless one, which is all that fair and strict guesses ask.
/// A poor guess passes for a forced one.
pub fn judge_roughly(position: &Position, site: usize, budget: &mut Budget) -> Stake {
    judge_necessity(position, site, budget).stake
}

/// Also tells a poor guess from a forced one. `least_risk` is the risk of the board's safest cell.
pub fn judge_fully(
    position: &Position,
    site: usize,
    least_risk: f64,
    budget: &mut Budget,
) -> Stake {
    let Necessity {
        stake,
        region,
        is_in_a_pair,
    } = judge_necessity(position, site, budget);
    // The cells of a 50/50 pair tell the same, and waiting gains nothing, so no search could fault either.
    if stake.kind != Kind::ForcedGuess || is_in_a_pair {
        return stake;
    }
    let standing = search_endgame(position, site, budget, |game, budget| {
        Standing::of(game, site, budget)
    });
    if let Some(standing) = standing
        && standing.is_poor()
    {
        return stake.judged(Kind::PoorGuess, Ground::Endgame(standing));
    }
    if stake.ground == Ground::FiftyFifty {
        return stake;
    }
    if let Some(standing) = standing {
        return stake.judged(Kind::ForcedGuess, Ground::Endgame(standing));
    }
    if !stake.is_far_riskier_than(least_risk) {
        return stake;
    }
    let region = region.or_else(|| sealed_region(position, site, budget));
    judge_risky_guess(position, region, site, least_risk, budget)
}

/// How many layouts each cell wins in the endgame by which the guess at `cell` was judged. It is `None` if that
/// endgame is too large to search, if the budget runs out, or if some cell is safe and `cell` is on no island.
pub fn endgame_wins(
    position: &Position,
    cell: Point,
    budget: &mut Budget,
) -> Option<Vec<(Point, usize)>> {
    let site = position.clues.site(cell);
    search_endgame(position, site, budget, wins_of_each_cell)
}

/// Whether a cell had to be guessed, and what was found out on the way.
struct Necessity {
    stake: Stake,
    /// The sealed region that excuses a guess although another cell is safe.
    region: Option<Position>,
    /// Whether the cell is in a 50/50 of just two cells.
    is_in_a_pair: bool,
}

fn judge_necessity(position: &Position, site: usize, budget: &mut Budget) -> Necessity {
    let clues = &position.clues;
    // With exact odds, the search for a sealed region below decides whether a safe cell could help. Without them, a
    // safe cell is taken to help unless its number is known already.
    let is_exact = position.ln_layouts().is_some();
    let has_safe_cell = clues.safe().any(|safe| is_exact || !is_dead(clues, safe));
    let stake = Stake::from_risk(position.risk(site), has_safe_cell);

    if let Some(fifty_fifty) = fifty_fifty_at(position, site, budget) {
        return Necessity {
            stake: stake.judged(Kind::ForcedGuess, Ground::FiftyFifty),
            region: None,
            is_in_a_pair: fifty_fifty.cells().count() == 2,
        };
    }
    if stake.kind == Kind::NeedlessGuess
        && let Some(region) = sealed_region(position, site, budget)
        && let Some((safest, risk)) = region.safest()
    {
        return Necessity {
            stake: stake.judged(Kind::ForcedGuess, Ground::Sealed(clues.point(safest), risk)),
            region: Some(region),
            is_in_a_pair: false,
        };
    }
    Necessity {
        stake,
        region: None,
        is_in_a_pair: false,
    }
}

/// Runs a search on the smallest game that tells exactly how good a guess is: its island, or else the whole board.
fn search_endgame<T>(
    position: &Position,
    site: usize,
    budget: &mut Budget,
    search: impl FnOnce(&Position, &mut Budget) -> Option<T>,
) -> Option<T> {
    if let Some(island) = island(position, site, budget) {
        return search(&island, budget);
    }
    // The search knows only of unknown cells, so it would miss what a safe cell could tell.
    if position.clues.safe().next().is_some() {
        return None;
    }
    search(position, budget)
}

/// Judges a forced guess that is far riskier than the board's safest cell, where no search is exact.
///
/// It is poor unless it is good enough within its sealed region, or the solver would make it too.
fn judge_risky_guess(
    position: &Position,
    region: Option<Position>,
    site: usize,
    least_risk: f64,
    budget: &mut Budget,
) -> Stake {
    let has_safe_cell = least_risk == 0.0;
    // A region that is all that is left of the game says nothing that the board does not.
    let region = region.filter(|region| {
        has_safe_cell || region.clues.unknown_cells() < position.clues.unknown_cells()
    });
    let (ground, rival_risk) = match region.as_ref().and_then(Position::safest) {
        Some((rival, risk)) => (Ground::Sealed(position.clues.point(rival), risk), risk),
        None => (Ground::Board, least_risk),
    };
    let stake = Stake {
        risk: position.risk(site),
        kind: Kind::ForcedGuess,
        ground,
    };
    if !stake.is_far_riskier_than(rival_risk) {
        return stake;
    }

    if let Some(region) = &region
        && let Some(standing) = Standing::of(region, site, budget)
        && !standing.is_poor()
    {
        return stake.judged(Kind::ForcedGuess, Ground::Endgame(standing));
    }
    if !has_safe_cell && let Some(merit) = merit_of(position, site, budget) {
        return stake.judged(Kind::ForcedGuess, Ground::Best(merit));
    }
    if let Some(region) = &region
        && let Some(merit) = merit_of(region, site, budget)
    {
        return stake.judged(Kind::ForcedGuess, Ground::Best(merit));
    }
    stake.judged(Kind::PoorGuess, ground)
}

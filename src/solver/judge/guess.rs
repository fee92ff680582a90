//! Judges one cell by the table in `docs/coach.md`.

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
    judge_need(position, site, budget).stake
}

/// Also tells a poor guess from a forced one. `least_risk` is that of the board's safest cell.
pub fn judge_fully(
    position: &Position,
    site: usize,
    least_risk: f64,
    budget: &mut Budget,
) -> Stake {
    let Need {
        stake,
        region,
        is_in_a_pair,
    } = judge_need(position, site, budget);
    // The two cells of a 50/50 tell the same, and waiting gains nothing, so no search could fault either.
    if stake.kind != Kind::ForcedGuess || is_in_a_pair {
        return stake;
    }
    let standing = search_endgame(position, site, budget, |game, budget| {
        Standing::of(game, site, budget)
    });
    match standing {
        Some(standing) if standing.is_poor() => Stake {
            kind: Kind::PoorGuess,
            ground: Ground::Endgame(standing),
            ..stake
        },
        _ if stake.ground == Ground::FiftyFifty => stake,
        Some(standing) => Stake {
            ground: Ground::Endgame(standing),
            ..stake
        },
        None if stake.is_far_riskier_than(least_risk) => {
            let region = region.or_else(|| sealed_region(position, site, budget));
            judge_by_risk(position, region, site, least_risk, budget)
        }
        None => stake,
    }
}

/// How many layouts each cell wins in the endgame that the guess at `cell` was judged by.
pub fn endgame_wins(
    position: &Position,
    cell: Point,
    budget: &mut Budget,
) -> Option<Vec<(Point, usize)>> {
    search_endgame(
        position,
        position.clues.site(cell),
        budget,
        wins_of_each_cell,
    )
}

/// Whether a cell had to be guessed, and what was found out on the way.
struct Need {
    stake: Stake,
    /// The sealed region that excuses a guess beside a safe cell.
    region: Option<Position>,
    is_in_a_pair: bool,
}

fn judge_need(position: &Position, site: usize, budget: &mut Budget) -> Need {
    let clues = &position.clues;
    // With no exact count to show that a region is sealed, a safe cell is taken to help unless it plainly cannot.
    let helps = |safe| position.ln_layouts().is_some() || !is_dead(clues, safe);
    let plain = Stake::plain(position.risk(site), clues.safe().any(helps));
    let forced = |ground| Stake {
        kind: Kind::ForcedGuess,
        ground,
        ..plain
    };
    if let Some(swap) = fifty_fifty_at(position, site, budget) {
        let is_in_a_pair = swap.cells().count() == 2;
        return Need {
            stake: forced(Ground::FiftyFifty),
            region: None,
            is_in_a_pair,
        };
    }
    if plain.kind == Kind::NeedlessGuess
        && let Some(region) = sealed_region(position, site, budget)
        && let Some((safest, risk)) = region.safest()
    {
        let stake = forced(Ground::Sealed(clues.point(safest), risk));
        return Need {
            stake,
            region: Some(region),
            is_in_a_pair: false,
        };
    }
    Need {
        stake: plain,
        region: None,
        is_in_a_pair: false,
    }
}

/// Runs a search on the smallest game that tells exactly how good a guess is: its island, or else the board.
fn search_endgame<T>(
    position: &Position,
    site: usize,
    budget: &mut Budget,
    search: impl FnOnce(&Position, &mut Budget) -> Option<T>,
) -> Option<T> {
    match island(position, site, budget) {
        Some(island) => search(&island, budget),
        // The search knows only of unknown cells, so it would miss what a safe cell could tell.
        None if position.clues.safe().next().is_none() => search(position, budget),
        None => None,
    }
}

/// Where no search is exact, a guess that is far riskier than another is poor unless the solver would make it.
fn judge_by_risk(
    position: &Position,
    region: Option<Position>,
    site: usize,
    least_risk: f64,
    budget: &mut Budget,
) -> Stake {
    let has_safe_cell = least_risk == 0.0;
    let is_a_part =
        |region: &Position| region.clues.unknown_cells() < position.clues.unknown_cells();
    let region = region.filter(|region| has_safe_cell || is_a_part(region));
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
        return Stake {
            ground: Ground::Endgame(standing),
            ..stake
        };
    }
    let board = if has_safe_cell { None } else { Some(position) };
    match board
        .into_iter()
        .chain(&region)
        .find_map(|game| merit_of(game, site, budget))
    {
        Some(merit) => Stake {
            ground: Ground::Best(merit),
            ..stake
        },
        None => Stake {
            kind: Kind::PoorGuess,
            ..stake
        },
    }
}

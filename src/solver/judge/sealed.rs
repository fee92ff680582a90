//! Finds the parts of a board in which a guess cannot be avoided by playing elsewhere first.
//!
//! A *sealed region* holds a known number of mines and no safe cell, and nothing that could be opened outside it tells
//! anything about it. So it is a game of its own. In this top left corner, `F` is a known mine and `?` is unknown:
//!
//! ```text
//! a b F ?
//! 1 3 F ?
//! ```
//!
//! The cells `a` and `b` hold one mine. Only the two known mines touch `b` and not `a`, so no number will ever tell
//! them apart, and the region is sealed.
//!
//! The search works with expected numbers of mines, since a number that is known is a whole number. Here `a` and `b`
//! have a risk of 1/2 each, so the region is expected to hold 1 mine, and both numbers expect 1 mine from it. If the
//! upper `F` were a covered safe cell, it would expect 1/2 a mine from the region, so opening it would tell something.
//! An average can be whole by chance, though, so a count of the layouts confirms each region that is found.

use crate::solver::Budget;
use crate::solver::best::{Position, ROUNDING};
use crate::solver::clues::{Clues, Status};
use rustc_hash::FxHashSet;

/// The most cells that an island may have, and that the search for the smallest region grows to.
const MAX_SMALL_REGION: usize = 64;
/// What the budget is charged for starting a search, for each site of the board.
const WORK_PER_SITE: usize = 60;
/// What the budget is charged for gathering a large region, for each unknown cell.
const WORK_PER_UNKNOWN_CELL: usize = 1000;
/// Two expected numbers of mines, or two logarithms, count as equal if they differ by less than this.
const TOLERANCE: f64 = 1e-7;

/// The sites of some unknown cells.
type Region = FxHashSet<usize>;

/// The sealed region that an unknown cell is in, as a position by itself.
///
/// It is `None` if there is none, if the odds are only estimates, or if the budget runs out.
pub fn sealed_region(position: &Position, site: usize, budget: &mut Budget) -> Option<Position> {
    let has_exact_odds = position.ln_layouts().is_some();
    if !has_exact_odds {
        return None;
    }
    let search = RegionSearch::new(position, budget)?;
    if let Some(smallest) = search.smallest_around(site, budget)
        && let Some(sealed) = search.confirm(&smallest, budget)
    {
        return Some(sealed);
    }

    budget
        .spend(WORK_PER_UNKNOWN_CELL * position.clues.unknown_cells())
        .ok()?;
    let connected = connected_cells(position, site, usize::MAX)?;
    if let Some(sealed) = search.confirm(&connected, budget) {
        return Some(sealed);
    }
    let every_unknown_cell = position.risks().map(|(site, _)| site).collect();
    search.confirm(&every_unknown_cell, budget)
}

/// The *island* that an unknown cell is in, as a position by itself.
///
/// An island is a small sealed region that touches no other unknown cell, so it tells nothing about the rest of the
/// board either. Perfect play in it is then perfect play in the game. All that is left of a game is not an island.
pub fn island(position: &Position, site: usize, budget: &mut Budget) -> Option<Position> {
    let has_exact_odds = position.ln_layouts().is_some();
    if !has_exact_odds {
        return None;
    }
    let region = connected_cells(position, site, MAX_SMALL_REGION)?;
    let has_safe_cell = position.clues.safe().next().is_some();
    if region.len() == position.clues.unknown_cells() && !has_safe_cell {
        return None;
    }
    RegionSearch::new(position, budget)?.confirm(&region, budget)
}

/// The unknown cells that are joined to `start` by touching, or by touching the same open or safe cell.
/// It is `None` if there are more than `max_cells`.
fn connected_cells(position: &Position, start: usize, max_cells: usize) -> Option<Region> {
    let clues = &position.clues;
    let mut region = Region::from_iter([start]);
    let mut pending = vec![start];
    while let Some(site) = pending.pop() {
        let is_open_or_safe =
            |&other: &usize| matches!(clues.status(other), Status::Open | Status::Safe);
        let links = clues.neighbours(site).into_iter().filter(is_open_or_safe);
        for link in links.chain([site]) {
            for other in position.unknown_neighbours(link) {
                if region.insert(other) {
                    pending.push(other);
                }
            }
        }
        if region.len() > max_cells {
            return None;
        }
    }
    Some(region)
}

/// The risk of each unknown cell by its site. Every other site has 0.
fn risks_by_site(position: &Position) -> Vec<f64> {
    let mut risks = vec![0.0; position.clues.site_count()];
    for (site, risk) in position.risks() {
        risks[site] = risk;
    }
    risks
}

/// An expected number of mines as a whole number, or `None` if it is not one.
fn as_whole_number(mines: f64) -> Option<usize> {
    let nearest = mines.round();
    if (mines - nearest).abs() < TOLERANCE {
        Some(nearest as usize)
    } else {
        None
    }
}

struct RegionSearch<'p> {
    position: &'p Position,
    /// The position's [`risks_by_site`].
    risks: Vec<f64>,
}

impl<'p> RegionSearch<'p> {
    /// It is `None` if the budget has run out.
    fn new(position: &'p Position, budget: &mut Budget) -> Option<Self> {
        budget
            .spend(WORK_PER_SITE * position.clues.site_count())
            .ok()?;
        Some(Self {
            position,
            risks: risks_by_site(position),
        })
    }

    /// How many mines a cell is expected to touch, among those of its unknown neighbours that `is_counted` picks.
    fn expected_mines_beside(&self, site: usize, is_counted: impl Fn(usize) -> bool) -> f64 {
        let counted = self
            .position
            .unknown_neighbours(site)
            .filter(|&other| is_counted(other));
        counted.map(|other| self.risks[other]).sum()
    }

    /// How many of a region's mines a cell touches. It is `None` if that plainly depends on the layout.
    fn mines_seen_in(&self, region: &Region, site: usize) -> Option<usize> {
        as_whole_number(self.expected_mines_beside(site, |other| region.contains(&other)))
    }

    /// The cells round a region that show a number, or may come to show one. A cell may be listed more than once.
    fn border(&self, region: &Region) -> impl Iterator<Item = usize> {
        let clues = &self.position.clues;
        let neighbours = region.iter().flat_map(|&site| clues.neighbours(site));
        neighbours.filter(|site| {
            !region.contains(site) && !matches!(clues.status(*site), Status::Mine | Status::Margin)
        })
    }

    /// Grows a region from `start`, by the cells whose odds depend on it and those that could tell something about it.
    ///
    /// It is `None` if the region grows too large, or a safe cell could tell something about it.
    fn smallest_around(&self, start: usize, budget: &mut Budget) -> Option<Region> {
        let mut region = Region::from_iter([start]);
        let mut pending = vec![start];
        while let Some(site) = pending.pop() {
            if region.len() > MAX_SMALL_REGION {
                return None;
            }
            for dependent in self.dependents_of(site, budget)? {
                if region.insert(dependent) {
                    pending.push(dependent);
                }
            }
            if !pending.is_empty() {
                continue;
            }
            let informative = self
                .border(&region)
                .filter(|&site| self.mines_seen_in(&region, site).is_none());
            let Some(informative) = informative.min() else {
                return Some(region);
            };
            // Opening an unknown cell is a guess too, so such a cell becomes part of the region.
            if self.position.clues.status(informative) == Status::Unknown {
                region.insert(informative);
                pending.push(informative);
            }
        }
        None
    }

    /// The cells whose risk would change if `site` were a mine. It stops once there are too many for a small region.
    fn dependents_of(
        &self,
        site: usize,
        budget: &mut Budget,
    ) -> Option<impl Iterator<Item = usize> + use<'_>> {
        let Ok(Some(if_a_mine)) = self
            .position
            .suppose(budget, |clues| clues.decide(site, true))
        else {
            return None;
        };
        let new_risks = risks_by_site(&if_a_mine.position);
        let changed = (0..new_risks.len())
            .filter(move |&other| (new_risks[other] - self.risks[other]).abs() > ROUNDING);
        Some(changed.take(MAX_SMALL_REGION + 1))
    }

    /// Gives the region as a position by itself, if it really is sealed.
    ///
    /// It is sealed if each of its own layouts can go with each layout of the rest, even when every cell round it must
    /// show the number that is expected. Then the two counts of layouts multiply to the count of the whole board.
    fn confirm(&self, region: &Region, budget: &mut Budget) -> Option<Position> {
        let clues = &self.position.clues;
        let mines_inside = as_whole_number(region.iter().map(|&site| self.risks[site]).sum())?;
        let mut border = Vec::new();
        for site in self.border(region) {
            border.push((site, self.mines_seen_in(region, site)?));
        }

        let inside = self.part_of_board(|site| region.contains(&site), mines_inside);
        let mut inside_with_border = inside.clone();
        for (site, mines_seen) in border {
            if inside_with_border.status(site) != Status::Open {
                let known_mines = clues.directions_of(site, Status::Mine).count_ones();
                inside_with_border.reveal(site, mines_seen as u8 + known_mines as u8);
            }
        }
        inside_with_border.propagate().ok()?;

        let mines_outside = clues.mines_left().checked_sub(mines_inside)?;
        let outside = self.part_of_board(|site| !region.contains(&site), mines_outside);
        if outside.mines_left() > outside.unknown_cells() {
            return None;
        }

        let ln_inside = Position::of(inside_with_border, budget)
            .ok()?
            .ln_layouts()?;
        let ln_outside = Position::of(outside, budget).ok()?.ln_layouts()?;
        let ln_whole = self.position.ln_layouts()?;
        if (ln_inside + ln_outside - ln_whole).abs() < TOLERANCE {
            Position::of(inside, budget).ok()
        } else {
            None
        }
    }

    /// Makes a board of the unknown cells that `is_in_part` picks. Each number gets the mines that it expects there.
    fn part_of_board(&self, is_in_part: impl Fn(usize) -> bool, mines: usize) -> Clues {
        let keeps = |site| is_in_part(site) && self.position.is_unknown(site);
        let mines_of_number = |number| self.expected_mines_beside(number, keeps).round() as usize;
        self.position.clues.part(keeps, mines, mines_of_number)
    }
}

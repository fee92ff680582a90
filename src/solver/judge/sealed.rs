//! A *sealed region* holds a known number of mines and no safe cell, and nothing that could be opened
//! outside it tells anything about it. So it is a game of its own, and a guess in it cannot be put off to any use.
//!
//! Expected numbers of mines suggest a region, since a number that is known is whole. A count confirms it.

use crate::solver::Budget;
use crate::solver::best::{Position, ROUNDING};
use crate::solver::clues::Status;
use rustc_hash::FxHashSet;

/// The search for the smallest region stops at this many cells.
const SMALL: usize = 64;
const SITE_STEPS: usize = 60;
/// What gathering a large region costs, for each of its cells.
const GATHER_STEPS: usize = 1000;
/// How near to a whole number is whole, and how near two logarithms are equal.
const TOLERANCE: f64 = 1e-7;

/// The sealed region that an unknown cell is in, as a position by itself.
pub fn sealed_region(position: &Position, site: usize, budget: &mut Budget) -> Option<Position> {
    position.ln_layouts()?;
    budget
        .spend(SITE_STEPS * position.clues.site_count())
        .ok()?;
    let search = Search {
        position,
        risks: risks_by_site(position),
    };
    let smallest = search
        .smallest(site, budget)
        .and_then(|region| search.confirm(&region, budget));
    smallest.or_else(|| {
        budget
            .spend(GATHER_STEPS * position.clues.unknown_cells())
            .ok()?;
        let everything = || position.risks().map(|(site, _)| site).collect();
        let joined = connected(position, site, usize::MAX)?;
        search
            .confirm(&joined, budget)
            .or_else(|| search.confirm(&everything(), budget))
    })
}

/// A small sealed region that touches no other unknown cell, so that it tells nothing about the rest
/// either. Perfect play in it is then perfect play in the game. It is `None` if it is all that is left.
pub fn island(position: &Position, site: usize, budget: &mut Budget) -> Option<Position> {
    position.ln_layouts()?;
    let region = connected(position, site, SMALL)?;
    let is_all =
        region.len() == position.clues.unknown_cells() && position.clues.safe().next().is_none();
    if is_all {
        return None;
    }
    budget
        .spend(SITE_STEPS * position.clues.site_count())
        .ok()?;
    Search {
        position,
        risks: risks_by_site(position),
    }
    .confirm(&region, budget)
}

/// The unknown cells that are joined to `start` by touching, or by touching the same open or safe cell.
/// It is `None` if there are more than `most`.
fn connected(position: &Position, start: usize, most: usize) -> Option<Region> {
    let clues = &position.clues;
    let mut region = Region::from_iter([start]);
    let mut pending = vec![start];
    while let Some(site) = pending.pop() {
        let is_a_link = |link: &usize| matches!(clues.status(*link), Status::Open | Status::Safe);
        let links = clues
            .neighbours(site)
            .into_iter()
            .filter(is_a_link)
            .chain([site]);
        for other in links.flat_map(|link| position.unknown_neighbours(link)) {
            if region.insert(other) {
                pending.push(other);
            }
        }
        if region.len() > most {
            return None;
        }
    }
    Some(region)
}

/// Zero for a cell that is not unknown.
fn risks_by_site(position: &Position) -> Vec<f64> {
    let mut risks = vec![0.0; position.clues.site_count()];
    position.risks().for_each(|(site, risk)| risks[site] = risk);
    risks
}

type Region = FxHashSet<usize>;

struct Search<'p> {
    position: &'p Position,
    risks: Vec<f64>,
}

fn whole(mines: f64) -> Option<usize> {
    ((mines - mines.round()).abs() < TOLERANCE).then_some(mines.round() as usize)
}

impl Search<'_> {
    /// How many mines a cell is expected to touch among those that `counts`.
    fn seen_by(&self, site: usize, counts: impl Fn(usize) -> bool) -> f64 {
        self.position
            .unknown_neighbours(site)
            .filter(|&other| counts(other))
            .map(|other| self.risks[other])
            .sum()
    }

    /// The cells round a region that show a number, or may come to. One may be listed more than once.
    fn border(&self, region: &Region) -> impl Iterator<Item = usize> {
        let clues = &self.position.clues;
        let round = region.iter().flat_map(|&site| clues.neighbours(site));
        round.filter(|site| {
            !region.contains(site) && !matches!(clues.status(*site), Status::Mine | Status::Margin)
        })
    }

    /// Grows a region by the cells whose odds depend on it, and by those that could tell something of it.
    fn smallest(&self, start: usize, budget: &mut Budget) -> Option<Region> {
        let (clues, mut region, mut pending) = (
            &self.position.clues,
            Region::from_iter([start]),
            vec![start],
        );
        while let Some(site) = pending.pop().filter(|_| region.len() <= SMALL) {
            let if_a_mine = self
                .position
                .suppose(budget, |clues| clues.decide(site, true))
                .ok()??;
            let then = risks_by_site(&if_a_mine.position);
            let dependent =
                (0..then.len()).filter(|&other| (then[other] - self.risks[other]).abs() > ROUNDING);
            pending.extend(
                dependent
                    .take(SMALL + 1)
                    .filter(|&other| region.insert(other)),
            );
            if pending.is_empty() {
                let tells = |&site: &usize| {
                    whole(self.seen_by(site, |other| region.contains(&other))).is_none()
                };
                let Some(teller) = self.border(&region).filter(tells).min() else {
                    return Some(region);
                };
                pending.extend(
                    Some(teller).filter(|&site| {
                        clues.status(site) == Status::Unknown && region.insert(site)
                    }),
                );
            }
        }
        None
    }

    /// It is sealed if every layout is one of its own beside one of the rest, even once each cell round
    /// it is given the number that it is expected to show.
    fn confirm(&self, region: &Region, budget: &mut Budget) -> Option<Position> {
        let (clues, inside) = (&self.position.clues, |site| region.contains(&site));
        let mines = whole(region.iter().map(|&site| self.risks[site]).sum())?;
        let border: Vec<(usize, usize)> = self
            .border(region)
            .map(|site| Some((site, whole(self.seen_by(site, inside))?)))
            .collect::<Option<_>>()?;
        let part = |is_inside: bool, mines| {
            let keeps = move |site| inside(site) == is_inside && self.position.is_unknown(site);
            clues.part(keeps, mines, |clue| {
                self.seen_by(clue, keeps).round() as usize
            })
        };
        let (own, mut numbered) = (part(true, mines), part(true, mines));
        for (site, seen) in border {
            if numbered.status(site) != Status::Open {
                numbered.reveal(
                    site,
                    seen as u8 + clues.directions_of(site, Status::Mine).count_ones() as u8,
                );
            }
        }
        numbered.propagate().ok()?;
        let rest = part(false, clues.mines_left().checked_sub(mines)?);
        if rest.mines_left() > rest.unknown_cells() {
            return None;
        }
        let mut ln_layouts = |clues| Position::of(clues, budget).ok()?.ln_layouts();
        let apart = ln_layouts(numbered)? + ln_layouts(rest)?;
        ((apart - self.position.ln_layouts()?).abs() < TOLERANCE)
            .then(|| Position::of(own, budget).ok())?
    }
}

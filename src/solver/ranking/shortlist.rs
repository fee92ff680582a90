//! Picks the cells that a ranking compares, and says which of them are dead or in a 50/50.
//!
//! If any cell is safe, only safe cells are worth opening. Otherwise the safest cells of the frontier and a sample of
//! the interior are scored by looking one move ahead, as in `best/lookahead.rs`, and the best of them are kept.

use crate::model::{FirstClick, Point};
use crate::solver::best::{
    Merit, Position, ROUNDING, danger, fifty_fifty_at, first_move, is_dead, search,
};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::Status;
use rustc_hash::FxHashMap;

/// At least this many cells of each kind are scored, however short the list is to be.
const LEAST_CELLS_SCORED: usize = 10;
/// What the scoring may spend, and then again the search for dead cells and 50/50s.
const LOOKING_STEPS: u64 = 300_000_000;
/// A list of at least this many cells always has the safest, as a player will wonder about that one.
const LEAST_COUNT_WITH_SAFEST: usize = 3;

/// Which cells are to be ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortlist {
    /// How many of the best cells are wanted.
    pub count: usize,
    /// One more cell to rank, such as the one that a player chose. It is left out if it is open or sure to be a mine.
    pub also: Option<Point>,
    /// This picks the layouts of the playouts.
    pub seed: u32,
}

/// The rule by which the solver chose its move. `docs/programmers/best-move.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Choice {
    FirstMove,
    Safe,
    FiftyFifty,
    Endgame,
    Lookahead,
    Safest,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Point,
    pub risk: f64,
    pub is_dead: bool,
    pub is_fifty_fifty: bool,
    pub chosen_by: Option<Choice>,
}

/// The solver's own move.
#[derive(Clone, Copy)]
struct ChosenMove {
    site: usize,
    rule: Choice,
}

impl Shortlist {
    pub fn of(count: usize) -> Self {
        Self {
            count,
            also: None,
            seed: 0,
        }
    }

    /// The cells that look best, with the solver's own choice first. There are none if only mines are left.
    pub(super) fn candidates(self, position: &Position, budget: &mut Budget) -> Vec<Candidate> {
        let Some(chosen) = chosen_move(position, budget) else {
            return Vec::new();
        };
        let mut safe_cells: Vec<usize> = position.clues.safe().collect();
        safe_cells.sort_unstable();
        if !safe_cells.is_empty() {
            return self.describe(position, chosen, safe_cells, budget);
        }
        let mut guesses = budget.at_most(LOOKING_STEPS, |budget| {
            promising_guesses(position, self.count, budget)
        });
        guesses.retain(|&site| site != chosen.site);
        if self.count >= LEAST_COUNT_WITH_SAFEST
            && let Some((safest, least_risk)) = position.safest()
        {
            // The solver's choice takes one of the places.
            let rivals = guesses.len().min(self.count - 1);
            let is_safest = |&site: &usize| position.risk(site) < least_risk + ROUNDING;
            if !is_safest(&chosen.site) && !guesses[..rivals].iter().any(is_safest) {
                guesses.insert(rivals.min(self.count - 2), safest);
            }
        }
        self.describe(position, chosen, guesses, budget)
    }

    /// Picks the cells again, now that `chances` has the exact chance of every one. `earlier` is the first pick.
    pub(super) fn best_by_chance(
        self,
        position: &Position,
        earlier: &[Candidate],
        chances: &FxHashMap<Point, f64>,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        let clues = &position.clues;
        let Some(&Candidate {
            cell,
            chosen_by: Some(rule),
            ..
        }) = earlier.first()
        else {
            return Vec::new();
        };
        let chosen = ChosenMove {
            site: clues.site(cell),
            rule,
        };
        let chance = |site| chances[&clues.point(site)];
        let mut risks: Vec<(usize, f64)> = position.risks().collect();
        risks.sort_by(|&(a, risk_of_a), &(b, risk_of_b)| {
            let by_chance = chance(b).total_cmp(&chance(a));
            by_chance.then(risk_of_a.total_cmp(&risk_of_b).then(a.cmp(&b)))
        });
        let sites = risks.into_iter().map(|(site, _)| site).collect();
        self.describe(position, chosen, sites, budget)
    }

    /// Makes the list from the solver's choice, as many of `rivals` as there is room for, and the extra cell.
    fn describe(
        self,
        position: &Position,
        chosen: ChosenMove,
        rivals: Vec<usize>,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        let clues = &position.clues;
        let mut sites = vec![chosen.site];
        let others = rivals.into_iter().filter(|&site| site != chosen.site);
        sites.extend(others.take(self.count.saturating_sub(1)));
        if let Some(cell) = self.also
            && clues.spec().grid().contains(cell)
        {
            let site = clues.site(cell);
            let can_be_opened = matches!(clues.status(site), Status::Unknown | Status::Safe);
            if can_be_opened && !sites.contains(&site) {
                sites.push(site);
            }
        }

        let odds = position.odds();
        let is_first_click = chosen.rule == Choice::FirstMove;
        budget.at_most(LOOKING_STEPS, |budget| {
            let mut candidates = Vec::with_capacity(sites.len());
            for site in sites {
                let cell = clues.point(site);
                let risk = if is_first_click {
                    0.0
                } else {
                    odds.risk(cell).unwrap_or(0.0)
                };
                let may_be_even = risk > 0.0 && budget.steps_left() > 0;
                candidates.push(Candidate {
                    cell,
                    risk,
                    is_dead: shows_only_one_number(position, site, budget),
                    is_fifty_fifty: may_be_even && fifty_fifty_at(position, site, budget).is_some(),
                    chosen_by: (site == chosen.site).then_some(chosen.rule),
                });
            }
            candidates
        })
    }
}

/// The move that `choose` makes, with the rule behind it. It is `None` if only mines are left.
fn chosen_move(position: &Position, budget: &mut Budget) -> Option<ChosenMove> {
    let clues = &position.clues;
    let (site, rule) = if clues.is_untouched() {
        let cell = first_move(clues.spec(), FirstClick::Safe);
        (clues.site(cell), Choice::FirstMove)
    } else if let Some(site) = clues.safe().min() {
        (site, Choice::Safe)
    } else {
        let (safest, _) = position.safest()?;
        match search(position, budget) {
            Some((site, Merit::FiftyFifty)) => (site, Choice::FiftyFifty),
            Some((site, Merit::Endgame { .. })) => (site, Choice::Endgame),
            Some((site, Merit::Outlook | Merit::Plain)) => (site, Choice::Lookahead),
            None => (safest, Choice::Safest),
        }
    };
    Some(ChosenMove { site, rule })
}

/// The numbers that a hidden cell might show, going by its neighbours alone.
pub fn outcomes(position: &Position, site: usize) -> impl Iterator<Item = u8> + use<> {
    let mines = position.clues.directions_of(site, Status::Mine);
    let known_mines = mines.count_ones() as u8;
    let unknown_cells = position.unknown_neighbours(site).count() as u8;
    known_mines..=known_mines + unknown_cells
}

/// Whether a cell is dead. If the budget runs out, it is taken to be live unless the numbers nearby show otherwise.
fn shows_only_one_number(position: &Position, site: usize, budget: &mut Budget) -> bool {
    if is_dead(&position.clues, site) {
        return true;
    }
    let mut possible_numbers = 0;
    for number in outcomes(position, site) {
        match position.suppose(budget, |clues| clues.reveal(site, number)) {
            Ok(Some(_)) => possible_numbers += 1,
            Ok(None) => {}
            Err(Exhausted) => return false,
        }
        if possible_numbers > 1 {
            return false;
        }
    }
    true
}

struct ScoredGuess {
    site: usize,
    risk: f64,
    score: f64,
}

/// At least `count` guesses if there are so many, the most promising first. Those that the budget does not reach come
/// last, the safest first.
fn promising_guesses(position: &Position, count: usize, budget: &mut Budget) -> Vec<usize> {
    let of_each_kind = count.max(LEAST_CELLS_SCORED);
    let unscored = |(site, risk)| ScoredGuess {
        site,
        risk,
        score: 0.0,
    };
    let mut guesses: Vec<ScoredGuess> = position.frontier().map(unscored).collect();
    guesses.sort_by(|a, b| a.risk.total_cmp(&b.risk).then(a.site.cmp(&b.site)));
    guesses.truncate(of_each_kind.saturating_mul(2));
    if let Some(risk) = position.interior_risk() {
        for site in sample_interior(position, of_each_kind) {
            guesses.push(unscored((site, risk)));
        }
    }
    guesses.sort_by(|a, b| a.risk.total_cmp(&b.risk));
    for guess in &mut guesses {
        let Ok(score) = score(position, guess.site, budget) else {
            break;
        };
        guess.score = score;
    }
    guesses.sort_by(|a, b| b.score.total_cmp(&a.score));
    guesses.into_iter().map(|guess| guess.site).collect()
}

/// Up to `count` interior cells beside the frontier, and as many away from it. They are all equally safe, and those
/// with the fewest interior neighbours tell the most.
fn sample_interior(position: &Position, count: usize) -> Vec<usize> {
    let mut near_cells = Vec::new();
    let mut far_cells = Vec::new();
    for site in position.interior() {
        let unknown_neighbours = position.unknown_neighbours(site).count();
        let interior_neighbours = position
            .unknown_neighbours(site)
            .filter(|&other| position.is_interior(other))
            .count();
        if interior_neighbours < unknown_neighbours {
            near_cells.push((interior_neighbours, site));
        } else {
            far_cells.push((interior_neighbours, site));
        }
    }
    let mut sites = Vec::new();
    for mut cells in [near_cells, far_cells] {
        cells.sort_unstable();
        sites.extend(cells.into_iter().take(count).map(|(_, site)| site));
    }
    sites
}

/// Roughly the chance of surviving both a guess and the move after it.
fn score(position: &Position, site: usize, budget: &mut Budget) -> Result<f64, Exhausted> {
    let mut score = 0.0;
    for number in outcomes(position, site) {
        if let Some(next) = position.suppose(budget, |clues| clues.reveal(site, number))? {
            score += next.chance * (1.0 - danger(&next.position));
        }
    }
    Ok(score)
}

//! Follows a game number by number, so that judging a move costs little however large the board.

use super::sealed::sealed_region;
use super::stakes::{Ground, Kind, Stake, Stakes};
use crate::model::{Point, Spec, View};
use crate::solver::Budget;
use crate::solver::best::{Position, ROUNDING, fifty_fifties, is_dead, merit_of};
use crate::solver::clues::{Clues, Status};

const SITE_STEPS: usize = 2;
const FRONTIER_STEPS: usize = 300;
const HAS_A_LAYOUT: &str = "the numbers came from a real board";

pub struct Onlooker(Clues);

impl Onlooker {
    pub fn new(spec: Spec) -> Self {
        Self(Clues::covered(spec))
    }

    /// Joins a game part-way.
    pub fn of(view: &View) -> Self {
        Self(Clues::of(view).expect(HAS_A_LAYOUT))
    }

    pub fn see(&mut self, cell: Point, number: u8) {
        self.0.reveal(self.0.site(cell), number);
    }

    pub fn stakes(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.weigh(cells, true, budget)
    }

    /// The same, but a poor guess passes for a forced one, which spares the search for the best move.
    pub fn rough_kinds(&mut self, cells: &[Point], budget: &mut Budget) -> Stakes {
        self.weigh(cells, false, budget)
    }

    fn weigh(&mut self, cells: &[Point], finds_poor: bool, budget: &mut Budget) -> Stakes {
        let clues = &mut self.0;
        let sites: Vec<usize> = cells.iter().map(|&cell| clues.site(cell)).collect();
        let all_safe = |clues: &Clues| sites.iter().all(|&site| clues.status(site) == Status::Safe);
        if !all_safe(clues) {
            clues.deduce().expect(HAS_A_LAYOUT);
        }
        if all_safe(clues) {
            let cells = vec![Stake::plain(0.0, true); sites.len()];
            return Stakes { cells, least_risk: 0.0, safe_cell: None, survival: 1.0, exact: true };
        }
        // A census has costs of its own that grow with the board, and a long game pays them at each guess.
        let tidy =
            budget.spend(SITE_STEPS * clues.site_count()).map(|()| clues.propagate().expect(HAS_A_LAYOUT));
        if tidy.and_then(|()| budget.spend(FRONTIER_STEPS * clues.frontier_bound())).is_err() {
            return without_a_census(clues, &sites);
        }
        let position = Position::of(clues.in_order(), budget).expect(HAS_A_LAYOUT);
        let guesses = position.boxes().map(|(_, risk)| risk).chain(position.interior_risk());
        let least_risk = guesses.chain(position.clues.safe().next().map(|_| 0.0)).fold(1.0, f64::min);
        let cells: Vec<Stake> =
            sites.iter().map(|&site| judge(&position, site, least_risk, finds_poor, budget)).collect();
        let clues = &position.clues;
        let remoteness = |&site: &usize| {
            (is_dead(clues, site), clues.point(site).distance_squared(clues.point(sites[0])), site)
        };
        let is_needless = cells.iter().any(|stake| stake.kind == Kind::NeedlessGuess);
        Stakes {
            least_risk,
            safe_cell: is_needless
                .then(|| clues.safe().min_by_key(remoteness))
                .flatten()
                .map(|site| clues.point(site)),
            survival: joint_survival(&position, &sites, &cells, budget),
            cells,
            exact: position.ln_layouts().is_some() && budget.spend(1).is_ok(),
        }
    }
}

/// Goes down the table in `docs/coach.md`.
fn judge(position: &Position, site: usize, least_risk: f64, finds_poor: bool, budget: &mut Budget) -> Stake {
    let (clues, risk) = (&position.clues, position.risk(site));
    // With no exact count to show that a region is sealed, a safe cell is taken to help unless it plainly cannot.
    let helps = |safe| position.ln_layouts().is_some() || !is_dead(clues, safe);
    let stake = Stake::plain(risk, clues.safe().any(helps));
    let forced = |ground| Stake { risk, kind: Kind::ForcedGuess, ground };
    if matches!(stake.kind, Kind::Safe | Kind::Blunder) {
        return stake;
    } else if (risk - 0.5).abs() < ROUNDING && fifty_fifties(position, budget).contains(&site) {
        return forced(Ground::FiftyFifty);
    } else if stake.kind == Kind::ForcedGuess && !(finds_poor && stake.is_far_riskier_than(least_risk)) {
        return stake;
    }
    let region = sealed_region(position, site, budget);
    let (stake, rival_risk) = match region.as_ref().and_then(Position::safest) {
        Some((rival, rival_risk)) => (forced(Ground::Sealed(clues.point(rival), rival_risk)), rival_risk),
        None => (stake, least_risk),
    };
    if !(finds_poor && stake.is_far_riskier_than(rival_risk)) {
        return stake;
    }
    // The region may be the whole board, which is not searched twice.
    let is_all = region.as_ref().is_some_and(|region| region.clues.unknown_cells() == clues.unknown_cells());
    let board = (least_risk > 0.0).then_some(position);
    let mut games = board.into_iter().chain(region.iter().filter(|_| !(is_all && board.is_some())));
    let merit = games.find_map(|game| merit_of(game, site, budget));
    merit.map_or(Stake { kind: Kind::PoorGuess, ..stake }, |merit| forced(Ground::Best(merit)))
}

/// Past the budget, a cell is taken to be as risky as its neediest number, or the board as a whole.
fn without_a_census(clues: &Clues, sites: &[usize]) -> Stakes {
    let density = (clues.mines_left() as f64 / clues.unknown_cells().max(1) as f64).clamp(1e-6, 1.0 - 1e-6);
    let risk = |&site: &usize| match clues.status(site) {
        Status::Safe => 0.0,
        Status::Mine => 1.0,
        _ => {
            let needs = clues.open_around(site).map(|clue| clues.demand(clue));
            needs.map(|(cells, due)| f64::from(due) / f64::from(cells)).reduce(f64::max).unwrap_or(density)
        }
    };
    let elsewhere = if clues.safe().next_back().is_some() { 0.0 } else { density };
    let least_risk = sites.iter().map(risk).fold(elsewhere, f64::min);
    let stake = |risk| match Stake::plain(risk, least_risk == 0.0) {
        stake if stake.is_far_riskier_than(least_risk) => Stake { kind: Kind::PoorGuess, ..stake },
        stake => stake,
    };
    let survival = sites.iter().map(|site| 1.0 - risk(site)).product();
    Stakes {
        cells: sites.iter().map(risk).map(stake).collect(),
        least_risk,
        safe_cell: None,
        survival,
        exact: false,
    }
}

/// The cells' risks depend on one another, so this is the share of the layouts that leave them all free.
fn joint_survival(position: &Position, sites: &[usize], cells: &[Stake], budget: &mut Budget) -> f64 {
    let as_if_independent = cells.iter().map(|stake| 1.0 - stake.risk).product();
    if as_if_independent == 0.0 || cells.iter().filter(|stake| stake.risk > 0.0).count() < 2 {
        return as_if_independent;
    }
    let supposed = position.suppose(budget, |clues| sites.iter().for_each(|&site| clues.decide(site, false)));
    supposed.map_or(as_if_independent, |outcome| outcome.map_or(0.0, |outcome| outcome.chance))
}

//! What the coach has to show at a mark.

use super::{Mark, Reveal, Ruling, Topic};
use crate::model::{Point, View};
use crate::solver::{
    Budget, Ground, Kind, Known, MoveJudge, Odds, Position, Proof, endgame_wins, explain, percent,
};

pub struct Explanation {
    pub mark: Mark,
    pub odds: Odds,
    /// Where the player clicked.
    pub clicked: Point,
    /// A better move: a safe cell, a safer guess, or one that wins more often.
    pub better: Option<Point>,
    pub proof: Option<Proof>,
    /// For a poor guess in an endgame, how many layouts each cell of that endgame wins.
    wins: Vec<(Point, usize)>,
}

impl Explanation {
    /// `view` is the board just before the mark's event.
    pub fn new(view: &View, mut mark: Mark, budget: &Budget) -> Self {
        if let Topic::Risk(reveal) = &mut mark.topic {
            judge_in_full(view, reveal, &mut budget.clone());
        }
        let position =
            Position::seen(view, &mut budget.clone()).expect("the position came from a real board");
        let odds = position.odds();
        let clicked = match mark.topic {
            Topic::Risk(Reveal { cell, .. }) | Topic::WrongFlag(cell) | Topic::Stall(cell, _) => {
                cell
            }
        };
        let to_prove = cells_to_prove(&mark.topic, &odds);
        let is_mine = to_prove.first().and_then(|&cell| odds.risk(cell)) == Some(1.0);
        let proof = explain(
            &Known::of(view, &odds),
            to_prove,
            is_mine,
            clicked,
            &mut budget.clone(),
        );
        let mut better = proof
            .as_ref()
            .filter(|proof| !proof.is_mine)
            .map(|proof| proof.cell);
        let mut wins = Vec::new();
        if let Topic::Risk(reveal) = &mark.topic
            && !reveal.is_a_slip
            && reveal.ruling != Ruling::MadeSafe
        {
            better = better.or_else(|| better_guess(view, &odds, reveal));
            if let (Kind::PoorGuess, Ground::Endgame(standing)) = (reveal.kind, reveal.ground) {
                let known = vec![
                    (clicked, standing.wins),
                    (standing.best_cell, standing.best_wins),
                ];
                wins = endgame_wins(&position, clicked, &mut budget.clone()).unwrap_or(known);
            }
        }
        Self {
            mark,
            odds,
            clicked,
            better,
            proof,
            wins,
        }
    }

    /// The judgement of the move, if the mark is about a risk.
    pub fn reveal(&self) -> Option<&Reveal> {
        match &self.mark.topic {
            Topic::Risk(reveal) => Some(reveal),
            Topic::WrongFlag(_) | Topic::Stall(..) => None,
        }
    }

    /// Whether the player is to look for the better move before being told.
    pub fn asks(&self) -> bool {
        self.better.is_some()
            && self
                .reveal()
                .is_some_and(|reveal| reveal.kind >= Kind::PoorGuess)
    }

    /// How many layouts a cell wins, where the question is about an endgame and the cell is in it.
    pub fn wins(&self, cell: Point) -> Option<usize> {
        self.wins
            .iter()
            .find(|&&(other, _)| other == cell)
            .map(|&(_, wins)| wins)
    }

    /// Whether a cell is as good as the better move.
    pub fn accepts(&self, cell: Point) -> bool {
        let (Some(better), Some(risk)) = (self.better, self.odds.risk(cell)) else {
            return false;
        };
        if risk == 0.0 {
            true
        } else if self.wins.is_empty() {
            self.odds
                .risk(better)
                .is_some_and(|least| percent(risk) <= percent(least))
        } else {
            self.wins(cell) == self.wins(better)
        }
    }
}

/// A rough review takes every survived guess that could not be avoided for a good one. This finds out whether it was.
fn judge_in_full(view: &View, reveal: &mut Reveal, budget: &mut Budget) {
    if reveal.kind != Kind::ForcedGuess || reveal.was_mine || reveal.ruling != Ruling::Chance {
        return;
    }
    let cells = if reveal.chord.is_empty() {
        vec![reveal.cell]
    } else {
        reveal.chord.clone()
    };
    let stakes = MoveJudge::of(view).stakes(&cells, budget);
    if let Some((&cell, stake)) = cells
        .iter()
        .zip(&stakes.cells)
        .max_by_key(|(_, stake)| stake.kind)
    {
        reveal.cell = cell;
        reveal.risk = stake.risk;
        reveal.least_risk = stakes.least_risk;
        reveal.survival = stakes.survival;
        reveal.kind = stake.kind;
        reveal.ground = stake.ground;
        reveal.exact = stakes.exact;
    }
}

/// The coach shows the simplest proof of any of these cells.
fn cells_to_prove(topic: &Topic, odds: &Odds) -> Vec<Point> {
    match topic {
        Topic::Risk(reveal) if reveal.is_a_slip => Vec::new(),
        Topic::Risk(reveal) if reveal.kind == Kind::NeedlessGuess => odds.safe().collect(),
        Topic::Risk(reveal) if reveal.is_proved() => vec![reveal.cell],
        Topic::WrongFlag(cell) if odds.risk(*cell) == Some(0.0) => vec![*cell],
        Topic::Stall(cell, _) if matches!(odds.risk(*cell), Some(0.0 | 1.0)) => vec![*cell],
        Topic::Risk(_) | Topic::WrongFlag(_) | Topic::Stall(..) => Vec::new(),
    }
}

/// The cell that a guess was measured against, if that was better.
fn better_guess(view: &View, odds: &Odds, reveal: &Reveal) -> Option<Point> {
    let is_safer = |risk| percent(risk) != percent(reveal.risk);
    match reveal.ground {
        Ground::Endgame(standing) if standing.best_wins > standing.wins => Some(standing.best_cell),
        Ground::Sealed(cell, risk) if is_safer(risk) => Some(cell),
        Ground::Board if is_safer(reveal.least_risk) => safest(view, odds, reveal.cell),
        Ground::Endgame(_)
        | Ground::Sealed(..)
        | Ground::Board
        | Ground::FiftyFifty
        | Ground::Best(_)
        | Ground::Chord => None,
    }
}

/// The cell with the least risk, and of those the nearest.
fn safest(view: &View, odds: &Odds, near: Point) -> Option<Point> {
    let distance = |cell: Point| cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y);
    let ranked = view
        .grid()
        .points()
        .filter_map(|cell| Some(((odds.risk(cell)? * 1e9) as u64, distance(cell), cell)));
    ranked.min().map(|(.., cell)| cell)
}

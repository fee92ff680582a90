//! Works out what the coach shows at one mark: the odds, the proof and the better move.
//!
//! This is too slow to do for every mark of a game, so it is done when the player stops at one.

use super::mark::{Mark, Topic};
use super::reveal::Reveal;
use super::ruling::Ruling;
use crate::model::{Point, View};
use crate::solver::{
    Budget, Ground, Kind, Known, MoveJudge, Odds, Position, Proof, endgame_wins, explain, percent,
};

/// Risks are compared as whole billionths, so that rounding cannot tell two equal ones apart.
const RISK_SCALE: f64 = 1e9;

/// All that the coach can show about one mark.
pub struct Explanation {
    pub mark: Mark,
    /// The risk of each cell just before the move.
    pub odds: Odds,
    /// The cell that the player opened or flagged. For a chord, it is one of the cells opened, and not the number.
    pub clicked: Point,
    /// A better move, if there was one: a safe cell, a safer guess, or a guess that wins more often.
    pub better: Option<Point>,
    /// The proof of what the player missed, or stalled on.
    pub proof: Option<Proof>,
    /// For a poor guess in an endgame, this has each cell of that endgame, with the number of layouts that it
    /// wins. If the budget ran out, it has just the guess and the best cell. For any other mark it is empty.
    wins: Vec<(Point, usize)>,
}

impl Explanation {
    /// Explains a mark. `view` is the board just before its event. Each part of the work gets all of `budget`.
    pub fn new(view: &View, mut mark: Mark, budget: &Budget) -> Self {
        if let Topic::Risk(reveal) = &mut mark.topic
            && may_be_a_poor_guess(reveal)
        {
            judge_in_full(view, reveal, &mut budget.clone());
        }
        let position =
            Position::seen(view, &mut budget.clone()).expect("the position came from a real board");
        let odds = position.odds();
        let proof = find_proof(view, &odds, &mark, &mut budget.clone());

        let proof_of_safety = proof.as_ref().filter(|proof| !proof.is_mine);
        let mut better = proof_of_safety.map(|proof| proof.cell);
        let mut wins = Vec::new();
        if let Some(reveal) = mark.risk()
            && did_the_choice_matter(reveal)
        {
            better = better.or_else(|| better_guess(view, &odds, reveal));
            wins = wins_by_cell(&position, reveal, &mut budget.clone());
        }
        Self {
            clicked: mark.cell(),
            mark,
            odds,
            better,
            proof,
            wins,
        }
    }

    /// The judgement of the move, if the mark is about a risk.
    pub fn reveal(&self) -> Option<&Reveal> {
        self.mark.risk()
    }

    /// Whether the coach asks the player to look for the better move before showing it.
    pub fn asks(&self) -> bool {
        let was_a_bad_move = self
            .reveal()
            .is_some_and(|reveal| reveal.kind >= Kind::PoorGuess);
        was_a_bad_move && self.better.is_some()
    }

    /// In how many of an endgame's layouts perfect play wins after opening `cell`. It is `None` unless the mark is a
    /// poor guess in an endgame that the cell is in, and the budget reached to that cell.
    pub fn wins(&self, cell: Point) -> Option<usize> {
        let &(_, wins) = self.wins.iter().find(|&&(other, _)| other == cell)?;
        Some(wins)
    }

    /// Whether `cell` is as good as the better move. It is the player's answer when the coach [asks](Self::asks).
    pub fn accepts(&self, cell: Point) -> bool {
        let (Some(better), Some(risk)) = (self.better, self.odds.risk(cell)) else {
            return false;
        };
        let is_an_endgame = !self.wins.is_empty();
        if risk == 0.0 {
            true
        } else if is_an_endgame {
            self.wins(cell) == self.wins(better)
        } else {
            let better_risk = self.odds.risk(better);
            better_risk.is_some_and(|better_risk| percent(risk) <= percent(better_risk))
        }
    }
}

/// The window's quicker review (`Depth::Rough`) calls every survived guess that could not be avoided a forced one, even
/// if it was poorly chosen.
fn may_be_a_poor_guess(reveal: &Reveal) -> bool {
    let was_survived_by_chance = !reveal.was_mine && reveal.ruling == Ruling::Chance;
    reveal.kind == Kind::ForcedGuess && was_survived_by_chance
}

/// No other cell is suggested after a slip, which was not chosen, or where the rules made the guess safe.
fn did_the_choice_matter(reveal: &Reveal) -> bool {
    !reveal.is_a_slip && reveal.ruling != Ruling::MadeSafe
}

/// Replaces a rough judgement with a full one. For a chord, another of its cells may turn out to be the worst.
fn judge_in_full(view: &View, reveal: &mut Reveal, budget: &mut Budget) {
    let cells = if reveal.chord.is_empty() {
        vec![reveal.cell]
    } else {
        reveal.chord.clone()
    };
    let stakes = MoveJudge::of(view).stakes(&cells, budget);
    let judged_cells = cells.iter().zip(&stakes.cells);
    if let Some((&cell, worst)) = judged_cells.max_by_key(|(_, stake)| stake.kind) {
        reveal.cell = cell;
        reveal.risk = worst.risk;
        reveal.kind = worst.kind;
        reveal.ground = worst.ground;
        reveal.least_risk = stakes.least_risk;
        reveal.survival = stakes.survival;
        reveal.exact = stakes.exact;
    }
}

fn find_proof(view: &View, odds: &Odds, mark: &Mark, budget: &mut Budget) -> Option<Proof> {
    let cells = cells_to_prove(&mark.topic, odds);
    let are_mines = cells
        .first()
        .is_some_and(|&cell| odds.risk(cell) == Some(1.0));
    let known = Known::of(view, odds);
    explain(&known, cells, are_mines, mark.cell(), budget)
}

/// The coach shows the simplest proof of any of these cells. There are none if there is nothing to prove.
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

/// For a poor guess in an endgame, gives each cell of the endgame with the number of layouts that it wins.
fn wins_by_cell(position: &Position, reveal: &Reveal, budget: &mut Budget) -> Vec<(Point, usize)> {
    let (Kind::PoorGuess, Ground::Endgame(standing)) = (reveal.kind, reveal.ground) else {
        return Vec::new();
    };
    // If the budget does not reach to every cell, these two are known from the review.
    let guess_and_best = vec![
        (reveal.cell, standing.wins),
        (standing.best_cell, standing.best_wins),
    ];
    endgame_wins(position, reveal.cell, budget).unwrap_or(guess_and_best)
}

/// The cell that a guess was measured against, if that cell was better by enough to show.
fn better_guess(view: &View, odds: &Odds, reveal: &Reveal) -> Option<Point> {
    let is_safer = |least_risk| percent(least_risk) != percent(reveal.risk);
    match reveal.ground {
        Ground::Endgame(standing) if standing.best_wins > standing.wins => Some(standing.best_cell),
        Ground::Sealed(cell, risk) if is_safer(risk) => Some(cell),
        Ground::Board if is_safer(reveal.least_risk) => safest_cell(view, odds, reveal.cell),
        Ground::Endgame(_)
        | Ground::Sealed(..)
        | Ground::Board
        | Ground::FiftyFifty
        | Ground::Best(_)
        | Ground::Chord => None,
    }
}

/// The cell with the least risk. Of several, it is the one nearest to `near`.
fn safest_cell(view: &View, odds: &Odds, near: Point) -> Option<Point> {
    let hidden_cells = view
        .grid()
        .points()
        .filter_map(|cell| Some((cell, odds.risk(cell)?)));
    let (safest, _) = hidden_cells.min_by_key(|&(cell, risk)| {
        let distance = cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y);
        ((risk * RISK_SCALE) as u64, distance, cell)
    })?;
    Some(safest)
}

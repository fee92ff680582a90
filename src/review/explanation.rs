//! What the coach has to show at a mark.

use super::{Mark, Reveal, Topic};
use crate::model::{Point, View};
use crate::solver::{Budget, Ground, Kind, Known, Odds, Position, Proof, explain, percent};

pub struct Explanation {
    pub mark: Mark,
    pub odds: Odds,
    /// Where the player clicked.
    pub clicked: Point,
    /// A better move: a safe cell, or a safer guess.
    pub better: Option<Point>,
    pub proof: Option<Proof>,
}

impl Explanation {
    /// `view` is the board just before the mark's event.
    pub fn new(view: &View, mark: Mark, budget: &Budget) -> Self {
        let position =
            Position::seen(view, &mut budget.clone()).expect("the position came from a real board");
        let odds = position.odds();
        let budget = &mut budget.clone();
        let (clicked, to_prove) = match mark.topic {
            Topic::Risk(Reveal { cell, is_a_slip: true, .. }) => (cell, Vec::new()),
            Topic::Risk(Reveal { cell, kind: Kind::Blunder, .. }) => (cell, vec![cell]),
            Topic::Risk(Reveal { cell, kind: Kind::NeedlessGuess, .. }) => (cell, odds.safe().collect()),
            Topic::WrongFlag(cell) if odds.risk(cell) == Some(0.0) => (cell, vec![cell]),
            Topic::Risk(Reveal { cell, .. }) | Topic::WrongFlag(cell) => (cell, Vec::new()),
            Topic::Stall(cell, _) => {
                (cell, Vec::from_iter(matches!(odds.risk(cell), Some(0.0 | 1.0)).then_some(cell)))
            }
        };
        let is_mine = to_prove.first().and_then(|&cell| odds.risk(cell)) == Some(1.0);
        let proof = explain(&Known::of(view, &odds), to_prove, is_mine, clicked, budget);
        let safer = match mark.topic {
            Topic::Risk(Reveal { is_a_slip: true, .. }) => None,
            Topic::Risk(Reveal { risk, ground: Ground::Sealed(cell, least), .. }) => {
                (percent(risk) != percent(least)).then_some(cell)
            }
            Topic::Risk(Reveal { cell, risk, least_risk, ground: Ground::Board, .. })
                if percent(risk) != percent(least_risk) =>
            {
                safest(view, &odds, cell)
            }
            _ => None,
        };
        let proved_safe = proof.as_ref().filter(|proof| !proof.is_mine).map(|proof| proof.cell);
        let better = proved_safe.or(safer);
        Self { mark, odds, clicked, better, proof }
    }

    /// Whether the player is to look for the better move before being told.
    pub fn asks(&self) -> bool {
        matches!(&self.mark.topic, Topic::Risk(reveal) if reveal.kind >= Kind::PoorGuess)
            && self.better.is_some()
    }

    /// Whether a cell is as good as the better move.
    pub fn accepts(&self, cell: Point) -> bool {
        let best = self.better.and_then(|better| self.odds.risk(better));
        self.odds.risk(cell).zip(best).is_some_and(|(risk, best)| percent(risk) <= percent(best))
    }
}

/// The cell with the least risk, and of those the nearest.
fn safest(view: &View, odds: &Odds, near: Point) -> Option<Point> {
    let distance = |cell: Point| cell.x.abs_diff(near.x) + cell.y.abs_diff(near.y);
    let ranked =
        view.grid().points().filter_map(|cell| Some(((odds.risk(cell)? * 1e9) as u64, distance(cell), cell)));
    ranked.min().map(|(.., cell)| cell)
}

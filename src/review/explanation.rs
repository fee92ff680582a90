//! What the coach has to show at a mark.

use super::{Mark, Reveal, Topic};
use crate::model::{FirstClick, Point, View};
use crate::solver::{Budget, Ground, Hint, Kind, Known, Odds, Position, Proof, explain, percent};

pub struct Explanation {
    pub mark: Mark,
    pub odds: Odds,
    /// Where the player clicked.
    pub clicked: Option<Point>,
    /// A better move: a safe cell, or a safer guess.
    pub better: Option<Point>,
    pub proof: Option<Proof>,
    /// After a pause with nothing else to say: the move that was there.
    pub hint: Option<Hint>,
}

impl Explanation {
    /// `view` is the board just before the mark's event.
    pub fn new(view: &View, mark: Mark, budget: &Budget) -> Self {
        let position =
            Position::seen(view, &mut budget.clone()).expect("the position came from a real board");
        let odds = position.odds();
        let budget = &mut budget.clone();
        let (clicked, to_prove) = match mark.topic {
            Topic::Risk(Reveal { cell, is_a_slip: true, .. }) => (Some(cell), Vec::new()),
            Topic::Risk(Reveal { cell, kind: Kind::Blunder, .. }) => (Some(cell), vec![cell]),
            Topic::Risk(Reveal { cell, kind: Kind::NeedlessGuess, .. }) => {
                (Some(cell), odds.safe().collect())
            }
            Topic::WrongFlag(cell) if odds.risk(cell) == Some(0.0) => (Some(cell), vec![cell]),
            Topic::Risk(Reveal { cell, .. }) | Topic::WrongFlag(cell) => (Some(cell), Vec::new()),
            Topic::Pause => (None, Vec::new()),
        };
        let hint = clicked
            .is_none()
            .then(|| Hint::find(view, &position, &odds, FirstClick::Any, Point::default(), budget));
        let proof = match &hint {
            Some(hint) => hint.proof().cloned(),
            None => {
                let is_mine = to_prove.first().and_then(|&cell| odds.risk(cell)) == Some(1.0);
                explain(&Known::of(view, &odds), to_prove, is_mine, clicked.unwrap_or_default(), budget)
            }
        };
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
        let better = proved_safe.or(hint.as_ref().and_then(Hint::cell)).or(safer);
        Self { mark, odds, clicked, better, proof, hint }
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

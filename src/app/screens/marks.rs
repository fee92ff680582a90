//! Which marks the coach puts on the field.

use crate::model::{Look, Point};
use crate::review::Explanation;
use crate::solver::{Hint, Odds, Proof, percent};
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;

pub type Marks = Vec<(Point, Mark)>;
pub type Looks<'l> = &'l dyn Fn(Point) -> Look;

/// A flag is never covered up.
fn of_risk(cell: Point, look: Look, risk: f64) -> Option<(Point, Mark)> {
    match look {
        Look::Flag => (risk < 1.0).then_some((cell, Mark::Doubt)),
        Look::Covered | Look::Sunk | Look::Question | Look::SunkQuestion => {
            Some((cell, Mark::of_risk(percent(risk))))
        }
        _ => None,
    }
}

/// Only the cells beside a number are labelled. All the others share one figure, which is in the side panel.
pub fn of_odds(odds: &Odds, field: Field, look: Looks) -> Marks {
    let grid = field.grid;
    let is_frontier =
        |&cell: &Point| grid.neighbours(grid.id(cell)).any(|id| odds.risk(grid.point(id)).is_none());
    field
        .visible_cells()
        .filter(is_frontier)
        .filter_map(|cell| of_risk(cell, look(cell), odds.risk(cell)?))
        .collect()
}

fn of_proof(proof: &Proof, look: Looks) -> Marks {
    let mines = proof.mines.iter().filter_map(|&cell| of_risk(cell, look(cell), 1.0));
    let numbers = proof
        .numbers
        .iter()
        .map(|&cell| (cell, if proof.is_named(cell) { Mark::Named } else { Mark::Support }));
    mines.chain(numbers).collect()
}

pub fn of_hint(hint: &Hint, look: Looks) -> Marks {
    let mut marks = hint.proof().map_or_else(Vec::new, |proof| of_proof(proof, look));
    let risk = if let Hint::Guess { risk, .. } = *hint { risk } else { 0.0 };
    marks.extend(
        hint.cell()
            .into_iter()
            .flat_map(|cell| of_risk(cell, look(cell), risk).into_iter().chain([(cell, Mark::Subject)])),
    );
    marks
}

/// The proof, and the odds of just the cells that the words are about.
pub fn of_explanation(explanation: &Explanation, look: Looks) -> Marks {
    let Explanation { odds, clicked, subject, proof, .. } = explanation;
    let mut marks = proof.as_ref().map_or_else(Vec::new, |proof| of_proof(proof, look));
    marks.extend(
        clicked.iter().chain(subject).filter_map(|&cell| of_risk(cell, look(cell), odds.risk(cell)?)),
    );
    marks.extend(
        subject.map(|cell| (cell, Mark::Subject)).into_iter().chain(clicked.map(|cell| (cell, Mark::Arrow))),
    );
    marks
}

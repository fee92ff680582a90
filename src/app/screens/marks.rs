//! Which marks the coach puts on the field.

use crate::model::{Look, Point};
use crate::solver::{Number, Odds, Stop, percent, settled_after};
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
    let is_frontier = |&cell: &Point| {
        grid.neighbours(grid.id(cell))
            .any(|id| odds.risk(grid.point(id)).is_none())
    };
    field
        .visible_cells()
        .filter(is_frontier)
        .filter_map(|cell| of_risk(cell, look(cell), odds.risk(cell)?))
        .collect()
}

/// The cell that the words are about, with its risk.
pub fn of_subject(cell: Point, risk: f64, look: Looks) -> Marks {
    of_risk(cell, look(cell), risk)
        .into_iter()
        .chain([(cell, Mark::Subject)])
        .collect()
}

/// Where the player clicked, with its risk.
pub fn of_click(cell: Point, odds: &Odds, look: Looks) -> Marks {
    odds.risk(cell)
        .and_then(|risk| of_risk(cell, look(cell), risk))
        .into_iter()
        .chain([(cell, Mark::Arrow)])
        .collect()
}

pub fn of_numbers(numbers: &[Number]) -> Marks {
    numbers
        .iter()
        .map(|number| (number.cell, Mark::Named))
        .collect()
}

/// All that is settled after these stops of a proof. What is only supposed has a question mark.
pub fn of_settled(stops: &[Stop], look: Looks) -> Marks {
    let mut marks = Marks::new();
    for (depth, layer) in settled_after(stops).into_iter().enumerate() {
        for (cell, is_mine) in layer {
            marks.extend(of_risk(cell, look(cell), f64::from(u8::from(is_mine))));
            marks.extend((depth > 0).then_some((cell, Mark::Doubt)));
        }
    }
    marks
}

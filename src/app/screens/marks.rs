//! Chooses the *marks* that the coach draws over cells: chances, boxes, circles and arrows. They are neither the
//! player's question marks nor the moves that a review marks.
//!
//! A cell's *risk* is its chance of being a mine, from 0 to 1.

use crate::model::{Look, Point};
use crate::solver::{Number, Odds, Stop, percent, settled_after};
use crate::ui::field::Field;
use crate::ui::widgets::mark::Mark;

/// Marks with their cells, in the order of drawing, so a later mark lies over an earlier one.
pub type Marks = Vec<(Point, Mark)>;
/// A function that tells how each cell is drawn.
pub type Looks<'l> = &'l dyn Fn(Point) -> Look;

/// The mark that shows a cell's risk. An open cell has none. A flag is never hidden: it only gets a question mark,
/// unless it is sure to be right.
fn of_risk(cell: Point, look: Look, risk: f64) -> Option<(Point, Mark)> {
    let is_covered = matches!(
        look,
        Look::Covered | Look::Sunk | Look::Question | Look::SunkQuestion
    );
    if is_covered {
        Some((cell, Mark::of_risk(percent(risk))))
    } else if look == Look::Flag && risk < 1.0 {
        Some((cell, Mark::Doubt))
    } else {
        None
    }
}

/// Shows the risk of each visible cell that touches an open one. All the other cells share one figure, which is in
/// the side panel.
pub fn of_odds(odds: &Odds, field: Field, look: Looks) -> Marks {
    let grid = field.grid;
    // Only an open cell has no risk.
    let is_open = |id| odds.risk(grid.point(id)).is_none();
    field
        .visible_cells()
        .filter(|&cell| grid.neighbours(grid.id(cell)).any(is_open))
        .filter_map(|cell| of_risk(cell, look(cell), odds.risk(cell)?))
        .collect()
}

/// Whether any of these marks gives a risk as a figure.
pub fn has_figures(marks: &[(Point, Mark)]) -> bool {
    marks.iter().any(|(_, mark)| matches!(mark, Mark::Risk(_)))
}

/// Boxes the cell that the coach's words are about, and shows its risk.
pub fn of_subject(cell: Point, risk: f64, look: Looks) -> Marks {
    let mut marks = Marks::new();
    marks.extend(of_risk(cell, look(cell), risk));
    marks.push((cell, Mark::Subject));
    marks
}

/// Puts an arrow on the cell that the player clicked, and shows its risk.
pub fn of_click(cell: Point, odds: &Odds, look: Looks) -> Marks {
    let mut marks = Marks::new();
    if let Some(risk) = odds.risk(cell) {
        marks.extend(of_risk(cell, look(cell), risk));
    }
    marks.push((cell, Mark::Arrow));
    marks
}

/// Circles some numbers.
pub fn of_circles(numbers: &[Number]) -> Marks {
    numbers
        .iter()
        .map(|number| (number.cell, Mark::Named))
        .collect()
}

/// Circles the numbers that a step of a proof uses. On each that has some of its mines but not all, it writes how many
/// more it needs.
pub fn of_numbers(numbers: &[Number]) -> Marks {
    let mut marks = of_circles(numbers);
    for number in numbers {
        if number.is_reduced() && number.due > 0 {
            marks.push((number.cell, Mark::Reduced(number.due.unsigned_abs())));
        }
    }
    marks
}

/// Shows each cell that these stops of a proof have settled, as a mine or as safe. A *stop* is one point that the
/// proof makes. What only follows from a supposition gets a question mark too.
pub fn of_settled(stops: &[Stop], look: Looks) -> Marks {
    let mut marks = Marks::new();
    for (suppositions, cells) in settled_after(stops).into_iter().enumerate() {
        for (cell, is_mine) in cells {
            let risk = if is_mine { 1.0 } else { 0.0 };
            marks.extend(of_risk(cell, look(cell), risk));
            if suppositions > 0 {
                marks.push((cell, Mark::Doubt));
            }
        }
    }
    marks
}

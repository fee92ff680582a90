//! Keeps count of how much of a board's 3BV is cleared, as its cells open one by one.

use super::survey::{CellKind, Survey};
use crate::model::{Layout, Point, Transcript};

/// A running count of the cleared 3BV.
///
/// It counts an opening as soon as one of its zeros is open, whereas `Figures::solved_bbbv` waits for them all. So
/// this count is the higher of the two while a wrong flag keeps a zero of such an opening covered.
pub struct Solved {
    survey: Survey,
    /// Whether each of the survey's openings has been counted.
    is_opening_counted: Vec<bool>,
    /// The 3BV that is cleared so far.
    pub count: usize,
}

impl Solved {
    pub fn new(layout: &Layout) -> Self {
        let survey = Survey::of(layout);
        Self {
            is_opening_counted: vec![false; survey.openings.len()],
            survey,
            count: 0,
        }
    }

    /// Notes that a cell has opened. Call it only once for each cell.
    pub fn open(&mut self, cell: Point) {
        let id = self.survey.id(cell);
        match self.survey.kinds[id] {
            CellKind::Lone => self.count += 1,
            CellKind::Zero => {
                let opening = self.survey.opening_of[id] as usize;
                if !self.is_opening_counted[opening] {
                    self.is_opening_counted[opening] = true;
                    self.count += 1;
                }
            }
            CellKind::Border | CellKind::Mine | CellKind::Outside => {}
        }
    }

    /// The 3BV that was cleared after each turn of a game.
    pub fn by_turn(game: &Transcript) -> Vec<usize> {
        let mut solved = Self::new(&game.layout);
        let mut counts = Vec::with_capacity(game.turns.len());
        for index in 0..game.turns.len() {
            for (cell, _) in game.uncovered(index) {
                solved.open(cell);
            }
            counts.push(solved.count);
        }
        counts
    }
}

//! How much of a board's 3BV is cleared, as its cells open.

use super::survey::{Kind, Survey};
use crate::model::{Layout, Point, Transcript};

pub struct Solved {
    survey: Survey,
    is_open: Vec<bool>,
    pub count: usize,
}

impl Solved {
    pub fn new(layout: &Layout) -> Self {
        let survey = Survey::of(layout);
        Self {
            is_open: vec![false; survey.openings.len()],
            survey,
            count: 0,
        }
    }

    /// Each cell is to be told of once.
    pub fn open(&mut self, cell: Point) {
        let id = self.survey.id(cell);
        self.count += usize::from(match self.survey.kinds[id] {
            Kind::Zero => {
                !std::mem::replace(&mut self.is_open[self.survey.opening_of[id] as usize], true)
            }
            kind => kind == Kind::Lone,
        });
    }

    /// After each turn of a game.
    pub fn by_turn(game: &Transcript) -> Vec<usize> {
        let mut solved = Self::new(&game.layout);
        let after = |index| {
            game.uncovered(index)
                .for_each(|(cell, _)| solved.open(cell));
            solved.count
        };
        (0..game.turns.len()).map(after).collect()
    }
}

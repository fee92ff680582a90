//! The figures that say how much work it is to clear a layout, whoever plays it.

use super::{Solved, zini};
use crate::model::{Layout, Outcome, Survey, Transcript};

/// The figures of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardFigures {
    /// 3BV: the fewest left clicks that clear the board.
    pub bbbv: usize,
    /// The connected groups of zeros.
    pub openings: usize,
    /// The connected groups of safe cells that no opening reveals.
    pub islands: usize,
    /// Greedy ZiNi: about how few clicks a player who flags and chords needs. It is defined only for classic squares,
    /// and is 0 on any other tiling. [`Self::zini()`] gives `None` there.
    pub zini: usize,
    /// ZiNi for a player who clears the openings first, and chords only on open cells. It too is 0 on any tiling but
    /// classic squares, where [`Self::human_zini()`] gives `None`.
    pub human_zini: usize,
}

/// Counts a layout's 3BV alone, which is much quicker than all the figures.
pub fn bbbv(layout: &Layout) -> usize {
    Survey::of(layout).bbbv()
}

impl BoardFigures {
    /// Measures a layout.
    pub fn of(layout: &Layout) -> Self {
        Self::from_survey(&Survey::of(layout))
    }

    /// Greedy ZiNi, or `None` unless the board is of classic squares.
    pub fn zini(&self) -> Option<usize> {
        // Every board takes a click, so a ZiNi is never 0.
        (self.zini > 0).then_some(self.zini)
    }

    /// Human ZiNi, or `None` unless the board is of classic squares.
    pub fn human_zini(&self) -> Option<usize> {
        (self.human_zini > 0).then_some(self.human_zini)
    }

    /// Measures a game's layout. The second value is how much of the 3BV was open at the end.
    pub(super) fn with_solved(game: &Transcript) -> (Self, usize) {
        let survey = Survey::of(&game.layout);
        let figures = Self::from_survey(&survey);
        if game.outcome == Some(Outcome::Won) {
            return (figures, figures.bbbv);
        }
        let mut solved = Solved::from_survey(survey);
        for cell in game.opened_cells() {
            solved.open(cell);
        }
        (figures, solved.count)
    }

    fn from_survey(survey: &Survey) -> Self {
        let mut figures = Self {
            bbbv: survey.bbbv(),
            openings: survey.openings.len(),
            islands: survey.count_islands(),
            zini: 0,
            human_zini: 0,
        };
        if survey.packed.grid().tiling.is_classic() {
            figures.zini = zini::greedy(survey);
            figures.human_zini = zini::human(survey);
        }
        figures
    }
}

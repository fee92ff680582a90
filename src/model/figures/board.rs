//! The figures that say how much work it is to clear a layout, whoever plays it.

use super::survey::Survey;
use super::zini;
use crate::model::{Layout, Outcome, Tile, Transcript};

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
    /// Greedy ZiNi: about how few clicks a player who flags and chords needs.
    pub zini: usize,
    /// ZiNi for a player who clears the openings first, and chords only on open cells.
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

    /// Measures a game's layout. The second value is how much of the 3BV was open at the end.
    pub(super) fn with_solved(game: &Transcript) -> (Self, usize) {
        let survey = Survey::of(&game.layout);
        let figures = Self::from_survey(&survey);
        if game.outcome == Some(Outcome::Won) {
            return (figures, figures.bbbv);
        }
        let is_open = |id| matches!(game.view.tile(survey.point(id)), Some(Tile::Open(_)));
        let solved_openings = survey
            .openings
            .iter()
            .filter(|opening| survey.zeros(opening).all(is_open))
            .count();
        let solved_lone_cells = survey.lone_cells().filter(|&id| is_open(id)).count();
        (figures, solved_openings + solved_lone_cells)
    }

    fn from_survey(survey: &Survey) -> Self {
        Self {
            bbbv: survey.bbbv(),
            openings: survey.openings.len(),
            islands: survey.count_islands(),
            zini: zini::greedy(survey),
            human_zini: zini::human(survey),
        }
    }
}

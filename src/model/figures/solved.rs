//! Keeps count of how much of a board's 3BV is cleared, as its cells open one by one.

use crate::model::{CellKind, Layout, Point, Survey, Transcript};

/// A running count of the cleared 3BV.
///
/// As in `Figures::solved_bbbv`, an opening counts once all its zeros are open. A wrong flag can keep one covered.
pub struct Solved {
    survey: Survey,
    /// How many zeros of each of the survey's openings are still covered.
    covered_zeros: Vec<usize>,
    /// The 3BV that is cleared so far.
    pub count: usize,
}

impl Solved {
    pub fn new(layout: &Layout) -> Self {
        Self::from_survey(Survey::of(layout))
    }

    pub(super) fn from_survey(survey: Survey) -> Self {
        Self {
            covered_zeros: survey
                .openings
                .iter()
                .map(|opening| survey.zeros(opening).count())
                .collect(),
            survey,
            count: 0,
        }
    }

    /// Notes that a cell has opened. Call it only once for each cell.
    pub fn open(&mut self, cell: Point) {
        let id = self.survey.packed.id(cell);
        match self.survey.kinds[id] {
            CellKind::Lone => self.count += 1,
            CellKind::Zero => {
                let opening = self.survey.opening_of[id] as usize;
                self.covered_zeros[opening] -= 1;
                if self.covered_zeros[opening] == 0 {
                    self.count += 1;
                }
            }
            CellKind::Border | CellKind::Open | CellKind::Mine | CellKind::FlaggedMine => {}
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Click, Figures, Replay, TimedClick};

    #[test]
    fn an_opening_that_a_wrong_flag_holds_up_is_not_solved_yet() {
        let moves = [
            (Click::Flag, 1),
            (Click::Open, 0),
            (Click::Flag, 1),
            (Click::Open, 1),
        ];
        let moves = moves.map(|(click, x)| TimedClick {
            time_ms: 0,
            click,
            cell: Point::new(x, 0),
        });
        let replay_of = |count: usize| {
            Replay::from_moves("....*.".parse().unwrap(), moves[..count].to_vec()).unwrap()
        };
        assert_eq!(
            Solved::by_turn(&Transcript::of(&replay_of(4))),
            [0, 0, 0, 1]
        );
        assert_eq!(Figures::of(&replay_of(2)).solved_bbbv, 0);
    }
}

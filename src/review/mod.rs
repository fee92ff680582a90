//! The coach: judges each move on what was visible just before it.

#[cfg(test)]
mod checker_tests;
mod explanation;
mod judge;
mod mark;
mod reveal;
#[cfg(test)]
mod tests;

pub use explanation::Explanation;
pub use mark::{Mark, Topic};
pub use reveal::Reveal;

use crate::model::{Outcome, Transcript, Verdict};
use crate::solver::Budget;
use judge::Judge;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdict: Verdict,
    /// The chance of surviving all the moves made.
    pub luck: f64,
    /// Every cell opened by a click or a chord, but for the first.
    pub reveals: Vec<Reveal>,
    /// In order, and at most one for an event.
    pub marks: Vec<Mark>,
}

impl Review {
    pub fn of(game: &Transcript, budget: &Budget) -> Self {
        let Judge { luck, reveals, marks, .. } = Judge::hear(game, budget);
        let review = Self { verdict: Verdict::Unfinished, luck, reveals, marks };
        let verdict = match game.outcome {
            None => Verdict::Unfinished,
            Some(Outcome::Won) => Verdict::Won,
            // The first click is not judged.
            Some(Outcome::Lost) => review.fatal_move().map_or(Verdict::BadLuck, Reveal::verdict),
        };
        Self { verdict, ..review }
    }

    /// The moves that were not sure to be safe.
    pub fn guesses(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark.topic, Topic::Risk(_))).count()
    }

    /// False where the budget ran out on any move.
    pub fn is_exact(&self) -> bool {
        self.reveals.iter().all(|reveal| reveal.exact)
    }

    pub fn fatal_move(&self) -> Option<&Reveal> {
        match &self.marks.last()?.topic {
            Topic::Risk(reveal) if reveal.was_mine => Some(reveal),
            _ => None,
        }
    }
}

//! The coach: judges each move on what was visible just before it.

#[cfg(test)]
mod checker_tests;
mod judge;
mod lesson;
mod reveal;
#[cfg(test)]
mod tests;

pub use lesson::Lesson;
pub use reveal::{Kind, Reveal};

use crate::model::{Point, Transcript, Verdict};
use crate::solver::Budget;
use judge::{Scope, judge};

/// A moment worth stopping at.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The index of the event that it is about.
    pub event: usize,
    pub topic: Topic,
    /// How long the player stopped before it, if that was long.
    pub pause_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Risk(Reveal),
    WrongFlag(Point),
    /// Nothing but the pause before it.
    Pause,
}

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
        judge(game, Scope::EveryMove, budget)
    }

    /// Judges only the move that lost the game, which is quick however long the game was. The luck and the
    /// guesses are then that move's alone.
    pub fn of_the_loss(game: &Transcript, budget: &Budget) -> Self {
        judge(game, Scope::FatalMove, budget)
    }

    /// The moves that were not sure to be safe.
    pub fn guesses(&self) -> usize {
        self.marks.iter().filter(|mark| matches!(mark.topic, Topic::Risk(_))).count()
    }

    /// False where the budget ran out on any move.
    pub fn is_exact(&self) -> bool {
        self.reveals.iter().all(|reveal| reveal.exact)
    }

    fn fatal_move(&self) -> Option<&Reveal> {
        match &self.marks.last()?.topic {
            Topic::Risk(reveal) if reveal.was_mine => Some(reveal),
            _ => None,
        }
    }
}

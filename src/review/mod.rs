//! The coach: judges each move on what was visible just before it.

#[cfg(test)]
mod checker_tests;
mod explanation;
mod judge;
mod mark;
mod pace;
mod reader;
mod reveal;
mod ruling;
mod slip;
#[cfg(test)]
mod tests;

pub use explanation::Explanation;
pub use judge::{Depth, Timed};
pub use mark::{Mark, Topic};
pub use pace::{Pace, Usual, median};
pub use reveal::Reveal;
pub use ruling::Ruling;

use crate::model::{Outcome, Replay, Transcript, Verdict};
use crate::solver::{Budget, Kind, Pattern};
use judge::Judge;

/// The coach's judgement of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How it ended, and why.
    pub verdict: Verdict,
    /// The fatal click looks like the hand's fault.
    pub slip: bool,
    /// In a lost game, the pattern that would have spared the fatal move.
    pub(crate) missed: Option<Pattern>,
    /// The chance of surviving all the moves made, by the numbers alone, whatever the rule for guesses.
    pub luck: f64,
    /// Every cell opened by a click or a chord, but for the first.
    pub reveals: Vec<Reveal>,
    /// In order, and at most one for an event.
    pub(crate) marks: Vec<Mark>,
    pub(crate) moves: Vec<Timed>,
}

impl Review {
    /// Judges each move on what was visible just before it.
    pub fn of(replay: &Replay) -> Self {
        Self::new(
            replay,
            &Transcript::of(replay),
            Depth::Full,
            &Budget::default(),
        )
    }

    pub(crate) fn new(replay: &Replay, game: &Transcript, depth: Depth, budget: &Budget) -> Self {
        let Judge {
            luck,
            reveals,
            marks,
            missed,
            moves,
            ..
        } = Judge::hear(game, replay.rules.guesses, depth, budget);
        let slip = slip::is_a_slip(replay, game);
        let review = Self {
            verdict: Verdict::Unfinished,
            slip,
            missed,
            luck,
            reveals,
            marks,
            moves,
        };
        let verdict = match game.outcome {
            None => Verdict::Unfinished,
            Some(Outcome::Won) => Verdict::Won,
            // The first click is not judged.
            Some(Outcome::Lost) => review
                .fatal_move()
                .map_or(Verdict::BadLuck, Reveal::verdict),
        };
        let mut review = Self { verdict, ..review };
        if let Some(Mark {
            topic: Topic::Risk(fatal),
            ..
        }) = review.marks.last_mut()
        {
            fatal.is_a_slip = slip;
        }
        if review.was_lost_on_a_forced_guess() {
            review.leave_all_to_chance();
        }
        review
    }

    fn was_lost_on_a_forced_guess(&self) -> bool {
        self.fatal_move()
            .is_some_and(|fatal| fatal.exact && fatal.kind <= Kind::PoorGuess)
    }

    /// Our fair guesses never let a forced guess lose. Another program's replay that calls itself fair
    /// and did was played under some other rule, so the coach cannot say that any guess was made safe.
    fn leave_all_to_chance(&mut self) {
        for reveal in &mut self.reveals {
            reveal.ruling = Ruling::Chance;
        }
        for mark in &mut self.marks {
            if let Topic::Risk(reveal) = &mut mark.topic {
                reveal.ruling = Ruling::Chance;
            }
        }
    }

    /// The moves that were not sure to be safe, each by its gravest cell.
    pub(crate) fn risks(&self) -> impl Iterator<Item = &Reveal> {
        self.marks.iter().filter_map(|mark| match &mark.topic {
            Topic::Risk(reveal) => Some(reveal),
            Topic::WrongFlag(_) | Topic::Stall(..) => None,
        })
    }

    pub(crate) fn guesses(&self) -> usize {
        self.risks().count()
    }

    /// The events at which logic would have done better. A slip is no such thing.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = (usize, &Reveal)> {
        self.marks.iter().filter_map(|mark| match &mark.topic {
            Topic::Risk(reveal) if reveal.is_a_mistake() && !reveal.is_a_slip => {
                Some((mark.event, reveal))
            }
            _ => None,
        })
    }

    /// False where the budget ran out on any move.
    pub fn is_exact(&self) -> bool {
        self.reveals.iter().all(|reveal| reveal.exact)
    }

    /// The move that lost the game, unless that was the first.
    pub fn fatal_move(&self) -> Option<&Reveal> {
        match &self.marks.last()?.topic {
            Topic::Risk(reveal) if reveal.was_mine => Some(reveal),
            _ => None,
        }
    }
}

//! Reviews a game: judges each move after the first click on what the player could see just before it.
//!
//! A cell's *risk* is its chance of being a mine, given the numbers that showed and the count of mines. Flags are
//! ignored, as they may be wrong. A move whose cells have no risk is safe. Any other is a guess or a blunder, and
//! gets a [`Mark`]. So does a wrong flag, and a *stall*, which is a pause that is long for this game.
//!
//! [`Review`] holds the result for a whole game. [`Loss`] judges only the move that lost, which is much quicker.
//! [`Explanation`] works out the proof and the better move for one mark, when the player stops at it.
//! [`GuessCost`] says how much of the chance of winning a guess gave away.

mod budgets;
#[cfg(test)]
mod checker_tests;
mod cost;
mod explanation;
mod judge;
mod loss;
mod mark;
mod pace;
mod pattern_finder;
mod reveal;
mod ruling;
mod slip;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tiling_tests;

pub use cost::GuessCost;
pub use explanation::Explanation;
pub use loss::Loss;
pub use mark::{Mark, Topic};
pub use pace::{Pace, TimedMove, UsualTimes, median};
pub use reveal::Reveal;
pub use ruling::Ruling;

use crate::model::{Outcome, Replay, Transcript, Verdict};
use crate::solver::{Budget, Kind, Pattern};
use judge::{Depth, judge_game, mark_stalls};

/// The coach's judgement of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the game ended, and why.
    pub verdict: Verdict,
    /// Whether the fatal click looks like a slip of the hand: it went down on a safe cell, and came up just
    /// inside the mine beside it.
    pub slip: bool,
    /// In a lost game, the pattern that would have spared the fatal move. It is [`Pattern::Guess`] if logic offered
    /// nothing better, and `None` if the first click lost or the budget ran out.
    pub(crate) missed: Option<Pattern>,
    /// The chance of surviving all the moves made, by the numbers alone, whatever the rule for guesses.
    pub luck: f64,
    /// Every cell that a click or a chord opened, apart from the first click's. Cells that a blank opened round itself
    /// are left out.
    pub reveals: Vec<Reveal>,
    /// The moments that the coach comments on, in order. An event has at most one.
    pub(crate) marks: Vec<Mark>,
    /// The moves after the first click that opened or flagged something, with the time that each took. A move that
    /// opened only proved cells is left out if the solver's budget ran out before it had named a pattern for any.
    pub(crate) moves: Vec<TimedMove>,
}

impl Review {
    /// Judges each move on what was visible just before it.
    pub fn of(replay: &Replay) -> Self {
        let game = Transcript::of(replay);
        Self::new(replay, &game, Depth::Full, &Budget::default())
    }

    /// Makes the quicker review that the window shows and the history stores. It has the same verdict as
    /// [`Self::of`]. But where a guess could not be avoided and was survived, it does not look for a better one, so
    /// it calls that guess forced and never poor.
    ///
    /// `loss` is what [`Loss::of`] gave for this game, so that the fatal move is not judged twice.
    pub(crate) fn rough(replay: &Replay, game: &Transcript, loss: Option<&Loss>) -> Self {
        Self::new(replay, game, Depth::Rough { loss }, &Budget::default())
    }

    fn new(replay: &Replay, game: &Transcript, depth: Depth, budget: &Budget) -> Self {
        let mut notes = judge_game(
            game,
            replay.set_up_events(),
            replay.rules.guesses,
            depth,
            budget,
        );
        // Autoplay waits between its moves so that they can be followed, which is no pause for thought.
        if !replay.tags.watch {
            mark_stalls(&notes.moves, &mut notes.marks);
        }
        let mut review = Self {
            verdict: Verdict::Unfinished,
            slip: slip::is_a_slip(replay, game),
            missed: notes.missed,
            luck: notes.luck,
            reveals: notes.reveals,
            marks: notes.marks,
            moves: notes.moves,
        };
        review.verdict = match game.outcome {
            None => Verdict::Unfinished,
            Some(Outcome::Won) => Verdict::Won,
            Some(Outcome::Lost) => loss::verdict_on(review.fatal_move()),
        };
        if review.slip
            && let Some(last_mark) = review.marks.last_mut()
            && let Topic::Risk(fatal) = &mut last_mark.topic
        {
            fatal.is_a_slip = true;
        }
        if review.was_lost_on_a_forced_guess() {
            review.leave_all_to_chance();
        }
        review
    }

    /// A poor guess counts too, as a guess could not be avoided then either. An estimated judgement does not count.
    fn was_lost_on_a_forced_guess(&self) -> bool {
        self.fatal_move()
            .is_some_and(|fatal| fatal.exact && fatal.kind <= Kind::PoorGuess)
    }

    /// Takes back every claim that the rules decided a guess, by moving the mines to make it safe or fatal.
    ///
    /// Our fair guesses never let a forced guess lose. If another program's replay calls itself fair and was
    /// lost on one, it was played under some other rule, and the coach cannot say that any guess was made safe.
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

    /// The moves that were not sure to be safe. A chord is given by the worst of its cells.
    pub(crate) fn risks(&self) -> impl Iterator<Item = &Reveal> {
        self.marks.iter().filter_map(Mark::risk)
    }

    /// How many moves were not sure to be safe. That includes blunders.
    pub(crate) fn guesses(&self) -> usize {
        self.risks().count()
    }

    /// The moves at which logic would have done better, each with the index of its event. A slip is left out,
    /// as the player's logic was right.
    pub(crate) fn mistakes(&self) -> impl Iterator<Item = (usize, &Reveal)> {
        self.marks
            .iter()
            .filter_map(|mark| Some((mark.event, mark.risk()?)))
            .filter(|(_, reveal)| reveal.is_a_mistake() && !reveal.is_a_slip)
    }

    /// Whether every risk is exact. It is false if the solver's budget ran out on any move.
    pub fn is_exact(&self) -> bool {
        self.reveals.iter().all(|reveal| reveal.exact)
    }

    /// The move that lost the game. It is `None` if the game was not lost, or was lost on the first click.
    pub fn fatal_move(&self) -> Option<&Reveal> {
        self.marks.last()?.risk().filter(|reveal| reveal.was_mine)
    }
}

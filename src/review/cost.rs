//! Says how much of the chance of winning a guess gave away, by ranking it among the best moves of its position.
//!
//! That takes seconds for each guess, so it is no part of a [`Review`], and is done only when it is asked for.

use super::{Reveal, Review};
use crate::model::{Arena, Guesses, Playback, Point, Replay, Transcript};
use crate::solver::{Budget, Estimate, RankedMove, Ranking, Shortlist};
use rustc_hash::FxHashMap;

/// A guess is compared with this many of the best moves.
const RIVALS: usize = 3;

/// How a guess compares with the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessCost {
    /// The chance of winning the game by that guess.
    pub win: Estimate,
    /// It is `None` if no move was better, or none by more than luck could explain.
    pub better: Option<BetterMove>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetterMove {
    pub cell: Point,
    pub win: Estimate,
    /// How much more often it wins than the guess.
    pub lead: Estimate,
}

impl GuessCost {
    /// The cells to rank for a move, or `None` if it has no cost to find.
    ///
    /// Only a guess at one cell has. A slip was not chosen, and under fair or strict guesses the rules decide the game,
    /// so that chances by the numbers would mislead.
    pub fn shortlist(reveal: &Reveal, rule: Guesses) -> Option<Shortlist> {
        let is_one_guess = reveal.kind.is_a_guess() && reveal.chord.len() <= 1;
        if !is_one_guess || reveal.is_a_slip || rule != Guesses::Luck {
            return None;
        }
        Some(Shortlist {
            also: Some(reveal.cell),
            ..Shortlist::of(RIVALS)
        })
    }

    /// Reads the cost of `guess` from a ranking. It is `None` if the ranking has no chances of winning.
    pub fn among(moves: &[RankedMove], guess: Point) -> Option<Self> {
        let best = moves.first()?;
        let guess = moves.iter().find(|row| row.cell == guess)?;
        let best_win = best.win?;
        Some(Self {
            win: guess.win?,
            better: guess.cost.map(|lead| BetterMove {
                cell: best.cell,
                win: best_win,
                lead,
            }),
        })
    }

    /// The cost of each guess of a game that has one, by its cell. [`Ranking::finish`] says what `playouts` means.
    pub fn of_each_guess(
        replay: &Replay,
        review: &Review,
        playouts: Option<usize>,
    ) -> FxHashMap<Point, Self> {
        let mut shortlists = FxHashMap::default();
        for reveal in &review.reveals {
            if let Some(shortlist) = Self::shortlist(reveal, replay.rules.guesses) {
                shortlists.insert(reveal.cell, shortlist);
            }
        }
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        let mut costs = FxHashMap::default();
        for turn in Transcript::of(replay).reveals() {
            for cell in turn.opened() {
                let Some(&shortlist) = shortlists.get(cell) else {
                    continue;
                };
                playback.seek(replay, turn.event);
                let budget = &mut Budget::default();
                let mut ranking = Ranking::new(&playback.game.view(), shortlist, budget)
                    .expect("the position came from a real board");
                ranking.finish(playouts, budget);
                if let Some(cost) = Self::among(&ranking.moves(), *cell) {
                    costs.insert(*cell, cost);
                }
            }
        }
        costs
    }
}

//! Plays a small region perfectly, by trying every move against every layout.
//!
//! All layouts are equally likely, so the best way to play is the one that wins the most of them.
//! Opening a cell loses the layouts in which it is a mine, and splits the others by the number that
//! it shows. Each part is a smaller endgame, and a part with only one layout is won.
//!
//! Take a row of three covered cells, `a b c`, with one mine. Every cell is equally safe, but:
//!
//! | move | mine on a | mine on b | mine on c | wins |
//! | --- | --- | --- | --- | --- |
//! | open a | lost | shows 1 | shows 0 | 2, as the number tells the two layouts apart |
//! | open b | shows 1 | lost | shows 1 | 1, as a 50/50 is left |
//!
//! A cell such as b, which can show only one number, is *dead*. Any other is *live*.
//!
//! Three things keep the search small. It tries only live cells, and the safest first. It remembers
//! the result for each set of layouts. And every call is told a number of wins `to_beat`, and stops
//! as soon as it is clear that it cannot. So **a result above `to_beat` is exact, and any other is
//! only an upper bound.**
//!
//! `outcomes.rs` does the work on each layout. A search that runs out of steps gives no move, so a change to the order
//! of the search, or to what it pays, changes some moves.

use super::layouts::Layouts;
use super::outcomes::{Guess, LayoutSet, Outcomes, PageSet, Part, SetKey};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::bits;
use rustc_hash::FxHashMap;

/// What each call of the search costs in the budget, apart from its work on each layout.
const STEPS_PER_CALL: usize = 100;
/// What it costs to split the layouts by the number that a cell shows, for each of them.
const STEPS_PER_SPLIT_LAYOUT: usize = 4;

/// The result of a search for the best move.
pub struct BestMove {
    /// It is `None` if every cell is dead, or if a guess is needed and none wins more than `to_beat`.
    pub cell: Option<usize>,
    pub wins: usize,
}

/// What an earlier search found out about a set of layouts. The counts are narrow, so that more fit in the cache.
#[derive(Clone, Copy)]
enum KnownWins {
    Exactly(u16),
    AtMost(u16),
}

pub struct Endgame<'b> {
    outcomes: Outcomes,
    /// The lists for parts that are no longer in use, kept to save allocations.
    spare_rooms: Vec<Vec<PageSet>>,
    /// There is a table for each page, which has the sets that start on it. The search stays among the same few pages
    /// for a while, so the tables that it needs stay in the processor's cache, as one large table would not.
    known: Vec<FxHashMap<SetKey, KnownWins>>,
    budget: &'b mut Budget,
}

impl<'b> Endgame<'b> {
    pub fn new(layouts: &Layouts, budget: &'b mut Budget) -> Self {
        let outcomes = Outcomes::of(layouts);
        Self {
            spare_rooms: Vec::new(),
            known: vec![FxHashMap::default(); outcomes.page_count()],
            outcomes,
            budget,
        }
    }

    /// Searches for a move that wins more than `to_beat` layouts. The higher that is, the quicker the search.
    pub fn best_above(&mut self, to_beat: usize) -> Result<BestMove, Exhausted> {
        self.best_move(
            self.outcomes.all_layouts(&mut Vec::new()),
            self.outcomes.all_cells(),
            to_beat,
        )
    }

    /// How many layouts are won by opening `cell`, and playing perfectly afterwards. It is exact only above `to_beat`.
    /// Here a cell is its number in the region (see `layouts.rs`), and not its site.
    pub fn wins_from(&mut self, cell: usize, to_beat: usize) -> Result<usize, Exhausted> {
        self.wins_after(
            self.outcomes.all_layouts(&mut Vec::new()),
            self.outcomes.guess_at(cell),
            self.outcomes.all_cells(),
            to_beat,
        )
    }

    /// Searches `layouts` for their best move. Here and below, `cells` is the set that may still be live.
    fn best_move(
        &mut self,
        layouts: LayoutSet,
        cells: u64,
        to_beat: usize,
    ) -> Result<BestMove, Exhausted> {
        let cell_count = cells.count_ones() as usize;
        self.budget
            .spend(STEPS_PER_CALL + layouts.size * cell_count)?;
        let survey = self.outcomes.survey(layouts);
        let live_cells = cells & survey.live;
        if let Some(cell) = bits(live_cells & survey.safe).next() {
            // Opening a safe cell can do no harm, so no other move needs to be tried.
            let wins = self.wins_after(layouts, Guess { losses: 0, cell }, cells, to_beat)?;
            return Ok(BestMove {
                cell: Some(cell),
                wins,
            });
        }
        if live_cells == 0 {
            // With nothing to learn, one can still pick a layout and play as if it were the real one.
            return Ok(BestMove {
                cell: None,
                wins: 1,
            });
        }
        self.best_guess(layouts, live_cells, to_beat)
    }

    /// Tries each of `live_cells`, none of which is safe.
    fn best_guess(
        &mut self,
        layouts: LayoutSet,
        live_cells: u64,
        to_beat: usize,
    ) -> Result<BestMove, Exhausted> {
        let mut best = BestMove {
            cell: None,
            wins: 0,
        };
        for guess in self.outcomes.guesses(layouts, live_cells) {
            let to_beat = to_beat.max(best.wins);
            let survivals = layouts.size - guess.losses;
            if survivals <= to_beat {
                // Neither this guess nor any riskier one can do better, but it still bounds the result.
                best.wins = best.wins.max(survivals);
                break;
            }
            let wins = self.wins_after(layouts, guess, live_cells, to_beat)?;
            if wins > to_beat {
                best.cell = Some(guess.cell);
            }
            best.wins = best.wins.max(wins);
        }
        Ok(best)
    }

    /// How many of `layouts` are won by making `guess`, and playing perfectly afterwards.
    fn wins_after(
        &mut self,
        layouts: LayoutSet,
        guess: Guess,
        cells: u64,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        self.budget
            .spend(STEPS_PER_CALL + STEPS_PER_SPLIT_LAYOUT * layouts.size)?;
        let mut room = self.spare_rooms.pop().unwrap_or_default();
        room.resize(self.outcomes.page_count(), PageSet::default());
        let other_cells = cells & !(1 << guess.cell);
        // Every part counts as fully won until it has been searched, so this bound can only fall.
        let mut at_most = layouts.size - guess.losses;
        let mut in_later_parts = at_most;
        for number in self.outcomes.numbers(guess.cell) {
            // A part with a single layout is won, so it needs no search.
            if at_most <= to_beat || in_later_parts <= 1 {
                break;
            }
            let part = self.outcomes.part(layouts, guess.cell, number, &mut room);
            in_later_parts -= part.layouts.size;
            if part.layouts.size <= 1 {
                continue;
            }
            let from_other_parts = at_most - part.layouts.size;
            let from_this_part =
                self.wins(&part, other_cells, to_beat.saturating_sub(from_other_parts))?;
            at_most = from_other_parts + from_this_part;
        }
        self.spare_rooms.push(room);
        Ok(at_most)
    }

    /// How many of a part's layouts perfect play wins.
    fn wins(&mut self, part: &Part, cells: u64, to_beat: usize) -> Result<usize, Exhausted> {
        let table = part.layouts.first_page();
        match self.known[table].get(&part.key) {
            Some(&KnownWins::Exactly(wins)) => return Ok(wins.into()),
            Some(&KnownWins::AtMost(wins)) if usize::from(wins) <= to_beat => {
                return Ok(wins.into());
            }
            Some(KnownWins::AtMost(_)) | None => {}
        }
        let wins = self.best_move(part.layouts, cells, to_beat)?.wins;
        let known = if wins > to_beat {
            KnownWins::Exactly(wins as u16)
        } else {
            KnownWins::AtMost(wins as u16)
        };
        self.known[table].insert(part.key, known);
        Ok(wins)
    }
}

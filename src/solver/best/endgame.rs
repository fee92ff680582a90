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

use super::layouts::Layouts;
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::bits;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// What a cell shows in a layout where it is a mine. It comes just after the numbers 0 to 8.
const MINE: u8 = 9;
/// What each call of the search costs in the budget, apart from its work on each layout.
const STEPS_PER_CALL: usize = 100;
/// What it costs to sort one layout by the number that a cell shows.
const STEPS_PER_SORTED_LAYOUT: usize = 4;

/// The index of a layout in the list.
type LayoutId = u16;

#[derive(Clone, Copy)]
struct EndgameMove {
    cell: usize,
    /// In how many layouts the cell is safe. The move cannot win more than that.
    survivals: usize,
}

/// The result of a search for the best move.
pub struct BestMove {
    /// It is `None` if every cell is dead, or if a guess is needed and none wins more than `to_beat`.
    pub cell: Option<usize>,
    pub wins: usize,
}

/// What an earlier search found out about a set of layouts.
#[derive(Clone, Copy)]
enum KnownWins {
    Exactly(usize),
    AtMost(usize),
}

/// Some layouts, sorted by what one cell shows in them.
struct SortedLayouts {
    layouts: Vec<LayoutId>,
    /// Where the layouts for each number start. The last entry is for [`MINE`].
    starts: [usize; MINE as usize + 1],
}

impl SortedLayouts {
    fn showing(&self, number: u8) -> &[LayoutId] {
        let number = usize::from(number);
        &self.layouts[self.starts[number]..self.starts[number + 1]]
    }
}

pub struct Endgame<'b> {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// Each layout has a random key. The sum of the keys identifies a set of layouts, in any order.
    keys: Vec<u64>,
    known: FxHashMap<u64, KnownWins>,
    budget: &'b mut Budget,
}

/// What a cell shows in each of the layouts.
fn shown_by(layouts: &Layouts, cell: usize) -> Vec<u8> {
    let neighbours = layouts.neighbours[cell];
    let shown_in = |mines: &u64| {
        if mines & (1 << cell) == 0 {
            (mines & neighbours).count_ones() as u8
        } else {
            MINE
        }
    };
    layouts.mines.iter().map(shown_in).collect()
}

fn random_key(dice: &mut Dealer) -> u64 {
    let high = dice.below(u32::MAX as usize) as u64;
    let low = dice.below(u32::MAX as usize) as u64;
    high << u32::BITS | low
}

impl<'b> Endgame<'b> {
    pub fn new(layouts: &Layouts, budget: &'b mut Budget) -> Self {
        let mut dice = Dealer::new(0);
        Self {
            shows: (0..layouts.neighbours.len())
                .map(|cell| shown_by(layouts, cell))
                .collect(),
            keys: layouts
                .mines
                .iter()
                .map(|_| random_key(&mut dice))
                .collect(),
            known: FxHashMap::default(),
            budget,
        }
    }

    /// Searches for a move that wins more than `to_beat` layouts. The higher that is, the quicker the search.
    pub fn best_above(&mut self, to_beat: usize) -> Result<BestMove, Exhausted> {
        self.best_move(&self.all_layouts(), self.all_cells(), to_beat)
    }

    /// How many layouts are won by opening `cell`, and playing perfectly afterwards. It is exact only above `to_beat`.
    /// Here a cell is its number in the region (see `layouts.rs`), and not its site.
    pub fn wins_from(&mut self, cell: usize, to_beat: usize) -> Result<usize, Exhausted> {
        let survivals = self.shows[cell]
            .iter()
            .filter(|&&shown| shown != MINE)
            .count();
        self.wins_after(
            &self.all_layouts(),
            EndgameMove { cell, survivals },
            self.all_cells(),
            to_beat,
        )
    }

    fn all_layouts(&self) -> Vec<LayoutId> {
        (0..self.keys.len() as LayoutId).collect()
    }

    fn all_cells(&self) -> u64 {
        (0..self.shows.len()).map(|cell| 1 << cell).sum()
    }

    /// How many of `layouts` perfect play wins. Here and below, `cells` is the set that may still be live.
    fn wins(
        &mut self,
        layouts: &[LayoutId],
        cells: u64,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        // A single layout is won, and even winning all of too few layouts is not enough.
        if layouts.len() <= to_beat.max(1) {
            return Ok(layouts.len());
        }
        let mut key = 0_u64;
        for &layout in layouts {
            key = key.wrapping_add(self.keys[usize::from(layout)]);
        }
        match self.known.get(&key) {
            Some(&KnownWins::Exactly(wins)) => return Ok(wins),
            Some(&KnownWins::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            Some(KnownWins::AtMost(_)) | None => {}
        }
        let wins = self.best_move(layouts, cells, to_beat)?.wins;
        let known = if wins > to_beat {
            KnownWins::Exactly(wins)
        } else {
            KnownWins::AtMost(wins)
        };
        self.known.insert(key, known);
        Ok(wins)
    }

    fn best_move(
        &mut self,
        layouts: &[LayoutId],
        cells: u64,
        to_beat: usize,
    ) -> Result<BestMove, Exhausted> {
        let cell_count = cells.count_ones() as usize;
        self.budget
            .spend(STEPS_PER_CALL + layouts.len() * cell_count)?;
        let mut guesses = Vec::with_capacity(cell_count);
        let mut live_cells = 0;
        for cell in bits(cells) {
            let Some(live) = self.live_move(layouts, cell) else {
                continue;
            };
            if live.survivals == layouts.len() {
                // Opening a safe cell can do no harm, so no other move needs to be tried.
                let wins = self.wins_after(layouts, live, cells, to_beat)?;
                return Ok(BestMove {
                    cell: Some(cell),
                    wins,
                });
            }
            guesses.push(live);
            live_cells |= 1 << cell;
        }
        if guesses.is_empty() {
            // With nothing to learn, one can still pick a layout and play as if it were the real one.
            return Ok(BestMove {
                cell: None,
                wins: 1,
            });
        }

        guesses.sort_unstable_by_key(|guess| (Reverse(guess.survivals), guess.cell));
        let mut best = BestMove {
            cell: None,
            wins: 0,
        };
        for guess in guesses {
            let to_beat = to_beat.max(best.wins);
            if guess.survivals <= to_beat {
                // Neither this guess nor any riskier one can do better, but it still bounds the result.
                best.wins = best.wins.max(guess.survivals);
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

    /// The move that opens `cell`, or `None` if the cell is dead in these layouts.
    fn live_move(&self, layouts: &[LayoutId], cell: usize) -> Option<EndgameMove> {
        let shows = &self.shows[cell];
        let mut seen = 0_u32;
        let mut survivals = 0;
        for &layout in layouts {
            let shown = shows[usize::from(layout)];
            seen |= 1 << shown;
            if shown != MINE {
                survivals += 1;
            }
        }
        let different_numbers = (seen & !(1 << MINE)).count_ones();
        (different_numbers > 1).then_some(EndgameMove { cell, survivals })
    }

    /// How many of `layouts` are won by making a move, and playing perfectly afterwards.
    fn wins_after(
        &mut self,
        layouts: &[LayoutId],
        opened: EndgameMove,
        cells: u64,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        self.budget
            .spend(STEPS_PER_CALL + STEPS_PER_SORTED_LAYOUT * layouts.len())?;
        let sorted = self.sort_by_number(layouts, opened.cell);
        let other_cells = cells & !(1 << opened.cell);
        // Every part counts as fully won until it has been searched, so this bound can only fall.
        let mut at_most = opened.survivals;
        for number in 0..MINE {
            let part = sorted.showing(number);
            let from_other_parts = at_most - part.len();
            let from_this_part =
                self.wins(part, other_cells, to_beat.saturating_sub(from_other_parts))?;
            at_most = from_other_parts + from_this_part;
            if at_most <= to_beat {
                break;
            }
        }
        Ok(at_most)
    }

    /// Sorts layouts by what `cell` shows in them, with a counting sort.
    fn sort_by_number(&self, layouts: &[LayoutId], cell: usize) -> SortedLayouts {
        let shows = &self.shows[cell];
        // Each entry is first a count, then the end of its part, and at last the start of its part.
        let mut places = [0; MINE as usize + 1];
        for &layout in layouts {
            places[usize::from(shows[usize::from(layout)])] += 1;
        }
        for shown in 1..places.len() {
            places[shown] += places[shown - 1];
        }
        let mut sorted = vec![0; layouts.len()];
        for &layout in layouts {
            let shown = usize::from(shows[usize::from(layout)]);
            places[shown] -= 1;
            sorted[places[shown]] = layout;
        }
        SortedLayouts {
            layouts: sorted,
            starts: places,
        }
    }
}

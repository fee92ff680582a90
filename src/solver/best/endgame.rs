//! Perfect play, by trying every move against every layout.
//!
//! A way of playing wins some of the layouts, and the best wins the most. Opening a cell splits the
//! layouts in which it is safe by the number that it shows, and each part is a smaller endgame.

use super::layouts::Layouts;
use crate::model::Dealer;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::clues::bits;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;
const NODE_STEPS: usize = 100;

/// A layout, by its place in the list.
type Id = u16;

#[derive(Clone, Copy)]
struct Move {
    cell: usize,
    /// In how many layouts it is safe.
    survivals: usize,
}

#[derive(Clone, Copy)]
enum Known {
    Exactly(usize),
    AtMost(usize),
}

pub struct Endgame<'b> {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// A random number for each layout. Their sum stands for a set of layouts.
    keys: Vec<u64>,
    known: FxHashMap<u64, Known>,
    budget: &'b mut Budget,
}

impl<'b> Endgame<'b> {
    pub fn new(layouts: &Layouts, budget: &'b mut Budget) -> Self {
        let shown_by = |(cell, neighbours): (usize, &u64)| {
            let show = |mines: &u64| {
                if mines >> cell & 1 == 1 {
                    MINE
                } else {
                    (mines & neighbours).count_ones() as u8
                }
            };
            layouts.mines.iter().map(show).collect()
        };
        let mut dice = Dealer::new(0);
        let mut half_key = || dice.below(u32::MAX as usize) as u64;
        Self {
            shows: layouts
                .neighbours
                .iter()
                .enumerate()
                .map(shown_by)
                .collect(),
            keys: layouts
                .mines
                .iter()
                .map(|_| half_key() << 32 | half_key())
                .collect(),
            known: FxHashMap::default(),
            budget,
        }
    }

    /// Every layout, and every cell.
    fn start(&self) -> (Vec<Id>, u64) {
        (
            (0..self.keys.len() as Id).collect(),
            (0..self.shows.len()).fold(0, |set, cell| set | 1 << cell),
        )
    }

    /// The cell that wins the most layouts, or `None` if every cell is dead, and how many that is.
    pub fn best(&mut self) -> Result<(Option<usize>, usize), Exhausted> {
        self.best_above(0)
    }

    /// The same, but the cell is also `None` if none wins more than `to_beat`, which is quicker to show.
    pub fn best_above(&mut self, to_beat: usize) -> Result<(Option<usize>, usize), Exhausted> {
        let (all, cells) = self.start();
        self.choose(&all, cells, to_beat)
    }

    /// The wins after opening `cell`, as [`Self::wins`] gives them.
    pub fn wins_from(&mut self, cell: usize, to_beat: usize) -> Result<usize, Exhausted> {
        let (all, cells) = self.start();
        let survivals = self.shows[cell]
            .iter()
            .filter(|&&shown| shown != MINE)
            .count();
        self.open(&all, Move { cell, survivals }, cells, to_beat)
    }

    /// How many of `set` perfect play wins. If that is no more than `to_beat`, the answer may be any
    /// upper bound that is no more than `to_beat` either. Only `cells` can still be live.
    fn wins(&mut self, set: &[Id], cells: u64, to_beat: usize) -> Result<usize, Exhausted> {
        if set.len() <= to_beat.max(1) {
            return Ok(set.len());
        }
        let key = set.iter().fold(0_u64, |key, &id| {
            key.wrapping_add(self.keys[usize::from(id)])
        });
        match self.known.get(&key) {
            Some(&Known::Exactly(wins)) => return Ok(wins),
            Some(&Known::AtMost(wins)) if wins <= to_beat => return Ok(wins),
            _ => {}
        }
        let (_, wins) = self.choose(set, cells, to_beat)?;
        self.known.insert(
            key,
            if wins > to_beat {
                Known::Exactly(wins)
            } else {
                Known::AtMost(wins)
            },
        );
        Ok(wins)
    }

    /// The best move, if any beats `to_beat`, and the wins as [`Self::wins`] gives them.
    fn choose(
        &mut self,
        set: &[Id],
        cells: u64,
        to_beat: usize,
    ) -> Result<(Option<usize>, usize), Exhausted> {
        self.budget
            .spend(NODE_STEPS + set.len() * cells.count_ones() as usize)?;
        let mut moves = Vec::with_capacity(cells.count_ones() as usize);
        for next in bits(cells).filter_map(|cell| self.live_move(set, cell)) {
            if next.survivals == set.len() {
                // A safe cell can do no harm, so there is nothing to choose.
                return Ok((Some(next.cell), self.open(set, next, cells, to_beat)?));
            }
            moves.push(next);
        }
        moves.sort_unstable_by_key(|next| (Reverse(next.survivals), next.cell));
        let live = moves.iter().fold(0, |live, next| live | 1 << next.cell);
        // With nothing to learn, one can still pick a layout and play as if it were the one.
        let (mut best, mut most) = (None, usize::from(moves.is_empty()));
        for next in moves {
            let to_beat = to_beat.max(most);
            if next.survivals <= to_beat {
                return Ok((best, most.max(next.survivals)));
            }
            let wins = self.open(set, next, live, to_beat)?;
            best = if wins > to_beat {
                Some(next.cell)
            } else {
                best
            };
            most = most.max(wins);
        }
        Ok((best, most))
    }

    /// `None` if the cell could show only one number.
    fn live_move(&self, set: &[Id], cell: usize) -> Option<Move> {
        let shows = &self.shows[cell];
        let (mut numbers, mut survivals) = (0_u32, 0);
        for shown in set.iter().map(|&id| shows[usize::from(id)]) {
            numbers |= 1 << shown;
            survivals += usize::from(shown != MINE);
        }
        ((numbers & !(1 << MINE)).count_ones() > 1).then_some(Move { cell, survivals })
    }

    /// The wins after a move, as [`Self::wins`] gives them.
    fn open(
        &mut self,
        set: &[Id],
        next: Move,
        cells: u64,
        to_beat: usize,
    ) -> Result<usize, Exhausted> {
        self.budget.spend(NODE_STEPS + 4 * set.len())?;
        let (sorted, starts) = self.split(set, next.cell);
        let mut at_most = next.survivals;
        for part in starts
            .windows(2)
            .take(MINE.into())
            .map(|ends| &sorted[ends[0]..ends[1]])
        {
            let elsewhere = at_most - part.len();
            at_most = elsewhere
                + self.wins(
                    part,
                    cells & !(1 << next.cell),
                    to_beat.saturating_sub(elsewhere),
                )?;
            if at_most <= to_beat {
                break;
            }
        }
        Ok(at_most)
    }

    /// Sorts `set` by what `cell` shows, and gives the place at which each number starts.
    fn split(&self, set: &[Id], cell: usize) -> (Vec<Id>, [usize; 10]) {
        let shown = |id: Id| usize::from(self.shows[cell][usize::from(id)]);
        let mut places = [0; 10];
        set.iter().for_each(|&id| places[shown(id)] += 1);
        (1..places.len()).for_each(|number| places[number] += places[number - 1]);
        let mut sorted = vec![0; set.len()];
        for &id in set {
            places[shown(id)] -= 1;
            sorted[places[shown(id)]] = id;
        }
        (sorted, places)
    }
}

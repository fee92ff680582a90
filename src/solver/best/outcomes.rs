//! A table of what each cell of an endgame shows in each layout, and the three questions that the search asks of it.
//!
//! The search spends most of its time here, so each question is answered in one pass over a list of layouts.
//! Cells are numbered as in `layouts.rs`, and a set of them is the bits of a `u64`.

use super::layouts::{Layouts, MAX_CELLS};
use crate::model::Dealer;
use crate::solver::clues::bits;

/// The index of a layout in the list.
pub type LayoutId = u16;

/// How many binary digits it takes to write what a cell shows.
const DIGITS: usize = 4;
/// How many different things a cell can show.
const OUTCOMES: usize = 1 << DIGITS;
/// What a cell shows in a layout where it is a mine. It is above every number.
const MINE: u8 = OUTCOMES as u8 - 1;

/// The numbers of all the safe cells at once. For each binary digit, it has the set of cells in whose number that
/// digit is 1, and the set in whose number it is 0. Together they fill one line of the processor's cache.
///
/// If the sets of several layouts are united, a cell that shows two different numbers is in both sets of some digit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct DigitSets {
    ones: [u64; DIGITS],
    zeros: [u64; DIGITS],
}

impl DigitSets {
    /// The numbers of the layout that has these `mines`. `neighbours` has the set of each cell's neighbours.
    fn of(mines: u64, neighbours: &[u64]) -> Self {
        let mut sums = [0; DIGITS];
        for mine in bits(mines) {
            // This adds 1 to all the cells round the mine at once, by long addition in binary.
            let mut carry = neighbours[mine];
            for digit in &mut sums {
                let next_carry = *digit & carry;
                *digit ^= carry;
                carry = next_carry;
            }
        }
        Self {
            ones: sums.map(|digit| digit & !mines),
            zeros: sums.map(|digit| !digit & !mines),
        }
    }

    fn unite(&mut self, other: &Self) {
        for digit in 0..DIGITS {
            self.ones[digit] |= other.ones[digit];
            self.zeros[digit] |= other.zeros[digit];
        }
    }

    fn cells_with_several_numbers(&self) -> u64 {
        (0..DIGITS).fold(0, |cells, digit| {
            cells | self.ones[digit] & self.zeros[digit]
        })
    }
}

/// What some layouts say of all the cells.
pub struct Survey {
    /// The cells that can show more than one number.
    pub live: u64,
    /// The cells that are a mine in none of the layouts.
    pub safe: u64,
}

/// A cell that may be a mine.
#[derive(Clone, Copy)]
pub struct Guess {
    /// In how many layouts the cell is a mine.
    pub losses: usize,
    pub cell: usize,
}

/// This identifies a set of layouts, however it was reached. In two halves it needs no padding in a hash table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SetKey {
    high: u32,
    low: u32,
}

/// The layouts in which a cell shows the same number.
pub struct Part<'s> {
    pub layouts: &'s [LayoutId],
    pub key: SetKey,
}

/// Some layouts, split by what one cell shows in them.
pub struct Split {
    /// How many layouts were split. Each outcome has room for them all, so that they need not be counted first.
    room: usize,
    /// The layouts of each outcome start at `room` times that outcome.
    layouts: Vec<LayoutId>,
    sizes: [u32; OUTCOMES],
    keys: [u64; OUTCOMES],
}

impl Split {
    /// An empty split with room for this many layouts. It uses the memory of `list`, if that is enough.
    #[inline]
    pub fn with_room(room: usize, mut list: Vec<LayoutId>) -> Self {
        if list.len() < OUTCOMES * room {
            list.resize(OUTCOMES * room, 0);
        }
        Self {
            room,
            layouts: list,
            sizes: [0; OUTCOMES],
            keys: [0; OUTCOMES],
        }
    }

    /// Gives back the memory, for another split to use.
    pub fn into_list(self) -> Vec<LayoutId> {
        self.layouts
    }

    fn showing(&self, outcome: usize) -> &[LayoutId] {
        &self.layouts[outcome * self.room..][..self.sizes[outcome] as usize]
    }

    /// In how many of the layouts the cell is safe.
    pub fn survivals(&self) -> usize {
        self.room - self.showing(MINE.into()).len()
    }

    /// The parts that are still in doubt, from the lowest number up. A part with a single layout is won.
    pub fn parts_to_search(&self) -> impl Iterator<Item = Part<'_>> {
        // Gathering the numbers as bits takes no branch that the processor could mispredict.
        let mut numbers = 0;
        for number in 0..usize::from(MINE) {
            let is_in_doubt = self.sizes[number] > 1;
            numbers |= u64::from(is_in_doubt) << number;
        }
        bits(numbers).map(|number| Part {
            layouts: self.showing(number),
            key: SetKey {
                high: (self.keys[number] >> u32::BITS) as u32,
                low: self.keys[number] as u32,
            },
        })
    }
}

pub struct Outcomes {
    /// For each cell, what it shows in each layout.
    shows: Vec<Vec<u8>>,
    /// For each layout, its set of mines.
    mines: Vec<u64>,
    /// For each layout, the numbers of its safe cells.
    digits: Vec<DigitSets>,
    /// Each layout has a random key. The sum of the keys identifies a set of layouts, in any order.
    keys: Vec<u64>,
}

impl Outcomes {
    pub fn of(layouts: &Layouts) -> Self {
        let mine_sets = in_search_order(layouts);
        let shown_by = |cell| {
            mine_sets
                .iter()
                .map(|&mines| shown(layouts, cell, mines))
                .collect()
        };
        let mut dice = Dealer::new(0);
        Self {
            shows: (0..layouts.neighbours.len()).map(shown_by).collect(),
            digits: mine_sets
                .iter()
                .map(|&mines| DigitSets::of(mines, &layouts.neighbours))
                .collect(),
            keys: mine_sets.iter().map(|_| random_key(&mut dice)).collect(),
            mines: mine_sets,
        }
    }

    pub fn all_layouts(&self) -> Vec<LayoutId> {
        (0..self.keys.len() as LayoutId).collect()
    }

    pub fn all_cells(&self) -> u64 {
        (0..self.shows.len()).map(|cell| 1 << cell).sum()
    }

    pub fn survey(&self, layouts: &[LayoutId]) -> Survey {
        let mine_sets = &self.mines[..self.digits.len()];
        let mut digits = DigitSets::default();
        let mut mines = 0;
        for &layout in layouts {
            digits.unite(&self.digits[usize::from(layout)]);
            mines |= mine_sets[usize::from(layout)];
        }
        Survey {
            live: digits.cells_with_several_numbers(),
            safe: !mines,
        }
    }

    /// The set `cells` as guesses, with the safest first. Of equals, the lowest cell is first.
    pub fn guesses(&self, layouts: &[LayoutId], cells: u64) -> Vec<Guess> {
        // With the sets of mines side by side, each count below gets vector instructions.
        let mine_sets: Vec<u64> = layouts
            .iter()
            .map(|&layout| self.mines[usize::from(layout)])
            .collect();
        let mut guesses = Vec::with_capacity(cells.count_ones() as usize);
        for cell in bits(cells) {
            guesses.push(Guess {
                losses: mines_on(cell, &mine_sets),
                cell,
            });
        }
        // One integer is quicker to compare than two.
        guesses.sort_unstable_by_key(|guess| guess.losses * MAX_CELLS + guess.cell);
        guesses
    }

    /// Fills an empty `split` with `layouts`, divided by what `cell` shows in them.
    pub fn split(&self, layouts: &[LayoutId], cell: usize, split: &mut Split) {
        // Slicing these here spares most checks of bounds in the loop.
        let keys = &self.keys[..];
        let shows = &self.shows[cell][..keys.len()];
        let places = &mut split.layouts[..];
        for &layout in layouts {
            let outcome = usize::from(shows[usize::from(layout)]) % OUTCOMES;
            let size = split.sizes[outcome];
            split.sizes[outcome] = size + 1;
            split.keys[outcome] = split.keys[outcome].wrapping_add(keys[usize::from(layout)]);
            places[outcome * split.room + size as usize] = layout;
        }
    }
}

/// What a cell shows in the layout that has these `mines`.
fn shown(layouts: &Layouts, cell: usize, mines: u64) -> u8 {
    if mines & (1 << cell) == 0 {
        (mines & layouts.neighbours[cell]).count_ones() as u8
    } else {
        MINE
    }
}

/// The layouts' sets of mines, sorted by what the safest cells show. The search opens those cells first, so the layouts
/// that it then works on lie close together in the processor's cache. The order changes no result.
fn in_search_order(layouts: &Layouts) -> Vec<u64> {
    let mut safest_cells: Vec<usize> = (0..layouts.neighbours.len()).collect();
    safest_cells.sort_by_cached_key(|&cell| mines_on(cell, &layouts.mines));
    safest_cells.truncate(u64::BITS as usize / DIGITS);
    let mut mine_sets = layouts.mines.clone();
    mine_sets.sort_by_cached_key(|&mines| {
        let mut all_shown = 0;
        for &cell in &safest_cells {
            all_shown = all_shown << DIGITS | u64::from(shown(layouts, cell, mines));
        }
        all_shown
    });
    mine_sets
}

/// How many of the sets of mines have one on `cell`.
fn mines_on(cell: usize, mine_sets: &[u64]) -> usize {
    mine_sets
        .iter()
        .map(|mines| (mines >> cell & 1) as usize)
        .sum()
}

fn random_key(dice: &mut Dealer) -> u64 {
    let high = dice.below(u32::MAX as usize) as u64;
    let low = dice.below(u32::MAX as usize) as u64;
    high << u32::BITS | low
}

//! A table of what each cell of an endgame shows in each layout, and the three questions that the search asks of it.
//!
//! The search spends most of its time here, so each question is answered in a pass or two over a set of layouts.
//! Cells are numbered as in `layouts.rs`, and a set of them is the bits of a `u64`.

use super::layouts::{Layouts, MAX_CELLS};
use crate::model::{Dealer, Shape};
use crate::solver::clues::bits;

/// How many binary digits it takes to write what a cell shows.
const DIGITS: usize = 4;
/// A safe cell shows one of this many numbers, from 0 up.
const NUMBERS: usize = Shape::MOST_NEIGHBOURS + 1;
/// What a cell shows in a layout where it is a mine. It is above every number.
const MINE: u8 = (1 << DIGITS) - 1;
const _: () = assert!(NUMBERS <= MINE as usize);
/// The list of layouts is cut into *pages* of this many, so that a set of those on one page is the bits of a `u64`.
const PAGE_SIZE: usize = u64::BITS as usize;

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

/// A cell to open, which may be a mine.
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

/// Some of the layouts on one page.
#[derive(Clone, Copy, Default)]
pub struct PageSet {
    page: usize,
    layouts: u64,
}

impl PageSet {
    /// Where its layouts are in the whole list.
    fn indices(self) -> impl Iterator<Item = usize> {
        bits(self.layouts).map(move |place| self.page * PAGE_SIZE + place)
    }
}

/// A set of layouts. It is kept by pages, so that it can be split a page at a time.
#[derive(Clone, Copy)]
pub struct LayoutSet<'p> {
    /// These are in rising order, and none is empty.
    pages: &'p [PageSet],
    pub size: usize,
}

impl LayoutSet<'_> {
    /// The page of the first layout. The set must not be empty.
    pub fn first_page(self) -> usize {
        self.pages[0].page
    }
}

/// The layouts in which a cell shows the same number.
pub struct Part<'p> {
    pub layouts: LayoutSet<'p>,
    pub key: SetKey,
}

/// What one cell shows in each layout.
struct CellOutcomes {
    /// The set of numbers that it shows in some layout.
    numbers: u64,
    /// For each number and each page, the set of layouts in which it shows that number.
    showing: [Vec<u64>; NUMBERS],
}

impl CellOutcomes {
    fn of(layouts: &Layouts, cell: usize, mine_sets: &[u64]) -> Self {
        let page_count = mine_sets.len().div_ceil(PAGE_SIZE);
        let mut numbers = 0;
        let mut showing: [Vec<u64>; NUMBERS] = Default::default();
        for (layout, &mines) in mine_sets.iter().enumerate() {
            let outcome = shown(layouts, cell, mines);
            if outcome == MINE {
                continue;
            }
            let pages = &mut showing[usize::from(outcome)];
            if pages.is_empty() {
                pages.resize(page_count, 0);
                numbers |= 1 << outcome;
            }
            pages[layout / PAGE_SIZE] |= 1 << (layout % PAGE_SIZE);
        }
        Self { numbers, showing }
    }
}

pub struct Outcomes {
    cells: Vec<CellOutcomes>,
    /// For each layout, its set of mines.
    mines: Vec<u64>,
    /// For each layout, the numbers of its safe cells.
    digits: Vec<DigitSets>,
    /// For each page and each cell, the set of layouts in which the cell is a mine.
    lost_by_page: Vec<Vec<u64>>,
    /// Each page has a random factor, from which the keys of sets are made.
    page_factors: Vec<u128>,
}

impl Outcomes {
    pub fn of(layouts: &Layouts) -> Self {
        let mine_sets = in_search_order(layouts);
        let mut dice = Dealer::new(0);
        Self {
            cells: (0..layouts.neighbours.len())
                .map(|cell| CellOutcomes::of(layouts, cell, &mine_sets))
                .collect(),
            digits: mine_sets
                .iter()
                .map(|&mines| DigitSets::of(mines, &layouts.neighbours))
                .collect(),
            lost_by_page: mine_sets
                .chunks(PAGE_SIZE)
                .map(|page| lost_on_each_cell(page, layouts.neighbours.len()))
                .collect(),
            page_factors: mine_sets
                .chunks(PAGE_SIZE)
                .map(|_| random_factor(&mut dice))
                .collect(),
            mines: mine_sets,
        }
    }

    pub fn page_count(&self) -> usize {
        self.page_factors.len()
    }

    /// The set of all the layouts, which is written in the empty list `pages`.
    pub fn all_layouts<'p>(&self, pages: &'p mut Vec<PageSet>) -> LayoutSet<'p> {
        for (page, mine_sets) in self.mines.chunks(PAGE_SIZE).enumerate() {
            let layouts = u64::MAX >> (PAGE_SIZE - mine_sets.len());
            pages.push(PageSet { page, layouts });
        }
        LayoutSet {
            pages,
            size: self.mines.len(),
        }
    }

    pub fn all_cells(&self) -> u64 {
        (0..self.cells.len()).map(|cell| 1 << cell).sum()
    }

    pub fn survey(&self, layouts: LayoutSet) -> Survey {
        let mine_sets = &self.mines[..self.digits.len()];
        let mut digits = DigitSets::default();
        let mut mines = 0;
        for set in layouts.pages {
            for layout in set.indices() {
                digits.unite(&self.digits[layout]);
                mines |= mine_sets[layout];
            }
        }
        Survey {
            live: digits.cells_with_several_numbers(),
            safe: !mines,
        }
    }

    /// The set `cells` as guesses, with the safest first. Of equals, the lowest cell is first.
    pub fn guesses(&self, layouts: LayoutSet, cells: u64) -> Vec<Guess> {
        // Counting for every cell, wanted or not, lets the inner loop have vector instructions.
        let mut losses = [0; MAX_CELLS];
        for set in layouts.pages {
            for (count, lost) in losses.iter_mut().zip(&self.lost_by_page[set.page]) {
                *count += (set.layouts & lost).count_ones() as usize;
            }
        }
        let mut guesses = Vec::with_capacity(cells.count_ones() as usize);
        for cell in bits(cells) {
            guesses.push(Guess {
                losses: losses[cell],
                cell,
            });
        }
        // One integer is quicker to compare than two.
        guesses.sort_unstable_by_key(|guess| guess.losses * MAX_CELLS + guess.cell);
        guesses
    }

    /// `cell` as a guess among all the layouts.
    pub fn guess_at(&self, cell: usize) -> Guess {
        Guess {
            losses: mines_on(cell, &self.mines),
            cell,
        }
    }

    /// The numbers that `cell` shows in any layout at all, from the lowest.
    pub fn numbers(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        bits(self.cells[cell].numbers)
    }

    /// Those of `layouts` in which `cell` shows `number`, which is one of its [`Self::numbers`]. They are written in
    /// `room`, which must have a place for every page.
    #[inline]
    pub fn part<'p>(
        &self,
        layouts: LayoutSet,
        cell: usize,
        number: usize,
        room: &'p mut [PageSet],
    ) -> Part<'p> {
        let showing = &self.cells[cell].showing[number][..];
        let mut page_count = 0;
        for set in layouts.pages {
            // An empty set is written too, and then overwritten. A branch here would often be mispredicted.
            let layouts = set.layouts & showing[set.page];
            room[page_count] = PageSet { layouts, ..*set };
            page_count += usize::from(layouts != 0);
        }
        let pages = &room[..page_count];

        // The key is a multiply-shift hash: the upper half of a sum of products with random factors. Two different sets
        // have the same key with a chance of about one in 2^64.
        let mut sum: u128 = 0;
        let mut size = 0;
        for set in pages {
            sum = sum.wrapping_add(self.page_factors[set.page].wrapping_mul(set.layouts.into()));
            size += set.layouts.count_ones() as usize;
        }
        let key = (sum >> u64::BITS) as u64;
        Part {
            layouts: LayoutSet { pages, size },
            key: SetKey {
                high: (key >> u32::BITS) as u32,
                low: key as u32,
            },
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
/// that it then works on lie on few pages. The order changes no result.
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

/// For each cell, the set of layouts on a page in which it is a mine. `page` has each layout's set of mines.
fn lost_on_each_cell(page: &[u64], cell_count: usize) -> Vec<u64> {
    let mut lost = vec![0; cell_count];
    for (place, &mines) in page.iter().enumerate() {
        for cell in bits(mines) {
            lost[cell] |= 1 << place;
        }
    }
    lost
}

/// How many of the sets of mines have one on `cell`.
fn mines_on(cell: usize, mine_sets: &[u64]) -> usize {
    mine_sets
        .iter()
        .map(|mines| (mines >> cell & 1) as usize)
        .sum()
}

fn random_factor(dice: &mut Dealer) -> u128 {
    let mut factor = 0;
    for _ in 0..u128::BITS / u32::BITS {
        factor = factor << u32::BITS | dice.below(u32::MAX as usize) as u128;
    }
    factor
}

//! Sorts the unknown cells that touch numbers into boxes, and the boxes into components.
//!
//! Cells that touch exactly the same numbers are interchangeable, and make one *box*. Only how many
//! mines a box holds matters, not which of its cells they are on.
//!
//! ```text
//! a a b c c
//! a 1 b 1 c     These thirteen cells make three boxes: a, b and c.
//! a a b c c
//! ```
//!
//! Boxes that are linked by numbers make one *component*. Components affect each other only through
//! the board's total of mines, so each can be solved alone.

use crate::model::Shape;
use crate::solver::clues::Clues;
use std::ops::Range;

/// A number on the board, as the census sees it: so many of its unknown neighbours are mines.
#[derive(Clone, Copy)]
pub struct Constraint {
    pub cells: u8,
    pub mines: u8,
}

/// How many mines some cells can hold. Both ends are included.
#[derive(Clone, Copy)]
pub struct MineRange {
    pub least: u8,
    pub most: u8,
}

impl Constraint {
    /// How many mines there can be on `some_cells` of the number's cells, if the others are to make
    /// up the rest.
    pub fn mines_among(self, some_cells: u8) -> MineRange {
        MineRange {
            least: (self.mines + some_cells).saturating_sub(self.cells),
            most: self.mines.min(some_cells),
        }
    }
}

/// The numbers that a cell touches, as rising indices into [`Frontier::numbers`]. They are so few
/// that they need no allocation.
#[derive(PartialEq, Eq)]
struct TouchedNumbers {
    count: u32,
    indices: [u32; Shape::MOST_NEIGHBOURS],
}

pub struct CellBox {
    /// Where the box's cells are in [`Frontier::sites`].
    pub cells: Range<usize>,
    numbers: TouchedNumbers,
}

impl CellBox {
    /// The numbers that the box touches, as rising indices into [`Frontier::numbers`].
    pub fn numbers(&self) -> &[u32] {
        &self.numbers.indices[..self.numbers.count as usize]
    }
}

/// Says where a component's boxes and numbers are in the lists of the [`Frontier`].
pub struct Component {
    pub boxes: Range<usize>,
    pub numbers: Range<usize>,
}

/// Each component is walked breadth first, and everything is listed in the order in which it was
/// met. What is near on the board is therefore mostly near in the lists. `Unknowns::of` then sorts `components` by
/// size.
pub struct Frontier {
    /// The cells of the first box, then those of the second, and so on.
    pub sites: Vec<usize>,
    pub numbers: Vec<Constraint>,
    pub boxes: Vec<CellBox>,
    pub components: Vec<Component>,
}

impl Frontier {
    pub fn of(clues: &Clues) -> Self {
        let count = clues.frontier_bound();
        let mut walk = FrontierWalk {
            clues,
            frontier: Self {
                sites: Vec::with_capacity(3 * count),
                numbers: Vec::with_capacity(count),
                boxes: Vec::with_capacity(2 * count),
                components: Vec::new(),
            },
            index_of_site: vec![NOT_MET; clues.site_count()],
            number_sites: Vec::with_capacity(count),
        };
        for clue in clues.frontier() {
            if walk.index_of_site[clue] == NOT_MET {
                walk.add_component(clue);
            }
        }
        walk.frontier
    }

    pub fn sites_of(&self, cell_box: &CellBox) -> &[usize] {
        &self.sites[cell_box.cells.clone()]
    }

    pub fn boxes_of(&self, component: &Component) -> &[CellBox] {
        &self.boxes[component.boxes.clone()]
    }

    pub fn number(&self, index: u32) -> Constraint {
        self.numbers[index as usize]
    }

    /// Puts a cell in the box that touches the same numbers, or else in a new box. Only the boxes
    /// from `first_candidate` on are searched.
    fn add_cell(&mut self, site: usize, numbers: TouchedNumbers, first_candidate: usize) {
        let mut candidates = first_candidate..self.boxes.len();
        if let Some(index) = candidates.find(|&index| self.boxes[index].numbers == numbers) {
            self.sites.insert(self.boxes[index].cells.end, site);
            self.boxes[index].cells.end += 1;
            for later in &mut self.boxes[index + 1..] {
                later.cells.start += 1;
                later.cells.end += 1;
            }
        } else {
            let cells = self.sites.len()..self.sites.len() + 1;
            self.sites.push(site);
            self.boxes.push(CellBox { cells, numbers });
        }
    }
}

const NOT_MET: u32 = u32::MAX;
/// An unknown cell has no index, so it gets this value once it has been met.
const IN_A_BOX: u32 = 0;

/// The state of the breadth-first walk that fills a [`Frontier`].
struct FrontierWalk<'c> {
    clues: &'c Clues,
    frontier: Frontier,
    /// For each site this holds [`NOT_MET`], [`IN_A_BOX`], or the index of the number there.
    index_of_site: Vec<u32>,
    /// The site of each number that has been met. Those not yet in the frontier's list are the queue.
    number_sites: Vec<usize>,
}

impl FrontierWalk<'_> {
    fn add_component(&mut self, first_clue: usize) {
        let first_box = self.frontier.boxes.len();
        let first_number = self.frontier.numbers.len();
        self.meet_number(first_clue);
        while let Some(&clue) = self.number_sites.get(self.frontier.numbers.len()) {
            self.add_number(clue);
        }
        self.frontier.components.push(Component {
            boxes: first_box..self.frontier.boxes.len(),
            numbers: first_number..self.frontier.numbers.len(),
        });
    }

    /// Returns the index of the number at `clue`, and queues it if it is new.
    fn meet_number(&mut self, clue: usize) -> u32 {
        if self.index_of_site[clue] == NOT_MET {
            self.index_of_site[clue] = self.number_sites.len() as u32;
            self.number_sites.push(clue);
        }
        self.index_of_site[clue]
    }

    /// Lists a number, and sorts those of its cells that are new into boxes.
    fn add_number(&mut self, clue: usize) {
        let (cells, mines) = self.clues.demand(clue);
        self.frontier.numbers.push(Constraint { cells, mines });
        // All the cells of a box are met at the box's first number, so no earlier box can gain one.
        let first_new_box = self.frontier.boxes.len();
        for site in self.clues.unknown_around(clue) {
            if self.index_of_site[site] == NOT_MET {
                self.index_of_site[site] = IN_A_BOX;
                let numbers = self.meet_numbers_round(site);
                self.frontier.add_cell(site, numbers, first_new_box);
            }
        }
    }

    fn meet_numbers_round(&mut self, site: usize) -> TouchedNumbers {
        let mut indices = [NOT_MET; Shape::MOST_NEIGHBOURS];
        let mut count = 0;
        for clue in self.clues.open_around(site) {
            indices[count] = self.meet_number(clue);
            count += 1;
        }
        indices[..count].sort_unstable();
        TouchedNumbers {
            indices,
            count: count as u32,
        }
    }
}

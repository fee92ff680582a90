//! Sorts the unknown cells beside numbers into boxes, and the boxes into components.
//!
//! Cells that touch the same numbers are interchangeable, and make one *box*. Boxes that are linked
//! by numbers make a *component*, which depends on the others only through the count of mines.

use crate::solver::clues::Clues;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Number {
    /// How many unknown cells it touches.
    pub cells: u8,
    /// How many of them are mines.
    pub due: u8,
}

impl Number {
    /// The least and the most mines that `covered` of its cells can hold.
    pub fn bounds(self, covered: u8) -> (u8, u8) {
        (
            (self.due + covered).saturating_sub(self.cells),
            self.due.min(covered),
        )
    }
}

pub struct CellBox {
    /// Into [`Frontier::sites`].
    pub cells: Range<usize>,
    numbers: [u32; 8],
    number_count: usize,
}

impl CellBox {
    /// Indices into [`Frontier::numbers`], rising.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers[..self.number_count]
    }
}

#[derive(Clone)]
pub struct Component {
    pub boxes: Range<usize>,
    pub numbers: Range<usize>,
}

/// Everything is listed in the order of a breadth-first walk along each component.
pub struct Frontier {
    pub sites: Vec<usize>,
    pub numbers: Vec<Number>,
    pub boxes: Vec<CellBox>,
    pub components: Vec<Component>,
}

impl Frontier {
    pub fn of(clues: &Clues) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let count = clues.frontier().count();
        let mut found = Self {
            sites: Vec::with_capacity(3 * count),
            numbers: Vec::with_capacity(count),
            boxes: Vec::with_capacity(2 * count),
            components: Vec::new(),
        };
        // For a number's site, its index. For an unknown cell, anything once it is in a box.
        let mut seen = vec![UNSEEN; clues.site_count()];
        let mut queue = Vec::with_capacity(count);
        for start in clues.frontier() {
            if seen[start] != UNSEEN {
                continue;
            }
            let (first_box, first_number) = (found.boxes.len(), queue.len());
            seen[start] = queue.len() as u32;
            queue.push(start);
            while let Some(&clue) = queue.get(found.numbers.len()) {
                let (cells, due) = clues.demand(clue);
                found.numbers.push(Number { cells, due });
                let fresh = found.boxes.len();
                for site in clues.unknown_around(clue) {
                    if std::mem::replace(&mut seen[site], 0) != UNSEEN {
                        continue;
                    }
                    let (mut numbers, mut number_count) = ([UNSEEN; 8], 0);
                    for other in clues.open_around(site) {
                        if seen[other] == UNSEEN {
                            seen[other] = queue.len() as u32;
                            queue.push(other);
                        }
                        numbers[number_count] = seen[other];
                        number_count += 1;
                    }
                    numbers[..number_count].sort_unstable();
                    found.add(
                        site,
                        CellBox {
                            cells: 0..0,
                            numbers,
                            number_count,
                        },
                        fresh,
                    );
                }
            }
            found.components.push(Component {
                boxes: first_box..found.boxes.len(),
                numbers: first_number..queue.len(),
            });
        }
        found
    }

    /// A box is met whole at its first number, so only the boxes from `fresh` on can match.
    fn add(&mut self, site: usize, new: CellBox, fresh: usize) {
        let Some(index) =
            (fresh..self.boxes.len()).find(|&index| self.boxes[index].numbers == new.numbers)
        else {
            self.boxes.push(CellBox {
                cells: self.sites.len()..self.sites.len() + 1,
                ..new
            });
            return self.sites.push(site);
        };
        self.sites.insert(self.boxes[index].cells.end, site);
        self.boxes[index].cells.end += 1;
        for later in &mut self.boxes[index + 1..] {
            later.cells = later.cells.start + 1..later.cells.end + 1;
        }
    }
}

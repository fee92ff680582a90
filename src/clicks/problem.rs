//! States the choice of chords as lists of what each chord touches. The later stages all use these terms:
//!
//! - A *candidate* is a chord that may be made.
//! - An *item* is a lone cell or an unflagged mine that no fixed chord touches. Only the first chosen chord to touch a
//!   mine pays for its flag, and only the first to touch a lone cell saves its click.
//! - A *fixed* chord was chosen beforehand, so it is no candidate.
//! - A *hub* is a group that exists whichever candidates are chosen. It is usually an opening. It can also be a group
//!   of fixed chords, or `ChordGroups::STARTED`, which a chord joins by sitting on an open cell. All the chosen chords
//!   that touch a hub end up in one group with it.
//!
//! `mod.rs` defines lone cells and groups. Candidates, items and hubs are each numbered from 0. The *users* of an item
//! or a hub are the candidates that touch it.

use super::board::ClickBoard;
use super::groups::ChordGroups;
use crate::model::{CellKind, Point};
use rustc_hash::FxHashMap;

pub struct ChordCandidate {
    /// Where the chord is made. `order.rs` sorts by it.
    pub cell: Point,
    /// The items that it would have to flag.
    pub mines: Vec<usize>,
    /// The items that it would reveal or sit on.
    pub lones: Vec<usize>,
    /// The hubs that it touches.
    pub hubs: Vec<usize>,
    /// The candidates on the cells next to it.
    pub neighbours: Vec<usize>,
}

impl ChordCandidate {
    pub fn items(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.lones).copied()
    }

    pub fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }
}

pub struct ChordProblem {
    pub candidates: Vec<ChordCandidate>,
    pub item_count: usize,
    pub hub_count: usize,
}

impl ChordProblem {
    /// States the choice among chords on `cells`, given that the chords in `fixed` are made. Both are ids of `board`.
    pub fn new(board: &ClickBoard, cells: &[usize], fixed: &[usize]) -> Self {
        let mut builder = ProblemBuilder {
            board,
            fixed: ChordGroups::new(board, fixed),
            candidate_at: cells.iter().copied().zip(0..).collect(),
            items: Numbering::default(),
            hubs: Numbering::default(),
        };
        let mut candidates = Vec::with_capacity(cells.len());
        for &id in cells {
            candidates.push(builder.candidate(id));
        }
        Self {
            candidates,
            item_count: builder.items.count(),
            hub_count: builder.hubs.count(),
        }
    }

    /// Keeps only the candidates in `order`, and numbers them afresh in that order.
    pub fn rearrange(&mut self, order: &[usize]) {
        let mut new_numbers = vec![None; self.candidates.len()];
        for (new, &old) in order.iter().enumerate() {
            new_numbers[old] = Some(new);
        }
        let mut unplaced: Vec<Option<ChordCandidate>> =
            self.candidates.drain(..).map(Some).collect();
        for &old in order {
            let mut candidate = unplaced[old]
                .take()
                .expect("an order has each candidate once");
            candidate.neighbours = candidate
                .neighbours
                .into_iter()
                .filter_map(|old| new_numbers[old])
                .collect();
            self.candidates.push(candidate);
        }
    }

    /// For each item, the candidates that touch it, in rising order.
    pub fn users_of_items(&self) -> Vec<Vec<usize>> {
        let mut users = vec![Vec::new(); self.item_count];
        for (index, candidate) in self.candidates.iter().enumerate() {
            for item in candidate.items() {
                users[item].push(index);
            }
        }
        users
    }
}

struct ProblemBuilder<'b> {
    board: &'b ClickBoard,
    /// The groups of the openings and of the chords that are fixed.
    fixed: ChordGroups,
    /// The number of the candidate on a cell, by the cell's id.
    candidate_at: FxHashMap<usize, usize>,
    /// Numbers the items by the ids of their cells.
    items: Numbering,
    /// Numbers the hubs by their groups.
    hubs: Numbering,
}

impl ProblemBuilder<'_> {
    fn candidate(&mut self, id: usize) -> ChordCandidate {
        let cells_round = self.board.neighbours(id);
        ChordCandidate {
            cell: self.board.point(id),
            mines: self.items_touched(id, CellKind::Mine),
            lones: self.items_touched(id, CellKind::Lone),
            hubs: self.hubs_touched(id),
            neighbours: cells_round
                .filter_map(|cell| self.candidate_at.get(&cell).copied())
                .collect(),
        }
    }

    /// The items of one kind that a chord on this cell would touch, apart from those that a fixed chord has dealt with.
    fn items_touched(&mut self, id: usize, kind: CellKind) -> Vec<usize> {
        let mut items = Vec::new();
        for cell in self.board.neighbours(id).chain([id]) {
            if self.board.kinds[cell] == kind && !self.fixed.is_touched[cell] {
                items.push(self.items.number_of(cell));
            }
        }
        items
    }

    fn hubs_touched(&mut self, id: usize) -> Vec<usize> {
        let mut hubs = Vec::new();
        for neighbour in self.board.neighbours(id) {
            if let Some(group) = self.fixed.of(neighbour) {
                hubs.push(self.hubs.number_of(group));
            }
        }
        if self.board.kinds[id] == CellKind::Open {
            hubs.push(self.hubs.number_of(ChordGroups::STARTED));
        }
        hubs.sort_unstable();
        hubs.dedup();
        hubs
    }
}

/// Gives keys the numbers from 0 up, in the order in which they are first seen.
#[derive(Default)]
struct Numbering {
    numbers: FxHashMap<usize, usize>,
}

impl Numbering {
    fn number_of(&mut self, key: usize) -> usize {
        let next = self.count();
        *self.numbers.entry(key).or_insert(next)
    }

    fn count(&self) -> usize {
        self.numbers.len()
    }
}

//! The choice of chords, with the geometry taken out.

use super::field::{Field, Kind};
use super::groups::Groups;
use crate::model::Point;
use rustc_hash::FxHashMap;

/// A chord that may be made.
pub struct Candidate {
    pub cell: Point,
    /// The items that it would have to flag.
    pub mines: Vec<usize>,
    /// The items that it would reveal or sit on.
    pub lones: Vec<usize>,
    /// The groups that it would join whatever else is chosen: openings, for the most part.
    pub hubs: Vec<usize>,
    /// The candidates next to it.
    pub links: Vec<usize>,
}

impl Candidate {
    pub fn items(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(&self.lones).copied()
    }

    pub fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }

    /// Whether the two are in one group if both are made.
    pub fn joins(&self, other: &Self) -> bool {
        self.cell.is_near(other.cell) || self.shares_hub(other)
    }
}

/// An item is a mine or a lone cell: something that only the first chord to touch it pays or gains for.
pub struct Problem {
    pub candidates: Vec<Candidate>,
    pub items: usize,
    pub hubs: usize,
}

impl Problem {
    /// The choice among `cells`, given that the chords in `fixed` are made.
    pub fn new(field: &Field, cells: &[usize], fixed: &[usize]) -> Self {
        let groups = Groups::new(field, fixed);
        let places: FxHashMap<usize, usize> = cells.iter().copied().zip(0..).collect();
        let (mut items, mut hubs) = (FxHashMap::default(), FxHashMap::default());
        let candidate = |&id: &usize| {
            let around = field.neighbours(id);
            let mut items_of = |kind| {
                let block = around.into_iter().chain([id]);
                let left =
                    block.filter(|&other| field.kinds[other] == kind && !groups.touched[other]);
                left.map(|other| number(&mut items, other)).collect()
            };
            let (mines, lones) = (items_of(Kind::Mine), items_of(Kind::Lone));
            let started = (field.kinds[id] == Kind::Open).then_some(Groups::STARTED);
            let joined = around
                .into_iter()
                .filter_map(|other| groups.of(other))
                .chain(started);
            let mut hubs: Vec<usize> = joined.map(|group| number(&mut hubs, group)).collect();
            hubs.sort_unstable();
            hubs.dedup();
            let links = around
                .iter()
                .filter_map(|other| places.get(other).copied())
                .collect();
            Candidate {
                cell: field.point(id),
                mines,
                lones,
                hubs,
                links,
            }
        };
        Self {
            candidates: cells.iter().map(candidate).collect(),
            items: items.len(),
            hubs: hubs.len(),
        }
    }

    /// Keeps only the candidates in `order`, and puts them in that order.
    pub fn arrange(&mut self, order: &[usize]) {
        let mut places = vec![None; self.candidates.len()];
        order
            .iter()
            .enumerate()
            .for_each(|(place, &old)| places[old] = Some(place));
        let mut old: Vec<_> = self.candidates.drain(..).map(Some).collect();
        self.candidates
            .extend(order.iter().filter_map(|&index| old[index].take()));
        for candidate in &mut self.candidates {
            candidate
                .links
                .retain_mut(|link| places[*link].map(|place| *link = place).is_some());
        }
    }

    /// For each item, the candidates that touch it, in rising order.
    pub fn users(&self) -> Vec<Vec<usize>> {
        let mut users = vec![Vec::new(); self.items];
        for (index, candidate) in self.candidates.iter().enumerate() {
            candidate.items().for_each(|item| users[item].push(index));
        }
        users
    }
}

/// Numbers keys from 0 as they turn up.
fn number(numbers: &mut FxHashMap<usize, usize>, key: usize) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

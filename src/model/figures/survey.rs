//! Sorts the cells of a layout into mines, openings and lone cells, which is what 3BV and ZiNi need.
//!
//! In the row `0 0 1 * 2 * 1`, the two zeros and the first 1 are one opening. The 2 and the last 1
//! are lone cells, so the 3BV is 3.

use crate::model::{Grid, Layout, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    /// The ring round the board, which gives every real cell eight neighbours.
    Outside,
    Mine,
    Zero,
    /// A number beside a zero.
    Border,
    /// A number that no opening reveals.
    Lone,
}

impl CellKind {
    pub fn is_safe(self) -> bool {
        !matches!(self, Self::Outside | Self::Mine)
    }
}

/// A layout with a ring of outside cells round it.
///
/// Its ids are not those of a [`Grid`]. They include the ring, and they run down each column in
/// turn, which is the order in which ZiNi breaks ties.
pub struct Survey {
    /// The difference between the ids of two cells that lie side by side.
    stride: usize,
    pub kinds: Vec<CellKind>,
    /// How many mines each cell touches.
    pub numbers: Vec<u8>,
    /// The ids of the zeros and the border of each opening. The first is always a zero.
    pub openings: Vec<Vec<u32>>,
    /// For each zero, the index of its opening in `openings`. The entries of other cells are of no use, as a border
    /// cell can be in several openings.
    pub opening_of: Vec<u32>,
}

impl Survey {
    pub fn of(layout: &Layout) -> Self {
        let Grid { width, height, .. } = layout.grid();
        let cells = (width + 2) * (height + 2);
        let mut survey = Self {
            stride: height + 2,
            kinds: vec![CellKind::Outside; cells],
            numbers: vec![0; cells],
            openings: Vec::new(),
            opening_of: vec![u32::MAX; cells],
        };
        // Every safe cell starts as a lone one, until an opening is found to reach it.
        for (y, row) in layout.mines().chunks(width).enumerate() {
            for (x, &is_mine) in row.iter().enumerate() {
                let id = survey.id(Point::new(x, y));
                if is_mine {
                    survey.kinds[id] = CellKind::Mine;
                    for neighbour in survey.neighbours(id) {
                        survey.numbers[neighbour] += 1;
                    }
                } else {
                    survey.kinds[id] = CellKind::Lone;
                }
            }
        }
        for id in 0..cells {
            if survey.kinds[id] == CellKind::Lone && survey.numbers[id] == 0 {
                survey.trace_opening(id);
            }
        }
        survey
    }

    /// Records the opening that the zero at `start` belongs to, by flood fill.
    fn trace_opening(&mut self, start: usize) {
        let opening = self.openings.len() as u32;
        self.opening_of[start] = opening;
        // The list of members is also the queue of cells to visit.
        let mut members = vec![start as u32];
        let mut visited = 0;
        while visited < members.len() {
            let id = members[visited] as usize;
            visited += 1;
            if self.numbers[id] > 0 {
                self.kinds[id] = CellKind::Border;
                continue;
            }
            self.kinds[id] = CellKind::Zero;
            for other in self.neighbours(id) {
                if self.kinds[other].is_safe() && self.opening_of[other] != opening {
                    self.opening_of[other] = opening;
                    members.push(other as u32);
                }
            }
        }
        self.openings.push(members);
    }

    /// The ids of the eight cells round `id`, which must not be in the ring.
    pub fn neighbours(&self, id: usize) -> [usize; 8] {
        let left = id - self.stride;
        let right = id + self.stride;
        [
            left - 1,
            left,
            left + 1,
            id - 1,
            id + 1,
            right - 1,
            right,
            right + 1,
        ]
    }

    pub fn id(&self, cell: Point) -> usize {
        (cell.x + 1) * self.stride + cell.y + 1
    }

    pub fn point(&self, id: usize) -> Point {
        Point::new(id / self.stride - 1, id % self.stride - 1)
    }

    pub fn bbbv(&self) -> usize {
        self.openings.len() + self.lone_cells().count()
    }

    pub fn lone_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(|&id| self.kinds[id] == CellKind::Lone)
    }

    /// The zeros of one of the openings, without its border.
    pub fn zeros(&self, opening: &[u32]) -> impl Iterator<Item = usize> {
        opening
            .iter()
            .map(|&id| id as usize)
            .filter(|&id| self.kinds[id] == CellKind::Zero)
    }

    /// Counts the connected groups of lone cells.
    pub fn count_islands(&self) -> usize {
        let mut is_unvisited: Vec<bool> = self
            .kinds
            .iter()
            .map(|&kind| kind == CellKind::Lone)
            .collect();
        let mut islands = 0;
        let mut to_visit = Vec::new();
        for start in self.lone_cells() {
            if !is_unvisited[start] {
                continue;
            }
            islands += 1;
            is_unvisited[start] = false;
            to_visit.push(start);
            while let Some(id) = to_visit.pop() {
                for neighbour in self.neighbours(id) {
                    if is_unvisited[neighbour] {
                        is_unvisited[neighbour] = false;
                        to_visit.push(neighbour);
                    }
                }
            }
        }
        islands
    }
}

//! A layout sorted into mines, openings and lone cells, in a form that is quick to walk.

use crate::model::{Grid, Layout, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The ring round the board, which gives every real cell eight neighbours.
    Outside,
    Mine,
    Zero,
    /// A number beside a zero.
    Border,
    /// A number that no opening reveals.
    Lone,
}

impl Kind {
    pub fn is_safe(self) -> bool {
        !matches!(self, Self::Outside | Self::Mine)
    }
}

/// Its ids run down each column in turn, the order in which ZiNi breaks ties.
pub struct Survey {
    stride: usize,
    pub kinds: Vec<Kind>,
    /// The mines round each cell.
    pub numbers: Vec<u8>,
    /// The zeros and the border of each opening.
    pub openings: Vec<Vec<u32>>,
    /// For a zero, its place in `openings`.
    pub opening_of: Vec<u32>,
}

impl Survey {
    pub fn of(layout: &Layout) -> Self {
        let Grid { width, height } = layout.grid();
        let cells = (width + 2) * (height + 2);
        let mut survey = Self {
            stride: height + 2,
            kinds: vec![Kind::Outside; cells],
            numbers: vec![0; cells],
            openings: Vec::new(),
            opening_of: vec![u32::MAX; cells],
        };
        for (y, row) in layout.mines().chunks(width).enumerate() {
            for (x, &mine) in row.iter().enumerate() {
                let id = (x + 1) * survey.stride + y + 1;
                survey.kinds[id] = if mine { Kind::Mine } else { Kind::Lone };
                if mine {
                    survey
                        .neighbours(id)
                        .into_iter()
                        .for_each(|other| survey.numbers[other] += 1);
                }
            }
        }
        for id in 0..cells {
            if survey.kinds[id] == Kind::Lone && survey.numbers[id] == 0 {
                survey.trace_opening(id);
            }
        }
        survey
    }

    fn trace_opening(&mut self, start: usize) {
        let opening = self.openings.len() as u32;
        let (mut members, mut spread) = (vec![start as u32], 0);
        self.opening_of[start] = opening;
        while let Some(id) = members.get(spread).map(|&id| id as usize) {
            spread += 1;
            if self.numbers[id] > 0 {
                self.kinds[id] = Kind::Border;
                continue;
            }
            self.kinds[id] = Kind::Zero;
            for other in self.neighbours(id) {
                if self.kinds[other].is_safe() && self.opening_of[other] != opening {
                    self.opening_of[other] = opening;
                    members.push(other as u32);
                }
            }
        }
        self.openings.push(members);
    }

    pub fn neighbours(&self, id: usize) -> [usize; 8] {
        let (left, right) = (id - self.stride, id + self.stride);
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
        (0..self.kinds.len()).filter(|&id| self.kinds[id] == Kind::Lone)
    }

    pub fn zeros(&self, opening: &[u32]) -> impl Iterator<Item = usize> {
        opening
            .iter()
            .map(|&id| id as usize)
            .filter(|&id| self.kinds[id] == Kind::Zero)
    }

    pub fn count_islands(&self) -> usize {
        let mut unseen: Vec<bool> = self.kinds.iter().map(|&kind| kind == Kind::Lone).collect();
        let (mut islands, mut pending) = (0, Vec::new());
        for start in self.lone_cells() {
            if std::mem::take(&mut unseen[start]) {
                islands += 1;
                pending.push(start);
            }
            while let Some(id) = pending.pop() {
                let around = self.neighbours(id).into_iter();
                pending.extend(around.filter(|&other| std::mem::take(&mut unseen[other])));
            }
        }
        islands
    }
}

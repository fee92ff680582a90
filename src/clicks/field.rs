//! What is left to do on a board, in a form that is quick to walk.

use crate::model::{Grid, Layout, Point, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A flagged mine, or the ring round the board that gives every real cell eight neighbours.
    Settled,
    Open,
    /// One without a flag.
    Mine,
    Zero,
    /// A covered number beside a covered zero.
    Border,
    /// A covered number that no opening reveals.
    Lone,
}

impl Kind {
    pub fn needs_opening(self) -> bool {
        matches!(self, Self::Zero | Self::Border | Self::Lone)
    }
}

/// Its ids run down each column in turn.
pub struct Field {
    pub grid: Grid,
    pub kinds: Vec<Kind>,
    /// Each takes a click whatever the plan, so `kinds` has them taken off already.
    pub wrong_flags: usize,
}

impl Field {
    pub fn covered(layout: &Layout) -> Self {
        Self::new(layout, |_| Some(Tile::Covered))
    }

    pub fn new(layout: &Layout, tile: impl Fn(Point) -> Option<Tile>) -> Self {
        let grid = layout.grid();
        let cells = (grid.width + 2) * (grid.height + 2);
        let mut field = Self {
            grid,
            kinds: vec![Kind::Settled; cells],
            wrong_flags: 0,
        };
        let mut is_number = vec![false; cells];
        for (point, &is_mine) in grid.points().zip(layout.mines()) {
            let (id, tile) = (field.id(point), tile(point));
            field.wrong_flags += usize::from(!is_mine && tile == Some(Tile::Flagged));
            field.kinds[id] = match tile {
                Some(Tile::Flagged) if is_mine => Kind::Settled,
                _ if is_mine => Kind::Mine,
                Some(Tile::Open(_)) => Kind::Open,
                _ => Kind::Lone,
            };
            if is_mine {
                field
                    .neighbours(id)
                    .into_iter()
                    .for_each(|other| is_number[other] = true);
            }
        }
        for (id, is_number) in is_number.into_iter().enumerate() {
            if !is_number && field.kinds[id].needs_opening() {
                field.kinds[id] = Kind::Zero;
                for other in field.neighbours(id) {
                    if field.kinds[other] == Kind::Lone {
                        field.kinds[other] = Kind::Border;
                    }
                }
            }
        }
        field
    }

    pub fn id(&self, point: Point) -> usize {
        (point.x + 1) * self.stride() + point.y + 1
    }

    pub fn point(&self, id: usize) -> Point {
        Point::new(id / self.stride() - 1, id % self.stride() - 1)
    }

    pub fn neighbours(&self, id: usize) -> [usize; 8] {
        let (left, right) = (id - self.stride(), id + self.stride());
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

    /// Whether a chord there could open anything.
    pub fn can_chord(&self, id: usize) -> bool {
        matches!(self.kinds[id], Kind::Open | Kind::Border | Kind::Lone)
            && self
                .neighbours(id)
                .into_iter()
                .any(|other| self.kinds[other].needs_opening())
    }

    fn stride(&self) -> usize {
        self.grid.height + 2
    }
}

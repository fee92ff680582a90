//! What is left to do on a board, in a form that is quick to walk.

use crate::model::{Grid, Layout, Point, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    /// A flagged mine, or a cell of the margin. It needs nothing and gives nothing.
    Inert,
    Open,
    /// A mine that has no flag.
    Mine,
    /// A covered cell that touches no mine.
    Zero,
    /// A covered number beside a covered zero, which that zero's opening reveals.
    Border,
    /// A covered number that no opening reveals.
    Lone,
}

impl CellKind {
    /// Whether the cell is safe and still covered.
    pub fn needs_opening(self) -> bool {
        matches!(self, Self::Zero | Self::Border | Self::Lone)
    }
}

/// A board with a margin of one cell all round it, so that every real cell has eight neighbours.
///
/// The ids of its cells run down each column in turn. They are not the ids of the [`Grid`].
pub struct ClickBoard {
    pub grid: Grid,
    /// The kind of each cell, by its id.
    pub kinds: Vec<CellKind>,
    /// How many flags are on safe cells. Each is counted as one click to take it off, so `kinds` treats them as gone.
    pub wrong_flags: usize,
}

impl ClickBoard {
    /// The board before the first click.
    pub fn covered(layout: &Layout) -> Self {
        Self::new(layout, |_| Some(Tile::Covered))
    }

    /// The board of a game that is under way. `tile_at` gives what the player sees on a cell. A question mark counts as
    /// covered.
    pub fn new(layout: &Layout, tile_at: impl Fn(Point) -> Option<Tile>) -> Self {
        let grid = layout.grid();
        let cells = (grid.width + 2) * (grid.height + 2);
        let mut board = Self {
            grid,
            kinds: vec![CellKind::Inert; cells],
            wrong_flags: 0,
        };
        let mut touches_a_mine = vec![false; cells];
        for (point, &is_mine) in grid.points().zip(layout.mines()) {
            let id = board.id(point);
            let tile = tile_at(point);
            let is_flagged = tile == Some(Tile::Flagged);
            if is_mine {
                board.kinds[id] = if is_flagged {
                    CellKind::Inert
                } else {
                    CellKind::Mine
                };
                for neighbour in board.neighbours(id) {
                    touches_a_mine[neighbour] = true;
                }
            } else if matches!(tile, Some(Tile::Open(_))) {
                board.kinds[id] = CellKind::Open;
            } else {
                board.kinds[id] = CellKind::Lone;
                if is_flagged {
                    board.wrong_flags += 1;
                }
            }
        }
        board.mark_openings(&touches_a_mine);
        board
    }

    /// Finds the zeros and their borders among the covered safe cells, which all start as lone cells.
    fn mark_openings(&mut self, touches_a_mine: &[bool]) {
        for (id, &is_a_number) in touches_a_mine.iter().enumerate() {
            if is_a_number || !self.kinds[id].needs_opening() {
                continue;
            }
            self.kinds[id] = CellKind::Zero;
            for neighbour in self.neighbours(id) {
                if self.kinds[neighbour] == CellKind::Lone {
                    self.kinds[neighbour] = CellKind::Border;
                }
            }
        }
    }

    pub fn id(&self, point: Point) -> usize {
        (point.x + 1) * self.column_length() + point.y + 1
    }

    pub fn point(&self, id: usize) -> Point {
        Point::new(id / self.column_length() - 1, id % self.column_length() - 1)
    }

    pub fn neighbours(&self, id: usize) -> [usize; 8] {
        let left = id - self.column_length();
        let right = id + self.column_length();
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

    /// Whether a chord on the cell could open something, once the cell is open and its mines are flagged. A covered
    /// zero never needs one.
    pub fn can_chord(&self, id: usize) -> bool {
        matches!(
            self.kinds[id],
            CellKind::Open | CellKind::Border | CellKind::Lone
        ) && self
            .neighbours(id)
            .into_iter()
            .any(|neighbour| self.kinds[neighbour].needs_opening())
    }

    fn column_length(&self) -> usize {
        self.grid.height + 2
    }
}

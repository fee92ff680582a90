//! What is left to do on a board, as the model's survey finds it.

use crate::model::{CellKind, Grid, Layout, PackedGrid, Point, Survey, Tile, View};

/// What the budget is charged for walking the board once, for each cell.
const WORK_PER_CELL: usize = 15;

/// The cells of a board, by the ids of `packed`. Those run down each column in turn, unlike the ids of a [`Grid`].
pub struct ClickBoard {
    pub packed: PackedGrid,
    /// The kind of each cell, by its id.
    pub kinds: Vec<CellKind>,
    /// The safe cells that have a flag. Each takes a click to take it off, so `kinds` treats those flags as gone.
    pub wrong_flags: Vec<Point>,
}

impl ClickBoard {
    /// The board before the first click.
    pub fn covered(layout: &Layout) -> Self {
        let Survey { packed, kinds, .. } = Survey::of(layout);
        Self {
            packed,
            kinds,
            wrong_flags: Vec::new(),
        }
    }

    /// The board of a game that is under way, where the player sees `view`. A question mark counts as covered.
    pub fn new(layout: &Layout, view: &View) -> Self {
        let grid = layout.grid();
        let tile_at = |cell| view.tiles()[grid.id(cell)];
        let Survey { packed, kinds, .. } = Survey::in_play(layout, tile_at);
        let is_wrong_flag = |&cell: &Point| tile_at(cell) == Tile::Flagged && !layout.is_mine(cell);
        Self {
            packed,
            kinds,
            wrong_flags: grid.points().filter(is_wrong_flag).collect(),
        }
    }

    pub fn grid(&self) -> Grid {
        self.packed.grid()
    }

    pub fn id(&self, cell: Point) -> usize {
        self.packed.id(cell)
    }

    pub fn point(&self, id: usize) -> Point {
        self.packed.point(id)
    }

    pub fn neighbours(&self, id: usize) -> impl Iterator<Item = usize> + Clone {
        self.packed.neighbours(id)
    }

    /// Whether a chord on the cell could open something, once the cell is open and its mines are flagged. A covered
    /// zero never needs one.
    pub fn can_chord(&self, id: usize) -> bool {
        matches!(
            self.kinds[id],
            CellKind::Open | CellKind::Border | CellKind::Lone
        ) && self
            .neighbours(id)
            .any(|neighbour| self.kinds[neighbour].needs_opening())
    }

    /// What the budget is charged for walking the board once. Each row and column is charged as two cells longer than
    /// it is. A change to that would change where the budget runs out, and so the plans of large boards.
    pub fn work_of_a_walk(&self) -> usize {
        WORK_PER_CELL * (self.grid().width + 2) * (self.grid().height + 2)
    }
}

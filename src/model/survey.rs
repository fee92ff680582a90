//! Sorts the cells of a layout into mines, openings and lone cells. 3BV, ZiNi and the fewest clicks all start from
//! this.
//!
//! An *opening* is a connected group of zeros with the numbers round it, and one click reveals it all. A *lone cell* is
//! a number that no opening reveals. In the row `0 0 1 * 2 * 1`, the two zeros and the first 1 are one opening. The 2
//! and the last 1 are lone cells, so the 3BV is 3.

use super::{Layout, PackedGrid, Point, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    /// A covered cell that touches no mine.
    Zero,
    /// A covered number beside a covered zero, which that zero's opening reveals.
    Border,
    /// A covered number that no opening reveals.
    Lone,
    /// A safe cell that is open already.
    Open,
    /// A mine that has no flag.
    Mine,
    FlaggedMine,
}

impl CellKind {
    /// Whether the cell is safe and still covered.
    pub fn needs_opening(self) -> bool {
        matches!(self, Self::Zero | Self::Border | Self::Lone)
    }
}

/// What is left to open on a board. All its ids are those of `packed`.
pub struct Survey {
    pub packed: PackedGrid,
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
    /// Surveys a board that is all covered.
    pub fn of(layout: &Layout) -> Self {
        Self::in_play(layout, |_| Tile::Covered)
    }

    /// Surveys a game that is under way. `tile_at` gives what the player sees on a cell. A safe cell counts as covered
    /// whatever mark it has.
    pub fn in_play(layout: &Layout, tile_at: impl Fn(Point) -> Tile) -> Self {
        let grid = layout.grid();
        let packed = PackedGrid::new(grid);
        // Every safe cell starts as a lone one, until it is found to be open or an opening is found to reach it.
        let mut kinds = vec![CellKind::Lone; grid.cells()];
        let mut numbers = vec![0; grid.cells()];
        for (y, row) in layout.mines().chunks(grid.width).enumerate() {
            for (x, &is_mine) in row.iter().enumerate() {
                let cell = Point::new(x, y);
                let id = packed.id(cell);
                if is_mine {
                    kinds[id] = match tile_at(cell) {
                        Tile::Flagged => CellKind::FlaggedMine,
                        Tile::Covered | Tile::Questioned | Tile::Open(_) | Tile::Exploded => {
                            CellKind::Mine
                        }
                    };
                    for neighbour in packed.neighbours(id) {
                        numbers[neighbour] += 1;
                    }
                } else if matches!(tile_at(cell), Tile::Open(_)) {
                    kinds[id] = CellKind::Open;
                }
            }
        }

        let mut survey = Self {
            packed,
            kinds,
            numbers,
            openings: Vec::new(),
            opening_of: vec![u32::MAX; grid.cells()],
        };
        for id in 0..grid.cells() {
            if survey.kinds[id] == CellKind::Lone && survey.numbers[id] == 0 {
                survey.trace_opening(id);
            }
        }
        survey
    }

    /// Records the opening that the zero at `start` belongs to.
    fn trace_opening(&mut self, start: usize) {
        let opening = self.openings.len() as u32;
        let mut members = Vec::new();
        self.packed.flood(start, |id| {
            if self.opening_of[id] == opening || !self.kinds[id].needs_opening() {
                return false;
            }
            self.opening_of[id] = opening;
            members.push(id as u32);
            let is_zero = self.numbers[id] == 0;
            self.kinds[id] = if is_zero {
                CellKind::Zero
            } else {
                CellKind::Border
            };
            is_zero
        });
        self.openings.push(members);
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
        let mut is_uncounted: Vec<bool> = self
            .kinds
            .iter()
            .map(|&kind| kind == CellKind::Lone)
            .collect();
        let mut islands = 0;
        for start in 0..is_uncounted.len() {
            if is_uncounted[start] {
                islands += 1;
                self.packed
                    .flood(start, |id| std::mem::replace(&mut is_uncounted[id], false));
            }
        }
        islands
    }
}

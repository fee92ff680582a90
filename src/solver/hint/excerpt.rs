//! Cuts out the part of a board that a chain of clues lies on, so that to test the chain costs as little on a huge
//! board as on a small one.

use super::bearing::offset;
use super::clue::Clue;
use crate::model::{Grid, Point, Spec};
use crate::solver::clues::Clues;

/// A small board of the same tiling, which has only the clues of a chain on it.
pub struct Excerpt {
    pub board: Clues,
    /// The real board.
    whole: Grid,
    /// Where the excerpt's top left cell lies on the real board.
    origin: Point,
}

impl Excerpt {
    /// It is `None` if there are no clues, or they are spread wider than a board may be.
    pub fn of(whole: Grid, clues: &[Clue]) -> Option<Self> {
        let (columns, rows) = spans_round(whole, clues)?;
        let grid = Grid {
            width: columns.length,
            height: rows.length,
            tiling: whole.tiling,
        };
        let mut excerpt = Self {
            board: Clues::covered(Spec::of_grid(grid, 0).ok()?),
            whole,
            origin: Point::new(columns.start, rows.start),
        };

        // Each clue shows only the mines that it still needs, so its settled neighbours all count as safe.
        for clue in clues {
            let covered: Vec<Point> = clue
                .covered_cells()
                .map(|cell| excerpt.place(cell))
                .collect();
            for id in grid.neighbours(grid.id(excerpt.place(clue.cell()))) {
                let neighbour = grid.point(id);
                if !covered.contains(&neighbour) {
                    excerpt.board.decide(excerpt.board.site(neighbour), false);
                }
            }
        }
        for clue in clues {
            excerpt
                .board
                .reveal(excerpt.site(clue.cell()), clue.due() as u8);
        }
        Some(excerpt)
    }

    /// Where a cell of the real board lies in the excerpt. One that is before the origin lies beyond a joining edge.
    fn place(&self, cell: Point) -> Point {
        let along = |index: usize, origin: usize, length: usize| {
            if index < origin {
                index + length - origin
            } else {
                index - origin
            }
        };
        Point::new(
            along(cell.x, self.origin.x, self.whole.width),
            along(cell.y, self.origin.y, self.whole.height),
        )
    }

    /// The site in the excerpt of a cell of the real board.
    pub fn site(&self, cell: Point) -> usize {
        self.board.site(self.place(cell))
    }
}

/// Some columns that follow one another, or some rows. They may run on past the last of the board.
struct Span {
    start: usize,
    length: usize,
}

/// The columns and the rows that hold the clues and all their neighbours.
fn spans_round(grid: Grid, clues: &[Clue]) -> Option<(Span, Span)> {
    // Places are counted from one of the clues, so that a chain across a joining edge stays in one piece.
    let anchor = clues.first()?.cell();
    let mut columns = Extent::at(anchor.x as isize);
    let mut rows = Extent::at(anchor.y as isize);
    for clue in clues {
        let (across, down) = offset(grid, anchor, clue.cell());
        for &(step_across, step_down) in grid.shape().form(clue.cell()).steps {
            columns.include(anchor.x as isize + across + step_across);
            rows.include(anchor.y as isize + down + step_down);
        }
    }

    let table = grid.shape().table();
    let (column_period, row_period) = table.period;
    if !grid.tiling.wraps {
        return Some((
            columns.up_to_edge(column_period),
            rows.up_to_edge(row_period),
        ));
    }
    let (least_width, least_height) = table.least_to_wrap;
    Some((
        columns.round_ring(grid.width, column_period, least_width),
        rows.round_ring(grid.height, row_period, least_height),
    ))
}

/// The first and the last of some columns, or of some rows. They may lie off the board.
struct Extent {
    first: isize,
    last: isize,
}

impl Extent {
    fn at(index: isize) -> Self {
        Self {
            first: index,
            last: index,
        }
    }

    fn include(&mut self, index: isize) {
        self.first = self.first.min(index);
        self.last = self.last.max(index);
    }

    /// The span on a board with edges. It starts at a multiple of `period`, so that each cell keeps its form.
    fn up_to_edge(&self, period: usize) -> Span {
        let first = self.first.max(0) as usize;
        let start = first - first % period;
        Span {
            start,
            length: self.last as usize - start + 1,
        }
    }

    /// The span on a board that wraps after `ring` columns or rows. If the clues reach all round, it is the whole ring.
    /// If not, the excerpt's own edges join too, but no clue touches a cell across them.
    fn round_ring(&self, ring: usize, period: usize, least_length: usize) -> Span {
        let first = self.first - self.first.rem_euclid(period as isize);
        let needed = (self.last - first + 1) as usize;
        let length = needed.next_multiple_of(period).max(least_length);
        if length >= ring {
            return Span {
                start: 0,
                length: ring,
            };
        }
        Span {
            start: first.rem_euclid(ring as isize) as usize,
            length,
        }
    }
}

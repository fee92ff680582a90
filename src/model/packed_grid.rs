//! A table of every cell's neighbours, for code that walks a whole board many times over. It is filled in by asking the
//! [`Grid`], and so holds on every tiling.
//!
//! A list for each cell would take much memory. But cells far from the edges all have their neighbours at the same
//! *offsets* from their own id, and so do the cells along one edge. On classic squares, nine lists of offsets serve
//! the whole board: one for the middle, four for the edges and four for the corners.

use super::{Grid, Point, Shape};

/// A grid whose neighbours are worked out beforehand.
///
/// Its ids are not those of the [`Grid`]. They run down each column in turn, which is the order in which ZiNi breaks
/// ties.
pub struct PackedGrid {
    grid: Grid,
    lists: Vec<Offsets>,
    /// For each cell, the index of its list in `lists`.
    list_of: Vec<u8>,
}

/// What to add to a cell's id to get the id of each of its neighbours, in rising order.
struct Offsets {
    values: [i32; Shape::MOST_NEIGHBOURS],
    count: usize,
}

impl PackedGrid {
    pub fn new(grid: Grid) -> Self {
        let table = grid.shape().table();
        let columns = LineClasses::new(grid.width, table.reach.0, table.period.0);
        let rows = LineClasses::new(grid.height, table.reach.1, table.period.1);
        let mut packed = Self {
            grid,
            lists: Vec::with_capacity(columns.samples.len() * rows.samples.len()),
            list_of: Vec::with_capacity(grid.cells()),
        };
        for &x in &columns.samples {
            for &y in &rows.samples {
                packed.lists.push(packed.offsets_round(Point::new(x, y)));
            }
        }
        for &column_class in &columns.class_of {
            let first_list = column_class * rows.samples.len() as u8;
            let lists = rows.class_of.iter().map(|row_class| first_list + row_class);
            packed.list_of.extend(lists);
        }
        packed
    }

    fn offsets_round(&self, cell: Point) -> Offsets {
        let mut values = [0; Shape::MOST_NEIGHBOURS];
        let mut count = 0;
        for neighbour in self.grid.cells_round(cell) {
            values[count] = self.id(neighbour) as i32 - self.id(cell) as i32;
            count += 1;
        }
        values[..count].sort_unstable();
        Offsets { values, count }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn id(&self, cell: Point) -> usize {
        cell.x * self.grid.height + cell.y
    }

    pub fn point(&self, id: usize) -> Point {
        Point::new(id / self.grid.height, id % self.grid.height)
    }

    /// The ids of the cells that touch a cell, in rising order.
    #[inline]
    pub fn neighbours(&self, id: usize) -> impl Iterator<Item = usize> + Clone {
        let list = &self.lists[usize::from(self.list_of[id])];
        let offsets = list.values[..list.count].iter();
        offsets.map(move |&offset| id.wrapping_add_signed(offset as isize))
    }

    /// Spreads outwards from `start`. It calls `visit` with that cell, and then with each neighbour of every cell for
    /// which `visit` returned true. A cell can be visited several times, and `visit` must return true only once for it.
    pub fn flood(&self, start: usize, mut visit: impl FnMut(usize) -> bool) {
        let mut pending = Vec::new();
        let mut next = visit(start).then_some(start);
        while let Some(id) = next {
            for neighbour in self.neighbours(id) {
                if visit(neighbour) {
                    pending.push(neighbour);
                }
            }
            next = pending.pop();
        }
    }
}

/// Sorts the columns of a board, or its rows, into classes whose cells have their neighbours at the same offsets.
struct LineClasses {
    /// One line of each class.
    samples: Vec<usize>,
    /// For each line, the index of its class in `samples`.
    class_of: Vec<u8>,
}

impl LineClasses {
    /// Each line within `reach` of an edge is a class of its own. The lines between them repeat after each `period`.
    fn new(lines: usize, reach: usize, period: usize) -> Self {
        let mut samples = Vec::new();
        let mut class_of = Vec::with_capacity(lines);
        for line in 0..lines {
            let is_a_repeat = line >= reach + period && line + reach < lines;
            if is_a_repeat {
                class_of.push(class_of[line - period]);
            } else {
                class_of.push(samples.len() as u8);
                samples.push(line);
            }
        }
        Self { samples, class_of }
    }
}

//! The links between the sites of a board of any tiling, packed into a table that is built from its [`Grid`].
//!
//! Cells of one *class* find their neighbours at the same offsets from their own site. A board with edges has four
//! classes, as its pattern repeats every two columns and rows, and a step past an edge lands in the margin. On a board
//! that wraps, such a step lands on the far side, so each column and row near an edge has classes of its own.

use super::numbering::Numbering;
use super::overlap::{Overlap, by_direction};
use super::site::Directions;
use crate::model::{Grid, Point};
use crate::solver::Reach;
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    /// The table that was last asked for. A search for a no-guess board asks for the same one thousands of times.
    static LATEST: RefCell<Option<Arc<LinkTable>>> = const { RefCell::new(None) };
}

/// The way from a cell to one of its neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// What to add to the cell's site.
    pub offset: isize,
    /// The direction that leads from the neighbour back to the cell.
    pub way_back: usize,
}

/// Another cell with which a cell shares a neighbour.
#[derive(Clone, Copy, Debug)]
pub struct Partner {
    pub offset: isize,
    pub overlap: Overlap,
}

#[derive(Debug)]
pub struct Class {
    /// There is one for each direction.
    pub links: Vec<Link>,
    pub partners: Vec<Partner>,
}

#[derive(Debug)]
pub struct LinkTable {
    grid: Grid,
    classes: Vec<Class>,
    /// For each site, its index in `classes`.
    class_of_site: Vec<u8>,
}

impl LinkTable {
    pub fn of(grid: Grid) -> Arc<Self> {
        LATEST.with_borrow_mut(|latest| match latest {
            Some(table) if table.grid == grid => Arc::clone(table),
            _ => Arc::clone(latest.insert(Arc::new(Self::build(grid)))),
        })
    }

    /// The class of a site, which must be a cell of the board.
    pub fn class(&self, site: usize) -> &Class {
        &self.classes[usize::from(self.class_of_site[site])]
    }

    /// The directions in which a cell's neighbour has a wanted entry, in a table that is indexed by site.
    // Inlined, this would make its caller too large to be inlined in turn, which slows classic squares down.
    #[inline(never)]
    pub fn directions_where<T: Copy>(
        &self,
        by_site: &[T],
        site: usize,
        is_wanted: impl Fn(T) -> bool,
    ) -> Directions {
        let mut directions = 0;
        for link in self.class(site).links.iter().rev() {
            let entry = by_site[site.wrapping_add_signed(link.offset)];
            directions = directions << 1 | Directions::from(is_wanted(entry));
        }
        directions
    }

    fn build(grid: Grid) -> Self {
        let numbering = Numbering::of(grid);
        let margin = Reach::of(2, grid.shape());
        let columns = Lines::sort(grid.width, margin.columns, grid.tiling.wraps);
        let rows = Lines::sort(grid.height, margin.rows, grid.tiling.wraps);
        // Where there are edges, the classes are taken from the middle of a board that has no edge within reach.
        let mut sample = grid;
        if !grid.tiling.wraps {
            sample.width = 2 * margin.columns + 2;
            sample.height = 2 * margin.rows + 2;
        }

        let mut classes = Vec::new();
        for &y in &rows.examples {
            for &x in &columns.examples {
                classes.push(Class::of(sample, Point::new(x, y), numbering));
            }
        }
        let mut class_of_site = vec![0; numbering.site_count];
        for cell in grid.points() {
            let class = rows.kinds[cell.y] * columns.examples.len() + columns.kinds[cell.x];
            class_of_site[numbering.site(cell)] =
                u8::try_from(class).expect("no shape reaches far enough to need more classes");
        }
        Self {
            grid,
            classes,
            class_of_site,
        }
    }
}

impl Class {
    /// The class of a cell that has no edge within two steps.
    fn of(grid: Grid, cell: Point, numbering: Numbering) -> Self {
        let mut links = Vec::new();
        let mut two_steps_away = Vec::new();
        for neighbour in by_direction(grid, cell).flatten() {
            let way_back = by_direction(grid, neighbour).position(|other| other == Some(cell));
            links.push(Link {
                offset: numbering.offset(cell, neighbour),
                way_back: way_back.expect("neighbours are mutual"),
            });
            two_steps_away.extend(grid.neighbours(grid.id(neighbour)));
        }
        two_steps_away.sort_unstable();
        two_steps_away.dedup();
        let others = two_steps_away.into_iter().map(|id| grid.point(id));
        let partners = others.filter(|&other| other != cell).map(|other| Partner {
            offset: numbering.offset(cell, other),
            overlap: Overlap::of(grid, cell, other),
        });
        Self {
            links,
            partners: partners.collect(),
        }
    }
}

/// The columns of a board, or its rows, sorted into kinds. A class is a kind of column with a kind of row.
struct Lines {
    /// One line of each kind.
    examples: Vec<usize>,
    /// For each line, its index in `examples`.
    kinds: Vec<usize>,
}

impl Lines {
    /// `margin` is how many lines two steps can cross. It is even, so the line after it is an even one.
    fn sort(count: usize, margin: usize, wraps: bool) -> Self {
        let mut examples = Vec::new();
        let mut kinds = Vec::with_capacity(count);
        for line in 0..count {
            let is_near_an_edge = line < margin || line + margin >= count;
            let example = if wraps && is_near_an_edge {
                line
            } else {
                margin + line % 2
            };
            if let Some(kind) = examples.iter().position(|&known| known == example) {
                kinds.push(kind);
            } else {
                kinds.push(examples.len());
                examples.push(example);
            }
        }
        Self { examples, kinds }
    }
}

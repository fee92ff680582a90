//! Holds what is known of a position, and answers questions about it.
//!
//! An open number is a *clue*. A covered cell is *unknown* until it is proved safe or a mine. `changes.rs` records what
//! is learnt, and `rules.rs` draws what follows from one clue or two.
//!
//! Cells are addressed by *site*, which is an index into the board with a margin round it (`numbering.rs`). `links.rs`
//! says which sites touch. A *direction* is the index of a step in the table of the cell's shape.

mod bits;
mod changes;
mod classic_squares;
mod copies;
mod explain;
mod link_table;
mod links;
mod numbering;
mod overlap;
mod rules;
mod site;

pub use bits::bits;
pub use site::{Directions, Status};

use crate::catalogue::message;
use crate::model::{Point, Spec, Tile, View};
use links::{Links, Neighbours};
use numbering::Numbering;
use site::Site;

/// The lists start with room for this many sites, so that they seldom grow on a standard board.
const LIST_CAPACITY: usize = 512;

/// No layout of mines fits the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("model-no-layout"))]
#[non_exhaustive]
pub struct Contradiction;

/// The status of every cell of a position, and what each of its numbers still needs.
#[derive(Clone, Debug)]
pub struct Clues {
    spec: Spec,
    numbering: Numbering,
    links: Links,
    sites: Vec<Site>,
    /// The clues that touch an unknown cell. Until it is tidied, it also has some that no longer do.
    frontier: Vec<usize>,
    /// The clues that wait for the rule for one number.
    single_queue: Vec<usize>,
    /// The clues that wait for the rule for two numbers.
    pair_queue: Vec<usize>,
    /// The cells that are proved safe. Until it is tidied, it also has some that are open by now.
    safe: Vec<usize>,
    unknown_cells: usize,
    /// The mines among the unknown cells. It is negative only in a contradiction.
    mines_left: isize,
}

impl Clues {
    /// A board with nothing open.
    pub fn covered(spec: Spec) -> Self {
        let grid = spec.grid();
        let numbering = Numbering::of(grid);
        let mut sites = vec![Site::default(); numbering.site_count];
        let rows = sites[numbering.first_cell..].chunks_mut(numbering.stride);
        for row in rows.take(grid.height) {
            row[..grid.width].fill(Site::new(Status::Unknown, 0));
        }
        let capacity = grid.cells().min(LIST_CAPACITY);
        Self {
            spec,
            numbering,
            links: Links::of(grid),
            sites,
            frontier: Vec::with_capacity(capacity),
            single_queue: Vec::with_capacity(capacity),
            pair_queue: Vec::with_capacity(capacity),
            safe: Vec::new(),
            unknown_cells: grid.cells(),
            mines_left: spec.mines() as isize,
        }
    }

    /// Reads a position and applies the local rules. Flags may be wrong, so they are ignored.
    pub fn of(view: &View) -> Result<Self, Contradiction> {
        let mut clues = Self::as_shown(view);
        clues.propagate()?;
        Ok(clues)
    }

    /// Reads a position without applying any rule.
    fn as_shown(view: &View) -> Self {
        let mut clues = Self::covered(view.spec());
        let rows = || view.tiles().chunks(view.grid().width).enumerate();
        for (y, row) in rows() {
            let start = clues.site(Point::new(0, y));
            for (site, tile) in clues.sites[start..].iter_mut().zip(row) {
                if let Tile::Open(number) = *tile {
                    *site = Site::new(Status::Open, number as i8);
                    clues.unknown_cells -= 1;
                }
            }
        }
        // A clue's unknown neighbours can be listed only now that all the open cells are marked.
        for (y, row) in rows() {
            let start = clues.site(Point::new(0, y));
            for site in start..start + row.len() {
                if clues.status(site) == Status::Open {
                    clues.add_clue(site);
                }
            }
        }
        for (id, &tile) in view.tiles().iter().enumerate() {
            if tile == Tile::Exploded {
                clues.decide(clues.site(view.grid().point(id)), true);
            }
        }
        clues
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// Whether no cell is open, and none is known to be a mine.
    pub fn is_untouched(&self) -> bool {
        self.sites
            .iter()
            .all(|site| !matches!(site.status, Status::Open | Status::Mine))
    }

    pub fn site(&self, point: Point) -> usize {
        self.numbering.site(point)
    }

    pub fn point(&self, site: usize) -> Point {
        self.numbering.point(site)
    }

    /// How many sites there are, with the margin. A table that is indexed by site needs this length.
    pub fn site_count(&self) -> usize {
        self.sites.len()
    }

    /// Every cell of the board, in reading order.
    pub fn all_sites(&self) -> impl Iterator<Item = usize> {
        let starts = (0..self.spec.height()).map(|y| self.site(Point::new(0, y)));
        starts.flat_map(|start| start..start + self.spec.width())
    }

    pub fn status(&self, site: usize) -> Status {
        self.sites[site].status
    }

    /// The sites round a cell, one for each direction. On a board with edges, some may be in the margin.
    #[inline]
    pub fn neighbours(&self, site: usize) -> Neighbours {
        self.links.neighbours(site)
    }

    /// The directions in which a cell's neighbours have `status`. Bit 0 stands for the first of
    /// [`Self::neighbours`], and so on.
    #[inline]
    pub fn directions_of(&self, site: usize, status: Status) -> Directions {
        self.links
            .directions_where(&self.sites, site, |neighbour| neighbour.status == status)
    }

    /// How many of a cell's neighbours are marked, in a table that is indexed by site.
    #[inline]
    pub fn count_around(&self, site: usize, is_marked: &[bool]) -> u8 {
        let marked = self.links.directions_where(is_marked, site, |mark| mark);
        marked.count_ones() as u8
    }

    /// How many unknown neighbours each cell has, in a table that is indexed by site.
    pub fn unknown_neighbour_counts(&self) -> Vec<u8> {
        match &self.links {
            Links::ClassicSquares(squares) => {
                let is_unknown = |site: &Site| u8::from(site.status == Status::Unknown);
                let unknown: Vec<u8> = self.sites.iter().map(is_unknown).collect();
                squares.sums_of_neighbours(&unknown, self.numbering.first_cell)
            }
            Links::Table(_) => {
                let mut counts = vec![0; self.site_count()];
                for site in self.all_sites() {
                    counts[site] = self.directions_of(site, Status::Unknown).count_ones() as u8;
                }
                counts
            }
        }
    }

    /// Whether a cell is unknown and touches no number.
    pub fn is_interior(&self, site: usize) -> bool {
        self.status(site) == Status::Unknown && self.directions_of(site, Status::Open) == 0
    }

    /// The neighbours of a cell that lie in these directions.
    #[inline]
    fn sites_towards(&self, site: usize, directions: Directions) -> impl Iterator<Item = usize> {
        bits(directions.into()).map(move |direction| self.links.neighbour(site, direction))
    }

    /// The neighbours of a cell that have `status`.
    #[inline]
    pub fn around(&self, site: usize, status: Status) -> impl Iterator<Item = usize> {
        self.sites_towards(site, self.directions_of(site, status))
    }

    /// The unknown neighbours of an open cell. It is quicker than [`Self::around`], as a clue keeps a list of them.
    #[inline]
    pub fn unknown_around(&self, clue: usize) -> impl Iterator<Item = usize> {
        self.sites_towards(clue, self.sites[clue].unknown_directions())
    }

    /// The open neighbours of a cell.
    #[inline]
    pub fn open_around(&self, site: usize) -> impl Iterator<Item = usize> {
        self.around(site, Status::Open)
    }

    /// How many unknown neighbours an open cell has, and how many of them are mines.
    pub fn demand(&self, clue: usize) -> (u8, u8) {
        let site = self.sites[clue];
        (site.unknown_count() as u8, site.mines_needed as u8)
    }

    /// The open cells that still touch an unknown one. In `census` and `best`, the *frontier* is those unknown cells.
    pub fn frontier(&self) -> impl Iterator<Item = usize> {
        self.frontier
            .iter()
            .copied()
            .filter(|&clue| self.sites[clue].is_in_frontier())
    }

    /// An upper bound on the length of [`Self::frontier`], which takes no time to find. It is exact
    /// after [`Self::propagate`].
    pub fn frontier_bound(&self) -> usize {
        self.frontier.len()
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    /// The mines among the unknown cells. Call it after [`Self::propagate`] has succeeded.
    pub fn mines_left(&self) -> usize {
        self.mines_left as usize
    }

    /// The cells that are proved safe and not yet open.
    pub fn safe(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.safe
            .iter()
            .copied()
            .filter(|&site| self.status(site) == Status::Safe)
    }
}

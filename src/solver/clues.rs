//! Holds what is known of a position, and keeps it up to date with the two *local rules*.
//!
//! An open number is a *clue*. A covered cell is *unknown* until it is proved safe or a mine.
//!
//! - **One number.** If a clue needs no more mines, its unknown neighbours are safe. If it needs as
//!   many as it has unknown neighbours, they are all mines.
//! - **Two numbers.** If one clue needs `n` more mines than another, and touches exactly `n` unknown
//!   cells that the other does not, those are mines. The cells that only the other touches are safe.
//!
//! ```text
//! a b c d     The 2 needs one more mine than the 1, and only d is its own.
//! . 1 2 .     So d is a mine, and a is safe. (The dots are open cells.)
//! ```
//!
//! Whenever a cell is settled, the clues round it are queued to be looked at again. The work
//! therefore depends on what has changed, and not on the size of the board.
//!
//! Cells are addressed by *site*, which is an index into the board with a margin of two cells round
//! it. Thanks to the margin, a step to a nearby cell needs no test for the edge.

mod bits;
mod explain;
mod window;

pub use bits::bits;

use crate::catalogue::message;
use crate::model::{Point, Spec, Tile, View};

/// The width of the margin. The two columns between one row and the next serve both rows.
const MARGIN: usize = window::REACH;
/// The lists start with room for this many sites, so that they seldom grow on a standard board.
const LIST_CAPACITY: usize = 512;
/// Opening one cell seldom adds more sites than this to a list.
const ROOM_FOR_A_CHANGE: usize = 16;

/// No layout of mines fits the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("model-no-layout"))]
#[non_exhaustive]
pub struct Contradiction;

/// What is known of one site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// The site is not a cell of the board.
    #[default]
    Margin,
    Unknown,
    /// The cell is proved safe, but is not open yet.
    Safe,
    Mine,
    Open,
}

#[derive(Clone, Copy, Debug, Default)]
struct Site {
    status: Status,
    /// For a clue, the directions in which it has an unknown neighbour, as one bit for each.
    unknown_directions: u8,
    /// For a clue, how many of those neighbours are mines. It is negative only in a contradiction.
    mines_needed: i8,
    /// The queues that the clue is waiting in. Two bits in one byte keep a site to four bytes.
    queues: u8,
}

const IN_SINGLE_QUEUE: u8 = 0b01;
const IN_PAIR_QUEUE: u8 = 0b10;

impl Site {
    fn unknown_count(self) -> i8 {
        self.unknown_directions.count_ones() as i8
    }

    /// Whether the clue has neither too many mines, nor too few cells left for the rest.
    fn can_be_met(self) -> bool {
        (0..=self.unknown_count()).contains(&self.mines_needed)
    }
}

/// The status of every cell of a position, and what each of its numbers still needs.
#[derive(Clone, Debug)]
pub struct Clues {
    spec: Spec,
    /// The difference between the sites of two cells, one above the other.
    stride: usize,
    /// What to add to a site to reach its neighbour in each direction.
    steps: [isize; 8],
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
        let stride = grid.width + MARGIN;
        let mut sites = vec![Site::default(); stride * (grid.height + 2 * MARGIN) + 2 * MARGIN];
        let first_cell = MARGIN * stride + MARGIN;
        for row in sites[first_cell..].chunks_mut(stride).take(grid.height) {
            row[..grid.width].fill(Site {
                status: Status::Unknown,
                ..Site::default()
            });
        }
        let capacity = grid.cells().min(LIST_CAPACITY);
        Self {
            spec,
            stride,
            steps: window::DIRECTIONS.map(|(across, down)| down * stride as isize + across),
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
                    *site = Site {
                        status: Status::Open,
                        mines_needed: number as i8,
                        ..Site::default()
                    };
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
        (point.y + MARGIN) * self.stride + point.x + MARGIN
    }

    pub fn point(&self, site: usize) -> Point {
        let from_first_column = site - MARGIN;
        Point::new(
            from_first_column % self.stride,
            from_first_column / self.stride - MARGIN,
        )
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

    /// The eight sites round a cell, in reading order. Some may be in the margin.
    pub fn neighbours(&self, site: usize) -> [usize; 8] {
        self.steps.map(|step| site.wrapping_add_signed(step))
    }

    /// The directions in which a cell's neighbours have `status`. Bit 0 stands for the first of
    /// [`Self::neighbours`], and so on.
    pub fn directions_of(&self, site: usize, status: Status) -> u8 {
        let row = |centre: usize| &self.sites[centre - 1..centre + 2];
        let above = row(site - self.stride);
        let beside = row(site);
        let below = row(site + self.stride);
        let around = [
            above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2],
        ];
        // This is the solver's hottest code, so each comparison becomes a bit without a branch.
        around.iter().rev().fold(0, |set, neighbour| {
            set << 1 | u8::from(neighbour.status == status)
        })
    }

    /// How many unknown neighbours each cell has, in a table that is indexed by site. For a whole board, this is much
    /// quicker than asking cell by cell.
    pub fn unknown_neighbour_counts(&self) -> Vec<u8> {
        let is_unknown: Vec<u8> = self
            .sites
            .iter()
            .map(|site| u8::from(site.status == Status::Unknown))
            .collect();
        let first_cell = self.site(Point::new(0, 0));
        let mut counts = vec![0; self.sites.len()];
        for first_neighbour in self.neighbours(first_cell) {
            for (count, unknown) in counts[first_cell..]
                .iter_mut()
                .zip(&is_unknown[first_neighbour..])
            {
                *count += unknown;
            }
        }
        counts
    }

    /// Whether a cell is unknown and touches no number.
    pub fn is_interior(&self, site: usize) -> bool {
        self.status(site) == Status::Unknown && self.directions_of(site, Status::Open) == 0
    }

    /// The unknown neighbours of an open cell.
    pub fn unknown_around(&self, clue: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits(self.sites[clue].unknown_directions.into())
            .map(move |direction| clue.wrapping_add_signed(steps[direction]))
    }

    /// The open neighbours of a cell.
    pub fn open_around(&self, site: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits(self.directions_of(site, Status::Open).into())
            .map(move |direction| site.wrapping_add_signed(steps[direction]))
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
            .filter(|&clue| self.sites[clue].unknown_directions != 0)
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

    /// Records that a cell is a mine or is safe, unless it is known already.
    pub fn decide(&mut self, site: usize, is_mine: bool) {
        if self.status(site) != Status::Unknown {
            return;
        }
        self.unknown_cells -= 1;
        if is_mine {
            self.sites[site].status = Status::Mine;
            self.mines_left -= 1;
        } else {
            self.sites[site].status = Status::Safe;
            self.safe.push(site);
        }
        for direction in bits(self.directions_of(site, Status::Open).into()) {
            let clue = site.wrapping_add_signed(self.steps[direction]);
            let direction_from_clue = 7 - direction;
            self.sites[clue].unknown_directions &= !(1 << direction_from_clue);
            if is_mine {
                self.sites[clue].mines_needed -= 1;
            }
            self.queue_single(clue);
        }
    }

    /// Records the number on a cell that was unknown or safe.
    pub fn reveal(&mut self, site: usize, number: u8) {
        self.decide(site, false);
        let known_mines = self.directions_of(site, Status::Mine).count_ones();
        self.sites[site].status = Status::Open;
        self.sites[site].mines_needed = number as i8 - known_mines as i8;
        self.add_clue(site);
    }

    /// Records that the layout has changed, as it does while a no-guess board is repaired. Either an
    /// unknown cell has gained or lost a mine, or a known mine has been taken away.
    pub fn amend(&mut self, site: usize, is_mine_now: bool) {
        if self.status(site) == Status::Mine {
            // The clues round it had counted this mine, so they need as many others as before.
            self.sites[site].status = Status::Safe;
            self.safe.push(site);
            return;
        }
        let change = if is_mine_now { 1 } else { -1 };
        self.mines_left += isize::from(change);
        for clue in self.open_around(site) {
            self.sites[clue].mines_needed += change;
            self.queue_single(clue);
        }
    }

    /// Lists a new clue's unknown neighbours, and queues it unless it has nothing more to say.
    fn add_clue(&mut self, clue: usize) {
        let unknown_directions = self.directions_of(clue, Status::Unknown);
        self.sites[clue].unknown_directions = unknown_directions;
        // A clue that needs mines but has no cells is queued too, so that the contradiction is found.
        if unknown_directions != 0 || self.sites[clue].mines_needed != 0 {
            self.frontier.push(clue);
            self.queue_single(clue);
        }
    }

    fn queue_single(&mut self, clue: usize) {
        if self.sites[clue].queues & IN_SINGLE_QUEUE == 0 {
            self.sites[clue].queues |= IN_SINGLE_QUEUE;
            self.single_queue.push(clue);
        }
    }

    fn queue_pair(&mut self, clue: usize) {
        if self.sites[clue].queues & IN_PAIR_QUEUE == 0 {
            self.sites[clue].queues |= IN_PAIR_QUEUE;
            self.pair_queue.push(clue);
        }
    }

    /// Applies the local rules, and checks that the mines which are left can fit.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        self.apply_rules()?;
        if (0..=self.unknown_cells as isize).contains(&self.mines_left) {
            Ok(())
        } else {
            Err(Contradiction)
        }
    }

    /// Applies the local rules until neither finds anything. The count of mines plays no part.
    pub fn apply_rules(&mut self) -> Result<(), Contradiction> {
        self.deduce()?;
        self.tidy();
        Ok(())
    }

    /// Does what [`Self::apply_rules`] does, but without tidying the lists. Tidying visits the whole
    /// frontier, which is too slow to do after every move on a large board.
    pub fn deduce(&mut self) -> Result<(), Contradiction> {
        loop {
            if let Some(clue) = self.single_queue.pop() {
                self.apply_single(clue)?;
            } else if let Some(clue) = self.pair_queue.pop() {
                self.apply_pair(clue);
            } else {
                break;
            }
        }
        // Open cells are dropped from the end of the list, so that the last safe cell is quick to find.
        while self
            .safe
            .last()
            .is_some_and(|&site| self.status(site) != Status::Safe)
        {
            self.safe.pop();
        }
        Ok(())
    }

    /// Applies only the rule for one number.
    pub fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.single_queue.pop() {
            self.apply_single(clue)?;
        }
        self.tidy();
        Ok(())
    }

    /// Drops the entries that are out of date from the lists of the frontier and of safe cells.
    fn tidy(&mut self) {
        self.frontier
            .retain(|&clue| self.sites[clue].unknown_directions != 0);
        self.safe
            .retain(|&site| self.sites[site].status == Status::Safe);
    }

    /// A copy to which more is about to be added. Unlike a clone, it has room in its lists for that.
    pub fn copy_to_change(&self) -> Self {
        let with_room = |list: &[usize]| {
            let mut copy = Vec::with_capacity(list.len() + ROOM_FOR_A_CHANGE);
            copy.extend_from_slice(list);
            copy
        };
        Self {
            sites: self.sites.clone(),
            frontier: with_room(&self.frontier),
            single_queue: with_room(&self.single_queue),
            pair_queue: with_room(&self.pair_queue),
            safe: with_room(&self.safe),
            ..*self
        }
    }

    /// A copy whose frontier is in reading order, so that what is worked out from it does not
    /// depend on the order in which the cells were opened.
    pub fn in_order(&self) -> Self {
        let mut clues = self.clone();
        clues.frontier.sort_unstable();
        clues
    }

    /// Cuts out some unknown cells as a board of their own. All the other unknown and safe cells
    /// become margin.
    ///
    /// `keeps` picks the cells, and `mines` is how many mines they hold. For each clue,
    /// `mines_among` says how many of those mines it touches.
    pub fn part(
        &self,
        keeps: impl Fn(usize) -> bool,
        mines: usize,
        mines_among: impl Fn(usize) -> usize,
    ) -> Self {
        let mut part = self.clone();
        for site in self.all_sites().filter(|&site| !keeps(site)) {
            match self.status(site) {
                Status::Unknown => {
                    part.sites[site].status = Status::Margin;
                    part.unknown_cells -= 1;
                }
                Status::Safe => part.sites[site].status = Status::Margin,
                Status::Margin | Status::Mine | Status::Open => {}
            }
        }
        for clue in self.frontier() {
            part.sites[clue].unknown_directions = part.directions_of(clue, Status::Unknown);
            part.sites[clue].mines_needed = mines_among(clue) as i8;
        }
        part.mines_left = mines as isize;
        part.tidy();
        part
    }

    /// Applies the rule for one number. A clue that it cannot settle goes on to the rule for two.
    fn apply_single(&mut self, clue: usize) -> Result<(), Contradiction> {
        self.sites[clue].queues &= !IN_SINGLE_QUEUE;
        let site = self.sites[clue];
        if !site.can_be_met() {
            return Err(Contradiction);
        }
        if site.mines_needed == 0 || site.mines_needed == site.unknown_count() {
            for neighbour in self.unknown_around(clue) {
                self.decide(neighbour, site.mines_needed > 0);
            }
        } else {
            self.queue_pair(clue);
        }
        Ok(())
    }

    /// Applies the rule for two numbers to `clue` and each clue near it, until one pair settles something.
    fn apply_pair(&mut self, clue: usize) {
        self.sites[clue].queues &= !IN_PAIR_QUEUE;
        let site = self.sites[clue];
        if site.unknown_directions == 0 {
            return;
        }
        let ours = window::centred(site.unknown_directions);
        let square_corner = clue - window::REACH * (self.stride + 1);
        for place in bits(self.clues_in_square(square_corner)) {
            let other = self.sites[square_corner + self.offset_of(place)];
            let theirs = window::placed(other.unknown_directions, place);
            let excess = site.mines_needed - other.mines_needed;
            if let Some(settled) = window::settle_pair(ours, theirs, excess) {
                for bit in bits(settled.mines | settled.safe) {
                    let cell = clue + self.offset_of(bit) - window::CENTRE * (self.stride + 1);
                    self.decide(cell, settled.mines & (1 << bit) != 0);
                }
                // Its other pairs are tried when its turn comes again, with what is known by then.
                self.queue_single(clue);
                return;
            }
        }
    }

    /// The clues that touch an unknown cell, in the 5x5 square that has `corner` at its top left.
    /// Each is given as the bit `window::WIDTH * row + column`.
    fn clues_in_square(&self, corner: usize) -> u64 {
        const SIDE: usize = 2 * window::REACH + 1;
        let mut places = 0;
        for row in 0..SIDE {
            let sites = &self.sites[corner + row * self.stride..][..SIDE];
            for (column, site) in sites.iter().enumerate() {
                let bit = u64::from(site.unknown_directions != 0);
                places |= bit << (window::WIDTH * row + column);
            }
        }
        places
    }

    /// How many sites lie between a window's top left corner and the cell that `bit` stands for.
    fn offset_of(&self, bit: usize) -> usize {
        let row = bit / window::WIDTH;
        let column = bit % window::WIDTH;
        row * self.stride + column
    }
}

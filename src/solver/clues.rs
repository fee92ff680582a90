//! What is known of a position, kept up to date by the one-number and two-number rules.
//!
//! Cells are addressed by *site*: an index into the board with a margin of two round it, so that
//! no step to a neighbour needs a test for the edge.

mod unmet;

use crate::model::{Point, Spec, Tile, View};

/// No layout of mines fits the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no layout of mines fits this position")]
#[non_exhaustive]
pub struct Contradiction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Margin,
    Unknown,
    /// Proved safe, and not opened yet.
    Safe,
    Mine,
    Open,
}

#[derive(Clone, Copy, Debug, Default)]
struct Site {
    status: Status,
    /// For an open cell, a bit for each direction in which there is an unknown cell.
    unknown: u8,
    /// For an open cell, the mines among those.
    due: i8,
    queued: u8,
}

const FOR_SINGLE: u8 = 1;
const FOR_PAIR: u8 = 2;

/// Direction `d` is opposite to `7 - d`.
const DIRECTIONS: [(isize, isize); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// A set of directions as cells of an 8x8 window whose centre is bit 27. Shifting it moves it to
/// another centre, where it can be compared with that cell's sets.
const WINDOWS: [u64; 256] = {
    let mut windows = [0; 256];
    let mut set = 1_usize;
    while set < 256 {
        let (dx, dy) = DIRECTIONS[set.trailing_zeros() as usize];
        windows[set] = windows[set & (set - 1)] | 1 << (27 + dy * 8 + dx);
        set += 1;
    }
    windows
};

/// The positions of the bits that are set, from the lowest.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

#[derive(Clone, Debug)]
pub struct Clues {
    spec: Spec,
    stride: usize,
    steps: [isize; 8],
    sites: Vec<Site>,
    /// The open cells that touch an unknown one, and some that no longer do.
    frontier: Vec<usize>,
    singles: Vec<usize>,
    pairs: Vec<usize>,
    safe: Vec<usize>,
    unknown_cells: usize,
    mines_left: isize,
}

impl Clues {
    /// A board with nothing open.
    pub fn covered(spec: Spec) -> Self {
        let (grid, stride) = (spec.grid(), spec.width() + 2);
        let mut sites = vec![Site::default(); stride * (grid.height + 4) + 4];
        for row in sites[2 * stride + 2..].chunks_mut(stride).take(grid.height) {
            row[..grid.width].fill(Site {
                status: Status::Unknown,
                ..Site::default()
            });
        }
        let list = || Vec::with_capacity(grid.cells().min(512));
        Self {
            spec,
            stride,
            steps: DIRECTIONS.map(|(dx, dy)| dy * stride as isize + dx),
            sites,
            frontier: list(),
            singles: list(),
            pairs: list(),
            safe: Vec::new(),
            unknown_cells: grid.cells(),
            mines_left: spec.mines() as isize,
        }
    }

    /// Reads a position and applies the local rules. Flags are opinions, and are ignored.
    pub fn of(view: &View) -> Result<Self, Contradiction> {
        let mut clues = Self::as_shown(view);
        clues.propagate()?;
        Ok(clues)
    }

    /// A position before any rule is applied.
    fn as_shown(view: &View) -> Self {
        let mut clues = Self::covered(view.spec());
        let rows = || view.tiles().chunks(view.grid().width).enumerate();
        for (y, row) in rows() {
            let start = clues.site(Point::new(0, y));
            for (site, tile) in clues.sites[start..].iter_mut().zip(row) {
                if let Tile::Open(number) = *tile {
                    *site = Site {
                        status: Status::Open,
                        due: number as i8,
                        ..Site::default()
                    };
                    clues.unknown_cells -= 1;
                }
            }
        }
        for (y, row) in rows() {
            let start = clues.site(Point::new(0, y));
            for site in start..start + row.len() {
                if clues.status(site) == Status::Open {
                    clues.enlist(site);
                }
            }
        }
        for id in (0..view.grid().cells()).filter(|&id| view.tiles()[id] == Tile::Exploded) {
            clues.decide(clues.site(view.grid().point(id)), true);
        }
        clues
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// Whether no cell is open, and no mine has gone off.
    pub fn is_untouched(&self) -> bool {
        self.sites
            .iter()
            .all(|site| !matches!(site.status, Status::Open | Status::Mine))
    }

    pub fn site(&self, point: Point) -> usize {
        (point.y + 2) * self.stride + point.x + 2
    }

    pub fn point(&self, site: usize) -> Point {
        Point::new((site - 2) % self.stride, (site - 2) / self.stride - 2)
    }

    /// One more than the greatest site.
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

    /// The eight sites round a cell, margin included.
    pub fn neighbours(&self, site: usize) -> [usize; 8] {
        self.steps.map(|step| site.wrapping_add_signed(step))
    }

    /// The directions in which a cell's neighbours have `status`.
    pub fn directions_of(&self, site: usize, status: Status) -> u8 {
        let row = |centre: usize| &self.sites[centre - 1..centre + 2];
        let (above, beside, below) = (row(site - self.stride), row(site), row(site + self.stride));
        let around = [
            above[0], above[1], above[2], beside[0], beside[2], below[0], below[1], below[2],
        ];
        around.iter().rev().fold(0, |set, neighbour| {
            set << 1 | u8::from(neighbour.status == status)
        })
    }

    /// Whether a cell is unknown and touches no number.
    pub fn is_interior(&self, site: usize) -> bool {
        self.status(site) == Status::Unknown && self.directions_of(site, Status::Open) == 0
    }

    /// The unknown neighbours of an open cell.
    pub fn unknown_around(&self, clue: usize) -> impl Iterator<Item = usize> + use<> {
        let steps = self.steps;
        bits(self.sites[clue].unknown.into())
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
        (
            self.sites[clue].unknown.count_ones() as u8,
            self.sites[clue].due as u8,
        )
    }

    /// The open cells that still touch an unknown one.
    pub fn frontier(&self) -> impl Iterator<Item = usize> {
        self.frontier
            .iter()
            .copied()
            .filter(|&clue| self.sites[clue].unknown != 0)
    }

    /// At least the length of [`Self::frontier`], and exactly that after [`Self::propagate`].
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
    pub fn decide(&mut self, site: usize, mine: bool) {
        if self.status(site) != Status::Unknown {
            return;
        }
        self.sites[site].status = if mine { Status::Mine } else { Status::Safe };
        self.unknown_cells -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.safe.push(site);
        }
        for direction in bits(self.directions_of(site, Status::Open).into()) {
            let clue = site.wrapping_add_signed(self.steps[direction]);
            self.sites[clue].unknown &= !(0x80 >> direction);
            self.sites[clue].due -= i8::from(mine);
            self.queue_single(clue);
        }
    }

    /// Records the number on a cell that was unknown or safe.
    pub fn reveal(&mut self, site: usize, number: u8) {
        self.decide(site, false);
        self.sites[site].status = Status::Open;
        self.sites[site].due =
            number as i8 - self.directions_of(site, Status::Mine).count_ones() as i8;
        self.enlist(site);
    }

    /// Records that the layout has changed: an unknown cell has gained or lost a mine, or a known
    /// mine is gone.
    pub fn amend(&mut self, site: usize, mine: bool) {
        if self.status(site) == Status::Mine {
            self.sites[site].status = Status::Safe;
            return self.safe.push(site);
        }
        let change = if mine { 1 } else { -1 };
        self.mines_left += isize::from(change);
        for clue in self.open_around(site) {
            self.sites[clue].due += change;
            self.queue_single(clue);
        }
    }

    fn enlist(&mut self, clue: usize) {
        self.sites[clue].unknown = self.directions_of(clue, Status::Unknown);
        if self.sites[clue].unknown != 0 || self.sites[clue].due != 0 {
            self.frontier.push(clue);
            self.queue_single(clue);
        }
    }

    fn queue_single(&mut self, clue: usize) {
        if self.sites[clue].queued & FOR_SINGLE == 0 {
            self.sites[clue].queued |= FOR_SINGLE;
            self.singles.push(clue);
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

    /// As [`Self::apply_rules`], but it leaves the lists untidy, and so costs only what has changed.
    pub fn deduce(&mut self) -> Result<(), Contradiction> {
        loop {
            if let Some(clue) = self.singles.pop() {
                self.apply_single(clue)?;
            } else if let Some(clue) = self.pairs.pop() {
                self.apply_pair(clue);
            } else {
                break;
            }
        }
        while self
            .safe
            .pop_if(|site| self.sites[*site].status != Status::Safe)
            .is_some()
        {}
        Ok(())
    }

    /// Applies only the rule for one number.
    pub fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.singles.pop() {
            self.apply_single(clue)?;
        }
        self.tidy();
        Ok(())
    }

    fn tidy(&mut self) {
        self.frontier.retain(|&clue| self.sites[clue].unknown != 0);
        self.safe
            .retain(|&site| self.sites[site].status == Status::Safe);
    }

    /// A copy that owes nothing to the order in which the cells were opened.
    pub fn in_order(&self) -> Self {
        let mut clues = self.clone();
        clues.frontier.sort_unstable();
        clues
    }

    /// The unknown cells that `keeps` picks as a board of their own, with no safe cell. `mines_among`
    /// says how many mines any number's share of them holds, and `mines` how many they all do.
    pub fn part(
        &self,
        keeps: impl Fn(usize) -> bool,
        mines: usize,
        mines_among: impl Fn(usize) -> usize,
    ) -> Self {
        let mut part = self.clone();
        for site in self.all_sites().filter(|&site| {
            !keeps(site) && matches!(self.status(site), Status::Unknown | Status::Safe)
        }) {
            part.unknown_cells -= usize::from(self.status(site) == Status::Unknown);
            part.sites[site].status = Status::Margin;
        }
        for clue in self.frontier() {
            part.sites[clue].unknown = part.directions_of(clue, Status::Unknown);
            part.sites[clue].due = mines_among(clue) as i8;
        }
        part.mines_left = mines as isize;
        part.tidy();
        part
    }

    /// None or all of a number's unknown cells are mines.
    fn apply_single(&mut self, clue: usize) -> Result<(), Contradiction> {
        self.sites[clue].queued &= !FOR_SINGLE;
        let Site {
            unknown,
            due,
            queued,
            ..
        } = self.sites[clue];
        let cells = unknown.count_ones() as i8;
        if !(0..=cells).contains(&due) {
            return Err(Contradiction);
        } else if due == 0 || due == cells {
            self.unknown_around(clue)
                .for_each(|site| self.decide(site, due > 0));
        } else if queued & FOR_PAIR == 0 {
            self.sites[clue].queued |= FOR_PAIR;
            self.pairs.push(clue);
        }
        Ok(())
    }

    /// Where one number exceeds another by as many as it has cells of its own, those are mines,
    /// and the other's own cells are safe.
    fn apply_pair(&mut self, clue: usize) {
        self.sites[clue].queued &= !FOR_PAIR;
        let Site { unknown, due, .. } = self.sites[clue];
        if unknown == 0 {
            return;
        }
        let ours = WINDOWS[usize::from(unknown)];
        let corner = clue - 2 * self.stride - 2;
        let mut others = 0_u64;
        for row in 0..5 {
            for (column, site) in self.sites[corner + row * self.stride..][..5]
                .iter()
                .enumerate()
            {
                others |= u64::from(site.unknown != 0) << (row * 8 + column);
            }
        }
        for shift in bits(others) {
            let other = self.sites[corner + shift / 8 * self.stride + shift % 8];
            let theirs = WINDOWS[usize::from(other.unknown)] >> 18 << shift;
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            let (mines, safe) = match due - other.due {
                _ if ours & theirs == 0 || ours == theirs => continue,
                excess if excess == only_ours.count_ones() as i8 => (only_ours, only_theirs),
                excess if -excess == only_theirs.count_ones() as i8 => (only_theirs, only_ours),
                _ => continue,
            };
            for bit in bits(mines | safe) {
                self.decide(
                    clue + bit / 8 * self.stride + bit % 8 - 3 * self.stride - 3,
                    mines >> bit & 1 == 1,
                );
            }
            return self.queue_single(clue);
        }
    }
}

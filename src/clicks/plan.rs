//! Turns a set of chords into clicks, in an order that is easy to follow.
//!
//! The plan tours the board in bands. It clicks each group and each leftover lone cell as it comes to them, and makes
//! each chord as soon as the tour has passed it and its cell is open. A chord that would open nothing is left out.

use super::board::ClickBoard;
use super::groups::ChordGroups;
use crate::model::{CellKind, Click, Grid, Point};

/// How many cells wide the bands of the tour are.
const BAND_WIDTH: usize = 5;

/// A way to win on a known layout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The clicks, in the order in which to play them.
    pub clicks: Vec<(Click, Point)>,
    /// Whether it was proved that no plan is shorter. If not, its length is only an upper bound.
    pub is_exact: bool,
}

impl Plan {
    /// `board` must be all covered, and `chords` are ids of its cells.
    pub(super) fn new(board: &ClickBoard, chords: &[usize], is_exact: bool) -> Self {
        let groups = ChordGroups::new(board, chords);
        let mut is_group_started = vec![false; groups.count + 1];
        let mut planner = Planner::new(board);
        for cell in tour(board.grid()) {
            let id = board.id(cell);
            let kind = board.kinds[id];
            if let Some(group) = groups.of(id) {
                if !is_group_started[group] {
                    is_group_started[group] = true;
                    planner.click_open(id);
                }
                // A cell of a group is either a zero or a chord.
                if kind != CellKind::Zero {
                    planner.chord_when_open(id);
                }
            } else if kind == CellKind::Lone && !groups.is_touched[id] {
                planner.click_open(id);
            }
            planner.make_ready_chords();
        }
        Self {
            clicks: planner.clicks,
            is_exact,
        }
    }
}

/// Lists every cell. The bands run across the board's shorter side, to and fro, so the tour never jumps far.
fn tour(grid: Grid) -> impl Iterator<Item = Point> {
    let long_side = grid.width.max(grid.height);
    let bands = 0..long_side.div_ceil(BAND_WIDTH);
    bands.flat_map(move |band| cells_of_band(grid, band))
}

fn cells_of_band(grid: Grid, band: usize) -> Vec<Point> {
    let long_side = grid.width.max(grid.height);
    let short_side = grid.width.min(grid.height);
    let start = band * BAND_WIDTH;
    let end = long_side.min(start + BAND_WIDTH);
    let mut cells = Vec::with_capacity(short_side * BAND_WIDTH);
    for step in 0..short_side {
        let across = if band.is_multiple_of(2) {
            step
        } else {
            short_side - 1 - step
        };
        for along in start..end {
            if grid.width >= grid.height {
                cells.push(Point::new(along, across));
            } else {
                cells.push(Point::new(across, along));
            }
        }
    }
    cells
}

/// Plays the clicks of a plan as it writes them down, so that it knows which cells are open.
struct Planner<'b> {
    board: &'b ClickBoard,
    /// The kind of each cell after the clicks so far.
    kinds: Vec<CellKind>,
    /// For each cell, whether it is a chord that the tour has passed.
    is_chord_due: Vec<bool>,
    /// The chords that are due and whose cells are open.
    ready_chords: Vec<usize>,
    clicks: Vec<(Click, Point)>,
}

impl<'b> Planner<'b> {
    fn new(board: &'b ClickBoard) -> Self {
        Self {
            board,
            kinds: board.kinds.clone(),
            is_chord_due: vec![false; board.kinds.len()],
            ready_chords: Vec::new(),
            clicks: Vec::new(),
        }
    }

    fn write_down(&mut self, click: Click, id: usize) {
        self.clicks.push((click, self.board.point(id)));
    }

    fn click_open(&mut self, id: usize) {
        self.write_down(Click::Open, id);
        self.reveal(id);
    }

    fn chord_when_open(&mut self, id: usize) {
        self.is_chord_due[id] = true;
        if self.kinds[id] == CellKind::Open {
            self.ready_chords.push(id);
        }
    }

    fn make_ready_chords(&mut self) {
        while let Some(id) = self.ready_chords.pop() {
            self.flag_and_chord(id);
        }
    }

    fn flag_and_chord(&mut self, id: usize) {
        let board = self.board;
        let neighbours = board.neighbours(id);
        // A plan that is not the shortest may have a chord that opens nothing.
        if !neighbours
            .clone()
            .any(|neighbour| self.kinds[neighbour].needs_opening())
        {
            return;
        }
        for neighbour in neighbours.clone() {
            if self.kinds[neighbour] == CellKind::Mine {
                self.kinds[neighbour] = CellKind::FlaggedMine;
                self.write_down(Click::Flag, neighbour);
            }
        }
        self.write_down(Click::Chord, id);
        for neighbour in neighbours {
            self.reveal(neighbour);
        }
    }

    /// Opens a cell, and its whole opening if it is a zero.
    fn reveal(&mut self, start: usize) {
        self.board.packed.flood(start, |id| {
            let kind = self.kinds[id];
            if kind.needs_opening() {
                self.kinds[id] = CellKind::Open;
                if self.is_chord_due[id] {
                    self.ready_chords.push(id);
                }
            }
            kind == CellKind::Zero
        });
    }
}

//! One game. Mouse, keys and replays all come in through [`Game::feed`].

use super::board::Board;
use super::cell::Cell;
use super::gesture::{Gesture, Move, Press};
use super::{
    Action, Arena, Change, Clicks, Dealer, Event, FirstClick, Layout, Look, Outcome, Point, Spec,
    Tile, Turn, View,
};
use std::collections::HashSet;
use std::fmt;

enum Mines {
    /// They wait for the first click, so that its rule favours no part of the board.
    Undealt(FirstClick, u64),
    Laid(Layout),
}

/// A board in play. Its cells live in an [`Arena`].
pub struct Game<'a> {
    spec: Spec,
    board: Board<'a>,
    mines: Mines,
    state: State,
}

/// All that changes during play, apart from the tiles.
#[derive(Clone, Default)]
struct State {
    gesture: Gesture,
    pointer: Option<Point>,
    marks: bool,
    opened: usize,
    flags: usize,
    clicks: Clicks,
    ever_flagged: HashSet<Point>,
    started_ms: Option<u32>,
    latest_ms: u32,
    outcome: Option<Outcome>,
}

/// A moment that a game can be wound back to.
pub struct Bookmark {
    state: State,
    pub changes: usize,
}

impl<'a> Game<'a> {
    /// A game whose mines are dealt from `seed` at the first click.
    pub fn new(arena: &'a Arena<'a>, spec: Spec, rule: FirstClick, seed: u64) -> Self {
        let board = Board::new(arena, spec.grid());
        Self {
            spec,
            board,
            mines: Mines::Undealt(rule, seed),
            state: State::default(),
        }
    }

    /// A game on a given layout, with no protection for the first click.
    pub fn with_layout(arena: &'a Arena<'a>, layout: Layout) -> Self {
        let mut game = Self::new(arena, layout.spec(), FirstClick::Any, 0);
        game.lay(layout);
        game
    }

    /// Opens a cell, as a left click does.
    pub fn open(&mut self, cell: Point) {
        self.feed(Event::on_cell(self.state.latest_ms, Action::Open, cell));
    }

    /// Puts a flag on a cell or takes it off, as a right click does.
    pub fn mark(&mut self, cell: Point) {
        self.feed(Event::on_cell(self.state.latest_ms, Action::Mark, cell));
    }

    /// Opens the neighbours of a number that has as many flags round it.
    pub fn chord(&mut self, cell: Point) {
        self.feed(Event::on_cell(self.state.latest_ms, Action::Chord, cell));
    }

    /// The board's size and number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// What the player sees at `cell`, or `None` off the board.
    pub fn tile(&self, cell: Point) -> Option<Tile> {
        self.board.cell(cell).map(|cell| cell.tile.get())
    }

    /// All that the player sees.
    pub fn view(&self) -> View {
        View::new(self.spec, self.board.tiles().collect())
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.state.clicks
    }

    /// Returns what the event did to the board, if anything.
    pub(crate) fn feed(&mut self, event: Event) -> Option<Change> {
        if self.state.outcome.is_some() {
            return None;
        }
        let point = event.cell(self.spec.grid());
        self.state.pointer = point;
        self.state.latest_ms = event.time_ms;
        if event.action == Action::Motion {
            return None;
        }
        self.state.marks ^= event.action == Action::ToggleMarks;
        let under = point.and_then(|point| self.tile(point));
        let made = self.state.gesture.feed(event.action, under);
        let change =
            made.and_then(|made| self.play(made, point.and_then(|point| self.board.cell(point))));
        // Fiddling before the game counts only while it leaves a flag behind.
        if !self.has_started() && self.state.flags == 0 {
            self.state.clicks = Clicks::default();
            // Clearing would cost as much as the set ever held, each time.
            self.state.ever_flagged = HashSet::new();
        }
        change
    }

    /// The cells that `event` would open by click or chord, before any flood.
    pub(crate) fn would_open(&self, event: Event) -> Vec<Point> {
        let cell = event
            .cell(self.spec.grid())
            .and_then(|point| self.board.cell(point));
        let mut trial = self.state.gesture;
        match (
            trial.feed(event.action, cell.map(|cell| cell.tile.get())),
            cell,
            self.state.outcome,
        ) {
            (Some(made), Some(cell), None) => targets(made, cell)
                .into_iter()
                .map(|cell| self.board.point_of(cell))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn play(&mut self, made: Move, cell: Option<&'a Cell<'a>>) -> Option<Change> {
        let targets = cell.map_or_else(Vec::new, |cell| targets(made, cell));
        for target in &targets {
            self.reveal(target);
        }
        let clicks = &mut self.state.clicks;
        match made {
            Move::Open => {
                clicks.left += 1;
                clicks.left_effective += u32::from(targets.iter().any(|cell| !cell.mine.get()));
            }
            Move::Chord { after_idle_mark } => {
                clicks.right = clicks.right.saturating_sub(after_idle_mark.into());
                clicks.double += u32::from(cell.is_some());
                clicks.double_effective += u32::from(!targets.is_empty());
            }
            Move::Mark => {
                clicks.right += 1;
                return self.cycle_mark(cell?);
            }
        }
        if self.safe_cells_left() == 0 {
            self.state.outcome.get_or_insert(Outcome::Won);
        }
        let opened: Vec<Point> = targets
            .into_iter()
            .map(|cell| self.board.point_of(cell))
            .collect();
        (!opened.is_empty()).then_some(Change::Opened(opened))
    }

    fn reveal(&mut self, cell: &'a Cell<'a>) {
        if let Mines::Undealt(rule, seed) = self.mines {
            self.lay(Dealer::new(seed).deal(self.spec, rule, self.board.point_of(cell)));
        }
        self.state.started_ms.get_or_insert(self.state.latest_ms);
        if cell.mine.get() {
            self.board.set(cell, Tile::Exploded);
            self.state.outcome = Some(Outcome::Lost);
        } else {
            self.state.opened += self.board.flood(cell);
        }
    }

    fn cycle_mark(&mut self, cell: &Cell<'a>) -> Option<Change> {
        match cell.tile.get() {
            Tile::Covered => {
                self.board.set(cell, Tile::Flagged);
                self.state.flags += 1;
                let is_first_time = self.state.ever_flagged.insert(self.board.point_of(cell));
                self.state.clicks.right_effective += u32::from(is_first_time && cell.mine.get());
                Some(Change::Flagged)
            }
            Tile::Flagged => {
                self.board.set(
                    cell,
                    if self.state.marks {
                        Tile::Questioned
                    } else {
                        Tile::Covered
                    },
                );
                self.state.flags -= 1;
                Some(Change::Unflagged)
            }
            Tile::Questioned => {
                self.board.set(cell, Tile::Covered);
                None
            }
            Tile::Open(_) | Tile::Exploded => None,
        }
    }

    /// Lays the mines, or moves them to where they fit all that is open.
    pub(crate) fn lay(&mut self, layout: Layout) {
        assert!(layout.spec() == self.spec);
        self.board.lay(&layout);
        // Flags are judged by the last layout, as they are in a replay.
        self.state.clicks.right_effective = self
            .state
            .ever_flagged
            .iter()
            .filter(|&&cell| layout.is_mine(cell))
            .count() as u32;
        self.mines = Mines::Laid(layout);
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        match &self.mines {
            Mines::Undealt(..) => None,
            Mines::Laid(layout) => Some(layout),
        }
    }

    /// Turns question marks on for a game that has seen no event yet.
    pub(crate) fn with_marks(mut self, marks: bool) -> Self {
        self.state.marks = marks;
        self
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark {
            state: self.state.clone(),
            changes: self.board.changes(),
        }
    }

    pub(super) fn rewind(&mut self, to: &Bookmark) {
        self.board.rewind(to.changes);
        self.state = to.state.clone();
    }

    /// How many times a tile has changed.
    pub(crate) fn changes(&self) -> usize {
        self.board.changes()
    }

    pub(super) fn ever_flagged(&self) -> usize {
        self.state.ever_flagged.len()
    }

    pub(crate) fn opened_ids(&self) -> impl Iterator<Item = u32> {
        self.board.opened_ids()
    }

    pub(crate) fn marks(&self) -> bool {
        self.state.marks
    }

    pub(crate) fn flags(&self) -> usize {
        self.state.flags
    }

    pub(crate) fn has_started(&self) -> bool {
        self.state.started_ms.is_some()
    }

    /// Whether the clock runs: the first cell is open and the game is not over.
    pub(crate) fn is_running(&self) -> bool {
        self.has_started() && self.state.outcome.is_none()
    }

    /// The time from the first reveal to `now_ms`, or to the end if that came first.
    pub(crate) fn elapsed_ms(&self, now_ms: u32) -> u32 {
        let until = if self.state.outcome.is_some() {
            self.state.latest_ms
        } else {
            now_ms
        };
        self.state
            .started_ms
            .map_or(0, |started| until.saturating_sub(started))
    }

    /// The turn that the latest event, which has that place in the replay, made with `change`.
    pub(crate) fn turn(&self, event: usize, change: Change) -> Turn {
        let clicked = self
            .state
            .pointer
            .expect("only a move on the board changes it");
        let time_ms = self.elapsed_ms(self.state.latest_ms);
        Turn {
            event,
            time_ms,
            clicked,
            change,
            safe_cells_left: self.safe_cells_left(),
        }
    }

    pub(crate) fn safe_cells_left(&self) -> usize {
        self.spec.safe_cells() - self.state.opened
    }

    /// Mines less flags, as the counter shows it.
    pub(crate) fn mines_left(&self) -> i64 {
        match self.state.outcome {
            Some(Outcome::Won) => 0,
            _ => self.spec.mines() as i64 - self.state.flags as i64,
        }
    }

    /// Whether a button is held that would open something on release.
    pub(crate) fn is_pressed(&self) -> bool {
        self.press().is_some()
    }

    fn press(&self) -> Option<Press> {
        self.state
            .gesture
            .press()
            .filter(|_| self.state.outcome.is_none())
    }

    pub(crate) fn look(&self, point: Point) -> Look {
        let cell = self
            .board
            .cell(point)
            .expect("only cells on the board are drawn");
        let sunk = match (self.press(), self.state.pointer) {
            (Some(Press::Block), Some(pointer)) => pointer.is_near(point),
            (Some(Press::BlockOnNumber), Some(pointer))
                if matches!(self.tile(pointer), Some(Tile::Open(_))) =>
            {
                pointer.is_near(point)
            }
            (Some(_), Some(pointer)) => pointer == point,
            _ => false,
        };
        Look::of(cell.tile.get(), cell.mine.get(), sunk, self.state.outcome)
    }
}

/// It shows only what the player sees, and never walks the cells' cycles.
impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("spec", &self.spec)
            .field("outcome", &self.state.outcome);
        game.field("opened", &self.state.opened)
            .field("flags", &self.state.flags)
            .finish_non_exhaustive()
    }
}

/// The cells that a move opens itself, before any flood.
fn targets<'a>(made: Move, cell: &'a Cell<'a>) -> Vec<&'a Cell<'a>> {
    let can_open = |cell: &&Cell| cell.tile.get().can_open();
    match made {
        Move::Open => [cell].into_iter().filter(can_open).collect(),
        Move::Chord { .. } if cell.is_satisfied() => cell.neighbours().filter(can_open).collect(),
        Move::Chord { .. } | Move::Mark => Vec::new(),
    }
}

//! One game, from its first click to its end.
//!
//! The mouse, the keys and replays all come in through [`Game::feed`]. A replay therefore needs only the layout,
//! whether question marks were on, and the events, to make the same moves again.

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
    /// The mines are dealt only once the first click is known. Dealing earlier, and then moving a
    /// mine out of the way, would make some layouts likelier than others.
    Undealt {
        rule: FirstClick,
        seed: u64,
    },
    Laid(Layout),
}

/// A board in play. Its cells live in an [`Arena`].
pub struct Game<'a> {
    spec: Spec,
    board: Board<'a>,
    mines: Mines,
    state: State,
}

/// All that changes during play, apart from the tiles and the mines.
#[derive(Clone, Default)]
struct State {
    gesture: Gesture,
    /// The cell under the pointer, or `None` while the pointer is off the board.
    pointer: Option<Point>,
    /// Whether a right click turns a flag into a question mark.
    uses_question_marks: bool,
    /// How many safe cells are open.
    opened: usize,
    /// How many flags are on the board.
    flags: usize,
    clicks: Clicks,
    /// Every cell that has had a flag. Only the first flag on a mine counts as an effective click.
    ever_flagged: HashSet<Point>,
    /// When the first cell was opened, or `None` before that.
    started_ms: Option<u32>,
    /// The time of the event that was fed last. Once the game is over, it is the time of the move that ended it.
    latest_ms: u32,
    outcome: Option<Outcome>,
}

/// A moment that a game can be wound back to. Winding back leaves the mines where they are.
pub struct Bookmark {
    state: State,
    /// How many times a tile had changed by then.
    pub changes: usize,
}

impl<'a> Game<'a> {
    /// A game whose mines are dealt from `seed` at the first click.
    pub fn new(arena: &'a Arena<'a>, spec: Spec, rule: FirstClick, seed: u64) -> Self {
        let board = Board::new(arena, spec.grid());
        Self {
            spec,
            board,
            mines: Mines::Undealt { rule, seed },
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
        self.click(Action::Open, cell);
    }

    /// Puts a flag on a cell or takes it off, as a right click does.
    pub fn mark(&mut self, cell: Point) {
        self.click(Action::Mark, cell);
    }

    /// Opens the unflagged neighbours of a number that has exactly that many flags round it.
    pub fn chord(&mut self, cell: Point) {
        self.click(Action::Chord, cell);
    }

    fn click(&mut self, action: Action, cell: Point) {
        let shape = self.spec.tiling().shape;
        self.feed(Event::on_cell(self.state.latest_ms, action, cell, shape));
    }

    /// The board's size and number of mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// What the player sees at `cell`, or `None` off the board. The end of a game adds nothing: a loss shows only the
    /// mines that were opened, and a win sets no flags.
    pub fn tile(&self, cell: Point) -> Option<Tile> {
        self.board.cell(cell).map(|cell| cell.tile.get())
    }

    /// The whole position, with each cell as [`Self::tile`] gives it.
    pub fn view(&self) -> View {
        View::new(self.spec, self.board.tiles().collect())
    }

    /// The clicks so far.
    pub fn clicks(&self) -> Clicks {
        self.state.clicks
    }

    /// Plays one event. Returns what it did to the board, or `None` if it neither opened a cell
    /// nor set or removed a flag. A game that is over ignores all events.
    pub(crate) fn feed(&mut self, event: Event) -> Option<Change> {
        if self.state.outcome.is_some() {
            return None;
        }
        self.state.pointer = event.cell(self.spec.grid());
        self.state.latest_ms = event.time_ms;
        if event.action == Action::Motion {
            return None;
        }
        if event.action == Action::ToggleMarks {
            self.state.uses_question_marks = !self.state.uses_question_marks;
        }

        let cell = self.cell_under(event);
        let tile = cell.map(|cell| cell.tile.get());
        let change = match self.state.gesture.feed(event.action, tile) {
            Some(Move::Open) => self.play_open(cell),
            Some(Move::Mark) => self.play_mark(cell),
            Some(Move::Chord { after_idle_mark }) => self.play_chord(cell, after_idle_mark),
            None => None,
        };
        self.forget_clicks_before_the_start();
        change
    }

    /// The cells that `event` would open by click or chord, before any flood.
    pub(crate) fn would_open(&self, event: Event) -> Vec<Point> {
        if self.state.outcome.is_some() {
            return Vec::new();
        }
        let cell = self.cell_under(event);
        let tile = cell.map(|cell| cell.tile.get());
        // The gesture is copied, so that the real one does not see the event.
        let mut gesture = self.state.gesture;
        let targets = match gesture.feed(event.action, tile) {
            Some(Move::Open) => click_targets(cell),
            Some(Move::Chord { .. }) => chord_targets(cell),
            Some(Move::Mark) | None => Vec::new(),
        };
        self.points_of(&targets)
    }

    /// If `event` would click or chord on a number whose covered neighbours must all be mines, this gives those of them
    /// that have no flag yet. It goes only by what the player sees.
    pub(crate) fn unflagged_mines_at_click(&self, event: Event) -> Vec<Point> {
        let Some(cell) = self.cell_under(event) else {
            return Vec::new();
        };
        let mut gesture = self.state.gesture;
        let is_click = match gesture.feed(event.action, Some(cell.tile.get())) {
            Some(Move::Open | Move::Chord { .. }) => true,
            Some(Move::Mark) | None => false,
        };
        if !is_click || !self.is_running() || !cell.has_only_mines_left() {
            return Vec::new();
        }
        let unflagged: Vec<_> = cell.neighbours().filter(|other| other.can_open()).collect();
        self.points_of(&unflagged)
    }

    /// Whether the cell is a number with nothing left to do: it has all its flags, and its other neighbours are open.
    pub(crate) fn is_finished_number(&self, point: Point) -> bool {
        self.board.cell(point).is_some_and(|cell| {
            cell.tile.get() != Tile::Open(0) && cell.can_chord() && cell.has_only_mines_left()
        })
    }

    /// The cell that an event happened on, or `None` off the board.
    fn cell_under(&self, event: Event) -> Option<&'a Cell<'a>> {
        self.board.cell(event.cell(self.spec.grid())?)
    }

    fn points_of(&self, cells: &[&'a Cell<'a>]) -> Vec<Point> {
        cells.iter().map(|cell| self.board.point_of(cell)).collect()
    }

    /// Plays a left click. It counts as a click even if it is off the board, where `cell` is `None`.
    fn play_open(&mut self, cell: Option<&'a Cell<'a>>) -> Option<Change> {
        let targets = click_targets(cell);
        let change = self.open_cells(&targets);
        self.state.clicks.left += 1;
        if targets.iter().any(|cell| !cell.is_mine.get()) {
            self.state.clicks.left_effective += 1;
        }
        change
    }

    /// Plays a chord. Off the board, where `cell` is `None`, it does not count as a click. [`Move::Chord`] explains
    /// `after_idle_mark`.
    fn play_chord(&mut self, cell: Option<&'a Cell<'a>>, after_idle_mark: bool) -> Option<Change> {
        let targets = chord_targets(cell);
        let clicks = &mut self.state.clicks;
        if after_idle_mark {
            // The right press was a part of this chord, and no click of its own.
            clicks.right = clicks.right.saturating_sub(1);
        }
        if cell.is_some() {
            clicks.double += 1;
        }
        if !targets.is_empty() {
            clicks.double_effective += 1;
        }
        self.open_cells(&targets)
    }

    /// Plays a right click, which takes a cell from covered to flagged, then to a question mark if
    /// those are on, and then back to covered.
    fn play_mark(&mut self, cell: Option<&'a Cell<'a>>) -> Option<Change> {
        self.state.clicks.right += 1;
        let cell = cell?;
        match cell.tile.get() {
            Tile::Covered => {
                self.board.set_tile(cell, Tile::Flagged);
                self.state.flags += 1;
                let is_first_time = self.state.ever_flagged.insert(self.board.point_of(cell));
                if is_first_time && cell.is_mine.get() {
                    self.state.clicks.right_effective += 1;
                }
                Some(Change::Flagged)
            }
            Tile::Flagged => {
                let next = if self.state.uses_question_marks {
                    Tile::Questioned
                } else {
                    Tile::Covered
                };
                self.board.set_tile(cell, next);
                self.state.flags -= 1;
                Some(Change::Unflagged)
            }
            Tile::Questioned => {
                self.board.set_tile(cell, Tile::Covered);
                None
            }
            Tile::Open(_) | Tile::Exploded => None,
        }
    }

    /// Opens the cells of one click or chord, and ends the game if that wins or loses it.
    fn open_cells(&mut self, cells: &[&'a Cell<'a>]) -> Option<Change> {
        let first = cells.first()?;
        if !self.has_started() {
            self.start(self.board.point_of(first));
        }
        for cell in cells {
            if cell.is_mine.get() {
                self.board.set_tile(cell, Tile::Exploded);
                self.state.outcome = Some(Outcome::Lost);
            } else {
                self.state.opened += self.board.flood(cell);
            }
        }
        // A chord that opens the last safe cell and a mine together has lost.
        if self.safe_cells_left() == 0 && self.state.outcome.is_none() {
            self.state.outcome = Some(Outcome::Won);
        }
        Some(Change::Opened(self.points_of(cells)))
    }

    /// Starts the clock, and deals the mines unless they are laid already.
    fn start(&mut self, first_click: Point) {
        self.state.started_ms = Some(self.state.latest_ms);
        if let Mines::Undealt { rule, seed } = self.mines {
            self.lay(Dealer::new(seed).deal(self.spec, rule, first_click));
        }
    }

    /// Until the first cell is opened, all clicks are forgotten whenever the board has no flag.
    fn forget_clicks_before_the_start(&mut self) {
        if !self.has_started() && self.state.flags == 0 {
            self.state.clicks = Clicks::default();
            // The set is replaced, as `clear` would walk all of its capacity at every event.
            self.state.ever_flagged = HashSet::new();
        }
    }

    /// Lays the mines. During play it moves them, and `layout` must then fit every open number.
    pub(crate) fn lay(&mut self, layout: Layout) {
        assert!(layout.spec() == self.spec);
        self.board.lay_mines(&layout);
        // A replay keeps only the last layout. The flags are judged again by the new one, so that
        // the game and its replay count the same clicks.
        let flagged = self.state.ever_flagged.iter();
        let flagged_mines = flagged.filter(|&&cell| layout.is_mine(cell)).count();
        self.state.clicks.right_effective = flagged_mines as u32;
        self.mines = Mines::Laid(layout);
    }

    /// Where the mines are, or `None` before they are dealt.
    pub(crate) fn layout(&self) -> Option<&Layout> {
        match &self.mines {
            Mines::Undealt { .. } => None,
            Mines::Laid(layout) => Some(layout),
        }
    }

    /// Turns question marks on or off, for a game that has seen no event yet.
    pub(crate) fn with_marks(mut self, marks: bool) -> Self {
        self.state.uses_question_marks = marks;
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

    /// How many different cells have had a flag.
    pub(super) fn cells_ever_flagged(&self) -> usize {
        self.state.ever_flagged.len()
    }

    /// The ids of the safe cells that are open, in the order in which they opened.
    pub(crate) fn opened_ids(&self) -> impl Iterator<Item = u32> {
        self.board.opened_ids()
    }

    /// Whether question marks are on.
    pub(crate) fn marks(&self) -> bool {
        self.state.uses_question_marks
    }

    /// How many flags are on the board.
    pub(crate) fn flags(&self) -> usize {
        self.state.flags
    }

    /// Whether any cell has been opened.
    pub(crate) fn has_started(&self) -> bool {
        self.state.started_ms.is_some()
    }

    /// Whether the clock runs: the first cell is open and the game is not over.
    pub(crate) fn is_running(&self) -> bool {
        self.has_started() && self.state.outcome.is_none()
    }

    /// The time from the first opened cell to `now_ms`, which is on the clock of the events. It is 0 before the start,
    /// and the whole game's time once that is over.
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

    /// Describes the move that was just played. `change` is what [`Self::feed`] returned for it, and
    /// `event` is the index of its event in the replay.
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

    /// The number on the mine counter, which is the mines less the flags. After a win it is 0, as every mine is then
    /// drawn with a flag.
    pub(crate) fn mines_left(&self) -> i64 {
        if self.state.outcome == Some(Outcome::Won) {
            0
        } else {
            self.spec.mines() as i64 - self.state.flags as i64
        }
    }

    /// Whether a button is held whose release would try to open or chord, wherever the pointer is.
    pub(crate) fn is_pressed(&self) -> bool {
        self.press().is_some()
    }

    fn press(&self) -> Option<Press> {
        if self.state.outcome.is_some() {
            return None;
        }
        self.state.gesture.press()
    }

    /// Whether the held buttons push in the cell at `point`.
    fn is_sunk(&self, point: Point) -> bool {
        let (Some(press), Some(pointer)) = (self.press(), self.state.pointer) else {
            return false;
        };
        let sinks_neighbours = match press {
            Press::Cell => false,
            Press::Block => true,
            Press::BlockOnNumber => matches!(self.tile(pointer), Some(Tile::Open(_))),
        };
        pointer == point || (sinks_neighbours && self.spec.grid().touches(pointer, point))
    }

    /// The picture to draw for the cell at `point`, which must be on the board.
    pub(crate) fn look(&self, point: Point) -> Look {
        let cell = self
            .board
            .cell(point)
            .expect("only cells on the board are drawn");
        let tile = cell.tile.get();
        match self.state.outcome {
            Some(outcome) => Look::after_game(tile, cell.is_mine.get(), outcome),
            None if self.is_sunk(point) => Look::pressed(tile),
            None => Look::of(tile),
        }
    }
}

/// This is written by hand so that it gives away no mine, and does not follow the cells' cycles.
impl fmt::Debug for Game<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("spec", &self.spec)
            .field("outcome", &self.state.outcome)
            .field("opened", &self.state.opened)
            .field("flags", &self.state.flags)
            .finish_non_exhaustive()
    }
}

/// The cells that a left click opens itself, before any flood. That is the clicked cell, or none.
fn click_targets<'a>(clicked: Option<&'a Cell<'a>>) -> Vec<&'a Cell<'a>> {
    match clicked {
        Some(cell) if cell.can_open() => vec![cell],
        _ => Vec::new(),
    }
}

/// The cells that a chord opens itself, before any flood.
fn chord_targets<'a>(clicked: Option<&'a Cell<'a>>) -> Vec<&'a Cell<'a>> {
    match clicked {
        Some(cell) if cell.can_chord() => {
            cell.neighbours().filter(|other| other.can_open()).collect()
        }
        _ => Vec::new(),
    }
}

//! An exercise is a puzzle in play.
//!
//! It stands between the player and the game. A wrong move is not made, but comes back as a [`Fault`], so an
//! exercise can never be lost. Moves are judged by the odds, so a lucky guess is a fault too, unless the goal
//! asks for a guess or a first click.

use super::puzzle::{Goal, Puzzle};
use crate::model::{
    Action, Arena, Change, Clicks, Event, FirstClick, Game, Gesture, Move, Point, Tile,
};
use crate::solver::{Odds, percent};

/// Why a move was refused. The number in a variant is the cell's chance of being a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The player opened a cell that is sure to be a mine.
    OpenedMine,
    /// The player opened a cell that is not sure to be safe.
    OpenedUnsure(f64),
    /// The player flagged a cell that is sure to be safe.
    FlaggedSafe,
    /// The player flagged a cell that is not sure to be a mine.
    FlaggedUnsure(f64),
    /// The goal is the safest guess, and another cell is safer.
    Riskier(f64),
    /// The goal is to chord, and the player opened a cell by a plain click.
    NoChord,
    /// The player chorded on a number that does not touch as many flags as its digit.
    IdleChord,
    /// The goal is to flag, and the player opened a cell.
    NoFlag,
}

/// `Ok` says whether an event made a move: it opened, picked or flagged a cell. Taking a flag off does not count.
/// `Err` has the cell of a move that was refused, and the reason.
type Response = Result<bool, (Point, Fault)>;

pub struct Exercise<'a> {
    pub game: Game<'a>,
    pub goal: Goal,
    /// The risk of each cell as the game stands now.
    pub odds: Odds,
    /// Whether flags are the player's own notes, which are not checked.
    has_free_flags: bool,
    answers: Vec<Point>,
    /// The cells that the player has picked as answers. They keep their covers.
    pub picked: Vec<Point>,
    /// The player's own clicks. The game's count would not do: it has the moves that set the puzzle up, and lacks
    /// those that were refused.
    pub clicks: Clicks,
    /// This follows the buttons, only to count the clicks.
    gesture: Gesture,
}

impl<'a> Exercise<'a> {
    /// Starts a puzzle. With `has_free_flags`, flags are not checked unless they are what the goal asks for.
    pub fn new(arena: &'a Arena<'a>, puzzle: &Puzzle, has_free_flags: bool) -> Self {
        let game = if puzzle.goal == Goal::Start {
            // The mines are laid after the click, so that it is safe wherever it is.
            Game::new(arena, puzzle.layout.spec(), FirstClick::Opening, 0)
        } else {
            puzzle.game(arena)
        };
        let has_free_flags = match puzzle.goal {
            Goal::Start => true,
            Goal::Flag => false,
            Goal::Clear | Goal::Chord | Goal::Open | Goal::Guess => has_free_flags,
        };
        Self {
            game,
            goal: puzzle.goal,
            odds: puzzle.odds.clone(),
            has_free_flags,
            answers: puzzle.answers(),
            picked: Vec::new(),
            clicks: Clicks::default(),
            gesture: Gesture::default(),
        }
    }

    /// The cells that a right move could be made on now: sure mines if the goal is to flag, and otherwise safe cells.
    /// There are none if the goal is a first click or a guess.
    pub fn to_do(&self) -> Vec<Point> {
        let answers = self.answers.iter().copied();
        match self.goal {
            Goal::Clear | Goal::Chord => self.odds.safe().collect(),
            Goal::Flag => answers
                .filter(|&cell| self.game.tile(cell) != Some(Tile::Flagged))
                .collect(),
            Goal::Open => answers.filter(|cell| !self.picked.contains(cell)).collect(),
            Goal::Start | Goal::Guess => Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        match self.goal {
            Goal::Start => self.game.has_started(),
            Goal::Clear | Goal::Chord => self.game.outcome().is_some(),
            Goal::Flag | Goal::Open => self.to_do().is_empty(),
            Goal::Guess => !self.picked.is_empty(),
        }
    }

    /// Takes one event from the player. Returns whether it made a move, or else the cell at fault and the reason.
    pub fn feed(&mut self, event: Event) -> Response {
        if self.is_done() {
            return Ok(false);
        }
        let pointed = event.cell(self.game.spec().grid());
        self.count_click(event.action, pointed);

        let is_marking = matches!(event.action, Action::RightDown | Action::Mark);
        let is_on_a_picked_cell = pointed.is_some_and(|cell| self.picked.contains(&cell));
        if is_marking && is_on_a_picked_cell {
            return Ok(false);
        }

        let mut cells = self.game.would_open(event);
        let keeps_covers = matches!(self.goal, Goal::Open | Goal::Guess);
        let is_a_pick = keeps_covers && !cells.is_empty();
        cells.retain(|cell| !self.picked.contains(cell));
        for &cell in &cells {
            let is_by_chord = pointed != Some(cell);
            if let Some(fault) = self.fault_of_opening(cell, is_by_chord) {
                self.hold_back(event);
                return Err((cell, fault));
            }
        }
        if is_a_pick {
            self.hold_back(event);
            self.picked.extend(&cells);
            return Ok(!cells.is_empty());
        }
        self.play(event, pointed)
    }

    /// Lets the game's buttons go without making the move that `event` would have made.
    fn hold_back(&mut self, event: Event) {
        self.game.feed(Event {
            action: Action::Cancel,
            ..event
        });
    }

    /// Passes an event on to the game. It opens no wrong cell, but may yet be a wrong flag or an idle chord.
    fn play(&mut self, event: Event, pointed: Option<Point>) -> Response {
        let chords_before = self.game.clicks().double;
        let change = self.game.feed(event);
        let was_a_chord = self.game.clicks().double > chords_before;
        match (change, pointed) {
            (Some(Change::Opened(_)), _) => {
                self.odds =
                    Odds::of(&self.game.view()).expect("the position came from a real layout");
                Ok(true)
            }
            (Some(Change::Flagged), Some(cell)) => self.check_flag(cell),
            (None, Some(cell)) if was_a_chord && self.is_idle_chord_a_fault(cell) => {
                Err((cell, Fault::IdleChord))
            }
            (Some(Change::Flagged | Change::Unflagged) | None, _) => Ok(false),
        }
    }

    fn count_click(&mut self, action: Action, pointed: Option<Point>) {
        let tile = pointed.and_then(|cell| self.game.tile(cell));
        match self.gesture.feed(action, tile) {
            Some(Move::Open) => self.clicks.left += 1,
            Some(Move::Mark) => self.clicks.right += 1,
            Some(Move::Chord { after_idle_mark }) => {
                // A right click that only began the chord is no click of its own.
                if after_idle_mark {
                    self.clicks.right = self.clicks.right.saturating_sub(1);
                }
                self.clicks.double += 1;
            }
            None => {}
        }
    }

    /// A chord that did nothing is a fault only where flags are checked, and the number has cells left to open.
    fn is_idle_chord_a_fault(&self, cell: Point) -> bool {
        if self.has_free_flags {
            return false;
        }
        let grid = self.game.spec().grid();
        let is_a_number = matches!(self.game.tile(cell), Some(Tile::Open(_)));
        let has_cells_to_open = grid
            .neighbours(grid.id(cell))
            .filter_map(|id| self.game.tile(grid.point(id)))
            .any(Tile::can_open);
        is_a_number && has_cells_to_open
    }

    /// What is wrong with opening a cell, or `None` if it is a right move.
    fn fault_of_opening(&self, cell: Point, is_by_chord: bool) -> Option<Fault> {
        let risk = self.odds.risk(cell)?;
        match self.goal {
            Goal::Start => None,
            Goal::Flag => Some(Fault::NoFlag),
            Goal::Clear | Goal::Chord | Goal::Open | Goal::Guess if risk == 1.0 => {
                Some(Fault::OpenedMine)
            }
            Goal::Clear | Goal::Chord | Goal::Open if risk > 0.0 => Some(Fault::OpenedUnsure(risk)),
            Goal::Chord if !is_by_chord => Some(Fault::NoChord),
            Goal::Guess if percent(risk) > percent(self.least_risk()) => Some(Fault::Riskier(risk)),
            Goal::Clear | Goal::Chord | Goal::Open | Goal::Guess => None,
        }
    }

    fn least_risk(&self) -> f64 {
        let cells = self.game.spec().grid().points();
        cells
            .filter_map(|cell| self.odds.risk(cell))
            .fold(1.0, f64::min)
    }

    /// Checks a flag that has just been set, and takes it off again if the numbers do not prove it.
    fn check_flag(&mut self, cell: Point) -> Response {
        let risk = self.odds.risk(cell).unwrap_or(1.0);
        if self.has_free_flags || risk == 1.0 {
            return Ok(true);
        }
        self.game.mark(cell);
        if risk == 0.0 {
            Err((cell, Fault::FlaggedSafe))
        } else {
            Err((cell, Fault::FlaggedUnsure(risk)))
        }
    }
}

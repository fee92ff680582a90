//! A puzzle in play. A wrong move is not made: it comes back as a fault.

use super::puzzle::{Goal, Puzzle};
use crate::model::{
    Action, Arena, Change, Clicks, Event, FirstClick, Game, Gesture, Move, Point, Tile,
};
use crate::solver::{Odds, percent};

/// Those with a number have the cell's risk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OpenedMine,
    OpenedUnsure(f64),
    FlaggedSafe,
    FlaggedUnsure(f64),
    Riskier(f64),
    NoChord,
    /// On a number with the wrong count of flags.
    IdleChord,
    NoFlag,
}

pub struct Exercise<'a> {
    pub game: Game<'a>,
    pub goal: Goal,
    pub odds: Odds,
    /// Flags are the player's own notes, unless they are what is asked for.
    has_free_flags: bool,
    answers: Vec<Point>,
    /// The cells that were picked, and have kept their covers.
    pub picked: Vec<Point>,
    /// The player's own clicks. The game's count has the moves that set the puzzle up, and lacks those that
    /// were held back.
    pub clicks: Clicks,
    gesture: Gesture,
}

impl<'a> Exercise<'a> {
    pub fn new(arena: &'a Arena<'a>, puzzle: &Puzzle, has_free_flags: bool) -> Self {
        let game = match puzzle.goal {
            Goal::Start => Game::new(arena, puzzle.layout.spec(), FirstClick::Opening, 0),
            _ => puzzle.game(arena),
        };
        let has_free_flags =
            has_free_flags && puzzle.goal != Goal::Flag || puzzle.goal == Goal::Start;
        let (goal, odds, answers) = (puzzle.goal, puzzle.odds.clone(), puzzle.answers());
        Self {
            game,
            goal,
            odds,
            has_free_flags,
            answers,
            picked: Vec::new(),
            clicks: Clicks::default(),
            gesture: Gesture::default(),
        }
    }

    /// What a move could be made on now: sure mines where flags are asked for, and otherwise safe cells.
    pub fn to_do(&self) -> Vec<Point> {
        let is_due = |cell: &Point| match self.goal {
            Goal::Flag => self.game.tile(*cell) != Some(Tile::Flagged),
            _ => !self.picked.contains(cell),
        };
        match self.goal {
            Goal::Clear | Goal::Chord => self.odds.safe().collect(),
            _ => self.answers.iter().copied().filter(is_due).collect(),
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

    /// Returns whether the event was a move, or else the cell at fault and why.
    pub fn feed(&mut self, event: Event) -> Result<bool, (Point, Fault)> {
        let under = event.cell(self.game.spec().grid());
        if !self.is_done() {
            self.count_click(event.action, under);
        }
        let is_marking = matches!(event.action, Action::RightDown | Action::Mark);
        if self.is_done() || (is_marking && under.is_some_and(|cell| self.picked.contains(&cell))) {
            return Ok(false);
        }
        let cells: Vec<Point> = self
            .game
            .would_open(event)
            .into_iter()
            .filter(|cell| !self.picked.contains(cell))
            .collect();
        let fault = cells
            .iter()
            .find_map(|&cell| Some((cell, self.fault_of_opening(cell, under != Some(cell))?)));
        let keeps_covers = matches!(self.goal, Goal::Open | Goal::Guess)
            && !self.game.would_open(event).is_empty();
        if fault.is_some() || keeps_covers {
            self.game.feed(Event {
                action: Action::Cancel,
                ..event
            });
            fault.map_or(Ok(()), Err)?;
            self.picked.extend(&cells);
            return Ok(!cells.is_empty());
        }
        let chords = self.game.clicks().double;
        match (self.game.feed(event), under) {
            (Some(Change::Flagged), Some(cell)) => return self.check_flag(cell),
            (Some(Change::Opened(_)), _) => {
                self.odds = Odds::of(&self.game.view()).expect("it has a layout")
            }
            (None, Some(cell)) if self.game.clicks().double > chords && self.lacks_flags(cell) => {
                return Err((cell, Fault::IdleChord));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn count_click(&mut self, action: Action, under: Option<Point>) {
        let made = self
            .gesture
            .feed(action, under.and_then(|cell| self.game.tile(cell)));
        match made {
            Some(Move::Open) => self.clicks.left += 1,
            Some(Move::Mark) => self.clicks.right += 1,
            Some(Move::Chord { after_idle_mark }) => {
                // A right click that only began the chord is no click of its own.
                self.clicks.right = self.clicks.right.saturating_sub(after_idle_mark.into());
                self.clicks.double += 1;
            }
            None => {}
        }
    }

    fn lacks_flags(&self, cell: Point) -> bool {
        let grid = self.game.spec().grid();
        let round = || {
            grid.neighbours(grid.id(cell))
                .filter_map(|id| self.game.tile(grid.point(id)))
        };
        !self.has_free_flags
            && matches!(self.game.tile(cell), Some(Tile::Open(_)))
            && round().any(Tile::can_open)
    }

    fn fault_of_opening(&self, cell: Point, by_chord: bool) -> Option<Fault> {
        let risk = self.odds.risk(cell)?;
        let least = || {
            self.game
                .spec()
                .grid()
                .points()
                .filter_map(|cell| self.odds.risk(cell))
                .fold(1.0, f64::min)
        };
        match self.goal {
            Goal::Start => None,
            _ if risk == 1.0 && self.goal != Goal::Flag => Some(Fault::OpenedMine),
            Goal::Flag => Some(Fault::NoFlag),
            Goal::Guess => (percent(risk) > percent(least())).then_some(Fault::Riskier(risk)),
            _ if risk > 0.0 => Some(Fault::OpenedUnsure(risk)),
            _ => (self.goal == Goal::Chord && !by_chord).then_some(Fault::NoChord),
        }
    }

    fn check_flag(&mut self, cell: Point) -> Result<bool, (Point, Fault)> {
        let risk = self.odds.risk(cell).unwrap_or(1.0);
        if self.has_free_flags || risk == 1.0 {
            return Ok(true);
        }
        self.game.mark(cell);
        Err((
            cell,
            if risk == 0.0 {
                Fault::FlaggedSafe
            } else {
                Fault::FlaggedUnsure(risk)
            },
        ))
    }
}

//! What came of a game's events. Whatever is worked out afterwards starts from here, so that a
//! board's cells, which are most of the program's memory, are made only once.

use super::{Arena, Clicks, Game, Layout, Outcome, Playback, Point, Replay, View};

/// What a move did to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cells that the click or the chord opened itself, before any flood.
    Opened(Vec<Point>),
    Flagged,
    Unflagged,
}

/// A move that changed the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its place among the replay's events.
    pub event: usize,
    /// From the first cell opened.
    pub time_ms: u32,
    pub clicked: Point,
    pub change: Change,
    pub safe_cells_left: usize,
}

impl Turn {
    /// `game` has just been fed the event at that place, and `change` came of it.
    pub fn new(event: usize, change: Change, game: &Game) -> Self {
        let (time_ms, clicked) = game.latest();
        let clicked = clicked.expect("only a move on the board changes it");
        Self { event, time_ms, clicked, change, safe_cells_left: game.safe_cells_left() }
    }

    pub fn opened(&self) -> &[Point] {
        if let Change::Opened(cells) = &self.change { cells } else { &[] }
    }
}

/// A game's turns, and how it stood after the last. Unlike the game, it can cross threads.
#[derive(Debug, PartialEq, Eq)]
pub struct Transcript {
    pub layout: Layout,
    pub turns: Vec<Turn>,
    pub view: View,
    pub clicks: Clicks,
    pub outcome: Option<Outcome>,
}

impl Transcript {
    pub fn new(game: &Game, turns: Vec<Turn>) -> Self {
        let layout = game.layout().expect("a game with a replay has its mines").clone();
        Self { layout, turns, view: game.view(), clicks: game.clicks(), outcome: game.outcome() }
    }

    pub fn of(replay: &Replay) -> Self {
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        while playback.step_to_edge(replay).is_some() {}
        Self::new(&playback.game, playback.turns)
    }

    /// The turns that opened something. The clock starts at the first.
    pub fn reveals(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| !turn.opened().is_empty())
    }

    /// The turn that won or lost the game.
    pub fn ending(&self) -> Option<&Turn> {
        self.outcome.and(self.turns.last())
    }
}

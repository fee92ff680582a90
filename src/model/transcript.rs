//! What came of a game's events. Whatever is worked out afterwards starts from here, so that a
//! board's cells, which are most of the program's memory, are made only once.

use super::{
    Arena, Click, Clicks, Game, Layout, Outcome, Playback, Point, Replay, TimedClick, Turn, View,
};

/// A game's turns, and how it stood after the last. Unlike the game, it can cross threads.
#[derive(Debug, PartialEq, Eq)]
pub struct Transcript {
    pub layout: Layout,
    pub turns: Vec<Turn>,
    /// The id of each safe cell that was opened, in order.
    opened: Vec<u32>,
    pub view: View,
    pub clicks: Clicks,
    pub outcome: Option<Outcome>,
}

impl Transcript {
    pub fn new(game: &Game, turns: Vec<Turn>) -> Self {
        let layout = game
            .layout()
            .expect("a game with a replay has its mines")
            .clone();
        let opened = game.opened_ids().collect();
        Self {
            layout,
            turns,
            opened,
            view: game.view(),
            clicks: game.clicks(),
            outcome: game.outcome(),
        }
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

    /// The safe cells that the turn at `index` uncovered, flood and all, each with its number.
    pub fn uncovered(&self, index: usize) -> impl Iterator<Item = (Point, u8)> {
        let open_after = |turn: &Turn| self.layout.spec().safe_cells() - turn.safe_cells_left;
        let before = self.turns[..index].last().map_or(0, open_after);
        let cells = self.opened[before..open_after(&self.turns[index])].iter();
        cells
            .map(|&id| self.layout.grid().point(id as usize))
            .filter_map(|cell| Some((cell, self.view.number(cell)?)))
    }

    /// The turn that won or lost the game.
    pub fn ending(&self) -> Option<&Turn> {
        self.outcome.and(self.turns.last())
    }
}

// Here, as a replay knows nothing of playing itself through.
impl Replay {
    /// The clicks that changed the board, in order.
    pub fn moves(&self) -> Vec<TimedClick> {
        let timed = |turn: &Turn| {
            let click = match turn.opened() {
                [] => Click::Flag,
                cells if cells == [turn.clicked] => Click::Open,
                _ => Click::Chord,
            };
            TimedClick::new(turn.time_ms, click, turn.clicked)
        };
        Transcript::of(self).turns.iter().map(timed).collect()
    }
}

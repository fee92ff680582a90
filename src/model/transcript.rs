//! The result of playing a game's events: its moves, and how it stood at the end.
//!
//! A game's figures and its review start from a transcript. A large board's cells take much memory, and those who share
//! a transcript need not each make them again.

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
    /// Takes down a game as it stands. `turns` are the moves that led there.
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

    /// Plays a replay to its end.
    pub fn of(replay: &Replay) -> Self {
        let arena = Arena::new();
        let mut playback = Playback::new(&arena, replay);
        playback.play_to_end(replay);
        Self::new(&playback.game, playback.turns)
    }

    /// The turns that opened something. The clock starts at the first.
    pub fn reveals(&self) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(|turn| !turn.opened().is_empty())
    }

    /// The safe cells that are open at the end, in the order in which they opened.
    pub fn opened_cells(&self) -> impl Iterator<Item = Point> {
        let grid = self.layout.grid();
        self.opened.iter().map(move |&id| grid.point(id as usize))
    }

    /// The safe cells that the turn at `index` uncovered, flood and all, each with its number.
    pub fn uncovered(&self, index: usize) -> impl Iterator<Item = (Point, u8)> {
        let open_after = |turn: &Turn| self.layout.spec().safe_cells() - turn.safe_cells_left;
        let before = self.turns[..index].last().map_or(0, open_after);
        let after = open_after(&self.turns[index]);
        self.opened[before..after]
            .iter()
            .map(|&id| self.layout.grid().point(id as usize))
            .filter_map(|cell| Some((cell, self.view.number(cell)?)))
    }

    /// The turn that won or lost the game, or `None` if the game is unfinished.
    pub fn ending(&self) -> Option<&Turn> {
        match self.outcome {
            Some(_) => self.turns.last(),
            None => None,
        }
    }
}

// This method needs a transcript. It is defined here so that `replay.rs` need not import this file.
impl Replay {
    /// The clicks that opened cells, or put a flag on or took one off, in order.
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

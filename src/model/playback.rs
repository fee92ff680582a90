//! Plays a replay through the same [`Game`] that live play uses.

use super::{Action, Arena, Event, Game, Replay, Turn};

/// A game, and how far into its replay it has come. Each call must be given the same replay.
pub struct Playback<'a> {
    pub game: Game<'a>,
    /// How many events have been played.
    pub played: usize,
    /// Those of them that changed the board.
    pub turns: Vec<Turn>,
}

impl<'a> Playback<'a> {
    pub fn new(arena: &'a Arena<'a>, replay: &Replay) -> Self {
        let game = Game::with_layout(arena, replay.layout.clone()).with_marks(replay.marks);
        Self { game, played: 0, turns: Vec::new() }
    }

    /// The next event, unless the game is over.
    pub fn peek(&self, replay: &Replay) -> Option<Event> {
        replay.event(self.played).filter(|_| self.game.outcome().is_none())
    }

    pub fn step(&mut self, replay: &Replay) -> Option<Event> {
        let event = self.peek(replay)?;
        let change = self.game.feed(event);
        self.turns.extend(change.map(|change| Turn::new(self.played, change, &self.game)));
        self.played += 1;
        Some(event)
    }

    /// Plays the next event that is more than motion, which is all that a game's result depends on.
    pub(super) fn step_to_edge(&mut self, replay: &Replay) -> Option<Event> {
        if self.game.outcome().is_none() {
            self.played += replay.events[self.played..]
                .iter()
                .take_while(|event| event.action == Action::Motion)
                .count();
        }
        self.step(replay)
    }

    /// Goes to just after the first `count` events. Going back starts again on the same cells.
    pub fn seek(&mut self, replay: &Replay, count: usize) {
        if count < self.played {
            self.game.restart(replay.marks);
            self.played = 0;
            self.turns.clear();
        }
        while self.played < count && self.step(replay).is_some() {}
    }
}

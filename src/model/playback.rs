//! Plays a replay through the same [`Game`] that live play uses.

use super::{Action, Arena, Event, Game, Replay};

/// A game, and how far into its replay it has come. Each call must be given the same replay.
pub struct Playback<'a> {
    pub game: Game<'a>,
    /// How many events have been played.
    pub played: usize,
}

impl<'a> Playback<'a> {
    pub fn new(arena: &'a Arena<'a>, replay: &Replay) -> Self {
        Self { game: Game::with_layout(arena, replay.layout.clone()).with_marks(replay.marks), played: 0 }
    }

    /// The next event, unless the game is over.
    pub fn peek(&self, replay: &Replay) -> Option<Event> {
        replay.event(self.played).filter(|_| self.game.outcome().is_none())
    }

    pub fn step(&mut self, replay: &Replay) -> Option<Event> {
        let event = self.peek(replay)?;
        self.game.feed(event);
        self.played += 1;
        Some(event)
    }

    /// Plays the next event that is more than motion, which is all that a game's result depends on.
    pub fn step_to_edge(&mut self, replay: &Replay) -> Option<Event> {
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
        }
        while self.played < count && self.step(replay).is_some() {}
    }
}

//! Plays a replay through the same [`Game`] that live play uses.

use super::game::Bookmark;
use super::{Action, Arena, Event, Game, Replay, Turn};

/// The least work, in events and changed tiles, that is worth a bookmark.
const BOOKMARK_WORK: usize = 2000;

/// A game, and how far into its replay it has come. Each call must be given the same replay.
pub struct Playback<'a> {
    pub game: Game<'a>,
    /// How many events have been played.
    pub played: usize,
    /// Those of them that changed the board.
    pub turns: Vec<Turn>,
    /// Each with how many events had been played. The first is the start.
    bookmarks: Vec<(usize, Bookmark)>,
}

impl<'a> Playback<'a> {
    pub fn new(arena: &'a Arena<'a>, replay: &Replay) -> Self {
        let game = Game::with_layout(arena, replay.layout.clone()).with_marks(replay.marks);
        Self {
            bookmarks: vec![(0, game.bookmark())],
            game,
            played: 0,
            turns: Vec::new(),
        }
    }

    /// The next event, unless the game is over.
    pub fn peek(&self, replay: &Replay) -> Option<Event> {
        replay
            .event(self.played)
            .filter(|_| self.game.outcome().is_none())
    }

    pub fn step(&mut self, replay: &Replay) -> Option<Event> {
        let event = self.peek(replay)?;
        let change = self.game.feed(event);
        self.turns
            .extend(change.map(|change| self.game.turn(self.played, change)));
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

    /// Goes to just after the first `count` events. Going back costs about what the way there did.
    pub fn seek(&mut self, replay: &Replay, count: usize) {
        if count < self.played {
            self.bookmarks.truncate(
                self.bookmarks
                    .partition_point(|&(played, _)| played <= count),
            );
            let (played, bookmark) = self.bookmarks.last().expect("the start is never dropped");
            self.game.rewind(bookmark);
            self.played = *played;
            self.turns
                .truncate(self.turns.partition_point(|turn| turn.event < self.played));
        }
        while self.played < count && self.step(replay).is_some() {
            let (played, last) = self.bookmarks.last().expect("the start is never dropped");
            // A bookmark holds a copy of the flags, so they must not outweigh the work that it saves.
            if self.played - played + self.game.changes() - last.changes
                > BOOKMARK_WORK + 8 * self.game.ever_flagged()
            {
                self.bookmarks.push((self.played, self.game.bookmark()));
            }
        }
    }
}

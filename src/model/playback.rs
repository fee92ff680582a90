//! Plays a replay through the same [`Game`] that live play uses.
//!
//! Events can only be played forwards. To go back, a playback winds the game back to the nearest checkpoint before the
//! goal, and plays forwards from there. Only `seek` adds checkpoints.

use super::game::Bookmark;
use super::{Action, Arena, Event, Game, Replay, Turn};

/// A new checkpoint is made after this much work, counted in events and changed tiles.
const WORK_PER_CHECKPOINT: usize = 2000;
/// A checkpoint copies the set of flagged cells, so each of those puts it off by this much more.
const WORK_PER_FLAG: usize = 8;

struct Checkpoint {
    /// How many events had been played.
    played: usize,
    bookmark: Bookmark,
}

/// A game, and how far into its replay it has come. Each call must be given the same replay.
pub struct Playback<'a> {
    pub game: Game<'a>,
    /// How many events have been played.
    pub played: usize,
    /// The moves so far that opened cells, or put a flag on or took one off.
    pub turns: Vec<Turn>,
    /// The moments that the game can be wound back to, in order. The first is the start.
    checkpoints: Vec<Checkpoint>,
}

impl<'a> Playback<'a> {
    pub fn new(arena: &'a Arena<'a>, replay: &Replay) -> Self {
        let game = Game::with_layout(arena, replay.layout.clone()).with_marks(replay.marks);
        Self {
            checkpoints: vec![Checkpoint {
                played: 0,
                bookmark: game.bookmark(),
            }],
            game,
            played: 0,
            turns: Vec::new(),
        }
    }

    /// The next event, or `None` if the game is over or the replay has no more.
    pub fn peek(&self, replay: &Replay) -> Option<Event> {
        if self.game.outcome().is_some() {
            return None;
        }
        replay.event(self.played)
    }

    /// Plays the next event and returns it, or returns `None` at the end.
    pub fn step(&mut self, replay: &Replay) -> Option<Event> {
        let event = self.peek(replay)?;
        if let Some(change) = self.game.feed(event) {
            self.turns.push(self.game.turn(self.played, change));
        }
        self.played += 1;
        Some(event)
    }

    /// Plays to the end. It skips the pointer's motion, on which a game's result does not depend.
    pub(super) fn play_to_end(&mut self, replay: &Replay) {
        while self.game.outcome().is_none() && self.played < replay.events.len() {
            if replay.events[self.played].action == Action::Motion {
                self.played += 1;
            } else {
                self.step(replay);
            }
        }
    }

    /// Goes to just after the first `count` events, whether that is forwards or backwards. It stops early at the end of
    /// the game or of the replay.
    pub fn seek(&mut self, replay: &Replay, count: usize) {
        if count < self.played {
            self.rewind_to_checkpoint(count);
        }
        while self.played < count && self.peek(replay).is_some() {
            self.step(replay);
            if self.is_checkpoint_due() {
                self.checkpoints.push(Checkpoint {
                    played: self.played,
                    bookmark: self.game.bookmark(),
                });
            }
        }
    }

    /// Goes back to the last checkpoint at which no more than `count` events had been played.
    fn rewind_to_checkpoint(&mut self, count: usize) {
        let kept = self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.played <= count);
        self.checkpoints.truncate(kept);
        let checkpoint = self.checkpoints.last().expect("the start is never dropped");
        self.game.rewind(&checkpoint.bookmark);
        self.played = checkpoint.played;
        let turns_kept = self.turns.partition_point(|turn| turn.event < self.played);
        self.turns.truncate(turns_kept);
    }

    fn is_checkpoint_due(&self) -> bool {
        let last = self.checkpoints.last().expect("the start is never dropped");
        let events = self.played - last.played;
        let changed_tiles = self.game.changes() - last.bookmark.changes;
        events + changed_tiles
            > WORK_PER_CHECKPOINT + WORK_PER_FLAG * self.game.cells_ever_flagged()
    }
}

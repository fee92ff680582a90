//! The game that the player last left unfinished for another, which Undo brings back.

use super::jobs::Pending;
use super::start::Start;
use crate::model::{Replay, Spec};
use crate::store::{Added, Folders, Journal};

/// The game has been handed to the history as an unfinished one, though the write may still be waiting.
pub struct LeftGame {
    replay: Replay,
    journal_id: Option<String>,
    /// This gives the game's id in the history, once it has been written.
    stored: Pending<Added>,
}

impl LeftGame {
    /// `store` hands the game to the history.
    pub fn new(
        replay: Replay,
        journal: Option<Journal>,
        store: impl FnOnce(Replay, Option<Journal>) -> Pending<Added>,
    ) -> Self {
        let journal_id = journal.as_ref().map(Journal::id);
        Self {
            stored: store(replay.clone(), journal),
            replay,
            journal_id,
        }
    }

    /// Whether it is one of the games that the history has under these ids. It is false until it has been written.
    pub fn is_among(&mut self, ids: &[i64]) -> bool {
        self.stored.collect();
        self.stored
            .get()
            .is_some_and(|added| ids.contains(&added.id))
    }

    /// The size and mine count that the settings had when the game was dealt. It is `None` for a board that may have
    /// been known beforehand, such as a shared or a repeated one.
    pub fn chosen_level(&self) -> Option<Spec> {
        if self.replay.tags.known {
            None
        } else {
            Some(self.replay.layout.spec())
        }
    }

    /// The game as it stood, marked as resumed.
    pub fn resume(self, folders: &Folders) -> Start {
        let mut replay = self.replay;
        replay.tags.resumed = true;
        // Where this fails, the game tries again with its next move, and says why it cannot be saved.
        let journal = self
            .journal_id
            .and_then(|id| Journal::reopen(folders, &replay, &id).ok());
        Start::Continued(Box::new(replay), journal)
    }
}

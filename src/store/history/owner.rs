//! Whose a stored game is.

use super::fingerprint::Fingerprint;
use super::{History, OWN};
use crate::model::Transcript;
use anyhow::Result;

impl History<'_> {
    /// Whether a game was played here or claimed by the player. It is `None` if the game is not stored.
    pub fn is_own(&self, game: &Transcript) -> Result<Option<bool>> {
        // Only the moves are compared, so the time does not matter.
        let moves = Fingerprint::of(game, 0).moves;
        let select = format!("SELECT min({OWN}) FROM games WHERE fingerprint = ?");
        self.read(|connection| connection.query_row(&select, [moves], |row| row.get(0)))
    }
}

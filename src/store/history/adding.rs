//! Adds a game to the history, unless the history has it already.

use super::entry::{Entry, GameOrigin};
use super::filter::Filter;
use super::rank::Ranks;
use super::records::{NewRecord, Records};
use super::{edits, played, replays};
use crate::model::{Figure, Replay};
use rusqlite::{Connection, OptionalExtension, Result, Row};

/// What came of storing a game that was played here.
#[derive(Clone, Debug, PartialEq)]
pub struct Added {
    pub id: i64,
    /// The records in its category that the game has set, the most important first. A tie sets none, and nor does a
    /// game that the history already had in full.
    pub new_records: Vec<NewRecord>,
    /// Where the game stands among the wins of its category. It is `None` unless it is a new win that can hold a record.
    pub ranks: Option<Ranks>,
}

impl Added {
    /// A game that sets no record and gets no rank.
    fn unranked(id: i64) -> Self {
        Self {
            id,
            new_records: Vec::new(),
            ranks: None,
        }
    }

    /// Whether the game has set the record for time among all the ranked wins in its category.
    pub fn is_best_time(&self) -> bool {
        matches!(
            self.new_records.first(),
            Some(NewRecord::Best {
                figure: Figure::Time,
                no_flags: false,
                ..
            })
        )
    }
}

/// Adds a game that was played here.
pub fn add_played(
    connection: &Connection,
    entry: &Entry,
    journal_id: Option<&str>,
) -> Result<Added> {
    let origin = GameOrigin::Played { journal_id };
    let id = match find_played(connection, entry, journal_id)? {
        None => entry.insert(connection, None, origin)?,
        // The game was stored unfinished, and was then taken up again from its journal.
        Some(stored) if stored.is_unfinished => replace(connection, stored.id, entry, origin)?,
        Some(stored) => return Ok(Added::unranked(stored.id)),
    };
    compare_with_others(connection, entry, id)
}

/// Adds a game from a file, and returns whether it was new. If `is_own` is set, the game is claimed as the player's
/// own, even if the history had it already.
pub fn add_imported(connection: &Connection, entry: &Entry, is_own: bool) -> Result<bool> {
    let stored_id = entry.find_stored(connection)?;
    let id = match stored_id {
        Some(id) => {
            replace_if_more_complete(connection, id, entry)?;
            id
        }
        None => entry.insert(connection, None, GameOrigin::Imported)?,
    };
    if is_own {
        edits::claim(connection, id, true)?;
    }
    Ok(stored_id.is_none())
}

struct StoredGame {
    id: i64,
    is_unfinished: bool,
}

/// A game that was played here is recognised by its journal, or else by its moves and its exact date.
fn find_played(
    connection: &Connection,
    entry: &Entry,
    journal_id: Option<&str>,
) -> Result<Option<StoredGame>> {
    let select = "SELECT id, outcome = 'unfinished' FROM games
        WHERE journal = ?1 OR (fingerprint = ?2 AND date_ms = ?3 AND NOT imported)";
    let identity = (journal_id, entry.fingerprint.moves, entry.header.date_ms);
    let read = |row: &Row| {
        Ok(StoredGame {
            id: row.get(0)?,
            is_unfinished: row.get(1)?,
        })
    };
    connection.query_row(select, identity, read).optional()
}

/// Stores an entry in place of the game with this id, and returns that id.
fn replace(connection: &Connection, id: i64, entry: &Entry, origin: GameOrigin) -> Result<i64> {
    // Deleting a game deletes its mistakes. Those that the player has drilled are progress, so they wait meanwhile
    // under the negative of the id, which no game has.
    let set_aside = "UPDATE mistakes SET game = -?1 WHERE game = ?1 AND due_ms IS NOT 0";
    connection.execute(set_aside, [id])?;
    connection.execute("DELETE FROM games WHERE id = ?", [id])?;
    connection.execute("UPDATE mistakes SET game = ?1 WHERE game = -?1", [id])?;
    entry.insert(connection, Some(id), origin)
}

/// Compares the game that has just been stored under `id` with all the others of its category.
fn compare_with_others(connection: &Connection, entry: &Entry, id: i64) -> Result<Added> {
    if !entry.is_unaided_win() {
        return Ok(Added::unranked(id));
    }
    let spec = entry.figures.spec;
    let games = played::own_games(connection, spec, entry.header.rules, &Filter::default())?;
    let Some(game) = games.iter().find(|game| game.id == id) else {
        return Ok(Added::unranked(id));
    };
    let others = games.iter().filter(|game| game.id != id);
    let mut records = Records::of(others, spec.classic_level());
    Ok(Added {
        id,
        new_records: records.add(game, spec.classic_level()),
        ranks: Ranks::of(game, &games),
    })
}

/// A folder may hold two exports of one game, of which only one has all that is known of it. That one is kept,
/// whichever is imported first. It also replaces an imported game whose replay is lost.
fn replace_if_more_complete(connection: &Connection, id: i64, entry: &Entry) -> Result<()> {
    if !is_complete_export(&entry.header) {
        return Ok(());
    }
    let select = "SELECT claimed FROM games WHERE id = ? AND imported";
    let Some(is_claimed) = connection
        .query_row(select, [id], |row| row.get(0))
        .optional()?
    else {
        // The stored game was played here, so it is the original.
        return Ok(());
    };
    let stored = replays::load_if_whole(connection, id)?;
    if stored.as_ref().is_some_and(is_complete_export) {
        return Ok(());
    }
    replace(connection, id, entry, GameOrigin::Imported)?;
    edits::claim(connection, id, is_claimed)
}

/// Whether a game from a file is just as this program recorded it.
///
/// An export keeps the game's tags and its deal in lines that start with `Exact_`. A *stated time* is one that a file
/// gives in place of the time of its events. A game of ours gets one only by passing through a file without those
/// lines, so a stated time shows that something has been lost.
fn is_complete_export(replay: &Replay) -> bool {
    replay.is_recorded_by_this_program() && replay.stated_time_ms.is_none()
}

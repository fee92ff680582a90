//! Finds out whose each game of the source is.
//!
//! A replay does not say, but the game's row does, and so does each index that orders the list of games. So the
//! answer can outlive the row, and a flipped bit in one copy is outvoted by the others.

use super::source::SourceHistory;
use super::table::{NamedRow, RescuedTable};
use std::collections::BTreeMap;

/// How many indexes have to be read to their end. Their two copies and the row are enough for a majority, so more
/// indexes are read only if some are damaged.
const WHOLE_COPIES: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Ownership {
    pub is_imported: bool,
    /// Whether it is an imported game that the player has called their own.
    pub is_claimed: bool,
    pub player: String,
}

impl Ownership {
    fn of(row: &NamedRow) -> Option<Self> {
        Some(Self {
            is_imported: row.integer("imported")? != 0,
            // No game was claimed before version 4.
            is_claimed: row.integer("claimed").is_some_and(|claimed| claimed != 0),
            player: row.text("player")?.into(),
        })
    }

    pub fn is_own(&self) -> bool {
        !self.is_imported || self.is_claimed
    }
}

/// What the source's indexes say of whose each game is.
#[derive(Default)]
pub struct IndexedOwnership {
    /// For each game's id, this has one copy from each index that lists the game.
    copies: BTreeMap<i64, Vec<Ownership>>,
    /// How many indexes could be read to their end.
    whole_indexes: usize,
}

impl IndexedOwnership {
    /// The indexes of a sound table say nothing that its rows do not, so they are not read.
    pub fn read(source: &SourceHistory) -> Self {
        let mut indexed = Self::default();
        if !source.is_damaged(RescuedTable::Games) {
            return indexed;
        }
        let select_useful_indexes = "SELECT list.name FROM pragma_index_list('games') AS list WHERE NOT partial AND
            (SELECT count(DISTINCT name) FROM pragma_index_info(list.name) WHERE name IN ('imported', 'claimed', 'player')) = 3";
        for index in source
            .scan(select_useful_indexes, |row| row.get::<_, String>(0))
            .rows
        {
            let select =
                format!("SELECT id, imported, claimed, player FROM games INDEXED BY \"{index}\"");
            let scan = source.scan(&select, |row| {
                let copy = Ownership {
                    is_imported: row.get(1)?,
                    is_claimed: row.get(2)?,
                    player: row.get(3)?,
                };
                Ok((row.get::<_, i64>(0)?, copy))
            });
            for (id, copy) in scan.rows {
                indexed.copies.entry(id).or_default().push(copy);
            }
            if scan.is_complete {
                indexed.whole_indexes += 1;
            }
            if indexed.list_every_game() {
                break;
            }
        }
        indexed
    }

    /// Whether enough indexes are whole for [`Self::ids`] to be the full list of games.
    pub fn list_every_game(&self) -> bool {
        self.whole_indexes >= WHOLE_COPIES
    }

    /// Lists the games that at least two indexes have. An id that only one of them has may be a flipped bit.
    pub fn ids(&self) -> impl Iterator<Item = i64> {
        self.copies
            .iter()
            .filter(|(_, copies)| copies.len() >= WHOLE_COPIES)
            .map(|(&id, _)| id)
    }

    /// Gives what most copies say of a game, or `None` if there is no copy. The row breaks a tie, as it is added last
    /// and `max_by_key` takes the last of equals.
    pub fn of(&self, id: i64, row: Option<&NamedRow>) -> Option<Ownership> {
        let mut copies = self.copies.get(&id).cloned().unwrap_or_default();
        copies.extend(row.and_then(Ownership::of));
        let votes = |ownership: &&Ownership| copies.iter().filter(|copy| copy == ownership).count();
        copies.iter().max_by_key(votes).cloned()
    }
}

//! Whose each game is. A replay does not say, but the game's row does, and so does each index that
//! orders the list of games. So the marks outlive their row, and a flipped bit in one copy is outvoted.

use super::remains::Remains;
use super::table::{Row, Table};
use std::collections::BTreeMap;

/// Two copies and the row are enough for a majority. More are read only where these are damaged.
const WHOLE_COPIES: usize = 2;

#[derive(Clone, PartialEq)]
pub struct Marks {
    pub is_imported: bool,
    /// It is an imported game that the player has called their own.
    pub is_claimed: bool,
    pub player: String,
}

impl Marks {
    fn of(row: &Row) -> Option<Self> {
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

/// The marks that the indexes have, by the numbers of their games.
#[derive(Default)]
pub struct IndexedMarks {
    copies: BTreeMap<i64, Vec<Marks>>,
    whole_indexes: usize,
}

impl IndexedMarks {
    /// The indexes of a sound table say nothing that its rows do not, so they are not read.
    pub fn read(remains: &Remains) -> Self {
        let mut marks = Self::default();
        if !remains.is_damaged(Table::Games) {
            return marks;
        }
        let with_all_marks = "SELECT list.name FROM pragma_index_list('games') AS list WHERE NOT partial AND
            (SELECT count(DISTINCT name) FROM pragma_index_info(list.name) WHERE name IN ('imported', 'claimed', 'player')) = 3";
        for index in remains
            .scan(with_all_marks, |row| row.get::<_, String>(0))
            .rows
        {
            let select =
                format!("SELECT id, imported, claimed, player FROM games INDEXED BY \"{index}\"");
            let scan = remains.scan(&select, |row| {
                let marks = Marks {
                    is_imported: row.get(1)?,
                    is_claimed: row.get(2)?,
                    player: row.get(3)?,
                };
                Ok((row.get::<_, i64>(0)?, marks))
            });
            for (id, copy) in scan.rows {
                marks.copies.entry(id).or_default().push(copy);
            }
            marks.whole_indexes += usize::from(scan.is_complete);
            if marks.list_every_game() {
                break;
            }
        }
        marks
    }

    pub fn list_every_game(&self) -> bool {
        self.whole_indexes >= WHOLE_COPIES
    }

    /// The games that they agree on. A number that only one of them has may be a flipped bit.
    pub fn ids(&self) -> impl Iterator<Item = i64> {
        self.copies
            .iter()
            .filter(|(_, copies)| copies.len() >= WHOLE_COPIES)
            .map(|(&id, _)| id)
    }

    /// What most copies say of a game. The row breaks a tie.
    pub fn of(&self, id: i64, row: Option<&Row>) -> Option<Marks> {
        let mut copies = self.copies.get(&id).cloned().unwrap_or_default();
        copies.extend(row.and_then(Marks::of));
        let votes = |marks: &&Marks| copies.iter().filter(|copy| copy == marks).count();
        copies.iter().max_by_key(votes).cloned()
    }
}

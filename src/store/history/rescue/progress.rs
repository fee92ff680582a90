//! Copies the lessons, the tries at drills, the mistakes that were practised and the latest reset
//! of scores. What the target has already is not added again.

use super::games::NewIds;
use super::report::{Progress, Rescued};
use super::source::SourceHistory;
use super::table::{NamedRow, RescuedTable};
use crate::store::history::error::HistoryError;
use crate::store::history::lookups;
use rusqlite::Connection;
use std::collections::{BTreeSet, HashSet};

/// What came of one table.
#[derive(Default)]
struct Copied {
    added: usize,
    /// How many rows the schema refused, or had lost their game.
    dropped: usize,
}

impl Copied {
    fn insert(
        &mut self,
        target: &Connection,
        table: RescuedTable,
        row: &NamedRow,
    ) -> Result<(), HistoryError> {
        if table.insert(target, row)? {
            self.added += 1;
        } else {
            self.dropped += 1;
        }
        Ok(())
    }
}

pub fn copy(
    source: &SourceHistory,
    target: &Connection,
    ids: &NewIds,
    rescued: &mut Rescued,
) -> Result<(), HistoryError> {
    let parts = [
        (
            Progress::Lessons,
            RescuedTable::Lessons,
            copy_lessons(source, target)?,
        ),
        (
            Progress::Drills,
            RescuedTable::Tries,
            copy_tries(source, target)?,
        ),
        (
            Progress::Mistakes,
            RescuedTable::Mistakes,
            copy_mistakes(source, target, ids)?,
        ),
        (
            Progress::Reset,
            RescuedTable::Resets,
            copy_reset(source, target, ids)?,
        ),
    ];
    for (part, table, copied) in parts {
        if copied.added > 0 {
            rescued.restored.push(part);
        }
        if copied.dropped > 0 || source.is_damaged(table) {
            rescued.in_doubt.push(part);
        }
    }
    Ok(())
}

fn copy_lessons(source: &SourceHistory, target: &Connection) -> Result<Copied, HistoryError> {
    let mut rows = source.rows(RescuedTable::Lessons);
    // SQLite answers this from the index of names, which may have outlived the table. It has no dates.
    for name in source
        .scan("SELECT name FROM lessons ORDER BY name", |row| {
            row.get::<_, String>(0)
        })
        .rows
    {
        let mut row = NamedRow::default();
        row.set("name", name);
        row.set("date_ms", 0);
        rows.push(row);
    }
    let mut copied = Copied::default();
    let mut is_done = target.prepare("SELECT 1 FROM lessons WHERE name = ?")?;
    for row in rows {
        if !is_done.exists([row.get("name")])? {
            copied.insert(target, RescuedTable::Lessons, &row)?;
        }
    }
    Ok(copied)
}

fn copy_tries(source: &SourceHistory, target: &Connection) -> Result<Copied, HistoryError> {
    let columns = RescuedTable::Tries.columns(target)?;
    let identity =
        |row: &NamedRow| ["date_ms", "drill_rating", "time_ms"].map(|column| row.integer(column));
    let mut select = target.prepare("SELECT * FROM tries")?;
    let known: HashSet<_> = select
        .query_map([], |row| Ok(identity(&NamedRow::read(row, &columns))))?
        .collect::<Result<_, _>>()?;
    let mut copied = Copied::default();
    for row in source.rows(RescuedTable::Tries) {
        if !known.contains(&identity(&row)) {
            copied.insert(target, RescuedTable::Tries, &row)?;
        }
    }
    Ok(copied)
}

/// Copies the mistakes that have been practised. The others, whose `due_ms` is 0, are left for the analysis of
/// games to find again.
fn copy_mistakes(
    source: &SourceHistory,
    target: &Connection,
    ids: &NewIds,
) -> Result<Copied, HistoryError> {
    let mut copied = Copied::default();
    let mut is_practised =
        target.prepare("SELECT 1 FROM mistakes WHERE position = ? AND due_ms IS NOT 0")?;
    for mut row in source.rows(RescuedTable::Mistakes) {
        if row.integer("due_ms") == Some(0) || is_practised.exists([row.get("position")])? {
            continue;
        }
        let Some(&game) = row.integer("game").and_then(|old_id| ids.get(&old_id)) else {
            copied.dropped += 1;
            continue;
        };
        row.set("game", game);
        target.execute(
            "DELETE FROM mistakes WHERE position = ?",
            [row.get("position")],
        )?;
        copied.insert(target, RescuedTable::Mistakes, &row)?;
    }
    Ok(copied)
}

/// Copies the effect of Reset Scores, so that the games which it covered hold no records in the target either.
///
/// A reset covers every game up to an id. But in the target those games may come after others, whose records must
/// stand. So the target's reset moves on only as far as every game is covered, and each covered game beyond that is
/// marked as unranked. If games 1, 2 and 5 are covered, the reset goes after game 2, and game 5 is marked.
fn copy_reset(
    source: &SourceHistory,
    target: &Connection,
    ids: &NewIds,
) -> Result<Copied, HistoryError> {
    let last_game = source
        .rows(RescuedTable::Resets)
        .iter()
        .filter_map(|row| row.integer("last_game"))
        .max();
    let mut covered: BTreeSet<i64> = ids
        .range(..=last_game.unwrap_or(0))
        .map(|(_, &id)| id)
        .collect();
    covered.extend(
        unranked_wins(source)
            .iter()
            .filter_map(|old_id| ids.get(old_id)),
    );

    let own_reset = lookups::last_game_before_reset(target)?;
    let mut new_reset = own_reset;
    let mut select = target.prepare("SELECT id FROM games WHERE id > ? ORDER BY id")?;
    for id in select.query_map([own_reset], |row| row.get(0))? {
        let id = id?;
        if !covered.contains(&id) {
            break;
        }
        new_reset = id;
    }
    let mut copied = Copied::default();
    if new_reset > own_reset {
        copied.added += target.execute("INSERT INTO resets VALUES (?)", [new_reset])?;
    }
    for id in covered.range(new_reset + 1..) {
        copied.added += target.execute(
            "UPDATE games SET ranked_win = 0 WHERE id = ? AND ranked_win",
            [id],
        )?;
    }
    Ok(copied)
}

/// Lists the wins that [`copy_reset`] marked as unranked when the source itself imported a backup.
fn unranked_wins(source: &SourceHistory) -> Vec<i64> {
    let ids = |select| source.scan(select, |row| row.get::<_, i64>(0)).rows;
    let mut wins = ids("SELECT id FROM games NOT INDEXED
        WHERE (NOT imported OR claimed) AND outcome = 'won' AND tags = 0 AND NOT ranked_win");
    // The index must agree with the row, so that no flipped bit takes a record away.
    let ranked = HashSet::<i64>::from_iter(ids(
        "SELECT id FROM games INDEXED BY best_times WHERE ranked_win",
    ));
    wins.retain(|id| !ranked.contains(id));
    wins
}

//! Carries over the lessons, the tries at drills, the mistakes that were practised and the latest reset
//! of scores. What the sound history has already is not added again.

use super::games::NewIds;
use super::remains::Remains;
use super::table::{Row, Table};
use super::{Progress, Rescued};
use crate::store::history::fault::Fault;
use rusqlite::Connection;
use std::collections::{BTreeSet, HashSet};

/// What came of one table.
#[derive(Default)]
struct Carried {
    added: usize,
    /// Rows that the damage had left unfit, or without their game.
    dropped: usize,
}

impl Carried {
    fn insert(&mut self, sound: &Connection, table: Table, row: &Row) -> Result<(), Fault> {
        if table.insert(sound, row)? {
            self.added += 1;
        } else {
            self.dropped += 1;
        }
        Ok(())
    }
}

pub fn carry(
    remains: &Remains,
    sound: &Connection,
    ids: &NewIds,
    rescued: &mut Rescued,
) -> Result<(), Fault> {
    let parts = [
        (Progress::Lessons, Table::Lessons, lessons(remains, sound)?),
        (Progress::Drills, Table::Tries, tries(remains, sound)?),
        (
            Progress::Mistakes,
            Table::Mistakes,
            mistakes(remains, sound, ids)?,
        ),
        (Progress::Reset, Table::Resets, reset(remains, sound, ids)?),
    ];
    for (part, table, carried) in parts {
        if carried.added > 0 {
            rescued.restored.push(part);
        }
        if carried.dropped > 0 || remains.is_damaged(table) {
            rescued.in_doubt.push(part);
        }
    }
    Ok(())
}

fn lessons(remains: &Remains, sound: &Connection) -> Result<Carried, Fault> {
    let mut rows = remains.rows(Table::Lessons);
    // SQLite answers this from the index of names, which may have outlived the table. It has no dates.
    for name in remains
        .scan("SELECT name FROM lessons ORDER BY name", |row| {
            row.get::<_, String>(0)
        })
        .rows
    {
        let mut row = Row::default();
        row.set("name", name);
        row.set("date_ms", 0);
        rows.push(row);
    }
    let mut carried = Carried::default();
    let mut is_done = sound.prepare("SELECT 1 FROM lessons WHERE name = ?")?;
    for row in rows {
        if !is_done.exists([row.get("name")])? {
            carried.insert(sound, Table::Lessons, &row)?;
        }
    }
    Ok(carried)
}

fn tries(remains: &Remains, sound: &Connection) -> Result<Carried, Fault> {
    let columns = Table::Tries.columns(sound)?;
    let identity =
        |row: &Row| ["date_ms", "drill_rating", "time_ms"].map(|column| row.integer(column));
    let mut select = sound.prepare("SELECT * FROM tries")?;
    let known: HashSet<_> = select
        .query_map([], |row| Ok(identity(&Row::read(row, &columns))))?
        .collect::<Result<_, _>>()?;
    let mut carried = Carried::default();
    for row in remains.rows(Table::Tries) {
        if !known.contains(&identity(&row)) {
            carried.insert(sound, Table::Tries, &row)?;
        }
    }
    Ok(carried)
}

/// A mistake that was never practised is due at 0. Those are left for analysis to find again.
fn mistakes(remains: &Remains, sound: &Connection, ids: &NewIds) -> Result<Carried, Fault> {
    let mut carried = Carried::default();
    let mut is_practised =
        sound.prepare("SELECT 1 FROM mistakes WHERE position = ? AND due_ms IS NOT 0")?;
    for mut row in remains.rows(Table::Mistakes) {
        if row.integer("due_ms") == Some(0) || is_practised.exists([row.get("position")])? {
            continue;
        }
        let Some(&game) = row.integer("game").and_then(|old_id| ids.get(&old_id)) else {
            carried.dropped += 1;
            continue;
        };
        row.set("game", game);
        sound.execute(
            "DELETE FROM mistakes WHERE position = ?",
            [row.get("position")],
        )?;
        carried.insert(sound, Table::Mistakes, &row)?;
    }
    Ok(carried)
}

/// A reset covers every game up to a number. In the sound history the games that it covered may come
/// after others, whose records must stand. Those games are taken out of the running one by one.
fn reset(remains: &Remains, sound: &Connection, ids: &NewIds) -> Result<Carried, Fault> {
    let last_game = remains
        .rows(Table::Resets)
        .iter()
        .filter_map(|row| row.integer("last_game"))
        .max();
    let mut covered: BTreeSet<i64> = ids
        .range(..=last_game.unwrap_or(0))
        .map(|(_, &id)| id)
        .collect();
    covered.extend(
        wins_out_of_the_running(remains)
            .iter()
            .filter_map(|old_id| ids.get(old_id)),
    );

    let own_reset: i64 = sound.query_row(
        "SELECT coalesce(max(last_game), 0) FROM resets",
        [],
        |row| row.get(0),
    )?;
    let mut new_reset = own_reset;
    let mut select = sound.prepare("SELECT id FROM games WHERE id > ? ORDER BY id")?;
    for id in select.query_map([own_reset], |row| row.get(0))? {
        let id = id?;
        if !covered.contains(&id) {
            break;
        }
        new_reset = id;
    }
    let mut carried = Carried::default();
    if new_reset > own_reset {
        carried.added += sound.execute("INSERT INTO resets VALUES (?)", [new_reset])?;
    }
    for id in covered.range(new_reset + 1..) {
        carried.added += sound.execute(
            "UPDATE games SET ranked_win = 0 WHERE id = ? AND ranked_win",
            [id],
        )?;
    }
    Ok(carried)
}

/// The wins that [`reset`] took out of the running when the other history itself imported a backup.
fn wins_out_of_the_running(remains: &Remains) -> Vec<i64> {
    let ids = |select| remains.scan(select, |row| row.get::<_, i64>(0)).rows;
    let mut wins = ids("SELECT id FROM games NOT INDEXED
        WHERE (NOT imported OR claimed) AND outcome = 'won' AND tags = 0 AND NOT ranked_win");
    // The index must agree with the row, so that no flipped bit takes a record away.
    let ranked = HashSet::<i64>::from_iter(ids(
        "SELECT id FROM games INDEXED BY best_times WHERE ranked_win",
    ));
    wins.retain(|id| !ranked.contains(id));
    wins
}

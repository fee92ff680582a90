//! Carries all that can be read of a damaged history into a sound one.

use super::entry::{Entry, Source};
use super::fault::Fault;
use super::listing;
use super::pages::{Pages, Place};
use crate::store::native;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};
use std::collections::{BTreeMap, HashMap};
use std::path::Path;

/// The columns that a game had in the first version.
const FIRST_COLUMNS: usize = 35;
/// What a game's replay does not say of it.
const NOT_IN_THE_REPLAY: [&str; 5] = ["journal", "player", "verdict", "claimed", "ranked_win"];
/// The other tables, which their numbers of columns tell apart.
const OTHER_TABLES: [&str; 4] = ["resets", "lessons", "tries", "mistakes"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rescued {
    pub games: usize,
    /// Those of them that have kept only their figures.
    pub without_replay: usize,
    /// Games that were in the sound history already.
    pub known: usize,
    /// The numbers that no game was found for. Each was lost, or deleted by the player.
    pub missing: usize,
}

/// Where a game's row and its replay are.
#[derive(Default)]
struct Remains {
    row: Option<Place>,
    replay: Option<Place>,
}

fn columns_of(connection: &Connection, table: &str) -> rusqlite::Result<Vec<String>> {
    connection
        .prepare("SELECT name FROM pragma_table_info(?)")?
        .query_map([table], |row| row.get(0))?
        .collect()
}

/// Inserts a row as it was found. Returns whether it was fit for that.
fn insert(connection: &Connection, table: &str, row: &[(&str, Value)]) -> Result<bool, Fault> {
    let names: Vec<&str> = row.iter().map(|&(name, _)| name).collect();
    let insert =
        format!("INSERT INTO {table} ({}) VALUES ({})", names.join(", "), vec!["?"; names.len()].join(", "));
    match connection
        .execute(&insert, params_from_iter(row.iter().map(|(_, value)| value)))
        .map_err(Fault::from)
    {
        Err(Fault::Damaged) => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

/// `is_its_heir`: the sound history takes the damaged one's place, so the games keep their numbers
/// and the other tables come too. With the tally come the ids that the games with a replay now have.
pub fn rescue(damaged: &Path, sound: &Connection, is_its_heir: bool) -> Result<(Rescued, Vec<i64>), Fault> {
    let (mut pages, mut games, mut last_id) = (Pages::open(damaged)?, BTreeMap::<i64, Remains>::new(), 0);
    let others: Vec<_> = OTHER_TABLES
        .iter()
        .map(|&table| Ok((table, columns_of(sound, table)?)))
        .collect::<rusqlite::Result<_>>()?;
    for place in pages.places() {
        let Some((id, values)) = pages.row(place) else { continue };
        match &values[..] {
            [Value::Null, Value::Blob(_)] => games.entry(id).or_default().replay = Some(place),
            [Value::Text(table), Value::Integer(id)] if table == "games" => last_id = *id,
            _ if values.len() >= FIRST_COLUMNS => games.entry(id).or_default().row = Some(place),
            _ => {
                if let Some((table, columns)) =
                    others.iter().find(|(_, columns)| is_its_heir && columns.len() == values.len())
                {
                    insert(
                        sound,
                        table,
                        &columns.iter().map(String::as_str).zip(values).collect::<Vec<_>>(),
                    )?;
                }
            }
        }
    }
    // A damaged number must not use up all the others.
    let highest = last_id.clamp(0, i64::from(u32::MAX)).max(2 * games.len() as i64);
    let (columns, mut rescued, mut ids) = (columns_of(sound, "games")?, Rescued::default(), Vec::new());
    // Those with a replay first, so that a row which has only lost its number is known for what it is.
    let mut games: Vec<_> = games.into_iter().collect();
    games.sort_by_key(|(_, remains)| remains.replay.is_none());
    for (id, remains) in games {
        let mut read = |place: Option<Place>| pages.row(place?).map(|(_, values)| values);
        let row: HashMap<&str, Value> =
            columns.iter().map(String::as_str).zip(read(remains.row).unwrap_or_default()).collect();
        let bytes = read(remains.replay)
            .and_then(|mut values| if let Value::Blob(bytes) = values.pop()? { Some(bytes) } else { None });
        let id = Some(id).filter(|id| is_its_heir && (1..=highest).contains(id));
        match bytes.and_then(|bytes| native::decode(&bytes).ok()) {
            Some((replay, _)) => rebuild(sound, id, &Entry::of(&replay), &row, &mut rescued, &mut ids)?,
            None => keep_figures(sound, id, row, &mut rescued)?,
        }
    }
    rescued.missing = (last_id.min(highest).max(0) as usize).saturating_sub(rescued.games + rescued.known);
    if is_its_heir {
        sound.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'games'",
            [last_id.min(highest)],
        )?;
    }
    Ok((rescued, ids))
}

fn is_free(sound: &Connection, id: i64) -> bool {
    sound.prepare("SELECT 1 FROM games WHERE id = ?").and_then(|mut select| select.exists([id])) == Ok(false)
}

/// A replay has a checksum and a row has none, so the row is made anew.
fn rebuild(
    sound: &Connection,
    id: Option<i64>,
    entry: &Entry,
    row: &HashMap<&str, Value>,
    rescued: &mut Rescued,
    ids: &mut Vec<i64>,
) -> Result<(), Fault> {
    if let Some(stored) = entry.stored_as(sound)?.filter(|_| id.is_none()) {
        rescued.known += 1;
        ids.push(stored);
        return Ok(());
    }
    let is_imported =
        row.get("imported").map_or(entry.is_foreign(), |imported| *imported != Value::Integer(0));
    let id = entry.insert(
        sound,
        id.filter(|&id| is_free(sound, id)),
        if is_imported { Source::File } else { Source::Played(None) },
    )?;
    for (column, value) in NOT_IN_THE_REPLAY.iter().filter_map(|&column| Some((column, row.get(column)?))) {
        // A value that its column refuses is one more thing that the damage took.
        drop(sound.execute(&format!("UPDATE games SET {column} = ? WHERE id = ?"), (value, id)));
    }
    rescued.games += 1;
    ids.push(id);
    Ok(())
}

fn keep_figures(
    sound: &Connection,
    id: Option<i64>,
    mut row: HashMap<&str, Value>,
    rescued: &mut Rescued,
) -> Result<(), Fault> {
    let (Some(fingerprint), Some(span), Some(date)) =
        (row.get("fingerprint"), row.get("span_ms"), row.get("date_ms"))
    else {
        return Ok(());
    };
    if sound
        .prepare("SELECT 1 FROM games WHERE fingerprint = ? AND span_ms = ? AND date_ms IS ?")?
        .exists((fingerprint, span, date))?
    {
        rescued.known += 1;
        return Ok(());
    }
    row.insert("id", id.filter(|&id| is_free(sound, id)).map_or(Value::Null, Value::Integer));
    if insert(sound, "games", &row.into_iter().collect::<Vec<_>>())? {
        let id = sound.last_insert_rowid();
        if sound.query_row("SELECT * FROM games WHERE id = ?", [id], listing::read).is_ok() {
            rescued.games += 1;
            rescued.without_replay += 1;
        } else {
            sound.execute("DELETE FROM games WHERE id = ?", [id])?;
        }
    }
    Ok(())
}

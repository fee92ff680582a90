//! First tries at drills, and the rating that comes of them.

use crate::review::median;
use crate::solver::Pattern;
use crate::store::History;
use crate::training::{FIRST_RATING, Standing, next_rating};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};

#[derive(Clone, Copy)]
pub struct Try {
    pub date_ms: i64,
    pub pattern: Pattern,
    pub drill_rating: i32,
    pub is_solved: bool,
    pub time_ms: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub tried: usize,
    pub solved: usize,
    /// Of those that were solved.
    pub median_ms: Option<u32>,
}

pub struct Record {
    /// From the first rating to the present one.
    pub ratings: Vec<i32>,
    pub all: Score,
    /// In the order of [`Pattern::PROVED`].
    pub scores: [Score; Pattern::PROVED.len()],
}

fn latest_rating(connection: &Connection) -> rusqlite::Result<i32> {
    let select =
        "SELECT rating FROM tries WHERE rating IS NOT NULL ORDER BY date_ms DESC, rowid DESC LIMIT 1";
    Ok(connection.query_row(select, [], |row| row.get(0)).optional()?.unwrap_or(FIRST_RATING))
}

pub fn rating(history: &History) -> Result<i32> {
    history.read(latest_rating)
}

pub(super) fn insert(
    connection: &Connection,
    first: Try,
    course: &str,
    rating: Option<i32>,
) -> rusqlite::Result<()> {
    let Try { date_ms, pattern, drill_rating, is_solved, time_ms } = first;
    let row = params![date_ms, pattern.name(), drill_rating, is_solved, time_ms, course, rating];
    connection.execute("INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?)", row).map(drop)
}

/// `was_named`: the player chose the pattern.
pub fn rate(history: &History, first: Try, was_named: bool) -> Result<Standing> {
    history.write(|connection| {
        let earlier: u32 = connection.query_row("SELECT count(rating) FROM tries", [], |row| row.get(0))?;
        let before = latest_rating(connection)?;
        let after = next_rating(before, earlier as usize, first.drill_rating, first.is_solved, was_named);
        insert(connection, first, if was_named { "pattern" } else { "mixed" }, Some(after))?;
        Ok(Standing::Rated { before, after })
    })
}

pub fn record(history: &History) -> Result<Record> {
    let select = "SELECT pattern, solved, time_ms, rating FROM tries ORDER BY date_ms, rowid";
    let tries: Vec<(String, bool, u32, Option<i32>)> = history
        .read(|connection| connection.prepare(select)?.query_map([], |row| row.try_into())?.collect())?;
    let score = |pattern: Option<Pattern>| {
        let own = || tries.iter().filter(|(name, ..)| pattern.is_none_or(|pattern| name == pattern.name()));
        let times: Vec<u32> =
            own().filter(|&&(_, solved, ..)| solved).map(|&(_, _, time_ms, _)| time_ms).collect();
        Score { tried: own().count(), solved: times.len(), median_ms: median(times) }
    };
    let ratings = [FIRST_RATING].into_iter().chain(tries.iter().filter_map(|&(.., rating)| rating)).collect();
    Ok(Record { ratings, all: score(None), scores: Pattern::PROVED.map(Some).map(score) })
}

//! First tries at drills, and the rating that comes of them.

use crate::review::median;
use crate::solver::Pattern;
use crate::store::History;
use crate::training::{FIRST_RATING, Standing, next_rating};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};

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
    /// Of the drills of the mixed course.
    pub mixed: Score,
    /// Of the drills of every course, in the order of [`Pattern::PROVED`].
    pub scores: [Score; Pattern::PROVED.len()],
}

fn latest_rating(connection: &Connection) -> rusqlite::Result<i32> {
    let select = "SELECT rating FROM tries WHERE rating IS NOT NULL ORDER BY date_ms DESC, rowid DESC LIMIT 1";
    Ok(connection
        .query_row(select, [], |row| row.get(0))
        .optional()?
        .unwrap_or(FIRST_RATING))
}

pub fn rating(history: &History) -> Result<i32> {
    history.read(latest_rating)
}

/// The dates of the tries are their order, which has to outlast a salvage or the import of a backup.
/// So a try is never dated before an earlier one, even if the clock was ahead then or is behind now.
pub(super) fn insert(
    connection: &Connection,
    first: Try,
    course: &str,
    rating: Option<i32>,
) -> rusqlite::Result<()> {
    let Try {
        date_ms,
        pattern,
        drill_rating,
        is_solved,
        time_ms,
    } = first;
    let latest_ms: Option<i64> =
        connection.query_row("SELECT max(date_ms) FROM tries", [], |row| row.get(0))?;
    let date_ms = latest_ms.map_or(date_ms, |latest_ms| {
        date_ms.max(latest_ms.saturating_add(1))
    });
    let row = params![
        date_ms,
        pattern.name(),
        drill_rating,
        is_solved,
        time_ms,
        course,
        rating
    ];
    connection
        .execute("INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        .map(drop)
}

/// `was_named`: the player chose the pattern.
pub fn rate(history: &History, first: Try, was_named: bool) -> Result<Standing> {
    history.write(|connection| {
        let earlier: u32 =
            connection.query_row("SELECT count(rating) FROM tries", [], |row| row.get(0))?;
        let before = latest_rating(connection)?;
        let after = next_rating(
            before,
            earlier as usize,
            first.drill_rating,
            first.is_solved,
            was_named,
        );
        insert(
            connection,
            first,
            if was_named { "pattern" } else { "mixed" },
            Some(after),
        )?;
        Ok(Standing::Rated { before, after })
    })
}

struct StoredTry {
    pattern: Option<Pattern>,
    is_mixed: bool,
    is_solved: bool,
    time_ms: u32,
    /// The player's rating after it, if it was rated.
    rating: Option<i32>,
}

impl StoredTry {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            pattern: Pattern::named(row.get_ref("pattern")?.as_str()?),
            is_mixed: row.get_ref("course")?.as_str()? == "mixed",
            is_solved: row.get("solved")?,
            time_ms: row.get("time_ms")?,
            rating: row.get("rating")?,
        })
    }
}

fn score<'t>(tries: impl Iterator<Item = &'t StoredTry>) -> Score {
    let mut tried = 0;
    let mut solved_times = Vec::new();
    for stored in tries {
        tried += 1;
        if stored.is_solved {
            solved_times.push(stored.time_ms);
        }
    }
    Score {
        tried,
        solved: solved_times.len(),
        median_ms: median(solved_times),
    }
}

pub fn record(history: &History) -> Result<Record> {
    let select =
        "SELECT pattern, course, solved, time_ms, rating FROM tries ORDER BY date_ms, rowid";
    let tries: Vec<StoredTry> = history.read(|connection| {
        connection
            .prepare(select)?
            .query_map([], StoredTry::read)?
            .collect()
    })?;
    let later_ratings = tries.iter().filter_map(|stored| stored.rating);
    let score_of = |pattern| {
        score(
            tries
                .iter()
                .filter(|stored| stored.pattern == Some(pattern)),
        )
    };
    Ok(Record {
        ratings: [FIRST_RATING].into_iter().chain(later_ratings).collect(),
        mixed: score(tries.iter().filter(|stored| stored.is_mixed)),
        scores: Pattern::PROVED.map(score_of),
    })
}

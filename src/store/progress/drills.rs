//! Stores the first try at a drill, each time that one is shown. A rated try also holds the player's rating after it.

use crate::review::median;
use crate::solver::Pattern;
use crate::store::History;
use crate::training::{FIRST_RATING, TryOutcome, next_rating};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Row, params};

/// The column `course` has this for a dealt drill whose pattern the player was not told.
const MIXED_COURSE: &str = "mixed";
/// It has this for a dealt drill of a pattern that the player chose.
const PATTERN_COURSE: &str = "pattern";
/// It has this for a drill that was cut from a stored game, even one that the player has not claimed as their own.
const OWN_COURSE: &str = "own";

/// The player's first try at a drill.
#[derive(Clone, Copy, Debug)]
pub struct Try {
    pub date_ms: i64,
    pub pattern: Pattern,
    /// How hard the drill is, on the scale of the player's rating.
    pub drill_rating: i32,
    /// Whether the player finished the drill without a wrong move.
    pub is_solved: bool,
    pub time_ms: u32,
}

/// How the player has done in some drills.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub tried: usize,
    pub solved: usize,
    /// The median time of the drills that were solved.
    pub median_ms: Option<u32>,
}

/// How the player has done in all drills so far.
pub struct DrillResults {
    /// Every rating that the player has had, from the first to the present one.
    pub ratings: Vec<i32>,
    /// The score in the mixed course.
    pub mixed: Score,
    /// The score for each pattern, over all courses, in the order of [`Pattern::PROVED`].
    pub scores: [Score; Pattern::PROVED.len()],
}

/// The player's present rating.
pub fn rating(history: &History) -> Result<i32> {
    history.read(latest_rating)
}

fn latest_rating(connection: &Connection) -> rusqlite::Result<i32> {
    let select = "SELECT rating FROM tries WHERE rating IS NOT NULL ORDER BY date_ms DESC, rowid DESC LIMIT 1";
    let rating = connection
        .query_row(select, [], |row| row.get(0))
        .optional()?;
    Ok(rating.unwrap_or(FIRST_RATING))
}

/// Stores a try at a dealt drill, and changes the rating. `was_named` says that the player chose the pattern.
pub fn rate(history: &History, first_try: Try, was_named: bool) -> Result<TryOutcome> {
    let course = if was_named {
        PATTERN_COURSE
    } else {
        MIXED_COURSE
    };
    history.write(|connection| {
        let earlier_tries: u32 =
            connection.query_row("SELECT count(rating) FROM tries", [], |row| row.get(0))?;
        let before = latest_rating(connection)?;
        let after = next_rating(
            before,
            earlier_tries as usize,
            first_try.drill_rating,
            first_try.is_solved,
            was_named,
        );
        insert(connection, first_try, course, Some(after))?;
        Ok(TryOutcome::Rated { before, after })
    })
}

/// Stores a try at a position from a stored game, which leaves the rating as it is.
pub fn store_unrated(history: &History, first_try: Try) -> Result<()> {
    history.write(|connection| insert_unrated(connection, first_try))
}

/// Does what [`store_unrated`] does, within a transaction that is under way.
pub(super) fn insert_unrated(connection: &Connection, first_try: Try) -> rusqlite::Result<()> {
    insert(connection, first_try, OWN_COURSE, None)
}

fn insert(
    connection: &Connection,
    first_try: Try,
    course: &str,
    rating: Option<i32>,
) -> rusqlite::Result<()> {
    // The dates of the tries are their order, which has to outlast the mending of damage or the import of a backup.
    // So a try is never dated before an earlier one, even if the clock was ahead then or is behind now.
    let latest_ms: Option<i64> =
        connection.query_row("SELECT max(date_ms) FROM tries", [], |row| row.get(0))?;
    let date_ms = match latest_ms {
        Some(latest_ms) => first_try.date_ms.max(latest_ms.saturating_add(1)),
        None => first_try.date_ms,
    };
    let row = params![
        date_ms,
        first_try.pattern.name(),
        first_try.drill_rating,
        first_try.is_solved,
        first_try.time_ms,
        course,
        rating
    ];
    connection.execute("INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?)", row)?;
    Ok(())
}

/// Adds up all the tries.
pub fn results(history: &History) -> Result<DrillResults> {
    let select =
        "SELECT pattern, course, solved, time_ms, rating FROM tries ORDER BY date_ms, rowid";
    let tries: Vec<StoredTry> = history.read(|connection| {
        connection
            .prepare(select)?
            .query_map([], StoredTry::from_row)?
            .collect()
    })?;
    let mut ratings = vec![FIRST_RATING];
    ratings.extend(tries.iter().filter_map(|stored| stored.rating));
    let score_of_pattern = |pattern| score(&tries, |stored| stored.pattern == Some(pattern));
    Ok(DrillResults {
        ratings,
        mixed: score(&tries, |stored| stored.is_mixed),
        scores: Pattern::PROVED.map(score_of_pattern),
    })
}

struct StoredTry {
    /// It is `None` if this version does not know the pattern's name.
    pattern: Option<Pattern>,
    is_mixed: bool,
    is_solved: bool,
    time_ms: u32,
    /// The player's rating after the try, if it was rated.
    rating: Option<i32>,
}

impl StoredTry {
    fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            pattern: Pattern::named(row.get_ref("pattern")?.as_str()?),
            is_mixed: row.get_ref("course")?.as_str()? == MIXED_COURSE,
            is_solved: row.get("solved")?,
            time_ms: row.get("time_ms")?,
            rating: row.get("rating")?,
        })
    }
}

/// The score of those tries that `is_included` picks.
fn score(tries: &[StoredTry], is_included: impl Fn(&StoredTry) -> bool) -> Score {
    let mut tried = 0;
    let mut solved_times_ms = Vec::new();
    for stored in tries.iter().filter(|stored| is_included(stored)) {
        tried += 1;
        if stored.is_solved {
            solved_times_ms.push(stored.time_ms);
        }
    }
    Score {
        tried,
        solved: solved_times_ms.len(),
        median_ms: median(solved_times_ms),
    }
}

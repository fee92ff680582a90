//! Converts between the model's types and the columns of the table `games`.
//!
//! A value that the model's type cannot hold is an error, and is not passed on.

use crate::formats::native::{decode_tags, decode_tiling, encode_tiling};
use crate::model::{Grid, Outcome, Rules, Spec, Tags, Tiling, Verdict};
use rusqlite::types::{FromSqlError, ValueRef};
use rusqlite::{Result, Row};

/// A condition that picks the games of one category, which is a tiling and a size of board with a set of rules.
/// [`category`] gives the values for it.
pub const IN_CATEGORY: &str =
    "tiling = ?1 AND width = ?2 AND height = ?3 AND mines = ?4 AND rules = ?5";

/// What the columns `zini` and `human_zini` hold for a tiling that has no such figure. They cannot be null.
const NO_ZINI: i64 = -1;

pub fn category(spec: Spec, rules: Rules) -> [i64; 5] {
    [
        encode_tiling(spec.tiling()).into(),
        spec.width() as i64,
        spec.height() as i64,
        spec.mines() as i64,
        rules.to_byte().into(),
    ]
}

/// Reads a column that counts something, and so cannot be negative.
pub fn count(row: &Row, column: &str) -> Result<usize> {
    let count: u32 = row.get(column)?;
    Ok(count as usize)
}

/// An unfinished game has no outcome.
pub fn outcome(row: &Row) -> Result<Option<Outcome>> {
    let name = row.get_ref("outcome")?.as_str()?;
    for outcome in [Some(Outcome::Won), Some(Outcome::Lost), None] {
        if Outcome::name_of(outcome) == name {
            return Ok(outcome);
        }
    }
    Err(FromSqlError::InvalidType.into())
}

pub fn spec(row: &Row) -> Result<Spec> {
    let grid = Grid {
        width: count(row, "width")?,
        height: count(row, "height")?,
        tiling: tiling(row)?,
    };
    let mines = count(row, "mines")?;
    Ok(Spec::of_grid(grid, mines).map_err(FromSqlError::other)?)
}

fn tiling(row: &Row) -> Result<Tiling> {
    let byte = row.get("tiling")?;
    Ok(decode_tiling(byte).ok_or(FromSqlError::OutOfRange(byte.into()))?)
}

/// Gives the value to store for either kind of ZiNi, which only classic boards have.
pub fn stored_zini(spec: Spec, zini: usize) -> i64 {
    if spec.tiling().is_classic() {
        zini as i64
    } else {
        NO_ZINI
    }
}

/// Reads either kind of ZiNi as `BoardFigures` holds it, which is as 0 for a board that has none.
pub fn zini(row: &Row, column: &str) -> Result<usize> {
    if tiling(row)?.is_classic() {
        count(row, column)
    } else {
        Ok(0)
    }
}

pub fn rules(row: &Row) -> Result<Rules> {
    let byte = row.get("rules")?;
    Ok(Rules::from_byte(byte).ok_or(FromSqlError::OutOfRange(byte.into()))?)
}

pub fn tags(row: &Row) -> Result<Tags> {
    row.get("tags").map(decode_tags)
}

/// Only a loss that has been judged has a verdict.
pub fn verdict(value: ValueRef) -> Result<Option<Verdict>> {
    let Some(name) = value.as_str_or_null()? else {
        return Ok(None);
    };
    Ok(Verdict::LOSSES
        .into_iter()
        .find(|verdict| verdict.name() == name))
}

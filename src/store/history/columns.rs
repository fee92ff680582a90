//! Converts between the model's types and the columns of the table `games`.
//!
//! A value that the model's type cannot hold is an error, and is not passed on.

use crate::model::{Outcome, Rules, Spec, Tags, Verdict};
use crate::store::native::decode_tags;
use rusqlite::types::{FromSqlError, ValueRef};
use rusqlite::{Result, Row};

/// A condition that picks the games of one category, which is a size of board with a set of rules. [`category`] gives
/// the values for it.
pub const IN_CATEGORY: &str = "width = ?1 AND height = ?2 AND mines = ?3 AND rules = ?4";

pub fn category(spec: Spec, rules: Rules) -> [i64; 4] {
    [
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
    let width = count(row, "width")?;
    let height = count(row, "height")?;
    let mines = count(row, "mines")?;
    Ok(Spec::new(width, height, mines).map_err(FromSqlError::other)?)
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

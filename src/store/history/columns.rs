//! How the model's values are written in columns, and read back.

use crate::model::{Outcome, Rules, Spec, Tags};
use crate::store::native::decode_tags;
use rusqlite::types::FromSqlError;
use rusqlite::{Result, Row, RowIndex};

/// Picks the games of one size and set of rules, given [`category`].
pub const IN_CATEGORY: &str = "width = ?1 AND height = ?2 AND mines = ?3 AND rules = ?4";

pub fn category(spec: Spec, rules: Rules) -> [i64; 4] {
    [
        spec.width() as i64,
        spec.height() as i64,
        spec.mines() as i64,
        rules.to_byte().into(),
    ]
}

pub fn count(row: &Row, column: impl RowIndex) -> Result<usize> {
    row.get(column).map(|count: u32| count as usize)
}

pub fn outcome(row: &Row) -> Result<Option<Outcome>> {
    let name = row.get_ref("outcome")?.as_str()?;
    let outcomes = [Some(Outcome::Won), Some(Outcome::Lost), None];
    Ok(outcomes
        .into_iter()
        .find(|&outcome| Outcome::name_of(outcome) == name)
        .ok_or(FromSqlError::InvalidType)?)
}

pub fn spec(row: &Row) -> Result<Spec> {
    Ok(Spec::new(
        count(row, "width")?,
        count(row, "height")?,
        count(row, "mines")?,
    )
    .map_err(FromSqlError::other)?)
}

pub fn rules(row: &Row) -> Result<Rules> {
    let code = row.get("rules")?;
    Ok(Rules::from_byte(code).ok_or(FromSqlError::OutOfRange(code.into()))?)
}

pub fn tags(row: &Row, column: impl RowIndex) -> Result<Tags> {
    row.get(column).map(decode_tags)
}

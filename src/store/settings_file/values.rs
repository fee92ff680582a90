//! Reads and writes each kind of value that a setting can have.
//!
//! Reading goes by a value's text and not by its TOML type, so `40` and `"40"` are the same number. Each `read_`
//! function fails with what it expected.

use super::complaint::Expected;
use crate::catalogue::LanguageChoice;
use crate::model::{BbbvRange, Figure, Grade, Level};
use crate::store::settings::MAX_NAME;
use toml_edit::Value;

/// The most that the game's clock can show.
const MAX_SECONDS: usize = 999;

/// Gives a value's text without its quotes. The items of a list are joined with commas.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().into(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        // A value's "decor" is the spacing and the comments round it.
        other => other.clone().decorated("", "").to_string(),
    }
}

pub fn read_bool(value: &Value) -> Result<bool, Expected> {
    match as_text(value).to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Expected::TrueOrFalse),
    }
}

pub fn read_whole_number(value: &Value) -> Result<usize, Expected> {
    let number = match value.as_integer() {
        Some(number) => number,
        None => as_text(value).parse().map_err(|_| Expected::WholeNumber)?,
    };
    number.try_into().map_err(|_| Expected::WholeNumber)
}

/// A number above [`MAX_SECONDS`] is lowered to it, and is no mistake.
pub fn read_seconds(value: &Value) -> Result<u32, Expected> {
    Ok(read_whole_number(value)?.min(MAX_SECONDS) as u32)
}

/// The number may have `%` after it. One above 100 is lowered to that, and is no mistake.
pub fn read_percentage(value: &Value) -> Result<u32, Expected> {
    let text = as_text(value);
    let number = text.trim_end_matches('%');
    Ok(read_whole_number(&number.into())?.min(100) as u32)
}

pub fn read_bbbv_range(value: &Value) -> Result<BbbvRange, Expected> {
    as_text(value).parse().map_err(|_| Expected::Range)
}

/// Finds the one of `choices` that the value names, in any letter case.
pub fn read_choice<T: Copy>(
    value: &Value,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Expected> {
    let text = as_text(value);
    let mut names = Vec::new();
    for &choice in choices {
        let name = name_of(choice);
        if name.eq_ignore_ascii_case(&text) {
            return Ok(choice);
        }
        names.push(name);
    }
    Err(Expected::OneOf(names))
}

/// `"custom"` is read as `None`.
pub fn read_level(value: &Value) -> Result<Option<Level>, Expected> {
    let mut choices = Vec::from(Level::ALL.map(Some));
    choices.push(None);
    read_choice(value, &choices, Level::name_of)
}

pub fn read_language(value: &Value) -> Result<LanguageChoice, Expected> {
    read_choice(value, &LanguageChoice::all(), LanguageChoice::tag)
}

pub fn grade_name(grade: Option<Grade>) -> &'static str {
    grade.map_or("any", Grade::name)
}

pub fn read_grade(value: &Value) -> Result<Option<Grade>, Expected> {
    let mut choices = vec![None];
    choices.extend(Grade::ALL.map(Some));
    read_choice(value, &choices, grade_name)
}

pub fn write_figures(figures: &[Figure]) -> Value {
    let names: Vec<&str> = figures.iter().map(|figure| figure.name()).collect();
    names.join(", ").into()
}

pub fn read_figures(value: &Value) -> Result<Vec<Figure>, Expected> {
    as_text(value)
        .split(',')
        .filter(|name| !name.trim().is_empty())
        .map(|name| read_choice(&name.into(), &Figure::ALL, Figure::name))
        .collect()
}

pub fn write_number_or_auto(number: Option<i32>) -> Value {
    match number {
        Some(number) => i64::from(number).into(),
        None => "auto".into(),
    }
}

/// `"auto"` is read as `None`.
pub fn read_number_or_auto(value: &Value, least: i32, most: i32) -> Result<Option<i32>, Expected> {
    if as_text(value).eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    match read_whole_number(value).map(i32::try_from) {
        Ok(Ok(number)) if (least..=most).contains(&number) => Ok(Some(number)),
        _ => Err(Expected::NumberOrAuto { least, most }),
    }
}

/// A name in quotes is kept exactly, with any spaces at its ends.
pub fn read_name(value: &Value) -> Result<String, Expected> {
    let name = match value.as_str() {
        Some(name) => name.to_string(),
        None => as_text(value),
    };
    if name.chars().count() > MAX_NAME {
        return Err(Expected::ShorterName);
    }
    Ok(name)
}

pub fn write_position(position: Option<(i32, i32)>) -> Value {
    match position {
        Some((x, y)) => format!("{x},{y}").into(),
        None => "centre".into(),
    }
}

pub fn read_position(value: &Value) -> Result<Option<(i32, i32)>, Expected> {
    let text = as_text(value).to_lowercase();
    if text == "centre" || text == "center" {
        return Ok(None);
    }
    let (x, y) = text.split_once(',').ok_or(Expected::Position)?;
    Ok(Some((read_coordinate(x)?, read_coordinate(y)?)))
}

/// A coordinate must fit in 16 bits, which is more than any screen needs.
fn read_coordinate(text: &str) -> Result<i32, Expected> {
    let coordinate: i16 = text.trim().parse().map_err(|_| Expected::Position)?;
    Ok(coordinate.into())
}

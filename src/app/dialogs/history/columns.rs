//! The columns of the History dialog's table, and the line of details under it.

use crate::app::dialogs::controls::yes_or_blank;
use crate::catalogue::message;
use crate::model::{Level, Tags};
use crate::store::{Sort, Summary};
use crate::ui::widgets::list::Column;
use crate::words::{decimal, names, seconds};
use jiff::tz::TimeZone;

/// The columns from left to right. Each is known by the order that a click on its heading asks for.
pub const COLUMNS: [Sort; 9] = [
    Sort::Date,
    Sort::Board,
    Sort::Outcome,
    Sort::Time,
    Sort::Bbbv,
    Sort::Rate,
    Sort::Ioe,
    Sort::NoFlags,
    Sort::Player,
];

/// A column's heading and width.
pub fn heading(column: Sort) -> Column {
    let heading = match column {
        Sort::Date => Column::text(message!("history-column-date"), 73),
        Sort::Board => Column::text(message!("history-column-board"), board_width()),
        Sort::Outcome => Column::text(message!("history-column-result"), 52),
        Sort::Time => Column::numeric(message!("history-column-time"), 48),
        Sort::Bbbv => Column::numeric(message!("history-column-bbbv"), 39),
        Sort::Rate => Column::numeric(message!("history-column-rate"), 51),
        Sort::Ioe => Column::numeric(message!("history-column-ioe"), 38),
        Sort::NoFlags => Column::text(message!("history-column-no-flags"), no_flags_width()),
        Sort::Player => Column::text(message!("history-column-player"), 0),
    };
    heading.with_sort_arrow()
}

fn no_flags_width() -> i32 {
    const LEAST_WIDTH: i32 = 32;
    Column::text(yes_or_blank(true), LEAST_WIDTH).width
}

/// The width that holds the name of any level. It does not depend on the rows, so it stays the same as they scroll.
fn board_width() -> i32 {
    const LEAST_WIDTH: i32 = 80;
    let width_for = |level| Column::text(names::level(level), 0).width;
    Level::ALL
        .into_iter()
        .map(width_for)
        .fold(LEAST_WIDTH, i32::max)
}

/// Whether the first click on a heading sorts from high to low. Where a column has newer or better games, that click
/// puts them first.
pub fn starts_descending(column: Sort) -> bool {
    match column {
        Sort::Date | Sort::Outcome | Sort::Rate | Sort::Ioe | Sort::NoFlags => true,
        Sort::Board | Sort::Time | Sort::Bbbv | Sort::Player => false,
    }
}

/// The text of one game in one column.
pub fn cell(column: Sort, game: &Summary, zone: &TimeZone) -> String {
    match column {
        Sort::Date => day(game, zone),
        Sort::Board => names::board(game.spec),
        Sort::Outcome if game.tags.is_ranked() => names::outcome(game.outcome),
        Sort::Outcome => message!(
            "history-unranked-result",
            result = names::outcome(game.outcome)
        ),
        Sort::Time => seconds(game.time_ms),
        Sort::Bbbv => game.bbbv.to_string(),
        Sort::Rate => decimal(game.bbbv_per_second),
        Sort::Ioe => decimal(game.ioe),
        Sort::NoFlags => yes_or_blank(game.no_flags),
        Sort::Player => game.player.clone(),
    }
}

/// The date of a game, without the time of day.
fn day(game: &Summary, zone: &TimeZone) -> String {
    if let Some(date_and_time) = game.local_date(zone)
        && let Some((day, _time)) = date_and_time.split_once(' ')
    {
        day.into()
    } else {
        message!("history-unknown-date")
    }
}

/// One line with what the table has no room for, such as "Game 12: 2025-01-31 18:04, safe start   *paused".
pub fn details(game: &Summary, zone: &TimeZone) -> String {
    let facts = facts(game, zone).join(", ");
    let tags = tag_names(game.tags).join(", ");
    if tags.is_empty() {
        message!("history-details", id = game.id, facts = facts)
    } else {
        message!(
            "history-details-with-tags",
            id = game.id,
            facts = facts,
            tags = tags
        )
    }
}

fn facts(game: &Summary, zone: &TimeZone) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(date) = game.local_date(zone) {
        facts.push(date);
    }
    // Another program's file does not say what its first click was promised, but it may say that it is no-guess.
    let are_rules_known = !game.imported || game.rules.is_no_guess();
    if are_rules_known {
        facts.push(names::rules(game.rules));
    }
    if game.imported && game.is_own {
        facts.push(message!("history-fact-imported-own"));
    } else if game.imported {
        facts.push(message!("history-fact-imported"));
    }
    if game.is_false_start {
        facts.push(message!("history-fact-false-start"));
    }
    facts
}

/// The names of a game's tags. Each is a reason why it can set no record.
fn tag_names(tags: Tags) -> Vec<String> {
    let mut names = Vec::new();
    if tags.is_assisted() {
        names.push(message!("history-tag-assisted"));
    }
    if tags.known {
        names.push(message!("history-tag-known"));
    }
    if tags.paused {
        names.push(message!("history-tag-paused"));
    }
    if tags.resumed {
        names.push(message!("history-tag-resumed"));
    }
    names
}

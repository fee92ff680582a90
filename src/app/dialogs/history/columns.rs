//! The columns of the History dialog's table, and the line of details under it.

use crate::app::dialogs::controls::{NO_VALUE, yes_or_blank};
use crate::catalogue::message;
use crate::model::{Level, Outcome, Spec, Tags, Tiling, Verdict};
use crate::store::{Sort, Summary};
use crate::ui::widgets::list::Column;
use crate::words::{dates, decimal, joining, names, records, reviews, seconds};
use jiff::tz::TimeZone;

/// A choice of columns. All of them together would not fit a small display.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ColumnSet {
    #[default]
    Speed,
    /// How far each game got, and why it ended there.
    Progress,
}

impl ColumnSet {
    pub const ALL: [Self; 2] = [Self::Speed, Self::Progress];

    pub fn name(self) -> String {
        match self {
            Self::Speed => message!("history-columns-speed"),
            Self::Progress => message!("history-columns-progress"),
        }
    }

    /// Says what those of its columns mean that are not plain from their headings.
    pub fn explanation(self) -> String {
        match self {
            Self::Speed => message!("history-columns-speed-explained"),
            Self::Progress => message!("history-columns-progress-explained"),
        }
    }

    /// The columns from left to right. Each is known by the order that a click on its heading asks for.
    pub fn columns(self) -> &'static [Sort] {
        match self {
            Self::Speed => &[
                Sort::Date,
                Sort::Board,
                Sort::Outcome,
                Sort::Time,
                Sort::Bbbv,
                Sort::Rate,
                Sort::Ioe,
                Sort::NoFlags,
                Sort::Player,
            ],
            Self::Progress => &[
                Sort::Date,
                Sort::Board,
                Sort::Outcome,
                Sort::Time,
                Sort::Solved,
                Sort::EstimatedTime,
                Sort::Verdict,
            ],
        }
    }
}

/// A column's heading and width, for a history with games on these tilings.
pub fn heading(column: Sort, tilings: &[Tiling]) -> Column {
    let heading = match column {
        Sort::Date => Column::text(message!("history-column-date"), date_width()),
        Sort::Board => Column::text(message!("history-column-board"), board_width(tilings)),
        Sort::Outcome => Column::text(message!("history-column-result"), result_width()),
        Sort::Time => Column::numeric(message!("history-column-time"), 54),
        Sort::Bbbv => Column::numeric(message!("history-column-bbbv"), 39),
        Sort::Rate => Column::numeric(message!("history-column-rate"), 51),
        Sort::Ioe => Column::numeric(message!("history-column-ioe"), 38),
        Sort::NoFlags => Column::text(message!("history-column-no-flags"), no_flags_width()),
        Sort::Player => Column::text(message!("history-column-player"), 0),
        Sort::Solved => Column::numeric(message!("history-column-solved"), 48),
        Sort::EstimatedTime => Column::numeric(message!("history-column-estimate"), 56),
        Sort::Verdict => Column::text(message!("history-column-verdict"), verdict_width()),
    };
    heading.with_sort_arrow()
}

/// The width that holds any of a column's possible texts. It does not depend on the rows, so it stays the same as they
/// scroll.
fn width_for(least_width: i32, texts: impl IntoIterator<Item = String>) -> i32 {
    texts
        .into_iter()
        .map(|text| Column::text(text, 0).width)
        .fold(least_width, i32::max)
}

fn date_width() -> i32 {
    let sample = dates::day(jiff::civil::date(2000, 10, 20));
    width_for(73, [sample, message!("history-unknown-date")])
}

fn no_flags_width() -> i32 {
    width_for(32, [yes_or_blank(true)])
}

fn board_width(tilings: &[Tiling]) -> i32 {
    let mut boards = Vec::from(Level::ALL.map(names::level));
    for &tiling in tilings {
        boards.extend(Level::ALL.map(|level| board_name(level.spec_on(tiling))));
    }
    // The wider column also holds a custom board of the usual sizes, with its shape.
    let has_shapes = tilings.iter().any(|tiling| !tiling.is_classic());
    let least_width = if has_shapes { 120 } else { 80 };
    width_for(least_width, boards)
}

/// The full name of a shaped board would make the dialog too wide for a small display, so it is shortened.
fn board_name(spec: Spec) -> String {
    if spec.tiling().is_classic() {
        return names::board(spec);
    }
    let board = match spec.level() {
        Some(level) => message!("history-short-level", level = level.name()),
        None => names::size_and_mines(spec),
    };
    let tiling = names::tiling_selector(spec.tiling());
    message!("history-short-board", board = board, tiling = tiling)
}

fn result_width() -> i32 {
    let outcomes = [Some(Outcome::Won), Some(Outcome::Lost), None];
    width_for(52, outcomes.map(names::outcome))
}

fn verdict_width() -> i32 {
    width_for(0, Verdict::LOSSES.map(reviews::verdict))
}

/// A star marks a win that sets no record.
pub fn has_star(game: &Summary) -> bool {
    game.outcome == Some(Outcome::Won) && !game.tags.is_ranked()
}

/// Whether the first click on a heading sorts from high to low. Where a column has newer or better games, that click
/// puts them first.
pub fn starts_descending(column: Sort) -> bool {
    match column {
        Sort::Date | Sort::Outcome | Sort::Rate | Sort::Ioe | Sort::NoFlags | Sort::Solved => true,
        Sort::Board
        | Sort::Time
        | Sort::Bbbv
        | Sort::Player
        | Sort::EstimatedTime
        | Sort::Verdict => false,
    }
}

/// The text of one game in one column.
pub fn cell(column: Sort, game: &Summary, zone: &TimeZone) -> String {
    match column {
        Sort::Date => day(game, zone),
        Sort::Board => board_name(game.spec),
        Sort::Outcome if has_star(game) => message!("history-won-starred"),
        Sort::Outcome => names::outcome(game.outcome),
        Sort::Time => seconds(game.time_ms),
        Sort::Bbbv => game.bbbv.to_string(),
        Sort::Rate => decimal(game.bbbv_per_second),
        Sort::Ioe => decimal(game.ioe),
        Sort::NoFlags => yes_or_blank(game.no_flags),
        Sort::Player => names::player(&game.player),
        Sort::Solved => records::percent(game.solved_share()),
        Sort::EstimatedTime => game.estimated_ms().map_or(NO_VALUE.into(), seconds),
        Sort::Verdict => game.verdict.map(reviews::verdict).unwrap_or_default(),
    }
}

/// The date of a game, without the time of day.
fn day(game: &Summary, zone: &TimeZone) -> String {
    match game.local_moment(zone) {
        Some(moment) => dates::day(moment.date()),
        None => message!("history-unknown-date"),
    }
}

/// One line with what the table has no room for, such as "Game 12: 2025-01-31 18:04, safe start, paused".
pub fn details(game: &Summary, zone: &TimeZone) -> String {
    let mut facts = facts(game, zone);
    facts.extend(tag_names(game.tags));
    message!(
        "history-details",
        id = game.id,
        facts = joining::list(facts)
    )
}

fn facts(game: &Summary, zone: &TimeZone) -> Vec<String> {
    let mut facts = Vec::new();
    if let Some(moment) = game.local_moment(zone) {
        facts.push(dates::day_and_time(moment));
    }
    if !game.spec.tiling().is_classic() {
        facts.push(names::board(game.spec));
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

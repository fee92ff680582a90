//! The list of every game.

use super::Answer::{self, Close, Stay};
use super::{Browse, Choice};
use crate::model::{Level, Outcome};
use crate::store::{Page, Query, Sort, Summary};
use crate::ui::dialog::{Builder, Dialog, List};
use crate::ui::text;
use jiff::tz::TimeZone;
use std::collections::VecDeque;

const TITLE: &str = "History";
const ROWS: usize = 9;
/// Rows fetched on each side of those that show, so that a short scroll finds them there.
const SPARE_ROWS: usize = 30;

const COLUMNS: [(&str, i32, Sort); 6] = [
    ("Date", 128, Sort::Date),
    ("Board", 92, Sort::Board),
    ("Result", 62, Sort::Outcome),
    ("Time", 58, Sort::Time),
    ("3BV/s", 56, Sort::Rate),
    ("Player", 88, Sort::Player),
];
const BOARDS: [(&str, Option<Option<Level>>); 5] = [
    ("All boards", None),
    ("Beginner", Some(Some(Level::Beginner))),
    ("Intermediate", Some(Some(Level::Intermediate))),
    ("Expert", Some(Some(Level::Expert))),
    ("Custom", Some(None)),
];
const OUTCOMES: [(&str, Option<Option<Outcome>>); 4] = [
    ("All results", None),
    ("Won", Some(Some(Outcome::Won))),
    ("Lost", Some(Some(Outcome::Lost))),
    ("Unfinished", Some(None)),
];
const SOURCES: [(&str, Option<bool>); 3] =
    [("All games", None), ("Played here", Some(false)), ("Imported", Some(true))];

pub fn dialog() -> Dialog<Answer> {
    let columns = COLUMNS.iter().map(|&(heading, width, _)| (heading, width)).collect();
    let list = List { columns, height: ROWS, descending: true, ..List::default() };
    let filters: [Vec<&str>; 3] = [
        BOARDS.map(|option| option.0).into(),
        OUTCOMES.map(|option| option.0).into(),
        SOURCES.map(|option| option.0).into(),
    ];
    Builder::new(TITLE, list.size().w)
        .list(list, Stay(Browse::History), Stay(Browse::WatchSelected))
        .choices(&filters, Stay(Browse::History))
        .buttons(&[
            ("&Watch", Stay(Browse::WatchSelected)),
            ("&Export", Stay(Browse::ExportSelected)),
            ("Close", Close(Choice::Dismiss)),
        ])
        .finish(Close(Choice::Dismiss))
}

pub fn confirm_leaving(id: i64) -> Dialog<Answer> {
    Builder::new("Watch", super::NARROW)
        .text("Give up the game in progress, and watch this one?")
        .buttons(&[("&No", Close(Choice::Dismiss)), ("&Yes", Close(Choice::WatchGame(id)))])
        .finish(Close(Choice::Dismiss))
}

/// The rows that the dialog needs as it now stands.
pub fn query(dialog: &Dialog<Answer>) -> Query {
    let (list, chosen) = (dialog.list().expect("it is the History dialog"), dialog.choices());
    Query {
        level: BOARDS[chosen[0]].1,
        outcome: OUTCOMES[chosen[1]].1,
        imported: SOURCES[chosen[2]].1,
        sort: COLUMNS[list.sort_column].2,
        descending: list.descending,
        offset: list.top.saturating_sub(SPARE_ROWS),
        limit: ROWS + 2 * SPARE_ROWS,
    }
}

/// Puts a page into the dialog if it is open, and returns the id of each row.
pub fn fill(dialogs: &mut VecDeque<Dialog<Answer>>, page: &Page) -> Vec<i64> {
    let zone = TimeZone::system();
    if let Some(list) = dialogs.iter_mut().find_map(Dialog::list_mut) {
        list.load(page.total, page.offset, page.rows.iter().map(|game| row(game, &zone)).collect());
    }
    page.rows.iter().map(|game| game.id).collect()
}

fn row(game: &Summary, zone: &TimeZone) -> (Vec<String>, String) {
    let outcome = match game.outcome {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Left",
    };
    let notes: Vec<&str> = game.notes().collect();
    let cells = vec![
        game.local_date(zone).unwrap_or("unknown".into()),
        game.spec.title(),
        format!("{outcome}{}", if notes.is_empty() { "" } else { "*" }),
        text::seconds(game.time_ms),
        text::decimal(game.bbbv_per_second),
        game.player.clone(),
    ];
    let rules = if game.imported && !game.rules.no_guess {
        String::new()
    } else {
        format!(", {}", super::rules_name(game.rules))
    };
    let notes = if notes.is_empty() { String::new() } else { format!(". *{}", notes.join(", ")) };
    (cells, format!("Game {}: 3BV {}{rules}{notes}", game.id, game.bbbv))
}

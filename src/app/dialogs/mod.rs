//! What the dialogs say.

pub mod best_times;
pub mod custom;
pub mod help;
pub mod history;
pub mod options;
pub mod statistics;

use crate::model::{FirstClick, Rules};
use crate::ui::dialog::{Builder, Dialog};
use crate::ui::text;
use Answer::Close;

/// What a dialog's control asks for.
#[derive(Clone, Copy)]
pub enum Answer {
    Stay(Browse),
    Close(Choice),
}

#[derive(Clone, Copy)]
pub enum Browse {
    History,
    Statistics,
    WatchSelected,
    ExportSelected,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Dismiss,
    AcceptCustom,
    FitCustom,
    AcceptOptions,
    AcceptCode,
    WatchGame(i64),
    NameRecord(i64),
    AskResetBestTimes,
    ResetBestTimes,
    BestTimes,
}

/// The contents of a dialog this wide fit into Beginner's window.
const NARROW: i32 = 128;
const MAX_NOTICE_LINES: usize = 16;

fn closed_by_ok(builder: Builder<Answer>) -> Dialog<Answer> {
    builder.buttons(&[("OK", Close(Choice::Dismiss))]).finish(Close(Choice::Dismiss))
}

fn rules_name(rules: Rules) -> &'static str {
    match rules.first_click {
        _ if rules.no_guess => "no guessing",
        FirstClick::Safe => "safe start",
        FirstClick::Opening => "opening start",
        FirstClick::Any => "any start",
    }
}

pub fn notice(message: &str) -> Dialog<Answer> {
    const WIDTH: i32 = 300;
    let mut lines = text::wrap(message, WIDTH);
    if lines.len() > MAX_NOTICE_LINES {
        lines.truncate(MAX_NOTICE_LINES);
        lines.push("…".into());
    }
    closed_by_ok(Builder::new("Minesweeper", WIDTH).text(&lines.join("\n")))
}

pub fn about() -> Dialog<Answer> {
    let text = concat!(
        "Minesweeper\nVersion ",
        env!("CARGO_PKG_VERSION"),
        "\n\nFree software, under the MIT licence."
    );
    closed_by_ok(Builder::new("About", NARROW).text(text))
}

pub fn code(typed: &str, fault: Option<&str>) -> Dialog<Answer> {
    const LONGEST: usize = 60;
    let typed: String = typed.chars().filter(|character| !character.is_control()).take(LONGEST).collect();
    Builder::new("Board Code", 280)
        .text(&fault.map_or("Type or paste the code of a board.".into(), text::sentence))
        .edit("", 280, &typed, LONGEST)
        .buttons(&[("OK", Close(Choice::AcceptCode)), ("Cancel", Close(Choice::Dismiss))])
        .finish(Close(Choice::Dismiss))
}

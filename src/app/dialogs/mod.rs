//! What the dialogs say.

pub mod history;
pub mod options;
pub mod statistics;

use super::commands::Command::{self, *};
use crate::keys::{Binding, Keys};
use crate::model::{self, FirstClick, Rules, Spec, SpecError};
use crate::store::{MAX_NAME, Summary};
use crate::ui::dialog::{Builder, Dialog};
use crate::ui::text;

/// The contents of a dialog this wide fit into Beginner's window.
const NARROW: i32 = 128;
const MAX_NOTICE_LINES: usize = 16;

fn closed_by_ok(builder: Builder<Command>) -> Dialog<Command> {
    builder.buttons(&[("OK", Dismiss)]).finish(Dismiss)
}

fn board_name(spec: Spec) -> String {
    spec.level().map_or(spec.to_string(), |level| level.title().into())
}

fn rules_name(rules: Rules) -> &'static str {
    match rules.first_click {
        _ if rules.no_guess => "no guessing",
        FirstClick::Safe => "safe start",
        FirstClick::Opening => "opening start",
        FirstClick::Any => "any start",
    }
}

pub fn notice(message: &str) -> Dialog<Command> {
    const WIDTH: i32 = 300;
    let mut lines = text::wrap(message, WIDTH);
    if lines.len() > MAX_NOTICE_LINES {
        lines.truncate(MAX_NOTICE_LINES);
        lines.push("…".into());
    }
    closed_by_ok(Builder::new("Minesweeper", WIDTH).text(&lines.join("\n")))
}

pub fn about() -> Dialog<Command> {
    let text = concat!(
        "Minesweeper\nVersion ",
        env!("CARGO_PKG_VERSION"),
        "\n\nFree software, under the MIT licence."
    );
    closed_by_ok(Builder::new("About", NARROW).text(text))
}

pub fn how_to_play(keys: &Keys) -> Dialog<Command> {
    const RULES: &str = "Open every cell that is not a mine. A number tells how many of the eight cells round it are \
        mines. Left click opens and right click flags. Both buttons, the middle one or Shift+click chord: they \
        open all round a number whose mines are flagged.";
    const MORE: &str =
        "Home, End, PageUp and PageDown move far. The wheel, Shift+arrows and Ctrl+drag scroll.";
    let (left, right) = Binding::ALL.split_at(Binding::ALL.len().div_ceil(2));
    let cells = |binding: Option<&Binding>| {
        binding.map(|&binding| (binding.title().into(), keys.names(binding))).unwrap_or_default()
    };
    let rows = (0..left.len())
        .map(|row| (cells(left.get(row)), cells(right.get(row))))
        .map(|((a, b), (c, d))| [a, b, c, d]);
    closed_by_ok(
        Builder::new("How to Play", 376)
            .text(RULES)
            .table([0, 82, 186, 274], &rows.collect::<Vec<_>>())
            .text(MORE),
    )
}

const CUSTOM_LABELS: [&str; 3] = ["&Height", "&Width", "&Mines"];

pub fn custom_entries(spec: Spec) -> [String; 3] {
    [spec.height(), spec.width(), spec.mines()].map(|number| number.to_string())
}

/// Fails with the entry at fault, and why.
pub fn custom_spec(entries: &[String]) -> Result<Spec, (usize, String)> {
    let number = |index: usize| {
        let fault = |_| (index, format!("{} must be a whole number", &CUSTOM_LABELS[index][1..]));
        entries[index].trim().parse::<usize>().map_err(fault)
    };
    let (height, width, mines) = (number(0)?, number(1)?, number(2)?);
    Spec::new(width, height, mines).map_err(|error| match error {
        SpecError::Mines { .. } => (2, error.to_string()),
        _ => (usize::from(Spec::new(1, height, 0).is_ok()), error.to_string()),
    })
}

pub fn custom(entries: &[String], fault: Option<&str>) -> Dialog<Command> {
    let mut builder = Builder::new("Custom Field", NARROW);
    for (label, entry) in CUSTOM_LABELS.iter().zip(entries) {
        builder = builder.edit(&format!("{label}:"), 70, entry, 8);
    }
    if let Some(fault) = fault {
        builder = builder.text(&text::sentence(fault));
    }
    builder
        .buttons(&[("OK", AcceptCustom), ("Cancel", Dismiss)])
        .buttons(&[("&Fit to screen", FitCustom)])
        .finish(Dismiss)
}

pub fn code(typed: &str, fault: Option<&str>) -> Dialog<Command> {
    const LONGEST: usize = 60;
    let typed: String = typed.chars().filter(|character| !character.is_control()).take(LONGEST).collect();
    Builder::new("Board Code", 280)
        .text(&fault.map_or("Type or paste the code of a board.".into(), text::sentence))
        .edit("", 280, &typed, LONGEST)
        .buttons(&[("OK", AcceptCode), ("Cancel", Dismiss)])
        .finish(Dismiss)
}

pub fn record_name(id: i64, level: model::Level, name: &str) -> Dialog<Command> {
    Builder::new("Best Time", NARROW)
        .text(&format!("That is the fastest {} game yet. What is your name?", level.title()))
        .edit("", NARROW, name, MAX_NAME)
        .buttons(&[("OK", NameRecord(id))])
        .finish(Dismiss)
}

pub fn best_times(rules: Rules, times: &[(model::Level, Option<Summary>)]) -> Dialog<Command> {
    let row = |(level, best): &(model::Level, Option<Summary>)| match best {
        Some(best) => {
            [format!("{}:", level.title()), format!("{} s", text::seconds(best.time_ms)), best.player.clone()]
        }
        None => [format!("{}:", level.title()), "999 s".into(), "Anonymous".into()],
    };
    let title = if rules == Rules::default() {
        "Best Times".into()
    } else {
        format!("Best Times, {}", rules_name(rules))
    };
    Builder::new(&title, 272)
        .table([0, 98, 166], &times.iter().map(row).collect::<Vec<_>>())
        .buttons(&[("OK", Dismiss), ("&Reset Scores", AskResetBestTimes)])
        .finish(Dismiss)
}

pub fn confirm_reset() -> Dialog<Command> {
    Builder::new("Reset Scores", NARROW)
        .text("Start the best times afresh? The games stay in the history.")
        .buttons(&[("&No", BestTimes), ("&Yes", ResetBestTimes)])
        .finish(BestTimes)
}

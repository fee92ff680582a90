//! The record at each level.

use super::Answer::{self, Close};
use super::Choice;
use super::{NARROW, rules_name};
use crate::model::{Level, Rules};
use crate::store::{MAX_NAME, Summary};
use crate::ui::dialog::{Builder, Dialog};
use crate::ui::text;

pub fn dialog(rules: Rules, times: &[(Level, Option<Summary>)]) -> Dialog<Answer> {
    let row = |(level, best): &(Level, Option<Summary>)| match best {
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
        .buttons(&[("OK", Close(Choice::Dismiss)), ("&Reset Scores", Close(Choice::AskResetBestTimes))])
        .finish(Close(Choice::Dismiss))
}

pub fn ask_name(id: i64, level: Level, time_ms: u32, name: &str) -> Dialog<Answer> {
    Builder::new("Best Time", NARROW)
        .text(&format!(
            "{} s is the fastest {} game yet. What is your name?",
            text::seconds(time_ms),
            level.title()
        ))
        .edit("", NARROW, name, MAX_NAME)
        .buttons(&[("OK", Close(Choice::NameRecord(id)))])
        .finish(Close(Choice::Dismiss))
}

pub fn confirm_reset() -> Dialog<Answer> {
    Builder::new("Reset Scores", NARROW)
        .text("Start the best times afresh? The games stay in the history.")
        .buttons(&[("&No", Close(Choice::BestTimes)), ("&Yes", Close(Choice::ResetBestTimes))])
        .finish(Close(Choice::BestTimes))
}

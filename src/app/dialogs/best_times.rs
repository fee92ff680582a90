//! The record at each level.

use super::{NARROW, rules_name};
use crate::app::commands::Command::{
    self, AskResetBestTimes, BestTimes, Dismiss, NameRecord, ResetBestTimes,
};
use crate::model::{Level, Rules};
use crate::store::{MAX_NAME, Summary};
use crate::ui::dialog::{Builder, Dialog};
use crate::ui::text;

pub fn dialog(rules: Rules, times: &[(Level, Option<Summary>)]) -> Dialog<Command> {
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
        .buttons(&[("OK", Dismiss), ("&Reset Scores", AskResetBestTimes)])
        .finish(Dismiss)
}

pub fn ask_name(id: i64, level: Level, name: &str) -> Dialog<Command> {
    Builder::new("Best Time", NARROW)
        .text(&format!("That is the fastest {} game yet. What is your name?", level.title()))
        .edit("", NARROW, name, MAX_NAME)
        .buttons(&[("OK", NameRecord(id))])
        .finish(Dismiss)
}

pub fn confirm_reset() -> Dialog<Command> {
    Builder::new("Reset Scores", NARROW)
        .text("Start the best times afresh? The games stay in the history.")
        .buttons(&[("&No", BestTimes), ("&Yes", ResetBestTimes)])
        .finish(BestTimes)
}

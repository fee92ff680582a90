//! The commands that change a setting at once, and start no new game.

use super::command::{Offer, Setting};
use super::context::Context;
use crate::store::Settings;

pub fn offer(command: Setting, settings: &Settings) -> Offer {
    Offer::ticked_if(is_on(command, settings))
}

pub fn run(command: Setting, cx: &mut Context) {
    let turns_on = !is_on(command, cx.settings());
    cx.change_settings(|settings| match command {
        Setting::QuestionMarks => settings.marks = turns_on,
        Setting::StatusBar => settings.status_line = turns_on,
        Setting::Theme(theme) => settings.theme = theme,
    });
}

fn is_on(command: Setting, settings: &Settings) -> bool {
    match command {
        Setting::QuestionMarks => settings.marks,
        Setting::StatusBar => settings.status_line,
        Setting::Theme(theme) => settings.theme == theme,
    }
}

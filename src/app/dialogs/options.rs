//! The settings that have no place in a menu, and a few that do.

use super::Answer::{self, Close};
use super::Choice;
use crate::model::FirstClick;
use crate::store::{MAX_NAME, MAX_SCALE, Settings, Switch};
use crate::theme::Theme;
use crate::ui::dialog::{Builder, Dialog};

const BOX_WIDTH: i32 = 124;
const SWITCHES: [(&str, Switch); 5] = [
    ("&Left click on a number chords", |settings| &mut settings.left_click_chords),
    ("&Question marks", |settings| &mut settings.marks),
    ("Stat&us line", |settings| &mut settings.status_line),
    ("&Verdict after each game", |settings| &mut settings.verdict),
    ("S&ound", |settings| &mut settings.sound),
];

pub fn dialog(settings: &Settings) -> Dialog<Answer> {
    let rules = ["Safe", "An opening", "Unprotected"].map(String::from).into();
    let themes = Theme::ALL.map(|theme| theme.label().replace('&', "")).into();
    let scales =
        std::iter::once("Automatic".into()).chain((1..=MAX_SCALE).map(|scale| format!("{scale}×"))).collect();
    let builder = Builder::new("Options", 216)
        .edit("&Name:", BOX_WIDTH, &settings.name, MAX_NAME)
        .choice("&First click:", BOX_WIDTH, rules, settings.first_click as usize, None)
        .choice("&Theme:", BOX_WIDTH, themes, settings.theme as usize, None)
        .choice("&Scale:", BOX_WIDTH, scales, settings.scale.unwrap_or(0) as usize, None);
    let checks = SWITCHES.map(|(label, switch)| (label, *switch(&mut settings.clone())));
    let builder = builder.checks(&checks).text("Keys are set in settings.toml.");
    builder
        .buttons(&[("OK", Close(Choice::AcceptOptions)), ("Cancel", Close(Choice::Dismiss))])
        .finish(Close(Choice::Dismiss))
}

/// Sets only what was changed from `shown`, so that the options of one run are not saved with it.
pub fn apply(dialog: &Dialog<Answer>, shown: &Settings, settings: &mut Settings) {
    fn set<T: PartialEq>(setting: &mut T, shown: &T, chosen: T) {
        if chosen != *shown {
            *setting = chosen;
        }
    }
    let chosen = dialog.choices();
    set(&mut settings.name, &shown.name, dialog.entries().concat());
    set(&mut settings.first_click, &shown.first_click, FirstClick::ALL[chosen[0]]);
    set(&mut settings.theme, &shown.theme, Theme::ALL[chosen[1]]);
    set(&mut settings.scale, &shown.scale, Some(chosen[2] as i32).filter(|&scale| scale > 0));
    for ((_, switch), on) in SWITCHES.into_iter().zip(dialog.checks()) {
        set(switch(settings), switch(&mut shown.clone()), on);
    }
}

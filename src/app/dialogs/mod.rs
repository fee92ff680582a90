//! The dialogs. A new one is a type that implements [`Dialog`](dialog::Dialog), and an arm here.

mod about;
mod analysing;
mod best_times;
mod calendar;
mod closing;
mod code;
mod confirm;
mod custom;
mod dialog;
mod drills;
mod file;
mod habits;
mod help;
mod history;
mod lessons;
mod mistakes;
mod name;
mod notice;
mod open;
mod options;
mod speed_options;
mod statistics;
mod transfer;

pub use open::{Event, Shown};

use super::context::Context;
use super::request::Topic;
use crate::ui::Sprite;
use open::shown;

pub fn open(topic: Topic, cx: &Context) -> Box<dyn Shown> {
    match topic {
        Topic::About => shown(about::About),
        Topic::BestTimes => shown(best_times::BestTimes::new(cx)),
        Topic::Closing => shown(closing::Closing::new(cx)),
        Topic::Code { typed, fault } => shown(code::Code::new(&typed, fault)),
        Topic::Confirm { question, yes } => shown(confirm::Confirm {
            question,
            yes: Some(*yes),
        }),
        Topic::Custom { spec, filling } => shown(custom::Custom::new(spec, filling)),
        Topic::Calendar => shown(calendar::Calendar::new(cx)),
        Topic::Drills => shown(drills::Drills::default()),
        Topic::Help(title) => shown(help::Help::new(title, cx.settings().keys.clone())),
        Topic::Lessons => shown(lessons::Lessons::default()),
        Topic::Mistakes => shown(mistakes::Mistakes::new(cx)),
        Topic::History => shown(history::History::default()),
        Topic::Import => shown(file::Chooser::new(file::Purpose::Import, cx)),
        Topic::Importing(path, are_own) => shown(transfer::Transfer::import(path, are_own, cx)),
        Topic::Exporting(ids) => shown(transfer::Transfer::export(ids, cx)),
        Topic::Habits(level) => shown(habits::Habits::new(level, cx)),
        Topic::SpeedOptions => shown(speed_options::SpeedOptions::new(cx.settings())),
        Topic::Name(game, record) => shown(name::Name {
            game,
            record,
            name: cx.settings().name.clone(),
        }),
        Topic::News(text) => shown(notice::Notice::new(Sprite::News, text)),
        Topic::Notice(text) => shown(notice::Notice::new(Sprite::Notice, text)),
        Topic::OpenFile => shown(file::Chooser::new(file::Purpose::Open, cx)),
        Topic::Options => shown(options::Options::new(cx.settings())),
        Topic::Statistics(spec) => shown(statistics::Statistics::new(spec, cx)),
    }
}

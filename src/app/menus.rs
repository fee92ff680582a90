//! What is in the menus, and the keys that reach it.

use super::Session;
use super::commands::Command;
use crate::model::Level;
use crate::ui::menu::Item;
use crate::ui::{Key, Keystroke, text};

pub const TITLES: [&str; 2] = ["&Game", "&Help"];

/// The menu that a key opens.
pub fn title_for(stroke: Keystroke) -> Option<usize> {
    match stroke.key {
        Key::Function(10) => Some(0),
        key => TITLES.iter().position(|title| stroke.alt && text::access_key(title) == Some(key)),
    }
}

pub fn shortcut(stroke: Keystroke) -> Option<Command> {
    match stroke.key {
        Key::Function(1) => Some(Command::HowToPlay),
        Key::Function(2) => Some(Command::New),
        Key::Function(11) => Some(Command::Fullscreen),
        Key::Enter if stroke.alt => Some(Command::Fullscreen),
        _ if stroke.alt || stroke.ctrl => None,
        Key::Char('h') => Some(Command::Hint),
        Key::Char('o') => Some(Command::Odds),
        Key::Char('w') => Some(Command::Watch),
        _ => None,
    }
}

impl Session<'_> {
    pub(super) fn menus(&self) -> Vec<Item<Command>> {
        let settings = &self.app.settings;
        let playing = self.table.spec().level();
        let open = self.table.is_open();
        let level = |level: Level| {
            Item::new(&format!("&{}", level.title()), Command::Level(level)).ticked(playing == Some(level))
        };
        let game = vec![
            Item::new("&New", Command::New).shortcut("F2"),
            Item::separator(),
            level(Level::Beginner),
            level(Level::Intermediate),
            level(Level::Expert),
            Item::new("&Custom...", Command::Custom).ticked(playing.is_none()),
            Item::separator(),
            Item::new("&Marks (?)", Command::Marks).ticked(settings.marks),
            Item::new("No &Guessing", Command::NoGuess).ticked(settings.no_guess),
            Item::new("&Status Line", Command::StatusLine).ticked(settings.status_line),
            Item::new("&Full Screen", Command::Fullscreen).ticked(self.app.fullscreen).shortcut("F11"),
            Item::separator(),
            Item::new("Best &Times...", Command::BestTimes),
            Item::separator(),
            Item::new("E&xit", Command::Exit),
        ];
        let help = vec![
            Item::new("How to &Play", Command::HowToPlay).shortcut("F1"),
            Item::separator(),
            Item::new("&Hint", Command::Hint).shortcut("H").enabled(open),
            Item::new("&Odds", Command::Odds).shortcut("O").enabled(open).ticked(self.advisor.shows_odds),
            Item::new("&Watch", Command::Watch)
                .shortcut("W")
                .enabled(open && self.table.play().is_some())
                .ticked(self.advisor.watching),
            Item::separator(),
            Item::new("&About...", Command::About),
        ];
        TITLES.into_iter().zip([game, help]).map(|(title, items)| Item::submenu(title, items)).collect()
    }
}

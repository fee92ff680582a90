//! What is in the menus, and the keys that reach it.

use super::Session;
use super::commands::Command;
use super::viewer::Control;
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

fn viewer_shortcut(key: Key) -> Option<Command> {
    Some(Command::Viewer(match key {
        Key::Char(' ') => Control::PlayOrPause,
        Key::Left => Control::StepBack,
        Key::Right => Control::StepOn,
        Key::Up => Control::Faster,
        Key::Down => Control::Slower,
        Key::Home => Control::ToStart,
        Key::End => Control::ToEnd,
        _ => return None,
    }))
}

fn shortcut(stroke: Keystroke) -> Option<Command> {
    match stroke.key {
        Key::Function(3) => Some(Command::History),
        Key::Function(4) if !stroke.alt => Some(Command::Statistics),
        Key::Function(5) => Some(Command::Figures),
        Key::Function(1) => Some(Command::HowToPlay),
        Key::Function(2) => Some(Command::New),
        Key::Function(11) => Some(Command::Fullscreen),
        Key::Enter if stroke.alt => Some(Command::Fullscreen),
        _ if stroke.alt || stroke.ctrl => None,
        Key::Char('h') => Some(Command::Hint),
        Key::Char('o') => Some(Command::Odds),
        Key::Char('v') => Some(Command::Replay),
        Key::Char('b') => Some(Command::PlayBoard),
        Key::Char('w') => Some(Command::Watch),
        _ => None,
    }
}

impl Session<'_> {
    /// Only stepping through a replay repeats while its key is held.
    pub(super) fn shortcut(&self, stroke: Keystroke, repeat: bool) -> Option<Command> {
        let command = self.table.viewer().and(viewer_shortcut(stroke.key)).or(shortcut(stroke));
        command.filter(|command| {
            !repeat || matches!(command, Command::Viewer(Control::StepBack | Control::StepOn))
        })
    }

    pub(super) fn menus(&self) -> Vec<Item<Command>> {
        let settings = &self.app.settings;
        let playing = self.table.spec().level();
        let open = self.table.is_open();
        let level = |level: Level| {
            Item::new(&format!("&{}", level.title()), Command::Level(level)).ticked(playing == Some(level))
        };
        let is_over = self.aftermath.replay.is_some();
        let view = vec![
            Item::new("&Status Line", Command::StatusLine).ticked(settings.status_line),
            Item::new("Fi&gures", Command::Figures).ticked(settings.figures).shortcut("F5"),
            Item::new("&Full Screen", Command::Fullscreen).ticked(self.app.fullscreen).shortcut("F11"),
        ];
        let records = vec![
            Item::new("&History...", Command::History).shortcut("F3"),
            Item::new("&Statistics...", Command::Statistics).shortcut("F4"),
            Item::separator(),
            Item::new("&View Replay", Command::Replay).shortcut("V").enabled(is_over),
            Item::new("Play This &Board", Command::PlayBoard).shortcut("B").enabled(is_over),
        ];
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
            Item::submenu("&View", view),
            Item::separator(),
            Item::new("Best &Times...", Command::BestTimes),
            Item::submenu("&Records", records),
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

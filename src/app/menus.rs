//! What is in the menus.

use super::Session;
use super::commands::Command;
use super::shortcuts::command_of;
use crate::keys::{Binding, Key, Keystroke};
use crate::model::Level;
use crate::theme::Theme;
use crate::ui::menu::Item;
use crate::ui::text;

pub const TITLES: [&str; 2] = ["&Game", "&Help"];

/// The menu that a key opens.
pub fn title_for(stroke: Keystroke) -> Option<usize> {
    match stroke.key {
        Key::Function(10) => Some(0),
        key => TITLES.iter().position(|title| stroke.alt && text::access_key(title) == Some(key)),
    }
}

impl Session<'_> {
    pub(super) fn menus(&self) -> Vec<Item<Command>> {
        TITLES
            .into_iter()
            .zip([self.game_menu(), self.help_menu()])
            .map(|(title, items)| Item::submenu(title, items))
            .collect()
    }

    /// An item that shows the first of its keys.
    fn bound(&self, label: &str, binding: Binding) -> Item<Command> {
        let key = self.app.settings.keys.working(binding).next();
        Item::new(label, command_of(binding)).shortcut(key.map_or(String::new(), Keystroke::to_string))
    }

    fn game_menu(&self) -> Vec<Item<Command>> {
        let (settings, playing, play) = (&self.app.settings, self.table.spec().level(), self.table.play());
        let level = |level: Level| {
            Item::new(&format!("&{}", level.title()), Command::Level(level)).ticked(playing == Some(level))
        };
        vec![
            self.bound("&New", Binding::New),
            self.bound("&Pause", Binding::Pause)
                .enabled(play.is_some_and(|play| play.game().is_running()))
                .ticked(self.table.is_hidden()),
            Item::separator(),
            level(Level::Beginner),
            level(Level::Intermediate),
            level(Level::Expert),
            Item::new("&Custom...", Command::Custom).ticked(playing.is_none()),
            Item::submenu("&Share", self.share_menu()),
            Item::separator(),
            Item::new("&Marks (?)", Command::Marks).ticked(settings.marks),
            Item::new("No &Guessing", Command::NoGuess).ticked(settings.no_guess),
            self.bound("&Flag Mode", Binding::FlagMode).ticked(self.app.flag_mode),
            Item::submenu("&View", self.view_menu()),
            Item::new("&Options...", Command::Options),
            Item::separator(),
            Item::new("Best &Times...", Command::BestTimes),
            Item::submenu("&Records", self.records_menu()),
            Item::separator(),
            Item::new("E&xit", Command::Exit),
        ]
    }

    fn view_menu(&self) -> Vec<Item<Command>> {
        let settings = &self.app.settings;
        let theme =
            |theme: Theme| Item::new(theme.label(), Command::Theme(theme)).ticked(settings.theme == theme);
        let items = [
            Item::new("&Status Line", Command::StatusLine).ticked(settings.status_line),
            self.bound("Fi&gures", Binding::Figures).ticked(settings.figures),
            self.bound("&Full Screen", Binding::Fullscreen).ticked(self.app.arrangement.fullscreen),
            self.bound("Zoom &In", Binding::ZoomIn),
            self.bound("Zoom &Out", Binding::ZoomOut),
            Item::separator(),
        ];
        items.into_iter().chain(Theme::ALL.map(theme)).collect()
    }

    fn share_menu(&self) -> Vec<Item<Command>> {
        let daily =
            |level: Level| Item::new(&format!("Today's &{}", level.title()), Command::BoardOfTheDay(level));
        let codes = [
            Item::separator(),
            self.bound("&Copy Code", Binding::CopyCode).enabled(self.aftermath.replay.is_some()),
            self.bound("&Paste Code", Binding::Paste),
            Item::new("&Type Code...", Command::EnterCode),
        ];
        Level::ALL.map(daily).into_iter().chain(codes).collect()
    }

    fn records_menu(&self) -> Vec<Item<Command>> {
        let is_over = self.aftermath.replay.is_some();
        vec![
            self.bound("&History...", Binding::History),
            self.bound("&Statistics...", Binding::Statistics),
            Item::separator(),
            self.bound("&View Replay", Binding::Replay).enabled(is_over),
            self.bound("Play This &Board", Binding::SameBoard).enabled(is_over),
        ]
    }

    fn help_menu(&self) -> Vec<Item<Command>> {
        let open = self.table.is_open();
        vec![
            self.bound("How to &Play", Binding::Help),
            Item::separator(),
            self.bound("&Hint", Binding::Hint).enabled(open),
            self.bound("&Odds", Binding::Odds).enabled(open).ticked(self.advisor.shows_odds),
            self.bound("&Watch", Binding::Watch)
                .enabled(open && self.table.play().is_some())
                .ticked(self.advisor.watching),
            Item::separator(),
            self.bound("&Review", Binding::Review).enabled(self.aftermath.replay.is_some()),
            self.bound("&Try Again", Binding::TryAgain)
                .enabled(self.table.is_lost() || self.table.viewer().is_some()),
            Item::separator(),
            Item::new("&About...", Command::About),
        ]
    }
}

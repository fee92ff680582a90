//! What is in the menus.

use crate::app::command::{Command, Offer};
use crate::keys::{Key, Keys, Keystroke};
use crate::model::{Grade, Guesses, Level};
use crate::theme::Theme;
use crate::ui::font;
use crate::ui::menu::Item;
use crate::words::help;

/// With their widths, which together are Beginner's.
pub const TITLES: [(&str, i32); 3] = [("&Game", 54), ("&Coach", 54), ("&Help", 44)];

/// The menu that a key opens.
pub fn title_for(stroke: Keystroke) -> Option<usize> {
    match stroke.key {
        Key::Function(10) => Some(0),
        key => TITLES
            .iter()
            .position(|(title, _)| stroke.alt && font::access_key(title) == Some(key)),
    }
}

pub fn menus(keys: &Keys, offers: impl Fn(Command) -> Offer) -> Vec<Item<Command>> {
    use Command::{
        About, Autoplay, BestTimes, BoardOfTheDay, Calendar, CopyCode, CopyLink, Custom, Drills,
        Exit, FewestClicks, Figures, FlagMode, Fullscreen, Habits, Help, HelpOn, Hint, History,
        Import, Lessons, Marks, Mistakes, New, NoGuess, Odds, Open, Options, Paste, Pause, Race,
        Replay, Review, SameBoard, SpeedOptions, Statistics, StatusBar, TypeCode, Undo, Zoom,
    };
    let item = |command: Command| {
        let key = command
            .keys(keys)
            .next()
            .map_or(String::new(), |key| key.to_string());
        Item::new(command.label(), command)
            .shortcut(key)
            .enabled(offers(command) != Offer::No)
            .ticked(offers(command) == Offer::On)
    };
    let items = |commands: &[Command]| {
        commands
            .iter()
            .map(|&command| item(command))
            .collect::<Vec<_>>()
    };
    let menu = |label: &str, groups: Vec<Vec<Item<Command>>>| {
        let rows = groups
            .into_iter()
            .flat_map(|group| [Item::separator()].into_iter().chain(group));
        Item::submenu(label, rows.skip(1).collect())
    };
    let board = menu(
        "Bo&ard",
        vec![
            items(&[Pause, FlagMode]),
            items(&[SameBoard, Open]),
            items(&[CopyCode, CopyLink, Paste, TypeCode]),
        ],
    );
    let view = menu(
        "&View",
        vec![
            items(&[StatusBar, Figures]),
            items(&[Fullscreen, Zoom(1), Zoom(-1)]),
            items(&Theme::ALL.map(Command::Theme)),
        ],
    );
    let no_guess = [NoGuess]
        .into_iter()
        .chain(Grade::ALL.map(Command::Grade))
        .collect::<Vec<_>>();
    let guessing = menu(
        "&Guessing",
        vec![items(&Guesses::ALL.map(Command::Guesses)), items(&no_guess)],
    );
    let records = menu(
        "&Records",
        vec![items(&[History, Statistics]), items(&[Import])],
    );
    let game = vec![
        items(&[New]),
        items(&Level::ALL.map(Command::Level))
            .into_iter()
            .chain([item(Custom)])
            .collect(),
        vec![item(Marks), guessing, board, view, item(Options)],
        vec![item(BestTimes), records],
        items(&[Exit]),
    ];
    let daily = menu(
        "Board of the &Day",
        vec![items(&Level::ALL.map(BoardOfTheDay)), items(&[Calendar])],
    );
    let coach = vec![
        items(&[Hint, Odds, Autoplay]),
        items(&[Review, Replay, Undo]),
        items(&[Lessons, Drills, Mistakes]),
        vec![
            menu(
                "&Speed",
                vec![items(&[Habits, FewestClicks, Race]), items(&[SpeedOptions])],
            ),
            daily,
        ],
    ];
    let contents = [
        game,
        coach,
        vec![
            items(&[Help]),
            items(&help::IN_THE_MENU.map(HelpOn)),
            items(&[About]),
        ],
    ];
    TITLES
        .into_iter()
        .zip(contents)
        .map(|((title, _), groups)| menu(title, groups))
        .collect()
}

//! What is in the menus. A dialog gets into a menu by one line here, which names its [`Opener`].

use super::command::{
    Aid, AnalysisCommand, AppCommand, Command, FieldCommand, FinishedCommand, NewGame, Offer,
    Opener, PanelCommand, ScreenCommand, Setting,
};
use super::input::keys;
use super::{cell_sizes, dialogs, field_commands, path};
use crate::catalogue::{Language, LanguageChoice, message};
use crate::keys::Keys;
use crate::model::{Level, Shape, Tiling};
use crate::store::Settings;
use crate::theme::Theme;
use crate::ui::menu::Item;

/// One line of a menu, before it is known whether it is enabled or ticked.
enum Line {
    /// A command with its label.
    Command(String, Command),
    Submenu(String, Vec<Line>),
    Separator,
}

/// The titles on the menu bar, with `&` before each access letter.
pub fn titles() -> [String; 3] {
    [
        message!("menu-game"),
        message!("menu-coach"),
        message!("menu-help"),
    ]
}

/// All the menus as they stand now, in the order of their titles.
pub fn all(settings: &Settings, offer: &dyn Fn(Command) -> Offer) -> Vec<Item<Command>> {
    let menus = titles().into_iter().zip([game(settings), coach(), help()]);
    menus
        .map(|(title, lines)| item(Line::Submenu(title, lines), &settings.keys, offer))
        .collect()
}

fn item(line: Line, keys: &Keys, offer: &dyn Fn(Command) -> Offer) -> Item<Command> {
    match line {
        Line::Separator => Item::separator(),
        Line::Submenu(label, lines) => Item::submenu(
            &label,
            lines
                .into_iter()
                .map(|line| item(line, keys, offer))
                .collect(),
        ),
        Line::Command(label, command) => {
            let shortcut = keys::shortcut(command, keys)
                .map(crate::words::keys::name)
                .unwrap_or_default();
            Item::new(&label, command)
                .shortcut(shortcut)
                .enabled(offer(command).is_enabled())
                .ticked(offer(command) == Offer::Ticked)
        }
    }
}

fn line(command: impl Into<Command>) -> Line {
    let command = command.into();
    Line::Command(command.label(), command)
}

fn new_game(command: NewGame) -> Line {
    line(Command::NewGame(command))
}

fn dialog(opener: &'static Opener) -> Line {
    line(Command::Dialog(opener))
}

fn game(settings: &Settings) -> Vec<Line> {
    vec![
        new_game(NewGame::Same),
        line(ScreenCommand::Pause),
        Line::Separator,
        new_game(NewGame::Level(Level::Beginner)),
        new_game(NewGame::Level(Level::Intermediate)),
        new_game(NewGame::Level(Level::Expert)),
        dialog(&dialogs::custom::OPENER),
        Line::Submenu(message!("menu-shape"), shape()),
        Line::Submenu(message!("menu-board-of-the-day"), board_of_the_day()),
        Line::Submenu(message!("menu-board"), board()),
        Line::Separator,
        line(Command::Setting(Setting::QuestionMarks)),
        Line::Submenu(message!("menu-view"), view(settings)),
        dialog(&dialogs::rules::OPENER),
        dialog(&dialogs::options::OPENER),
        Line::Separator,
        dialog(&dialogs::best_times::OPENER),
        Line::Submenu(message!("menu-records"), records()),
        Line::Separator,
        line(Command::App(AppCommand::Exit)),
    ]
}

fn shape() -> Vec<Line> {
    let mut lines = Vec::from(Shape::ALL.map(|shape| new_game(NewGame::Shape(shape))));
    lines.extend([
        Line::Separator,
        new_game(NewGame::Wrap),
        Line::Submenu(message!("menu-slide"), slides()),
        Line::Separator,
        Line::Submenu(message!("menu-shape-lessons"), shape_lessons()),
        dialog(&dialogs::help::SHAPES),
    ]);
    lines
}

fn slides() -> Vec<Line> {
    Vec::from(field_commands::SLIDES.map(|slide| line(Command::Field(slide))))
}

/// Each lesson has the label of the choice that it introduces.
fn shape_lessons() -> Vec<Line> {
    let mut choices =
        Vec::from(Shape::ALL.map(|shape| (NewGame::Shape(shape), Tiling::new(shape, false))));
    choices.push((NewGame::Wrap, Tiling::new(Shape::Square, true)));

    let mut lines = Vec::new();
    for (choice, tiling) in choices {
        if let Some(index) = path::lesson_on(tiling) {
            let show_lesson = Command::App(AppCommand::ShowLesson(index));
            lines.push(Line::Command(Command::NewGame(choice).label(), show_lesson));
        }
    }
    lines
}

fn board() -> Vec<Line> {
    vec![
        line(Command::Field(FieldCommand::FlagMode)),
        Line::Separator,
        line(FinishedCommand::SameBoard),
        dialog(&dialogs::file::OPEN),
        Line::Separator,
        line(FinishedCommand::CopyCode),
        line(FinishedCommand::CopyLink),
        line(Command::App(AppCommand::Paste)),
        dialog(&dialogs::code::OPENER),
    ]
}

fn view(settings: &Settings) -> Vec<Line> {
    let mut lines = vec![
        line(Command::Setting(Setting::StatusBar)),
        line(Command::Panel(PanelCommand::Figures)),
        Line::Separator,
        line(Command::App(AppCommand::Fullscreen)),
        Line::Submenu(message!("menu-cell-size"), cell_size(settings)),
        line(Command::Field(FieldCommand::Zoom(1))),
        line(Command::Field(FieldCommand::Zoom(-1))),
        Line::Separator,
    ];
    lines.extend(Theme::ALL.map(|theme| line(Command::Setting(Setting::Theme(theme)))));
    lines
}

fn cell_size(settings: &Settings) -> Vec<Line> {
    cell_sizes::choices(settings.chosen_cell())
        .into_iter()
        .map(|cell| line(Command::Field(FieldCommand::CellSize(cell))))
        .collect()
}

fn records() -> Vec<Line> {
    vec![
        dialog(&dialogs::history::OPENER),
        dialog(&dialogs::statistics::OPENER),
        Line::Separator,
        dialog(&dialogs::file::IMPORT),
    ]
}

fn coach() -> Vec<Line> {
    vec![
        line(Aid::Hint),
        line(Aid::Odds),
        line(Aid::Autoplay),
        line(Command::App(AppCommand::Analyse)),
        Line::Submenu(message!("menu-position"), position()),
        Line::Separator,
        line(FinishedCommand::Review),
        line(FinishedCommand::Replay),
        line(ScreenCommand::Undo),
        Line::Separator,
        dialog(&dialogs::progress::OPENER),
        dialog(&dialogs::lessons::OPENER),
        dialog(&dialogs::drills::OPENER),
        dialog(&dialogs::mistakes::OPENER),
        Line::Separator,
        Line::Submenu(message!("menu-speed"), speed()),
    ]
}

fn position() -> Vec<Line> {
    vec![
        line(AnalysisCommand::AskForSize),
        line(AnalysisCommand::TrustFlags),
        line(AnalysisCommand::AcceptDoubtful),
        line(AnalysisCommand::Clear),
        line(AnalysisCommand::Redo),
        Line::Separator,
        line(AnalysisCommand::Copy),
        line(AnalysisCommand::PlayOn),
        Line::Separator,
        line(Command::App(AppCommand::LastPosition)),
    ]
}

fn speed() -> Vec<Line> {
    vec![
        dialog(&dialogs::habits::OPENER),
        line(FinishedCommand::FewestClicks),
        line(FinishedCommand::Race),
        Line::Separator,
        dialog(&dialogs::speed_options::OPENER),
    ]
}

fn board_of_the_day() -> Vec<Line> {
    vec![
        new_game(NewGame::BoardOfTheDay(Level::Beginner)),
        new_game(NewGame::BoardOfTheDay(Level::Intermediate)),
        new_game(NewGame::BoardOfTheDay(Level::Expert)),
        Line::Separator,
        dialog(&dialogs::calendar::OPENER),
    ]
}

fn help() -> Vec<Line> {
    vec![
        dialog(&dialogs::help::CONTENTS),
        dialog(&dialogs::good_start::OPENER),
        Line::Separator,
        dialog(&dialogs::help::RULES),
        dialog(&dialogs::help::PATTERNS),
        dialog(&dialogs::help::KEYS),
        dialog(&dialogs::help::TERMS),
        Line::Separator,
        Line::Submenu(message!("menu-language"), languages()),
        dialog(&dialogs::about::OPENER),
    ]
}

fn languages() -> Vec<Line> {
    let choose = |choice| line(Command::App(AppCommand::Language(choice)));
    let mut lines = vec![choose(LanguageChoice::Automatic), Line::Separator];
    lines.extend(Language::all().map(LanguageChoice::Fixed).map(choose));
    lines
}

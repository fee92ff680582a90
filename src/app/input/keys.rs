//! Which command a key gives, and which key gives a command.

use super::event::KeyPress;
use crate::app::command::{
    Aid, AnalysisCommand, AppCommand, Command, Control, FieldCommand, FinishedCommand, NewGame,
    PanelCommand, ScreenCommand,
};
use crate::app::context::Reading;
use crate::app::dialogs;
use crate::keys::{Binding, Key, Keys, Keystroke};
use crate::model::{Action, CELL_PIXELS, Level, Spec, Tile};
use crate::ui::Pos;

/// A step of this many cells reaches the edge of any board.
const TO_THE_EDGE: i32 = Spec::MAX_SIDE as i32;
/// How far an arrow scrolls with Shift or Ctrl, in the board's pixels.
const SCROLL_STEP: i32 = 4 * CELL_PIXELS;

/// The keys of replays, lessons and drills, which cannot be rebound. They come before the player's own bindings,
/// but only while their commands are on offer.
const FIXED_KEYS: [(Key, Command); 13] = [
    (Key::Escape, Command::Screen(ScreenCommand::LeaveSolution)),
    (Key::Escape, Command::App(AppCommand::Back)),
    (Key::Enter, Command::Screen(ScreenCommand::Next)),
    (Key::Backspace, Command::Screen(ScreenCommand::Previous)),
    (Key::Char(' '), player(Control::PlayOrPause)),
    (Key::Left, player(Control::StepBack)),
    (Key::Right, player(Control::StepOn)),
    (Key::Up, player(Control::Faster)),
    (Key::Down, player(Control::Slower)),
    (Key::Home, player(Control::ToStart)),
    (Key::End, player(Control::ToEnd)),
    (Key::PageUp, player(Control::MarkBack)),
    (Key::PageDown, player(Control::MarkOn)),
];

/// Esc also closes the side panel, where it has nothing else to do.
const CLOSE_PANEL: Command = Command::Panel(PanelCommand::Close);

/// With Shift or Ctrl, each arrow slides a board that wraps by this step.
const SLIDE_KEYS: [(Key, Pos); 4] = [
    (Key::Left, Pos::new(-1, 0)),
    (Key::Right, Pos::new(1, 0)),
    (Key::Up, Pos::new(0, -1)),
    (Key::Down, Pos::new(0, 1)),
];

const REDO_KEY: Keystroke = Keystroke {
    key: Key::Char('y'),
    ctrl: true,
    shift: false,
    alt: false,
};

const fn player(control: Control) -> Command {
    Command::Screen(ScreenCommand::Player(control))
}

/// What a key may mean. The first of these commands that is on offer is the one that it gives. `visible_rows` is how
/// many rows of cells show, for Page Up and Page Down.
pub fn candidates(press: KeyPress, keys: &Keys, visible_rows: i32) -> Vec<Command> {
    let stroke = press.stroke;
    let mut candidates = Vec::new();
    for (key, command) in FIXED_KEYS {
        if stroke == key.into() {
            candidates.push(command);
        }
    }
    candidates.extend(editing_command(press));
    // On many keyboards a symbol such as + takes Shift, so a key is tried without Shift too.
    let without_shift = Keystroke {
        shift: false,
        ..stroke
    };
    let command = bound_command(stroke, press.alias, keys)
        .or(long_move(stroke, visible_rows).map(Command::Field))
        .or(bound_command(without_shift, press.alias, keys));
    // The keys that scroll any other board slide one that wraps.
    if matches!(command, Some(Command::Field(FieldCommand::Scroll(_)))) {
        for (key, step) in SLIDE_KEYS {
            if stroke.key == key {
                candidates.push(Command::Field(FieldCommand::Slide(step)));
            }
        }
    }
    candidates.extend(command);
    // The key that copies a game's code copies the position on the analysis board.
    if command == Some(FinishedCommand::CopyCode.into()) {
        candidates.push(AnalysisCommand::Copy.into());
    }
    candidates.extend(high_number_command(press));
    if stroke == Key::Escape.into() {
        candidates.push(CLOSE_PANEL);
    }
    candidates
}

/// What a key does on the analysis board, where a digit sets a cell and starts no new game.
fn editing_command(press: KeyPress) -> Option<Command> {
    let stroke = press.stroke;
    if stroke == REDO_KEY {
        return Some(AnalysisCommand::Redo.into());
    }
    if stroke.ctrl || stroke.alt {
        return None;
    }
    let mut readings = [Some(stroke.key), press.alias].into_iter().flatten();
    let tile = readings.find_map(|key| match key {
        Key::Char(digit @ '0'..='9') => Some(Tile::Open(digit as u8 - b'0')),
        Key::Delete => Some(Tile::Covered),
        _ => None,
    })?;
    Some(Command::Field(FieldCommand::Set(tile)))
}

/// On the analysis board, A, B and C set 10, 11 and 12, as in a position's text. The player's own bindings come first.
fn high_number_command(press: KeyPress) -> Option<Command> {
    let stroke = press.stroke;
    if stroke.ctrl || stroke.alt {
        return None;
    }
    let mut readings = [Some(stroke.key), press.alias].into_iter().flatten();
    let number = readings.find_map(|key| match key {
        Key::Char(letter @ 'a'..='c') => Some(letter as u8 - b'a' + 10),
        _ => None,
    })?;
    Some(Command::Field(FieldCommand::Set(Tile::Open(number))))
}

/// The command that the settings bind to a keystroke. `alias` is what else the key is on this keyboard, such as a
/// Cyrillic letter in the place of a Latin one.
fn bound_command(stroke: Keystroke, alias: Option<Key>, keys: &Keys) -> Option<Command> {
    // No default uses a letter of another script, so a binding of one is the player's own choice, and comes first.
    let foreign_letter = alias.filter(|key| matches!(key, Key::Char(letter) if !letter.is_ascii()));
    let mut readings = [foreign_letter, Some(stroke.key), alias]
        .into_iter()
        .flatten();
    readings
        .find_map(|key| keys.binding(Keystroke { key, ..stroke }))
        .map(command_of)
}

/// The keys that scroll, or that take the cursor further than one cell.
fn long_move(stroke: Keystroke, visible_rows: i32) -> Option<FieldCommand> {
    let scrolls = stroke.shift || stroke.ctrl;
    let scroll = |x: i32, y: i32| FieldCommand::Scroll(Pos::new(x * SCROLL_STEP, y * SCROLL_STEP));
    let jump = |x: i32, y: i32| FieldCommand::MoveCursor(Pos::new(x, y));
    // One row of the old page stays in sight.
    let page = (visible_rows - 1).max(1);
    Some(match stroke.key {
        Key::Left if scrolls => scroll(-1, 0),
        Key::Right if scrolls => scroll(1, 0),
        Key::Up if scrolls => scroll(0, -1),
        Key::Down if scrolls => scroll(0, 1),
        Key::Home if stroke.ctrl => jump(-TO_THE_EDGE, -TO_THE_EDGE),
        Key::End if stroke.ctrl => jump(TO_THE_EDGE, TO_THE_EDGE),
        Key::Home => jump(-TO_THE_EDGE, 0),
        Key::End => jump(TO_THE_EDGE, 0),
        Key::PageUp => jump(0, -page),
        Key::PageDown => jump(0, page),
        _ => return None,
    })
}

/// A held key repeats only what moves about, and never a move in the game.
pub fn repeats(command: Command) -> bool {
    matches!(
        command,
        Command::Field(
            FieldCommand::MoveCursor(_) | FieldCommand::Scroll(_) | FieldCommand::Slide(_)
        ) | Command::Screen(ScreenCommand::Player(Control::StepBack | Control::StepOn))
    )
}

/// The key that a menu shows for a command. That is usually the first that the settings bind to it.
pub fn shortcut(command: Command, keys: &Keys) -> Option<Keystroke> {
    if command == AnalysisCommand::Redo.into() {
        return Some(REDO_KEY);
    }
    for (key, step) in SLIDE_KEYS {
        if command == Command::Field(FieldCommand::Slide(step)) {
            return Some(Keystroke {
                shift: true,
                ..key.into()
            });
        }
    }
    // The hint's key also turns the hint's pages, and the key that copies a code also copies a position.
    let command = if command == Aid::More.into() {
        Aid::Hint.into()
    } else if command == AnalysisCommand::Copy.into() {
        FinishedCommand::CopyCode.into()
    } else {
        command
    };
    let binding = Binding::ALL
        .iter()
        .find(|&&binding| command_of(binding) == command)?;
    keys.working(*binding).next().copied()
}

/// The key that gives a command while it is on offer, and cannot be rebound.
pub fn fixed_key(command: Command) -> Option<Keystroke> {
    if command == CLOSE_PANEL {
        return Some(Key::Escape.into());
    }
    let (key, _) = FIXED_KEYS
        .into_iter()
        .find(|&(_, given)| given == command)?;
    Some(key.into())
}

fn command_of(binding: Binding) -> Command {
    let step = |x, y| Command::Field(FieldCommand::MoveCursor(Pos::new(x, y)));
    match binding {
        Binding::Open => Command::Field(FieldCommand::Click(Action::Open)),
        Binding::Flag => Command::Field(FieldCommand::Click(Action::Mark)),
        Binding::Chord => Command::Field(FieldCommand::Click(Action::Chord)),
        Binding::Left => step(-1, 0),
        Binding::Right => step(1, 0),
        Binding::Up => step(0, -1),
        Binding::Down => step(0, 1),
        Binding::FlagMode => Command::Field(FieldCommand::FlagMode),
        Binding::ZoomIn => Command::Field(FieldCommand::Zoom(1)),
        Binding::ZoomOut => Command::Field(FieldCommand::Zoom(-1)),
        Binding::New => Command::NewGame(NewGame::Same),
        Binding::Beginner => Command::NewGame(NewGame::Level(Level::Beginner)),
        Binding::Intermediate => Command::NewGame(NewGame::Level(Level::Intermediate)),
        Binding::Expert => Command::NewGame(NewGame::Level(Level::Expert)),
        Binding::Pause => ScreenCommand::Pause.into(),
        Binding::Undo => ScreenCommand::Undo.into(),
        Binding::Hint => Aid::Hint.into(),
        Binding::Odds => Aid::Odds.into(),
        Binding::Autoplay => Aid::Autoplay.into(),
        Binding::Replay => FinishedCommand::Replay.into(),
        Binding::Review => FinishedCommand::Review.into(),
        Binding::SameBoard => FinishedCommand::SameBoard.into(),
        Binding::CopyCode => FinishedCommand::CopyCode.into(),
        Binding::Figures => Command::Panel(PanelCommand::Figures),
        Binding::Help => Command::Dialog(&dialogs::help::CONTENTS),
        Binding::History => Command::Dialog(&dialogs::history::OPENER),
        Binding::Statistics => Command::Dialog(&dialogs::statistics::OPENER),
        Binding::OpenFile => Command::Dialog(&dialogs::file::OPEN),
        Binding::Fullscreen => Command::App(AppCommand::Fullscreen),
        Binding::Paste => Command::App(AppCommand::Paste),
        Binding::ReadNeighbours => Command::App(AppCommand::ReadAloud(Reading::Neighbours)),
        Binding::ReadStatus => Command::App(AppCommand::ReadAloud(Reading::Status)),
    }
}

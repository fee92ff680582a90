//! Which command a key gives.

use super::Session;
use super::commands::Command;
use super::viewer::Control;
use crate::keys::{Binding, Key, Keystroke};
use crate::model::{Action, CELL_PIXELS, Spec};
use crate::ui::Pos;

/// Further than any board reaches.
const FAR: i32 = Spec::MAX_SIDE as i32;

pub fn command_of(binding: Binding) -> Command {
    let step = |x, y| Command::MoveCursor(Pos::new(x, y));
    match binding {
        Binding::Open => Command::Press(Action::Open),
        Binding::Flag => Command::Press(Action::Mark),
        Binding::Chord => Command::Press(Action::Chord),
        Binding::Left => step(-1, 0),
        Binding::Right => step(1, 0),
        Binding::Up => step(0, -1),
        Binding::Down => step(0, 1),
        Binding::New => Command::New,
        Binding::Pause => Command::Pause,
        Binding::FlagMode => Command::FlagMode,
        Binding::ZoomIn => Command::Zoom(1),
        Binding::ZoomOut => Command::Zoom(-1),
        Binding::Fullscreen => Command::Fullscreen,
        Binding::Help => Command::HowToPlay,
        Binding::Hint => Command::Hint,
        Binding::Odds => Command::Odds,
        Binding::Watch => Command::Watch,
        Binding::Replay => Command::Replay,
        Binding::SameBoard => Command::PlayBoard,
        Binding::History => Command::History,
        Binding::Statistics => Command::Statistics,
        Binding::Figures => Command::Figures,
        Binding::Review => Command::Review,
        Binding::TryAgain => Command::TryAgain,
        Binding::CopyCode => Command::CopyCode,
        Binding::Paste => Command::Paste,
    }
}

fn in_viewer(stroke: Keystroke) -> Option<Command> {
    Some(Command::Viewer(match stroke.key {
        _ if stroke != stroke.key.into() => return None,
        Key::Escape => return Some(Command::New),
        Key::Char(' ') => Control::PlayOrPause,
        Key::Left => Control::StepBack,
        Key::Right => Control::StepOn,
        Key::Up => Control::Faster,
        Key::Down => Control::Slower,
        Key::Home => Control::ToStart,
        Key::End => Control::ToEnd,
        Key::PageUp => Control::MarkBack,
        Key::PageDown => Control::MarkOn,
        _ => return None,
    }))
}

impl Session<'_> {
    /// A held key repeats only what moves about, and never a move in the game.
    pub(super) fn shortcut(&self, stroke: Keystroke, repeat: bool) -> Option<Command> {
        let bound = |stroke| self.app.settings.keys.binding(stroke).map(command_of);
        // On many keyboards a symbol takes Shift.
        let unshifted = || bound(Keystroke { shift: false, ..stroke });
        let command = self
            .table
            .viewer()
            .and(in_viewer(stroke))
            .or(bound(stroke))
            .or_else(|| self.far_move(stroke))
            .or_else(unshifted)?;
        let repeats = matches!(
            command,
            Command::MoveCursor(_)
                | Command::Scroll(_)
                | Command::Viewer(Control::StepBack | Control::StepOn)
        );
        (repeats || !repeat).then_some(command)
    }

    fn far_move(&self, stroke: Keystroke) -> Option<Command> {
        let page = (self.stage().field.area.h / CELL_PIXELS - 1).max(1);
        let scroll = |x: i32, y: i32| {
            (stroke.shift || stroke.ctrl)
                .then_some(Command::Scroll(Pos::new(x * 4 * CELL_PIXELS, y * 4 * CELL_PIXELS)))
        };
        let jump = |x, y| Some(Command::MoveCursor(Pos::new(x, y)));
        match stroke.key {
            Key::Left => scroll(-1, 0),
            Key::Right => scroll(1, 0),
            Key::Up => scroll(0, -1),
            Key::Down => scroll(0, 1),
            Key::Home => jump(-FAR, if stroke.ctrl { -FAR } else { 0 }),
            Key::End => jump(FAR, if stroke.ctrl { FAR } else { 0 }),
            Key::PageUp => jump(0, -page),
            Key::PageDown => jump(0, page),
            _ => None,
        }
    }
}

//! What the player means by an input, as a screen takes it.

use crate::app::command::Command;
use crate::model::{Action, Point};
use crate::ui::Pos;

#[derive(Clone, Copy, Debug)]
pub enum Intent {
    Command(Command),
    /// A button edge or a motion, as it came, at one of the board's pixels.
    Mouse(Action, Pos),
    /// A whole click at once, by a key or a mode.
    Click(Action, Point),
    /// The buttons that were held are forgotten.
    LetGo,
    /// The computer has been asleep, so a game that runs is paused.
    Interrupted,
    /// To a moment of a replay, from 0 to 1.
    Seek(f64),
}

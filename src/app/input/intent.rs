//! What a screen is told: the player's input in the board's terms, and what has happened round the screen.

use crate::app::command::ScreenCommand;
use crate::model::{Action, Point};
use crate::ui::Pos;

#[derive(Clone, Copy, Debug)]
pub enum Intent {
    /// It is sent only while the screen offers that command.
    Command(ScreenCommand),
    /// A press, a release or a motion, at one of the board's pixels. The model turns these into moves.
    Mouse(Action, Pos),
    /// A whole click at once, by a key, a long touch or flag mode.
    Click(Action, Point),
    /// The buttons that were held on the field are forgotten, and their release will not be sent.
    LetGo,
    /// Goes to a moment of a replay, from 0 at its start to 1 at its end.
    Seek(f64),
    /// Something now keeps the player from the field, or with `None` no longer does.
    Obstructed(Option<Obstacle>),
    /// The computer has been asleep.
    Suspended,
    /// The side panel is closing, and the coach's words with it.
    PanelClosing,
    /// The player is leaving this replay, lesson or drill for whatever waits behind it.
    GoingBack,
}

/// What can keep the player from the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Minimised,
    Dialog,
}

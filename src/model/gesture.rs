//! Turns button edges into moves. Only the order of the edges matters, never their timing, which
//! is what makes the 1.5-click work.

use super::{Action, Tile};

/// What a gesture asks of the cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open,
    Mark,
    /// `after_idle_mark`: the right press marked nothing, so it was only the start of this chord.
    Chord {
        after_idle_mark: bool,
    },
}

/// Which cells the held buttons push in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Cell,
    Block,
    /// The block round a number, and any other cell alone.
    BlockOnNumber,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Buttons {
    #[default]
    Up,
    Left,
    ShiftLeft,
    ChordingLeft,
    /// Left is still down after a chord, and its release will open nothing.
    LeftSpent,
    Right {
        idle: bool,
    },
    Both {
        idle: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    buttons: Buttons,
    middle: bool,
}

impl Gesture {
    /// `under` is the tile under the pointer, or `None` off the board.
    pub fn feed(&mut self, action: Action, under: Option<Tile>) -> Option<Move> {
        use Action::*;
        use Buttons::*;
        let chord = |after_idle_mark| Some(Move::Chord { after_idle_mark });
        let (buttons, made) = match (self.buttons, action) {
            (Up, LeftDown) => (Left, None),
            (Up, ShiftLeftDown) => (ShiftLeft, None),
            (Up, ChordingLeftDown) => (ChordingLeft, None),
            (Up, RightDown) => (
                Right {
                    idle: !under.is_some_and(Tile::is_hidden),
                },
                Some(Move::Mark),
            ),
            (ChordingLeft, LeftUp) if matches!(under, Some(Tile::Open(_))) => (Up, chord(false)),
            (Left | ChordingLeft, LeftUp) => (Up, Some(Move::Open)),
            (ShiftLeft, LeftUp) => (Up, chord(false)),
            (Left | ShiftLeft | ChordingLeft | LeftSpent, RightDown) => {
                (Both { idle: false }, None)
            }
            (Right { idle }, LeftDown | ShiftLeftDown | ChordingLeftDown) => (Both { idle }, None),
            (Both { idle }, LeftUp) => (Right { idle: false }, chord(idle)),
            (Both { idle }, RightUp) => (LeftSpent, chord(idle)),
            (LeftSpent, LeftUp) | (Right { .. }, RightUp) | (_, Cancel) => (Up, None),
            (same, Open) => (same, Some(Move::Open)),
            (same, Mark) => (same, Some(Move::Mark)),
            (same, Chord | MiddleUp) => (same, chord(false)),
            (same, _) => (same, None),
        };
        self.buttons = buttons;
        self.middle = action == MiddleDown || (self.middle && !matches!(action, MiddleUp | Cancel));
        made
    }

    pub fn press(self) -> Option<Press> {
        match self.buttons {
            _ if self.middle => Some(Press::Block),
            Buttons::ShiftLeft | Buttons::Both { .. } => Some(Press::Block),
            Buttons::Left => Some(Press::Cell),
            Buttons::ChordingLeft => Some(Press::BlockOnNumber),
            Buttons::Up | Buttons::LeftSpent | Buttons::Right { .. } => None,
        }
    }
}

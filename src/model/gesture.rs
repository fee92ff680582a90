//! Turns the presses and releases of mouse buttons into moves.
//!
//! A left click opens when the button comes up, and a right click marks when it goes down. A *chord* opens the
//! unflagged neighbours of a number that has exactly that many flags round it. It is made by holding both buttons and
//! releasing either, with the middle button, or with Shift and the left button. A left click on a number also chords if
//! it begins with `ChordingLeftDown`, which a touch or a setting asks for.
//!
//! Only the order of the events matters, never their timing. That is what allows the *1.5-click*,
//! with which speed players flag and chord in one movement:
//!
//! | event | buttons afterwards | move |
//! | --- | --- | --- |
//! | right down, on a mine | `Right` | `Mark` |
//! | left down, on the number beside it | `Both` | |
//! | left up | `Right` | `Chord` |
//! | right up | `Up` | |

use super::{Action, Tile};

/// What a gesture asks of the cell under the pointer. The game decides whether that changes anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open,
    /// Sets or takes off a flag or a question mark.
    Mark,
    Chord {
        /// The chord began with a right press that had nothing to mark. That press was counted as
        /// a right click, but has turned out to be only a part of this chord.
        after_idle_mark: bool,
    },
}

const PLAIN_CHORD: Move = Move::Chord {
    after_idle_mark: false,
};

/// Which cells are drawn pushed in while buttons are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Only the cell under the pointer is pushed in.
    Cell,
    /// That cell and its neighbours are pushed in.
    Block,
    /// It acts as `Block` over an open number, and as `Cell` anywhere else.
    BlockOnNumber,
}

/// Which of the left and right buttons are held, and what releasing them will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Buttons {
    #[default]
    Up,
    /// Left is down, and its release will open a cell.
    Left,
    /// Left went down with Shift, and its release will chord.
    ShiftLeft,
    /// Left is down, and its release will chord on a number or else open a cell.
    ChordingLeft,
    /// Left is still down after a chord, and its release will do nothing.
    LeftAfterChord,
    /// Right is down. `idle_mark` says that its press had no covered cell to mark.
    Right { idle_mark: bool },
    /// Both are down, and releasing either will chord. `idle_mark` is carried over from `Right`.
    Both { idle_mark: bool },
}

/// The state of the mouse buttons between one event and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture {
    buttons: Buttons,
    is_middle_down: bool,
}

impl Gesture {
    /// Takes the next action, and returns the move that it completes, if any. `under` is the tile
    /// under the pointer, or `None` off the board.
    pub fn feed(&mut self, action: Action, under: Option<Tile>) -> Option<Move> {
        match action {
            Action::LeftDown => self.press_left(Buttons::Left),
            Action::ShiftLeftDown => self.press_left(Buttons::ShiftLeft),
            Action::ChordingLeftDown => self.press_left(Buttons::ChordingLeft),
            Action::LeftUp => return self.release_left(under),
            Action::RightDown => return self.press_right(under),
            Action::RightUp => return self.release_right(),
            Action::MiddleDown => self.is_middle_down = true,
            Action::MiddleUp => {
                self.is_middle_down = false;
                return Some(PLAIN_CHORD);
            }
            Action::Open => return Some(Move::Open),
            Action::Mark => return Some(Move::Mark),
            Action::Chord => return Some(PLAIN_CHORD),
            Action::Cancel => *self = Self::default(),
            Action::Motion | Action::ToggleMarks => {}
        }
        None
    }

    /// `if_alone` is the state that follows when no other button is down.
    fn press_left(&mut self, if_alone: Buttons) {
        if self.buttons == Buttons::Up {
            self.buttons = if_alone;
        } else if let Buttons::Right { idle_mark } = self.buttons {
            self.buttons = Buttons::Both { idle_mark };
        }
    }

    fn release_left(&mut self, under: Option<Tile>) -> Option<Move> {
        let is_on_number = matches!(under, Some(Tile::Open(_)));
        let completed = match self.buttons {
            Buttons::Up | Buttons::Right { .. } => return None,
            Buttons::Both { idle_mark } => {
                self.buttons = Buttons::Right { idle_mark: false };
                return Some(Move::Chord {
                    after_idle_mark: idle_mark,
                });
            }
            Buttons::ChordingLeft if is_on_number => Some(PLAIN_CHORD),
            Buttons::Left | Buttons::ChordingLeft => Some(Move::Open),
            Buttons::ShiftLeft => Some(PLAIN_CHORD),
            Buttons::LeftAfterChord => None,
        };
        self.buttons = Buttons::Up;
        completed
    }

    fn press_right(&mut self, under: Option<Tile>) -> Option<Move> {
        match self.buttons {
            Buttons::Up => {
                let idle_mark = !under.is_some_and(Tile::is_hidden);
                self.buttons = Buttons::Right { idle_mark };
                Some(Move::Mark)
            }
            Buttons::Left
            | Buttons::ShiftLeft
            | Buttons::ChordingLeft
            | Buttons::LeftAfterChord => {
                self.buttons = Buttons::Both { idle_mark: false };
                None
            }
            Buttons::Right { .. } | Buttons::Both { .. } => None,
        }
    }

    fn release_right(&mut self) -> Option<Move> {
        match self.buttons {
            Buttons::Both { idle_mark } => {
                self.buttons = Buttons::LeftAfterChord;
                Some(Move::Chord {
                    after_idle_mark: idle_mark,
                })
            }
            Buttons::Right { .. } => {
                self.buttons = Buttons::Up;
                None
            }
            Buttons::Up
            | Buttons::Left
            | Buttons::ShiftLeft
            | Buttons::ChordingLeft
            | Buttons::LeftAfterChord => None,
        }
    }

    /// Which cells the held buttons push in, or `None` if releasing them would neither open nor chord.
    pub fn press(self) -> Option<Press> {
        if self.is_middle_down {
            return Some(Press::Block);
        }
        match self.buttons {
            Buttons::ShiftLeft | Buttons::Both { .. } => Some(Press::Block),
            Buttons::Left => Some(Press::Cell),
            Buttons::ChordingLeft => Some(Press::BlockOnNumber),
            Buttons::Up | Buttons::LeftAfterChord | Buttons::Right { .. } => None,
        }
    }
}

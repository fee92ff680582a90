//! The moves of a game as the library shows them to other programs. Each is one whole click,
//! whatever buttons or keys made it.

use super::{Action, Point};

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Click {
    /// A left click on a covered cell.
    Open,
    /// A right click, which sets a flag or takes it off.
    Flag,
    /// A chord on a number whose mines are flagged.
    Chord,
}

impl Click {
    /// `open`, `flag` or `chord`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Flag => "flag",
            Self::Chord => "chord",
        }
    }

    pub(crate) const fn action(self) -> Action {
        match self {
            Self::Open => Action::Open,
            Self::Flag => Action::Mark,
            Self::Chord => Action::Chord,
        }
    }
}

/// One move of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimedClick {
    /// The time since the first cell was opened. It is 0 for a flag before that.
    pub time_ms: u32,
    /// What was done.
    pub click: Click,
    /// Where it was done.
    pub cell: Point,
}

impl TimedClick {
    /// A move, for [`Replay::from_moves`](super::Replay::from_moves).
    pub const fn new(time_ms: u32, click: Click, cell: Point) -> Self {
        Self {
            time_ms,
            click,
            cell,
        }
    }
}

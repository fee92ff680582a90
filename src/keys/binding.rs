//! The actions whose keys the player can choose, with their names in the settings file and their default keys.

use strum::{IntoStaticStr, VariantArray};

/// An action whose keys the player can choose.
///
/// The order matters. It is the order of the settings file and of Help's table of keys, and
/// [`Keys::binding`](super::Keys::binding) uses it to settle a key that two bindings have. A new binding goes at the
/// end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(prefix = "key_", serialize_all = "snake_case")]
pub enum Binding {
    Open,
    Flag,
    Chord,
    Left,
    Right,
    Up,
    Down,
    New,
    Pause,
    FlagMode,
    ZoomIn,
    ZoomOut,
    Fullscreen,
    Help,
    Hint,
    Odds,
    /// Has the solver play. The settings file calls it `key_watch`.
    #[strum(serialize = "watch")]
    Autoplay,
    /// Watches the game that has just ended.
    Replay,
    /// Plays the same board again: that of a finished game, of a replay, or of a game in progress whose board was known
    /// beforehand.
    SameBoard,
    History,
    Statistics,
    Figures,
    Review,
    /// Takes back a losing move, or the last move of a game that has had help. It also brings back a game that was just
    /// left, or plays on from a replay. The settings file calls it `key_try_again`.
    #[strum(serialize = "try_again")]
    Undo,
    CopyCode,
    Paste,
    OpenFile,
    Beginner,
    Intermediate,
    Expert,
    /// Has a screen reader say the cells round the cursor.
    ReadNeighbours,
    /// Has a screen reader say how the game stands.
    ReadStatus,
}

impl Binding {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The last of the bindings that the first settings files had.
    const LAST_ORIGINAL: Self = Self::Paste;

    /// The binding's name in the settings file, such as `key_flag_mode`.
    pub fn setting(self) -> &'static str {
        self.into()
    }

    /// Whether there are settings files that were written before this binding existed.
    pub(super) fn was_added_later(self) -> bool {
        self > Self::LAST_ORIGINAL
    }

    /// The keys that the binding has until the player chooses others, as the settings file spells them.
    pub(super) fn default_keys(self) -> &'static str {
        match self {
            Self::Open => "Space, Enter",
            Self::Flag => "F",
            Self::Chord => "D",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::New => "F2",
            Self::Pause => "P",
            Self::FlagMode => "M",
            Self::ZoomIn => "Ctrl++, Ctrl+=",
            Self::ZoomOut => "Ctrl+-",
            Self::Fullscreen => "F11, Alt+Enter",
            Self::Help => "F1",
            Self::Hint => "H",
            Self::Odds => "O",
            Self::Autoplay => "W",
            Self::Replay => "V",
            Self::SameBoard => "B",
            Self::History => "F3",
            Self::Statistics => "F4",
            Self::Figures => "F5",
            Self::Review => "R",
            Self::Undo => "U, Ctrl+Z",
            Self::CopyCode => "Ctrl+C",
            Self::Paste => "Ctrl+V",
            Self::OpenFile => "Ctrl+O",
            Self::Beginner => "1",
            Self::Intermediate => "2",
            Self::Expert => "3",
            Self::ReadNeighbours => "N",
            Self::ReadStatus => "S",
        }
    }
}

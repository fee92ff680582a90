//! The reasons for which a reader refuses a file, each with its message.
//!
//! `ReadError` is public, and its variants name their reasons by fixed English texts that other programs may match.
//! Those names are the `serialize` texts below, so they must never change. What a player reads comes from the
//! catalogue, where each reason has a whole message. The rules that go by another program's name for them share one.

use crate::catalogue::message;
use strum::{EnumString, IntoStaticStr};

/// The name in `ReadError::Key` for a Metasweeper board that has neither of its two sections.
pub const NO_SECTION: &str = "[real] or [view]";

/// A part of a file, in which the file may end too soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum FilePart {
    #[strum(serialize = "head")]
    Head,
    #[strum(serialize = "board")]
    Board,
    #[strum(serialize = "list of mines")]
    MineList,
    #[strum(serialize = "mine map")]
    MineMap,
    #[strum(serialize = "list of flags")]
    FlagList,
    #[strum(serialize = "list of games")]
    GameList,
    #[strum(serialize = "time stamp")]
    TimeStamp,
    #[strum(serialize = "player's name")]
    PlayerName,
    #[strum(serialize = "result")]
    Result,
    #[strum(serialize = "banner")]
    Banner,
    #[strum(serialize = "properties")]
    Properties,
    #[strum(serialize = "extensions")]
    Extensions,
    #[strum(serialize = "events")]
    Events,
    #[strum(serialize = "events, before the win that its head states")]
    EventsBeforeWin,
    #[strum(serialize = "checksum")]
    Checksum,
}

impl FilePart {
    /// The message for a file that ends in this part.
    pub fn truncated_message(self) -> String {
        match self {
            Self::Head => message!("read-ends-in-head"),
            Self::Board => message!("read-ends-in-board"),
            Self::MineList => message!("read-ends-in-mine-list"),
            Self::MineMap => message!("read-ends-in-mine-map"),
            Self::FlagList => message!("read-ends-in-flag-list"),
            Self::GameList => message!("read-ends-in-game-list"),
            Self::TimeStamp => message!("read-ends-in-time-stamp"),
            Self::PlayerName => message!("read-ends-in-player-name"),
            Self::Result => message!("read-ends-in-result"),
            Self::Banner => message!("read-ends-in-banner"),
            Self::Properties => message!("read-ends-in-properties"),
            Self::Extensions => message!("read-ends-in-extensions"),
            Self::Events => message!("read-ends-in-events"),
            Self::EventsBeforeWin => message!("read-ends-in-events-before-win"),
            Self::Checksum => message!("read-ends-in-checksum"),
        }
    }
}

/// Something in a file that the file's format rules out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum FileDamage {
    #[strum(serialize = "it does not start with *rmv")]
    NoRmvSignature,
    #[strum(serialize = "the cell size is zero")]
    ZeroCellSize,
    #[strum(serialize = "a mine lies off the board")]
    MineOffBoard,
    #[strum(serialize = "a mine is listed twice")]
    MineListedTwice,
    #[strum(serialize = "the board does not hold as many mines as the head says")]
    WrongMineCount,
    #[strum(serialize = "bytes follow the last mine")]
    BytesAfterMines,
    #[strum(serialize = "a row of the board is not as wide as the head says")]
    WrongRowWidth,
    #[strum(serialize = "a flag lies off the board")]
    FlagOffBoard,
    #[strum(serialize = "the pointer moves before it has a position")]
    MotionWithoutPosition,
    #[strum(serialize = "a time is out of range")]
    TimeOutOfRange,
    #[strum(serialize = "a game in the set is too short to be one")]
    GameTooShort,
    #[strum(serialize = "it was cut short or changed after it was exported. \
        A RAWVF file can be read as it stands once its Exact_ lines are deleted")]
    ChangedSinceExport,
    #[strum(serialize = "an Exact_ line cannot be understood. \
        It may come from a newer version of the game")]
    UnknownExactLine,
    #[strum(serialize = "it was cut short or changed after it was saved")]
    ChangedSinceSaving,
}

impl FileDamage {
    pub fn message(self) -> String {
        match self {
            Self::NoRmvSignature => message!("read-corrupt-no-rmv-signature"),
            Self::ZeroCellSize => message!("read-corrupt-zero-cell-size"),
            Self::MineOffBoard => message!("read-corrupt-mine-off-board"),
            Self::MineListedTwice => message!("read-corrupt-mine-listed-twice"),
            Self::WrongMineCount => message!("read-corrupt-wrong-mine-count"),
            Self::BytesAfterMines => message!("read-corrupt-bytes-after-mines"),
            Self::WrongRowWidth => message!("read-corrupt-wrong-row-width"),
            Self::FlagOffBoard => message!("read-corrupt-flag-off-board"),
            Self::MotionWithoutPosition => message!("read-corrupt-motion-without-position"),
            Self::TimeOutOfRange => message!("read-corrupt-time-out-of-range"),
            Self::GameTooShort => message!("read-corrupt-game-too-short"),
            Self::ChangedSinceExport => message!("read-corrupt-changed-since-export"),
            Self::UnknownExactLine => message!("read-corrupt-unknown-exact-line"),
            Self::ChangedSinceSaving => message!("read-corrupt-changed-since-saving"),
        }
    }
}

/// A field of a binary file that may hold only certain numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum FileField {
    #[strum(serialize = "level")]
    Level,
    #[strum(serialize = "game mode")]
    GameMode,
    #[strum(serialize = "event code")]
    EventCode,
    #[strum(serialize = "RMV version")]
    RmvVersion,
    #[strum(serialize = "EVF version")]
    EvfVersion,
    #[strum(serialize = "EVFS version")]
    EvfsVersion,
    #[strum(serialize = "MINEGAME version")]
    MinegameVersion,
}

impl FileField {
    /// The message for a file that has `value` in this field, which is none of those numbers.
    pub fn unknown_value_message(self, value: u16) -> String {
        match self {
            Self::Level => message!("read-unknown-level", value = value),
            Self::GameMode => message!("read-unknown-game-mode", value = value),
            Self::EventCode => message!("read-unknown-event-code", value = value),
            Self::RmvVersion => message!("read-unknown-rmv-version", value = value),
            Self::EvfVersion => message!("read-unknown-evf-version", value = value),
            Self::EvfsVersion => message!("read-unknown-evfs-version", value = value),
            Self::MinegameVersion => message!("read-unknown-minegame-version", value = value),
        }
    }
}

/// A rule of another program that this game lacks. Those with no `serialize` text go by that program's own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum UnplayableRule {
    #[strum(serialize = "recursive chording")]
    RecursiveChording,
    #[strum(serialize = "recursive flagging")]
    RecursiveFlagging,
    #[strum(serialize = "recursive chording and flagging")]
    RecursiveChordingAndFlagging,
    #[strum(serialize = "the Marathon level")]
    Marathon,
    #[strum(serialize = "a way of surviving a mine, such as Lives")]
    SurvivingMine,
    #[strum(serialize = "a change of board in mid-game")]
    BoardChange,
    #[strum(serialize = "a reset of cells in mid-game")]
    CellReset,
    SuperFlag,
    NonoMouse,
    ElmarTechnique,
    Autoflag,
    Lawnmower,
    Lives,
}

impl UnplayableRule {
    pub fn message(self) -> String {
        match self {
            Self::RecursiveChording => message!("read-rule-recursive-chording"),
            Self::RecursiveFlagging => message!("read-rule-recursive-flagging"),
            Self::RecursiveChordingAndFlagging => {
                message!("read-rule-recursive-chording-and-flagging")
            }
            Self::Marathon => message!("read-rule-marathon"),
            Self::SurvivingMine => message!("read-rule-surviving-mine"),
            Self::BoardChange => message!("read-rule-board-change"),
            Self::CellReset => message!("read-rule-cell-reset"),
            Self::SuperFlag
            | Self::NonoMouse
            | Self::ElmarTechnique
            | Self::Autoflag
            | Self::Lawnmower
            | Self::Lives => {
                let name: &str = self.into();
                message!("read-rule-by-name", rule = name)
            }
        }
    }
}

/// What a file may hold where a single replay is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum OtherContents {
    #[strum(serialize = "board")]
    Board,
    #[strum(serialize = "position")]
    Position,
    #[strum(serialize = "set of games")]
    Set,
    #[strum(serialize = "picture")]
    Picture,
}

impl OtherContents {
    pub fn message(self) -> String {
        match self {
            Self::Board => message!("read-holds-board"),
            Self::Position => message!("read-holds-position"),
            Self::Set => message!("read-holds-set"),
            Self::Picture => message!("read-holds-picture"),
        }
    }
}

/// Why a link, or a text that resembles one, gives no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum LinkProblem {
    #[strum(serialize = "there are several links, and only one can be opened")]
    SeveralLinks,
    #[strum(serialize = "this is a game ID from Simon Tatham's Mines, which cannot be opened here")]
    TathamId,
    #[strum(serialize = "the link holds no board: it needs both b= and m=")]
    NoBoard,
    #[strum(serialize = "the link's b= is no size of board")]
    BadSize,
    #[strum(serialize = "the link's m= is not as long as its board needs: it may be cut short")]
    WrongLength,
    #[strum(serialize = "the link's m= has a character other than 0 to 9 and a to v")]
    BadCharacter,
    #[strum(serialize = "the link has a mine off its board")]
    MineOffBoard,
}

impl LinkProblem {
    pub fn message(self) -> String {
        match self {
            Self::SeveralLinks => message!("link-several-links"),
            Self::TathamId => message!("link-tatham-id"),
            Self::NoBoard => message!("link-no-board"),
            Self::BadSize => message!("link-bad-size"),
            Self::WrongLength => message!("link-wrong-length"),
            Self::BadCharacter => message!("link-bad-character"),
            Self::MineOffBoard => message!("link-mine-off-board"),
        }
    }
}

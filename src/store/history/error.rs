//! What can go wrong with the history. An error is shown after the path of the history's file.

use crate::catalogue::message;
use crate::store::system_error;
use rusqlite::ErrorCode;
use std::{fmt, io};

#[derive(Debug)]
pub enum HistoryError {
    /// The file's version is higher than any that this program knows.
    Newer,
    /// SQLite says that the file is damaged, or it has been cut to nothing. Only this error has the file mended.
    Damaged,
    /// The file is damaged, and this other error stopped its rescue.
    NotMended(Box<HistoryError>),
    /// SQLite finds no damage, but the file has something that the game would not have written.
    Unexpected(Anomaly),
    /// A file that was to be imported is some other program's database.
    NotAHistory,
    Busy,
    ReadOnly,
    CannotOpen,
    NoGame(i64),
    /// The game with this id is there, but its replay is lost or cannot be decoded.
    NoReplay(i64),
    /// A newer version of the game encoded the replay of the game with this id.
    NewerReplay(i64),
    DiskFull,
    DiskError,
    PermissionDenied,
    OutOfMemory,
    LockingFailed,
    Io(io::Error),
}

/// A way in which an undamaged file differs from a history that the game wrote.
#[derive(Debug)]
pub enum Anomaly {
    HeaderForbidsWriting,
    OddVersion(i32),
    NoGamesTable,
    NoColumn {
        table: String,
        column: String,
    },
    /// A statement failed, or gave a value of the wrong kind. The text is SQLite's.
    QueryFailed(String),
}

impl fmt::Display for HistoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Ids go in as text, since the catalogue's numbers would round a very long one that a player has typed.
        let text = match self {
            Self::Newer => message!("store-history-newer"),
            Self::Damaged => message!("store-history-damaged"),
            Self::NotMended(_) => message!("store-history-not-mended"),
            Self::Unexpected(anomaly) => anomaly.text(),
            Self::NotAHistory => message!("store-history-not-a-history"),
            Self::Busy => message!("store-history-busy"),
            Self::ReadOnly => message!("store-history-read-only"),
            Self::CannotOpen => message!("store-history-cannot-open"),
            Self::NoGame(id) => message!("store-history-no-game", id = id.to_string()),
            Self::NoReplay(id) => message!("store-history-no-replay", id = id.to_string()),
            Self::NewerReplay(id) => message!("store-history-newer-replay", id = id.to_string()),
            Self::DiskFull => message!("store-history-disk-full"),
            Self::DiskError => message!("store-history-disk-error"),
            Self::PermissionDenied => message!("store-history-permission-denied"),
            Self::OutOfMemory => message!("store-history-out-of-memory"),
            Self::LockingFailed => message!("store-history-locking-failed"),
            Self::Io(error) => error.to_string(),
        };
        f.write_str(&text)
    }
}

impl Anomaly {
    fn text(&self) -> String {
        match self {
            Self::HeaderForbidsWriting => message!("store-history-header-forbids-writing"),
            Self::OddVersion(version) => message!("store-history-odd-version", version = *version),
            Self::NoGamesTable => message!("store-history-no-games-table"),
            Self::NoColumn { table, column } => {
                message!(
                    "store-history-no-column",
                    table = table.as_str(),
                    column = column.as_str()
                )
            }
            Self::QueryFailed(detail) => {
                message!("store-history-query-failed", detail = detail.as_str())
            }
        }
    }
}

impl std::error::Error for HistoryError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::NotMended(cause) = self {
            Some(cause.as_ref())
        } else {
            None
        }
    }
}

impl From<Anomaly> for HistoryError {
    fn from(anomaly: Anomaly) -> Self {
        Self::Unexpected(anomaly)
    }
}

impl From<io::Error> for HistoryError {
    fn from(error: io::Error) -> Self {
        Self::Io(system_error::without_number(error))
    }
}

impl From<rusqlite::Error> for HistoryError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::CannotOpen) => Self::CannotOpen,
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::SystemIoFailure) => Self::DiskError,
            Some(ErrorCode::PermissionDenied) => Self::PermissionDenied,
            Some(ErrorCode::OutOfMemory) => Self::OutOfMemory,
            Some(ErrorCode::FileLockingProtocolFailed) => Self::LockingFailed,
            _ => Anomaly::QueryFailed(short_text(error)).into(),
        }
    }
}

/// Gives SQLite's words for an error, without the whole statement, which would mean nothing to a player.
fn short_text(error: rusqlite::Error) -> String {
    match error {
        rusqlite::Error::SqlInputError { msg, .. } => msg,
        other => other.to_string(),
    }
}

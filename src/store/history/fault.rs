//! What can go wrong with the history.

use rusqlite::ErrorCode;
use std::io;

/// The way out for a file that the game can neither use nor call damaged.
const IMPORT_IT: &str =
    "rename it, and bring its games and your progress into a new history with `minesweeper import`";

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(
        "it comes from a newer version of the game, or its version number is damaged. \
        It is left as it is. If you have used no newer version, {IMPORT_IT}"
    )]
    Newer,
    /// SQLite says so, or the file has been cut to nothing. Only this fault starts a rescue.
    #[error("it is damaged")]
    Damaged,
    #[error("it is damaged, and could not be mended")]
    Stuck(#[source] Box<Fault>),
    /// The file has a table or a value that the game would not have written.
    #[error("it is not as the game wrote it ({0}). It is left as it is. To go on, {IMPORT_IT}")]
    Unexpected(String),
    #[error("it is a database, but not a history of games")]
    NoHistory,
    #[error("another program is using it")]
    Busy,
    #[error("it cannot be written")]
    ReadOnly,
    #[error("it cannot be opened")]
    CannotOpen,
    #[error("there is no game {0}")]
    NoGame(i64),
    #[error("the replay of game {0} was lost to damage")]
    NoReplay(i64),
    #[error("game {0} comes from a newer version of the game")]
    NewerReplay(i64),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A fault of the machine, such as a full disk. It is not a source, as its own source only repeats it.
    #[error("{0}")]
    System(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) => Self::Damaged,
            Some(DatabaseBusy | DatabaseLocked) => Self::Busy,
            Some(ReadOnly) => Self::ReadOnly,
            // SQLite's own words for this would name the file a second time.
            Some(CannotOpen) => Self::CannotOpen,
            Some(
                DiskFull
                | SystemIoFailure
                | PermissionDenied
                | OutOfMemory
                | FileLockingProtocolFailed,
            ) => Self::System(error),
            _ => match error {
                // The whole statement would mean nothing to a player.
                rusqlite::Error::SqlInputError { msg, .. } => Self::Unexpected(msg),
                error => Self::Unexpected(error.to_string()),
            },
        }
    }
}

//! What can go wrong with the history.

use rusqlite::ErrorCode;
use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it comes from a newer version of the game, and is left as it is")]
    Newer,
    #[error("it is damaged")]
    Damaged,
    #[error("it is damaged, and could not be mended")]
    Stuck(#[source] Box<Fault>),
    #[error("another program is using it")]
    Busy,
    #[error("it cannot be written")]
    ReadOnly,
    #[error("there is no game {0}")]
    NoGame(i64),
    #[error("the replay of game {0} was lost to damage")]
    NoReplay(i64),
    #[error("game {0} comes from a newer version of the game")]
    NewerReplay(i64),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Not a source, as its own source only repeats it.
    #[error("{0}")]
    Sql(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => Self::Busy,
            Some(ReadOnly) => Self::ReadOnly,
            // SQLite's own words for this would name the file a second time.
            Some(CannotOpen) => Self::Io(io::Error::other("it cannot be opened")),
            Some(DiskFull | SystemIoFailure | PermissionDenied | OutOfMemory | FileLockingProtocolFailed) => {
                Self::Sql(error)
            }
            // The statements are fixed, so one that fails in any other way has met a file that is not as it was written.
            _ => Self::Damaged,
        }
    }
}

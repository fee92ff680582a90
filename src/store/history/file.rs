//! The database file: making it, checking its version, and setting it aside when it is damaged.

use crate::store::files::{self, Folders};
use crate::store::native::DecodeError;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

const VERSION: i32 = 1;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"MINE");
/// How long to wait for another process to finish writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it comes from a newer version of the game, and is left as it is")]
    Newer,
    #[error("it is damaged")]
    Damaged,
    #[error("it is damaged, and was set aside as {}", .0.display())]
    SetAside(PathBuf),
    #[error("it is damaged, and could not be set aside")]
    Stuck(#[source] io::Error),
    #[error("there is no game {0}")]
    NoGame(i64),
    #[error("game {0}")]
    Replay(i64, #[source] DecodeError),
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Not a source, as its own source only repeats it.
    #[error("{0}")]
    Sql(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match (error.sqlite_error_code(), error) {
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => Self::Damaged,
            // SQLite's own words for this would name the file a second time.
            (Some(ErrorCode::CannotOpen), _) => Self::Io(io::Error::other("it cannot be opened")),
            (_, error) => Self::Sql(error),
        }
    }
}

/// No connection is kept between jobs, so each meets the file as it now is, even if another process
/// has set it aside or upgraded it.
pub struct DatabaseFile {
    pub path: PathBuf,
}

impl DatabaseFile {
    pub fn new(folders: &Folders) -> Self {
        Self { path: folders.data.join("history.sqlite") }
    }

    /// Runs a job, which may be tried twice. If it meets damage, the file is set aside.
    pub fn run<T>(&self, job: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T, Fault> {
        let attempt = || job(&mut self.connect()?);
        match attempt() {
            Err(Fault::Damaged) => {}
            outcome => return outcome,
        }
        // One process at a time, and only after a second look: another may have started afresh.
        let turn = self.open_lock_file().map_err(Fault::Stuck)?;
        turn.lock().map_err(Fault::Stuck)?;
        match attempt() {
            Err(Fault::Damaged) => {
                Err(files::set_aside(&self.path).map_or_else(Fault::Stuck, Fault::SetAside))
            }
            outcome => outcome,
        }
    }

    /// It is not truncated, as on Windows another process's lock may forbid any change.
    fn open_lock_file(&self) -> io::Result<File> {
        File::options().write(true).create(true).truncate(false).open(self.path.with_extension("lock"))
    }

    fn connect(&self) -> Result<Connection, Fault> {
        fs::create_dir_all(self.path.parent().expect("it was joined to a folder"))?;
        // An absolute path cannot be mistaken for one of SQLite's `file:` addresses.
        let mut connection = Connection::open(std::path::absolute(&self.path)?)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        if is_blank(&connection)? {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another process may have come first.
            if is_blank(&transaction)? {
                transaction.execute_batch(include_str!("schema.sql"))?;
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            transaction.commit()?;
        }
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(connection)
    }
}

/// Fails unless the database is either blank or a history of this version.
fn is_blank(connection: &Connection) -> Result<bool, Fault> {
    let header = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_user_version, pragma_application_id";
    match connection.query_row(header, [], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(true),
        (VERSION, APPLICATION_ID, _) => Ok(false),
        (version, ..) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

//! Makes and opens the history's file, and replaces it when it is damaged.
//!
//! Besides SQLite's own locks there is a lock on the file `history.lock`. A job holds it shared, and making or
//! mending the history holds it exclusively. So no job writes to a file that is being replaced. Where the lock cannot
//! be had, as in a read-only folder, jobs run without it and nothing is mended.

use super::error::{Anomaly, HistoryError};
use super::rescue::{Purpose, Rescued, rescue};
use super::{integrity, migrations};
use crate::store::files;
use crate::store::folders::Folders;
use rusqlite::{Connection, MAIN_DB, OpenFlags};
use std::cell::RefCell;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// The endings of the files that SQLite keeps beside a database.
const SIDE_FILES: [&str; 3] = ["-journal", "-wal", "-shm"];

/// What came of mending a history.
pub struct Mended {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    /// Whether the file had been cut to nothing.
    pub was_empty: bool,
    pub rescued: Rescued,
}

/// The history's file. Each job opens it afresh, and so finds it as it now is, even if another process has mended or
/// upgraded it meanwhile. But once a private copy stands in for the file, later jobs use that.
pub struct DatabaseFile {
    pub path: PathBuf,
    /// How long to wait for another program to let go of the file.
    pub busy_timeout: Duration,
    /// Whether a write that the file refuses may go to a copy, and be lost when the copy is dropped.
    pub may_write_to_copy: bool,
    /// A private copy that stands in for a file that had to be written and could not be.
    copy: RefCell<Option<Connection>>,
}

impl DatabaseFile {
    pub fn new(folders: &Folders) -> Self {
        Self {
            path: folders.data.join("history.sqlite"),
            busy_timeout: DEFAULT_BUSY_TIMEOUT,
            may_write_to_copy: false,
            copy: RefCell::default(),
        }
    }

    /// Runs a job. If the job meets damage, this mends the file, calls `on_mended`, and runs the job again.
    pub fn run<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, HistoryError>,
        on_mended: &dyn Fn(Mended),
    ) -> Result<T, HistoryError> {
        if !self.path.exists() {
            self.create()?;
        }
        // The job runs even without the lock. That happens in a read-only folder, where nothing is replaced.
        let shared_lock = self.lock_shared();
        let outcome = self.attempt(&job);
        if !matches!(outcome, Err(HistoryError::Damaged)) {
            return outcome;
        }

        // The lock file is closed and opened again, since unlocking an open file fails under Wine.
        drop(shared_lock);
        let not_mended = |cause: HistoryError| HistoryError::NotMended(Box::new(cause));
        let _exclusive_lock = self
            .lock_exclusive()
            .map_err(|error| not_mended(error.into()))?;
        // Another process may have mended the file while this one waited for the lock.
        let outcome = self.attempt(&job);
        if !matches!(outcome, Err(HistoryError::Damaged)) {
            return outcome;
        }

        let mended = self.mend().map_err(not_mended)?;
        on_mended(mended);
        self.attempt(&job)
    }

    /// Opens the file, brings it up to date, and runs the job on it. A copy stands in if the file cannot be upgraded,
    /// or if it cannot be written and `may_write_to_copy` is set.
    fn attempt<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        if self.copy.borrow().is_some() {
            return self.attempt_on_copy(job);
        }
        // SQLite would take a file that was cut to nothing, or to one byte, for a new database.
        if fs::metadata(&self.path)?.len() <= 1 {
            return Err(HistoryError::Damaged);
        }
        let mut connection = open(&self.path, self.busy_timeout)?;
        let migration = migrations::migrate(&mut connection);
        // An old history that cannot be upgraded where it is can still be read from a copy.
        let may_use_copy = self.may_write_to_copy || migration.is_err();
        match migration.and_then(|()| job(&mut connection)) {
            Err(HistoryError::ReadOnly) if self.header_forbids_writing(&connection)? => {
                Err(Anomaly::HeaderForbidsWriting.into())
            }
            Err(HistoryError::ReadOnly | HistoryError::CannotOpen) if may_use_copy => {
                self.attempt_on_copy(job)
            }
            // Something unexpected may be a sign of damage. Only SQLite's own check can tell.
            Err(HistoryError::Unexpected(anomaly)) => match integrity::check(&connection) {
                Err(HistoryError::Damaged) => Err(HistoryError::Damaged),
                _ => Err(anomaly.into()),
            },
            outcome => outcome,
        }
    }

    fn attempt_on_copy<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        let mut copy = match self.copy.take() {
            Some(copy) => copy,
            None => self.make_copy()?,
        };
        copy.pragma_update(None, "query_only", !self.may_write_to_copy)?;
        let outcome = job(&mut copy);
        // The copy serves later jobs too, unless it is damaged and the file is about to be mended.
        if !matches!(outcome, Err(HistoryError::Damaged)) {
            self.copy.replace(Some(copy));
        }
        outcome
    }

    /// Copies the history to a private database, and brings that up to date.
    fn make_copy(&self) -> Result<Connection, HistoryError> {
        // SQLite keeps a database with no name in a temporary file, which it deletes afterwards.
        let mut copy = Connection::open("")?;
        copy.restore(MAIN_DB, std::path::absolute(&self.path)?, None::<fn(_)>)?;
        migrations::migrate(&mut copy)?;
        Ok(copy)
    }

    /// Whether SQLite treats the file as read-only although the system would let it be written.
    fn header_forbids_writing(&self, connection: &Connection) -> Result<bool, HistoryError> {
        if !connection.is_readonly(MAIN_DB)? {
            return Ok(false);
        }
        Ok(File::options().write(true).open(&self.path).is_ok())
    }

    /// The lock lasts until the file that this returns is dropped.
    fn lock_shared(&self) -> io::Result<File> {
        let file = self.open_lock_file()?;
        file.lock_shared()?;
        Ok(file)
    }

    /// Waits until no job is running in any process, and keeps new ones waiting.
    pub fn lock_exclusive(&self) -> io::Result<File> {
        let file = self.open_lock_file()?;
        file.lock()?;
        Ok(file)
    }

    /// The file is not truncated, as on Windows another process's lock may forbid any change.
    fn open_lock_file(&self) -> io::Result<File> {
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.path.with_extension("lock"))
    }

    /// Makes an empty history. It gets its name only once it is whole, so an empty file of that name is always
    /// one that has been cut short.
    fn create(&self) -> Result<(), HistoryError> {
        fs::create_dir_all(self.path.parent().expect("the history is in a folder"))?;
        let _exclusive_lock = self.lock_exclusive();
        // Another process may have made it while this one waited for the lock.
        if self.path.exists() {
            return Ok(());
        }
        let path = files::follow_links(&self.path);
        let new_path = files::with_suffix(&path, ".new");
        self.build_history(&new_path, |_| Ok(()))?;
        // If a deleted history left side files behind, SQLite would apply them to the new one.
        remove_with_side_files(&path);
        fs::rename(&new_path, &path)?;
        Ok(())
    }

    /// Rescues all that it can into a new file, which then takes the damaged one's place. The new file is whole
    /// before that, so nothing is lost if the process is killed on the way.
    fn mend(&self) -> Result<Mended, HistoryError> {
        let path = files::follow_links(&self.path);
        let new_path = files::with_suffix(&path, ".new");
        let aside = files::name_for_damaged(&path);
        let was_empty = fs::metadata(&path)?.len() == 0;
        let rescued =
            self.build_history(&new_path, |target| rescue(&path, target, Purpose::Replace))?;
        // With a hard link there is no moment without a history. Not every file system has them.
        if fs::hard_link(&path, &aside).is_err() {
            fs::rename(&path, &aside)?;
        }
        for suffix in SIDE_FILES {
            _ = fs::rename(
                files::with_suffix(&path, suffix),
                files::with_suffix(&aside, suffix),
            );
        }
        fs::rename(&new_path, &path)?;
        Ok(Mended {
            aside,
            was_empty,
            rescued,
        })
    }

    /// Makes a history at `path`, and lets `fill` put games in it. If that fails, no file is left there.
    fn build_history<T>(
        &self,
        path: &Path,
        fill: impl FnOnce(&Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        remove_with_side_files(path);
        let outcome = self.create_and_fill(path, fill);
        if outcome.is_err() {
            remove_with_side_files(path);
        }
        outcome
    }

    fn create_and_fill<T>(
        &self,
        path: &Path,
        fill: impl FnOnce(&Connection) -> Result<T, HistoryError>,
    ) -> Result<T, HistoryError> {
        File::create(path)?;
        let mut connection = open(path, self.busy_timeout)?;
        let transaction = connection.transaction()?;
        migrations::create(&transaction)?;
        let outcome = fill(&transaction)?;
        transaction.commit()?;
        Ok(outcome)
    }
}

fn remove_with_side_files(path: &Path) {
    _ = fs::remove_file(path);
    for suffix in SIDE_FILES {
        _ = fs::remove_file(files::with_suffix(path, suffix));
    }
}

fn open(path: &Path, busy_timeout: Duration) -> Result<Connection, HistoryError> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    // An absolute path cannot be mistaken for one of SQLite's `file:` addresses.
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(busy_timeout)?;
    // `secure_delete` wipes deleted games, or a rescue would bring them back. `cell_size_check` has SQLite
    // notice a damaged page as soon as it reads it.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON",
    )?;
    Ok(connection)
}

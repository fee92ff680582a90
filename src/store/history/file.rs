//! The database file: making it, opening it, and replacing it when it is damaged.

use super::fault::Fault;
use super::rescue::{Purpose, Rescued, rescue};
use super::{integrity, migrations};
use crate::store::files::{self, Folders};
use rusqlite::{Connection, MAIN_DB, OpenFlags};
use std::cell::RefCell;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The endings of the files that SQLite keeps beside a database.
const SIDE_FILES: [&str; 3] = ["-journal", "-wal", "-shm"];

/// What came of mending a history.
pub struct Mended {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    /// The file had been cut to nothing.
    pub was_empty: bool,
    pub rescued: Rescued,
}

/// No connection to the file is kept between jobs, so each meets it as it now is, even if another
/// process has mended or upgraded it.
pub struct DatabaseFile {
    pub path: PathBuf,
    /// How long to wait for another program to let go of it.
    pub patience: Duration,
    /// Whether a write that the file refuses may go to a copy, and so be lost with it.
    pub may_write_to_copy: bool,
    /// A private copy that stands in for a file that had to be written and could not be.
    copy: RefCell<Option<Connection>>,
}

impl DatabaseFile {
    pub fn new(folders: &Folders) -> Self {
        Self {
            path: folders.data.join("history.sqlite"),
            patience: Duration::from_secs(10),
            may_write_to_copy: false,
            copy: RefCell::default(),
        }
    }

    /// Runs a job, which may be tried more than once. Damage that it meets is mended, and `told` of.
    pub fn run<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, Fault>,
        told: &dyn Fn(Mended),
    ) -> Result<T, Fault> {
        if !self.path.exists() {
            self.create()?;
        }
        // Jobs share this lock and mending takes it whole, so nothing is written to a file that is
        // being replaced. In a read-only folder there may be no lock, and nothing is replaced there.
        let turn = self.lock_shared();
        match self.attempt(&job) {
            Err(Fault::Damaged) => {}
            outcome => return outcome,
        }
        let stuck = |fault: Fault| Fault::Stuck(Box::new(fault));
        // Closed and opened again, as Wine reports a fault where the standard library unlocks a file.
        drop(turn);
        let _turn = self.lock_alone().map_err(|error| stuck(error.into()))?;
        // It takes a second look first, as another process may have mended the file.
        match self.attempt(&job) {
            Err(Fault::Damaged) => told(self.mend().map_err(stuck)?),
            outcome => return outcome,
        }
        self.attempt(&job)
    }

    fn attempt<T>(&self, job: impl Fn(&mut Connection) -> Result<T, Fault>) -> Result<T, Fault> {
        if self.copy.borrow().is_some() {
            return self.attempt_on_copy(job);
        }
        // SQLite would take a file that was cut to nothing, or to one byte, for a new database.
        if fs::metadata(&self.path)?.len() <= 1 {
            return Err(Fault::Damaged);
        }
        let mut connection = open(&self.path, self.patience)?;
        let upgrade = migrations::migrate(&mut connection);
        // An old history that cannot be upgraded where it is can still be read from a copy.
        let may_use_copy = self.may_write_to_copy || upgrade.is_err();
        match upgrade.and_then(|()| job(&mut connection)) {
            Err(Fault::ReadOnly) if connection.is_readonly(MAIN_DB)? && self.is_writable() => {
                Err(Fault::Unexpected("its header forbids writing".into()))
            }
            Err(Fault::ReadOnly | Fault::CannotOpen) if may_use_copy => self.attempt_on_copy(job),
            // Damage is one cause of this, and SQLite is the judge of that.
            Err(Fault::Unexpected(_))
                if matches!(integrity::check(&connection), Err(Fault::Damaged)) =>
            {
                Err(Fault::Damaged)
            }
            outcome => outcome,
        }
    }

    fn attempt_on_copy<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut copy = match self.copy.take() {
            Some(copy) => copy,
            None => self.make_copy()?,
        };
        copy.pragma_update(None, "query_only", !self.may_write_to_copy)?;
        let outcome = job(&mut copy);
        if !matches!(outcome, Err(Fault::Damaged)) {
            self.copy.replace(Some(copy));
        }
        outcome
    }

    /// SQLite keeps a database with no name in a temporary file, which it deletes.
    fn make_copy(&self) -> Result<Connection, Fault> {
        let mut copy = Connection::open("")?;
        copy.restore(MAIN_DB, std::path::absolute(&self.path)?, None::<fn(_)>)?;
        migrations::migrate(&mut copy)?;
        Ok(copy)
    }

    /// Whether the system would let the file be written, whatever SQLite says.
    fn is_writable(&self) -> bool {
        File::options().write(true).open(&self.path).is_ok()
    }

    fn lock_shared(&self) -> io::Result<File> {
        let file = self.open_lock_file()?;
        file.lock_shared()?;
        Ok(file)
    }

    /// Waits until no job is running in any process, and keeps new ones waiting.
    pub fn lock_alone(&self) -> io::Result<File> {
        let file = self.open_lock_file()?;
        file.lock()?;
        Ok(file)
    }

    /// It is not truncated, as on Windows another process's lock may forbid any change.
    fn open_lock_file(&self) -> io::Result<File> {
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(self.path.with_extension("lock"))
    }

    /// A history gets its name only once it is whole. So an empty file of that name has been cut short.
    fn create(&self) -> Result<(), Fault> {
        fs::create_dir_all(self.path.parent().expect("it was joined to a folder"))?;
        let _turn = self.lock_alone();
        // Another program may have come first.
        if self.path.exists() {
            return Ok(());
        }
        let path = files::behind_links(&self.path);
        let fresh = files::with_suffix(&path, ".new");
        self.make_fresh(&fresh, |_| Ok(()))?;
        // SQLite would apply what a deleted history left behind to the new one.
        remove_with_side_files(&path);
        Ok(fs::rename(&fresh, &path)?)
    }

    /// The fresh file is whole before it takes the damaged one's place, so a kill loses nothing.
    fn mend(&self) -> Result<Mended, Fault> {
        let path = files::behind_links(&self.path);
        let fresh = files::with_suffix(&path, ".new");
        let aside = files::aside_name(&path);
        let was_empty = fs::metadata(&path)?.len() == 0;
        let rescued = self.make_fresh(&fresh, |sound| rescue(&path, sound, Purpose::Replace))?;
        fs::hard_link(&path, &aside).or_else(|_| fs::rename(&path, &aside))?;
        for suffix in SIDE_FILES {
            drop(fs::rename(
                files::with_suffix(&path, suffix),
                files::with_suffix(&aside, suffix),
            ));
        }
        fs::rename(&fresh, &path)?;
        Ok(Mended {
            aside,
            was_empty,
            rescued,
        })
    }

    /// Makes a history at `path` and has it filled. If that fails, nothing is left there.
    fn make_fresh<T>(
        &self,
        path: &Path,
        fill: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        remove_with_side_files(path);
        let make = || {
            File::create(path)?;
            let mut connection = open(path, self.patience)?;
            let transaction = connection.transaction()?;
            migrations::create(&transaction)?;
            let filled = fill(&transaction)?;
            transaction.commit()?;
            Ok(filled)
        };
        let outcome = make();
        if outcome.is_err() {
            remove_with_side_files(path);
        }
        outcome
    }
}

fn remove_with_side_files(path: &Path) {
    drop(fs::remove_file(path));
    for suffix in SIDE_FILES {
        drop(fs::remove_file(files::with_suffix(path, suffix)));
    }
}

fn open(path: &Path, patience: Duration) -> Result<Connection, Fault> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
    // An absolute path cannot be mistaken for one of SQLite's `file:` addresses.
    let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    connection.busy_timeout(patience)?;
    // What is deleted is wiped, or a rescue would bring it back.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON",
    )?;
    Ok(connection)
}

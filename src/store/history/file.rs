//! The database file: opening it, and mending it when it is damaged.

use super::fault::Fault;
use super::migrations::migrate;
use super::rescue::{Rescued, rescue};
use crate::store::files::{self, Folders};
use rusqlite::{Connection, MAIN_DB};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What came of mending a history.
pub struct Mended {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    pub rescued: Rescued,
}

/// No connection is kept between jobs, so each meets the file as it now is, even if another process
/// has mended or upgraded it.
pub struct DatabaseFile {
    pub path: PathBuf,
    /// How long to wait for another program to let go of it.
    pub patience: Duration,
}

impl DatabaseFile {
    pub fn new(folders: &Folders) -> Self {
        Self { path: folders.data.join("history.sqlite"), patience: Duration::from_secs(10) }
    }

    /// Runs a job, which may be tried more than once. Damage that it meets is mended, and `told` of.
    pub fn run<T>(
        &self,
        job: impl Fn(&mut Connection) -> Result<T, Fault>,
        told: impl FnOnce(Mended),
    ) -> Result<T, Fault> {
        fs::create_dir_all(self.path.parent().expect("it was joined to a folder"))?;
        let attempt = || match self.connect().and_then(|mut connection| job(&mut connection)) {
            Err(Fault::ReadOnly) if self.has_a_bad_header() => Err(Fault::Damaged),
            outcome => outcome,
        };
        // Jobs share this lock and mending takes it whole, so nothing is written to a file that is being replaced.
        let turn = self.open_lock_file().and_then(|file| file.lock_shared().map(|()| file));
        match attempt() {
            Err(Fault::Damaged) => {}
            outcome => return outcome,
        }
        let stuck = |fault: Fault| Fault::Stuck(Box::new(fault));
        // Closed and opened again, as Wine reports a fault where the standard library unlocks a file.
        drop(turn);
        let _turn = self
            .open_lock_file()
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|error| stuck(error.into()))?;
        // Only after a second look: another process may have mended it.
        match attempt() {
            Err(Fault::Damaged) => told(self.mend().map_err(stuck)?),
            outcome => return outcome,
        }
        attempt()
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

    fn connect(&self) -> Result<Connection, Fault> {
        let mut connection = open(&self.path, self.patience)?;
        match migrate(&mut connection) {
            // An old history that cannot be upgraded where it is can still be read, from a copy.
            Err(Fault::ReadOnly) => {
                connection = Connection::open("")?;
                connection.restore(MAIN_DB, &self.path, None::<fn(_)>)?;
                migrate(&mut connection)?;
                connection.pragma_update(None, "query_only", true)?;
            }
            outcome => outcome?,
        }
        Ok(connection)
    }

    /// SQLite takes a file with another version for writing to be sound, and read-only.
    fn has_a_bad_header(&self) -> bool {
        let mut header = [0; 20];
        File::open(&self.path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header[18] > 2
    }

    /// The fresh file is whole before it takes the damaged one's place, so a kill loses nothing.
    fn mend(&self) -> Result<Mended, Fault> {
        let path = files::behind_links(&self.path);
        let (fresh, aside) = (files::with_suffix(&path, ".new"), files::aside_name(&path));
        let remove_fresh = || {
            ["", "-journal"]
                .into_iter()
                .for_each(|suffix| drop(fs::remove_file(files::with_suffix(&fresh, suffix))))
        };
        remove_fresh();
        let fill = || {
            let mut connection = open(&fresh, self.patience)?;
            migrate(&mut connection)?;
            let transaction = connection.transaction()?;
            let (rescued, _) = rescue(&path, &transaction, true)?;
            transaction.commit().map(|()| rescued).map_err(Fault::from)
        };
        let rescued = fill().inspect_err(|_| remove_fresh())?;
        fs::hard_link(&path, &aside).or_else(|_| fs::rename(&path, &aside))?;
        drop(fs::rename(files::with_suffix(&path, "-journal"), files::with_suffix(&aside, "-journal")));
        fs::rename(&fresh, &path)?;
        Ok(Mended { aside, rescued })
    }
}

fn open(path: &Path, patience: Duration) -> Result<Connection, Fault> {
    // An absolute path cannot be mistaken for one of SQLite's `file:` addresses.
    let connection = Connection::open(std::path::absolute(path)?)?;
    connection.busy_timeout(patience)?;
    // What is deleted is wiped, or a rescue would bring it back.
    connection
        .execute_batch("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cell_size_check = ON")?;
    Ok(connection)
}

//! The full check for damage, and when it can be spared.
//!
//! A flipped bit can change a figure and upset no query, so only SQLite's integrity check finds it.
//! That takes seconds for a large history. So the checksum of the file that last passed is kept in
//! `history.checked`. A date would not do, as a failing disk changes a file and leaves its date.

use super::fault::Fault;
use super::file::{DatabaseFile, Mended};
use super::integrity;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};

/// How often the check starts again because the file was written meanwhile, before it takes a lock.
const TRIES: usize = 3;

impl DatabaseFile {
    /// Damage that it finds is mended, and `told` of.
    pub fn check(&self, told: &dyn Fn(Mended)) -> Result<(), Fault> {
        // Opening the file upgrades it, and rolls back a write that was cut short.
        self.run(|_| Ok(()), told)?;
        let note = self.path.with_extension("checked");
        let mut checksum = self.checksum()?;
        if fs::read_to_string(&note).is_ok_and(|passed| passed == checksum) {
            return Ok(());
        }
        for _ in 0..TRIES {
            if integrity::check_without_locking(&self.path).is_ok() {
                // Where the note cannot be written, the check is only made again next time.
                drop(fs::write(&note, checksum));
                return Ok(());
            }
            let latest = self.checksum()?;
            if latest == checksum {
                break;
            }
            checksum = latest;
        }
        self.run(|connection| integrity::check(connection), told)
    }

    fn checksum(&self) -> io::Result<String> {
        let mut reader = BufReader::with_capacity(1 << 16, File::open(&self.path)?);
        let checksum = crc_of(&mut reader);
        // On Unix, closing a file drops the locks that SQLite holds on it for any thread of this
        // process. So it is closed while no job is running.
        let _turn = self.lock_alone();
        drop(reader);
        Ok(format!("{:08x}\n", checksum?))
    }
}

fn crc_of(reader: &mut impl BufRead) -> io::Result<u32> {
    let mut hasher = crc32fast::Hasher::new();
    loop {
        let bytes = reader.fill_buf()?;
        let length = bytes.len();
        if length == 0 {
            return Ok(hasher.finalize());
        }
        hasher.update(bytes);
        reader.consume(length);
    }
}

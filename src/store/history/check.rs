//! Checks the whole history for damage, unless it is unchanged since it last passed.
//!
//! A flipped bit can change a figure and upset no query, so only SQLite's integrity check finds it.
//! That takes seconds for a large history. So the checksum of the file that last passed is kept in
//! `history.checked`. A date would not do, as a failing disk changes a file and leaves its date.

use super::database::{DatabaseFile, Mended};
use super::error::HistoryError;
use super::integrity;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};

/// The most times that the check is tried without a lock. It is tried again only if the file was written meanwhile.
const TRIES_WITHOUT_A_LOCK: usize = 3;
const BUFFER_BYTES: usize = 64 << 10;

/// Checks the whole file. If it is damaged, this mends it and calls `on_mended`.
pub fn check_and_mend(file: &DatabaseFile, on_mended: &dyn Fn(Mended)) -> Result<(), HistoryError> {
    // An empty job opens the file, which upgrades it and rolls back any write that was cut short.
    file.run(|_| Ok(()), on_mended)?;
    let note_path = file.path.with_extension("checked");
    let mut checksum = checksum_of(file)?;
    let has_passed_before = fs::read_to_string(&note_path).is_ok_and(|noted| noted == checksum);
    if has_passed_before {
        return Ok(());
    }
    for _ in 0..TRIES_WITHOUT_A_LOCK {
        if integrity::check_without_locking(&file.path).is_ok() {
            // If the note cannot be written, the only harm is that the check is made again next time.
            _ = fs::write(&note_path, checksum);
            return Ok(());
        }
        let latest_checksum = checksum_of(file)?;
        if latest_checksum == checksum {
            // Nothing was written meanwhile, so the failure is real.
            break;
        }
        checksum = latest_checksum;
    }
    file.run(|connection| integrity::check(connection), on_mended)
}

/// Gives the file's checksum as the line that `history.checked` holds.
fn checksum_of(file: &DatabaseFile) -> io::Result<String> {
    let mut reader = BufReader::with_capacity(BUFFER_BYTES, File::open(&file.path)?);
    let checksum = crc_of(&mut reader);
    // On Unix, closing a file drops the locks that SQLite holds on it for any thread of this process. So it is
    // closed while no job is running.
    let _exclusive_lock = file.lock_exclusive();
    drop(reader);
    Ok(format!("{:08x}\n", checksum?))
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

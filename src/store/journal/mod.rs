//! A journal is the file of a game in progress. It grows move by move, so that a crash loses no game.
//!
//! The window that plays a game holds a lock on its journal, and the system lifts that lock however the window ends.
//! So a journal that can be locked belongs to no window, and can be resumed or stored in the history. Storing the
//! game deletes its journal, except in one case that `History::recover` explains.
//!
//! The file is in the encoding of [`native`]. Each save appends one *frame*, which is a run of bytes with a length
//! and a checksum.

mod folder;

use super::folders::Folders;
use super::{files, system_error};
use crate::entropy::fresh_seed;
use crate::formats::native::{self, DecodeError};
use crate::model::{Replay, Transcript};
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A file without a whole first frame may just be new. Once it is this old, it counts as damaged.
const MAX_AGE_WITHOUT_A_GAME: Duration = Duration::from_secs(3600);

/// An open and locked journal. Dropping it lifts the lock and keeps the file, for a later run to find.
pub struct Journal {
    file: File,
    path: PathBuf,
    /// How many of the game's events the file has.
    saved_events: usize,
    /// The length of the file up to the end of its last whole frame.
    length: u64,
}

/// The journals that earlier runs have left behind.
pub(super) struct Leftovers {
    /// Of the unfinished games that no window has, this is the one whose journal was written last. The next start of
    /// the program resumes it, unless that start asks for some other game or board.
    pub resumable: Option<ResumableGame>,
    /// Every other journal, from the oldest. A window may still be playing some of these.
    pub others: Vec<PathBuf>,
}

pub(super) struct ResumableGame {
    pub replay: Replay,
    pub journal_id: String,
}

impl Journal {
    /// Brings a game's journal up to date. If `journal` is `None`, it begins one and puts it there. After that, a
    /// save writes only new events, the tags and any move of the mines, so a change to another field is not kept.
    pub fn save(journal: &mut Option<Self>, folders: &Folders, replay: &Replay) -> io::Result<()> {
        match journal {
            Some(journal) => journal.append(replay).map_err(system_error::without_number),
            None => {
                let begun = Self::begin(folders, replay).map_err(system_error::without_number)?;
                *journal = Some(begun);
                Ok(())
            }
        }
    }

    /// Begins a new journal for a game that was left and is taken up again.
    ///
    /// It has the `id` of the game's first journal, so that the game replaces its unfinished self in the history.
    pub fn reopen(folders: &Folders, replay: &Replay, id: &str) -> io::Result<Self> {
        Self::create(folder::reopened_path(folders, id, fresh_seed()), replay)
    }

    fn begin(folders: &Folders, replay: &Replay) -> io::Result<Self> {
        Self::create(folder::new_path(folders, fresh_seed()), replay)
    }

    fn create(path: PathBuf, replay: &Replay) -> io::Result<Self> {
        fs::create_dir_all(path.parent().expect("a journal is in a folder"))?;
        let mut file = File::create_new(&path)?;
        let bytes = native::encode(replay);
        if let Err(error) = lock_and_write(&mut file, &bytes) {
            _ = fs::remove_file(&path);
            return Err(error);
        }
        Ok(Self {
            file,
            path,
            saved_events: replay.events.len(),
            length: bytes.len() as u64,
        })
    }

    /// Adds a frame with the new events. This does not wait for the disk: the write outlasts a crash of the game
    /// at once, and a power cut only after [`Self::sync`].
    fn append(&mut self, replay: &Replay) -> io::Result<()> {
        let frame = native::encode_progress(replay, self.saved_events);
        if let Err(error) = self.file.write_all(&frame) {
            // Any part of the frame that was written is cut off, so that the write can be tried again.
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::Start(self.length))?;
            return Err(error);
        }
        self.saved_events = replay.events.len();
        self.length += frame.len() as u64;
        Ok(())
    }

    /// Waits until the journal at `path` is on the disk itself.
    pub fn sync(path: &Path) -> io::Result<()> {
        let file = match File::options().write(true).open(path) {
            Ok(file) => file,
            // The game has been stored in the history meanwhile.
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(system_error::without_number(error)),
        };
        file.sync_data().map_err(system_error::without_number)?;
        // A new file is found again only once its name is on the disk, and its folder's name too. So the two
        // folders above it are synced. Some systems cannot sync a folder, and have no need to.
        for folder in path.ancestors().skip(1).take(2) {
            if let Ok(folder) = File::open(folder) {
                _ = folder.sync_all();
            }
        }
        Ok(())
    }

    /// Whether the file has all of the game's events.
    pub fn has_all_of(&self, replay: &Replay) -> bool {
        self.saved_events == replay.events.len()
    }

    /// The game's id, which a [reopened](Self::reopen) journal shares. The history keeps it beside its own numeric
    /// id, and so does not store the game twice.
    pub fn id(&self) -> String {
        folder::id_of(&self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether there is any journal at all.
    pub fn any(folders: &Folders) -> bool {
        !folder::newest_first(folders).is_empty()
    }

    /// Takes over a game that `is_wanted`, is not over, and is not being played in another window. Of several, it
    /// takes the one whose journal was written last.
    pub fn take_unfinished(
        folders: &Folders,
        is_wanted: impl Fn(&Replay) -> bool,
    ) -> Option<(Replay, Self)> {
        let can_be_resumed =
            |replay: &Replay| is_wanted(replay) && Transcript::of(replay).outcome.is_none();
        folder::newest_first(folders)
            .into_iter()
            .find_map(|path| Self::take_if_wanted(path, can_be_resumed))
    }

    /// Takes over the journal at `path`. Returns `None` if it cannot be read, or if a window has it.
    pub(super) fn take(path: PathBuf) -> Option<(Replay, Self)> {
        Self::take_if_wanted(path, |_| true)
    }

    /// The game is read before the file is locked, since even a brief lock on an unwanted game would hide it from
    /// a process that does want it.
    fn take_if_wanted(
        path: PathBuf,
        is_wanted: impl Fn(&Replay) -> bool,
    ) -> Option<(Replay, Self)> {
        let bytes = fs::read(&path).ok()?;
        let (replay, length) = native::decode(&bytes).ok()?;
        if !is_wanted(&replay) {
            return None;
        }
        let mut file = lock_if_unchanged(&path, bytes.len())?;
        let has_an_unfinished_frame = length < bytes.len();
        if has_an_unfinished_frame {
            file.set_len(length as u64).ok()?;
        }
        file.seek(SeekFrom::End(0)).ok()?;
        let journal = Self {
            file,
            path,
            saved_events: replay.events.len(),
            length: length as u64,
        };
        Some((replay, journal))
    }

    /// Lists the journals, and picks out the one to resume. None of them is left locked.
    pub(super) fn leftovers(folders: &Folders) -> Leftovers {
        let mut others = folder::newest_first(folders);
        others.reverse();
        let mut resumable = None;
        if let Some((replay, journal)) = Self::take_unfinished(folders, |_| true) {
            others.retain(|path| *path != journal.path);
            resumable = Some(ResumableGame {
                replay,
                journal_id: journal.id(),
            });
        }
        Leftovers { resumable, others }
    }

    /// Moves the damaged journals out of the way, and returns their new paths.
    pub fn set_aside_damaged(folders: &Folders) -> Vec<PathBuf> {
        let mut new_paths = Vec::new();
        for path in folder::newest_first(folders) {
            if let Some(_lock) = lock_if_damaged(&path)
                && let Ok(aside) = files::set_aside(&path)
            {
                new_paths.push(aside);
            }
        }
        new_paths
    }

    /// Deletes the journals with these ids, except any that a window is playing or that cannot be read.
    pub(super) fn delete_by_id(folders: &Folders, ids: &[String]) {
        for path in folder::newest_first(folders) {
            if ids.contains(&folder::id_of(&path))
                && let Some((_, journal)) = Self::take(path)
            {
                journal.delete();
            }
        }
    }

    pub(super) fn delete(self) {
        // A file that cannot be deleted does no harm, as its id keeps its game from being stored again.
        _ = fs::remove_file(&self.path);
    }
}

/// No other process locks a new file until there is a game in it, so this lock is sure to come first.
fn lock_and_write(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.try_lock()?;
    file.write_all(bytes)
}

/// Locks a file that had `length` bytes when it was read. Returns `None` if a window has it, or if its last owner
/// has added to it or deleted it since.
fn lock_if_unchanged(path: &Path, length: usize) -> Option<File> {
    let file = File::options().read(true).write(true).open(path).ok()?;
    file.try_lock().ok()?;
    let is_unchanged = fs::metadata(path).ok()?.len() == length as u64;
    is_unchanged.then_some(file)
}

/// Locks a journal that is damaged. Returns `None` if it is not, or if it cannot be read or locked.
fn lock_if_damaged(path: &Path) -> Option<File> {
    let bytes = fs::read(path).ok()?;
    let is_damaged = match native::decode(&bytes) {
        Ok(_) | Err(DecodeError::Newer) => false,
        Err(DecodeError::Damaged) => true,
        Err(DecodeError::Unwritten) => age_of(path)? > MAX_AGE_WITHOUT_A_GAME,
    };
    if !is_damaged {
        return None;
    }
    lock_if_unchanged(path, bytes.len())
}

fn age_of(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

#[cfg(test)]
mod tests;

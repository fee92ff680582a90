//! A game in progress, as a file that grows move by move. Its window holds a lock on it, which the
//! system lifts however that window ends.

use super::files::{self, Folders};
use super::native::{self, DecodeError};
use crate::entropy::fresh_seed;
use crate::model::{Replay, Transcript};
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FOLDER: &str = "playing";
const EXTENSION: &str = "game";
/// A file that has no game in it after this long is not about to get one.
const STILLBORN_AFTER: Duration = Duration::from_secs(3600);

/// Dropping it keeps the file, for a later run to find.
pub struct Journal {
    file: File,
    path: PathBuf,
    saved_events: usize,
    /// Up to the end of the last whole frame.
    length: u64,
}

impl Journal {
    fn begin(folders: &Folders, replay: &Replay) -> io::Result<Self> {
        Self::create(folders, replay, &format!("{:016x}", fresh_seed()))
    }

    /// A new journal for a game that was left and is taken up again. It keeps the game's id, so that the game
    /// takes its own place in the history. The file has a new name, as the old one may not be deleted yet.
    pub fn reopen(folders: &Folders, replay: &Replay, id: &str) -> io::Result<Self> {
        Self::create(folders, replay, &format!("{id}+{:016x}", fresh_seed()))
    }

    fn create(folders: &Folders, replay: &Replay, name: &str) -> io::Result<Self> {
        let folder = folders.data.join(FOLDER);
        fs::create_dir_all(&folder)?;
        let path = folder.join(format!("{name}.{EXTENSION}"));
        let mut file = File::create_new(&path)?;
        // Nobody else locks a new file before there is a game in it, so this lock comes first.
        let (locked, bytes) = (
            file.try_lock().map_err(io::Error::from),
            native::encode(replay),
        );
        locked
            .and_then(|()| file.write_all(&bytes))
            .inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(Self {
            file,
            path,
            saved_events: replay.events.len(),
            length: bytes.len() as u64,
        })
    }

    /// Adds the new events and the tags. One write outlasts the process, and waits for no disk.
    /// What a failed write has left is cut off, so it can be tried again.
    fn append(&mut self, replay: &Replay) -> io::Result<()> {
        let frame = native::encode_progress(replay, self.saved_events);
        if let Err(error) = self.file.write_all(&frame) {
            self.file
                .set_len(self.length)
                .and_then(|()| self.file.seek(SeekFrom::Start(self.length)))?;
            return Err(error);
        }
        (self.saved_events, self.length) = (replay.events.len(), self.length + frame.len() as u64);
        Ok(())
    }

    /// Brings a game's journal up to date, or begins one.
    pub fn save(journal: &mut Option<Self>, folders: &Folders, replay: &Replay) -> io::Result<()> {
        match journal {
            Some(journal) => journal.append(replay),
            None => Self::begin(folders, replay).map(|begun| *journal = Some(begun)),
        }
    }

    /// Whether it has all of a game's events.
    pub fn has_all_of(&self, replay: &Replay) -> bool {
        self.saved_events == replay.events.len()
    }

    pub fn any(folders: &Folders) -> bool {
        !newest_first(folders).is_empty()
    }

    /// The newest game that `fits`, and is neither over nor live in another window.
    pub fn take_unfinished(
        folders: &Folders,
        fits: impl Fn(&Replay) -> bool,
    ) -> Option<(Replay, Self)> {
        newest_first(folders)
            .into_iter()
            .find_map(|path| Self::take(path, |replay| fits(replay) && !is_over(replay)))
    }

    /// Of the games that no window has: the newest unfinished one with its id, which is left for the
    /// next start, and all the others from the oldest on.
    pub(super) fn survey(
        folders: &Folders,
    ) -> (
        Option<(Replay, String)>,
        impl Iterator<Item = (Replay, Self)> + use<>,
    ) {
        let paths = newest_first(folders);
        let waiting = Self::take_unfinished(folders, |_| true);
        let spared = waiting.as_ref().map(|(_, journal)| journal.path.clone());
        let others = paths
            .into_iter()
            .rev()
            .filter(move |path| Some(path) != spared.as_ref());
        (
            waiting.map(|(replay, journal)| (replay, journal.id())),
            others.filter_map(|path| Self::take(path, |_| true)),
        )
    }

    /// Moves the files that no game can be read from out of the way, and returns their new names.
    pub fn set_aside_damaged(folders: &Folders) -> Vec<PathBuf> {
        let set_aside = |path: PathBuf| {
            let bytes = fs::read(&path).ok()?;
            let is_damaged = match native::decode(&bytes).err()? {
                DecodeError::Damaged => true,
                DecodeError::Unwritten => is_stillborn(&path),
                DecodeError::Newer => false,
            };
            let _lock = is_damaged.then(|| lock_unchanged(&path, bytes.len()))??;
            files::set_aside(&path).ok()
        };
        newest_first(folders)
            .into_iter()
            .filter_map(set_aside)
            .collect()
    }

    /// Sets this game apart from every other.
    pub fn id(&self) -> String {
        id_of(&self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Waits until the journal at `path` is on the disk itself. One that is gone has been stored in the history.
    pub fn sync(path: &Path) -> io::Result<()> {
        match File::options().write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            file => file?.sync_data()?,
        }
        // A new file is found again only once its name is on the disk, and its folder's name too.
        // Some systems cannot sync a folder, and have no need to.
        for folder in path.ancestors().skip(1).take(2) {
            _ = File::open(folder).and_then(|folder| folder.sync_all());
        }
        Ok(())
    }

    /// Deletes the journals with these ids, but for any that a window is playing.
    pub(super) fn delete_waiting(folders: &Folders, ids: &[String]) {
        for path in newest_first(folders) {
            if ids.contains(&id_of(&path))
                && let Some((_, journal)) = Self::take(path, |_| true)
            {
                journal.delete();
            }
        }
    }

    /// A file that will not go does no harm: its id keeps it from being stored again.
    pub(super) fn delete(self) {
        drop(fs::remove_file(&self.path));
    }

    /// Looks before it locks, since even a brief lock on an unwanted game would hide that game from
    /// a process that does want it.
    fn take(path: PathBuf, is_wanted: impl Fn(&Replay) -> bool) -> Option<(Replay, Self)> {
        let bytes = fs::read(&path).ok()?;
        let (replay, length) = native::decode(&bytes)
            .ok()
            .filter(|(replay, _)| is_wanted(replay))?;
        let mut file = lock_unchanged(&path, bytes.len())?;
        if length < bytes.len() {
            file.set_len(length as u64).ok()?;
        }
        file.seek(SeekFrom::End(0)).ok()?;
        let saved_events = replay.events.len();
        Some((
            replay,
            Self {
                file,
                path,
                saved_events,
                length: length as u64,
            },
        ))
    }
}

fn id_of(path: &Path) -> String {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    name.split('+').next().unwrap_or_default().into()
}

/// Locks a file, unless its last owner has added to it or deleted it since it was read.
fn lock_unchanged(path: &Path, length: usize) -> Option<File> {
    let file = File::options().read(true).write(true).open(path).ok()?;
    file.try_lock().ok()?;
    (fs::metadata(path).ok()?.len() == length as u64).then_some(file)
}

fn is_stillborn(path: &Path) -> bool {
    let age = || fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    age().is_some_and(|age| age > STILLBORN_AFTER)
}

fn is_over(replay: &Replay) -> bool {
    Transcript::of(replay).outcome.is_some()
}

fn newest_first(folders: &Folders) -> Vec<PathBuf> {
    let dated = |entry: io::Result<fs::DirEntry>| {
        let path = entry.ok()?.path();
        let metadata = fs::metadata(&path).ok()?;
        (metadata.is_file() && path.extension()? == EXTENSION)
            .then_some((metadata.modified().ok()?, path))
    };
    let mut journals: Vec<_> = fs::read_dir(folders.data.join(FOLDER))
        .into_iter()
        .flatten()
        .filter_map(dated)
        .collect();
    journals.sort();
    journals.into_iter().rev().map(|(_, path)| path).collect()
}

#[cfg(test)]
mod tests;

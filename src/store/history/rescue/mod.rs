//! Carries all that can be read of one history into a sound one, and accounts for what cannot.
//! It serves both to mend a damaged history and to import a backup.

mod games;
mod marks;
mod pages;
mod progress;
mod remains;
mod table;

use super::fault::Fault;
use remains::Remains;
use rusqlite::Connection;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The sound history is new and takes the other's place, so the games keep their numbers.
    Replace,
    Import,
    /// An import in which every game counts as the player's own.
    ImportAsOwn,
}

/// What a history holds besides games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Lessons,
    Drills,
    Mistakes,
    /// The latest reset of scores.
    Reset,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rescued {
    /// The games that were added.
    pub games: usize,
    /// Those of them that have kept only their figures.
    pub without_replay: usize,
    /// Those of them that came from files, and no longer say whether they are the player's own.
    pub without_owner: usize,
    /// Games that were in the sound history already.
    pub known: usize,
    /// The most games that can have been lost. `None` if nothing tells how many there were.
    pub missing: Option<usize>,
    /// The kinds of progress of which something was added.
    pub restored: Vec<Progress>,
    /// The kinds of progress of which something may have been lost.
    pub in_doubt: Vec<Progress>,
}

impl Rescued {
    /// Whether not one game or piece of progress could be made out in a damaged file.
    pub fn is_total_loss(&self) -> bool {
        self.games + self.known == 0 && self.restored.is_empty() && self.missing != Some(0)
    }
}

/// `sound` should be in a transaction, so that it takes all or nothing.
pub fn rescue(other: &Path, sound: &Connection, purpose: Purpose) -> Result<Rescued, Fault> {
    let remains = Remains::open(other, sound)?;
    let mut rescued = Rescued::default();
    let new_ids = games::carry(&remains, sound, purpose, &mut rescued)?;
    progress::carry(&remains, sound, &new_ids, &mut rescued)?;
    Ok(rescued)
}

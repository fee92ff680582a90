//! Everything that is kept from one run of the game to the next.
//!
//! - [`Settings`] are the player's choices, and [`SettingsFile`] keeps them in `settings.toml`.
//! - A [`Journal`] is the file of a game in progress, which grows move by move.
//! - The [`History`] is an SQLite database of every game that was played or imported.
//! - [`progress`] keeps the results of lessons and drills in the same database.
//!
//! Journals and the history hold replays in the game's own encoding, which is in `formats::native`. `import` and
//! `export` move games between the history and other files. `docs/programmers/storage.md` describes the formats.

mod export;
mod files;
mod folders;
mod history;
mod import;
mod journal;
mod load;
pub mod progress;
#[cfg(test)]
mod samples;
mod settings;
mod settings_file;
mod system_error;

pub use export::{Exported, export_all};
pub use files::{create, replace};
pub use folders::Folders;
pub use history::{
    ANNOUNCED_FIGURES, Added, Entry, Filter, History, Listing, Mended, NewRecord, Page, Played,
    Progress, Query, Ranks, Records, Rescued, Sort, Statistics, Summary, WinsOfBbbv, WonDay,
    is_better,
};
pub use import::{ImportedHistory, Tally, import, is_a_history};
pub use journal::Journal;
pub use load::{address, load};
pub use settings::{MAX_CELL, MAX_NAME, MAX_SCALE, MIN_CELL, NO_NAME, Settings};
pub use settings_file::SettingsFile;

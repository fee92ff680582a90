//! What outlasts a run: the settings, the history and the games in progress.

mod checksum;
mod export;
mod files;
mod history;
mod import;
mod journal;
mod load;
mod native;
pub mod progress;
#[cfg(test)]
mod samples;
mod settings;
mod settings_file;

pub use export::{Exported, export_all};
pub use files::{Folders, create, replace};
pub use history::{
    Added, CONTESTED, Entry, Feat, Filter, History, Listing, Mended, Page, Played, Progress, Query,
    Records, Rescued, Sort, Statistics, Summary, WonDay, is_better,
};
pub use import::{ImportedHistory, Tally, import, is_a_history};
pub use journal::Journal;
pub use load::{address, load};
pub use settings::{MAX_NAME, MAX_SCALE, NO_NAME, Settings, Switch};
pub use settings_file::SettingsFile;

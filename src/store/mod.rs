//! What outlasts a run: the settings, the history and the games in progress.

mod checksum;
mod files;
mod history;
mod journal;
mod load;
mod native;
#[cfg(test)]
mod samples;
mod settings;
mod settings_file;

pub use files::{Folders, create, replace};
pub use history::{Entry, History, Listing, Page, Query, Sort, Statistics, Summary};
pub use journal::Journal;
pub use load::{address, load};
pub use settings::{MAX_NAME, MAX_SCALE, Settings, Switch};
pub use settings_file::SettingsFile;

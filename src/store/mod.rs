//! What outlasts a run: the settings and the best times.

mod database;
mod files;
mod settings;
mod settings_file;

pub use database::{BestTime, Database};
pub use files::Folders;
pub use settings::{MAX_NAME, MAX_SCALE, Settings};
pub use settings_file::SettingsFile;

//! The settings in force, which are the saved ones overlaid with the options of this run.

use crate::store::{Folders, Settings, SettingsFile};
use crate::words::notices;
use anyhow::Result;

pub struct Preferences {
    pub in_force: Settings,
    /// The settings as they were read from the file, with the changes made since. They are kept apart so that an option
    /// on the command line is not saved with them.
    saved: Settings,
    file: SettingsFile,
}

impl Preferences {
    /// Reads the settings. The text is what the player should be told about mistakes in the file.
    pub fn load(folders: &Folders) -> (Self, Option<String>) {
        let file = SettingsFile::new(folders);
        let (saved, notice) = file.load();
        (
            Self {
                in_force: saved.clone(),
                saved,
                file,
            },
            notice.as_deref().map(notices::without_error_numbers),
        )
    }

    /// Changes the settings for this run and for the next. If the file has to change, this returns the job that
    /// writes it.
    pub fn change(
        &mut self,
        change: impl Fn(&mut Settings),
    ) -> Option<Box<dyn Fn() -> Result<()> + Send>> {
        let before = self.saved.clone();
        change(&mut self.in_force);
        change(&mut self.saved);
        if self.saved == before {
            return None;
        }
        let file = self.file.clone();
        let after = self.saved.clone();
        Some(Box::new(move || file.save(&before, &after)))
    }
}

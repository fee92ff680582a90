//! The settings in force: the saved ones, under the options of this run.

use crate::store::{Folders, Settings, SettingsFile};
use crate::words::notices;
use anyhow::Result;

pub struct Preferences {
    pub now: Settings,
    saved: Settings,
    file: SettingsFile,
}

impl Preferences {
    /// With what the player should be told about the file.
    pub fn load(folders: &Folders) -> (Self, Option<String>) {
        let file = SettingsFile::new(folders);
        let (saved, notice) = file.load();
        (
            Self {
                now: saved.clone(),
                saved,
                file,
            },
            notice.as_deref().map(notices::without_error_numbers),
        )
    }

    /// Changes a setting for this run and for the next. Returns the work of saving it, if there is any.
    pub fn change(
        &mut self,
        change: impl Fn(&mut Settings),
    ) -> Option<Box<dyn Fn() -> Result<()> + Send>> {
        let before = self.saved.clone();
        change(&mut self.now);
        change(&mut self.saved);
        let (file, after) = (self.file.clone(), self.saved.clone());
        (after != before).then(|| Box::new(move || file.save(&before, &after)) as Box<_>)
    }
}

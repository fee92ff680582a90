//! From the command line's wishes to the first game.

use super::play::Deal;
use super::records::Disk;
use super::{App, Next, Screen, Waker, Worker, dialogs};
use crate::formats::{decode_text, read_file};
use crate::model::{FirstClick, Layout, Spec};
use crate::store::{Folders, SettingsFile};
use anyhow::{Context, Result};
use std::path::Path;

#[derive(Clone, Copy, Debug)]
pub enum Size {
    Exactly(Spec),
    FitScreen { mines: Option<usize> },
}

/// The options of one run. What is `None` comes from the settings.
pub struct Launch {
    pub folders: Folders,
    pub size: Option<Size>,
    pub first_click: Option<FirstClick>,
    pub seed: Option<u64>,
    pub scale: Option<i32>,
    pub fullscreen: bool,
    pub file: Option<Next>,
}

impl Next {
    /// What a file asks to have shown.
    pub fn from_file(path: &Path) -> Result<Self> {
        let read = || anyhow::Ok(decode_text(&read_file(path)?).parse::<Layout>()?);
        Ok(Self::Play(Deal::Known(read().with_context(|| path.display().to_string())?)))
    }
}

impl Launch {
    pub fn start(self, screen: Screen, wake: Waker) -> Result<(App, Next)> {
        let settings_file = SettingsFile::new(&self.folders);
        let (saved, notice) = settings_file.load();
        let mut app = App {
            settings: saved.clone(),
            saved,
            settings_file,
            screen,
            fullscreen: self.fullscreen,
            menu: None,
            dialogs: notice.iter().map(|notice| dialogs::notice(notice)).collect(),
            disk: Worker::spawn(Disk::new(self.folders), wake),
        };
        app.settings.scale = self.scale.or(app.settings.scale);
        app.settings.first_click = self.first_click.unwrap_or(app.settings.first_click);
        let spec = match self.size {
            Some(Size::Exactly(spec)) => spec,
            Some(Size::FitScreen { mines }) => app.board_that_fits(mines)?,
            None => app.settings.spec(),
        };
        app.settings.set_spec(spec);
        let first = self.file.unwrap_or(Next::Play(self.seed.map_or(Deal::Random, Deal::Seeded)));
        Ok((app, first))
    }
}

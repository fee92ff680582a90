//! From the command line's wishes to the first game.

use super::play::Deal;
use super::records::Disk;
use super::{App, Arrangement, Cursor, Screen, Subject, Thinker, Waker, Worker, dialogs};
use crate::model::{FirstClick, Spec};
use crate::store::{Folders, Journal, SettingsFile};
use crate::theme::Theme;
use anyhow::Result;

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
    pub theme: Option<Theme>,
    pub fullscreen: bool,
    pub no_guess: bool,
    pub subject: Option<Subject>,
}

impl Launch {
    pub fn start(self, screen: Screen, wake: Waker) -> Result<(App, Subject)> {
        let settings_file = SettingsFile::new(&self.folders);
        let (saved, notice) = settings_file.load();
        let mut app = App {
            settings: saved.clone(),
            saved,
            settings_file,
            screen,
            arrangement: Arrangement { fullscreen: self.fullscreen, ..Arrangement::default() },
            arranged_for: None,
            pointer: None,
            cursor: Cursor::default(),
            flag_mode: false,
            menu: None,
            dialogs: notice.iter().map(|notice| dialogs::notice(notice)).collect(),
            thinker: Thinker::spawn(wake.clone()),
            surveyor: Thinker::spawn(wake.clone()),
            disk: Worker::spawn(Disk::new(self.folders.clone()), wake),
            history_ids: Vec::new(),
            categories: Vec::new(),
            warning: None,
            folders: self.folders,
        };
        app.settings.scale = self.scale.or(app.settings.scale);
        app.settings.theme = self.theme.unwrap_or(app.settings.theme);
        // A seed or a rule on the command line means the board that `generate` prints for it.
        if self.seed.is_some() || self.first_click.is_some() {
            (app.settings.first_click, app.settings.no_guess) = (self.first_click.unwrap_or_default(), false);
        }
        app.settings.no_guess |= self.no_guess;
        let spec = match self.size {
            Some(Size::Exactly(spec)) => spec,
            Some(Size::FitScreen { mines }) => app.board_that_fits(mines)?,
            None => app.settings.spec(),
        };
        app.settings.set_spec(spec);
        let plain = self.size.is_none() && self.first_click.is_none() && !self.no_guess;
        let first = match (self.subject, self.seed) {
            (Some(subject), _) => subject,
            (None, Some(seed)) => Subject::Game(Deal::Seeded(seed)),
            (None, None) if plain => Subject::Game(resumed(&app.folders).unwrap_or(Deal::Random)),
            (None, None) => Subject::Game(Deal::Random),
        };
        app.recover_games();
        Ok((app, first))
    }
}

fn resumed(folders: &Folders) -> Option<Deal> {
    let (mut replay, journal) = Journal::take_unfinished(folders)?;
    replay.tags.resumed = true;
    Some(Deal::Continued(Box::new(replay), Some(journal)))
}

//! What every screen and dialog is given: the settings, the workers, the time, and a way to ask for more.

use super::left_game::LeftGame;
use super::preferences::Preferences;
use super::request::{Request, Topic};
use super::services::{Services, Waker, Watched};
use super::start::{Origin, Start};
use crate::model::{Recipe, Rules, Spec};
use crate::store::{Filter, Folders, History, Journal, Records, Settings, WonDay};
use crate::words::closing::Unsaved;
use crate::words::sentence;
use std::collections::VecDeque;
use std::path::PathBuf;

pub struct Context {
    preferences: Preferences,
    pub services: Services,
    /// The time of the latest input.
    pub now_ms: u32,
    pub is_minimised: bool,
    pub has_dialog: bool,
    pub left_game: Option<LeftGame>,
    /// What closing the window would lose, while the player is asked about that.
    pub unsaved: Vec<Unsaved>,
    /// The left button flags, and the right one opens.
    pub flag_mode: bool,
    /// Why the game in progress is not in its journal.
    pub journal_trouble: Option<String>,
    /// Where the file dialog opens.
    pub last_folder: PathBuf,
    /// No game has ever been played here.
    pub is_new_here: bool,
    pub days: Watched<Vec<WonDay>>,
    /// For the board that shows, while the side panel has its figures.
    pub records: Watched<(Spec, Records), (Spec, Rules)>,
    requests: VecDeque<Request>,
}

impl Context {
    pub fn new(preferences: Preferences, folders: Folders, wake: Waker) -> Self {
        let is_new_here = !History::exists(&folders) && !Journal::any(&folders);
        let services = Services::new(folders, wake);
        Self {
            preferences,
            services,
            now_ms: 0,
            is_minimised: false,
            has_dialog: false,
            left_game: None,
            unsaved: Vec::new(),
            flag_mode: false,
            journal_trouble: None,
            last_folder: ".".into(),
            is_new_here,
            days: Watched::default(),
            records: Watched::default(),
            requests: VecDeque::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.now
    }

    /// Changes a setting for this run and for the next.
    pub fn change(&mut self, change: impl Fn(&mut Settings)) {
        if let Some(save) = self.preferences.change(change) {
            self.services.settings.write(Some(Unsaved::Settings), save);
        }
    }

    /// Why something could not be saved. It shows in the status bar, where it cannot take a click.
    pub fn trouble(&self) -> Option<String> {
        self.services.trouble().or(self.journal_trouble.clone())
    }

    /// Nothing has been played, imported or learnt here.
    pub fn has_no_history(&self) -> bool {
        self.is_new_here && self.services.archive.revision() == 0
    }

    /// `figures_of`: the board whose figures show.
    pub fn update(&mut self, figures_of: Option<Spec>) {
        // Asking would make a history for someone who has only looked in.
        if !self.has_no_history() {
            self.days
                .update(&self.services.archive, |history| history.won_days());
            if let Some(category) = figures_of.zip(Some(self.settings().rules())) {
                self.records.update_for(
                    category,
                    &self.services.archive,
                    |history, &(spec, rules)| {
                        Ok((
                            spec,
                            history.statistics(spec, rules, &Filter::default())?.records,
                        ))
                    },
                );
            }
        }
    }

    pub fn won_days(&self) -> &[WonDay] {
        self.days.get().map_or(&[], Vec::as_slice)
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn show(&mut self, start: Start) {
        self.ask(Request::Show(start));
    }

    pub fn open(&mut self, topic: Topic) {
        self.ask(Request::Open(topic));
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.open(Topic::Notice(notice.into()));
    }

    /// Opens what was typed or pasted. It fails, saying why, for what can only be a mistyped code.
    pub fn open_text(&mut self, text: &str) -> Result<(), String> {
        match text
            .rsplit("--code")
            .next()
            .unwrap_or(text)
            .parse::<Recipe>()
        {
            Ok(recipe) => self.show(Start::Game(Origin::Shared(recipe))),
            Err(_) if is_more_than_a_code(text) => self.ask(Request::Read(text.into())),
            Err(error) => return Err(sentence(&error.to_string())),
        }
        Ok(())
    }

    pub fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }
}

/// Whether a text has several lines, or is a link or a run of bytes in hex.
fn is_more_than_a_code(text: &str) -> bool {
    let text = text.trim();
    text.contains(['\n', '\r', '=', ':', '#'])
        || (text.contains(' ') && text.split(' ').all(|word| word.len() == 2))
}

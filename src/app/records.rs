//! The program's dealings with the history, which all happen on a worker thread.

use super::dialogs::{self, best_times, history, statistics};
use super::play::Record;
use super::{App, Subject};
use crate::formats::{Format, write_replay};
use crate::model::{Level, Outcome, Replay, Rules, Spec, Transcript};
use crate::review::Review;
use crate::solver::Budget;
use crate::store::{Entry, Folders, History, Journal, Page, Query, Statistics, Summary};
use crate::ui::text;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::sync::Arc;

/// The worker's state. The database opens there, so it never slows the launch.
pub struct Disk {
    folders: Folders,
    database: Option<History>,
}

pub enum Report {
    Failed(anyhow::Error),
    Notice(String),
    NewRecord { id: i64, level: Level, time_ms: u32 },
    BestTimes(Rules, Vec<(Level, Option<Summary>)>),
    Page(Page),
    Statistics(Vec<(Spec, Rules)>, usize, Statistics),
    Replay(Arc<Replay>),
}

impl Disk {
    pub fn new(folders: Folders) -> Self {
        Self { folders, database: None }
    }

    fn open(&mut self) -> Result<Option<Report>> {
        if self.database.is_some() {
            return Ok(None);
        }
        let (database, notice) = History::open(&self.folders)?;
        self.database = Some(database);
        Ok(notice.map(Report::Notice))
    }
}

impl App {
    fn with_database(&self, job: impl FnOnce(&mut History) -> Result<Option<Report>> + Send + 'static) {
        let report = |outcome: Result<_>| outcome.unwrap_or_else(|error| Some(Report::Failed(error)));
        self.disk.run(move |disk| report(disk.open().context("games are not being kept")));
        self.disk.run(move |disk| report(job(disk.database.as_mut()?)));
    }

    /// Adds the games that a crash left finished but not yet in the history, and tells of a damaged one.
    pub(super) fn recover_games(&self) {
        self.disk.run(|disk| {
            let aside = Journal::set_aside_damaged(&disk.folders).pop()?;
            Some(Report::Notice(format!(
                "A game in progress was damaged, and was set aside as\n{}",
                aside.display()
            )))
        });
        if History::exists(&self.folders) || Journal::any(&self.folders) {
            self.with_database(|database| database.recover().and_then(|()| judge_missed_losses(database)));
        }
    }

    /// Adds a game that is over or abandoned to the history.
    pub(super) fn keep(&self, Record { replay, transcript }: Record, journal: Option<Journal>) {
        self.with_database(move |database| {
            let entry = Entry::new(&replay, &transcript);
            let added = database.add_played(&entry, journal).context("the game could not be kept")?;
            if transcript.outcome == Some(Outcome::Lost) {
                judge_loss(database, added.id, &transcript)?;
            }
            let Some(level) = replay.layout.spec().level().filter(|_| added.is_record) else {
                return Ok(None);
            };
            let best = database.best_time(level.spec(), replay.rules)?;
            Ok(best.map(|best| Report::NewRecord { id: added.id, level, time_ms: best.time_ms }))
        });
    }

    pub(super) fn name_record(&mut self, id: i64, name: String) {
        self.change(|settings| settings.name.clone_from(&name));
        self.with_database(move |database| database.rename(id, &name).map(|()| None));
        self.show_best_times();
    }

    pub(super) fn reset_best_times(&self) {
        self.with_database(|database| database.reset_best_times().map(|()| None));
        self.show_best_times();
    }

    pub(super) fn show_best_times(&self) {
        let rules = self.settings.rules();
        self.with_database(move |database| {
            let times =
                Level::ALL.into_iter().map(|level| Ok((level, database.best_time(level.spec(), rules)?)));
            Ok(Some(Report::BestTimes(rules, times.collect::<Result<_>>()?)))
        });
    }

    pub(super) fn fetch_page(&self, query: Query) {
        self.with_database(move |database| Ok(Some(Report::Page(database.page(&query)?))));
    }

    pub(super) fn show_statistics(&self, wanted: (Spec, Rules)) {
        self.with_database(move |database| {
            let mut categories = database.categories()?;
            let index = categories.iter().position(|&category| category == wanted).unwrap_or_else(|| {
                categories.insert(0, wanted);
                0
            });
            Ok(Some(Report::Statistics(categories, index, database.statistics(wanted.0, wanted.1)?)))
        });
    }

    pub(super) fn fetch_replay(&self, id: i64) {
        self.with_database(move |database| Ok(Some(Report::Replay(Arc::new(database.replay(id)?)))));
    }

    pub(super) fn export(&self, id: i64) {
        let folder = self.folders.data.join("exports");
        self.with_database(move |database| {
            let message = match export(&database.replay(id)?, folder.join(format!("game-{id}"))) {
                Ok(path) => format!("The game is saved as\n{}", path.display()),
                Err(error) => text::sentence(&format!("the game could not be exported: {error:#}")),
            };
            Ok(Some(Report::Notice(message)))
        });
    }

    /// Returns a replay that was sent for, if one has come.
    pub(super) fn collect_reports(&mut self) -> Option<Subject> {
        while let Some(report) = self.disk.report() {
            match report {
                Report::Failed(error) => self.warn(&error),
                Report::Notice(notice) => self.dialogs.push_front(dialogs::notice(&notice)),
                Report::NewRecord { id, level, time_ms } => {
                    self.dialogs.push_back(best_times::ask_name(id, level, time_ms, &self.settings.name))
                }
                Report::BestTimes(rules, times) => self.dialogs.push_back(best_times::dialog(rules, &times)),
                Report::Page(page) => self.history_ids = history::fill(&mut self.dialogs, &page),
                Report::Statistics(categories, index, figures) => {
                    statistics::show(&mut self.dialogs, &categories, index, &figures);
                    self.categories = categories;
                }
                Report::Replay(replay) => return Some(Subject::Replay(replay)),
            }
        }
        None
    }
}

/// Gives a loss its verdict, for the trends. The budget is small, as closing the program waits for this.
fn judge_loss(database: &History, id: i64, game: &Transcript) -> Result<()> {
    database.set_verdict(id, Review::of_the_loss(game, &Budget::of(200_000_000)).verdict)
}

/// A crash can leave a loss stored but not judged.
fn judge_missed_losses(database: &History) -> Result<Option<Report>> {
    for id in database.unjudged()? {
        if let Ok(replay) = database.replay(id) {
            judge_loss(database, id, &Transcript::of(&replay))?;
        }
    }
    Ok(None)
}

/// As EVF, or as RAWVF where the board is too large for that.
fn export(replay: &Replay, stem: PathBuf) -> Result<PathBuf> {
    let evf = write_replay(replay, Format::Evf).map(|bytes| ("evf", bytes));
    let (extension, bytes) =
        evf.or_else(|_| write_replay(replay, Format::Rawvf).map(|bytes| ("rawvf", bytes)))?;
    let path = stem.with_extension(extension);
    std::fs::create_dir_all(path.parent().expect("it was joined to a folder"))?;
    crate::store::replace(&path, &bytes)?;
    Ok(path)
}

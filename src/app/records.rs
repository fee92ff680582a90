//! The program's dealings with the disk, which all happen on a worker thread.

use super::{App, dialogs};
use crate::model::{Level, Rules};
use crate::store::{BestTime, Database, Folders};
use crate::ui::text;
use anyhow::{Context, Result};

/// The worker's state. The database opens when it is first needed, so it never slows the launch.
pub struct Disk {
    folders: Folders,
    database: Option<Database>,
}

impl Disk {
    pub fn new(folders: Folders) -> Self {
        Self { folders, database: None }
    }

    fn database(&mut self) -> Result<&Database> {
        let database = self.database.take().map_or_else(|| Database::open(&self.folders), Ok)?;
        Ok(self.database.insert(database))
    }
}

pub enum Report {
    Failed(anyhow::Error),
    NewRecord(Level, Rules),
    BestTimes(Vec<(Level, Option<BestTime>)>),
}

impl App {
    fn with_database(&self, job: impl FnOnce(&Database) -> Result<Option<Report>> + Send + 'static) {
        self.disk.run(|disk| {
            let outcome = disk.database().and_then(job).context("the best times cannot be kept");
            outcome.unwrap_or_else(|error| Some(Report::Failed(error)))
        });
    }

    pub(super) fn offer_time(&self, level: Level, rule: Rules, time_ms: u32) {
        let time = BestTime { time_ms, player: self.settings.name.clone() };
        self.with_database(move |database| {
            Ok(database.offer(level, rule, &time)?.then_some(Report::NewRecord(level, rule)))
        });
    }

    pub(super) fn name_record(&mut self, level: Level, rule: Rules, name: String) {
        self.change(|settings| settings.name.clone_from(&name));
        self.with_database(move |database| database.rename(level, rule, &name).map(|()| None));
        self.show_best_times();
    }

    pub(super) fn reset_best_times(&self) {
        self.with_database(|database| database.reset_best_times().map(|()| None));
        self.show_best_times();
    }

    pub(super) fn show_best_times(&self) {
        let rule = self.settings.rules();
        self.with_database(move |database| {
            let times = Level::ALL.into_iter().map(|level| Ok((level, database.best_time(level, rule)?)));
            Ok(Some(Report::BestTimes(times.collect::<Result<_>>()?)))
        });
    }

    pub(super) fn collect_reports(&mut self) {
        while let Some(report) = self.disk.report() {
            self.dialogs.push_back(match report {
                Report::Failed(error) => dialogs::notice(&text::sentence(&format!("{error:#}"))),
                Report::NewRecord(level, rule) => dialogs::record_name(level, rule, &self.settings.name),
                Report::BestTimes(times) => dialogs::best_times(&times),
            });
        }
    }
}

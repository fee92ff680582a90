//! The program's dealings with the history and the settings file, which happen in order on one thread.

use super::record::Record;
use super::worker::{Pending, Waker, Worker};
use crate::model::{Outcome, Replay};
use crate::store::{Added, Entry, Folders, History, Journal};
use crate::words::notices;
use anyhow::{Context, Result};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// An answer from the history, or why there is none.
pub type Query<T> = Pending<Result<T, String>>;

enum News {
    Notice(String),
    Trouble(String),
}

/// A way to the history from any thread.
#[derive(Clone)]
pub struct Desk {
    folders: Folders,
    pub worker: Worker,
    news: Sender<News>,
}

impl Desk {
    fn report(&self, news: News) {
        _ = self.news.send(news).map(|()| (self.worker.wake)());
    }

    fn open(&self) -> Result<History> {
        let (history, notice) = History::open(&self.folders)?;
        notice.into_iter().for_each(|notice| self.report(News::Notice(notice)));
        Ok(history)
    }

    fn write(&self, job: impl FnOnce(&History) -> Result<()> + Send + 'static) {
        let desk = self.clone();
        self.worker.tell(move || {
            if let Err(error) = desk.open().and_then(|history| job(&history)).context(notices::NOT_KEPT) {
                desk.report(News::Trouble(notices::fault(&error)));
            }
        });
    }

    /// Gives a stored loss its verdict, for the trends.
    fn judge(&self, analyst: &Worker, id: i64, record: Arc<Record>) {
        let desk = self.clone();
        analyst.tell(move || {
            let verdict = record.judge().verdict;
            desk.write(move |history| history.set_verdict(id, verdict));
        });
    }
}

pub struct Archive {
    pub desk: Desk,
    /// Measures and judges finished games. Closing the window does not wait for it.
    pub analyst: Worker,
    news: Receiver<News>,
    /// Goes up with each change to the history, so that a dialog knows to ask again.
    pub revision: u64,
    /// Why something could not be saved. It shows in the status bar, where it cannot take a click.
    pub trouble: Option<String>,
}

impl Archive {
    pub fn new(folders: Folders, wake: Waker) -> Self {
        let (sender, news) = channel();
        let desk = Desk { folders, worker: Worker::new(wake.clone()), news: sender };
        Self { desk, analyst: Worker::new(wake), news, revision: 0, trouble: None }
    }

    pub fn folders(&self) -> &Folders {
        &self.desk.folders
    }

    pub fn query<T: Send + 'static>(
        &self,
        job: impl FnOnce(&History) -> Result<T> + Send + 'static,
    ) -> Query<T> {
        let desk = self.desk.clone();
        self.desk.worker.ask(move |_| {
            desk.open().and_then(|history| job(&history)).map_err(|error| notices::fault(&error))
        })
    }

    pub fn write(&mut self, job: impl FnOnce(&History) -> Result<()> + Send + 'static) {
        self.revision += 1;
        self.desk.write(job);
    }

    /// Writes some other file.
    pub fn save(&self, job: impl Fn() -> Result<()> + Send + 'static) {
        let desk = self.desk.clone();
        self.desk
            .worker
            .tell(move || _ = job().map_err(|error| desk.report(News::Trouble(notices::fault(&error)))));
    }

    /// Adds a game that is over or abandoned.
    pub fn keep(&mut self, record: Arc<Record>, journal: Option<Journal>) -> Pending<Added> {
        let ((pending, reply), desk, analyst) =
            (Pending::new(self.analyst.wake.clone()), self.desk.clone(), self.analyst.clone());
        self.write(move |history| {
            let added = history.add_played(
                &Entry::new(&record.replay, &record.transcript, record.measure().clone()),
                journal,
            )?;
            if record.transcript.outcome == Some(Outcome::Lost) {
                desk.judge(&analyst, added.id, record);
            }
            reply(added);
            Ok(())
        });
        pending
    }

    /// Adds a game that was put aside and not come back to.
    pub fn abandon(&mut self, replay: Replay, journal: Option<Journal>) {
        self.write(move |history| history.add_played(&Entry::of(&replay), journal).map(drop));
    }

    /// Stores and judges what a crash left undone, and tells of a damaged game.
    pub fn recover(&mut self) {
        let (desk, analyst) = (self.desk.clone(), self.analyst.clone());
        if History::exists(self.folders()) || Journal::any(self.folders()) {
            self.write(move |history| {
                Journal::set_aside_damaged(&desk.folders)
                    .iter()
                    .for_each(|aside| desk.report(News::Notice(notices::damaged_game(aside))));
                history.recover()?;
                for (id, replay) in
                    history.unjudged()?.into_iter().filter_map(|id| Some((id, history.replay(id).ok()?)))
                {
                    desk.judge(&analyst, id, Record::of(replay));
                }
                Ok(())
            });
        }
    }

    /// Takes note of any trouble, and returns the next thing that the player should be told.
    pub fn next_notice(&mut self) -> Option<String> {
        loop {
            match self.news.try_recv().ok()? {
                News::Notice(notice) => return Some(notice),
                News::Trouble(trouble) => self.trouble = Some(trouble),
            }
        }
    }

    /// Waits until everything is on the disk.
    pub fn finish(&self) {
        self.desk.worker.finish();
    }
}

//! The program's dealings with the history, which happen in order on one thread.

use super::played_game::PlayedGame;
use super::worker::{Pending, Waker, Worker};
use super::writer::Writer;
use crate::date;
use crate::entropy::fresh_seed;
use crate::model::{Outcome, Replay};
use crate::store::progress::course::{self, Course, Task};
use crate::store::{Added, Entry, Folders, History, Journal, Mended};
use crate::words::closing::Unsaved;
use crate::words::notices;
use anyhow::{Context, Result};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

/// The check for damage waits this long, so that it takes no core from the launch.
const CHECK_DELAY: Duration = Duration::from_millis(200);

/// An answer from the history, or why there is none.
pub type Query<T> = Pending<Result<T, String>>;

/// Clones share it, so that any thread can reach it.
#[derive(Clone)]
pub struct HistoryJobs {
    pub folders: Folders,
    pub writer: Writer,
    /// Measures and judges finished games. Closing the window does not wait for it.
    pub analyst: Worker,
    /// Has SQLite check the whole history, which takes seconds for a long one. Nothing waits for it.
    pub checker: Worker,
    notices: Sender<String>,
    revision: Arc<AtomicU64>,
    /// There was a history or a game in progress when the program started.
    existed: bool,
}

impl HistoryJobs {
    pub fn new(folders: Folders, notices: Sender<String>, wake: Waker) -> Self {
        Self {
            existed: History::exists(&folders) || Journal::any(&folders),
            folders,
            writer: Writer::new(wake.clone()),
            checker: Worker::new(wake.clone()),
            analyst: Worker::new(wake),
            notices,
            revision: Arc::default(),
        }
    }

    /// Goes up with each change to the history, so that a dialog knows to ask again.
    pub fn revision(&self) -> u64 {
        self.revision.load(Ordering::Relaxed)
    }

    /// Whether nothing has ever been played, imported or learnt here.
    pub fn is_unused(&self) -> bool {
        !self.existed && self.revision() == 0 && !self.writer.has_backlog()
    }

    pub fn note_change(&self) {
        self.revision.fetch_add(1, Ordering::Relaxed);
        (self.analyst.wake)();
    }

    /// Has the player told something.
    pub fn tell(&self, notice: String) {
        _ = self.notices.send(notice).map(|()| (self.analyst.wake)());
    }

    pub fn tell_of_mending(&self, mended: Mended) {
        self.tell(notices::mended(&mended));
        // The figures that show may have come from the damaged file.
        self.note_change();
    }

    /// Looks for damage that would give false figures and upset no query, and mends it.
    fn check_for_damage(&self) {
        let archive = self.clone();
        self.checker.tell(move || {
            thread::sleep(CHECK_DELAY);
            let checked =
                History::new(&archive.folders, &|mended| archive.tell_of_mending(mended)).check();
            if let Err(error) = checked {
                archive.tell(notices::fault(&error));
            }
        });
    }

    fn with_history<T>(&self, job: impl FnOnce(&History) -> T) -> T {
        job(&History::new(&self.folders, &|mended| self.tell_of_mending(mended)).impatient())
    }

    /// It waits for as long as another program holds the history, and the answer is wanted.
    pub fn query<T: Send + 'static>(
        &self,
        job: impl Fn(&History) -> Result<T> + Send + 'static,
    ) -> Query<T> {
        let archive = self.clone();
        self.writer.worker.ask(move |cancel| {
            loop {
                match archive.with_history(&job) {
                    Err(error) if History::is_busy(&error) && !cancel.is_cancelled() => {}
                    answer => return answer.map_err(|error| notices::fault(&error)),
                }
            }
        })
    }

    /// Makes a change that the player has asked for.
    pub fn write(&self, job: impl FnMut(&History) -> Result<()> + Send + 'static) {
        self.write_for(Some(Unsaved::HistoryChange), job);
    }

    /// `stake` is what the player loses if the change is never made.
    pub fn write_for(
        &self,
        stake: Option<Unsaved>,
        mut job: impl FnMut(&History) -> Result<()> + Send + 'static,
    ) {
        let archive = self.clone();
        self.writer.write(stake, move || {
            archive
                .with_history(&mut job)
                .context(notices::NOT_KEPT)
                .map(|()| archive.note_change())
        });
    }

    /// Records the player's progress, and gives an answer.
    pub fn change<T: Send + 'static>(
        &self,
        job: impl Fn(&History) -> Result<T> + Send + 'static,
    ) -> Pending<T> {
        let (pending, reply) = Pending::new(self.analyst.wake.clone());
        let mut reply = Some(reply);
        self.write_for(Some(Unsaved::Progress), move |history| {
            let answer = job(history)?;
            if let Some(reply) = reply.take() {
                reply(answer);
            }
            Ok(())
        });
        pending
    }

    pub fn next_drill(&self, course: Course) -> Query<Option<Task>> {
        self.query(move |history| course::next(history, course, fresh_seed(), date::now_ms()))
    }

    /// Gives a stored loss its verdict, for the trends.
    fn judge(&self, id: i64, record: Arc<PlayedGame>) {
        let archive = self.clone();
        self.analyst.tell(move || {
            let verdict = record.judge().verdict;
            archive.write_for(None, move |history| history.set_verdict(id, verdict));
        });
    }

    /// Adds a game that is over or abandoned.
    pub fn keep(&self, record: Arc<PlayedGame>, mut journal: Option<Journal>) -> Pending<Added> {
        let ((pending, reply), archive) = (Pending::new(self.analyst.wake.clone()), self.clone());
        let (mut reply, mut entry) = (Some(reply), None);
        let has_a_journal = journal
            .as_ref()
            .is_some_and(|journal| journal.has_all_of(&record.replay));
        self.write_for((!has_a_journal).then_some(Unsaved::Game), move |history| {
            // While the history will not take it, its journal is what outlasts the program.
            if !journal
                .as_ref()
                .is_some_and(|journal| journal.has_all_of(&record.replay))
            {
                drop(Journal::save(
                    &mut journal,
                    &archive.folders,
                    &record.replay,
                ));
            }
            let entry = entry.get_or_insert_with(|| {
                Entry::new(&record.replay, &record.transcript, record.measure().clone())
            });
            let added = history.add_played(entry, &mut journal)?;
            if record.transcript.outcome == Some(Outcome::Lost) {
                archive.judge(added.id, record.clone());
            }
            reply
                .take()
                .into_iter()
                .for_each(|reply| reply(added.clone()));
            Ok(())
        });
        pending
    }

    /// Adds a game that was put aside and not come back to.
    pub fn abandon(&self, replay: Replay, mut journal: Option<Journal>) -> Pending<Added> {
        let (pending, reply) = Pending::new(self.analyst.wake.clone());
        let mut reply = Some(reply);
        let has_a_journal = journal
            .as_ref()
            .is_some_and(|journal| journal.has_all_of(&replay));
        self.write_for((!has_a_journal).then_some(Unsaved::Game), move |history| {
            let added = history.add_played(&Entry::of(&replay), &mut journal)?;
            if let Some(reply) = reply.take() {
                reply(added);
            }
            Ok(())
        });
        pending
    }

    /// Stores and judges what earlier runs left undone, and tells of a damaged game.
    pub fn recover(&self) {
        let archive = self.clone();
        if self.existed {
            self.write_for(None, move |history| {
                Journal::set_aside_damaged(&archive.folders)
                    .iter()
                    .for_each(|aside| archive.tell(notices::damaged_game(aside)));
                history.recover()?;
                for (id, replay) in history
                    .unjudged()?
                    .into_iter()
                    .filter_map(|id| Some((id, history.replay(id).ok()?)))
                {
                    archive.judge(id, PlayedGame::of(replay));
                }
                archive.check_for_damage();
                Ok(())
            });
        }
    }
}

//! The workers through which the window reads and changes the history.
//!
//! Writes and queries go to one thread, the writer, so a query sees the writes that came before it, unless one has
//! failed and waits for another try. Nothing that runs the solver goes there, because the next game would have to wait
//! to be stored. Drills, the check for damage, the background analysis, imports and exports open the history on other
//! threads.
//!
//! When a game ends, three workers share the work:
//!
//! 1. The *verdict worker* judges the fatal move, if there is one. It has no other jobs, so it starts at once.
//! 2. The *writer* stores the game.
//! 3. The *analyst* reviews the rest of the game, and hands the findings back to the writer. The *findings* are what
//!    the history keeps of a review.

use super::pending::{Pending, Waker, answer_channel};
use super::played_game::PlayedGame;
use super::seeds::SeedSource;
use super::worker::Worker;
use super::writer::Writer;
use crate::catalogue::message;
use crate::coach::analysis::findings_of;
use crate::coach::course::{self, Task};
use crate::coach::run::Run;
use crate::date;
use crate::model::{Outcome, Replay};
use crate::solver::Cancel;
use crate::store::progress::findings;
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

/// An answer from the history, or a sentence that says why there is none.
pub type Query<T> = Pending<Result<T, String>>;

/// Clones share the workers, so that a job on one of them can give a job to another.
#[derive(Clone)]
pub struct HistoryJobs {
    pub folders: Folders,
    pub writer: Writer,
    /// This judges the fatal move of a game that has just been lost, and does nothing else.
    pub verdict_worker: Worker,
    /// This measures and reviews games. Closing the window does not wait for it.
    pub analyst: Worker,
    /// This deals drills, and cuts them from the player's games.
    pub drill_maker: Worker,
    /// This has SQLite check the whole history, which takes seconds for a long one. Nothing waits for it.
    pub checker: Worker,
    wake: Waker,
    seeds: SeedSource,
    notices: Sender<String>,
    revision: Arc<AtomicU64>,
    /// Whether there was a history or a game in progress when the program started.
    existed: bool,
}

impl HistoryJobs {
    pub fn new(folders: Folders, notices: Sender<String>, wake: Waker, seeds: SeedSource) -> Self {
        Self {
            existed: History::exists(&folders) || Journal::any(&folders),
            folders,
            writer: Writer::new(wake.clone()),
            verdict_worker: Worker::new(wake.clone()),
            analyst: Worker::new(wake.clone()),
            drill_maker: Worker::new(wake.clone()),
            checker: Worker::new(wake.clone()),
            wake,
            seeds,
            notices,
            revision: Arc::default(),
        }
    }

    /// A number that goes up with each change that this program makes to the history, so that a dialog knows when to
    /// ask again.
    pub fn revision(&self) -> u64 {
        self.revision.load(Ordering::Relaxed)
    }

    /// Whether there was neither a history nor a game in progress at the launch, and no write has been made or queued
    /// since.
    pub fn is_unused(&self) -> bool {
        let has_changed = self.revision() > 0 || self.writer.has_backlog();
        !self.existed && !has_changed
    }

    /// Raises the revision. A job that writes to the history by itself has to call this.
    pub fn note_change(&self) {
        self.revision.fetch_add(1, Ordering::Relaxed);
        (self.wake)();
    }

    /// Has the window show a notice to the player.
    pub fn tell(&self, notice: String) {
        if self.notices.send(notice).is_ok() {
            (self.wake)();
        }
    }

    /// Tells the player that the history was damaged, and has been mended.
    pub fn tell_of_mending(&self, mended: Mended) {
        self.tell(notices::mended(&mended));
        // The figures that show may have come from the damaged file.
        self.note_change();
    }

    /// Asks the history a question. If another program holds it, this waits for as long as the answer is wanted.
    pub fn query<T: Send + 'static>(
        &self,
        question: impl Fn(&History) -> Result<T> + Send + 'static,
    ) -> Query<T> {
        let jobs = self.clone();
        self.writer
            .worker
            .ask(move |cancel| jobs.ask_until_free(question, &cancel))
    }

    /// Makes the next drill of a run. The answer is `None` if its course has no more for now.
    pub fn next_drill(&self, run: Run) -> Query<Option<Task>> {
        let jobs = self.clone();
        let seed = (self.seeds)();
        self.drill_maker.ask(move |cancel| {
            // The try at the last drill has to be stored first, as it decides which comes next.
            jobs.writer.worker.finish(Duration::MAX);
            let next = |history: &History| course::next(history, run.clone(), seed, date::now_ms());
            jobs.ask_until_free(next, &cancel)
        })
    }

    /// Makes a change that the player has asked for.
    pub fn write(&self, change: impl FnMut(&History) -> Result<()> + Send + 'static) {
        self.write_for(Some(Unsaved::HistoryChange), change);
    }

    /// Makes a change, and tries again until it succeeds. `at_stake` is what the player loses if it never does, or
    /// `None` if a later run would make up for it.
    pub fn write_for(
        &self,
        at_stake: Option<Unsaved>,
        mut change: impl FnMut(&History) -> Result<()> + Send + 'static,
    ) {
        let jobs = self.clone();
        self.writer.write(at_stake, move || {
            jobs.with_history(&mut change)
                .with_context(|| message!("jobs-games-not-kept"))?;
            jobs.note_change();
            Ok(())
        });
    }

    /// Records the player's progress, and answers with what `change` returns. Like any write, it is tried until it
    /// succeeds, even if the answer is dropped.
    pub fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&History) -> Result<T> + Send + 'static,
    ) -> Pending<T> {
        self.write_and_answer(Some(Unsaved::Progress), change)
    }

    /// Stores the game on the field when it ends, or when the player leaves it unfinished. A game that has ended is
    /// also judged, and its findings are stored.
    pub fn keep(&self, game: Arc<PlayedGame>, mut journal: Option<Journal>) -> Pending<Added> {
        if game.transcript.outcome == Some(Outcome::Lost) {
            game.work_out(&self.verdict_worker, |game| _ = game.judge_loss());
        }
        let jobs = self.clone();
        let at_stake = at_stake_in(&game.replay, journal.as_ref());
        // The entry is slow to make, so it is kept between tries.
        let mut entry = None;
        self.write_and_answer(at_stake, move |history| {
            if !is_in_journal(&game.replay, journal.as_ref()) {
                // If the history will not take the game, its journal is what outlasts the program. If the journal
                // cannot be saved either, the history's error is the one to report.
                _ = Journal::save(&mut journal, &jobs.folders, &game.replay);
            }
            let entry = entry.get_or_insert_with(|| {
                Entry::new(&game.replay, &game.transcript, game.measure().clone())
            });
            let added = history.add_played(entry, &mut journal)?;
            if game.transcript.outcome.is_some() {
                jobs.store_findings(added.id, game.clone());
            }
            Ok(added)
        })
    }

    /// Stores an unfinished game that waited behind another screen, such as a lesson, and will not be returned to.
    /// Only its replay is at hand, so the writer plays that through. A game that is left straight from the field goes
    /// to [`Self::keep`].
    pub fn abandon(&self, replay: Replay, mut journal: Option<Journal>) -> Pending<Added> {
        let at_stake = at_stake_in(&replay, journal.as_ref());
        self.write_and_answer(at_stake, move |history| {
            history.add_played(&Entry::of(&replay), &mut journal)
        })
    }

    /// Does what earlier runs left undone: stores their games, and judges their last losses. Then it has the
    /// history checked for damage.
    pub fn recover(&self) {
        if !self.existed {
            return;
        }
        let jobs = self.clone();
        self.write_for(None, move |history| {
            for damaged in Journal::set_aside_damaged(&jobs.folders) {
                jobs.tell(notices::damaged_game(&damaged));
            }
            history.recover()?;
            for id in history.unjudged()? {
                if let Ok(replay) = history.replay(id) {
                    jobs.store_findings(id, PlayedGame::of(replay));
                }
            }
            jobs.check_for_damage();
            Ok(())
        });
    }

    /// Waits until the games that have ended so far have been stored, reviewed, and had their findings stored.
    /// A write that fails is not waited for.
    pub(super) fn wait_for_findings(&self) {
        self.writer.worker.finish(Duration::MAX);
        self.analyst.finish(Duration::MAX);
        self.writer.worker.finish(Duration::MAX);
    }

    /// Has the analyst take a stored game's findings from its review, and the writer store them.
    fn store_findings(&self, id: i64, game: Arc<PlayedGame>) {
        let jobs = self.clone();
        self.analyst.tell(move || {
            let is_false_start = game.measure().is_false_start();
            let found = findings_of(&game.replay, &game.transcript, game.judge(), is_false_start);
            let games = [(id, found)];
            // Nothing is at stake, as the background analysis would make up for it.
            jobs.write_for(None, move |history| findings::store(history, &games));
        });
    }

    /// Looks for damage that would give false figures without making any query fail, and mends it.
    fn check_for_damage(&self) {
        let jobs = self.clone();
        self.checker.tell(move || {
            thread::sleep(CHECK_DELAY);
            let on_mended = |mended| jobs.tell_of_mending(mended);
            if let Err(error) = History::new(&jobs.folders, &on_mended).check() {
                jobs.tell(notices::fault(&error));
            }
        });
    }

    fn write_and_answer<T: Send + 'static>(
        &self,
        at_stake: Option<Unsaved>,
        mut change: impl FnMut(&History) -> Result<T> + Send + 'static,
    ) -> Pending<T> {
        let (pending, reply) = answer_channel(self.wake.clone());
        self.write_for(at_stake, move |history| {
            reply.send(change(history)?);
            Ok(())
        });
        pending
    }

    /// Asks again and again while another program holds the history, unless the question is cancelled.
    fn ask_until_free<T>(
        &self,
        question: impl Fn(&History) -> Result<T>,
        cancel: &Cancel,
    ) -> Result<T, String> {
        loop {
            let answer = self.with_history(&question);
            let was_busy = answer.as_ref().is_err_and(History::is_busy);
            if !was_busy || cancel.is_cancelled() {
                return answer.map_err(|error| notices::fault(&error));
            }
        }
    }

    /// Runs a job on the history. If another program holds it, the job fails after a short wait.
    fn with_history<T>(&self, job: impl FnOnce(&History) -> T) -> T {
        let on_mended = |mended| self.tell_of_mending(mended);
        job(&History::new(&self.folders, &on_mended).impatient())
    }
}

fn is_in_journal(replay: &Replay, journal: Option<&Journal>) -> bool {
    journal.is_some_and(|journal| journal.has_all_of(replay))
}

/// A game that is whole in its journal is not at stake, as the next start would store it.
fn at_stake_in(replay: &Replay, journal: Option<&Journal>) -> Option<Unsaved> {
    if is_in_journal(replay, journal) {
        None
    } else {
        Some(Unsaved::Game)
    }
}

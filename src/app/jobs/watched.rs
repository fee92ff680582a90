//! An answer from the history that keeps itself up to date, for a dialog or a panel to show.

use super::history::{HistoryJobs, Query};
use crate::catalogue::message;
use crate::store::History;
use anyhow::Result;

/// The answer to a question, which is asked again when this program changes the history, or the question's subject
/// changes.
///
/// `T` is the answer. `Subject` is what the question is about, such as the level that a dialog shows.
pub struct Watched<T, Subject = ()> {
    last_asked: Option<Asked<Subject>>,
    answer: Query<T>,
    /// This shows until the first answer has come.
    waiting_text: String,
}

struct Asked<Subject> {
    subject: Subject,
    /// The history's revision at the time of asking.
    revision: u64,
}

impl<T, Subject> Default for Watched<T, Subject> {
    fn default() -> Self {
        Self {
            last_asked: None,
            answer: Query::default(),
            waiting_text: message!("jobs-reading"),
        }
    }
}

impl<T: Send + 'static> Watched<T> {
    /// Does what [`Self::update_for`] does, for a question that has no subject.
    pub fn update(
        &mut self,
        jobs: &HistoryJobs,
        question: impl Fn(&History) -> Result<T> + Send + 'static,
    ) {
        self.update_for((), jobs, move |history, ()| question(history));
    }
}

impl<T: Send + 'static, Subject: Clone + PartialEq + Send + 'static> Watched<T, Subject> {
    /// Collects the answer, and asks again if the subject or the history has changed since it was asked for.
    pub fn update_for(
        &mut self,
        subject: Subject,
        jobs: &HistoryJobs,
        question: impl Fn(&History, &Subject) -> Result<T> + Send + 'static,
    ) {
        self.answer.collect();
        let revision = jobs.revision();
        if self.needs_asking(&subject, revision) {
            self.last_asked = Some(Asked {
                subject: subject.clone(),
                revision,
            });
            let query = jobs.query(move |history| question(history, &subject));
            self.answer.renew(query);
        }
    }

    fn needs_asking(&self, subject: &Subject, revision: u64) -> bool {
        let Some(asked) = &self.last_asked else {
            return true;
        };
        // An answer that is on its way is waited for, or a history that keeps changing would cancel every one.
        let is_outdated = asked.revision != revision && !self.is_waiting();
        asked.subject != *subject || is_outdated
    }

    /// Has the next update ask again. The revision does not show what another program has changed.
    pub fn ask_again(&mut self) {
        self.last_asked = None;
    }

    pub fn is_waiting(&self) -> bool {
        self.answer.is_waiting()
    }

    /// The latest answer, which may be about the previous subject while a new one is awaited. It is `None` if none has
    /// come yet, or the history could not be read.
    pub fn get(&self) -> Option<&T> {
        self.answer.get()?.as_ref().ok()
    }

    /// The latest answer, or the text to show in its place.
    pub fn answer_or_status(&self) -> Result<&T, &str> {
        match self.answer.get() {
            Some(Ok(answer)) => Ok(answer),
            Some(Err(fault)) => Err(fault),
            None => Err(&self.waiting_text),
        }
    }
}

//! An answer from the history that is kept up to date.

use super::history::{HistoryJobs, Query};
use crate::store::History;
use crate::words::notices;
use anyhow::Result;

/// `K` is what the question is about.
pub struct Watched<T, K = ()> {
    /// With the revision that was asked about.
    asked: Option<(K, u64)>,
    answer: Query<T>,
}

impl<T, K> Default for Watched<T, K> {
    fn default() -> Self {
        Self {
            asked: None,
            answer: Query::default(),
        }
    }
}

impl<T: Send + 'static> Watched<T> {
    pub fn update(
        &mut self,
        archive: &HistoryJobs,
        question: impl Fn(&History) -> Result<T> + Send + 'static,
    ) {
        self.update_for((), archive, move |history, ()| question(history));
    }
}

impl<T: Send + 'static, K: Clone + PartialEq + Send + 'static> Watched<T, K> {
    /// Collects the answer, and asks anew if the subject or the history has changed since.
    pub fn update_for(
        &mut self,
        subject: K,
        archive: &HistoryJobs,
        question: impl Fn(&History, &K) -> Result<T> + Send + 'static,
    ) {
        self.answer.collect();
        // A history that keeps changing must not cancel every answer.
        let stands = |(about, revision): &(K, u64)| {
            *about == subject && (self.is_waiting() || *revision == archive.revision())
        };
        if !self.asked.as_ref().is_some_and(stands) {
            self.asked = Some((subject.clone(), archive.revision()));
            self.answer
                .renew(archive.query(move |history| question(history, &subject)));
        }
    }

    /// Another program may have changed the history.
    pub fn ask_again(&mut self) {
        self.asked = None;
    }

    pub fn is_waiting(&self) -> bool {
        self.answer.is_waiting()
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.get()?.as_ref().ok()
    }

    /// The answer, or what to show in its place.
    pub fn answer_or_status(&self) -> Result<&T, &str> {
        self.answer
            .get()
            .ok_or(notices::READING)?
            .as_ref()
            .map_err(String::as_str)
    }
}

//! An answer from the history that is kept up to date.

use super::archive::{Archive, Query};
use crate::store::History;
use crate::words::notices;
use anyhow::Result;

pub struct Watched<T> {
    /// The revision that was asked about.
    asked: Option<u64>,
    answer: Query<T>,
}

impl<T> Default for Watched<T> {
    fn default() -> Self {
        Self { asked: None, answer: Query::default() }
    }
}

impl<T: Send + 'static> Watched<T> {
    /// Collects the answer, and asks anew if the history has changed since.
    pub fn update(&mut self, archive: &Archive, question: impl Fn(&History) -> Result<T> + Send + 'static) {
        self.answer.collect();
        if !self.answer.is_waiting() && self.asked.replace(archive.revision()) != Some(archive.revision()) {
            self.answer.renew(archive.query(question));
        }
    }

    pub fn get(&self) -> Option<&T> {
        self.answer.get()?.as_ref().ok()
    }

    /// The answer, or what to show in its place.
    pub fn or_excuse(&self) -> Result<&T, &str> {
        self.answer.get().ok_or(notices::READING)?.as_ref().map_err(String::as_str)
    }
}

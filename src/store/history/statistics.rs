//! Totals, streaks and records over the player's own games.

use super::played::Played;
use super::records::Records;
use crate::model::{Level, Verdict};

/// Games on a known board are left out, and assisted ones are counted apart. Any other game that was
/// not won counts against the player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// From the oldest.
    pub games: Vec<Played>,
    pub assisted: usize,
    pub assisted_won: usize,
    pub records: Records,
}

impl Statistics {
    pub fn of(mut games: Vec<Played>, level: Option<Level>) -> Self {
        games.retain(|game| !game.tags.known);
        let assisted: Vec<Played> = games.extract_if(.., |game| game.tags.is_assisted()).collect();
        let assisted_won = assisted.iter().filter(|game| game.is_won).count();
        Self { records: Records::of(&games, level), games, assisted: assisted.len(), assisted_won }
    }

    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.games.iter().filter(|game| game.is_won)
    }

    /// An archive has mostly the games that were worth saving, so it tells nothing of how often one wins.
    pub fn results_here(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.games.iter().filter(|game| !game.imported).map(|game| game.is_won)
    }

    pub fn win_rate(&self) -> Option<f64> {
        let played = self.results_here().count();
        (played > 0).then(|| self.results_here().filter(|&is_won| is_won).count() as f64 / played as f64)
    }

    /// The present one, and the longest.
    pub fn streaks(&self) -> (usize, usize) {
        self.results_here().fold(
            (0, 0),
            |(now, longest), is_won| if is_won { (now + 1, longest.max(now + 1)) } else { (0, longest) },
        )
    }

    /// The verdict on each loss that has one, from the oldest.
    pub fn losses(&self) -> Vec<Verdict> {
        self.games.iter().filter_map(|game| game.verdict).collect()
    }
}

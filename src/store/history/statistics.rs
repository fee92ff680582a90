//! Totals, streaks and records over the player's own games.

use super::played::Played;
use super::records::Records;
use crate::date;
use crate::model::{DAY_MS, Level, Verdict};
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// Games on a known board are left out, and assisted ones are counted apart. Any other game that was
/// not won counts against the player, even a false start.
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
        let assisted: Vec<Played> = games
            .extract_if(.., |game| game.tags.is_assisted())
            .collect();
        let assisted_won = assisted.iter().filter(|game| game.is_won).count();
        Self {
            records: Records::of(&games, level),
            games,
            assisted: assisted.len(),
            assisted_won,
        }
    }

    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.games.iter().filter(|game| game.is_won)
    }

    pub fn false_starts(&self) -> usize {
        self.games.iter().filter(|game| game.is_false_start).count()
    }

    pub fn leave_out_false_starts(&mut self) {
        self.games.retain(|game| !game.is_false_start);
    }

    /// The games that began on a day, by the clock of the player, who lives in `zone`.
    pub fn on_day(&self, day: Date, zone: &TimeZone) -> Vec<Played> {
        let next_day = day
            .tomorrow()
            .map_or(i64::MAX, |next| date::start_ms(next, zone));
        let in_zone = date::start_ms(day, zone)..next_day;
        // A date with no time zone is stored as if its clock showed UTC.
        let midnight = date::start_ms(day, &TimeZone::UTC);
        let zoneless = midnight..midnight.saturating_add(DAY_MS);
        let is_on_day = |game: &&Played| {
            let span = if game.is_zoneless {
                &zoneless
            } else {
                &in_zone
            };
            game.date_ms.is_some_and(|date_ms| span.contains(&date_ms))
        };
        self.games.iter().filter(is_on_day).copied().collect()
    }

    /// Another program's archive has mostly the games that were worth saving, so it tells nothing of
    /// how often one wins.
    pub fn results_here(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.games
            .iter()
            .filter(|game| game.is_played_here)
            .map(|game| game.is_won)
    }

    pub fn win_rate(&self) -> Option<f64> {
        let played = self.results_here().count();
        (played > 0)
            .then(|| self.results_here().filter(|&is_won| is_won).count() as f64 / played as f64)
    }

    /// The present one, and the longest.
    pub fn streaks(&self) -> (usize, usize) {
        self.results_here().fold((0, 0), |(now, longest), is_won| {
            if is_won {
                (now + 1, longest.max(now + 1))
            } else {
                (0, longest)
            }
        })
    }

    /// The verdict on each loss that has one, from the oldest.
    pub fn losses(&self) -> Vec<Verdict> {
        self.games.iter().filter_map(|game| game.verdict).collect()
    }
}

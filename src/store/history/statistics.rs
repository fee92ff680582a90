//! Totals, streaks and records over the player's own games in one category.

use super::played::Played;
use super::records::Records;
use crate::date;
use crate::model::{DAY_MS, Level};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use std::collections::BTreeMap;

/// The player's wins on the boards of one 3BV.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinsOfBbbv {
    pub bbbv: u32,
    pub wins: usize,
    /// The win that holds the record for this 3BV. It is `None` if none of them can hold a record.
    pub best: Option<Played>,
    /// The id of the latest of the wins.
    pub latest_id: i64,
}

/// Games on a board that the player may have known are left out. Other games with help are only counted, in
/// `assisted`. All the rest are in `games`, even those that were left unfinished or ended almost at once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// The games that count, from the oldest.
    pub games: Vec<Played>,
    /// How many games were played with help, such as hints.
    pub assisted: usize,
    /// How many of those were won.
    pub assisted_won: usize,
    pub records: Records,
}

impl Statistics {
    /// `level` is the classic level of the games' category. It is `None` for any other board, which has no STNB.
    pub fn of(mut games: Vec<Played>, level: Option<Level>) -> Self {
        let mut assisted = 0;
        let mut assisted_won = 0;
        for game in &games {
            if game.tags.is_assisted() && !game.tags.known {
                assisted += 1;
                if game.is_won {
                    assisted_won += 1;
                }
            }
        }
        games.retain(|game| !game.tags.is_assisted() && !game.tags.known);
        let records = Records::of(&games, level);
        Self {
            games,
            assisted,
            assisted_won,
            records,
        }
    }

    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Played> {
        self.games.iter().filter(|game| game.is_won)
    }

    /// Counts the games that were lost or given up almost at once.
    pub fn false_starts(&self) -> usize {
        self.games.iter().filter(|game| game.is_false_start).count()
    }

    /// Groups the wins by the 3BV of their boards, from the lowest. Of equal times, the earliest is the best.
    pub fn wins_by_bbbv(&self) -> Vec<WinsOfBbbv> {
        let mut groups = BTreeMap::new();
        for win in self.wins() {
            let group = groups.entry(win.bbbv).or_insert(WinsOfBbbv {
                bbbv: win.bbbv,
                wins: 0,
                best: None,
                latest_id: win.id,
            });
            group.wins += 1;
            group.latest_id = win.id;
            if win.is_ranked && group.best.is_none_or(|best| win.time_ms < best.time_ms) {
                group.best = Some(*win);
            }
        }
        groups.into_values().collect()
    }

    /// Lists the games that began on a day, by the clock of a player who lives in `zone`.
    pub fn on_day(&self, day: Date, zone: &TimeZone) -> Vec<Played> {
        let next_day_ms = day
            .tomorrow()
            .map_or(i64::MAX, |next_day| date::start_ms(next_day, zone));
        let day_in_zone = date::start_ms(day, zone)..next_day_ms;
        // A date with no time zone is stored as if its clock showed UTC.
        let utc_midnight_ms = date::start_ms(day, &TimeZone::UTC);
        let day_in_utc = utc_midnight_ms..utc_midnight_ms.saturating_add(DAY_MS);

        let mut games = Vec::new();
        for game in &self.games {
            let day_ms = if game.is_zoneless {
                &day_in_utc
            } else {
                &day_in_zone
            };
            if game
                .date_ms
                .is_some_and(|date_ms| day_ms.contains(&date_ms))
            {
                games.push(*game);
            }
        }
        games
    }

    /// Says of each game that this program recorded whether it was won, from the oldest. An unfinished game was not.
    ///
    /// The win rate and the streaks go by these. Another program's archive mostly has the games that were worth
    /// saving, so it tells nothing of how often the player wins.
    pub fn results_here(&self) -> impl DoubleEndedIterator<Item = bool> {
        self.games
            .iter()
            .filter(|game| game.is_played_here)
            .map(|game| game.is_won)
    }

    /// Gives the share of wins in [`Self::results_here`] from 0 to 1, or `None` if it has no games.
    pub fn win_rate(&self) -> Option<f64> {
        let played = self.results_here().count();
        if played == 0 {
            return None;
        }
        let won = self.results_here().filter(|&is_won| is_won).count();
        Some(won as f64 / played as f64)
    }

    /// Gives the length of the present run of wins, and then that of the longest.
    pub fn streaks(&self) -> (usize, usize) {
        let mut present = 0;
        let mut longest = 0;
        for is_won in self.results_here() {
            if is_won {
                present += 1;
                longest = longest.max(present);
            } else {
                present = 0;
            }
        }
        (present, longest)
    }
}

//! The player's best results in one category. They are not stored, but worked out from the games.
//!
//! Only ranked wins since the last Reset Scores count. `docs/figures.md` defines the figures, such as IOE and STNB.

use super::played::Played;
use crate::model::{Figure, Level};
use std::collections::BTreeMap;

/// The figures whose records are announced when they are beaten, the most important first. Each has a second
/// record, for games without flags.
pub const ANNOUNCED_FIGURES: [Figure; 3] = [Figure::Time, Figure::Rate, Figure::Ioe];

/// A record that a game has set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewRecord {
    Best {
        figure: Figure,
        /// Whether the game is the best only among those without flags, which are those in which no mine was flagged.
        no_flags: bool,
        /// A time is in milliseconds.
        value: f64,
    },
    /// The game has the best time in its category among the boards of this 3BV.
    ForBbbv(u32),
}

/// Whether `value` beats the best so far, which is `None` if there is none yet. A tie does not.
pub fn is_better(figure: Figure, value: f64, best: Option<f64>) -> bool {
    let Some(best) = best else {
        return true;
    };
    let is_a_time = matches!(figure, Figure::Time | Figure::EstimatedTime);
    if is_a_time {
        value < best
    } else {
        value > best
    }
}

/// The best value so far of each figure, in the order of the enum. A map would be too slow for 100,000 games.
#[derive(Clone, Debug, Default, PartialEq)]
struct BestValues([Option<f64>; Figure::ALL.len()]);

impl BestValues {
    fn get(&self, figure: Figure) -> Option<f64> {
        self.0[figure as usize]
    }

    /// Keeps a value if it is a new best, and returns whether it was.
    fn offer(&mut self, figure: Figure, value: f64) -> bool {
        let is_new_best = is_better(figure, value, self.get(figure));
        if is_new_best {
            self.0[figure as usize] = Some(value);
        }
        is_new_best
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    of_all_wins: BestValues,
    /// Only the [`ANNOUNCED_FIGURES`] figures are kept here.
    of_wins_without_flags: BestValues,
    /// The best time in milliseconds for each 3BV.
    pub time_by_bbbv: BTreeMap<u32, u32>,
}

impl Records {
    /// `level` is the classic level of the games' category. It is `None` for any other board, which has no STNB.
    pub fn of<'p>(games: impl IntoIterator<Item = &'p Played>, level: Option<Level>) -> Self {
        let mut records = Self::default();
        for game in games {
            records.add(game, level);
        }
        records
    }

    /// Gives the record for a figure among all ranked wins or, if `no_flags` is set, among those without flags. A
    /// time is in milliseconds. Returns `None` if there is no record yet, or none is kept for this figure.
    pub fn best(&self, figure: Figure, no_flags: bool) -> Option<f64> {
        if no_flags {
            self.of_wins_without_flags.get(figure)
        } else {
            self.of_all_wins.get(figure)
        }
    }

    /// Takes a game into account, and returns the records to announce for it, the most important first. The first
    /// ranked win sets records too, though it has none to beat.
    pub fn add(&mut self, game: &Played, level: Option<Level>) -> Vec<NewRecord> {
        let mut new_records = Vec::new();
        if !game.is_ranked {
            return new_records;
        }
        for figure in ANNOUNCED_FIGURES {
            let Some(value) = game.value(figure, level) else {
                continue;
            };
            let is_best_of_all = self.of_all_wins.offer(figure, value);
            let is_best_without_flags = if game.no_flags {
                self.of_wins_without_flags.offer(figure, value)
            } else {
                false
            };
            if is_best_of_all || is_best_without_flags {
                new_records.push(NewRecord::Best {
                    figure,
                    no_flags: !is_best_of_all,
                    value,
                });
            }
        }
        self.add_unannounced(game, Figure::Correctness, level);
        self.add_unannounced(game, Figure::Throughput, level);

        let best_time_ms = self.time_by_bbbv.entry(game.bbbv).or_insert(u32::MAX);
        if game.time_ms < *best_time_ms {
            *best_time_ms = game.time_ms;
            new_records.push(NewRecord::ForBbbv(game.bbbv));
            // These depend only on the time and the 3BV, so only the fastest game of a 3BV can be best at them.
            // That spares working out the STNB, which is slow, for every game.
            self.add_unannounced(game, Figure::EstimatedTime, level);
            self.add_unannounced(game, Figure::Stnb, level);
        }
        new_records
    }

    /// Keeps the best of a figure that the side panel compares games with, but that is never announced.
    fn add_unannounced(&mut self, game: &Played, figure: Figure, level: Option<Level>) {
        if let Some(value) = game.value(figure, level) {
            self.of_all_wins.offer(figure, value);
        }
    }
}

//! The best that the player has done.

use super::played::Played;
use crate::model::{Figure, Level, stnb};
use std::collections::BTreeMap;

/// The figures that have records, each also without flags.
pub const CONTESTED: [Figure; 3] = [Figure::Time, Figure::Rate, Figure::Ioe];

/// A record that a game has set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Best {
        figure: Figure,
        no_flags: bool,
        value: f64,
    },
    /// The best time on a board of this 3BV.
    ForBbbv(u32),
}

impl Played {
    /// Of a win. A time is in milliseconds. `None` for a figure of which neither more nor less is better.
    pub fn value(&self, figure: Figure, level: Option<Level>) -> Option<f64> {
        let [time, bbbv, clicks, effective] =
            [self.time_ms, self.bbbv, self.clicks, self.effective_clicks].map(f64::from);
        let value = match figure {
            Figure::Time | Figure::EstimatedTime => time,
            Figure::Rate => bbbv / (time / 1000.0),
            Figure::Ioe => bbbv / clicks,
            Figure::Correctness => effective / clicks,
            Figure::Throughput => bbbv / effective,
            Figure::Stnb => stnb(level?, self.bbbv as usize, self.time_ms)?,
            _ => return None,
        };
        value.is_finite().then_some(value)
    }
}

pub fn is_better(figure: Figure, value: f64, than: Option<f64>) -> bool {
    than.is_none_or(|than| {
        if matches!(figure, Figure::Time | Figure::EstimatedTime) {
            value < than
        } else {
            value > than
        }
    })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// For each figure: of all wins and, if it is contested, of those without flags.
    best: [[Option<f64>; 2]; Figure::ALL.len()],
    pub time_by_bbbv: BTreeMap<u32, u32>,
}

impl Records {
    pub fn of<'p>(games: impl IntoIterator<Item = &'p Played>, level: Option<Level>) -> Self {
        let mut records = Self::default();
        games
            .into_iter()
            .for_each(|game| records.add(game, level, |_| ()));
        records
    }

    pub fn best(&self, figure: Figure, no_flags: bool) -> Option<f64> {
        self.best[figure as usize][usize::from(no_flags)]
    }

    /// Tells of each record that the game beats, the proudest first.
    pub fn add(&mut self, game: &Played, level: Option<Level>, mut tell: impl FnMut(Feat)) {
        if !game.is_ranked {
            return;
        }
        for figure in CONTESTED {
            let Some(value) = game.value(figure, level) else {
                continue;
            };
            let is_best = self.improve(figure, false, value);
            if (game.no_flags && self.improve(figure, true, value)) || is_best {
                tell(Feat::Best {
                    figure,
                    no_flags: !is_best,
                    value,
                });
            }
        }
        self.note(game, [Figure::Correctness, Figure::Throughput], level);
        let best = self.time_by_bbbv.entry(game.bbbv).or_insert(u32::MAX);
        if game.time_ms < *best {
            *best = game.time_ms;
            tell(Feat::ForBbbv(game.bbbv));
            // No other game can be the best at these.
            self.note(game, [Figure::EstimatedTime, Figure::Stnb], level);
        }
    }

    /// Returns whether the value was a new best.
    fn improve(&mut self, figure: Figure, no_flags: bool, value: f64) -> bool {
        let best = &mut self.best[figure as usize][usize::from(no_flags)];
        let is_new = is_better(figure, value, *best);
        if is_new {
            *best = Some(value);
        }
        is_new
    }

    /// Keeps the bests of figures that have no records.
    fn note(&mut self, game: &Played, figures: [Figure; 2], level: Option<Level>) {
        for figure in figures {
            if let Some(value) = game.value(figure, level) {
                self.improve(figure, false, value);
            }
        }
    }
}

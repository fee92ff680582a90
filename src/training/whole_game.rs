//! Sums the accounts of many games into the player's average game, with a trend for each of its figures.
//!
//! Boards differ, and a lost game stops early. So a trend compares the figure for each 3BV that was solved, in the
//! older half of the games and in the newer. For every figure here, less is better.

use super::account::Account;

/// With fewer games than this in either half there is no trend.
const LEAST_GAMES_IN_A_HALF: usize = 5;
/// A change counts if it is more than this many standard errors.
const TREND_ERRORS: f64 = 2.0;
/// A figure is steady if it has changed by no more than this share of what it was.
const STEADY_SHARE: f64 = 0.05;

/// A game of the history, as far as this module needs it.
pub struct AccountedGame {
    /// When the game was played. It is `None` if that is not known.
    pub date_ms: Option<i64>,
    pub account: Account,
}

/// One thing that is measured in each game. Times are in milliseconds, and the path is in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Measure {
    Time,
    Moving,
    Clicking,
    Thinking,
    Clicks,
    EmptyChords,
    EmptyClicks,
    UnusedFlags,
    Path,
}

impl Measure {
    /// Each whole comes just before its parts.
    pub const ALL: [Self; 9] = [
        Self::Time,
        Self::Moving,
        Self::Clicking,
        Self::Thinking,
        Self::Clicks,
        Self::EmptyChords,
        Self::EmptyClicks,
        Self::UnusedFlags,
        Self::Path,
    ];

    /// Its name for scripts, such as `empty_chords`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The measure that this one is a part of, if any.
    pub fn whole(self) -> Option<Self> {
        match self {
            Self::Moving | Self::Clicking | Self::Thinking => Some(Self::Time),
            Self::EmptyChords | Self::EmptyClicks | Self::UnusedFlags => Some(Self::Clicks),
            Self::Time | Self::Clicks | Self::Path => None,
        }
    }

    fn of(self, account: &Account) -> Option<f64> {
        let time = account.time;
        let amount = match self {
            Self::Time => time.moving_ms + time.clicking_ms + time.thinking_ms,
            Self::Moving => time.moving_ms,
            Self::Clicking => time.clicking_ms,
            Self::Thinking => time.thinking_ms,
            Self::Clicks => account.clicks,
            Self::EmptyChords => account.empty_chords,
            Self::EmptyClicks => account.empty_clicks,
            Self::UnusedFlags => account.unused_flags,
            Self::Path => return account.path,
        };
        Some(amount.into())
    }
}

/// Which way a figure has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Better,
    Steady,
    Worse,
    /// The figure has changed, but chance could explain that.
    Unclear,
}

impl Direction {
    /// Its name for scripts, such as `better`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A figure for each 3BV in the older half of the games, and in the newer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Development {
    pub older: f64,
    pub newer: f64,
    pub direction: Direction,
}

/// What one measure comes to over many games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Average {
    pub measure: Measure,
    /// How many games have the measure. That is all of them, except for the path.
    pub games: usize,
    /// This is `None` if there are no such games.
    pub per_game: Option<f64>,
    /// This is `None` if those games solved no 3BV.
    pub per_bbbv: Option<f64>,
    /// For a part of the time or of the clicks, this is its share of the whole, from 0 to 1.
    pub share: Option<f64>,
    /// This is `None` if too few games have a date.
    pub trend: Option<Development>,
}

/// Gives the average of each of [`Measure::ALL`], in that order. `games` must have the latest first.
pub fn whole_game(games: &[AccountedGame]) -> [Average; Measure::ALL.len()] {
    Measure::ALL.map(|measure| {
        let all = readings(games.iter(), measure);
        let amount = total_amount(&all);
        let whole = measure
            .whole()
            .map(|whole| total_amount(&readings(games.iter(), whole)));
        // The order in which games were imported says nothing of when they were played.
        let dated_games = games.iter().filter(|game| game.date_ms.is_some());
        Average {
            measure,
            games: all.len(),
            per_game: ratio(amount, all.len() as f64),
            per_bbbv: ratio(amount, total_bbbv(&all)),
            share: whole.and_then(|whole| ratio(amount, whole)),
            trend: development(&readings(dated_games, measure)),
        }
    })
}

/// One game's amount of a measure, with the 3BV that the game solved.
struct Reading {
    amount: f64,
    bbbv: f64,
}

fn readings<'g>(games: impl Iterator<Item = &'g AccountedGame>, measure: Measure) -> Vec<Reading> {
    games
        .filter_map(|game| {
            Some(Reading {
                amount: measure.of(&game.account)?,
                bbbv: game.account.solved_bbbv.into(),
            })
        })
        .collect()
}

fn total_amount(readings: &[Reading]) -> f64 {
    readings.iter().map(|reading| reading.amount).sum()
}

fn total_bbbv(readings: &[Reading]) -> f64 {
    readings.iter().map(|reading| reading.bbbv).sum()
}

fn ratio(dividend: f64, divisor: f64) -> Option<f64> {
    if divisor > 0.0 {
        Some(dividend / divisor)
    } else {
        None
    }
}

/// The amount for each 3BV in half of the games.
struct Rate {
    value: f64,
    /// How far chance would typically move the value. It follows from how far each game is from that rate.
    standard_error: f64,
}

impl Rate {
    fn of(readings: &[Reading]) -> Option<Self> {
        if readings.len() < LEAST_GAMES_IN_A_HALF {
            return None;
        }
        let bbbv = total_bbbv(readings);
        let value = ratio(total_amount(readings), bbbv)?;
        let squared_misses: f64 = readings
            .iter()
            .map(|reading| (reading.amount - value * reading.bbbv).powi(2))
            .sum();
        let games = readings.len() as f64;
        Some(Self {
            value,
            standard_error: (squared_misses * games / (games - 1.0)).sqrt() / bbbv,
        })
    }
}

fn development(latest_first: &[Reading]) -> Option<Development> {
    let (newer, older) = latest_first.split_at(latest_first.len().div_ceil(2));
    let older = Rate::of(older)?;
    let newer = Rate::of(newer)?;
    let change = newer.value - older.value;
    let chance = TREND_ERRORS * older.standard_error.hypot(newer.standard_error);
    let direction = if change.abs() <= STEADY_SHARE * older.value {
        Direction::Steady
    } else if change.abs() <= chance {
        Direction::Unclear
    } else if change < 0.0 {
        Direction::Better
    } else {
        Direction::Worse
    };
    Some(Development {
        older: older.value,
        newer: newer.value,
        direction,
    })
}

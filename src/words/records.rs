//! The wording of records, totals and the numbers in them.

use super::{Passage, decimal, names, seconds};
use crate::catalogue::{message, to_places};
use crate::model::{Figure, Tags};
use crate::store::{NewRecord, Played, Ranks, Statistics};

/// What stands in the place of a number that is undefined.
const NO_VALUE: &str = "-";

/// Writes a share from 0 to 1 as a percentage.
///
/// Only none may read as 0%, and only all as 100%. So a share within one per cent of either end takes as many
/// decimals as it needs: 1 in 1615 is `0.06%`, while 2 in 3 is `67%`.
pub fn percent(share: f64) -> String {
    // This keeps a rounding error from giving 99.9 a second decimal.
    const ALLOWANCE: f64 = 1e-9;

    let percentage = 100.0 * share;
    let to_nearer_end = percentage.min(100.0 - percentage);
    let is_near_an_end = to_nearer_end > 0.0 && to_nearer_end < 1.0;
    let decimals = if is_near_an_end {
        (-to_nearer_end.log10() - ALLOWANCE).ceil() as usize
    } else {
        0
    };
    super::percentage(percentage, decimals)
}

/// Writes a share from 0 to 1 with a fixed number of decimals. Only exactly 0 or 1 reads as 0 or 1.
pub fn share(share: Option<f64>, decimals: usize) -> String {
    let Some(share) = share else {
        return NO_VALUE.into();
    };
    let last_digit = 0.1_f64.powi(decimals as i32);
    let shown = if share > 0.0 && share < 1.0 {
        share.clamp(last_digit, 1.0 - last_digit)
    } else {
        share
    };
    to_places(shown, decimals)
}

/// Writes the value of a figure. A time is given in milliseconds, and is written in seconds.
pub fn value(figure: Figure, value: Option<f64>) -> String {
    let is_a_time = matches!(figure, Figure::Time | Figure::EstimatedTime);
    if is_a_time && let Some(ms) = value {
        seconds(ms as u32)
    } else if figure == Figure::Correctness {
        share(value, 2)
    } else {
        decimal(value)
    }
}

/// Announces a record that a game of `time_ms` has set.
pub fn new_record(new_record: NewRecord, time_ms: u32) -> String {
    match new_record {
        NewRecord::Best {
            figure: Figure::Time,
            no_flags,
            ..
        } => best_time(time_ms, no_flags),
        NewRecord::Best {
            figure,
            no_flags,
            value,
        } => best_figure(figure, value, no_flags),
        NewRecord::ForBbbv(bbbv) => message!("status-best-for-bbbv", bbbv = bbbv),
    }
}

fn best_time(time_ms: u32, no_flags: bool) -> String {
    if no_flags {
        message!("status-best-time-no-flags", seconds = seconds(time_ms))
    } else {
        message!("status-best-time", seconds = seconds(time_ms))
    }
}

fn best_figure(figure: Figure, value: f64, no_flags: bool) -> String {
    let name = names::figure(figure);
    let value = decimal(Some(value));
    if no_flags {
        message!("status-best-figure-no-flags", figure = name, value = value)
    } else {
        message!("status-best-figure", figure = name, value = value)
    }
}

/// Says how many records a game has set besides the one that was announced.
pub fn more(records: usize) -> String {
    message!("status-more-records", records = records)
}

/// Says where a win stands among the player's others. Returns `None` for a first win, which has none to compare with.
pub fn ranks(ranks: Ranks) -> Option<Passage> {
    let Ranks { by_time, by_rate } = ranks;
    if by_time.wins == 1 {
        return None;
    }
    let text = match by_rate {
        Some(by_rate) => message!(
            "record-ranks",
            place = by_time.place,
            wins = by_time.wins,
            rate_place = by_rate.place
        ),
        None => message!("record-rank", place = by_time.place, wins = by_time.wins),
    };
    Some(Passage::new(message!("record-rank-heading"), text))
}

/// Says why a win with these tags cannot set a record. Returns `None` if it can.
pub fn why_none(tags: Tags) -> Option<String> {
    if tags.is_ranked() {
        None
    } else if tags.is_assisted() {
        Some(message!("record-none-assisted"))
    } else if tags.known {
        Some(message!("record-none-known"))
    } else {
        Some(message!("record-none-paused"))
    }
}

/// The win rate, in which only the games that this program recorded count, even if they were exported and imported
/// again.
///
/// With games from other programs, the rate would not match the totals beside it, so its own numbers are added.
pub fn win_rate(statistics: &Statistics) -> String {
    let Some(rate) = statistics.win_rate() else {
        return NO_VALUE.into();
    };
    let played_here = statistics.results_here().count();
    if played_here == statistics.games.len() {
        return percent(rate);
    }
    let won_here = statistics.results_here().filter(|&is_won| is_won).count();
    message!(
        "record-win-rate",
        percentage = percent(rate),
        won = won_here,
        played = played_here,
    )
}

/// The present run of wins and the longest one. Only the games that this program recorded count.
pub fn streak(statistics: &Statistics) -> String {
    if statistics.results_here().next().is_none() {
        return NO_VALUE.into();
    }
    let (present, longest) = statistics.streaks();
    message!("record-streak", present = present, longest = longest)
}

/// Sums up today's games in one line.
pub fn today(games: &[Played]) -> String {
    let wins: Vec<&Played> = games.iter().filter(|game| game.is_won).collect();
    if wins.is_empty() {
        return message!("record-today-no-wins", games = games.len());
    }
    // A win that could set no record is left out of the best time, or today's best might be better than the record.
    let ranked_wins = wins.iter().filter(|win| win.tags.is_ranked());
    let best_time = ranked_wins.map(|win| win.time_ms).min().map(seconds);

    let played = games.len();
    let won = wins.len();
    match (best_time, mean_rate(&wins)) {
        (None, None) => message!("record-today", games = played, won = won),
        (Some(best), None) => message!(
            "record-today-best",
            games = played,
            won = won,
            seconds = best
        ),
        (None, Some(rate)) => message!("record-today-rate", games = played, won = won, rate = rate),
        (Some(best), Some(rate)) => message!(
            "record-today-best-rate",
            games = played,
            won = won,
            seconds = best,
            rate = rate,
        ),
    }
}

/// The mean 3BV/s of some wins, written out. Returns `None` if none of them took any time.
fn mean_rate(wins: &[&Played]) -> Option<String> {
    let rates: Vec<f64> = wins
        .iter()
        .filter_map(|win| win.value(Figure::Rate, None))
        .collect();
    if rates.is_empty() {
        return None;
    }
    let mean = rates.iter().sum::<f64>() / rates.len() as f64;
    Some(decimal(Some(mean)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_takes_decimals_only_near_its_ends() {
        let cases = [
            (0, 5, "0%"),
            (1, 1615, "0.06%"),
            (1, 1000, "0.1%"),
            (1, 150, "0.7%"),
            (1, 100, "1%"),
            (2, 3, "67%"),
            (99, 100, "99%"),
            (199, 200, "99.5%"),
            (999, 1000, "99.9%"),
            (1614, 1615, "99.94%"),
            (5, 5, "100%"),
        ];
        for (part, whole, text) in cases {
            assert_eq!(percent(f64::from(part) / f64::from(whole)), text);
        }
    }

    #[test]
    fn one_in_any_number_is_never_none_and_all_but_one_is_never_all() {
        for whole in (2..3000)
            .chain([99_999, 100_000, 10_000_000])
            .map(f64::from)
        {
            for part in [1.0 / whole, (whole - 1.0) / whole] {
                let percentage: f64 = percent(part).trim_end_matches('%').parse().unwrap();
                assert!(percentage > 0.0 && percentage < 100.0, "{part}");
                let correctness: f64 = value(Figure::Correctness, Some(part)).parse().unwrap();
                assert!(correctness > 0.0 && correctness < 1.0, "{part}");
            }
        }
        assert_eq!(value(Figure::Correctness, Some(1.0)), "1.00");
    }
}

//! Records and totals.

use super::{count, decimal, seconds, status};
use crate::model::{Figure, Tags};
use crate::store::{Feat, Played, Statistics};

pub const NONE_OF_YOUR_OWN: &str =
    "None of your own games fits. An imported game is yours only after `import --own`.";
pub const SELECTING: &str = "Shift, Ctrl and Ctrl+A select many.";
pub const LEFT_OUT: &str = "Games from other programs are not in the win rate or the streaks.\nGames on known boards are left out.";
pub const SHOW_FALSE_STARTS: &str = "Show &false starts";
pub const FALSE_STARTS: &str =
    "Games lost or left in under 5 s, with under a tenth of the 3BV solved.";
pub const NO_WINS_TODAY: &str = "No wins yet today";
pub const NO_RECORDS: &str = "No records yet";
pub const NO_RATES: &str = "Your wins took no time, so they have no 3BV/s";
pub const NO_VERDICTS: &str = "No loss has a verdict yet";
pub const ONLY_FALSE_STARTS: &str = "No losses to show but false starts";
pub const NO_DATE: &str = "No date";

/// A share from 0 to 1, as a percentage. Near either end it takes the decimals that it needs, so
/// that only none reads as 0% and only all as 100%.
pub fn percent(share: f64) -> String {
    let percentage = 100.0 * share;
    let to_nearer_end = percentage.min(100.0 - percentage);
    let is_near_an_end = to_nearer_end > 0.0 && to_nearer_end < 1.0;
    // The allowance keeps a rounding error from giving 99.9 a second decimal.
    let decimals = if is_near_an_end {
        (-to_nearer_end.log10() - 1e-9).ceil() as usize
    } else {
        0
    };
    format!("{percentage:.decimals$}%")
}

/// A share from 0 to 1, to so many decimals. Only none reads as 0, and only all as 1.
pub fn share(share: Option<f64>, decimals: usize) -> String {
    let Some(share) = share else {
        return "-".into();
    };
    let least = 0.1_f64.powi(decimals as i32);
    let shown = if share > 0.0 && share < 1.0 {
        share.clamp(least, 1.0 - least)
    } else {
        share
    };
    format!("{shown:.decimals$}")
}

/// A time is in milliseconds.
pub fn value(figure: Figure, value: Option<f64>) -> String {
    match (figure, value) {
        (Figure::Time | Figure::EstimatedTime, Some(ms)) => seconds(ms as u32),
        (Figure::Correctness, _) => share(value, 2),
        _ => decimal(value),
    }
}

/// It fits Beginner's status bar, beside a button.
pub fn feat(feat: Feat, time_ms: u32) -> String {
    match feat {
        Feat::Best {
            figure: Figure::Time,
            no_flags: false,
            ..
        } => {
            format!("Best time: {}", status::time(time_ms))
        }
        Feat::Best {
            figure: Figure::Time,
            ..
        } => format!("Best NF time: {}", seconds(time_ms)),
        Feat::Best {
            figure,
            no_flags,
            value,
        } => {
            format!(
                "Best {}{}: {value:.2}",
                if no_flags { "NF " } else { "" },
                figure.name()
            )
        }
        Feat::ForBbbv(bbbv) => format!("Best for 3BV {bbbv}"),
    }
}

pub fn more(records: usize) -> String {
    count(records, "more record")
}

/// Why a win could set no record.
pub fn why_none(tags: Tags) -> Option<String> {
    let reason = if tags.is_assisted() {
        "was assisted"
    } else if tags.known {
        "was on a board that may have been known"
    } else {
        "was paused or resumed"
    };
    (!tags.is_ranked()).then(|| format!("This game sets no record, as it {reason}."))
}

/// Only the games played here count. Where there are others, it says which numbers it comes from.
pub fn win_rate(figures: &Statistics) -> String {
    let Some(rate) = figures.win_rate() else {
        return "-".into();
    };
    let played_here = figures.results_here().count();
    if played_here == figures.games.len() {
        return percent(rate);
    }
    let won_here = figures.results_here().filter(|&is_won| is_won).count();
    format!("{} ({won_here} of {played_here})", percent(rate))
}

/// Like the win rate, streaks need games that were played here.
pub fn streak(figures: &Statistics) -> String {
    if figures.results_here().next().is_none() {
        return "-".into();
    }
    let (present, longest) = figures.streaks();
    format!("{present}, at best {longest}")
}

/// Sums up today's games.
pub fn session(games: &[Played]) -> String {
    if games.is_empty() {
        return "Today: no games yet".into();
    }
    let played = count(games.len(), "game");
    let wins: Vec<&Played> = games.iter().filter(|game| game.is_won).collect();
    if wins.is_empty() {
        return format!("Today: {played}, none won");
    }
    let mut sentence = format!("Today: {played}, {} won", wins.len());
    // A paused game is no best time, or today's best could be better than the record.
    if let Some(best_ms) = wins
        .iter()
        .filter(|win| win.tags.is_ranked())
        .map(|win| win.time_ms)
        .min()
    {
        sentence += &format!(", best {}", status::time(best_ms));
    }
    let rates: Vec<f64> = wins
        .iter()
        .filter_map(|win| win.value(Figure::Rate, None))
        .collect();
    if !rates.is_empty() {
        sentence += &format!(
            ", mean 3BV/s {:.2}",
            rates.iter().sum::<f64>() / rates.len() as f64
        );
    }
    sentence
}

/// Stands in for an empty list that has only left false starts out.
pub fn hidden_false_starts(games: usize) -> String {
    format!(
        "Nothing to list but {}. The box below shows false starts.",
        count(games, "false start")
    )
}

pub fn delete(games: usize) -> String {
    format!(
        "Delete {} from the history, with any records? This cannot be undone.",
        count(games, "game")
    )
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

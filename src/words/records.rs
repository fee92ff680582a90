//! Records and totals.

use super::{count, decimal, seconds, status};
use crate::model::{Figure, Tags};
use crate::store::Feat;

pub const NONE_OF_YOUR_OWN: &str =
    "None of your own games fits. An imported game is yours only after `import --own`.";
pub const SELECTING: &str = "Shift, Ctrl and Ctrl+A select many.";
pub const LEFT_OUT: &str =
    "Imported games are not in the win rate or the streaks.\nGames on known boards are left out.";

/// A time is in milliseconds.
pub fn value(figure: Figure, value: Option<f64>) -> String {
    match (figure, value) {
        (Figure::Time | Figure::EstimatedTime, Some(ms)) => seconds(ms as u32),
        _ => decimal(value),
    }
}

/// It fits Beginner's status bar, beside a button.
pub fn feat(feat: Feat, time_ms: u32) -> String {
    match feat {
        Feat::Best { figure: Figure::Time, no_flags: false, .. } => {
            format!("Best time: {}", status::time(time_ms))
        }
        Feat::Best { figure: Figure::Time, .. } => format!("Best NF time: {}", seconds(time_ms)),
        Feat::Best { figure, no_flags, value } => {
            format!("Best {}{}: {value:.2}", if no_flags { "NF " } else { "" }, figure.name())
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

/// `here` of the games were played here, and only those count.
pub fn win_rate(rate: Option<f64>, here: usize, games: usize) -> String {
    let among = if here < games { format!(" of {here} played here") } else { String::new() };
    rate.map_or("-".into(), |rate| format!("{:.0}%{among}", 100.0 * rate))
}

pub fn session(played: usize, won: usize, best_ms: Option<u32>, mean_rate: Option<f64>) -> String {
    match (played, best_ms) {
        (0, _) => "Today: no games yet".into(),
        (_, None) => format!("Today: {}, none won", count(played, "game")),
        (_, Some(best)) => {
            format!(
                "Today: {}, {won} won, best {}, mean 3BV/s {}",
                count(played, "game"),
                status::time(best),
                decimal(mean_rate)
            )
        }
    }
}

pub fn delete(games: usize) -> String {
    format!("Delete {} from the history, with any records? This cannot be undone.", count(games, "game"))
}

//! Records and totals.

use super::{count, decimal, seconds, status};
use crate::model::Figure;
use crate::store::Feat;

pub const NONE_OF_YOUR_OWN: &str = "None of your own games fits. `import --own` adds an archive.";
pub const SELECTING: &str = "Shift, Ctrl and Ctrl+A select many.";
pub const LEFT_OUT: &str =
    "The win rate and streaks are of games played here.\nGames on known boards are left out.";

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

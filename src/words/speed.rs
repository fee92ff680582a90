//! Chooses the messages for habits, races and solutions. They are in `assets/lang/en/speed.ftl`.
//!
//! A *habit* is how the player does with one pattern, such as the 1-2. Its *cost* is the time that its moves take
//! beyond that of easy moves, in an average game. A *ghost* is an earlier game that the player races against.

use super::joining::{list_of_decimals, paragraph};
use super::{Passage, proofs, seconds, status};
use crate::catalogue::{message, to_places, with_decimal_mark};
use crate::solver::Pattern;
use crate::training::{Habit, Trend};

/// A smaller part of a cost is not worth a sentence.
const NOTABLE_MS: u32 = 50;
/// A player who trails by less than this would be "0.0 s behind", and is called "0.0 s ahead" instead.
const LEAST_LAG_MS: i64 = 50;
const MOST_TIMES_LISTED: usize = 8;
/// A table has this in place of a figure that does not exist.
const NO_FIGURE: &str = "-";

/// Writes a time as seconds, to one decimal place.
fn to_tenths(ms: u64) -> String {
    to_places(ms as f64 / 1000.0, 1)
}

/// Writes a difference of times as seconds with a sign, such as `+1.2`.
pub fn difference(ms: i64) -> String {
    let tenths = (ms as f64 / 100.0).round();
    if tenths == 0.0 {
        // A small gain rounds to a negative zero, which would be written as -0.0.
        return with_decimal_mark("+0.0");
    }
    with_decimal_mark(&format!("{:+.1}", tenths / 10.0))
}

/// Says what a pattern costs the player in each game. `games` is how many games were measured, and `is_costliest`
/// says that the habit heads the list.
pub fn habit(habit: &Habit, games: usize, is_costliest: bool) -> String {
    let pattern = proofs::selector(habit.pattern, false);
    if habit.lost_ms == 0 {
        if is_costliest {
            return message!("speed-no-costly-pattern", games = games);
        }
        return message!(
            "speed-habit-no-cost",
            pattern = pattern,
            moves = habit.moves,
            games = games
        );
    }

    let mut sentences = vec![message!(
        "speed-habit-cost",
        pattern = pattern,
        time = status::time(habit.lost_ms),
        moves = habit.moves,
        games = games
    )];
    // A pattern is reduced if it shows only once known mines are taken off its numbers. Every pattern from the 1-1 to
    // the corner can be reduced.
    let can_be_reduced = (Pattern::OneOne..Pattern::Chain).contains(&habit.pattern);
    if can_be_reduced && habit.reduced_lost_ms >= NOTABLE_MS {
        let time = status::time(habit.reduced_lost_ms);
        sentences.push(message!("speed-habit-reduced", time = time));
    }
    if let Some(trend) = habit.trend {
        sentences.push(describe_trend(trend));
    }
    if habit.pattern == Pattern::Guess {
        sentences.push(message!("speed-habit-guess"));
    }
    paragraph(sentences)
}

fn describe_trend(trend: Trend) -> String {
    match trend {
        Trend::Better { by_ms } => message!("speed-habit-better", time = status::time(by_ms)),
        Trend::Steady => message!("speed-habit-steady"),
        Trend::Worse { by_ms } => message!("speed-habit-worse", time = status::time(by_ms)),
    }
}

/// The cells of a habit's row in a table: its pattern, cost, trend, moves, median time and the games lost by missing
/// the pattern.
pub fn habit_row(habit: &Habit) -> [String; 6] {
    let cost = if habit.lost_ms == 0 {
        NO_FIGURE.into()
    } else {
        status::time(habit.lost_ms)
    };
    [
        proofs::pattern_name(habit.pattern),
        cost,
        habit.trend.map(trend).unwrap_or_default(),
        habit.moves.to_string(),
        habit.median_ms.map_or(NO_FIGURE.into(), status::time),
        habit.losses.to_string(),
    ]
}

/// Gives a trend in one word.
pub fn trend(trend: Trend) -> String {
    match trend {
        Trend::Better { .. } => message!("speed-trend-better"),
        Trend::Steady => message!("speed-trend-steady"),
        Trend::Worse { .. } => message!("speed-trend-worse"),
    }
}

/// Says which game a drill's slow move comes from, and how long it took there. `game` is its id in the history.
pub fn stall(game: i64, gap_ms: u32) -> String {
    message!("speed-stall", game = game, time = status::time(gap_ms))
}

/// Says how far the player is ahead of the ghost, or behind it. `None` means that the ghost never got so far.
pub fn lead(lead_ms: Option<i64>) -> String {
    let Some(lead_ms) = lead_ms else {
        return message!("status-past-the-ghost");
    };
    if lead_ms <= -LEAST_LAG_MS {
        message!("status-behind", seconds = to_tenths(lead_ms.unsigned_abs()))
    } else {
        message!(
            "status-ahead",
            seconds = to_tenths(lead_ms.max(0).unsigned_abs())
        )
    }
}

/// Names a race by the ghost's player, if it has one, and by its time.
pub fn race_against(player: &str, time_ms: u32) -> String {
    let time = status::time(time_ms);
    match status::player_name(player) {
        Some(name) => message!("speed-race-against", name = name, time = time),
        None => message!("speed-race", time = time),
    }
}

/// Writes a line for each stretch of a race. Progress is counted in 3BV, the clicks that the board needs without
/// chords. A stretch is its first 3BV, its last, and the milliseconds lost to the ghost, which are negative for a gain.
///
/// `lead_ms` is the final lead. A player can fall behind after their last progress, and a further line then gives that
/// time, so that the lines add up to the lead.
pub fn stretches(stretches: &[(usize, usize, i64)], lead_ms: Option<i64>) -> String {
    let mut lines = Vec::new();
    let mut listed_ms = 0;
    for &(from, to, lost_ms) in stretches {
        let seconds = difference(lost_ms);
        if from == to {
            lines.push(message!(
                "speed-stretch-of-one",
                from = from,
                seconds = seconds
            ));
        } else {
            lines.push(message!(
                "speed-stretch",
                from = from,
                to = to,
                seconds = seconds
            ));
        }
        listed_ms += lost_ms;
    }
    let lost_after_ms = lead_ms.map_or(0, |lead_ms| -lead_ms - listed_ms);
    if lost_after_ms >= LEAST_LAG_MS {
        lines.push(message!(
            "speed-stretch-after",
            seconds = difference(lost_after_ms)
        ));
    }
    lines.join("\n")
}

/// Tells of the player's wins on one board, whose times are given from the oldest. Returns a pane for the status
/// bar and a passage for the side panel, or `None` if there are no times.
pub fn times_here(times_ms: &[u32]) -> Option<(String, Passage)> {
    let best = status::time(*times_ms.iter().min()?);
    let mut lines = vec![message!("speed-best-time", time = best.as_str())];
    if times_ms.len() > 1 {
        let latest: Vec<String> = times_ms
            .iter()
            .rev()
            .take(MOST_TIMES_LISTED)
            .map(|&ms| seconds(ms))
            .collect();
        lines.push(message!(
            "speed-latest-times",
            times = list_of_decimals(latest)
        ));
    }
    let pane = message!("status-best-here", time = best);
    let passage = Passage::new(message!("speed-times-heading"), lines.join("\n"));
    Some((pane, passage))
}

/// Says how far the replay of the fewest clicks has got.
pub fn solution(made: u32, clicks: usize) -> Passage {
    Passage::new(
        message!("speed-solution-heading", made = made, clicks = clicks),
        message!("speed-solution"),
    )
}

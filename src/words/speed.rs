//! Habits, races and clicks.

use super::{Passage, count, proofs, seconds, status};
use crate::solver::Pattern;
use crate::training::{Habit, Trend};

pub const NO_HABITS: &str = "No games of your own on this board yet, apart from false starts and assisted games. Play some, or import yours. Games that are imported already become yours with My Own, in History.";
pub const LEFT_OUT: &str =
    "Habits leave out false starts, assisted games and boards that you had played before.";
pub const HABITS: &str = "Cost is how much longer these moves take you than your easy ones.";
pub const COMFORTS: &str = "P pauses, and lets the pointer go. The keys 1, 2 and 3 choose a level.";
pub const RACE: &str = "The ghost sets off with your first click, on the boxed cell. B starts again at any moment.\nA race sets no record.";
pub const SQUARES: &str =
    "Each box on the field has about the seconds that you lost (+) or won (-) in it.";
pub const TOO_LARGE_TO_MARK: &str = "This board is too large to tell which clicks cost.";

/// A smaller part of a cost is not worth a sentence.
const NOTABLE_MS: u32 = 50;

fn tenths(ms: u32) -> String {
    format!("{:.1} s", f64::from(ms) / 1000.0)
}

/// With its sign.
pub fn difference(ms: i64) -> String {
    format!("{:+.1}", (ms as f64 / 100.0).round() / 10.0 + 0.0)
}

/// `is_costliest`: it heads the list.
pub fn habit(habit: &Habit, games: usize, is_costliest: bool) -> String {
    if habit.lost_ms == 0 && is_costliest {
        return format!(
            "No pattern clearly slows you down, in {}.",
            count(games, "game")
        );
    }
    let subject = plural(habit.pattern);
    let basis = format!(
        "over {} in {}",
        count(habit.moves, "move"),
        count(games, "game")
    );
    if habit.lost_ms == 0 {
        return super::sentence(&format!("{subject} do not clearly slow you down, {basis}."));
    }

    let cost = status::time(habit.lost_ms);
    let mut text = super::sentence(&format!("{subject} cost you {cost} a game, {basis}."));
    let can_be_reduced = (Pattern::OneOne..Pattern::Chain).contains(&habit.pattern);
    if can_be_reduced && habit.reduced_lost_ms >= NOTABLE_MS {
        text += &format!(
            " Those reduced by known mines cost {} of that.",
            status::time(habit.reduced_lost_ms)
        );
    }
    match habit.trend {
        Some(Trend::Better { by_ms }) => {
            text += &format!(
                " In your newer games, each takes {} less.",
                status::time(by_ms)
            );
        }
        Some(Trend::Worse { by_ms }) => {
            text += &format!(
                " In your newer games, each takes {} more.",
                status::time(by_ms)
            );
        }
        Some(Trend::Steady) => text += " They take about as long in your newer games.",
        None => {}
    }
    if habit.pattern == Pattern::Guess {
        text += " A guess has no answer to drill.";
    }
    text
}

pub const HABIT_HEADINGS: [&str; 6] = [
    "Pattern",
    "Cost per game",
    "Trend",
    "Moves",
    "Median",
    "Games lost",
];

pub fn habit_row(habit: &Habit) -> [String; 6] {
    [
        proofs::title(habit.pattern).into(),
        if habit.lost_ms == 0 {
            "-".into()
        } else {
            status::time(habit.lost_ms)
        },
        habit.trend.map_or("", trend).into(),
        habit.moves.to_string(),
        habit.median_ms.map_or("-".into(), status::time),
        habit.losses.to_string(),
    ]
}

pub fn trend(trend: Trend) -> &'static str {
    match trend {
        Trend::Better { .. } => "Better",
        Trend::Steady => "Steady",
        Trend::Worse { .. } => "Worse",
    }
}

fn plural(pattern: Pattern) -> String {
    match pattern {
        Pattern::Single => "moves by one number".into(),
        Pattern::Count => "counts of the mines".into(),
        Pattern::Guess => "guesses".into(),
        // A final s would read as seconds.
        _ if pattern.name().starts_with('1') => format!("{} patterns", pattern.name()),
        _ => format!("{}s", proofs::title(pattern).to_lowercase()),
    }
}

pub fn stall(game: i64, gap_ms: u32) -> String {
    format!(
        "In game {game} of your history, this took you {}.",
        status::time(gap_ms)
    )
}

pub fn lead(ms: Option<i64>) -> String {
    match ms {
        None => "Past the ghost".into(),
        Some(..-49) => format!("{} behind", tenths(ms.map_or(0, i64::unsigned_abs) as u32)),
        Some(ms) => format!("{} ahead", tenths(ms.max(0) as u32)),
    }
}

pub fn race_against(player: &str, time_ms: u32) -> String {
    let time = status::time(time_ms);
    match status::replay_by(player).strip_prefix("Replay by ") {
        Some(name) => format!("Race against {name}, {time}"),
        None => format!("Race, {time}"),
    }
}

/// Each stretch is a range of the 3BV, with the time that the player lost on it.
pub fn stretches(stretches: &[(usize, usize, i64)]) -> String {
    stretches
        .iter()
        .map(|(from, to, lost_ms)| format!("3BV {from} to {to}: {} s", difference(*lost_ms)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// From the oldest.
pub fn times_here(times: &[u32]) -> Option<(String, Passage)> {
    let latest: Vec<String> = times.iter().rev().take(8).map(|&ms| seconds(ms)).collect();
    let best = status::time(*times.iter().min()?);
    let all = if times.len() > 1 {
        format!("\nYour times, from the latest: {}", latest.join(", "))
    } else {
        String::new()
    };
    Some((
        format!("Best here: {best}"),
        Passage::new("On this board", format!("Best: {best}{all}")),
    ))
}

pub fn waste(clicks: usize) -> String {
    let wasted = match clicks {
        0 => return "No click was wasted.".into(),
        1 => "One click was".into(),
        _ => format!("{clicks} clicks were"),
    };
    format!("{wasted} wasted, and the field shows where. Press Solution to watch the fewest.")
}

pub fn solution(made: u32, clicks: usize) -> Passage {
    Passage::new(
        format!("Click {made} of {clicks}"),
        "This is how a player who knew every mine would clear the board.",
    )
}

//! Habits, races and clicks.

use super::{Passage, count, proofs, seconds, status};
use crate::solver::Pattern;
use crate::training::Habit;

pub const NO_HABITS: &str = "No games of your own on this board yet. Play some, or import yours. Games that are imported already become yours with My Own, in History.";
pub const HABITS: &str = "A pattern costs the time that it takes beyond an easy move with as far to go.";
pub const COMFORTS: &str = "P pauses, and lets the pointer go. The keys 1, 2 and 3 choose a level.";
pub const RACE: &str = "The ghost sets off with your first click, on the boxed cell. B starts again at any moment.\nA race sets no record.";
pub const SQUARES: &str = "Each box on the field has about the seconds that you lost (+) or won (-) in it.";
pub const TOO_LARGE_TO_MARK: &str = "This board is too large to tell which clicks cost.";

fn tenths(ms: u32) -> String {
    format!("{:.1} s", f64::from(ms) / 1000.0)
}

/// With its sign.
pub fn difference(ms: i64) -> String {
    format!("{:+.1}", (ms as f64 / 100.0).round() / 10.0 + 0.0)
}

/// `is_costliest`: it heads the list.
pub fn habit(habit: &Habit, games: usize, is_costliest: bool) -> String {
    let Habit { pattern, lost_ms, reduced_lost_ms, moves, trend_ms: [before, lately], .. } = *habit;
    if lost_ms == 0 && is_costliest {
        return format!("No pattern clearly slows you down, in {}.", count(games, "game"));
    }
    let basis = format!("over {} in {}", count(moves, "move"), count(games, "game"));
    if lost_ms == 0 {
        return super::sentence(&format!("{} do not clearly slow you down, {basis}.", plural(pattern)));
    }
    let cost = format!("{} cost you {} a game, {basis}.", plural(pattern), tenths(lost_ms));
    let has_reduced = (Pattern::OneOne..Pattern::Chain).contains(&pattern) && reduced_lost_ms >= 50;
    let reduced = has_reduced
        .then(|| format!(" Those reduced by known mines cost {} of that.", tenths(reduced_lost_ms)));
    let trend = (games >= 4).then(|| {
        format!(" It was {} in the older games, and is {} in the newer.", tenths(before), tenths(lately))
    });
    let no_drill = if pattern == Pattern::Guess { " A guess has no answer to drill." } else { "" };
    super::sentence(&cost) + &reduced.unwrap_or_default() + &trend.unwrap_or_default() + no_drill
}

pub const HABIT_HEADINGS: [&str; 6] = ["Pattern", "Cost per game", "Trend", "Moves", "Median", "Games lost"];

pub fn habit_row(habit: &Habit) -> [String; 6] {
    [
        proofs::title(habit.pattern).into(),
        if habit.lost_ms == 0 { "-".into() } else { status::time(habit.lost_ms) },
        trend(habit).into(),
        habit.moves.to_string(),
        status::time(habit.median_ms),
        habit.losses.to_string(),
    ]
}

/// From the older half of the games to the newer.
fn trend(&Habit { lost_ms, trend_ms: [before, lately], .. }: &Habit) -> &'static str {
    match lost_ms {
        0 => "",
        _ if 5 * lately < 4 * before => "Better",
        _ if 4 * lately > 5 * before => "Worse",
        _ => "Steady",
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
    format!("In game {game} of your history, this took you {}.", status::time(gap_ms))
}

pub fn lead(ms: Option<i64>) -> String {
    match ms {
        None => "Past the ghost".into(),
        Some(..-49) => format!("{} behind", tenths(ms.map_or(0, i64::unsigned_abs) as u32)),
        Some(ms) => format!("{} ahead", tenths(ms.max(0) as u32)),
    }
}

pub fn race_against(player: &str, time_ms: u32) -> String {
    format!(
        "{}, {}",
        status::replay_by(player).replace("Replay by", "Race against").replace("Replay", "Race"),
        status::time(time_ms)
    )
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
    Some((format!("Best here: {best}"), Passage::new("On this board", format!("Best: {best}{all}"))))
}

pub fn clicks(made: u32, fewest: usize, is_exact: bool, is_won: bool) -> Passage {
    let least = if is_exact {
        format!("The fewest that win are {fewest}.")
    } else {
        format!("It can be won in {fewest}, and perhaps fewer.")
    };
    Passage::new(
        "Fewest clicks",
        format!("You {} {}. {least}", if is_won { "won in" } else { "made" }, count(made as usize, "click")),
    )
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

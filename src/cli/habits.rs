//! `minesweeper habits` says where the time and the clicks of the player's games go, and which patterns cost time.

use super::filter::{FilterOptions, NONE_OF_YOUR_OWN, history_if_any};
use super::output::{json_line, progress};
use crate::coach::analysis;
use crate::store::progress::{accounts, paces};
use crate::store::{Filter, Folders, History};
use crate::training::{Average, Habit, Trend, habits, whole_game};
use crate::words::{self, speed};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct HabitsArgs {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

const LEFT_OUT: &str =
    "Habits leave out false starts, games of blind clicks, assisted games and replayed boards.";
const HEADINGS: [&str; 6] = [
    "Pattern",
    "Cost per game",
    "Trend",
    "Moves",
    "Median",
    "Games lost",
];
const WHOLE_GAME_HEADINGS: [&str; 5] = ["Whole game", "Per game", "Share", "Per 3BV", "Trend"];

/// The JSON object for one pattern.
#[derive(Serialize)]
struct HabitReport<'w> {
    pattern: &'static str,
    moves: usize,
    median_ms: u32,
    /// The time that the pattern costs in a game.
    lost_ms: u32,
    /// How many games were lost by missing the pattern.
    losses: usize,
    /// The part of that cost from moves where known mines had to be taken off the numbers first.
    reduced_lost_ms: u32,
    /// The cost in a game at the pace of the older half of the games, and at that of the newer.
    trend_ms: [u32; 2],
    games: usize,
    trend: Option<&'static str>,
    /// This is the same on every line. It has no line of its own, because scripts expect a pattern on each.
    whole_game: &'w WholeGameReport,
}

/// The figures of the average game, each under its name.
type WholeGameReport = BTreeMap<&'static str, AverageReport>;

#[derive(Serialize)]
struct AverageReport {
    games: usize,
    per_game: Option<f64>,
    per_bbbv: Option<f64>,
    share: Option<f64>,
    older_per_bbbv: Option<f64>,
    newer_per_bbbv: Option<f64>,
    trend: Option<&'static str>,
}

impl AverageReport {
    fn of(average: &Average) -> Self {
        Self {
            games: average.games,
            per_game: average.per_game,
            per_bbbv: average.per_bbbv,
            share: average.share,
            older_per_bbbv: average.trend.map(|trend| trend.older),
            newer_per_bbbv: average.trend.map(|trend| trend.newer),
            trend: average.trend.map(|trend| trend.direction.name()),
        }
    }
}

impl<'w> HabitReport<'w> {
    fn of(habit: &Habit, games: usize, whole_game: &'w WholeGameReport) -> Self {
        Self {
            pattern: habit.pattern.name(),
            moves: habit.moves,
            median_ms: habit.median_ms.unwrap_or(0),
            lost_ms: habit.lost_ms,
            losses: habit.losses,
            reduced_lost_ms: habit.reduced_lost_ms,
            trend_ms: habit.lost_by_half_ms,
            games,
            trend: habit.trend.map(Trend::name),
            whole_game,
        }
    }
}

pub fn run(args: &HabitsArgs, folders: &Folders) -> Result<()> {
    // The same pattern takes another time on another tiling, so their games are never summed together.
    let tiling = args.filter.tiling();
    let filter = Filter {
        shape: Some(tiling.shape),
        wraps: Some(tiling.wraps),
        ..args.filter.filter()?
    };
    let mut games = Vec::new();
    let mut accounted_games = Vec::new();
    if let Some(history) = history_if_any(folders) {
        analyse_new_games(&history)?;
        games = paces::games(&history, &filter, usize::MAX)?;
        accounted_games = accounts::games(&history, &filter, usize::MAX)?;
    }
    let habits = habits(&games);
    let averages = whole_game(&accounted_games);

    let mut out = io::stdout().lock();
    if args.json {
        let whole_game: WholeGameReport = averages
            .iter()
            .map(|average| (average.measure.name(), AverageReport::of(average)))
            .collect();
        for habit in &habits {
            json_line(&mut out, &HabitReport::of(habit, games.len(), &whole_game))?;
        }
    } else {
        write_for_people(&mut out, &habits, games.len())?;
        if !habits.is_empty() {
            write_whole_game(&mut out, &averages)?;
        }
    }
    Ok(())
}

/// Analyses the stored games that have no analysis yet.
fn analyse_new_games(history: &History) -> Result<()> {
    // The count is taken once, so that this ends even while another process adds games.
    let waiting = analysis::unanalysed(history)? as u64;
    let bar = progress(waiting);
    while bar.position() < waiting {
        let analysed = analysis::analyse_some(history)?;
        if analysed == 0 {
            break;
        }
        bar.inc(analysed as u64);
    }
    bar.finish_and_clear();
    Ok(())
}

/// Writes a few sentences on the costliest habit, which comes first, and then a table of them all.
fn write_for_people(out: &mut impl Write, habits: &[Habit], games: usize) -> io::Result<()> {
    let Some(costliest) = habits.first() else {
        return writeln!(out, "{NONE_OF_YOUR_OWN}\n{LEFT_OUT}");
    };
    writeln!(out, "{}\n", speed::habit(costliest, games, true))?;
    write_row(out, HEADINGS.map(String::from))?;
    for habit in habits {
        write_row(out, speed::habit_row(habit))?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, row: [String; 6]) -> io::Result<()> {
    let [pattern, cost, trend, moves, median, losses] = row;
    writeln!(
        out,
        "{pattern:11} {cost:>13}  {trend:6} {moves:>8} {median:>8} {losses:>11}"
    )
}

fn write_whole_game(out: &mut impl Write, averages: &[Average]) -> io::Result<()> {
    writeln!(out)?;
    let mut rows = vec![WHOLE_GAME_HEADINGS.map(String::from)];
    rows.extend(words::whole_game::rows(averages));
    for [figure, per_game, share, per_bbbv, trend] in rows {
        writeln!(
            out,
            "{figure:33} {per_game:>9} {share:>6} {per_bbbv:>9}  {trend}"
        )?;
    }
    Ok(())
}

//! `minesweeper habits`

use super::filter::{FilterOptions, history_if_any};
use super::output::{json_line, progress};
use crate::store::progress::{analysis, paces};
use crate::store::{Folders, History};
use crate::training::{Habit, habits};
use crate::words::{records, speed};
use anyhow::Result;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Habits {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    pattern: &'static str,
    moves: usize,
    median_ms: u32,
    lost_ms: u32,
    losses: usize,
    reduced_lost_ms: u32,
    trend_ms: [u32; 2],
    games: usize,
    trend: Option<String>,
}

impl Report {
    fn of(habit: &Habit, games: usize) -> Self {
        Self {
            pattern: habit.pattern.name(),
            moves: habit.moves,
            median_ms: habit.median_ms.unwrap_or(0),
            lost_ms: habit.lost_ms,
            losses: habit.losses,
            reduced_lost_ms: habit.reduced_lost_ms,
            trend_ms: habit.lost_by_half_ms,
            games,
            trend: habit.trend.map(|trend| speed::trend(trend).to_lowercase()),
        }
    }
}

fn analyse(history: &History) -> Result<()> {
    let bar = progress(analysis::unanalysed(history)? as u64);
    while Some(bar.position()) < bar.length()
        && let done @ 1.. = analysis::analyse_some(history)?
    {
        bar.inc(done as u64);
    }
    bar.finish_and_clear();
    Ok(())
}

pub fn run(args: &Habits, folders: &Folders) -> Result<()> {
    let (filter, mut out) = (args.filter.filter()?, io::stdout().lock());
    let paced =
        |history| analyse(&history).and_then(|()| paces::games(&history, &filter, usize::MAX));
    let games = history_if_any(folders)
        .map(paced)
        .transpose()?
        .unwrap_or_default();
    let habits = habits(&games);
    if !args.json {
        return Ok(write_for_people(&mut out, &habits, games.len())?);
    }
    for habit in &habits {
        json_line(&mut out, &Report::of(habit, games.len()))?;
    }
    Ok(())
}

fn write_for_people(out: &mut impl Write, habits: &[Habit], games: usize) -> io::Result<()> {
    let Some(worst) = habits.first() else {
        return writeln!(out, "{}\n{}", records::NONE_OF_YOUR_OWN, speed::LEFT_OUT);
    };
    writeln!(out, "{}\n", speed::habit(worst, games, true))?;
    let rows = [speed::HABIT_HEADINGS.map(String::from)]
        .into_iter()
        .chain(habits.iter().map(speed::habit_row));
    for [pattern, cost, trend, moves, median, losses] in rows {
        writeln!(
            out,
            "{pattern:11} {cost:>13}  {trend:6} {moves:>8} {median:>8} {losses:>11}"
        )?;
    }
    Ok(())
}

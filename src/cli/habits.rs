//! `minesweeper habits`

use super::filter::{FilterOptions, history_if_any};
use super::output::{json_line, progress};
use crate::store::progress::{analysis, paces};
use crate::store::{Folders, History};
use crate::training::{Habit, habits};
use crate::words::{records, seconds, speed};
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
    let paced = |history| analyse(&history).and_then(|()| paces::games(&history, &filter, usize::MAX));
    let games = history_if_any(folders).map(paced).transpose()?.unwrap_or_default();
    let habits = habits(&games);
    if !args.json {
        let Some(worst) = habits.first() else { return Ok(writeln!(out, "{}", records::NONE_OF_YOUR_OWN)?) };
        writeln!(out, "{}\n", speed::habit(worst, games.len()))?;
        writeln!(
            out,
            "{:9} {:>8} {:>8} {:>12} {:>7}",
            "pattern", "moves", "median", "lost a game", "losses"
        )?;
    }
    for Habit { pattern, moves, median_ms, lost_ms, reduced_lost_ms, trend_ms, losses } in habits {
        let pattern = pattern.name();
        if args.json {
            json_line(
                &mut out,
                &Report {
                    pattern,
                    moves,
                    median_ms,
                    lost_ms,
                    losses,
                    reduced_lost_ms,
                    trend_ms,
                    games: games.len(),
                },
            )
        } else {
            writeln!(
                out,
                "{pattern:9} {moves:8} {:>8} {:>12} {losses:7}",
                seconds(median_ms),
                seconds(lost_ms)
            )
        }?;
    }
    Ok(())
}

//! `minesweeper stats` gives the player's totals and records, for each board and set of rules. Games on a board that
//! may have been known are left out.

use super::filter::{FilterOptions, NONE_OF_YOUR_OWN, history_if_any};
use super::game_fields::TilingFields;
use super::output::json_line;
use crate::model::{Figure, Grade, Rules, Spec};
use crate::store::{ANNOUNCED_FIGURES, Folders, Records, Statistics};
use crate::words::{names, records, seconds};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct StatsArgs {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// How many of the best times for each 3BV go on one line.
const TIMES_PER_LINE: usize = 6;

/// The JSON fields for one set of records.
#[derive(Serialize)]
struct Bests {
    best_time_ms: Option<u32>,
    best_bbbv_per_second: Option<f64>,
    best_ioe: Option<f64>,
}

/// The JSON object for one board and set of rules.
#[derive(Serialize)]
struct StatsReport<'s> {
    width: usize,
    height: usize,
    mines: usize,
    #[serde(flatten)]
    tiling: TilingFields,
    rules: &'static str,
    guesses: &'static str,
    grade: Option<&'static str>,
    played: usize,
    won: usize,
    win_rate: Option<f64>,
    assisted: usize,
    assisted_won: usize,
    #[serde(flatten)]
    bests: Bests,
    without_flags: Bests,
    /// The best time in milliseconds for each 3BV.
    best_by_bbbv: &'s BTreeMap<u32, u32>,
    false_starts: usize,
}

pub fn run(args: &StatsArgs, folders: &Folders) -> Result<()> {
    let filter = args.filter.filter()?;
    let mut out = io::stdout().lock();
    let mut has_printed = false;
    if let Some(history) = history_if_any(folders) {
        for (spec, rules) in history.categories()? {
            let statistics = history.statistics(spec, rules, &filter)?;
            if statistics.games.is_empty() && statistics.assisted == 0 {
                continue;
            }
            if args.json {
                json_line(&mut out, &report(spec, rules, &statistics))?;
            } else {
                writeln!(out, "{}, {}", names::board(spec), names::rules(rules))?;
                write_totals(&mut out, &statistics)?;
                write_records(&mut out, &statistics.records)?;
            }
            has_printed = true;
        }
    }
    if !has_printed && !args.json {
        writeln!(out, "{NONE_OF_YOUR_OWN}")?;
        writeln!(
            out,
            "Games on a board that may have been known are left out."
        )?;
    }
    Ok(())
}

/// The records among all ranked wins, or with `no_flags` among those in which no mine was flagged.
fn bests(records: &Records, no_flags: bool) -> Bests {
    let best = |figure| records.best(figure, no_flags);
    Bests {
        best_time_ms: best(Figure::Time).map(|ms| ms as u32),
        best_bbbv_per_second: best(Figure::Rate),
        best_ioe: best(Figure::Ioe),
    }
}

fn report(spec: Spec, rules: Rules, statistics: &Statistics) -> StatsReport<'_> {
    StatsReport {
        width: spec.width(),
        height: spec.height(),
        mines: spec.mines(),
        tiling: TilingFields::of(spec),
        rules: rules.name(),
        guesses: rules.guesses.name(),
        grade: rules.grade().map(Grade::name),
        played: statistics.games.len(),
        won: statistics.wins().count(),
        win_rate: statistics.win_rate(),
        assisted: statistics.assisted,
        assisted_won: statistics.assisted_won,
        bests: bests(&statistics.records, false),
        without_flags: bests(&statistics.records, true),
        best_by_bbbv: &statistics.records.time_by_bbbv,
        false_starts: statistics.false_starts(),
    }
}

fn write_totals(out: &mut impl Write, statistics: &Statistics) -> io::Result<()> {
    let played = statistics.games.len();
    let won = statistics.wins().count();
    let win_rate = records::win_rate(statistics);
    writeln!(out, "  Played {played}, won {won}, win rate {win_rate}")?;
    if statistics.games.iter().any(|game| !game.is_played_here) {
        writeln!(out, "  Games from other programs are not in the win rate")?;
    }
    let false_starts = statistics.false_starts();
    if false_starts > 0 {
        writeln!(out, "  False starts among those played: {false_starts}")?;
    }
    if statistics.assisted > 0 {
        writeln!(
            out,
            "  Assisted games, counted apart: {} won of {}",
            statistics.assisted_won, statistics.assisted
        )?;
    }
    Ok(())
}

fn write_records(out: &mut impl Write, records: &Records) -> io::Result<()> {
    for figure in ANNOUNCED_FIGURES {
        let name = names::figure(figure);
        let best = records::value(figure, records.best(figure, false));
        let best_without_flags = records::value(figure, records.best(figure, true));
        writeln!(
            out,
            "  Best {name:6} {best:>7}, without flags {best_without_flags}"
        )?;
    }
    let times: Vec<String> = records
        .time_by_bbbv
        .iter()
        .map(|(bbbv, &ms)| format!("{bbbv:5}: {:>6}", seconds(ms)))
        .collect();
    if !times.is_empty() {
        writeln!(out, "  Best time for each 3BV")?;
    }
    for line in times.chunks(TIMES_PER_LINE) {
        writeln!(out, " {}", line.concat())?;
    }
    Ok(())
}

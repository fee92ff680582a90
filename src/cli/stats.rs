//! `minesweeper stats`

use super::filter::{FilterOptions, history_if_any};
use super::output::json_line;
use crate::model::{Figure, Grade, Rules, Spec};
use crate::store::{CONTESTED, Folders, Records, Statistics};
use crate::words::{names, records, seconds};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Stats {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Bests {
    best_time_ms: Option<u32>,
    best_bbbv_per_second: Option<f64>,
    best_ioe: Option<f64>,
}

#[derive(Serialize)]
struct Report<'s> {
    width: usize,
    height: usize,
    mines: usize,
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
    best_by_bbbv: &'s BTreeMap<u32, u32>,
    false_starts: usize,
}

fn bests(records: &Records, no_flags: bool) -> Bests {
    let best = |figure| records.best(figure, no_flags);
    Bests {
        best_time_ms: best(Figure::Time).map(|ms| ms as u32),
        best_bbbv_per_second: best(Figure::Rate),
        best_ioe: best(Figure::Ioe),
    }
}

fn report(spec: Spec, rules: Rules, figures: &Statistics) -> Report<'_> {
    Report {
        width: spec.width(),
        height: spec.height(),
        mines: spec.mines(),
        rules: rules.name(),
        guesses: rules.guesses.name(),
        grade: rules.grade().map(Grade::name),
        played: figures.games.len(),
        won: figures.wins().count(),
        win_rate: figures.win_rate(),
        assisted: figures.assisted,
        assisted_won: figures.assisted_won,
        bests: bests(&figures.records, false),
        without_flags: bests(&figures.records, true),
        best_by_bbbv: &figures.records.time_by_bbbv,
        false_starts: figures.false_starts(),
    }
}

fn write_for_people(
    out: &mut impl Write,
    spec: Spec,
    rules: Rules,
    figures: &Statistics,
) -> io::Result<()> {
    let rate = records::win_rate(figures);
    writeln!(out, "{}, {}", names::board(spec), names::rules(rules))?;
    writeln!(
        out,
        "  Played {}, won {}, win rate {rate}",
        figures.games.len(),
        figures.wins().count()
    )?;
    if figures.games.iter().any(|game| !game.is_played_here) {
        writeln!(out, "  Games from other programs are not in the win rate")?;
    }
    if figures.false_starts() > 0 {
        writeln!(
            out,
            "  False starts among those played: {}",
            figures.false_starts()
        )?;
    }
    if figures.assisted > 0 {
        writeln!(
            out,
            "  Assisted games, counted apart: {} won of {}",
            figures.assisted_won, figures.assisted
        )?;
    }
    for figure in CONTESTED {
        let [all, no_flags] = [false, true]
            .map(|no_flags| records::value(figure, figures.records.best(figure, no_flags)));
        writeln!(
            out,
            "  Best {:6} {all:>7}, without flags {no_flags}",
            figure.name()
        )?;
    }
    let times = figures
        .records
        .time_by_bbbv
        .iter()
        .map(|(bbbv, &ms)| format!("{bbbv:5}: {:>6}", seconds(ms)));
    let times: Vec<String> = times.collect();
    if !times.is_empty() {
        writeln!(out, "  Best time for each 3BV")?;
    }
    for line in times.chunks(6) {
        writeln!(out, " {}", line.concat())?;
    }
    Ok(())
}

pub fn run(args: &Stats, folders: &Folders) -> Result<()> {
    let (filter, mut out, mut is_empty) = (args.filter.filter()?, io::stdout().lock(), true);
    if let Some(history) = history_if_any(folders) {
        for (spec, rules) in history.categories()? {
            let figures = history.statistics(spec, rules, &filter)?;
            if figures.games.len() + figures.assisted > 0 {
                is_empty = false;
                if args.json {
                    json_line(&mut out, &report(spec, rules, &figures))
                } else {
                    write_for_people(&mut out, spec, rules, &figures)
                }?;
            }
        }
    }
    if is_empty && !args.json {
        writeln!(out, "{}", records::NONE_OF_YOUR_OWN)?;
    }
    Ok(())
}

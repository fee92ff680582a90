//! `minesweeper review`

use super::output::{json_line, spinner, tell_of_mending};
use crate::formats::Contents;
use crate::model::Replay;
use crate::review::{Reveal, Review};
use crate::solver::{Kind, Pattern};
use crate::store::load;
use crate::words::{Passage, reviews};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A replay, history:ID, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &ReviewArgs, data_dir: Option<&Path>) -> Result<()> {
    let name = || args.file.display().to_string();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = |replay: Replay| {
        let spinner = spinner("{spinner} judging the moves");
        let review = Review::of(&replay);
        spinner.finish_and_clear();
        if args.json { json_line(&mut out, &describe(&review)) } else { write_table(&mut out, &review) }?;
        anyhow::Ok(out.flush()?)
    };
    match load(&args.file, data_dir, &tell_of_mending).with_context(name)? {
        Contents::Replay(replay) => print(*replay),
        Contents::Set(set) => set.games().try_for_each(|game| print(game.with_context(name)?)),
        Contents::Board(..) | Contents::Position(_) => bail!("{}: it holds no moves to review", name()),
    }
}

#[derive(Serialize)]
struct Report {
    verdict: &'static str,
    slip: bool,
    exact: bool,
    luck: f64,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    time_ms: u32,
    cell: [usize; 2],
    risk: f64,
    least_risk: f64,
    kind: &'static str,
    pattern: Option<&'static str>,
    exact: bool,
}

fn describe(review: &Review) -> Report {
    let each = |reveal: &Reveal| {
        let Reveal { time_ms, cell, risk, least_risk, kind, exact, .. } = *reveal;
        Move {
            time_ms,
            cell: [cell.x, cell.y],
            risk,
            least_risk,
            kind: kind.name(),
            pattern: reveal.pattern.map(Pattern::name),
            exact,
        }
    };
    let moves = review.reveals.iter().map(each).collect();
    Report {
        verdict: review.verdict.name(),
        slip: review.slip,
        exact: review.is_exact(),
        luck: review.luck,
        moves,
    }
}

/// People want only the moves that were not safe.
fn write_table(out: &mut impl Write, review: &Review) -> io::Result<()> {
    let Passage { heading, text } = reviews::summary(review);
    writeln!(out, "{heading}. {text}")?;
    if review.guesses() > 0 {
        writeln!(out, "\n{:>9}  {:<11} {:>6} {:>6}  kind", "time", "cell", "risk", "least")?;
    }
    for reveal in review.reveals.iter().filter(|reveal| reveal.kind != Kind::Safe) {
        let (seconds, cell) = (f64::from(reveal.time_ms) / 1000.0, reveal.cell.to_string());
        let (risk, least, kind) =
            (100.0 * reveal.risk, 100.0 * reveal.least_risk, reveal.kind.name().replace('_', " "));
        writeln!(
            out,
            "{seconds:9.2}  {cell:<11} {risk:5.1}% {least:5.1}%  {kind}{}{}",
            reveal
                .pattern
                .filter(|_| reveal.kind == Kind::Blunder)
                .map_or(String::new(), |pattern| format!(" ({})", pattern.name())),
            if reveal.exact { "" } else { " (estimate)" }
        )?;
    }
    Ok(())
}

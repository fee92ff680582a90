//! `minesweeper solve`

use super::output::{json_line, spinner, warn};
use crate::formats::{Found, ReadError, open_file, stream_positions};
use crate::hint::Hint;
use crate::model::{FirstClick, Point, Tile, View};
use crate::solver::{Budget, Odds, Position, choose, percent};
use anyhow::{Context, Result, anyhow, bail};
use indicatif::ProgressBar;
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Solve {
    /// Positions as text, or - for standard input
    file: PathBuf,
    /// Skip the search for the best move
    #[arg(long)]
    no_best: bool,
    /// Also give the safe cell with the simplest proof, and that proof
    #[arg(long)]
    hint: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

struct Answer {
    view: View,
    odds: Odds,
    /// The outer `None` is for `--no-best`.
    best: Option<Option<Point>>,
    /// The outer `None` is for no `--hint`.
    hint: Option<Option<HintReport>>,
}

#[derive(Serialize)]
struct HintReport {
    cell: [usize; 2],
    pattern: &'static str,
    numbers: Vec<[usize; 2]>,
    text: String,
}

fn report(
    Hint {
        cell,
        pattern,
        numbers,
        text,
    }: Hint,
) -> HintReport {
    let pair = |cell: Point| [cell.x, cell.y];
    HintReport {
        cell: pair(cell),
        pattern: pattern.name(),
        numbers: numbers.into_iter().map(pair).collect(),
        text,
    }
}

/// What stands in the place of an answer, in JSON.
#[derive(Serialize)]
struct Refusal<'m> {
    error: &'m str,
}

pub fn run(args: &Solve) -> Result<()> {
    let file = args.file.display();
    let mut out = io::stdout().lock();
    // On standard input the wait is mostly for a bot or a person, whose terminal it is.
    let is_file = args.file != Path::new("-");
    let spinner = if is_file {
        spinner("{spinner} {pos} solved")
    } else {
        ProgressBar::hidden()
    };
    let mut text = Vec::new();
    let mut answered = 0;
    let mut refused = 0;
    let reply = |found: Result<Found, ReadError>| {
        text.clear();
        match found
            .map_err(anyhow::Error::from)
            .and_then(|found| Answer::of(found, args))
        {
            Ok(answer) => {
                if args.json {
                    write_json(&mut text, &answer)?;
                } else {
                    write_table(&mut text, &answer, answered > 0)?;
                }
                answered += 1;
                spinner.inc(1);
            }
            Err(error) => {
                let message = error.to_string();
                spinner.suspend(|| warn(&format!("{file}: {message}")));
                if args.json {
                    json_line(&mut text, &Refusal { error: &message })?;
                }
                refused += 1;
            }
        }
        spinner.suspend(|| out.write_all(&text).and_then(|()| out.flush()))
    };
    let streamed = open_file(&args.file).and_then(|input| stream_positions(input, reply));
    streamed.with_context(|| file.to_string())?;
    if refused > 0 {
        bail!("{file}: {answered} answered, {refused} refused");
    }
    Ok(())
}

impl Answer {
    fn of(Found { view, line }: Found, args: &Solve) -> Result<Self> {
        let budget = &mut Budget::default();
        let position = Position::seen(&view, budget)
            .map_err(|contradiction| anyhow!("line {line}: {}", contradiction.explain(&view)))?;
        let best = (!args.no_best)
            .then(|| choose(&position, FirstClick::Safe, budget).map(|(cell, _)| cell));
        let odds = position.odds();
        // The hint needs memory of its own on a huge board.
        drop(position);
        let hint = args.hint.then(|| Hint::given(&view, &odds).map(report));
        Ok(Self {
            view,
            odds,
            best,
            hint,
        })
    }

    fn row(&self, y: usize) -> impl Iterator<Item = Point> {
        (0..self.view.spec().width()).map(move |x| Point::new(x, y))
    }
}

/// Written by hand because most cells repeat the one before, and printing floats would otherwise
/// take longer than solving.
fn write_json(out: &mut Vec<u8>, answer: &Answer) -> io::Result<()> {
    let (mut latest, mut latest_text) = (f64::NAN, Vec::new());
    out.extend(b"{\"probabilities\":[");
    for y in 0..answer.view.spec().height() {
        out.extend(if y == 0 { &b"["[..] } else { b",[" });
        for cell in answer.row(y) {
            match answer.odds.risk(cell) {
                None => out.extend(b"null,"),
                Some(0.0) => out.extend(b"0,"),
                Some(1.0) => out.extend(b"1,"),
                Some(risk) => {
                    if risk != latest {
                        latest = risk;
                        latest_text.clear();
                        serde_json::to_writer(&mut latest_text, &risk)?;
                        latest_text.push(b',');
                    }
                    out.extend(&latest_text);
                }
            }
        }
        *out.last_mut().expect("a row has cells") = b']';
    }
    let pair = |cell: Point| [cell.x, cell.y];
    write!(out, "],\"exact\":{},\"safe\":", answer.odds.is_exact())?;
    serde_json::to_writer(&mut *out, &answer.odds.safe().map(pair).collect::<Vec<_>>())?;
    out.extend(b",\"mines\":");
    serde_json::to_writer(
        &mut *out,
        &answer.odds.mines().map(pair).collect::<Vec<_>>(),
    )?;
    if let Some(best) = answer.best {
        out.extend(b",\"best\":");
        serde_json::to_writer(&mut *out, &best.map(pair))?;
    }
    if let Some(hint) = &answer.hint {
        out.extend(b",\"hint\":");
        serde_json::to_writer(&mut *out, hint)?;
    }
    writeln!(out, "}}")
}

fn write_table(out: &mut Vec<u8>, answer: &Answer, follows_another: bool) -> io::Result<()> {
    let Answer {
        view,
        odds,
        best,
        hint,
    } = answer;
    let quality = if odds.is_exact() {
        "exact"
    } else {
        "ESTIMATED, as the work budget ran out"
    };
    writeln!(
        out,
        "{}{}: chances of a mine, {quality}",
        if follows_another { "\n" } else { "" },
        view.spec()
    )?;
    for y in 0..view.spec().height() {
        for cell in answer.row(y) {
            match (odds.risk(cell), view.tile(cell)) {
                (Some(0.0), _) => write!(out, " safe"),
                (Some(1.0), _) => write!(out, " mine"),
                (Some(risk), _) => write!(out, "{:4}%", percent(risk)),
                (None, Some(Tile::Open(number @ 1..))) => write!(out, "{number:4} "),
                (None, _) => write!(out, "   . "),
            }?;
        }
        writeln!(out)?;
    }
    match hint {
        Some(Some(HintReport {
            cell: [x, y],
            pattern,
            text,
            ..
        })) => writeln!(out, "Hint: {x},{y} is safe ({pattern}).\n{text}")?,
        Some(None) => writeln!(out, "Hint: no cell is sure to be safe.")?,
        None => {}
    }
    match best {
        Some(Some(cell)) => writeln!(out, "Best move: {cell}"),
        Some(None) => writeln!(out, "Only mines are left."),
        None => Ok(()),
    }
}

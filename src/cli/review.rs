//! `minesweeper review` judges each move of a replay, and says whether a loss was a mistake or bad luck.

use super::output::{estimate, json_cell, json_line, spinner, tell_of_mending};
use crate::formats::Contents;
use crate::model::{Point, Replay, Transcript};
use crate::review::{GuessCost, Reveal, Review, Ruling};
use crate::solver::{Estimate, Kind, Pattern};
use crate::store::{Folders, History, SettingsFile, load};
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, seconds};
use anyhow::{Context, Result, bail};
use clap::value_parser;
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A replay, history:ID, or - for standard input
    file: PathBuf,
    /// Also work out how much of the chance of winning each guess cost, which takes a few seconds a guess
    #[arg(long)]
    cost: bool,
    /// How many games to play out from each guess and its rivals [default: as many as a few seconds allow, up to 1000]
    #[arg(long, value_name = "N", requires = "cost", value_parser = value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What each guess cost, by its cell.
type Costs = FxHashMap<Point, GuessCost>;

pub fn run(args: &ReviewArgs, data_dir: Option<&Path>) -> Result<()> {
    let name = args.file.display();
    let contents =
        load(&args.file, data_dir, &tell_of_mending).with_context(|| name.to_string())?;
    match contents {
        Contents::Replay(replay) => print_review(&replay, args, data_dir),
        Contents::Set(set) => {
            for game in set.games() {
                let replay = game.with_context(|| name.to_string())?;
                print_review(&replay, args, data_dir)?;
            }
            Ok(())
        }
        Contents::Board(..) | Contents::Position(_) | Contents::Picture(_) => {
            bail!("{name}: it holds no moves to review")
        }
    }
}

fn print_review(replay: &Replay, args: &ReviewArgs, data_dir: Option<&Path>) -> Result<()> {
    let spinner = spinner("{spinner} judging the moves");
    let review = Review::of(replay);
    let mut costs = None;
    if args.cost {
        let playouts = args.playouts.map(|playouts| playouts as usize);
        costs = Some(GuessCost::of_each_guess(replay, &review, playouts));
    }
    spinner.finish_and_clear();

    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        json_line(&mut out, &ReviewReport::of(&review, costs.as_ref()))?;
    } else {
        write_for_people(
            &mut out,
            &review,
            costs.as_ref(),
            whose(replay, &args.file, data_dir)?,
        )?;
    }
    Ok(out.flush()?)
}

/// Finds out whose game this is, so that the review says "you" only to the one who played it.
///
/// The history knows that for a stored game. A file is the player's own if it bears the name in their settings.
fn whose(replay: &Replay, file: &Path, data_dir: Option<&Path>) -> Result<Whose> {
    if replay.tags.watch {
        return Ok(Whose::Autoplayed);
    }
    // With no folder for the player's data, there is no player to address.
    let Ok(folders) = Folders::find(data_dir.map(Path::to_path_buf)) else {
        return Ok(Whose::SomeoneElses);
    };
    if file.to_string_lossy().starts_with("history:") && History::exists(&folders) {
        let is_own = History::new(&folders, &tell_of_mending).is_own(&Transcript::of(replay))?;
        return Ok(Whose::of(is_own, &replay.player, ""));
    }
    let (settings, notice) = SettingsFile::new(&folders).load();
    if let Some(notice) = notice {
        writeln!(io::stderr(), "{notice}")?;
    }
    Ok(Whose::of(None, &replay.player, &settings.name))
}

/// The JSON object for one game.
#[derive(Serialize)]
struct ReviewReport {
    verdict: &'static str,
    /// Whether the fatal click looks like a slip of the hand.
    slip: bool,
    /// Whether the risks are exact, rather than estimates.
    exact: bool,
    /// The chance of surviving all the moves made, so a luckier game has a lower number.
    luck: f64,
    /// There is an entry for each cell that a click or a chord opened itself, and not by a flood, so one chord may have
    /// several. The first
    /// click has none.
    moves: Vec<MoveReport>,
}

/// The JSON object for one opened cell.
#[derive(Serialize)]
struct MoveReport {
    time_ms: u32,
    cell: [usize; 2],
    risk: f64,
    least_risk: f64,
    kind: &'static str,
    pattern: Option<&'static str>,
    exact: bool,
    #[serde(flatten)]
    guess: Option<GuessFields>,
}

/// The fields that only a guess has.
#[derive(Serialize)]
struct GuessFields {
    best: Option<[usize; 2]>,
    #[serde(flatten)]
    cost: Option<CostFields>,
}

/// The fields that `--cost` adds to a guess.
#[derive(Serialize)]
struct CostFields {
    win: Option<f64>,
    win_error: Option<f64>,
    cost: Option<f64>,
    cost_error: Option<f64>,
    better: Option<[usize; 2]>,
}

impl CostFields {
    fn of(cost: Option<&GuessCost>) -> Self {
        let win = cost.map(|cost| cost.win);
        let better = cost.and_then(|cost| cost.better);
        Self {
            win: win.map(|win| win.value),
            win_error: win.map(|win| win.error),
            cost: better.map(|better| better.lead.value),
            cost_error: better.map(|better| better.lead.error),
            better: better.map(|better| json_cell(better.cell)),
        }
    }
}

impl ReviewReport {
    fn of(review: &Review, costs: Option<&Costs>) -> Self {
        Self {
            verdict: review.verdict.name(),
            slip: review.slip,
            exact: review.is_exact(),
            luck: review.luck,
            moves: review
                .reveals
                .iter()
                .map(|reveal| MoveReport::of(reveal, costs))
                .collect(),
        }
    }
}

impl MoveReport {
    fn of(reveal: &Reveal, costs: Option<&Costs>) -> Self {
        let guess = if reveal.kind.is_a_guess() {
            Some(GuessFields {
                best: reveal.best.map(json_cell),
                cost: costs.map(|costs| CostFields::of(costs.get(&reveal.cell))),
            })
        } else {
            None
        };
        Self {
            time_ms: reveal.time_ms,
            cell: json_cell(reveal.cell),
            risk: reveal.risk,
            least_risk: reveal.least_risk,
            kind: reveal.kind.name(),
            pattern: reveal.pattern.map(Pattern::name),
            exact: reveal.exact,
            guess,
        }
    }
}

/// Writes the verdict, and then a table with a row for each cell that was opened without being sure to be safe.
fn write_for_people(
    out: &mut impl Write,
    review: &Review,
    costs: Option<&Costs>,
    whose: Whose,
) -> io::Result<()> {
    let Passage { heading, text } = reviews::summary(review, whose);
    writeln!(out, "{heading}. {text}")?;
    if review.guesses() > 0 {
        let cost_heads = costs.map_or(String::new(), |_| cost_columns("win", "cost"));
        writeln!(
            out,
            "\n{:>9}  {:<11} {:>6} {:>6}  {:<11} {cost_heads}kind",
            "time", "cell", "risk", "least", "best"
        )?;
    }
    for reveal in &review.reveals {
        if reveal.kind != Kind::Safe {
            write_row(out, reveal, costs)?;
        }
    }
    Ok(())
}

fn cost_columns(win: &str, cost: &str) -> String {
    format!("{win:<14} {cost:<14} ")
}

fn write_row(out: &mut impl Write, reveal: &Reveal, costs: Option<&Costs>) -> io::Result<()> {
    // Under fair or strict guesses the rules may have decided the outcome. The odds would then only mislead.
    let percentage = |risk: f64| {
        if reveal.ruling == Ruling::Chance {
            format!("{:.1}%", 100.0 * risk)
        } else {
            "-".into()
        }
    };
    let time = seconds(reveal.time_ms);
    let cell = reveal.cell.to_string();
    let risk = percentage(reveal.risk);
    let least = percentage(reveal.least_risk);
    let best = reveal.best.as_ref().map_or("-".into(), Point::to_string);
    let kind = reviews::kind(reveal);
    let cost_cells = costs.map_or(String::new(), |costs| {
        let cost = costs.get(&reveal.cell);
        let lead: Option<Estimate> = cost.and_then(|cost| Some(cost.better?.lead));
        cost_columns(&estimate(cost.map(|cost| cost.win)), &estimate(lead))
    });
    let estimate = if reveal.exact { "" } else { " (estimate)" };
    writeln!(
        out,
        "{time:>9}  {cell:<11} {risk:>6} {least:>6}  {best:<11} {cost_cells}{kind}{estimate}"
    )
}

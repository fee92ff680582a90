//! `minesweeper review`

use super::output::{json_line, spinner, tell_of_mending};
use crate::formats::Contents;
use crate::model::{Point, Replay, Transcript};
use crate::review::{Reveal, Review, Ruling};
use crate::solver::{Kind, Pattern};
use crate::store::{Folders, History, SettingsFile, load};
use crate::words::reviews::{self, Whose};
use crate::words::{Passage, seconds};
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
        if args.json {
            json_line(&mut out, &describe(&review))?;
        } else {
            write_table(&mut out, &review, whose(&replay, &args.file, data_dir)?)?;
        }
        anyhow::Ok(out.flush()?)
    };
    match load(&args.file, data_dir, &tell_of_mending).with_context(name)? {
        Contents::Replay(replay) => print(*replay),
        Contents::Set(set) => set
            .games()
            .try_for_each(|game| print(game.with_context(name)?)),
        Contents::Board(..) | Contents::Position(_) => {
            bail!("{}: it holds no moves to review", name())
        }
    }
}

/// The history knows whose a stored game is. A file is the player's own if it bears their name.
fn whose(replay: &Replay, file: &Path, data_dir: Option<&Path>) -> Result<Whose> {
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
    #[serde(flatten)]
    guess: Option<Guess>,
}

/// The fields that only a guess has.
#[derive(Serialize)]
struct Guess {
    best: Option<[usize; 2]>,
}

fn describe(review: &Review) -> Report {
    let each = |reveal: &Reveal| {
        let Reveal {
            time_ms,
            cell,
            risk,
            least_risk,
            kind,
            exact,
            ..
        } = *reveal;
        Move {
            time_ms,
            cell: [cell.x, cell.y],
            risk,
            least_risk,
            kind: kind.name(),
            pattern: reveal.pattern.map(Pattern::name),
            exact,
            guess: kind.is_a_guess().then(|| Guess {
                best: reveal.best.map(|best| [best.x, best.y]),
            }),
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
fn write_table(out: &mut impl Write, review: &Review, whose: Whose) -> io::Result<()> {
    let Passage { heading, text } = reviews::summary(review, whose);
    writeln!(out, "{heading}. {text}")?;
    if review.guesses() > 0 {
        writeln!(
            out,
            "\n{:>9}  {:<11} {:>6} {:>6}  {:<11} kind",
            "time", "cell", "risk", "least", "best"
        )?;
    }
    for reveal in review
        .reveals
        .iter()
        .filter(|reveal| reveal.kind != Kind::Safe)
    {
        write_row(out, reveal)?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, reveal: &Reveal) -> io::Result<()> {
    // Where the rules decided the outcome, the odds by the numbers would only mislead.
    let share = |risk: f64| {
        if reveal.ruling == Ruling::Chance {
            format!("{:.1}%", 100.0 * risk)
        } else {
            "-".into()
        }
    };
    let time = seconds(reveal.time_ms);
    let cell = reveal.cell.to_string();
    let risk = share(reveal.risk);
    let least = share(reveal.least_risk);
    let best = reveal.best.as_ref().map_or("-".into(), Point::to_string);
    let kind = reviews::kind(reveal);
    let estimate = if reveal.exact { "" } else { " (estimate)" };
    writeln!(
        out,
        "{time:>9}  {cell:<11} {risk:>6} {least:>6}  {best:<11} {kind}{estimate}"
    )
}

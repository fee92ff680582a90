//! `minesweeper inspect` gives the figures of replays and boards.

use super::game_fields::{GameFields, TilingFields};
use super::output::{counted, json_line, printable, progress, tell_of_mending, warn};
use crate::clicks::{Plan, fewest_clicks};
use crate::formats::Contents;
use crate::model::{BoardFigures, Figures, Guesses, Layout, Replay, Spec};
use crate::store::load;
use crate::words::records;
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// How many small files are read together, on all cores.
const BATCH_SIZE: usize = 64;
/// If a file has this many bytes or more, the files of its batch are read one at a time, to save memory.
const LARGE_FILE_BYTES: u64 = 512 * 1024;

#[derive(clap::Args)]
pub struct InspectArgs {
    /// Replays, boards, links to boards, history:ID, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Add the fewest clicks that win, and in JSON the clicks themselves
    #[arg(long)]
    min_clicks: bool,
}

/// The JSON object for one game or board. `Fields` is [`GameFields`] or [`BoardFields`].
#[derive(Serialize)]
struct FileReport<'a, Fields> {
    file: &'a str,
    #[serde(flatten)]
    fields: Fields,
    #[serde(flatten)]
    tiling: TilingFields,
    #[serde(flatten)]
    plan: Option<PlanFields>,
}

/// The fields that `--min-clicks` adds.
#[derive(Serialize)]
struct PlanFields {
    min_clicks: usize,
    min_clicks_exact: bool,
    /// JSON gives each click as an array of its kind, its column and its row.
    plan: Vec<(&'static str, usize, usize)>,
}

/// Those of the [`GameFields`] that a board has even without any moves.
#[derive(Serialize)]
struct BoardFields {
    format: &'static str,
    format_version: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: Option<usize>,
    human_zini: Option<usize>,
}

impl PlanFields {
    fn new(plan: Plan) -> Self {
        Self {
            min_clicks: plan.clicks.len(),
            min_clicks_exact: plan.is_exact,
            plan: plan
                .clicks
                .into_iter()
                .map(|(click, cell)| (click.name(), cell.x, cell.y))
                .collect(),
        }
    }
}

impl BoardFields {
    fn new(format: &'static str, spec: Spec, figures: BoardFigures) -> Self {
        Self {
            format,
            format_version: format,
            width: spec.width(),
            height: spec.height(),
            mines: spec.mines(),
            bbbv: figures.bbbv,
            openings: figures.openings,
            islands: figures.islands,
            zini: figures.zini(),
            human_zini: figures.human_zini(),
        }
    }
}

pub fn run(args: &InspectArgs, data_dir: Option<&Path>) -> Result<()> {
    let bar = progress(args.files.len() as u64);
    let mut failures = 0;
    let mut print = |path: &Path, description: Result<Vec<u8>>| -> Result<()> {
        match description {
            Ok(text) => bar.suspend(|| io::stdout().write_all(&text))?,
            // With only one file, its error is the error of the whole run.
            Err(error) if args.files.len() == 1 => {
                return Err(error.context(path.display().to_string()));
            }
            Err(error) => {
                failures += 1;
                bar.suspend(|| warn(&format!("{}: {error:#}", path.display())));
            }
        }
        bar.inc(1);
        Ok(())
    };

    for batch in args.files.chunks(BATCH_SIZE) {
        if batch.len() > 1 && batch.iter().all(|path| is_small_file(path)) {
            let descriptions: Vec<_> = batch
                .par_iter()
                .map(|path| describe(path, data_dir, args))
                .collect();
            for (path, description) in batch.iter().zip(descriptions) {
                print(path, description)?;
            }
        } else {
            for path in batch {
                print(path, describe(path, data_dir, args))?;
            }
        }
    }
    ensure!(
        failures == 0,
        "{failures} of {} files could not be read",
        args.files.len()
    );
    Ok(())
}

/// Whether a path can be read alongside others. A large file might not fit in memory with them, and a pipe might keep
/// them all waiting.
fn is_small_file(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.len() < LARGE_FILE_BYTES)
}

/// Reads a file, and returns all that is to be printed for it.
fn describe(path: &Path, data_dir: Option<&Path>, args: &InspectArgs) -> Result<Vec<u8>> {
    let file = path.to_string_lossy();
    let mut text = Vec::new();
    match load(path, data_dir, &tell_of_mending)? {
        Contents::Replay(replay) => describe_game(&mut text, &file, &replay, args)?,
        Contents::Set(set) => {
            for (number, game) in (1..).zip(set.games()) {
                let replay = game.with_context(|| format!("game {number} of the set"))?;
                describe_game(&mut text, &file, &replay, args)?;
            }
        }
        Contents::Board(layout, format) => {
            describe_board(&mut text, &file, format.name(), &layout, args)?;
        }
        Contents::Position(_) => bail!("a position does not say where its mines are: try solve"),
        Contents::Picture(_) => bail!("a picture does not say where its mines are: try solve"),
    }
    Ok(text)
}

fn describe_board(
    out: &mut Vec<u8>,
    file: &str,
    format: &'static str,
    layout: &Layout,
    args: &InspectArgs,
) -> io::Result<()> {
    let figures = BoardFigures::of(layout);
    let plan = plan_if_asked(layout, args);
    if args.json {
        let fields = BoardFields::new(format, layout.spec(), figures);
        let tiling = TilingFields::of(layout.spec());
        return json_line(
            out,
            &FileReport {
                file,
                fields,
                tiling,
                plan,
            },
        );
    }
    writeln!(out, "{} ({})", printable(file), printable(format))?;
    write_board(out, layout.spec(), figures, plan)
}

fn describe_game(
    out: &mut Vec<u8>,
    file: &str,
    replay: &Replay,
    args: &InspectArgs,
) -> io::Result<()> {
    let figures = Figures::of(replay);
    let fields = GameFields::new(
        &figures,
        &replay.format,
        &replay.player,
        &replay.program,
        replay.rules,
        replay.tags,
    );
    let plan = plan_if_asked(&replay.layout, args);
    if args.json {
        let tiling = TilingFields::of(replay.layout.spec());
        return json_line(
            out,
            &FileReport {
                file,
                fields,
                tiling,
                plan,
            },
        );
    }
    writeln!(
        out,
        "{} ({})",
        printable(file),
        printable(fields.format_version)
    )?;
    write_board(out, replay.layout.spec(), figures.board, plan)?;
    write_game(out, &fields, replay)
}

fn plan_if_asked(layout: &Layout, args: &InspectArgs) -> Option<PlanFields> {
    if args.min_clicks {
        Some(PlanFields::new(fewest_clicks(layout)))
    } else {
        None
    }
}

fn write_board(
    out: &mut Vec<u8>,
    spec: Spec,
    figures: BoardFigures,
    plan: Option<PlanFields>,
) -> io::Result<()> {
    write!(
        out,
        "  Board    {spec}, 3BV {}, openings {}, islands {}",
        figures.bbbv, figures.openings, figures.islands
    )?;
    if let (Some(zini), Some(human_zini)) = (figures.zini(), figures.human_zini()) {
        write!(out, ", ZiNi {zini}, human ZiNi {human_zini}")?;
    }
    writeln!(out)?;
    if let Some(plan) = plan {
        let clicks = counted(plan.min_clicks, "click", "clicks");
        if plan.min_clicks_exact {
            writeln!(out, "  Fewest   {clicks}")?;
        } else {
            writeln!(out, "  Fewest   at most {clicks}")?;
        }
    }
    Ok(())
}

fn write_game(out: &mut Vec<u8>, game: &GameFields, replay: &Replay) -> io::Result<()> {
    if !game.player.is_empty() {
        writeln!(out, "  Player   {}", printable(game.player))?;
    }
    if !game.program.is_empty() {
        writeln!(out, "  Program  {}", printable(game.program))?;
    }

    let seconds = f64::from(game.time_ms) / 1000.0;
    write!(
        out,
        "  Result   {} after {seconds:.3} s, solved 3BV {}",
        game.outcome, game.solved_bbbv
    )?;
    for remark in remarks(game, replay) {
        write!(out, ", {remark}")?;
    }
    writeln!(out)?;

    write!(
        out,
        "  Speed    3BV/s {}, estimated time {}, RQP {}",
        three_decimals(game.bbbv_per_second),
        three_decimals(game.estimated_seconds),
        three_decimals(game.rqp)
    )?;
    if replay.layout.spec().tiling().is_classic() {
        write!(out, ", STNB {}", three_decimals(game.stnb))?;
    }
    writeln!(out)?;
    writeln!(
        out,
        "  Clicks   left {}, right {}, double {}, flags {}, path {:.0}",
        game.left, game.right, game.double, game.flags, game.path
    )?;
    writeln!(
        out,
        "  Economy  IOE {}, correctness {}, throughput {}",
        three_decimals(game.ioe),
        records::share(game.correctness, 3),
        three_decimals(game.throughput)
    )
}

/// Names the ways in which a game differs from a classic one that was played unaided and in one go. The rule for the
/// first click is left out.
fn remarks(game: &GameFields, replay: &Replay) -> Vec<&'static str> {
    let mut remarks = Vec::new();
    if replay.rules.is_no_guess() {
        remarks.push(game.rules);
    }
    remarks.extend(game.grade);
    match replay.rules.guesses {
        Guesses::Luck => {}
        Guesses::Fair => remarks.push("fair guesses"),
        Guesses::Strict => remarks.push("strict guesses"),
    }
    remarks.extend(replay.tags.names());
    remarks
}

/// Writes a figure, or a dash if it is undefined.
fn three_decimals(figure: Option<f64>) -> String {
    match figure {
        Some(figure) => format!("{figure:.3}"),
        None => "-".into(),
    }
}

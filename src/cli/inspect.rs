//! `minesweeper inspect`

use super::output::{json_line, printable, progress, tell_of_mending, warn};
use super::record::Record;
use crate::clicks::{Plan, fewest_clicks};
use crate::formats::Contents;
use crate::model::{BoardFigures, Figures, Layout, Replay};
use crate::store::load;
use crate::words::{names, records};
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use serde::Serialize;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The files that are read at once, on all cores.
const BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Inspect {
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

#[derive(Serialize)]
struct Named<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    fields: T,
    #[serde(flatten)]
    plan: Option<PlanRecord>,
}

#[derive(Serialize)]
struct PlanRecord {
    min_clicks: usize,
    min_clicks_exact: bool,
    plan: Vec<(&'static str, usize, usize)>,
}

/// The fields of a [`Record`] that need no moves.
#[derive(Serialize)]
struct BoardRecord {
    format: &'static str,
    format_version: &'static str,
    width: usize,
    height: usize,
    mines: usize,
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    human_zini: usize,
}

pub fn run(args: &Inspect, data_dir: Option<&Path>) -> Result<()> {
    let bar = progress(args.files.len() as u64);
    let mut failures = 0;
    let describe = |path: &PathBuf| describe(path, data_dir, args);
    let describe_all = |paths: &[PathBuf]| -> Vec<_> {
        match paths.len() > 1 && paths.iter().all(|path| is_small(path)) {
            true => paths.par_iter().map(describe).collect(),
            false => Vec::new(),
        }
    };
    let answers = args.files.chunks(BATCH).flat_map(|paths| {
        let mut ready = describe_all(paths).into_iter();
        paths
            .iter()
            .map(move |path| (path, ready.next().unwrap_or_else(|| describe(path))))
    });
    for (path, answer) in answers {
        match answer {
            Ok(text) => bar.suspend(|| io::stdout().write_all(&text))?,
            Err(error) if args.files.len() == 1 => {
                return Err(error.context(path.display().to_string()));
            }
            Err(error) => {
                failures += 1;
                bar.suspend(|| warn(&format!("{}: {error:#}", path.display())));
            }
        }
        bar.inc(1);
    }
    ensure!(
        failures == 0,
        "{failures} of {} files could not be read",
        args.files.len()
    );
    Ok(())
}

/// Several of these fit in memory at once, and none waits for a writer.
fn is_small(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.len() < 512 << 10)
}

fn describe(path: &Path, data_dir: Option<&Path>, args: &Inspect) -> Result<Vec<u8>> {
    let (file, mut text) = (&*path.to_string_lossy(), Vec::new());
    match load(path, data_dir, &tell_of_mending)? {
        Contents::Replay(replay) => describe_game(&mut text, file, &replay, args)?,
        Contents::Set(set) => {
            for (number, game) in (1..).zip(set.games()) {
                describe_game(
                    &mut text,
                    file,
                    &game.with_context(|| format!("game {number} of the set"))?,
                    args,
                )?;
            }
        }
        Contents::Board(layout, format) => {
            let format = format.name();
            let plan = args.min_clicks.then(|| fewest_clicks(&layout));
            if args.json {
                let fields = BoardRecord::new(format, &layout);
                json_line(
                    &mut text,
                    &Named {
                        file,
                        fields,
                        plan: plan.map(PlanRecord::new),
                    },
                )?;
            } else {
                write_board(
                    &mut text,
                    file,
                    format,
                    &layout,
                    BoardFigures::of(&layout),
                    plan,
                )?;
            }
        }
        Contents::Position(_) => bail!("a position does not say where its mines are: try solve"),
    }
    Ok(text)
}

fn describe_game(
    text: &mut Vec<u8>,
    file: &str,
    replay: &Replay,
    args: &Inspect,
) -> io::Result<()> {
    let figures = Figures::of(replay);
    let Replay {
        format,
        player,
        program,
        rules,
        tags,
        ..
    } = replay;
    let fields = Record::new(&figures, format, player, program, *rules, *tags);
    let plan = args.min_clicks.then(|| fewest_clicks(&replay.layout));
    if args.json {
        return json_line(
            text,
            &Named {
                file,
                fields,
                plan: plan.map(PlanRecord::new),
            },
        );
    }
    write_board(
        text,
        file,
        fields.format_version,
        &replay.layout,
        figures.board,
        plan,
    )?;
    write_game(text, &fields, replay)
}

impl PlanRecord {
    fn new(Plan { clicks, is_exact }: Plan) -> Self {
        let plan: Vec<_> = clicks
            .into_iter()
            .map(|(click, cell)| (click.name(), cell.x, cell.y))
            .collect();
        Self {
            min_clicks: plan.len(),
            min_clicks_exact: is_exact,
            plan,
        }
    }
}

impl BoardRecord {
    fn new(format: &'static str, layout: &Layout) -> Self {
        let BoardFigures {
            bbbv,
            openings,
            islands,
            zini,
            human_zini,
        } = BoardFigures::of(layout);
        let (width, height, mines) = (
            layout.spec().width(),
            layout.spec().height(),
            layout.spec().mines(),
        );
        Self {
            format,
            format_version: format,
            width,
            height,
            mines,
            bbbv,
            openings,
            islands,
            zini,
            human_zini,
        }
    }
}

fn write_board(
    out: &mut Vec<u8>,
    file: &str,
    format: &str,
    layout: &Layout,
    board: BoardFigures,
    plan: Option<Plan>,
) -> io::Result<()> {
    let BoardFigures {
        bbbv,
        openings,
        islands,
        zini,
        human_zini,
    } = board;
    writeln!(out, "{} ({})", printable(file), printable(format))?;
    write!(
        out,
        "  Board    {}, 3BV {bbbv}, openings {openings}, islands {islands}",
        layout.spec()
    )?;
    writeln!(out, ", ZiNi {zini}, human ZiNi {human_zini}")?;
    let Some(Plan { clicks, is_exact }) = plan else {
        return Ok(());
    };
    let (bound, plural) = (
        if is_exact { "" } else { "at most " },
        if clicks.len() == 1 { "" } else { "s" },
    );
    writeln!(out, "  Fewest   {bound}{} click{plural}", clicks.len())
}

fn write_game(out: &mut Vec<u8>, record: &Record, replay: &Replay) -> io::Result<()> {
    let Record {
        outcome,
        solved_bbbv,
        left,
        right,
        double,
        flags,
        path,
        ..
    } = record;
    let rate = |rate: Option<f64>| rate.map_or("-".into(), |rate| format!("{rate:.3}"));
    let [speed, estimate, rqp, stnb] = [
        record.bbbv_per_second,
        record.estimated_seconds,
        record.rqp,
        record.stnb,
    ]
    .map(rate);
    let [ioe, throughput] = [record.ioe, record.throughput].map(rate);
    let correctness = records::share(record.correctness, 3);
    let seconds = f64::from(record.time_ms) / 1000.0;
    let rules = [
        replay.rules.is_no_guess().then_some(record.rules),
        record.grade,
        names::guesses(replay.rules.guesses),
    ];
    let remarks = rules.into_iter().flatten().chain(replay.tags.names());
    let remarks: String = remarks.map(|remark| format!(", {remark}")).collect();
    for (label, text) in [("Player", record.player), ("Program", record.program)] {
        if !text.is_empty() {
            writeln!(out, "  {label:8} {}", printable(text))?;
        }
    }
    writeln!(
        out,
        "  Result   {outcome} after {seconds:.3} s, solved 3BV {solved_bbbv}{remarks}"
    )?;
    writeln!(
        out,
        "  Speed    3BV/s {speed}, estimated time {estimate}, RQP {rqp}, STNB {stnb}"
    )?;
    writeln!(
        out,
        "  Clicks   left {left}, right {right}, double {double}, flags {flags}, path {path:.0}"
    )?;
    writeln!(
        out,
        "  Economy  IOE {ioe}, correctness {correctness}, throughput {throughput}"
    )
}

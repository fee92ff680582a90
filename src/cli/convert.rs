//! `minesweeper convert` writes a replay or a board in another format.

use super::interrupt::uninterrupted;
use super::options::WrongCall;
use super::output::{counted, json_line, tell_of_mending};
use crate::formats::{Contents, Format, WriteError, clicks_may_differ, write_board, write_replay};
use crate::store::{create, load, replace};
use anyhow::{Context, Result, bail};
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const CLICKS_MAY_DIFFER: &str = "this format lacks some of the game's moves, such as keys or question marks. \
    Other programs will see mouse clicks of the same effect, so their click counts may differ";

#[derive(clap::Args)]
pub struct ConvertArgs {
    /// A replay, a board, history:ID, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .evf, .rawvf or .minegame for a game, .mbf or .txt for its board. Only .minegame and .txt
    /// hold hexagons, triangles or a board that wraps
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

const WRITABLE_FORMATS: [Format; 5] = [
    Format::Evf,
    Format::Rawvf,
    Format::Minegame,
    Format::Mbf,
    Format::Text,
];

/// The contents of the file to write.
struct Converted {
    bytes: Vec<u8>,
    /// Whether the format lacks some of the game's moves, so that mouse clicks stand in for them.
    clicks_may_differ: bool,
}

pub fn run(args: &ConvertArgs, data_dir: Option<&Path>) -> Result<()> {
    let format = output_format(&args.output)?;
    let converted = convert(args, format, data_dir)?;
    write_output(args, &converted.bytes)?;

    if converted.clicks_may_differ {
        writeln!(io::stderr(), "minesweeper: note: {CLICKS_MAY_DIFFER}")?;
    }
    if args.json {
        let report = json!({
            "file": args.output.to_string_lossy(),
            "format": format.name(),
            "clicks_may_differ": converted.clicks_may_differ,
        });
        json_line(&mut io::stdout(), &report)?;
    }
    Ok(())
}

/// The format that the ending of the output's name asks for.
fn output_format(output: &Path) -> Result<Format, WrongCall> {
    match Format::of_path(output) {
        Some(format) if WRITABLE_FORMATS.contains(&format) => Ok(format),
        _ => Err(WrongCall(format!(
            "{}: {}",
            output.display(),
            WriteError::Unwritable
        ))),
    }
}

fn convert(args: &ConvertArgs, format: Format, data_dir: Option<&Path>) -> Result<Converted> {
    let input = args.input.display();
    let output = args.output.display();
    let contents =
        load(&args.input, data_dir, &tell_of_mending).with_context(|| input.to_string())?;
    match contents {
        Contents::Replay(replay) => Ok(Converted {
            bytes: write_replay(&replay, format).with_context(|| output.to_string())?,
            clicks_may_differ: clicks_may_differ(&replay, format),
        }),
        Contents::Board(layout, _input_format) => Ok(Converted {
            bytes: write_board(&layout, format).with_context(|| output.to_string())?,
            clicks_may_differ: false,
        }),
        Contents::Set(set) => {
            let games = counted(set.len(), "game", "games");
            bail!("{input} is a set of {games}: import it, then convert history:ID or export")
        }
        Contents::Position(_) => bail!("{input}: a position does not say where its mines are"),
        Contents::Picture(_) => bail!("{input}: a picture does not say where its mines are"),
    }
}

fn write_output(args: &ConvertArgs, bytes: &[u8]) -> Result<()> {
    let output = args.output.display();
    let written = uninterrupted(|_is_interrupted| {
        if args.force {
            replace(&args.output, bytes)
        } else {
            create(&args.output, bytes)
        }
    })?;
    if let Err(error) = &written
        && error.kind() == io::ErrorKind::AlreadyExists
    {
        bail!("{output} exists: --force overwrites it");
    }
    written.with_context(|| output.to_string())
}

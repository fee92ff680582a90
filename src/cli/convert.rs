//! `minesweeper convert`

use super::interrupt::uninterrupted;
use super::options::WrongCall;
use super::output::{json_line, tell_of_mending};
use crate::formats::{Contents, Format, WriteError, clicks_may_differ, write_board, write_replay};
use crate::store::{create, load, replace};
use crate::words::count;
use anyhow::{Context, Result, bail};
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const STAND_INS: &str = "this format lacks some of the game's moves, such as keys or question marks. \
    Other programs will see mouse clicks of the same effect, so their click counts may differ";

#[derive(clap::Args)]
pub struct Convert {
    /// A replay, a board, history:ID, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .evf or .rawvf for a game, .mbf or .txt for its board
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Convert, data_dir: Option<&Path>) -> Result<()> {
    let (input, output) = (args.input.display(), args.output.display());
    let format = Format::of_path(&args.output)
        .filter(|format| {
            matches!(
                format,
                Format::Evf | Format::Rawvf | Format::Mbf | Format::Text
            )
        })
        .ok_or_else(|| WrongCall(format!("{output}: {}", WriteError::Unwritable)))?;
    let (bytes, clicks_may_differ) =
        match load(&args.input, data_dir, &tell_of_mending).with_context(|| input.to_string())? {
            Contents::Replay(replay) => (
                write_replay(&replay, format),
                clicks_may_differ(&replay, format),
            ),
            Contents::Board(layout, _) => (write_board(&layout, format), false),
            Contents::Set(set) => bail!(
                "{input} is a set of {}: import it, then convert history:ID or export",
                count(set.len(), "game")
            ),
            Contents::Position(_) => bail!("{input}: a position does not say where its mines are"),
        };
    let bytes = bytes.with_context(|| output.to_string())?;
    match uninterrupted(|_| {
        if args.force {
            replace(&args.output, &bytes)
        } else {
            create(&args.output, &bytes)
        }
    })? {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{output} exists: --force overwrites it")
        }
        written => written.with_context(|| output.to_string())?,
    }
    if clicks_may_differ {
        writeln!(io::stderr(), "minesweeper: note: {STAND_INS}")?;
    }
    if args.json {
        let report = json!({ "file": output.to_string(), "format": format.name(), "clicks_may_differ": clicks_may_differ });
        json_line(&mut io::stdout(), &report)?;
    }
    Ok(())
}

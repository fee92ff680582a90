//! `minesweeper import`

use super::output::{json_line, progress, warn};
use crate::store::{Folders, History, Tally, import};
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// Replays, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Import, folders: &Folders) -> Result<()> {
    let (history, notice) = History::open(folders)?;
    if let Some(notice) = notice {
        warn(&notice);
    }
    let bar = progress(0);
    let report = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    let tally = import(&history, &args.paths, |fault| bar.suspend(|| warn(&format!("{fault:#}"))), report)?;
    bar.finish_and_clear();
    let (out, Tally { added, duplicates, failed }) = (&mut io::stdout().lock(), &tally);
    if args.json {
        json_line(out, &tally)
    } else {
        writeln!(out, "Games added: {added}. Already in the history: {duplicates}.")
    }?;
    ensure!(*failed == 0, "{failed} of the files could not be imported");
    Ok(())
}

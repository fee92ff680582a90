//! `minesweeper import`

use super::output::{json_line, progress, tell_of_mending, warn};
use crate::store::{Folders, History, Tally, import};
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Import {
    /// Replays, folders to search for them, or a history that was set aside as damaged
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Count them as your own, whatever name they bear, also those that are there already
    #[arg(long)]
    own: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Import, folders: &Folders) -> Result<()> {
    let history = History::new(folders, &tell_of_mending);
    let bar = progress(0);
    let report = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    let tally =
        import(&history, &args.paths, args.own, |fault| bar.suspend(|| warn(&format!("{fault:#}"))), report)?;
    bar.finish_and_clear();
    let (out, Tally { added, duplicates, failed, passed_over }) = (&mut io::stdout().lock(), &tally);
    if args.json {
        json_line(out, &tally)
    } else {
        let others = if *passed_over > 0 {
            format!(" Files that are not replays were passed over: {passed_over}.")
        } else {
            String::new()
        };
        let own = if args.own && added + duplicates > 0 { " They all count as your own." } else { "" };
        writeln!(out, "Games added: {added}. Already in the history: {duplicates}.{own}{others}")
    }?;
    ensure!(*failed == 0, "{failed} of the files could not be imported");
    Ok(())
}

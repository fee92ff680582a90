//! `minesweeper import` adds replays, or the games of another history, to the history.

use super::output::{json_line, progress, tell_of_mending, warn};
use crate::store::{Folders, History, Tally, import};
use crate::words::notices;
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ImportArgs {
    /// Replays, folders to search for them, or a history: a backup, or one that was set aside as damaged
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Count them as your own, whatever name they bear, also those that are there already
    #[arg(long)]
    own: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &ImportArgs, folders: &Folders) -> Result<()> {
    let history = History::new(folders, &tell_of_mending);
    let bar = progress(0);
    let warn_of_fault = |fault| bar.suspend(|| warn(&format!("{fault:#}")));
    let show_progress = |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    let tally = import(
        &history,
        &args.paths,
        args.own,
        warn_of_fault,
        show_progress,
    )?;
    bar.finish_and_clear();

    for loss in tally.histories.iter().filter_map(notices::lost_from_import) {
        warn(&loss);
    }
    let mut out = io::stdout().lock();
    if args.json {
        json_line(&mut out, &tally)?;
    } else {
        writeln!(out, "{}", summary(&tally, args.own))?;
    }
    ensure!(
        tally.failed == 0,
        "{} of the files could not be imported",
        tally.failed
    );
    Ok(())
}

fn summary(tally: &Tally, are_own: bool) -> String {
    let Tally {
        added,
        duplicates,
        passed_over,
        ..
    } = *tally;
    let mut sentences = vec![format!(
        "Games added: {added}. Already in the history: {duplicates}."
    )];
    if are_own && added + duplicates > 0 {
        sentences.push("They all count as your own.".into());
    }
    sentences.extend(notices::restored(tally));
    if passed_over > 0 {
        sentences.push(format!(
            "Files that are not replays were passed over: {passed_over}."
        ));
    }
    sentences.join(" ")
}

//! `minesweeper export` writes games of the history as replay files.

use super::filter::{FilterOptions, history_if_any};
use super::interrupt::uninterrupted;
use super::output::{json_line, progress, warn};
use crate::store::{Exported, Filter, Folders, History, Query, export_all};
use anyhow::{Result, ensure};
use serde_json::json;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    filter: FilterOptions,
    /// The folder to write to. No file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print one JSON object for each game that is exported
    #[arg(long)]
    json: bool,
}

pub fn run(args: &ExportArgs, folders: &Folders) -> Result<()> {
    let filter = args.filter.filter()?;
    let tally = match history_if_any(folders) {
        Some(history) => export(&history, filter, args)?,
        None => Exported::default(),
    };
    if !args.json {
        writeln!(io::stdout(), "Games exported: {}.", tally.exported)?;
    }
    ensure!(
        tally.failed == 0,
        "{} of the games could not be exported",
        tally.failed
    );
    Ok(())
}

/// Writes every game that passes the filter.
///
/// Ctrl+C ends the program once the file in hand is written, with no count printed.
fn export(history: &History, filter: Filter, args: &ExportArgs) -> Result<Exported> {
    let query = Query {
        filter,
        ..Query::default()
    };
    let ids = history.page(&query)?.ids;
    let bar = progress(ids.len() as u64);
    let tally = uninterrupted(|is_asked_to_stop| {
        export_all(history, &ids, &args.folder, |id, written| {
            bar.inc(1);
            bar.suspend(|| report_game(id, written, args));
            if is_asked_to_stop() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    })?;
    bar.finish_and_clear();
    tally
}

/// Says why a game could not be written. With `--json` it also names each file that was written.
fn report_game(id: i64, written: &Result<PathBuf>, args: &ExportArgs) {
    match written {
        Ok(path) if args.json => {
            let report = json!({ "id": id, "file": path.to_string_lossy() });
            // The files matter more than the list of them, so the export goes on even if this cannot be printed.
            let _ = json_line(&mut io::stdout().lock(), &report);
        }
        Ok(_) => {}
        Err(error) => warn(&format!("game {id}: {error:#}")),
    }
}

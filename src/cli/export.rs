//! `minesweeper export`

use super::filter::{FilterOptions, history_if_any};
use super::interrupt::uninterrupted;
use super::output::{json_line, progress, warn};
use crate::store::{Exported, Folders, Query, export_all};
use anyhow::{Result, ensure};
use serde_json::json;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    filter: FilterOptions,
    /// The folder to write to. No file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Export, folders: &Folders) -> Result<()> {
    let (filter, mut out) = (args.filter.filter()?, io::stdout().lock());
    let mut tally = Exported::default();
    if let Some(history) = history_if_any(folders) {
        let ids = history
            .page(&Query {
                filter,
                ..Query::default()
            })?
            .ids;
        let bar = progress(ids.len() as u64);
        tally = uninterrupted(|is_stopped| {
            export_all(&history, &ids, &args.folder, |id, written| {
                bar.inc(1);
                bar.suspend(|| match written {
                    // The files matter more than the list of them.
                    Ok(path) if args.json => drop(json_line(
                        &mut out,
                        &json!({ "id": id, "file": path.to_string_lossy() }),
                    )),
                    Ok(_) => {}
                    Err(error) => warn(&format!("game {id}: {error:#}")),
                });
                if is_stopped() {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        })??;
        bar.finish_and_clear();
    }
    if !args.json {
        writeln!(out, "Games exported: {}.", tally.exported)?;
    }
    ensure!(
        tally.failed == 0,
        "{} of the games could not be exported",
        tally.failed
    );
    Ok(())
}

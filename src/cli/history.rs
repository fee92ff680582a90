//! `minesweeper history` lists the stored games, as a table, as CSV or as JSON.
//!
//! Any games that were left in their journals are stored first.

use super::filter::{FilterOptions, history_if_any};
use super::game_fields::{GameFields, TilingFields};
use super::output::{json_line, printable};
use crate::model::{Outcome, Spec};
use crate::store::{Filter, Folders, History, Listing, address};
use crate::words::{decimal, names};
use anyhow::Result;
use jiff::tz::TimeZone;
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
pub struct HistoryArgs {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print CSV, with a row of headings
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

const HEADINGS: [&str; 8] = [
    "Id", "Date", "Board", "Result", "Time", "3BV", "3BV/s", "Player",
];
/// The column of boards is at least this wide, which fits the name of every classic level.
const LEAST_BOARD_WIDTH: usize = 12;
/// A spreadsheet takes text that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// All the fields of one game, in JSON and in CSV.
#[derive(Default, Serialize)]
struct StoredGame<'a> {
    #[serde(flatten)]
    leading: LeadingFields,
    #[serde(flatten)]
    game: GameFields<'a>,
    #[serde(flatten)]
    trailing: TrailingFields,
    /// A new field goes last, as scripts may count columns.
    #[serde(flatten)]
    tiling: TilingFields,
}

/// The fields that come before those of `inspect`.
#[derive(Default, Serialize)]
struct LeadingFields {
    id: i64,
    date: Option<String>,
    /// What other subcommands take in the place of a file to mean this game, such as `history:12`.
    replay: String,
    imported: bool,
}

/// The fields that come after those of `inspect`.
#[derive(Default, Serialize)]
struct TrailingFields {
    own: bool,
    false_start: bool,
}

impl<'a> StoredGame<'a> {
    fn of(listing: &'a Listing) -> Self {
        let summary = &listing.summary;
        Self {
            leading: LeadingFields {
                id: summary.id,
                date: summary.date().map(|date| format!("{date:.0}")),
                replay: address(summary.id),
                imported: summary.imported,
            },
            game: GameFields::new(
                &listing.figures,
                &listing.format,
                &summary.player,
                &listing.program,
                summary.rules,
                summary.tags,
            ),
            trailing: TrailingFields {
                own: summary.is_own,
                false_start: summary.is_false_start,
            },
            tiling: TilingFields::of(summary.spec),
        }
    }
}

pub fn run(args: &HistoryArgs, folders: &Folders) -> Result<()> {
    let filter = args.filter.filter()?;
    let history = history_if_any(folders);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.csv {
        write_csv_headings(&mut out)?;
    }
    let listed = match history {
        Some(history) => write_games(&mut out, &history, &filter, args)?,
        None => 0,
    };

    let is_for_people = !args.csv && !args.json;
    if listed == 0 && is_for_people {
        if filter == Filter::default() {
            writeln!(out, "No games yet.")?;
        } else {
            writeln!(out, "No game fits.")?;
        }
    }
    Ok(out.flush()?)
}

/// Writes every game that passes the filter, and returns how many there were. The games are read in batches, so a
/// long history needs little memory.
fn write_games(
    out: &mut impl Write,
    history: &History,
    filter: &Filter,
    args: &HistoryArgs,
) -> Result<usize> {
    let zone = TimeZone::system();
    let mut listed = 0;
    let mut last_id = 0;
    let mut board_width = LEAST_BOARD_WIDTH;
    loop {
        let batch = history.games_after(last_id, filter)?;
        let Some(last) = batch.last() else {
            return Ok(listed);
        };
        if args.csv {
            write_csv(out, &batch)?;
        } else if args.json {
            for listing in &batch {
                json_line(out, &StoredGame::of(listing))?;
            }
        } else {
            board_width = board_width.max(longest_board_name(&batch));
            if listed == 0 {
                write_table_row(out, HEADINGS, board_width)?;
            }
            for listing in &batch {
                write_table_game(out, listing, &zone, board_width)?;
            }
        }
        listed += batch.len();
        last_id = last.summary.id;
    }
}

/// The `csv` crate writes headings only above a row, and an empty history has none. So this writes a blank game to
/// memory, and keeps only the first line.
fn write_csv_headings(out: &mut impl Write) -> io::Result<()> {
    let blank = StoredGame::default();
    let mut sample = Vec::new();
    csv::Writer::from_writer(&mut sample).serialize((
        blank.leading,
        blank.game,
        blank.trailing,
        blank.tiling,
    ))?;
    let mut lines = sample.split_inclusive(|&byte| byte == b'\n');
    out.write_all(lines.next().unwrap_or_default())
}

fn write_csv(out: &mut impl Write, batch: &[Listing]) -> io::Result<()> {
    // The rows go to memory first, because the `csv` crate's own errors would disguise a closed pipe.
    let mut rows = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    for listing in batch {
        let stored = StoredGame::of(listing);
        // These four fields come from other people's files.
        let game = GameFields {
            format: &safe_for_spreadsheets(stored.game.format),
            format_version: &safe_for_spreadsheets(stored.game.format_version),
            player: &safe_for_spreadsheets(stored.game.player),
            program: &safe_for_spreadsheets(stored.game.program),
            ..stored.game
        };
        // The `csv` crate cannot flatten a struct, but it does flatten a tuple.
        rows.serialize((stored.leading, game, stored.trailing, stored.tiling))?;
    }
    rows.flush()?;
    out.write_all(rows.get_ref())
}

/// Puts a quote before text that a spreadsheet would otherwise run as a formula.
fn safe_for_spreadsheets(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_STARTS) {
        format!("'{}", printable(text))
    } else {
        printable(text)
    }
}

fn longest_board_name(batch: &[Listing]) -> usize {
    let boards: FxHashSet<Spec> = batch.iter().map(|listing| listing.summary.spec).collect();
    let lengths = boards
        .into_iter()
        .map(|spec| names::board(spec).chars().count());
    lengths.max().unwrap_or(0)
}

fn write_table_game(
    out: &mut impl Write,
    listing: &Listing,
    zone: &TimeZone,
    board_width: usize,
) -> io::Result<()> {
    let game = &listing.summary;
    let mut player = printable(&game.player);
    for note in game.notes() {
        player += &format!(" ({note})");
    }
    write_table_row(
        out,
        [
            &game.id.to_string(),
            &game.local_date(zone).unwrap_or("-".into()),
            &names::board(game.spec),
            Outcome::name_of(listing.figures.outcome),
            &format!("{:.3}", f64::from(game.time_ms) / 1000.0),
            &game.bbbv.to_string(),
            &decimal(game.bbbv_per_second),
            player.trim(),
        ],
        board_width,
    )
}

fn write_table_row(out: &mut impl Write, row: [&str; 8], board_width: usize) -> io::Result<()> {
    let [id, date, board, outcome, time, bbbv, rate, player] = row;
    writeln!(
        out,
        "{id:>6}  {date:16}  {board:board_width$}  {outcome:10} {time:>9} {bbbv:>5} {rate:>6}  {player}"
    )
}

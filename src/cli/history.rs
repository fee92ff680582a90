//! `minesweeper history`

use super::filter::{FilterOptions, history_if_any};
use super::output::{json_line, printable};
use super::record::Record;
use crate::store::{Filter, Folders, Listing, address};
use crate::words::{decimal, names};
use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;
use std::io::{self, BufWriter, Write};

#[derive(clap::Args)]
pub struct List {
    #[command(flatten)]
    filter: FilterOptions,
    /// Print CSV, with a row of headings
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// The fields that come before those of `inspect`.
#[derive(Default, Serialize)]
struct Origin {
    id: i64,
    date: Option<String>,
    replay: String,
    imported: bool,
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    origin: Origin,
    #[serde(flatten)]
    record: Record<'a>,
    #[serde(flatten)]
    standing: Standing,
}

/// The fields that come after those of `inspect`. A new one goes last, as scripts may count columns.
#[derive(Default, Serialize)]
struct Standing {
    own: bool,
    false_start: bool,
}

pub fn run(args: &List, folders: &Folders) -> Result<()> {
    let filter = args.filter.filter()?;
    let history = history_if_any(folders);
    let mut out = BufWriter::new(io::stdout().lock());
    if args.csv {
        write_csv_headings(&mut out)?;
    }
    let (zone, mut last_id) = (TimeZone::system(), 0);
    while let Some(games) = history
        .as_ref()
        .map(|history| history.games_after(last_id, &filter))
        .transpose()?
        && let Some(last) = games.last()
    {
        if args.csv {
            write_csv(&mut out, &games)
        } else if args.json {
            games
                .iter()
                .try_for_each(|game| json_line(&mut out, &object(game)))
        } else {
            write_table(&mut out, &games, &zone, last_id == 0)
        }?;
        last_id = last.summary.id;
    }
    if last_id == 0 && !args.csv && !args.json {
        writeln!(
            out,
            "{}",
            if filter == Filter::default() {
                "No games yet."
            } else {
                "No game fits."
            }
        )?;
    }
    Ok(out.flush()?)
}

fn object(game: &Listing) -> Object<'_> {
    let Listing {
        summary,
        figures,
        format,
        program,
    } = game;
    let date = summary.date().map(|date| format!("{date:.0}"));
    Object {
        origin: Origin {
            id: summary.id,
            date,
            replay: address(summary.id),
            imported: summary.imported,
        },
        record: Record::new(
            figures,
            format,
            &summary.player,
            program,
            summary.rules,
            summary.tags,
        ),
        standing: Standing {
            own: summary.is_own,
            false_start: summary.is_false_start,
        },
    }
}

/// The `csv` crate writes headings only above a row, and an empty history has none.
fn write_csv_headings(out: &mut impl Write) -> io::Result<()> {
    let mut sample = Vec::new();
    csv::Writer::from_writer(&mut sample).serialize((
        Origin::default(),
        Record::default(),
        Standing::default(),
    ))?;
    out.write_all(
        sample
            .split_inclusive(|&byte| byte == b'\n')
            .next()
            .unwrap_or_default(),
    )
}

fn write_csv(out: &mut impl Write, games: &[Listing]) -> io::Result<()> {
    // By way of memory, since the crate's own errors would disguise a closed pipe.
    let mut rows = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    for Object {
        origin,
        record,
        standing,
    } in games.iter().map(object)
    {
        let [format, format_version, player, program] = &[
            record.format,
            record.format_version,
            record.player,
            record.program,
        ]
        .map(inert);
        rows.serialize((
            origin,
            Record {
                format,
                format_version,
                player,
                program,
                ..record
            },
            standing,
        ))?;
    }
    rows.flush()?;
    out.write_all(rows.get_ref())
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{}", printable(text))
}

fn write_table(
    out: &mut impl Write,
    games: &[Listing],
    zone: &TimeZone,
    headed: bool,
) -> io::Result<()> {
    let mut line = |[id, date, board, outcome, time, bbbv, rate, player]: [&str; 8]| {
        writeln!(
            out,
            "{id:>6}  {date:16}  {board:12}  {outcome:10} {time:>9} {bbbv:>5} {rate:>6}  {player}"
        )
    };
    if headed {
        line([
            "Id", "Date", "Board", "Result", "Time", "3BV", "3BV/s", "Player",
        ])?;
    }
    for listing in games {
        let (game, record) = (&listing.summary, object(listing).record);
        line([
            &game.id.to_string(),
            &game.local_date(zone).unwrap_or("-".into()),
            &names::board(game.spec),
            record.outcome,
            &format!("{:.3}", f64::from(game.time_ms) / 1000.0),
            &game.bbbv.to_string(),
            &decimal(game.bbbv_per_second),
            game.notes()
                .fold(printable(&game.player), |text, note| {
                    format!("{text} ({note})")
                })
                .trim(),
        ])?;
    }
    Ok(())
}

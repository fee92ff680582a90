//! `minesweeper generate` deals boards and prints them.

use super::options::{GameOptions, WrongCall, parse_point};
use super::output::{json_line, progress};
use crate::deal::deal;
use crate::model::{Layout, Point, Recipe};
use crate::solver::Cancel;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

/// A batch of boards that takes less than this is followed by one of twice the size.
const QUICK_BATCH: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    game: GameOptions,
    /// The first click
    #[arg(long, value_name = "X,Y", value_parser = parse_point)]
    at: Point,
    /// How many boards. Board k, from 0, is the one for seed + k
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &GenerateArgs) -> Result<()> {
    let first_board = Recipe {
        start: args.at,
        ..args.game.recipe()?
    };
    let spec = first_board.spec;
    let last_cell = Point::new(spec.width() - 1, spec.height() - 1);
    ensure!(
        spec.grid().contains(args.at),
        WrongCall(format!(
            "--at is off the board, whose last cell is {last_cell}"
        ))
    );
    print_in_order(args.count, |index| board_text(first_board, index, args))
}

/// Deals the board that comes `index` places after the first, and returns what to print for it.
fn board_text(first_board: Recipe, index: u64, args: &GenerateArgs) -> Result<Vec<u8>> {
    let seed = first_board.seed.wrapping_add(index);
    let recipe = Recipe {
        seed,
        ..first_board
    };
    let layout = deal(recipe, &Cancel::default()).with_context(|| format!("seed {seed}"))?;

    let mut text = Vec::new();
    if args.json {
        json_line(&mut text, &report(&layout, seed))?;
    } else {
        if index > 0 {
            writeln!(text)?;
        }
        write!(text, "{layout}")?;
    }
    Ok(text)
}

/// Makes `count` boards on all cores, a batch at a time, and prints them in order.
///
/// The first batch has one board for each core, so that the first board or a refusal comes soon. Batches then grow
/// for as long as they are quick.
fn print_in_order(count: u64, board_text: impl Fn(u64) -> Result<Vec<u8>> + Sync) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let bar = progress(count);
    let mut printed = 0;
    let mut batch_size = rayon::current_num_threads() as u64;
    while printed < count {
        let batch_end = count.min(printed.saturating_add(batch_size));
        let started = Instant::now();
        let batch: Vec<_> = (printed..batch_end)
            .into_par_iter()
            .map(&board_text)
            .collect();
        if started.elapsed() < QUICK_BATCH {
            batch_size *= 2;
        }
        for text in batch {
            out.write_all(&text?)?;
        }
        out.flush()?;
        printed = batch_end;
        bar.set_position(printed);
    }
    Ok(())
}

/// The JSON object for one board.
fn report(layout: &Layout, seed: u64) -> serde_json::Value {
    let spec = layout.spec();
    let text = layout.to_string();
    // The first line of the text is the header.
    let rows: Vec<&str> = text.lines().skip(1).collect();
    json!({
        "width": spec.width(),
        "height": spec.height(),
        "mines": spec.mines(),
        "shape": spec.tiling().shape.name(),
        "wrap": spec.tiling().wraps,
        "seed": seed,
        "rows": rows,
    })
}

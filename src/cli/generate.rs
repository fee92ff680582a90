//! `minesweeper generate`

use super::options::{GameOptions, WrongCall, point};
use super::output::{json_line, progress};
use crate::deal::deal;
use crate::model::{Layout, Point, Recipe};
use crate::solver::Cancel;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

const QUICK_BATCH: Duration = Duration::from_millis(20);

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    game: GameOptions,
    /// The first click
    #[arg(long, value_name = "X,Y", value_parser = point)]
    at: Point,
    /// How many boards. Board k, from 0, is the one for seed + k
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Generate) -> Result<()> {
    let first @ Recipe { spec, .. } = args.game.recipe()?;
    let last = Point::new(spec.width() - 1, spec.height() - 1);
    ensure!(
        spec.grid().contains(args.at),
        WrongCall(format!("--at is off the board, whose last cell is {last}"))
    );
    let board = |index: u64| -> Result<Vec<u8>> {
        let seed = first.seed.wrapping_add(index);
        let recipe = Recipe {
            seed,
            start: args.at,
            ..first
        };
        let layout = deal(recipe, &Cancel::default()).with_context(|| format!("seed {seed}"))?;
        let mut text = Vec::new();
        match (args.json, index) {
            (true, _) => json_line(&mut text, &describe(&layout, seed))?,
            (false, 0) => write!(text, "{layout}")?,
            (false, _) => write!(text, "\n{layout}")?,
        }
        Ok(text)
    };
    print_in_order(args.count, board)
}

/// Makes the boards on all cores, a batch at a time. Batches start with one board for each core, so
/// that the first board or a refusal comes soon, and grow while they are quick.
fn print_in_order(count: u64, board: impl Fn(u64) -> Result<Vec<u8>> + Sync) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let bar = progress(count);
    let (mut done, mut batch) = (0, rayon::current_num_threads() as u64);
    while done < count {
        let (started, end) = (Instant::now(), count.min(done.saturating_add(batch)));
        let boards: Vec<_> = (done..end).into_par_iter().map(&board).collect();
        if started.elapsed() < QUICK_BATCH {
            batch *= 2;
        }
        for text in boards {
            out.write_all(&text?)?;
        }
        out.flush()?;
        done = end;
        bar.set_position(done);
    }
    Ok(())
}

fn describe(layout: &Layout, seed: u64) -> serde_json::Value {
    let (spec, text) = (layout.spec(), layout.to_string());
    let rows: Vec<&str> = text.lines().skip(1).collect();
    json!({ "width": spec.width(), "height": spec.height(), "mines": spec.mines(), "seed": seed, "rows": rows })
}

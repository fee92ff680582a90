//! `minesweeper generate`

use super::args::{GameOptions, WrongCall, point};
use super::output::{json_line, progress};
use crate::entropy::fresh_seed;
use crate::model::{Dealer, Layout, Level, Point};
use anyhow::{Result, ensure};
use serde_json::json;
use std::io::{self, BufWriter, Write};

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
    let spec = args.game.spec()?.unwrap_or(Level::Beginner.spec());
    let last = Point::new(spec.width() - 1, spec.height() - 1);
    ensure!(
        spec.grid().contains(args.at),
        WrongCall(format!("--at is off the board, whose last cell is {last}"))
    );
    let first_seed = args.game.seed.unwrap_or_else(fresh_seed);
    let mut out = BufWriter::new(io::stdout().lock());
    let bar = progress(args.count);
    for index in 0..args.count {
        let seed = first_seed.wrapping_add(index);
        let layout = Dealer::new(seed).deal(spec, args.game.first_click.unwrap_or_default(), args.at);
        match (args.json, index) {
            (true, _) => json_line(&mut out, &describe(&layout, seed))?,
            (false, 0) => write!(out, "{layout}")?,
            (false, _) => write!(out, "\n{layout}")?,
        }
        bar.inc(1);
    }
    Ok(out.flush()?)
}

fn describe(layout: &Layout, seed: u64) -> serde_json::Value {
    let (spec, text) = (layout.spec(), layout.to_string());
    let rows: Vec<&str> = text.lines().skip(1).collect();
    json!({ "width": spec.width(), "height": spec.height(), "mines": spec.mines(), "seed": seed, "rows": rows })
}

//! `minesweeper drill`

use super::options::one_of;
use super::output::json_line;
use crate::entropy::fresh_seed;
use crate::model::{Dealer, Point};
use crate::solver::Pattern;
use crate::training::Drill;
use anyhow::Result;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct DrillArgs {
    /// The logic that each takes. Without it they are mixed
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Pattern::PROVED, Pattern::name))]
    pattern: Option<Pattern>,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Drill k, from 0, is the one for seed N + k
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    position: String,
    pattern: &'static str,
    rating: i32,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
}

pub fn run(args: &DrillArgs) -> Result<()> {
    let (first, mut out) = (args.seed.unwrap_or_else(fresh_seed), io::stdout().lock());
    for seed in (0..args.count).map(|index| first.wrapping_add(index)) {
        let any = || Pattern::PROVED[Dealer::new(!seed).below(Pattern::PROVED.len())];
        let Drill {
            puzzle,
            proof,
            rating,
        } = Drill::dealt(args.pattern.unwrap_or_else(any), seed);
        let (position, pattern, odds) = (
            puzzle.view.to_string(),
            proof.pattern().name(),
            &puzzle.odds,
        );
        if args.json {
            let pair = |cell: Point| [cell.x, cell.y];
            let (safe, mines) = (
                odds.safe().map(pair).collect(),
                odds.mines().map(pair).collect(),
            );
            json_line(
                &mut out,
                &Report {
                    position,
                    pattern,
                    rating,
                    safe,
                    mines,
                },
            )?;
        } else {
            let safe: Vec<String> = odds.safe().map(|cell| cell.to_string()).collect();
            writeln!(
                out,
                "# {pattern}, rated {rating}. Safe: {}\n{position}",
                safe.join(" ")
            )?;
        }
    }
    Ok(())
}

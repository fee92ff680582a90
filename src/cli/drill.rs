//! `minesweeper drill` prints positions to practise on, with their answers.

use super::options::{one_of, require_classic};
use super::output::{json_cell, json_line};
use crate::entropy::fresh_seed;
use crate::model::{Dealer, Shape, Tiling};
use crate::solver::Pattern;
use crate::training::{Drill, SeenDrills};
use anyhow::Result;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct DrillArgs {
    /// The logic that each takes. Without it they are mixed
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Pattern::PROVED, Pattern::name))]
    pattern: Option<Pattern>,
    /// Give the drills that Mixed would give a player of this rating. A new player has 800
    #[arg(
        long,
        value_name = "N",
        conflicts_with = "pattern",
        allow_negative_numbers = true
    )]
    rating: Option<i32>,
    /// How many to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Drill k, from 0, is the one for seed N + k, unless that would be a repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    // These two are known only so that their refusal can give its reason.
    #[arg(long, hide = true, ignore_case = true, value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,
    #[arg(long, hide = true)]
    wrap: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// The JSON object for one drill.
#[derive(Serialize)]
struct DrillReport {
    position: String,
    pattern: &'static str,
    /// How hard the drill is, on the same Elo scale as the player's rating.
    rating: i32,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
}

pub fn run(args: &DrillArgs) -> Result<()> {
    let tiling = Tiling::new(args.shape.unwrap_or_default(), args.wrap);
    require_classic(tiling, "a drill")?;
    let first_seed = args.seed.unwrap_or_else(fresh_seed);
    let mut out = io::stdout().lock();
    let mut seen = SeenDrills::default();
    for index in 0..args.count {
        let seed = first_seed.wrapping_add(index);
        let drill = seen.deal_new(seed, |seed| deal(args, seed));
        if args.json {
            json_line(&mut out, &report(&drill))?;
        } else {
            write_for_people(&mut out, &drill)?;
        }
    }
    Ok(())
}

fn deal(args: &DrillArgs, seed: u64) -> Drill {
    match args.rating {
        Some(rating) => Drill::suiting(rating, seed),
        None => Drill::dealt(args.pattern.unwrap_or_else(|| random_pattern(seed)), seed),
    }
}

/// The pattern for a mixed drill. The seed is inverted so that this choice is independent of the drill's board.
fn random_pattern(seed: u64) -> Pattern {
    let index = Dealer::new(!seed).below(Pattern::PROVED.len());
    Pattern::PROVED[index]
}

fn report(drill: &Drill) -> DrillReport {
    let odds = &drill.puzzle.odds;
    DrillReport {
        position: drill.puzzle.view.to_string(),
        pattern: drill.proof.pattern().name(),
        rating: drill.rating,
        safe: odds.safe().map(json_cell).collect(),
        mines: odds.mines().map(json_cell).collect(),
    }
}

/// Writes the answer as a comment above the position, so that `minesweeper solve` can read the output.
fn write_for_people(out: &mut impl Write, drill: &Drill) -> io::Result<()> {
    let pattern = drill.proof.pattern().name();
    let safe: Vec<String> = drill
        .puzzle
        .odds
        .safe()
        .map(|cell| cell.to_string())
        .collect();
    writeln!(
        out,
        "# {pattern}, rated {}. Safe: {}",
        drill.rating,
        safe.join(" ")
    )?;
    writeln!(out, "{}", drill.puzzle.view)
}

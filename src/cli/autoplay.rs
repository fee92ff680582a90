//! `minesweeper autoplay`

use super::options::GameOptions;
use super::output::{json_line, progress};
use crate::deal::{deal, may_redraw, redraw};
use crate::model::{Recipe, Spec, View};
use crate::solver::{Budget, Cancel, autoplay, first_move};
use anyhow::{Context, Result};
use clap::value_parser;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::Serialize;
use std::io::{self, Write};
use std::time::Instant;

const MAX_THREADS: i64 = 1024;
/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z_95: f64 = 1.959_963_984_540_054;

#[derive(clap::Args)]
pub struct Autoplay {
    #[command(flatten)]
    game: GameOptions,
    /// How many games. Game k, from 0, is the one for seed + k
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// How many games to play at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Tally {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    seconds: f64,
    seed: u64,
}

pub fn run(args: &Autoplay) -> Result<()> {
    let first @ Recipe {
        spec, rules, seed, ..
    } = args.game.recipe()?;
    let (games, first) = (
        args.games,
        Recipe {
            start: first_move(spec, rules.first_click),
            ..first
        },
    );
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    let pool = pool.build().context("cannot start the threads")?;
    let (start, bar) = (Instant::now(), progress(games));
    let play = |index| {
        play(Recipe {
            seed: seed.wrapping_add(index),
            ..first
        })
        .map(u64::from)
    };
    let wins = pool.install(|| {
        (0..games)
            .into_par_iter()
            .map(play)
            .inspect(|_| bar.inc(1))
            .sum::<Result<u64>>()
    })?;
    bar.finish_and_clear();
    let win_rate = wins as f64 / games as f64;
    let interval = wilson_interval(win_rate, games as f64);
    let tally = Tally {
        games,
        wins,
        win_rate,
        interval,
        seconds: start.elapsed().as_secs_f64(),
        seed,
    };
    let out = &mut io::stdout().lock();
    Ok(if args.json {
        json_line(out, &tally)
    } else {
        write_summary(out, spec, &tally)
    }?)
}

/// Whether the solver wins a game.
fn play(recipe: Recipe) -> Result<bool> {
    let Recipe {
        spec,
        rules,
        seed,
        start,
        ..
    } = recipe;
    let mut layout = deal(recipe, &Cancel::default()).with_context(|| format!("seed {seed}"))?;
    let open = |cell, view: Option<&View>| {
        let guess = view.filter(|_| may_redraw(rules.guesses, &layout, &[cell]));
        if let Some(moved) = guess.and_then(|view| {
            redraw(
                rules.guesses,
                (view, &layout),
                &[cell],
                seed,
                &Budget::default(),
            )
        }) {
            layout = moved;
        }
        layout.number(cell)
    };
    Ok(autoplay(spec, start, open)?)
}

/// Unlike the usual interval, Wilson's holds for few games and for rates near 0 or 1.
fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    let pull = Z_95 * Z_95 / games;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let reach = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
    [
        (centre - reach).clamp(0.0, rate),
        (centre + reach).clamp(rate, 1.0),
    ]
}

fn write_summary(out: &mut impl Write, spec: Spec, tally: &Tally) -> io::Result<()> {
    let Tally {
        games,
        wins,
        seconds,
        seed,
        ..
    } = tally;
    let [rate, low, high] =
        [tally.win_rate, tally.interval[0], tally.interval[1]].map(|share| 100.0 * share);
    writeln!(
        out,
        "{spec} from seed {seed}: won {wins} of {games} in {seconds:.2} s"
    )?;
    writeln!(
        out,
        "Win rate: {rate:.2}% (95% interval: {low:.2}% to {high:.2}%)"
    )
}

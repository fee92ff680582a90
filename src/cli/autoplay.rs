//! `minesweeper autoplay` lets the solver play many games, and reports how often it wins.

use super::options::GameOptions;
use super::output::{json_line, progress};
use crate::deal::{deal, may_redraw, redraw};
use crate::model::{Layout, Point, Recipe, Spec, View};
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
pub struct AutoplayArgs {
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

/// The result of all the games. Its fields are those of the JSON object.
#[derive(Serialize)]
struct AutoplayReport {
    games: u64,
    wins: u64,
    win_rate: f64,
    /// The lower and the upper end of the 95% confidence interval of the win rate.
    interval: [f64; 2],
    seconds: f64,
    /// The seed of the first game.
    seed: u64,
}

pub fn run(args: &AutoplayArgs) -> Result<()> {
    let mut first_game = args.game.recipe()?;
    first_game.start = first_move(first_game.spec, first_game.rules.first_click);
    // To rayon, zero threads means one for each core.
    let threads = args.threads.map_or(0, usize::from);
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .context("cannot start the threads")?;

    let started = Instant::now();
    let wins = pool.install(|| count_wins(first_game, args.games))?;
    let win_rate = wins as f64 / args.games as f64;
    let report = AutoplayReport {
        games: args.games,
        wins,
        win_rate,
        interval: wilson_interval(win_rate, args.games as f64),
        seconds: started.elapsed().as_secs_f64(),
        seed: first_game.seed,
    };

    let mut out = io::stdout().lock();
    if args.json {
        json_line(&mut out, &report)?;
    } else {
        write_summary(&mut out, first_game.spec, &report)?;
    }
    Ok(())
}

/// Plays `games` games in parallel, whose seeds count up from that of `first_game`.
fn count_wins(first_game: Recipe, games: u64) -> Result<u64> {
    let bar = progress(games);
    let wins_in_game = |index: u64| -> Result<u64> {
        let seed = first_game.seed.wrapping_add(index);
        let is_won = play(Recipe { seed, ..first_game })?;
        bar.inc(1);
        Ok(if is_won { 1 } else { 0 })
    };
    let wins = (0..games).into_par_iter().map(wins_in_game).sum();
    bar.finish_and_clear();
    wins
}

/// Lets the solver play one game, and returns whether it won.
fn play(recipe: Recipe) -> Result<bool> {
    let mut layout =
        deal(recipe, &Cancel::default()).with_context(|| format!("seed {}", recipe.seed))?;
    // The solver passes what it sees along with a cell only when that cell is a guess.
    let open = |cell, view_at_guess: Option<&View>| {
        if let Some(view) = view_at_guess
            && let Some(moved) = move_mines_for_guess(recipe, view, &layout, cell)
        {
            layout = moved;
        }
        layout.number(cell)
    };
    Ok(autoplay(recipe.spec, recipe.start, open)?)
}

/// The layout after a guess at `cell`, if the rule for guesses moves the mines. Returns `None` if they stay.
fn move_mines_for_guess(
    recipe: Recipe,
    view: &View,
    layout: &Layout,
    cell: Point,
) -> Option<Layout> {
    let rule = recipe.rules.guesses;
    if !may_redraw(rule, layout, &[cell]) {
        return None;
    }
    redraw(
        rule,
        (view, layout),
        &[cell],
        recipe.seed,
        &Budget::default(),
    )
}

/// Wilson's 95% confidence interval for a win rate. Unlike the usual interval, it holds for few games and for rates
/// near 0 or 1: no win in 10 games gives 0% to 28%, where the usual one gives 0% to 0%.
fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    // The fewer the games, the more this pulls the centre of the interval towards one half.
    let pull = Z_95 * Z_95 / games;
    let centre = (rate + pull / 2.0) / (1.0 + pull);
    let half_width = (pull * (rate * (1.0 - rate) + pull / 4.0)).sqrt() / (1.0 + pull);
    // Rounding must not put the rate itself outside the interval.
    let low = (centre - half_width).clamp(0.0, rate);
    let high = (centre + half_width).clamp(rate, 1.0);
    [low, high]
}

fn write_summary(out: &mut impl Write, spec: Spec, report: &AutoplayReport) -> io::Result<()> {
    writeln!(
        out,
        "{spec} from seed {}: won {} of {} in {:.2} s",
        report.seed, report.wins, report.games, report.seconds
    )?;
    let rate = 100.0 * report.win_rate;
    let [low, high] = report.interval.map(|share| 100.0 * share);
    writeln!(
        out,
        "Win rate: {rate:.2}% (95% interval: {low:.2}% to {high:.2}%)"
    )
}

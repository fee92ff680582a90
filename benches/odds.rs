//! The Rust half of the benchmark `odds.py`.
//!
//! Given a file of positions, it prints a line for each: the microseconds that its odds take, and
//! whether they are exact. Given no file, it prints positions from seeded play.

use anyhow::Result;
use minesweeper::{Arena, FirstClick, Game, Level, Odds, View, best_move};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Each position is solved again and again for this long, as one run is too quick to time.
const TIME_PER_POSITION: Duration = Duration::from_millis(2);
const POSITIONS_TO_PRINT: u64 = 240;

fn main() -> Result<()> {
    // Cargo adds options of its own, such as `--bench`.
    let path = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"));
    match path {
        Some(path) => time_positions(&std::fs::read_to_string(path)?),
        None => print_positions(),
    }
}

fn time_positions(text: &str) -> Result<()> {
    for position in text.trim().split("\n\n") {
        let view: View = position.parse()?;
        let start = Instant::now();
        let mut runs = 0;
        let mut is_exact = true;
        while start.elapsed() < TIME_PER_POSITION {
            is_exact = black_box(Odds::of(black_box(&view))?).is_exact();
            runs += 1;
        }
        let microseconds = start.elapsed().as_secs_f64() * 1e6 / f64::from(runs);
        println!("{microseconds} {is_exact}");
    }
    Ok(())
}

/// Lets the solver play each level in turn, and prints the position from the middle of each game.
fn print_positions() -> Result<()> {
    for (level, seed) in [Level::Beginner, Level::Intermediate, Level::Expert]
        .into_iter()
        .cycle()
        .zip(0..POSITIONS_TO_PRINT)
    {
        let arena = Arena::new();
        let mut game = Game::new(&arena, level.spec(), FirstClick::Opening, seed);
        let mut seen = Vec::new();
        while game.outcome().is_none()
            && let Some(cell) = best_move(&game.view())?
        {
            seen.push(game.view());
            game.open(cell);
        }
        println!("{}", seen[seen.len() / 2]);
    }
    Ok(())
}

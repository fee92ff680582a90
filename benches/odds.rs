//! The engine's side of `odds.py`. With a file of positions, it prints the microseconds that each
//! takes and whether its odds are exact. With none, it prints positions from seeded play.

use anyhow::Result;
use minesweeper::{Arena, FirstClick, Game, Level, Odds, View, best_move};
use std::hint::black_box;
use std::time::{Duration, Instant};

fn main() -> Result<()> {
    match std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
    {
        Some(path) => time_positions(&std::fs::read_to_string(path)?),
        None => print_positions(),
    }
}

fn time_positions(text: &str) -> Result<()> {
    for position in text.trim().split("\n\n") {
        let view: View = position.parse()?;
        let (start, mut runs, mut exact) = (Instant::now(), 0, true);
        while start.elapsed() < Duration::from_millis(2) {
            exact &= black_box(Odds::of(black_box(&view))?).is_exact();
            runs += 1;
        }
        println!(
            "{} {exact}",
            start.elapsed().as_secs_f64() * 1e6 / f64::from(runs)
        );
    }
    Ok(())
}

fn print_positions() -> Result<()> {
    for (level, seed) in [Level::Beginner, Level::Intermediate, Level::Expert]
        .into_iter()
        .cycle()
        .zip(0..240)
    {
        let arena = Arena::new();
        let mut game = Game::new(&arena, level.spec(), FirstClick::Opening, seed);
        let mut seen = Vec::new();
        while let (None, Some(cell)) = (game.outcome(), best_move(&game.view())?) {
            seen.push(game.view());
            game.open(cell);
        }
        println!("{}", seen[seen.len() / 2]);
    }
    Ok(())
}

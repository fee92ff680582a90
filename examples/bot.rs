//! A small bot: it opens what is proved safe, and otherwise the least risky cell.
//!
//! `cargo run --release --example bot`

use minesweeper::{Arena, Contradiction, FirstClick, Game, Level, Odds, Outcome, Point, View};

const GAMES: u64 = 1000;

/// It is given a `View`, so it cannot cheat.
fn choose(view: &View) -> Result<Vec<Point>, Contradiction> {
    let odds = Odds::of(view)?;
    let safe: Vec<Point> = odds.safe().collect();
    if !safe.is_empty() {
        return Ok(safe);
    }
    let risks = view
        .spec()
        .points()
        .filter_map(|cell| Some((cell, odds.risk(cell)?)));
    Ok(risks
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(cell, _)| cell)
        .into_iter()
        .collect())
}

fn main() -> Result<(), Contradiction> {
    let mut wins = 0;
    for seed in 0..GAMES {
        let arena = Arena::new();
        let mut game = Game::new(&arena, Level::Expert.spec(), FirstClick::Safe, seed);
        while game.outcome().is_none() {
            choose(&game.view())?
                .into_iter()
                .for_each(|cell| game.open(cell));
        }
        wins += u64::from(game.outcome() == Some(Outcome::Won));
    }
    println!(
        "The bot won {wins} of {GAMES} Expert games. Try `minesweeper::best_move` for its guesses."
    );
    Ok(())
}

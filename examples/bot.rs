//! A small bot: it opens what is proved safe, and otherwise the least risky cell.
//!
//! `cargo run --release --example bot`

use minesweeper::{Arena, Contradiction, FirstClick, Game, Level, Odds, Outcome, Point, View};

const GAMES: u64 = 1000;

/// Chooses the cells to open next. A `View` holds only what a player sees, so the bot cannot cheat.
fn choose(view: &View) -> Result<Vec<Point>, Contradiction> {
    let odds = Odds::of(view)?;
    let safe: Vec<Point> = odds.safe().collect();
    if !safe.is_empty() {
        return Ok(safe);
    }

    let mut guess = Vec::new();
    let mut least_risk = f64::INFINITY;
    for cell in view.spec().points() {
        if let Some(risk) = odds.risk(cell)
            && risk < least_risk
        {
            least_risk = risk;
            guess = vec![cell];
        }
    }
    Ok(guess)
}

fn main() -> Result<(), Contradiction> {
    let mut wins = 0;
    for seed in 0..GAMES {
        // The arena owns the cells of one board.
        let arena = Arena::new();
        let mut game = Game::new(&arena, Level::Expert.spec(), FirstClick::Safe, seed);
        while game.outcome().is_none() {
            for cell in choose(&game.view())? {
                game.open(cell);
            }
        }
        if game.outcome() == Some(Outcome::Won) {
            wins += 1;
        }
    }
    println!(
        "The bot won {wins} of {GAMES} Expert games. Try `minesweeper::best_move` for its guesses."
    );
    Ok(())
}

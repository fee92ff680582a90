//! Decides whether a lost game gives way to the next at once, as a speed player can ask in Speed Options.

use crate::model::{Game, Solved, bbbv};
use crate::store::Settings;

/// Whether the game was lost early by either measure: its time, or the share of its 3BV that was solved.
pub fn is_lost_early(game: &Game, elapsed_ms: u32, settings: &Settings) -> bool {
    let limit_ms = 1000 * u64::from(settings.restart_within);
    u64::from(elapsed_ms) < limit_ms || has_solved_under(settings.restart_below, game)
}

fn has_solved_under(percent: u32, game: &Game) -> bool {
    // Measuring a huge board takes time, which only a player who has asked for it should spend.
    if percent == 0 {
        return false;
    }
    let Some(layout) = game.layout() else {
        return false;
    };
    let mut solved = Solved::new(layout);
    for id in game.opened_ids() {
        solved.open(layout.grid().point(id as usize));
    }
    100 * solved.count < percent as usize * bbbv(layout)
}

//! Tests that a game outlives its window.

use crate::harness::Button::{Left, Right};
use crate::harness::{Desktop, EXPERT, Minefield};

const SEEDED: &str = "--level expert --first-click opening --seed 6";

#[test]
fn a_killed_game_comes_back_where_it_stood_and_can_be_won_and_watched() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(EXPERT, SEEDED);
    let deal = Minefield::dealt(SEEDED, (10, 8));
    game.click(Left, &[deal.first_click]);
    game.click(Right, &deal.mines[..1]);
    let field_so_far = deal.after_first_click().with('F', &deal.mines[..1]);
    game.expect_field(&field_so_far);

    game.restart(EXPERT, "");
    game.expect_field(&field_so_far);
    game.click(Left, &deal.safe_cells());
    game.expect_title_with("resumed");
    game.keys("v");
    game.expect_title_with("Replay");
    game.keys("Home b");
    game.click(Left, &[deal.first_click]);
    game.expect_field(&deal.after_first_click());
}

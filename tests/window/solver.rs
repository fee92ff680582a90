//! Tests of no-guess boards and of Autoplay, through the real window.

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Desktop, EXPERT, Minefield};

#[test]
fn the_window_deals_the_no_guess_board_that_generate_prints() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let options = "--level expert --no-guess --seed 11";
    let game = desktop.launch(EXPERT, options);
    let deal = Minefield::dealt(options, (20, 3));
    game.click(Left, &[deal.first_click]);
    game.click(Left, &deal.safe_cells());
    game.expect_field(&deal.after_win());
}

#[test]
fn autoplay_wins_by_itself_and_the_game_is_marked_as_assisted() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let options = "--level beginner --no-guess --seed 3";
    let game = desktop.launch(BEGINNER, options);
    let deal = Minefield::dealt(options, (4, 4));
    game.click(Left, &[deal.first_click]);
    game.expect_field(&deal.after_first_click());
    // Autoplay is slow on purpose, so it is left only the last eight safe cells.
    let safe_cells = deal.safe_cells();
    game.click(Left, &safe_cells[..safe_cells.len() - 8]);
    game.keys("w");
    game.expect_title_with("You win");
    game.expect_title_with("assisted");
}

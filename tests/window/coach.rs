//! Tests of Undo and of board codes, through the real window and clipboard.

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Desktop, Field, Minefield, wait_for_value};

#[test]
fn a_loss_is_undone_and_its_code_deals_the_same_board_again() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let options = "--level beginner --seed 9";
    let game = desktop.launch(BEGINNER, options);
    let deal = Minefield::dealt(options, (3, 4));
    game.click(Left, &[deal.first_click, deal.mines[0]]);
    game.expect_title_with("You lose");
    game.keys("u");
    game.expect_field(&deal.after_first_click());
    game.click(Left, &deal.safe_cells());
    game.expect_title_with("assisted");

    game.keys("ctrl+c Escape F2");
    game.expect_field(&Field::covered(BEGINNER));
    game.keys("ctrl+v");
    wait_for_value("a mark on the first cell", true, || {
        game.screenshot().field() != Field::covered(BEGINNER)
    });
    game.click(Left, &[deal.first_click]);
    game.expect_field(&deal.after_first_click());
}

//! Where the window stands as it grows.

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Desktop, Game, wait_for_value};
use std::thread::sleep;
use std::time::Duration;

const PANEL_WIDTH: i32 = 156;

fn grow_for_a_hint(game: &Game) {
    let plain = game.geometry();
    game.keys("h");
    wait_for_value("the hint", true, || game.geometry().size.1 > plain.size.1);
}

#[test]
fn a_window_that_has_grown_comes_back_from_minimising_where_it_was() {
    let Some(desktop) = Desktop::start() else { return };
    let game = desktop.launch(BEGINNER, "--seed 1");
    game.click(Left, &[(3, 3)]);
    grow_for_a_hint(&game);
    let grown = game.geometry();
    game.minimise();
    game.activate();
    // The window manager's animation has to be over, for a wrong place to show.
    sleep(Duration::from_millis(500));
    wait_for_value("the window", grown, || game.geometry());
}

#[test]
fn the_window_makes_room_for_the_figures_beside_the_field() {
    let Some(desktop) = Desktop::start() else { return };
    let game = desktop.launch(BEGINNER, "--scale 1");
    let (width, _) = game.geometry().size;
    game.move_window((desktop.size.0 - width - 10, 100));
    game.keys("F5");
    wait_for_value("the width, and whether it is all on the screen", (width + PANEL_WIDTH, true), || {
        let now = game.geometry();
        (now.size.0, now.position.0 + now.size.0 <= desktop.size.0)
    });
}

#[test]
fn a_new_level_leaves_room_under_the_field_for_a_hint() {
    let Some(desktop) = Desktop::start() else { return };
    let game = desktop.launch(BEGINNER, "--scale 1");
    game.move_window((100, desktop.size.1 - game.geometry().size.1 - 40));
    game.keys("alt+g i");
    wait_for_value("room for four more lines", true, || {
        let now = game.geometry();
        now.size.0 == 280 && now.position.1 + now.size.1 + 64 <= desktop.size.1
    });
    grow_for_a_hint(&game);
}

//! Plays whole games without a mouse, with one button, and without a speaker.

use std::fs;

use tempfile::TempDir;

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Cell, Desktop, Game, Minefield, wait_for_value};

const SEEDED: &str = "--level beginner --seed 1";

#[track_caller]
fn launch_with<'a>(desktop: &'a Desktop, settings: &str) -> Game<'a> {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("settings.toml"), settings).unwrap();
    desktop.launch_in(data, BEGINNER, SEEDED)
}

/// The keys that take the cursor to a cell from anywhere, and then strike `key`.
fn keys_at((column, row): Cell, key: &str) -> String {
    format!(
        "ctrl+Home {}{}{key} ",
        "Right ".repeat(column as usize),
        "Down ".repeat(row as usize)
    )
}

#[test]
fn a_game_is_won_by_keys_alone() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, SEEDED);
    let deal = Minefield::dealt(SEEDED, (3, 4));
    game.keys(&keys_at(deal.first_click, "space"));
    for &mine in &deal.mines {
        game.keys(&keys_at(mine, "f"));
    }
    game.expect_counter("000");
    game.expect_face("smile");

    // Every cell is opened and chorded, row by row. The flags keep the mines safe.
    let one_row = format!("{} Home Down ", "Return d Right ".repeat(8));
    game.keys(&format!("ctrl+Home {}", one_row.repeat(8)));
    game.expect_title_with("You win");
    game.expect_field(&deal.after_win());
}

#[test]
fn a_game_is_won_with_the_left_button_alone() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = launch_with(&desktop, "left_click_chords = true");
    let deal = Minefield::dealt(SEEDED, (3, 4));
    let counter = game.layout.to_window(game.layout.counter_digits());
    game.click(Left, &[deal.first_click]);
    // A click on the mine counter switches flag mode on or off.
    game.click_at(Left, &[counter]);
    game.click(Left, &deal.mines);
    game.click_at(Left, &[counter]);
    let flagged = deal.after_first_click().with('F', &deal.mines);
    game.expect_field(&flagged);

    let numbers: Vec<_> = BEGINNER
        .cells()
        .filter(|&cell| flagged[cell].is_ascii_digit())
        .collect();
    game.click(Left, &numbers);
    wait_for_value("a chord's effect", true, || {
        game.screenshot().field() != flagged
    });
    game.click(Left, &deal.safe_cells());
    game.expect_field(&deal.after_win());
    game.expect_face("cool");
}

#[test]
fn sound_without_an_audio_device_plays_on() {
    let Some(mut desktop) = Desktop::start() else {
        return;
    };
    desktop.set_variable("SDL_AUDIODRIVER", "none");
    let game = launch_with(&desktop, "sound = true");
    let deal = Minefield::dealt(SEEDED, (3, 4));
    game.click(Left, &[deal.first_click, deal.mines[0]]);
    game.expect_face("dead");
    game.keys("F2");
    game.expect_face("smile");
}

#[test]
fn an_explosion_reaches_the_audio_device() {
    let Some(mut desktop) = Desktop::start() else {
        return;
    };
    // This driver writes the sound to `sdlaudio.raw` in the working directory.
    desktop.set_variable("SDL_AUDIODRIVER", "disk");
    let game = launch_with(&desktop, "sound = true");
    let deal = Minefield::dealt(SEEDED, (3, 4));
    game.click(Left, &[deal.first_click, deal.mines[0]]);
    wait_for_value("a sound's presence", true, || {
        let samples = fs::read(game.data_file("sdlaudio.raw")).unwrap_or_default();
        samples.iter().any(|&byte| byte != 0)
    });
}

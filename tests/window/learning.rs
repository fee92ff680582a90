//! Plays a lesson and a drill with real pointer events.

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Desktop, Game};
use minesweeper::{Odds, View};

/// Reads the position off the window, as the library's solver takes it.
fn position(game: &Game) -> View {
    let screenshot = game.screenshot();
    let rows = format!("{:?}", screenshot.field())
        .replace('#', "H")
        .replace('.', "0");
    let mines = screenshot.counter().parse::<usize>().unwrap() + rows.matches('F').count();
    format!("8x8x{mines}{rows}").parse().unwrap()
}

#[test]
fn a_lesson_and_a_drill_are_played_to_the_end() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--level beginner");
    game.keys("alt+c l Return");
    let clicks_on_each_board = [
        vec![(3, 3)],
        vec![(7, 6), (6, 7), (7, 7)],
        vec![(0, 0), (7, 6), (6, 7), (7, 7)],
    ];
    let example_steps_before_each_board = [3, 5, 0];
    for (index, cells) in clicks_on_each_board.iter().enumerate() {
        for _ in 0..example_steps_before_each_board[index] {
            game.expect_title_with("First steps, example");
            game.keys("Return");
        }
        game.expect_title_with(&format!("First steps, {} of 3", index + 1));
        game.click(Left, cells);
        game.expect_title_with("done");
        game.keys("Return");
    }
    game.keys("Escape alt+c i Return");
    game.expect_title_with("Drill");
    let cells: Vec<_> = Odds::of(&position(&game))
        .unwrap()
        .safe()
        .map(|cell| (cell.x as i32, cell.y as i32))
        .collect();
    game.click(Left, &cells);
    game.expect_title_with("Drill, done");
}

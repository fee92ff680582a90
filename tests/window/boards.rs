//! Tests of boards that do not fit the window.

use std::fs;

use tempfile::TempDir;

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Board, Desktop, EXPERT, Field, Point, wait_for_value};

const LARGEST: Board = Board::new(2048, 2048);

/// The text of the largest board, with a mine in each corner. A ring of eight more mines hides one safe cell, so
/// that the first click does not win.
fn board_with_mines_in_its_corners() -> String {
    let mut rows = vec![vec![b'.'; LARGEST.columns as usize]; LARGEST.rows as usize];
    let ring = Board::new(3, 3)
        .cells()
        .filter(|&cell| cell != (1, 1))
        .map(|(x, y)| (x + 999, y + 999));
    for (column, row) in ring.chain(LARGEST.corners()) {
        rows[row as usize][column as usize] = b'*';
    }
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

/// The top left pixels of the cells in the four corners of the view, in a window with both scroll bars.
fn corners_of_field((width, height): (i32, i32)) -> [Point; 4] {
    let left = 12;
    let top = 74;
    let right = width - 117;
    let bottom = height - 63;
    [(left, top), (right, top), (left, bottom), (right, bottom)]
}

#[test]
fn every_corner_of_the_largest_board_is_reached_by_keys_and_by_the_map() {
    let Some(desktop) = Desktop::with_size(800, 600) else {
        return;
    };
    let data = TempDir::new().unwrap();
    fs::write(
        data.path().join("board.txt"),
        board_with_mines_in_its_corners(),
    )
    .unwrap();
    let game = desktop.launch_scrolling(data, "board.txt");
    // Only the mines stay covered, so no other cell can take a flag.
    game.keys("Next Next space ctrl+Home f End f ctrl+End f Home f");
    game.expect_counter("008");

    let size = game.geometry().size;
    // A drag from the middle of the map to past one of its corners scrolls to that corner of the board.
    let middle_of_map = (size.0 - 44, 106);
    let left = size.0 - 90;
    let right = size.0 - 2;
    let past_the_map = [(left, 60), (right, 60), (left, 160), (right, 160)];
    for (drag_end, corner) in past_the_map.into_iter().zip(corners_of_field(size)) {
        game.point_at(middle_of_map);
        game.press(Left);
        game.point_at(drag_end);
        game.release(Left);
        wait_for_value("a flag in the corner", true, || {
            game.screenshot().shows("flag", corner)
        });
    }
}

#[test]
fn the_window_never_opens_larger_than_the_screen() {
    let Some(desktop) = Desktop::with_size(640, 480) else {
        return;
    };
    for size in ["41x41", "99x99", "2048x2048", "16384x1", "1x16384"] {
        let game =
            desktop.launch_scrolling(TempDir::new().unwrap(), &format!("--size {size} --mines 9"));
        let seen = game.geometry();
        let (left, top) = seen.position;
        let (width, height) = seen.size;
        assert!(left >= 0 && left + width <= 640, "{size}: {seen:?}");
        assert!(top >= 0 && top + height <= 480, "{size}: {seen:?}");
    }
}

#[test]
fn a_resize_brings_scroll_bars_and_takes_them_away() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(EXPERT, "--level expert --scale 1");
    let whole = game.geometry().size;
    game.expect_scroll_bars(false);
    game.resize((320, 260));
    game.expect_scroll_bars(true);
    game.resize(whole);
    game.expect_scroll_bars(false);
    game.expect_field(&Field::covered(EXPERT));
}

#[test]
fn a_maximised_window_takes_a_new_board_and_is_restored_to_fit_it() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--level beginner --scale 2");
    // At the edge of the screen, a window that has just been restored can end a pixel past it.
    game.move_window((40, 100));
    game.toggle_maximised();
    game.expect_maximised(BEGINNER);
    game.keys("alt+g e");
    game.expect_maximised(EXPERT);
    game.expect_field(&Field::covered(EXPERT));
    game.toggle_maximised();
    game.expect_window(EXPERT);
    game.expect_field(&Field::covered(EXPERT));
}

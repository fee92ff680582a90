//! Tests of hexagons and triangles, through the real window.

use tempfile::TempDir;

use crate::harness::Button::Left;
use crate::harness::{Cell, Desktop, Minefield, Point};

/// The height of the menu bar and the counters, at scale 1.
const FIELD_TOP: i32 = 74;

/// Wins Beginner by a click on each safe cell. The board is `width` pixels wide, and `pixel_of` gives a pixel of a cell,
/// from the board's top left corner.
fn win(shape: &str, width: i32, pixel_of: fn(Cell) -> Point) {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let options = format!("--level beginner --shape {shape} --seed 5");
    let deal = Minefield::dealt(&options, (3, 3));
    let game = desktop.launch_unmeasured(TempDir::new().unwrap(), &format!("{options} --scale 1"));
    let (window_width, _) = game.geometry().size;
    let in_window = |cell| {
        let (x, y) = pixel_of(cell);
        ((window_width - width) / 2 + x, FIELD_TOP + y)
    };
    let mut clicks = vec![in_window(deal.first_click)];
    clicks.extend(deal.safe_cells().into_iter().map(in_window));
    game.click_at(Left, &clicks);
    game.expect_title_with("You win");
}

#[test]
fn hexagons_are_won_by_clicks_near_their_lower_points() {
    // Each of these pixels is level with the upper points of the next row.
    win("hexagon", 170, |(column, row)| {
        (20 * column + 10 * (row % 2) + 10, 17 * row + 19)
    });
}

#[test]
fn triangles_are_won_by_clicks_near_their_left_corners() {
    // Each of these pixels is also within the box round the triangle to the left.
    win("triangle", 144, |(column, row)| {
        let points_up = (column + row) % 2 == 0;
        let down = if points_up { 28 } else { 3 };
        (16 * column + 6, 32 * row + down)
    });
}

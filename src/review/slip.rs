//! Recognises a slip of the hand, where the player aimed at a safe cell and the click slid onto a mine.

use crate::model::{Action, Event, Grid, Outcome, Pixel, Point, Replay, Transcript};

/// The release may be this many pixels past the edge of the pressed cell. Any further, and it was aimed there.
const LONGEST_SLIP_PIXELS: i32 = 3;

/// Whether the fatal click went down on a safe cell, and came up just inside the mine beside it.
pub fn is_a_slip(replay: &Replay, game: &Transcript) -> bool {
    let Some(click) = fatal_click(replay, game) else {
        return false;
    };
    let Some(pressed) = click.press.cell(game.layout.grid()) else {
        return false;
    };
    let could_be_opened = game.view.tile(pressed).is_some_and(|tile| tile.can_open());
    let was_a_good_aim = could_be_opened && !game.layout.is_mine(pressed);
    let released_at = Pixel::new(click.release.x, click.release.y);
    was_a_good_aim && is_just_outside(game.layout.grid(), released_at, pressed)
}

struct LeftClick {
    press: Event,
    release: Event,
}

/// The click that lost the game. It is `None` if the game was not lost, or was lost by a chord or a key.
fn fatal_click(replay: &Replay, game: &Transcript) -> Option<LeftClick> {
    let turn = game.ending()?;
    let is_a_plain_click = turn.opened() == [turn.clicked];
    if game.outcome != Some(Outcome::Lost) || !is_a_plain_click {
        return None;
    }
    let release = replay.event(turn.event)?;
    if release.action != Action::LeftUp {
        return None;
    }
    let press = (0..turn.event)
        .rev()
        .filter_map(|index| replay.event(index))
        .find(|event| matches!(event.action, Action::LeftDown | Action::ChordingLeftDown))?;
    Some(LeftClick { press, release })
}

/// Whether some pixel of `cell` is no further from `pixel` than a slip goes, both across and down.
fn is_just_outside(grid: Grid, pixel: Pixel, cell: Point) -> bool {
    let slides = || -LONGEST_SLIP_PIXELS..=LONGEST_SLIP_PIXELS;
    for copy in copies_of(grid, pixel) {
        for down in slides() {
            for across in slides() {
                if grid.cell_at(Pixel::new(copy.x + across, copy.y + down)) == Some(cell) {
                    return true;
                }
            }
        }
    }
    false
}

/// A pixel of the board and, if the board wraps, the same place beyond each of its edges. A pointer that slides over a
/// joining edge is recorded at the far side of the board.
fn copies_of(grid: Grid, pixel: Pixel) -> Vec<Pixel> {
    if !grid.tiling.wraps {
        return vec![pixel];
    }
    let (column_pitch, row_pitch) = grid.shape().table().pitch;
    let width = grid.width as i32 * column_pitch;
    let height = grid.height as i32 * row_pitch;
    let mut copies = Vec::new();
    for down in [-height, 0, height] {
        for across in [-width, 0, width] {
            copies.push(Pixel::new(pixel.x + across, pixel.y + down));
        }
    }
    copies
}

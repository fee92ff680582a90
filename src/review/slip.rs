//! Recognises a slip of the hand, where the player aimed at a safe cell and the click slid onto a mine.

use crate::model::{Action, CELL_PIXELS, Event, Outcome, Replay, Transcript};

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
    let slid_across = pixels_outside(click.release.x, pressed.x);
    let slid_down = pixels_outside(click.release.y, pressed.y);
    was_a_good_aim && slid_across.max(slid_down) <= LONGEST_SLIP_PIXELS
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

/// How far a pixel lies outside a column or a row of cells. It is 0 or less for a pixel inside.
fn pixels_outside(pixel: i32, column_or_row: usize) -> i32 {
    let first_pixel = column_or_row as i32 * CELL_PIXELS;
    let last_pixel = first_pixel + CELL_PIXELS - 1;
    (first_pixel - pixel).max(pixel - last_pixel)
}

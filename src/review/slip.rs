//! Tells a fault of the hand from one of the head.

use crate::model::{Action, CELL_PIXELS, Event, Outcome, Replay, Transcript};

/// How far past the edge of the pressed cell the release may be.
const JUST_INSIDE: i32 = 3;

/// Whether the fatal click went down on a safe cell, and came up just inside the mine beside it.
pub fn is_a_slip(replay: &Replay, game: &Transcript) -> bool {
    let slipped = || {
        let fatal = game.ending().filter(|turn| {
            game.outcome == Some(Outcome::Lost) && turn.opened() == [turn.clicked]
        })?;
        let release = replay
            .event(fatal.event)
            .filter(|event| event.action == Action::LeftUp)?;
        let is_press =
            |event: &Event| matches!(event.action, Action::LeftDown | Action::ChordingLeftDown);
        let press = (0..fatal.event)
            .rev()
            .filter_map(|index| replay.event(index))
            .find(is_press)?;
        let pressed = press
            .cell(game.layout.grid())
            .filter(|&cell| !game.layout.is_mine(cell))?;
        let overshoot = |pixel: i32, index: usize| {
            let start = index as i32 * CELL_PIXELS;
            (start - pixel).max(pixel - (start + CELL_PIXELS - 1))
        };
        let is_close =
            overshoot(release.x, pressed.x).max(overshoot(release.y, pressed.y)) <= JUST_INSIDE;
        Some(is_close && game.view.tile(pressed)?.can_open())
    };
    slipped().unwrap_or(false)
}

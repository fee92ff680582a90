//! Lists the clicks that a game counts, including those that did nothing.
//!
//! A game's turns leave those out. They are found here by playing the replay and watching the game's own count, so
//! the list always agrees with the figure "Clicks".

use crate::model::{Action, Arena, Click, Clicks, Playback, Point, Replay};

/// One click that is part of a game's count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountedClick {
    /// The index of the event that made the click, among the replay's events.
    pub event: usize,
    pub kind: Click,
    /// This is `None` for a click off the board.
    pub cell: Option<Point>,
    /// Whether it opened a cell, or changed a flag or a question mark.
    pub changed_the_board: bool,
}

/// The clicks of a game, in order.
pub fn counted_clicks(replay: &Replay) -> Vec<CountedClick> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    let mut clicks: Vec<CountedClick> = Vec::new();
    // This is the place in `clicks` of the latest press of the right button.
    let mut right_press = None;
    loop {
        let count_before = playback.game.clicks();
        let changes_before = playback.game.changes();
        let Some(event) = playback.step(replay) else {
            return clicks;
        };
        let count_after = playback.game.clicks();

        // Until the first cell is opened, the game resets its count whenever the board has no flag.
        if count_after.total() == 0 {
            clicks.clear();
            right_press = None;
            continue;
        }
        // The game also takes back a right press that had nothing to mark, once that turns out to start a chord.
        // Other clicks may have been made while the button was held, so the press need not be the latest click.
        if count_after.right < count_before.right
            && let Some(place) = right_press.take()
        {
            clicks.remove(place);
        }
        if let Some(kind) = kind_of_new_click(count_before, count_after) {
            if event.action == Action::RightDown {
                right_press = Some(clicks.len());
            }
            clicks.push(CountedClick {
                event: playback.played - 1,
                kind,
                cell: event.cell(replay.layout.grid()),
                changed_the_board: playback.game.changes() != changes_before,
            });
        }
    }
}

fn kind_of_new_click(before: Clicks, after: Clicks) -> Option<Click> {
    if after.double > before.double {
        Some(Click::Chord)
    } else if after.left > before.left {
        Some(Click::Open)
    } else if after.right > before.right {
        Some(Click::Flag)
    } else {
        None
    }
}

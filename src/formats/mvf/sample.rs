//! MVF records the state of the mouse from time to time. The events are the changes.

use crate::formats::ReadError;
use crate::formats::track::Track;
use crate::model::{Action, Event};

const PRESSES: [Action; 3] = [Action::LeftDown, Action::RightDown, Action::MiddleDown];
const RELEASES: [Action; 3] = [Action::LeftUp, Action::RightUp, Action::MiddleUp];

#[derive(Clone, Copy)]
pub struct Sample {
    pub time_ms: u32,
    pub x: i32,
    pub y: i32,
    /// Left, right and middle.
    pub held: [bool; 3],
}

pub fn events(samples: impl Iterator<Item = Sample>) -> Result<Vec<Event>, ReadError> {
    let mut track = Track::default();
    let (mut position, mut was_held) = (None, [false; 3]);
    for Sample {
        time_ms,
        x,
        y,
        held,
    } in samples
    {
        let motion = (position != Some((x, y))).then_some(Action::Motion);
        let presses = (0..3)
            .filter(|&button| held[button] && !was_held[button])
            .map(|button| PRESSES[button]);
        let releases = (0..3)
            .filter(|&button| was_held[button] && !held[button])
            .map(|button| RELEASES[button]);
        for action in motion.into_iter().chain(presses).chain(releases) {
            track.push(Event {
                time_ms,
                action,
                x,
                y,
            })?;
        }
        (position, was_held) = (Some((x, y)), held);
    }
    Ok(track.finish())
}

//! What the bar of a replay shows.

use super::playhead::Playhead;
use crate::app::jobs::PlayedGame;
use crate::clicks::Waste;
use crate::review::{Mark, Topic};
use crate::ui::widgets::slider::{Slider, Tick};

const COLUMNS: u32 = 40;

/// The 3BV cleared round each moment, as a share of the most.
fn pace(record: &PlayedGame, playhead: &Playhead) -> Option<Vec<f64>> {
    let (splits, first) = (record.splits()?, record.transcript.reveals().next()?);
    let started_ms = record.replay.events[first.event].time_ms;
    let solved_by = |column: u32| {
        let at_ms = playhead.time_at(f64::from(column.min(COLUMNS)) / f64::from(COLUMNS));
        at_ms
            .checked_sub(started_ms)
            .map_or(0, |elapsed_ms| splits.solved_at(elapsed_ms))
    };
    let solved: Vec<usize> = (0..COLUMNS)
        .map(|column| solved_by(column + 2) - solved_by(column.saturating_sub(1)))
        .collect();
    let most = *solved.iter().max().filter(|&&most| most > 0)?;
    Some(
        solved
            .into_iter()
            .map(|solved| solved as f64 / most as f64)
            .collect(),
    )
}

pub fn timeline(
    record: &PlayedGame,
    playhead: &Playhead,
    marks: &[Mark],
    waste: &[Waste],
) -> Slider {
    let place = |event: usize| playhead.share_at(record.replay.events[event].time_ms);
    let ticks_of = |mark: &Mark| {
        let shape = match mark.topic {
            Topic::Risk(_) => Some(Tick::Line),
            Topic::WrongFlag(_) => Some(Tick::Flag),
            Topic::Stall(..) => None,
        };
        let at = place(mark.event);
        let span = |ms: u32| {
            at - playhead.share_at(record.replay.events[mark.event].time_ms.saturating_sub(ms))
        };
        mark.pause_ms
            .map(|ms| Tick::Dash(span(ms)))
            .into_iter()
            .chain(shape)
            .map(move |shape| (at, shape))
    };
    let ticks = marks
        .iter()
        .flat_map(ticks_of)
        .chain(waste.iter().map(|waste| (place(waste.event), Tick::Notch)));
    Slider {
        at: playhead.share_at(playhead.at_ms),
        ticks: ticks.collect(),
        graph: pace(record, playhead).unwrap_or_default(),
    }
}

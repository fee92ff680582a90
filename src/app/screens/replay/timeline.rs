//! The bar under a replay: where the playhead is, a tick for each thing worth a look, and a graph of the pace.

use super::playhead::Playhead;
use crate::app::jobs::PlayedGame;
use crate::clicks::Waste;
use crate::review::{Mark, Topic};
use crate::ui::widgets::slider::{Slider, Tick};

const GRAPH_COLUMNS: u32 = 40;

pub fn timeline(
    game: &PlayedGame,
    playhead: &Playhead,
    review_marks: &[Mark],
    wasted_clicks: &[&Waste],
) -> Slider {
    let events = &game.replay.events;
    let mut ticks = Vec::new();
    for mark in review_marks {
        let time_ms = events[mark.event].time_ms;
        let place = playhead.share_at(time_ms);
        if let Some(pause_ms) = mark.pause_ms {
            let start_of_pause = playhead.share_at(time_ms.saturating_sub(pause_ms));
            ticks.push((place, Tick::Dash(place - start_of_pause)));
        }
        match mark.topic {
            Topic::Risk(_) => ticks.push((place, Tick::Line)),
            Topic::WrongFlag(_) => ticks.push((place, Tick::Flag)),
            // A stall is only a long pause, which has its dash already.
            Topic::Stall(..) => {}
        }
    }
    for waste in wasted_clicks {
        ticks.push((playhead.share_at(events[waste.event].time_ms), Tick::Notch));
    }
    Slider {
        at: playhead.share_at(playhead.at_ms()),
        ticks,
        graph: pace_graph(game, playhead).unwrap_or_default(),
    }
}

/// The height of each column of the graph, from 0 to 1. It gives `None` if there is nothing to show yet.
///
/// A column stands for the 3BV that was solved during it and its two neighbours, which smooths the graph.
fn pace_graph(game: &PlayedGame, playhead: &Playhead) -> Option<Vec<f64>> {
    let splits = game.splits()?;
    let first_click = game.transcript.reveals().next()?;
    let first_click_ms = game.replay.events[first_click.event].time_ms;
    let solved_before = |column: u32| {
        let share = f64::from(column.min(GRAPH_COLUMNS)) / f64::from(GRAPH_COLUMNS);
        match playhead.time_at(share).checked_sub(first_click_ms) {
            Some(elapsed_ms) => splits.solved_at(elapsed_ms),
            None => 0,
        }
    };
    let heights: Vec<usize> = (0..GRAPH_COLUMNS)
        .map(|column| solved_before(column + 2) - solved_before(column.saturating_sub(1)))
        .collect();
    let tallest = *heights.iter().max()?;
    if tallest == 0 {
        return None;
    }
    Some(
        heights
            .iter()
            .map(|&height| height as f64 / tallest as f64)
            .collect(),
    )
}

//! Chooses the messages for the player's average game. They are in `assets/lang/en/speed.ftl`.

use super::joining::paragraph;
use super::{percentage, status};
use crate::catalogue::{message, to_places};
use crate::training::{Average, Direction, Measure};

/// A table has this in place of a figure that does not exist.
const NO_FIGURE: &str = "-";
/// This sets a part off from the whole that stands above it.
const INDENT: &str = "    ";
const TIME_PARTS: [Measure; 3] = [Measure::Moving, Measure::Clicking, Measure::Thinking];

pub fn headings() -> [String; 5] {
    [
        message!("speed-whole-column-figure"),
        message!("speed-whole-column-game"),
        message!("speed-whole-column-share"),
        message!("speed-whole-column-bbbv"),
        message!("speed-whole-column-trend"),
    ]
}

/// The cells of a row for each average, in the order of [`headings`].
pub fn rows(averages: &[Average]) -> Vec<[String; 5]> {
    let mut rows = Vec::new();
    for average in averages {
        let measure = average.measure;
        let mut name = message!("speed-whole-name", measure = measure.name());
        if measure.whole().is_some() {
            name.insert_str(0, INDENT);
        }
        let per_game = shown(averages, average, 10.0, |average| average.per_game);
        let share = shown(averages, average, 0.01, |average| average.share);
        let per_bbbv = shown(averages, average, 1.0, |average| average.per_bbbv);
        rows.push([
            name,
            per_game.map_or(NO_FIGURE.into(), |amount| for_a_game(measure, amount)),
            share
                .map(|share| percentage(100.0 * share, 0))
                .unwrap_or_default(),
            per_bbbv.map_or(NO_FIGURE.into(), |amount| for_each_bbbv(measure, amount)),
            average
                .trend
                .map_or(NO_FIGURE.into(), |trend| direction(trend.direction)),
        ]);
    }
    rows
}

/// One figure of an average, as it is to be shown.
///
/// A part of the time is rounded to a multiple of `step` in such a way that the parts still add up to the whole: the
/// running total is rounded before the part and after it.
fn shown(
    averages: &[Average],
    average: &Average,
    step: f64,
    figure: impl Fn(&Average) -> Option<f64>,
) -> Option<f64> {
    let amount = figure(average)?;
    if !is_a_time(average.measure) {
        return Some(amount);
    }
    let before: f64 = averages
        .iter()
        .take_while(|other| other.measure != average.measure)
        .filter(|other| TIME_PARTS.contains(&other.measure))
        .filter_map(figure)
        .sum();
    let steps = ((before + amount) / step).round() - (before / step).round();
    Some(steps * step)
}

fn is_a_time(measure: Measure) -> bool {
    measure == Measure::Time || TIME_PARTS.contains(&measure)
}

fn for_a_game(measure: Measure, amount: f64) -> String {
    if is_a_time(measure) {
        status::time(amount.round() as u32)
    } else if measure == Measure::Path {
        message!("speed-whole-pixels", pixels = to_places(amount, 0))
    } else {
        to_places(amount, 1)
    }
}

fn for_each_bbbv(measure: Measure, amount: f64) -> String {
    if is_a_time(measure) {
        message!("speed-whole-milliseconds", ms = to_places(amount, 0))
    } else if measure == Measure::Path {
        message!("speed-whole-pixels", pixels = to_places(amount, 1))
    } else {
        to_places(amount, 3)
    }
}

fn direction(direction: Direction) -> String {
    match direction {
        Direction::Better => message!("speed-trend-better"),
        Direction::Steady => message!("speed-trend-steady"),
        Direction::Worse => message!("speed-trend-worse"),
        Direction::Unclear => message!("speed-trend-unclear"),
    }
}

/// Says what a measure is, and how it has changed.
pub fn explanation(average: &Average) -> String {
    let measure = average.measure;
    if average.games == 0 {
        return message!("speed-whole-no-path");
    }
    let meaning = message!(
        "speed-whole-meaning",
        measure = measure.name(),
        games = average.games
    );
    let Some(trend) = average.trend else {
        return paragraph([meaning, message!("speed-whole-no-trend")]);
    };
    let mut sentences = vec![
        meaning,
        message!(
            "speed-whole-halves",
            older = for_each_bbbv(measure, trend.older),
            newer = for_each_bbbv(measure, trend.newer)
        ),
    ];
    if trend.direction == Direction::Unclear {
        sentences.push(message!("speed-whole-unclear"));
    }
    paragraph(sentences)
}

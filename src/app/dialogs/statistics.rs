//! How the games of one size and set of rules have gone.

use super::Answer::{self, Stay};
use super::{Browse, closed_by_ok, rules_name};
use crate::model::{Rules, Spec, Verdict};
use crate::store::Statistics;
use crate::ui::dialog::{Builder, Chart, Dialog};
use crate::ui::text;
use std::collections::VecDeque;

const TITLE: &str = "Statistics";
const CHARTS: [&str; 3] = ["Time of each win", "3BV/s of each win", "Why you lost, oldest to newest"];
const TREND_BARS: usize = 12;
/// A share of fewer losses than this would be noise.
const LOSSES_A_BAR: usize = 5;

/// Opens the dialog, or renews it if it is open.
pub fn show(
    dialogs: &mut VecDeque<Dialog<Answer>>,
    categories: &[(Spec, Rules)],
    index: usize,
    figures: &Statistics,
) {
    match dialogs.iter_mut().find(|dialog| dialog.title() == TITLE) {
        Some(open) => open.renew(dialog(categories, index, open.choices()[1], figures)),
        None => dialogs.push_back(dialog(categories, index, 0, figures)),
    }
}

/// A verdict's share of all the losses, in its label, and of each run of them.
fn trend(losses: &[Verdict], verdict: Verdict) -> (String, Vec<f64>) {
    let share =
        |run: &[Verdict]| run.iter().filter(|&&loss| loss == verdict).count() as f64 / run.len() as f64;
    let bars = (losses.len() / LOSSES_A_BAR).clamp(1, TREND_BARS);
    let runs = (0..bars).map(|bar| &losses[bar * losses.len() / bars..(bar + 1) * losses.len() / bars]);
    (format!("{} {:.0}%", verdict.title(), 100.0 * share(losses)), runs.map(share).collect())
}

fn dialog(categories: &[(Spec, Rules)], index: usize, chart: usize, figures: &Statistics) -> Dialog<Answer> {
    let names =
        categories.iter().map(|&(spec, rules)| format!("{}, {}", spec.title(), rules_name(rules))).collect();
    let rate = (figures.played > 0)
        .then(|| format!(" ({:.0}%)", 100.0 * figures.won as f64 / figures.played as f64));
    let time = |rank: usize| {
        figures.best.get(rank).map_or("-".into(), |game| format!("{} s", text::seconds(game.time_ms)))
    };
    let rows = [
        ["Played".into(), figures.played.to_string(), "Best time".into(), time(0)],
        ["Won".into(), format!("{}{}", figures.won, rate.unwrap_or_default()), "Second".into(), time(1)],
        ["Streak".into(), figures.streak.to_string(), "Third".into(), time(2)],
        [
            "Longest".into(),
            figures.longest_streak.to_string(),
            "Best 3BV/s".into(),
            text::decimal(figures.best_rate),
        ],
    ];
    let drawn = match chart {
        2 if figures.losses.is_empty() => Chart::Empty("No losses yet"),
        2 => Chart::Bars(Verdict::LOSSES.map(|verdict| trend(&figures.losses, verdict)).into()),
        _ if figures.wins.is_empty() => Chart::Empty("No wins yet"),
        _ => Chart::Line(
            figures
                .wins
                .iter()
                .map(|win| if chart == 0 { as_shown(win.seconds) } else { win.bbbv_per_second })
                .collect(),
        ),
    };
    let builder = Builder::new(TITLE, 310)
        .choice("", 310, names, index, Some(Stay(Browse::Statistics)))
        .table([0, 62, 164, 246], &rows)
        .text("Known boards and assisted wins are left out.")
        .choice("", 310, CHARTS.map(String::from).into(), chart, Some(Stay(Browse::Statistics)))
        .chart(drawn, 76);
    closed_by_ok(builder)
}

/// Times are cut to hundredths everywhere, and never rounded up.
fn as_shown(seconds: f64) -> f64 {
    ((seconds * 1000.0).round() / 10.0).floor() / 100.0
}

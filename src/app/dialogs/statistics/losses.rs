//! The chart of why games were lost.
//!
//! A *verdict* is the coach's judgement of the move that lost a game. The losses that have one are cut into nearly
//! equal runs, from the oldest to the newest. Each verdict has a row with a bar for each run, which shows that
//! verdict's share of the run. So a row that falls from left to right is a kind of loss whose share is shrinking.
//!
//! A *false start* is a game that was lost or left within its first seconds, with hardly any of the board solved.

use crate::catalogue::message;
use crate::model::Verdict;
use crate::store::Statistics;
use crate::ui::widgets::chart::Chart;
use crate::words::{records, reviews};

const MOST_BARS: usize = 12;
/// A share of fewer losses than this would be mostly noise.
const LEAST_LOSSES_PER_BAR: usize = 5;

pub fn chart(statistics: &Statistics) -> Chart {
    let losses = statistics.losses();
    if !losses.is_empty() {
        let rows = Verdict::LOSSES.map(|verdict| (label(verdict, &losses), bars(verdict, &losses)));
        Chart::Bars(rows.into())
    } else if are_all_won(statistics) {
        Chart::Empty(message!("chart-no-losses"))
    } else {
        // Only games that were lost here get a verdict. Unfinished games and those of other programs do not.
        Chart::Empty(message!("chart-no-verdicts"))
    }
}

/// Takes the false starts out of the statistics, and charts the losses that remain.
pub fn chart_without_false_starts(statistics: &mut Statistics) -> Chart {
    let had_losses = !are_all_won(statistics);
    statistics.leave_out_false_starts();
    if had_losses && are_all_won(statistics) {
        return Chart::Empty(message!("chart-only-false-starts"));
    }
    chart(statistics)
}

fn are_all_won(statistics: &Statistics) -> bool {
    statistics.games.iter().all(|game| game.is_won)
}

/// The name of a verdict, with its share of the losses that have a verdict.
fn label(verdict: Verdict, losses: &[Verdict]) -> String {
    message!(
        "chart-verdict-label",
        verdict = reviews::verdict(verdict),
        percentage = records::percent(share(verdict, losses)),
    )
}

/// A verdict's share of each run of losses.
fn bars(verdict: Verdict, losses: &[Verdict]) -> Vec<f64> {
    let runs = (losses.len() / LEAST_LOSSES_PER_BAR).clamp(1, MOST_BARS);
    let start_of = |run: usize| run * losses.len() / runs;
    (0..runs)
        .map(|run| share(verdict, &losses[start_of(run)..start_of(run + 1)]))
        .collect()
}

fn share(verdict: Verdict, losses: &[Verdict]) -> f64 {
    let count = losses.iter().filter(|&&loss| loss == verdict).count();
    count as f64 / losses.len() as f64
}

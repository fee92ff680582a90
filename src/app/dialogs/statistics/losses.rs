//! The chart of why games were lost.
//!
//! A *verdict* is the coach's judgement of the move that lost a game. The losses that have one are cut into nearly
//! equal runs, from the oldest to the newest. Each verdict has a row with a bar for each run, which shows that
//! verdict's share of the run. So a row that falls from left to right is a kind of loss whose share is shrinking.
//!
//! A *false start* is a game that was lost or left within its first seconds, with hardly any of the board solved.

use super::reading::{LossBar, ReadableChart, Subjects};
use crate::catalogue::message;
use crate::model::Verdict;
use crate::store::Played;
use crate::ui::widgets::chart::{BarRow, Bars, Chart};
use crate::words::{records, reviews};

const MOST_BARS: usize = 12;
/// A share of fewer losses than this would be mostly noise.
const LEAST_LOSSES_PER_BAR: usize = 5;

pub fn chart(games: &[Played], with_false_starts: bool) -> ReadableChart {
    let is_shown = |game: &Played| with_false_starts || !game.is_false_start;
    let losses: Vec<&Played> = games
        .iter()
        .filter(|game| game.verdict.is_some() && is_shown(game))
        .collect();
    if !losses.is_empty() {
        return chart_of_verdicts(&losses);
    }
    let reason = if games.iter().all(|game| game.is_won) {
        message!("chart-no-losses")
    } else if games.iter().all(|game| game.is_won || !is_shown(game)) {
        message!("chart-only-false-starts")
    } else {
        // An unfinished game gets no verdict, and an imported loss has none until it has been analysed.
        message!("chart-no-verdicts")
    };
    ReadableChart::empty(reason)
}

/// There must be at least one loss.
fn chart_of_verdicts(losses: &[&Played]) -> ReadableChart {
    let runs = (losses.len() / LEAST_LOSSES_PER_BAR).clamp(1, MOST_BARS);
    let start_of = |run: usize| run * losses.len() / runs;
    let mut rows = Vec::new();
    let mut all_bars = Vec::new();
    for verdict in Verdict::LOSSES {
        let bars: Vec<LossBar> = (0..runs)
            .map(|run| bar(verdict, &losses[start_of(run)..start_of(run + 1)]))
            .collect();
        let with_verdict: usize = bars.iter().map(|bar| bar.with_verdict).sum();
        let label = message!(
            "chart-verdict-label",
            verdict = reviews::verdict(verdict),
            percentage = records::percent(with_verdict as f64 / losses.len() as f64),
        );
        let shares = bars
            .iter()
            .map(|bar| bar.with_verdict as f64 / bar.losses_in_run as f64)
            .collect();
        rows.push(BarRow { label, shares });
        all_bars.extend(bars);
    }
    ReadableChart {
        chart: Chart::Bars(Bars { rows, marked: None }),
        subjects: Subjects::Losses(all_bars),
    }
}

fn bar(verdict: Verdict, run: &[&Played]) -> LossBar {
    let matching = || run.iter().filter(|loss| loss.verdict == Some(verdict));
    LossBar {
        verdict,
        with_verdict: matching().count(),
        latest_id: matching().next_back().map(|loss| loss.id),
        losses_in_run: run.len(),
        first_of_run: *run[0],
        last_of_run: *run[run.len() - 1],
    }
}

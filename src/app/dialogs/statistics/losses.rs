//! The chart of why games were lost.

use crate::model::Verdict;
use crate::store::Statistics;
use crate::ui::widgets::chart::Chart;
use crate::words::{notices, records, reviews};

const MOST_BARS: usize = 12;
/// A share of fewer losses than this would be noise.
const LOSSES_A_BAR: usize = 5;

pub fn chart(figures: &Statistics) -> Chart {
    let losses = figures.losses();
    if !losses.is_empty() {
        Chart::Bars(
            Verdict::LOSSES
                .map(|verdict| trend(&losses, verdict))
                .into(),
        )
    } else if figures.games.iter().all(|game| game.is_won) {
        Chart::Empty(notices::NO_LOSSES.into())
    } else {
        // Only games that were lost here are judged: unfinished ones and other programs' are not.
        Chart::Empty(records::NO_VERDICTS.into())
    }
}

/// Takes the false starts out of the figures, and charts the losses that remain.
pub fn chart_without_false_starts(figures: &mut Statistics) -> Chart {
    let had_losses = figures.games.iter().any(|game| !game.is_won);
    figures.leave_out_false_starts();
    if had_losses && figures.games.iter().all(|game| game.is_won) {
        return Chart::Empty(records::ONLY_FALSE_STARTS.into());
    }
    chart(figures)
}

/// A verdict's share of all the losses, in its label, and of each run of them.
fn trend(losses: &[Verdict], verdict: Verdict) -> (String, Vec<f64>) {
    let share = |run: &[Verdict]| {
        run.iter().filter(|&&loss| loss == verdict).count() as f64 / run.len() as f64
    };
    let bars = (losses.len() / LOSSES_A_BAR).clamp(1, MOST_BARS);
    let runs =
        (0..bars).map(|bar| &losses[bar * losses.len() / bars..(bar + 1) * losses.len() / bars]);
    let label = format!(
        "{} {}",
        reviews::verdict(verdict),
        records::percent(share(losses))
    );
    (label, runs.map(share).collect())
}

//! The charts of a player's games.

use crate::date;
use crate::model::{Figure, Verdict};
use crate::store::{Played, Statistics, is_better};
use crate::ui::widgets::chart::{Chart, Plot, thinned};
use crate::words::{notices, reviews};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub enum Kind {
    Average(Figure),
    Records(Figure),
    Histogram,
    BestByBbbv,
    Today,
    Losses,
}

pub const KINDS: [(&str, Kind); 10] = [
    ("Time of wins, with the average of 12", Kind::Average(Figure::Time)),
    ("3BV/s of wins, with the average of 12", Kind::Average(Figure::Rate)),
    ("IOE of wins, with the average of 12", Kind::Average(Figure::Ioe)),
    ("Progress of the best time", Kind::Records(Figure::Time)),
    ("Progress of the best 3BV/s", Kind::Records(Figure::Rate)),
    ("Progress of the best IOE", Kind::Records(Figure::Ioe)),
    ("Wins by 3BV", Kind::Histogram),
    ("Best time for each 3BV", Kind::BestByBbbv),
    ("Time of today's wins", Kind::Today),
    ("Why you lost, oldest to newest", Kind::Losses),
];
const AVERAGE_OF: usize = 12;
const POINTS: usize = 400;
const TREND_BARS: usize = 12;
/// A share of fewer losses than this would be noise.
const LOSSES_A_BAR: usize = 5;

/// Times are cut to hundredths everywhere, and never rounded up.
fn seconds(ms: f64) -> f64 {
    (ms / 10.0).floor() / 100.0
}

/// Over their dates. A game that has none is left out.
fn points<'p>(wins: impl Iterator<Item = &'p Played>, figure: Figure) -> Vec<(f64, f64)> {
    let shown = |value| if figure == Figure::Time { seconds(value) } else { value };
    wins.filter_map(|win| Some((win.date_ms? as f64, shown(win.value(figure, None)?)))).collect()
}

/// As many as a chart can show, with the first and the last.
fn kept<T: Copy>(points: &[T]) -> Vec<T> {
    points.first().copied().into_iter().chain(thinned(points, POINTS)).collect()
}

/// With the days at its ends, or the times where both are one day.
fn over_dates(dots: Vec<(f64, f64)>, line: Vec<(f64, f64)>) -> Option<Plot> {
    let ends = [dots.first()?.0, line.last().or(dots.last())?.0].map(|ms| date::local(ms as i64));
    let format = if ends[0].date() == ends[1].date() { "%H:%M" } else { "%Y-%m-%d" };
    Some(Plot {
        dots: kept(&dots),
        line,
        ends: ends.map(|end| end.strftime(format).to_string()),
        ..Plot::default()
    })
}

fn averaged(points: Vec<(f64, f64)>) -> Option<Plot> {
    let average = |last: usize| {
        let run = &points[(last + 1).saturating_sub(AVERAGE_OF)..=last];
        (points[last].0, run.iter().map(|point| point.1).sum::<f64>() / run.len() as f64)
    };
    let line = kept(&(0..points.len()).collect::<Vec<_>>()).into_iter().map(average).collect();
    over_dates(points, line)
}

/// A staircase, up to the latest win.
fn records(figures: &Statistics, figure: Figure) -> Option<Plot> {
    let (all, mut best) = (points(figures.wins().filter(|win| win.is_ranked), figure), None);
    let dots: Vec<_> = all
        .iter()
        .copied()
        .filter(|&(_, value)| is_better(figure, value, best) && best.replace(value) != Some(value))
        .collect();
    let until = dots.iter().skip(1).chain(all.last()).map(|&(date, _)| date);
    let line: Vec<_> = dots.iter().zip(until).flat_map(|(&dot, date)| [dot, (date, dot.1)]).collect();
    over_dates(dots, kept(&line))
}

fn by_bbbv(values: &BTreeMap<u32, u32>, height: fn(f64) -> f64) -> Option<Plot> {
    let ends = [values.first_key_value()?.0, values.last_key_value()?.0].map(|bbbv| format!("3BV {bbbv}"));
    Some(Plot {
        columns: values.iter().map(|(&bbbv, &value)| (bbbv.into(), height(value.into()))).collect(),
        ends,
        ..Plot::default()
    })
}

pub fn today(figures: &Statistics) -> &[Played] {
    let midnight = date::last_midnight_ms();
    &figures.games[figures.games.partition_point(|game| game.date_ms < Some(midnight))..]
}

pub fn chart(figures: &Statistics, kind: Kind) -> Chart {
    let plot = match kind {
        Kind::Average(figure) => averaged(points(figures.wins(), figure)),
        Kind::Records(figure) => records(figures, figure),
        Kind::Histogram => {
            let mut wins = BTreeMap::new();
            figures.wins().for_each(|win| *wins.entry(win.bbbv).or_default() += 1);
            by_bbbv(&wins, |count| count)
        }
        Kind::BestByBbbv => by_bbbv(&figures.records.time_by_bbbv, seconds),
        Kind::Today => averaged(points(today(figures).iter().filter(|game| game.is_won), Figure::Time)),
        Kind::Losses => {
            return match &figures.losses()[..] {
                [] => Chart::Empty(notices::NO_LOSSES.into()),
                losses => Chart::Bars(Verdict::LOSSES.map(|verdict| trend(losses, verdict)).into()),
            };
        }
    };
    plot.map_or(Chart::Empty(notices::NO_WINS.into()), Chart::Plot)
}

/// A verdict's share of all the losses, in its label, and of each run of them.
fn trend(losses: &[Verdict], verdict: Verdict) -> (String, Vec<f64>) {
    let share =
        |run: &[Verdict]| run.iter().filter(|&&loss| loss == verdict).count() as f64 / run.len() as f64;
    let bars = (losses.len() / LOSSES_A_BAR).clamp(1, TREND_BARS);
    let runs = (0..bars).map(|bar| &losses[bar * losses.len() / bars..(bar + 1) * losses.len() / bars]);
    (format!("{} {:.0}%", reviews::verdict(verdict), 100.0 * share(losses)), runs.map(share).collect())
}

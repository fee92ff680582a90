//! Reads out the point or the bar of a chart that the player has picked, and says which game it opens.

use crate::catalogue::message;
use crate::model::{Figure, Verdict};
use crate::store::{Played, Ranks, WinsOfBbbv};
use crate::ui::widgets::chart::Chart;
use crate::words::{dates, decimal, reviews, seconds};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// A chart, and what each of its stops stands for.
#[derive(Default)]
pub struct ReadableChart {
    pub chart: Chart,
    pub subjects: Subjects,
}

impl ReadableChart {
    /// A chart that has nothing to show, and says why.
    pub fn empty(reason: String) -> Self {
        Self {
            chart: Chart::Empty(reason),
            subjects: Subjects::None,
        }
    }
}

/// Each list has an item for each stop of a chart.
#[derive(Default)]
pub enum Subjects {
    #[default]
    None,
    /// These are ids.
    Wins(Vec<i64>),
    Bbbvs(Vec<WinsOfBbbv>),
    Losses(Vec<LossBar>),
}

/// The losses that one bar of the chart of losses stands for.
pub struct LossBar {
    pub verdict: Verdict,
    /// How many losses of the bar's run have this verdict.
    pub with_verdict: usize,
    /// The id of the latest of those.
    pub latest_id: Option<i64>,
    pub losses_in_run: usize,
    pub first_of_run: Played,
    pub last_of_run: Played,
}

pub struct Reading {
    pub text: String,
    /// The id of the game that a click opens.
    pub game_id: Option<i64>,
}

/// `games` are those that the win is ranked among.
pub fn of_win(win: &Played, games: &[Played]) -> Reading {
    let figures = message!(
        "reading-win",
        date = day_and_time_of(win),
        seconds = seconds(win.time_ms),
        bbbv = win.bbbv,
        rate = decimal(win.value(Figure::Rate, None)),
        ioe = decimal(win.value(Figure::Ioe, None)),
    );
    let standing = match Ranks::of(win, games) {
        Some(Ranks {
            by_time,
            by_rate: Some(by_rate),
        }) => message!(
            "reading-ranks",
            place = by_time.place,
            wins = by_time.wins,
            rate_place = by_rate.place
        ),
        Some(Ranks { by_time, .. }) => {
            message!("reading-rank", place = by_time.place, wins = by_time.wins)
        }
        None if win.tags.is_ranked() => message!("reading-before-reset"),
        None => message!("reading-paused"),
    };
    Reading {
        text: format!("{figures}\n{standing}"),
        game_id: Some(win.id),
    }
}

pub fn of_bbbv(group: &WinsOfBbbv, games: &[Played]) -> Reading {
    let count = message!("reading-bbbv", wins = group.wins, bbbv = group.bbbv);
    if let Some(best) = &group.best
        && let Some(Ranks { by_time, .. }) = Ranks::of(best, games)
    {
        let fastest = message!(
            "reading-bbbv-best",
            seconds = seconds(best.time_ms),
            date = day_of(best),
            place = by_time.place,
            wins = by_time.wins,
        );
        return Reading {
            text: format!("{count}\n{fastest}"),
            game_id: Some(best.id),
        };
    }
    Reading {
        text: format!("{count}\n{}", message!("reading-bbbv-no-best")),
        game_id: Some(group.latest_id),
    }
}

pub fn of_losses(bar: &LossBar) -> Reading {
    let mut lines = vec![message!(
        "reading-losses",
        verdict = reviews::verdict(bar.verdict),
        count = bar.with_verdict,
        losses = bar.losses_in_run,
        first = day_of(&bar.first_of_run),
        last = day_of(&bar.last_of_run),
    )];
    if bar.latest_id.is_some() {
        lines.push(message!("reading-losses-latest"));
    }
    Reading {
        text: lines.join("\n"),
        game_id: bar.latest_id,
    }
}

/// What the player's clock showed at a game, as the History dialog has it.
pub fn local_date(game: &Played) -> Option<DateTime> {
    // A date that came without a time zone is stored as if it were in UTC, so reading it in UTC leaves it unchanged.
    let zone = if game.is_zoneless {
        TimeZone::UTC
    } else {
        TimeZone::system()
    };
    let moment = Timestamp::from_millisecond(game.date_ms?).ok()?;
    Some(zone.to_datetime(moment))
}

pub fn day_of(game: &Played) -> String {
    match local_date(game) {
        Some(moment) => dates::day(moment.date()),
        None => message!("chart-no-date"),
    }
}

pub fn day_and_time_of(game: &Played) -> String {
    match local_date(game) {
        Some(moment) => dates::day_and_time(moment),
        None => message!("chart-no-date"),
    }
}

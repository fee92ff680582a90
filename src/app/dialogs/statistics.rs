//! How the games of one size and set of rules have gone.

use super::dialog::{Dialog, Manner, Then};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::services::Query;
use crate::model::{Rules, Spec, Verdict};
use crate::store;
use crate::ui::arrange::{BOXED, GAP, beside, boxed, column, facts, spread};
use crate::ui::widgets::chart::Chart;
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{decimal, names, notices, reviews, status};

const CHARTS: [&str; 3] = ["Time of each win", "3BV/s of each win", "Why you lost, oldest to newest"];
const TREND_BARS: usize = 12;
/// A share of fewer losses than this would be noise.
const LOSSES_A_BAR: usize = 5;

type Category = (Spec, Rules);

pub struct Statistics {
    category: Category,
    chart: usize,
    /// Every category that has been played, and the figures of the chosen one.
    answer: Query<(Vec<Category>, store::Statistics)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Category,
    Chart,
    Ok,
}

impl Statistics {
    pub fn new(spec: Spec, cx: &Context) -> Self {
        let mut dialog = Self { category: (spec, cx.settings().rules()), chart: 0, answer: Query::default() };
        dialog.ask(cx);
        dialog
    }

    fn categories(&self) -> Vec<Category> {
        self.answer
            .get()
            .and_then(|answer| answer.as_ref().ok())
            .map_or(vec![self.category], |(all, _)| all.clone())
    }

    fn ask(&mut self, cx: &Context) {
        let ((spec, rules), known) = (self.category, self.categories());
        self.answer.renew(cx.services.archive.query(move |history| {
            let played = history.categories()?;
            let unplayed = known.iter().copied().filter(|category| !played.contains(category)).collect();
            Ok(([unplayed, played].concat(), history.statistics(spec, rules)?))
        }));
    }

    fn chart(&self) -> Chart {
        match self.answer.get() {
            None => Chart::Empty(notices::READING.into()),
            Some(Err(fault)) => Chart::Empty(fault.clone()),
            Some(Ok((_, figures))) => match self.chart {
                2 if figures.losses.is_empty() => Chart::Empty(notices::NO_LOSSES.into()),
                2 => Chart::Bars(Verdict::LOSSES.map(|verdict| trend(&figures.losses, verdict)).into()),
                _ if figures.wins.is_empty() => Chart::Empty(notices::NO_WINS.into()),
                0 => Chart::Line(figures.wins.iter().map(|win| as_shown(win.seconds)).collect()),
                _ => Chart::Line(figures.wins.iter().map(|win| win.bbbv_per_second).collect()),
            },
        }
    }
}

/// A verdict's share of all the losses, in its label, and of each run of them.
fn trend(losses: &[Verdict], verdict: Verdict) -> (String, Vec<f64>) {
    let share =
        |run: &[Verdict]| run.iter().filter(|&&loss| loss == verdict).count() as f64 / run.len() as f64;
    let bars = (losses.len() / LOSSES_A_BAR).clamp(1, TREND_BARS);
    let runs = (0..bars).map(|bar| &losses[bar * losses.len() / bars..(bar + 1) * losses.len() / bars]);
    (format!("{} {:.0}%", reviews::verdict(verdict), 100.0 * share(losses)), runs.map(share).collect())
}

/// Times are cut to hundredths everywhere, and never rounded up.
fn as_shown(seconds: f64) -> f64 {
    ((seconds * 1000.0).round() / 10.0).floor() / 100.0
}

fn totals(figures: Option<&store::Statistics>, width: i32) -> Node<Part> {
    let show = |value: &dyn Fn(&store::Statistics) -> String| figures.map_or("-".into(), value);
    let time = |rank: usize| {
        show(&|figures| figures.best.get(rank).map_or("-".into(), |game| status::time(game.time_ms)))
    };
    let won = show(&|figures| match figures.played {
        0 => "0".into(),
        played => format!("{} ({:.0}%)", figures.won, 100.0 * figures.won as f64 / played as f64),
    });
    let games = [
        ("Played", show(&|figures| figures.played.to_string())),
        ("Won", won),
        ("Streak", show(&|figures| figures.streak.to_string())),
        ("Longest streak", show(&|figures| figures.longest_streak.to_string())),
        ("Assisted", show(&|figures| format!("{} won of {}", figures.assisted_won, figures.assisted))),
    ];
    let best = [
        ("Time", time(0)),
        ("Second", time(1)),
        ("Third", time(2)),
        ("3BV/s", show(&|figures| decimal(figures.best_rate))),
    ];
    let half = (width - GAP) / 2 - BOXED.w;
    beside(
        GAP,
        [boxed("Games", facts(Font::Bold, half, games)), boxed("Best", facts(Font::Bold, half, best))],
    )
}

impl Dialog for Statistics {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(360, 270), Size::new(320, 230));

    fn title(&self) -> String {
        Command::Statistics.name()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let (all, figures) = (self.categories(), self.answer.get().and_then(|answer| answer.as_ref().ok()));
        let chosen = all.iter().position(|&category| category == self.category).unwrap_or(0);
        let names =
            all.iter().map(|&(spec, rules)| format!("{}, {}", names::board(spec), names::rules(rules)));
        let top = column(
            6,
            [
                Node::drop_down(Part::Category, names, chosen, size.w).named("Board"),
                totals(figures.map(|(_, figures)| figures), size.w),
                Node::drop_down(Part::Chart, CHARTS, self.chart, size.w).named("Chart"),
            ],
        );
        let foot = spread(
            size.w,
            Node::text(Font::Light, notices::LEFT_OUT),
            Node::button(Part::Ok, "OK").by_default(),
        );
        let chart = Size::new(size.w, size.h - top.area.h - foot.area.h - 12);
        column(6, [top, Node::new(Role::Chart(self.chart()), chart.area()), foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Category, Change::Chose(index)) => {
                self.category = self.categories().get(index).copied().unwrap_or(self.category);
                self.ask(cx);
            }
            (Part::Chart, Change::Chose(index)) => self.chart = index,
            _ => return Then::Close,
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, _: &mut Context) -> Then<Part> {
        self.answer.collect();
        Then::Stay
    }
}

//! How the games of one size and set of rules have gone.

mod charts;

use super::dialog::{Dialog, Manner, Then};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::services::Watched;
use crate::model::{Figure, Rules, Spec};
use crate::store::{self, CONTESTED, Filter, History, Records};
use crate::ui::arrange::{BOXED, GAP, beside, boxed, column, facts, row, space, spread};
use crate::ui::widgets::chart::Chart;
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{names, records};
use anyhow::Result;
use charts::KINDS;

type Category = (Spec, Rules);

/// All that the dialog shows, worked out away from the window.
#[derive(Default)]
struct Sheet {
    /// Every category that has been played.
    categories: Vec<Category>,
    totals: Vec<(&'static str, String)>,
    records: Records,
    session: String,
    charts: Vec<Chart>,
}

pub struct Statistics {
    /// The one that it opened with is listed even if it was never played.
    first: Category,
    category: Category,
    chart: usize,
    sheet: Watched<Sheet, Category>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Category,
    Chart,
    Ok,
}

fn session(figures: &store::Statistics) -> String {
    let (games, wins) = (charts::today(figures), || charts::today(figures).iter().filter(|game| game.is_won));
    let rates: Vec<f64> = wins().filter_map(|win| win.value(Figure::Rate, None)).collect();
    let mean_rate = (!rates.is_empty()).then(|| rates.iter().sum::<f64>() / rates.len() as f64);
    records::session(games.len(), wins().count(), wins().map(|win| win.time_ms).min(), mean_rate)
}

fn sheet(history: &History, &(spec, rules): &Category) -> Result<Sheet> {
    let figures = history.statistics(spec, rules, &Filter::default())?;
    let (streak, longest) = figures.streaks();
    let totals = vec![
        ("Played", figures.games.len().to_string()),
        ("Won", figures.wins().count().to_string()),
        (
            "Win rate",
            records::win_rate(figures.win_rate(), figures.results_here().count(), figures.games.len()),
        ),
        ("Streak", format!("{streak}, at best {longest}")),
        ("Assisted", format!("{} won of {}", figures.assisted_won, figures.assisted)),
    ];
    let charts = KINDS.map(|(_, kind)| charts::chart(&figures, kind)).into();
    Ok(Sheet {
        categories: history.categories()?,
        totals,
        session: session(&figures),
        charts,
        records: figures.records,
    })
}

fn record_table(records: &Records, width: i32) -> Node<Part> {
    let line = |font, name: &str, values: [String; 2]| {
        let cell = |value: String| spread(56, space(0, 0), Node::text(font, &value));
        spread(width, Node::text(Font::Bold, name), row(0, values.map(cell)))
    };
    let figure = |figure: Figure| {
        line(
            Font::Bold,
            figure.name(),
            [false, true].map(|no_flags| records::value(figure, records.best(figure, no_flags))),
        )
    };
    column(
        1,
        [line(Font::Light, "", ["Any game", "No flags"].map(String::from))]
            .into_iter()
            .chain(CONTESTED.map(figure)),
    )
}

impl Statistics {
    pub fn new(spec: Spec, cx: &Context) -> Self {
        let category = (spec, cx.settings().rules());
        Self { first: category, category, chart: 0, sheet: Watched::default() }
    }

    fn categories(&self) -> Vec<Category> {
        let played = self.sheet.get().map_or(&[][..], |sheet| &sheet.categories);
        (!played.contains(&self.first))
            .then_some(self.first)
            .into_iter()
            .chain(played.iter().copied())
            .collect()
    }
}

impl Dialog for Statistics {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(420, 292), Size::new(380, 260));

    fn title(&self) -> String {
        Command::Statistics.name()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let (all, blank) = (self.categories(), Sheet::default());
        let (sheet, half) = (self.sheet.get().unwrap_or(&blank), (size.w - GAP) / 2);
        let chosen = all.iter().position(|&category| category == self.category).unwrap_or(0);
        let names =
            all.iter().map(|&(spec, rules)| format!("{}, {}", names::board(spec), names::rules(rules)));
        let panel = |title, contents| boxed(title, space(half - BOXED.w, 69).holding([contents]));
        let games = panel("Games", facts(Font::Bold, half - BOXED.w, sheet.totals.clone()));
        let top = column(
            4,
            [
                Node::drop_down(Part::Category, names, chosen, size.w).named("Board"),
                beside(GAP, [games, panel("Records", record_table(&sheet.records, half - BOXED.w))]),
                Node::text(Font::Bold, &sheet.session),
                Node::drop_down(Part::Chart, KINDS.map(|kind| kind.0), self.chart, size.w).named("Chart"),
            ],
        );
        let foot = spread(
            size.w,
            Node::paragraph(Font::Light, records::LEFT_OUT, size.w - 80),
            Node::button(Part::Ok, "OK").by_default(),
        );
        let chart = self
            .sheet
            .or_excuse()
            .map_or_else(|excuse| Chart::Empty(excuse.into()), |sheet| sheet.charts[self.chart].clone());
        let room = Size::new(size.w, size.h - top.area.h - foot.area.h - 8);
        column(4, [top, Node::new(Role::Chart(chart), room.area()), foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, _: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Category, Change::Chose(index)) => {
                self.category = self.categories().get(index).copied().unwrap_or(self.category)
            }
            (Part::Chart, Change::Chose(index)) => self.chart = index,
            _ => return Then::Close,
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.sheet.update_for(self.category, &cx.services.archive, sheet);
        Then::Stay
    }
}

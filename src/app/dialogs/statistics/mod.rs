//! How the games of one size and set of rules have gone.

mod charts;
mod losses;

use super::dialog::{Dialog, Manner, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::date;
use crate::model::{Figure, Rules, Spec};
use crate::store::{CONTESTED, Filter, History, Records};
use crate::ui::arrange::{BOXED, GAP, beside, boxed, column, facts, row, space, spread};
use crate::ui::widgets::chart::Chart;
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{names, records};
use anyhow::Result;
use charts::{KINDS, Kind};
use jiff::tz::TimeZone;

type Category = (Spec, Rules);

pub static OPENER: Opener = Opener::new(
    || message!("menu-statistics"),
    |board, cx| open(Statistics::new(board.spec, cx), cx),
);

/// The height of what the boxes of totals and records hold.
const PANEL_HEIGHT: i32 = 83;
const ROW_GAP: i32 = 4;

/// All that the dialog shows, worked out away from the window.
#[derive(Default)]
struct Sheet {
    /// Every category that has been played.
    categories: Vec<Category>,
    totals: Vec<(&'static str, String)>,
    records: Records,
    session: String,
    /// One for each of the kinds, with the false starts in the chart of losses.
    charts: Vec<Chart>,
    losses_without_false_starts: Chart,
}

pub struct Statistics {
    /// The one that it opened with is listed even if it was never played.
    first: Category,
    category: Category,
    chart: usize,
    shows_false_starts: bool,
    sheet: Watched<Sheet, Category>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Category,
    Chart,
    FalseStarts,
    Ok,
}

fn sheet(history: &History, &(spec, rules): &Category) -> Result<Sheet> {
    let mut figures = history.statistics(spec, rules, &Filter::default())?;
    let today = figures.on_day(date::local(date::now_ms()).date(), &TimeZone::system());
    let totals = vec![
        ("Played", figures.games.len().to_string()),
        ("Of which false starts", figures.false_starts().to_string()),
        ("Won", figures.wins().count().to_string()),
        ("Win rate", records::win_rate(&figures)),
        ("Streak", records::streak(&figures)),
        (
            "Assisted",
            format!("{} won of {}", figures.assisted_won, figures.assisted),
        ),
    ];
    let charts = KINDS
        .map(|(_, kind)| charts::chart(&figures, &today, kind))
        .into();
    let losses_without_false_starts = losses::chart_without_false_starts(&mut figures);
    Ok(Sheet {
        categories: history.categories()?,
        totals,
        session: records::session(&today),
        charts,
        losses_without_false_starts,
        records: figures.records,
    })
}

fn record_table(records: &Records, width: i32) -> Node<Part> {
    let line = |font, name: &str, values: [String; 2]| {
        let cell = |value: String| spread(56, space(0, 0), Node::text(font, &value));
        spread(
            width,
            Node::text(Font::Bold, name),
            row(0, values.map(cell)),
        )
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
        [line(
            Font::Light,
            "",
            ["Any game", "No flags"].map(String::from),
        )]
        .into_iter()
        .chain(CONTESTED.map(figure)),
    )
}

impl Statistics {
    pub fn new(spec: Spec, cx: &Context) -> Self {
        // The analysis brings the verdicts of older losses up to date.
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        let category = (spec, cx.settings().rules());
        Self {
            first: category,
            category,
            chart: 0,
            shows_false_starts: false,
            sheet: Watched::default(),
        }
    }

    fn shows_losses(&self) -> bool {
        KINDS[self.chart].1 == Kind::Losses
    }

    fn chart(&self) -> Chart {
        match self.sheet.answer_or_status() {
            Err(excuse) => Chart::Empty(excuse.into()),
            Ok(sheet) if self.shows_losses() && !self.shows_false_starts => {
                sheet.losses_without_false_starts.clone()
            }
            Ok(sheet) => sheet.charts[self.chart].clone(),
        }
    }

    /// What stands under the chart, beside the OK button.
    fn footnote(&self, width: i32) -> Node<Part> {
        if !self.shows_losses() {
            return Node::paragraph(Font::Light, records::LEFT_OUT, width);
        }
        let check = Node::check(
            Part::FalseStarts,
            records::SHOW_FALSE_STARTS,
            self.shows_false_starts,
        );
        column(
            0,
            [
                check,
                Node::paragraph(Font::Light, records::FALSE_STARTS, width),
            ],
        )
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
    const MANNER: Manner = Manner::Resizable(Size::new(420, 312), Size::new(400, 290));

    fn title(&self) -> String {
        "Statistics".into()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let (all, blank) = (self.categories(), Sheet::default());
        let (sheet, half) = (self.sheet.get().unwrap_or(&blank), (size.w - GAP) / 2);
        let chosen = all
            .iter()
            .position(|&category| category == self.category)
            .unwrap_or(0);
        let names = all
            .iter()
            .map(|&(spec, rules)| format!("{}, {}", names::board(spec), names::rules(rules)));
        let panel = |title, contents| {
            boxed(
                title,
                space(half - BOXED.w, PANEL_HEIGHT).holding([contents]),
            )
        };
        let games = panel(
            "Games",
            facts(Font::Bold, half - BOXED.w, sheet.totals.clone()),
        );
        let top = column(
            ROW_GAP,
            [
                Node::drop_down(Part::Category, names, chosen, size.w).named("Board"),
                beside(
                    GAP,
                    [
                        games,
                        panel("Records", record_table(&sheet.records, half - BOXED.w)),
                    ],
                ),
                Node::text(Font::Bold, &sheet.session),
                Node::drop_down(Part::Chart, KINDS.map(|kind| kind.0), self.chart, size.w)
                    .named("Chart"),
            ],
        );
        let foot = spread(
            size.w,
            self.footnote(size.w - 70),
            Node::button(Part::Ok, "OK").by_default(),
        );
        let room = Size::new(size.w, size.h - top.area.h - foot.area.h - 2 * ROW_GAP);
        column(
            ROW_GAP,
            [top, Node::new(Role::Chart(self.chart()), room.area()), foot],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, _: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Category, Change::Chose(index)) => {
                self.category = self
                    .categories()
                    .get(index)
                    .copied()
                    .unwrap_or(self.category)
            }
            (Part::Chart, Change::Chose(index)) => self.chart = index,
            (Part::FalseStarts, _) => self.shows_false_starts = !self.shows_false_starts,
            _ => return Then::Close,
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.sheet
            .update_for(self.category, &cx.jobs.history, sheet);
        Then::Stay
    }
}

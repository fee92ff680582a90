//! The Statistics dialog, which shows totals, records and charts for one category of games.
//!
//! A *category* is a board's size and number of mines, together with a set of rules. Only the player's own games count,
//! and [`Statistics`](crate::store::Statistics) says which of those are left out.

mod charts;
mod losses;
mod overview;

use super::controls::{
    at_least_high, choice, false_starts_check_box, false_starts_explained, ok_button,
};
use super::dialog::{Dialog, FrameStyle, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::model::Spec;
use crate::store::{ANNOUNCED_FIGURES, Records};
use crate::ui::arrange::{self, BOXED, GAP, beside, boxed, column, facts, row, space, spread};
use crate::ui::widgets::chart::Chart;
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{names, records};
use charts::ChartType;
use overview::{Category, Overview};

pub static OPENER: Opener = Opener::new(
    || message!("menu-statistics"),
    |board, cx| open(StatisticsDialog::new(board.spec, cx), cx),
);

/// The height of the totals. It is kept free for them while they are being worked out.
const TOTALS_HEIGHT: i32 = 83;
/// The least width of a column of records.
const RECORD_WIDTH: i32 = 56;
const RECORD_GAP: i32 = 1;
const ROW_GAP: i32 = 4;

struct StatisticsDialog {
    /// The category that the dialog opened with. It is listed even if it has never been played.
    opening_category: Category,
    category: Category,
    chart_type: ChartType,
    /// Whether the chart of losses counts false starts, which are games that ended when they had barely begun.
    shows_false_starts: bool,
    overview: Watched<Overview, Category>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Category,
    ChartType,
    FalseStarts,
    Ok,
}

impl StatisticsDialog {
    fn new(spec: Spec, cx: &Context) -> Self {
        // The analysis brings the verdicts on older losses up to date.
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        let category = Category {
            spec,
            rules: cx.settings().rules(),
        };
        Self {
            opening_category: category,
            category,
            chart_type: ChartType::ALL[0],
            shows_false_starts: false,
            overview: Watched::default(),
        }
    }

    /// The categories to choose from.
    fn categories(&self) -> Vec<Category> {
        let mut categories = match self.overview.get() {
            Some(overview) => overview.played_categories.clone(),
            None => Vec::new(),
        };
        if !categories.contains(&self.opening_category) {
            categories.insert(0, self.opening_category);
        }
        categories
    }

    fn chart(&self) -> Chart {
        match self.overview.answer_or_status() {
            Ok(overview) => overview.chart(self.chart_type, self.shows_false_starts),
            Err(status) => Chart::Empty(status.into()),
        }
    }

    /// All that stands above the chart.
    fn head(&self, least_width: i32) -> Node<Part> {
        let blank = Overview::default();
        let overview = self.overview.get().unwrap_or(&blank);
        let boxes = totals_and_records(overview, least_width);
        let width = boxes.area.w.max(least_width);

        let category = choice(
            Part::Category,
            &self.categories(),
            self.category,
            Category::name,
            width,
        )
        .named(&message!("statistics-board"));
        let today = Node::paragraph(Font::Bold, &overview.today, width);
        let chart_type = choice(
            Part::ChartType,
            &ChartType::ALL,
            self.chart_type,
            ChartType::name,
            width,
        )
        .named(&message!("statistics-chart"));
        column(
            ROW_GAP,
            [
                category,
                boxes,
                at_least_high(Font::Bold.line(), today),
                chart_type,
            ],
        )
    }

    /// All that stands under the chart: a note on it, and the OK button.
    fn foot(&self, width: i32) -> Node<Part> {
        let ok = ok_button(Part::Ok);
        let note_width = width - ok.area.w - ROW_GAP;
        let note = if self.chart_type == ChartType::Losses {
            let check_box = false_starts_check_box(Part::FalseStarts, self.shows_false_starts);
            column(0, [check_box, false_starts_explained(note_width)])
        } else {
            let text = message!("statistics-note");
            Node::paragraph(Font::Light, &text, note_width)
        };
        spread(width, note, ok)
    }
}

impl Dialog for StatisticsDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Resizable {
        opening: Size::new(420, 312),
        least: Size::new(400, 290),
    };

    fn title(&self) -> String {
        message!("statistics-title")
    }

    fn view(&self, size: Size) -> Node<Part> {
        let head = self.head(size.w);
        let foot = self.foot(size.w);
        let chart_size = Size::new(size.w, size.h - head.area.h - foot.area.h - 2 * ROW_GAP);
        let chart = Node::new(Role::Chart(self.chart()), chart_size.area());
        column(ROW_GAP, [head, chart, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, _: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Category, Change::Chose(index)) => {
                // The history may have lost categories since the list dropped down.
                if let Some(&category) = self.categories().get(index) {
                    self.category = category;
                }
            }
            (Part::ChartType, Change::Chose(index)) => self.chart_type = ChartType::ALL[index],
            (Part::Category | Part::ChartType, _) => {}
            (Part::FalseStarts, _) => self.shows_false_starts = !self.shows_false_starts,
            (Part::Ok, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.overview
            .update_for(self.category, &cx.jobs.history, Overview::read);
        Then::StayOpen
    }
}

/// The boxes of totals and of records, side by side and equally wide.
fn totals_and_records(overview: &Overview, least_width: i32) -> Node<Part> {
    let totals = |width| facts(Font::Bold, width, overview.totals.clone());
    let records = |width| record_table(&overview.records, width);
    let half = (least_width - GAP) / 2 - BOXED.w;
    let width = totals(half).area.w.max(records(half).area.w);

    let panel = |contents| space(width, TOTALS_HEIGHT).holding([contents]);
    beside(
        GAP,
        [
            boxed(&message!("statistics-group-games"), panel(totals(width))),
            boxed(&message!("statistics-group-records"), panel(records(width))),
        ],
    )
}

/// A row for each of [`ANNOUNCED_FIGURES`], with the record among all wins and the record among those without flags.
fn record_table(records: &Records, least_width: i32) -> Node<Part> {
    let mut names = vec![Node::text(Font::Bold, "")];
    for figure in ANNOUNCED_FIGURES {
        names.push(Node::text(Font::Bold, &names::figure(figure)));
    }
    let any_game = record_column(records, &message!("statistics-any-game"), false);
    let no_flags = record_column(records, &message!("statistics-no-flags"), true);

    // The table is put together row by row, which is the order in which a screen reader should read it.
    let name_width = arrange::widest(&names);
    let mut rows = Vec::new();
    for ((name, any_game), no_flags) in names.into_iter().zip(any_game).zip(no_flags) {
        let name = space(name_width, name.area.h).holding([name]);
        rows.push(spread(least_width, name, row(0, [any_game, no_flags])));
    }
    column(RECORD_GAP, rows)
}

/// A heading and the records under it. They are equally wide, and are aligned at the right. With `no_flags`, they are
/// the records of wins without flags.
fn record_column(records: &Records, heading: &str, no_flags: bool) -> Vec<Node<Part>> {
    let mut cells = vec![Node::text(Font::Light, heading)];
    for figure in ANNOUNCED_FIGURES {
        let value = records::value(figure, records.best(figure, no_flags));
        cells.push(Node::text(Font::Bold, &value));
    }
    let width = RECORD_WIDTH.max(arrange::widest(&cells) + ROW_GAP);
    cells
        .into_iter()
        .map(|cell| spread(width, space(0, 0), cell))
        .collect()
}

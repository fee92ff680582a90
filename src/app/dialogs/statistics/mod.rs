//! The Statistics dialog, which shows totals, records and charts for one category of games in a range of dates.
//! Pointing at a chart reads it out, and a click opens the game.
//!
//! A *category* is a board's size, tiling and number of mines, together with a set of rules. Only the player's own games
//! count, and [`Statistics`](crate::store::Statistics) says which of those are left out.

mod best_times;
mod charts;
mod losses;
mod overview;
mod reading;
mod totals;

use super::controls::{
    at_least_high, choice, false_starts_check_box, false_starts_explained, ok_button,
};
use super::date_range::{DatePart, DateRange};
use super::dialog::{Dialog, FrameStyle, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::jobs::{self, PlayedGame, Watched};
use crate::app::start::{Entrance, Start};
use crate::catalogue::message;
use crate::model::Spec;
use crate::ui::arrange::{self, GAP, beside, column, row, spread};
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::list::{self, Position};
use crate::ui::widgets::scroll_bar;
use crate::ui::{Change, Font, Node, Role, Size};
use charts::ChartType;
use overview::{Category, Overview, Scope};
use reading::Reading;

pub static OPENER: Opener = Opener::new(
    || message!("menu-statistics"),
    |board, cx| open(StatisticsDialog::new(board.spec, cx), cx),
);

const ROW_GAP: i32 = 4;
/// Room is always kept for this many lines of read-out, so that the chart does not move under the pointer.
const READING_LINES: i32 = 2;

pub struct StatisticsDialog {
    /// The category that the dialog opened with. It is listed even if it has never been played.
    opening_category: Category,
    category: Category,
    dates: DateRange,
    chart_type: ChartType,
    /// Whether the chart of losses counts false starts, which are games that ended when they had barely begun.
    shows_false_starts: bool,
    /// The stop of the chart that was last pointed at or reached by a key.
    marked_stop: Option<usize>,
    table_position: Position,
    overview: Watched<Overview, Scope>,
    /// The replay that is being loaded. The dialog closes when it is ready.
    loading: jobs::Query<Start>,
    /// Whether the dialog takes up just where the last one was, as it does after a replay that it opened.
    is_coming_back: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Category,
    Dates(DatePart),
    ChartType,
    Chart,
    Table,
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
            dates: DateRange::default(),
            chart_type: ChartType::ALL[0],
            shows_false_starts: false,
            marked_stop: None,
            table_position: Position::default(),
            overview: Watched::default(),
            loading: jobs::Query::default(),
            is_coming_back: false,
        }
    }

    /// Makes the dialog that shows again when the player leaves a replay that it opened.
    pub fn after_replay(cx: &Context) -> Self {
        Self {
            is_coming_back: true,
            ..Self::new(cx.settings().spec(), cx)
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

    /// Reads out a stop of the chart, or a row of the table.
    fn read_out(&self, stop: usize) -> Option<Reading> {
        let overview = self.overview.get()?;
        overview.read_out(
            overview.chart(self.chart_type, self.shows_false_starts),
            stop,
        )
    }

    /// Starts to load the game that a stop of the chart, or a row of the table, stands for.
    fn load_game(&mut self, stop: usize, cx: &Context) {
        if let Some(id) = self.read_out(stop).and_then(|reading| reading.game_id) {
            self.loading = cx.jobs.history.query(move |history| {
                let game = PlayedGame::of(history.replay(id)?);
                Ok(Start::Replay(game, Entrance::Statistics))
            });
        }
    }

    /// This is for when the stops and the rows come to stand for other games.
    fn forget_place(&mut self) {
        self.marked_stop = None;
        self.table_position = Position::default();
    }
}

/// These build the controls.
impl StatisticsDialog {
    /// The lists that choose which games count.
    fn head(&self, least_width: i32) -> Node<Part> {
        let period = self.dates.period_list().map(&Part::Dates);
        let category = choice(
            Part::Category,
            &self.categories(),
            self.category,
            Category::name,
            least_width - period.area.w - ROW_GAP,
        )
        .named(&message!("statistics-board"));
        row(ROW_GAP, [category, period])
    }

    /// The controls that stand over the chart.
    fn chart_controls(&self, least_width: i32) -> Node<Part> {
        let mut rows = Vec::new();
        if let Some(boxes) = self.dates.boxes() {
            let at_the_right = spread(least_width, arrange::space(0, 0), boxes.map(&Part::Dates));
            rows.push(at_the_right);
        }
        let chart_type = choice(
            Part::ChartType,
            &ChartType::ALL,
            self.chart_type,
            ChartType::name,
            least_width,
        );
        rows.push(chart_type.named(&message!("statistics-chart")));
        column(ROW_GAP, rows)
    }

    fn chart(&self, size: Size) -> Node<Part> {
        let chart = match self.overview.answer_or_status() {
            Ok(overview) => {
                let readable = overview.chart(self.chart_type, self.shows_false_starts);
                readable.chart.clone().with_mark(self.marked_stop)
            }
            Err(status) => Chart::Empty(status.into()),
        };
        Node::control(
            Part::Chart,
            Role::Chart(chart),
            &self.chart_type.name(),
            size.area(),
        )
    }

    fn table(&self, size: Size) -> Node<Part> {
        let rows_shown = list::rows_in(size.h, true);
        let position = self.table_position;
        let list = match self.overview.answer_or_status() {
            Ok(overview) => {
                let notice = message!("chart-no-wins");
                best_times::table(&overview.games.by_bbbv, position, rows_shown, &notice)
            }
            Err(status) => best_times::table(&[], position, rows_shown, status),
        };
        let width = size.w.max(list.least_width() + scroll_bar::THICKNESS);
        arrange::list(Part::Table, list, Size::new(width, size.h))
    }

    /// The text under the chart: what is wrong with the dates, or else the read-out, or else how to get one.
    fn reading_text(&self) -> String {
        if let Some(fault) = self.dates.fault() {
            return fault;
        }
        let stop = if self.chart_type == ChartType::BestTimesTable {
            Some(self.table_position.cursor)
        } else {
            self.marked_stop
        };
        if let Some(reading) = stop.and_then(|stop| self.read_out(stop)) {
            return reading.text;
        }
        let has_stops = self.overview.get().is_some_and(|overview| {
            let readable = overview.chart(self.chart_type, self.shows_false_starts);
            readable.chart.stop_count() > 0
        });
        let plots_each_win = matches!(
            self.chart_type,
            ChartType::Times | ChartType::Rates | ChartType::Ioes | ChartType::TodaysTimes
        );
        if has_stops && plots_each_win {
            message!("reading-invitation-to-wins")
        } else if has_stops {
            message!("reading-invitation")
        } else {
            String::new()
        }
    }

    /// All that stands under the chart: its read-out, today's games, a note and the OK button.
    fn foot(&self, width: i32) -> Node<Part> {
        let reading = Node::paragraph(Font::Bold, &self.reading_text(), width);
        let ok = ok_button(Part::Ok);
        let note_width = width - ok.area.w - ROW_GAP;
        let today = self.overview.get().map_or("", |overview| &overview.today);
        let today = Node::paragraph(Font::Light, today, note_width);
        let note = if self.chart_type == ChartType::Losses {
            let check_box = false_starts_check_box(Part::FalseStarts, self.shows_false_starts);
            let explanation = false_starts_explained(note_width - check_box.area.w - GAP);
            row(GAP, [check_box, explanation])
        } else if self.chart_type == ChartType::BestTimesTable {
            Node::paragraph(Font::Light, &message!("statistics-table-note"), note_width)
        } else {
            Node::paragraph(Font::Light, &message!("statistics-note"), note_width)
        };
        let notes = column(0, [at_least_high(Font::Light.line(), today), note]);
        column(
            ROW_GAP,
            [
                at_least_high(READING_LINES * Font::Bold.line(), reading),
                spread(width, notes, ok),
            ],
        )
    }

    /// The height of the chart or the table, which is all that the other controls leave.
    fn chart_height(&self, size: Size) -> i32 {
        let others = [self.head(size.w), self.chart_controls(0), self.foot(size.w)];
        size.h - others.iter().map(|node| node.area.h + ROW_GAP).sum::<i32>()
    }
}

impl Dialog for StatisticsDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Resizable {
        opening: Size::new(514, 304),
        least: Size::new(500, 300),
    };
    const IS_REMEMBERED: bool = true;

    fn title(&self) -> String {
        message!("statistics-title")
    }

    fn view(&self, size: Size) -> Node<Part> {
        let blank = Overview::default();
        let overview = self.overview.get().unwrap_or(&blank);
        let boxes = totals::boxes(overview, self.dates.days().is_limited());
        let controls = self.chart_controls(size.w - boxes.area.w - GAP);
        let chart_size = Size::new(controls.area.w, self.chart_height(size));
        let chart = if self.chart_type == ChartType::BestTimesTable {
            self.table(chart_size)
        } else {
            self.chart(chart_size)
        };
        let middle = beside(GAP, [boxes, column(ROW_GAP, [controls, chart])]);
        column(ROW_GAP, [self.head(size.w), middle, self.foot(size.w)])
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Category, Change::Chose(index)) => {
                // The history may have lost categories since the list dropped down.
                if let Some(&category) = self.categories().get(index) {
                    self.category = category;
                    self.forget_place();
                }
            }
            (Part::Dates(part), change) => {
                self.dates.update(part, change);
                self.forget_place();
            }
            (Part::ChartType, Change::Chose(index)) => {
                self.chart_type = ChartType::ALL[index];
                self.forget_place();
            }
            (Part::Chart, Change::Selected(stop, _)) => self.marked_stop = Some(stop),
            (Part::Chart | Part::Table, Change::Opened(stop)) => self.load_game(stop, cx),
            (Part::Table, change) => {
                let rows_shown = list::rows_in(self.chart_height(size), true);
                self.table_position.follow(&change, rows_shown);
            }
            (Part::Category | Part::ChartType | Part::Chart, _) => {}
            (Part::FalseStarts, _) => {
                self.shows_false_starts = !self.shows_false_starts;
                self.forget_place();
            }
            (Part::Ok, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        let scope = Scope {
            category: self.category,
            days: self.dates.days(),
        };
        self.overview
            .update_for(scope, &cx.jobs.history, Overview::read);
        match self.loading.receive() {
            Some(Ok(start)) => {
                cx.show(start);
                return Then::Close;
            }
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
        if self.is_coming_back {
            self.is_coming_back = false;
            let is_table = self.chart_type == ChartType::BestTimesTable;
            return Then::Focus(if is_table { Part::Table } else { Part::Chart });
        }
        Then::StayOpen
    }

    fn inherit(&mut self, previous: Self, _: &Context) {
        if self.is_coming_back {
            *self = Self {
                is_coming_back: true,
                ..previous
            };
            self.overview.ask_again();
        }
    }
}

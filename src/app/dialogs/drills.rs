//! The Drills dialog, which shows the player's rating and scores, and starts a course of drills.
//!
//! A *drill* is one position to solve, and a *course* is a run of them. The first row of its table is the mixed course.
//! Each further row is a course in one pattern.

use super::controls::{NO_VALUE, close_button, start_button};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::solver::{Pattern, percent};
use crate::store::progress::drills::{self, DrillResults, Score};
use crate::ui::arrange::{GAP, beside, column, row, spread, table};
use crate::ui::widgets::chart::{Chart, Plot, thinned};
use crate::ui::widgets::list::{Column, List};
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{percentage, proofs, status};

pub static OPENER: Opener = Opener::new(
    || message!("menu-drills"),
    |_, cx| open(DrillsDialog::default(), cx),
);

const ROWS: usize = 1 + Pattern::PROVED.len();
const TABLE_WIDTH: i32 = 246;
const PATTERN_WIDTH: i32 = 92;
const NUMBER_WIDTH: i32 = 46;
const CHART_WIDTH: i32 = 200;
const GAP_BY_CHART: i32 = 4;
/// The chart is too narrow to show more points than this.
const CHART_POINTS: usize = 160;

#[derive(Default)]
struct DrillsDialog {
    results: Watched<DrillResults>,
    selected_row: usize,
    /// The point of the chart that is being read out, counted in rated drills.
    marked_stop: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Table,
    Chart,
    Start,
    Close,
}

impl DrillsDialog {
    fn score_table(&self) -> Node<Part> {
        // Every score is zero until the history has answered.
        let results = self.results.get();
        let mixed = results.map(|results| results.mixed).unwrap_or_default();
        let by_pattern = results.map(|results| results.scores).unwrap_or_default();

        let mut rows = vec![score_row(message!("drills-mixed"), mixed)];
        for (pattern, score) in Pattern::PROVED.into_iter().zip(by_pattern) {
            rows.push(score_row(proofs::pattern_name(pattern), score));
        }
        let columns = vec![
            Column::text(message!("drills-column-pattern"), PATTERN_WIDTH),
            Column::numeric(message!("drills-column-tried"), NUMBER_WIDTH),
            Column::numeric(message!("drills-column-right"), NUMBER_WIDTH),
            Column::numeric(message!("drills-column-speed"), NUMBER_WIDTH),
        ];
        let list = List::with_columns(columns, rows, self.selected_row).fitted_to_cells();
        table(
            Part::Table,
            &message!("drills-table"),
            list,
            TABLE_WIDTH,
            ROWS,
        )
    }

    /// The present rating, over a chart of how it has changed. Together they are `height` high.
    fn rating_panel(&self, height: i32) -> Node<Part> {
        let rating = match self
            .results
            .get()
            .and_then(|results| results.ratings.last())
        {
            Some(rating) => rating.to_string(),
            None => NO_VALUE.into(),
        };
        let heading = Node::text(Font::Bold, &message!("drills-rating", rating = rating));

        let (chart, width) = match self.results.answer_or_status() {
            Ok(results) => {
                let chart = rating_chart(&results.ratings).with_mark(self.marked_stop);
                let width = CHART_WIDTH.max(chart.least_width());
                (chart, width)
            }
            // An error can be of any length, so it is shortened rather than let the dialog grow.
            Err(status) => (Chart::Empty(status.into()), CHART_WIDTH),
        };
        let reading = Node::text(Font::Light, &self.reading().unwrap_or_default());
        let text_height = heading.area.h + reading.area.h + 2 * GAP_BY_CHART;
        let area = Size::new(width, height - text_height).area();
        let name = message!("drills-chart");
        let chart = Node::control(Part::Chart, Role::Chart(chart), &name, area);
        column(GAP_BY_CHART, [heading, chart, reading])
    }

    /// What the marked point of the chart stands for.
    fn reading(&self) -> Option<String> {
        let drills = self.marked_stop?;
        let rating = self.results.get()?.ratings.get(drills)?.to_string();
        Some(message!(
            "drills-chart-reading",
            drills = drills,
            rating = rating
        ))
    }

    fn start_course(&self, cx: &mut Context) -> Then<Part> {
        let course = match self.selected_row {
            0 => Course::Mixed,
            row => Course::Pattern(Pattern::PROVED[row - 1]),
        };
        cx.request(Request::LoadDrill(course));
        Then::Close
    }
}

impl Dialog for DrillsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("drills-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let scores = self.score_table();
        let rating = self.rating_panel(scores.area.h);
        let top = beside(GAP, [scores, rating]);

        let note = Node::text(Font::Light, &message!("drills-note"));
        let buttons = row(GAP, [start_button(Part::Start), close_button(Part::Close)]);
        let foot = spread(top.area.w, note, buttons);
        column(GAP, [top, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Start, _) | (Part::Table, Change::Opened(_)) => return self.start_course(cx),
            (Part::Table, Change::Selected(row, _)) => self.selected_row = row,
            (Part::Chart, Change::Selected(stop, _)) => self.marked_stop = Some(stop),
            (Part::Table | Part::Chart, _) => {}
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.results.update(&cx.jobs.history, drills::results);
        Then::StayOpen
    }
}

fn score_row(course: String, score: Score) -> Vec<String> {
    let right = if score.tried == 0 {
        NO_VALUE.into()
    } else {
        percentage(percent(score.solved as f64 / score.tried as f64).into(), 0)
    };
    let speed = score.median_ms.map_or(NO_VALUE.into(), status::time);
    vec![course, score.tried.to_string(), right, speed]
}

/// Charts the ratings. The first is the one that everyone starts with, and each rated drill has added another.
fn rating_chart(ratings: &[i32]) -> Chart {
    let rated_drills = ratings.len() - 1;
    if rated_drills == 0 {
        return Chart::Empty(message!("drills-chart-empty"));
    }
    let points: Vec<_> = (0..)
        .zip(ratings)
        .map(|(drills_done, &rating)| (f64::from(drills_done), f64::from(rating)))
        .collect();
    Chart::Plot(Plot {
        line: thinned(&points, CHART_POINTS),
        stops: points.into(),
        ends: [
            message!("drills-chart-start"),
            message!("drills-chart-end", drills = rated_drills),
        ],
        ..Plot::default()
    })
}

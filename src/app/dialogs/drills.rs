//! The player's rating and scores, and the way into a course of drills.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::solver::{Pattern, percent};
use crate::store::progress::course::Course;
use crate::store::progress::drills::{self, Record, Score};
use crate::ui::arrange::{GAP, beside, column, row, spread, table};
use crate::ui::widgets::chart::{Chart, Plot, thinned};
use crate::ui::widgets::list::List;
use crate::ui::{Change, Font, Node, Role, Size};
use crate::words::{count, proofs, status, training};

pub static OPENER: Opener = Opener::new(
    || message!("menu-drills"),
    |_, cx| open(Drills::default(), cx),
);

const TABLE_WIDTH: i32 = 246;
const CHART_WIDTH: i32 = 200;
const COLUMNS: [(&str, i32, bool); 4] = [
    ("Pattern", 92, false),
    ("Tried", 46, true),
    ("Right", 46, true),
    ("Speed", 0, true),
];
const ROWS: usize = Pattern::PROVED.len() + 1;
const CHART_POINTS: usize = 160;

#[derive(Default)]
pub struct Drills {
    record: Watched<Record>,
    /// The first row is the mixed course.
    cursor: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    List,
    Start,
    Close,
}

fn cells(
    name: &str,
    Score {
        tried,
        solved,
        median_ms,
    }: Score,
) -> Vec<String> {
    let right = if tried == 0 {
        "-".into()
    } else {
        format!("{}%", percent(solved as f64 / tried as f64))
    };
    vec![
        name.into(),
        tried.to_string(),
        right,
        median_ms.map_or("-".into(), status::time),
    ]
}

impl Drills {
    fn chart(&self) -> Chart {
        match self.record.answer_or_status() {
            Err(excuse) => Chart::Empty(excuse.into()),
            Ok(record) if record.ratings.len() == 1 => Chart::Empty(training::NO_DRILLS.into()),
            Ok(Record { ratings, .. }) => {
                let points: Vec<_> = (0..)
                    .zip(ratings)
                    .map(|(x, &rating)| (f64::from(x), f64::from(rating)))
                    .collect();
                let ends = [
                    "At first".into(),
                    format!("After {}", count(ratings.len() - 1, "rated drill")),
                ];
                Chart::Plot(Plot {
                    line: thinned(&points, CHART_POINTS),
                    ends,
                    ..Plot::default()
                })
            }
        }
    }
}

impl Dialog for Drills {
    type Part = Part;

    fn title(&self) -> String {
        "Drills".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let (mixed, scores) = self
            .record
            .get()
            .map(|record| (record.mixed, record.scores))
            .unwrap_or_default();
        let patterns = Pattern::PROVED
            .into_iter()
            .zip(scores)
            .map(|(pattern, score)| cells(proofs::title(pattern), score));
        let list = List::table(
            &COLUMNS,
            [cells("Mixed", mixed)]
                .into_iter()
                .chain(patterns)
                .collect(),
            self.cursor,
        );
        let rating = self
            .record
            .get()
            .and_then(|record| record.ratings.last())
            .map_or("-".into(), i32::to_string);
        let chart = Node::new(
            Role::Chart(self.chart()),
            Size::new(CHART_WIDTH, List::height_of(ROWS) - 17).area(),
        );
        let rating = column(
            4,
            [
                Node::text(Font::Bold, &format!("Your rating: {rating}")),
                chart,
            ],
        );
        let buttons = row(
            GAP,
            [
                Node::button(Part::Start, "&Start").by_default(),
                Node::button(Part::Close, "Close"),
            ],
        );
        let top = beside(
            GAP,
            [
                table(Part::List, "Patterns", list, TABLE_WIDTH, ROWS),
                rating,
            ],
        );
        let foot = spread(
            top.area.w,
            Node::text(Font::Light, training::DRILLS),
            buttons,
        );
        column(GAP, [top, foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Start, _) | (_, Change::Opened(_)) => {
                let course = self
                    .cursor
                    .checked_sub(1)
                    .map_or(Course::Mixed, |row| Course::Pattern(Pattern::PROVED[row]));
                cx.request(Request::LoadDrill(course));
            }
            (Part::Close, _) => {}
            (_, change) => {
                if let Change::Selected(row, _) = change {
                    self.cursor = row;
                }
                return Then::Stay;
            }
        }
        Then::Close
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.record.update(&cx.jobs.history, drills::record);
        Then::Stay
    }
}

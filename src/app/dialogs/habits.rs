//! Which patterns cost the player time.

use super::analysing::bar_or;
use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::model::Level;
use crate::solver::Pattern;
use crate::store::Filter;
use crate::store::progress::course::Course;
use crate::store::progress::paces;
use crate::training::{Habit, habits};
use crate::ui::arrange::{GAP, column, row, space, spread, table};
use crate::ui::widgets::list::List;
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, speed};

pub static OPENER: Opener = Opener::new(
    || message!("menu-habits"),
    |board, cx| open(Habits::new(board.spec.level(), cx), cx),
);

const WIDTH: i32 = 440;
/// The width of each, and whether it holds numbers.
const COLUMNS: [(i32, bool); 6] = [
    (92, false),
    (94, true),
    (56, false),
    (54, true),
    (58, true),
    (0, true),
];

pub struct Habits {
    /// `None` is the custom boards.
    level: Option<Level>,
    /// With the number of games behind them.
    habits: Watched<(Vec<Habit>, usize), Option<Level>>,
    progress: Option<(usize, usize)>,
    cursor: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    List,
    Level,
    Drill,
    Close,
}

impl Habits {
    pub fn new(level: Option<Level>, cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            level,
            habits: Watched::default(),
            progress: None,
            cursor: 0,
        }
    }

    fn chosen(&self) -> Option<&Habit> {
        self.habits.get()?.0.get(self.cursor)
    }

    fn course(&self) -> Option<Course> {
        let pattern = self
            .chosen()
            .map(|habit| habit.pattern)
            .filter(|&pattern| pattern != Pattern::Guess)?;
        Some(Course::Stalls {
            pattern,
            level: self.level,
            done: 0,
        })
    }
}

impl Dialog for Habits {
    type Part = Part;

    fn title(&self) -> String {
        "Habits".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let (habits, games) = self
            .habits
            .get()
            .map_or((&[][..], 0), |(habits, games)| (habits, *games));
        let notice = self
            .habits
            .answer_or_status()
            .err()
            .or(self.progress.map(|_| ""))
            .unwrap_or(speed::NO_HABITS)
            .into();
        let columns: [_; 6] =
            std::array::from_fn(|at| (speed::HABIT_HEADINGS[at], COLUMNS[at].0, COLUMNS[at].1));
        let rows = habits
            .iter()
            .map(|habit| speed::habit_row(habit).into())
            .collect();
        let list = List {
            notice,
            ..List::table(&columns, rows, self.cursor)
        };
        let words = Node::paragraph(
            Font::Bold,
            &self
                .chosen()
                .map(|habit| speed::habit(habit, games, self.cursor == 0))
                .unwrap_or_default(),
            WIDTH,
        );
        let levels = Level::ALL.map(names::level).into_iter().chain(["Custom"]);
        let level = Node::drop_down(
            Part::Level,
            levels,
            self.level.map_or(Level::ALL.len(), |level| level as usize),
            110,
        )
        .named("Board");
        let buttons = [
            Node::button(Part::Drill, "&Drill These Moves")
                .by_default()
                .enabled(self.course().is_some()),
            Node::button(Part::Close, "Close"),
        ];
        column(
            5,
            [
                space(WIDTH, 39).holding([words]),
                table(Part::List, "Patterns", list, WIDTH, Pattern::ALL.len()),
                bar_or(self.progress, speed::HABITS, WIDTH),
                spread(WIDTH, level, row(GAP, buttons)),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change, self.course()) {
            (Part::Close, ..) => return Then::Close,
            (Part::Drill, _, Some(course)) | (_, Change::Opened(_), Some(course)) => {
                cx.request(Request::LoadDrill(course));
                return Then::Close;
            }
            (_, Change::Chose(index), _) => {
                (self.level, self.cursor) = (Level::ALL.get(index).copied(), 0)
            }
            (_, Change::Selected(row, _), _) => self.cursor = row,
            _ => {}
        }
        Then::Stay
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.progress = cx.jobs.background_analysis.progress();
        self.habits
            .update_for(self.level, &cx.jobs.history, |history, &level| {
                let games = paces::games(
                    history,
                    &Filter {
                        level: Some(level),
                        ..Filter::default()
                    },
                    paces::RECENT,
                )?;
                Ok((habits(&games), games.len()))
            });
        Then::Stay
    }
}

//! The list of lessons.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::app::jobs::Watched;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::store::progress;
use crate::training::{Lesson, lessons};
use crate::ui::arrange::{GAP, column, row, spread, table};
use crate::ui::widgets::list::List;
use crate::ui::{Change, Font, Node, Size};
use crate::words::training;

pub static OPENER: Opener = Opener::new(
    || message!("menu-lessons"),
    |_, cx| open(Lessons::default(), cx),
);

const WIDTH: i32 = 420;
const COLUMNS: [(&str, i32, bool); 3] = [
    ("Lesson", 130, false),
    ("What it teaches", 246, false),
    ("Done", 0, false),
];

#[derive(Default)]
pub struct Lessons {
    done: Watched<Vec<String>>,
    /// Until the player chooses, it is the first that is not done.
    chosen: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    List,
    Start,
    Close,
}

impl Lessons {
    fn is_done(&self, lesson: &Lesson) -> bool {
        self.done
            .get()
            .is_some_and(|done| done.contains(&lesson.id))
    }

    fn first_undone(&self) -> Option<usize> {
        lessons().iter().position(|lesson| !self.is_done(lesson))
    }

    fn cursor(&self) -> usize {
        self.chosen.or(self.first_undone()).unwrap_or(0)
    }
}

impl Dialog for Lessons {
    type Part = Part;

    fn title(&self) -> String {
        "Lessons".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let cells = |(number, lesson): (usize, &Lesson)| {
            vec![
                format!("{number}. {}", lesson.title),
                lesson.about.clone(),
                if self.is_done(lesson) { "Yes" } else { "" }.into(),
            ]
        };
        let list = List::table(
            &COLUMNS,
            (1..).zip(lessons()).map(cells).collect(),
            self.cursor(),
        );
        let note = if self.first_undone().is_some() {
            training::LESSONS
        } else {
            training::ALL_LESSONS_DONE
        };
        let buttons = row(
            GAP,
            [
                Node::button(Part::Start, "&Start").by_default(),
                Node::button(Part::Close, "Close"),
            ],
        );
        column(
            GAP,
            [
                table(Part::List, "Lessons", list, WIDTH, lessons().len()),
                spread(WIDTH, Node::text(Font::Light, note), buttons),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Start, _) | (_, Change::Opened(_)) => cx.show(Start::Lesson(self.cursor(), 0)),
            (Part::Close, _) => {}
            (_, change) => {
                if let Change::Selected(row, _) = change {
                    self.chosen = Some(row);
                }
                return Then::Stay;
            }
        }
        Then::Close
    }

    fn collect(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.done.update(&cx.jobs.history, progress::lessons::done);
        Then::Stay
    }
}

//! The Lessons dialog, which lists the lessons, shows which are done, and starts one.

use super::controls::{close_button, start_button, yes_or_blank};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::jobs::Watched;
use crate::app::start::Start;
use crate::catalogue::message;
use crate::store::progress;
use crate::training::{Lesson, lessons};
use crate::ui::arrange::{GAP, column, row, spread, table};
use crate::ui::widgets::list::{Column, List};
use crate::ui::{Change, Font, Node, Size};

pub static OPENER: Opener = Opener::new(
    || message!("menu-lessons"),
    |_, cx| open(LessonsDialog::default(), cx),
);

const LEAST_WIDTH: i32 = 420;
const TITLE_WIDTH: i32 = 130;
const SUBJECT_WIDTH: i32 = 246;

#[derive(Default)]
pub struct LessonsDialog {
    /// The ids of the lessons that the player has finished.
    done: Watched<Vec<String>>,
    /// The row that the player has selected, if they have done so yet.
    chosen_row: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Table,
    Start,
    Close,
}

impl LessonsDialog {
    fn is_done(&self, lesson: &Lesson) -> bool {
        self.done.get().is_some_and(|ids| ids.contains(&lesson.id))
    }

    fn first_not_done(&self) -> Option<usize> {
        lessons().iter().position(|lesson| !self.is_done(lesson))
    }

    /// Until the player chooses a lesson, the first one that is not done is selected.
    fn selected_row(&self) -> usize {
        self.chosen_row.or(self.first_not_done()).unwrap_or(0)
    }

    fn lesson_table(&self) -> Node<Part> {
        let columns = vec![
            Column::text(message!("lessons-column-lesson"), TITLE_WIDTH),
            Column::text(message!("lessons-column-subject"), SUBJECT_WIDTH),
            Column::text(message!("lessons-column-done"), 0),
        ];
        let mut rows = Vec::new();
        for (index, lesson) in lessons().iter().enumerate() {
            let title = message!(
                "lessons-numbered-title",
                number = index + 1,
                title = lesson.title()
            );
            rows.push(vec![
                title,
                lesson.about(),
                yes_or_blank(self.is_done(lesson)),
            ]);
        }
        let list = List::with_columns(columns, rows, self.selected_row()).fitted_to_cells();
        table(
            Part::Table,
            &message!("lessons-table"),
            list,
            LEAST_WIDTH,
            lessons().len(),
        )
    }
}

impl Dialog for LessonsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("lessons-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let table = self.lesson_table();
        let note = if self.first_not_done().is_some() {
            message!("lessons-note")
        } else {
            message!("lessons-all-done")
        };
        let buttons = row(GAP, [start_button(Part::Start), close_button(Part::Close)]);
        let foot = spread(table.area.w, Node::text(Font::Light, &note), buttons);
        column(GAP, [table.at_least_wide(foot.area.w), foot])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Start, _) | (Part::Table, Change::Opened(_)) => {
                cx.show(Start::Lesson(self.selected_row()));
                return Then::Close;
            }
            (Part::Table, Change::Selected(row, _)) => self.chosen_row = Some(row),
            (Part::Table, _) => {}
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.done.update(&cx.jobs.history, progress::lessons::done);
        Then::StayOpen
    }
}

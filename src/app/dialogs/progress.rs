//! The Progress dialog, which shows how far the player has come on the path, and the one thing to do next.

use super::controls::{NO_VALUE, at_least_high, close_button, start_button, yes_or_blank};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::app::path;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::date;
use crate::store::History;
use crate::store::progress;
use crate::store::progress::mistakes::{self, MistakeFilter};
use crate::training::{Milestone, PathProgress, Stage, path_lessons};
use crate::ui::arrange::{BOXED, GAP, boxed, centred, column, row, spread, table};
use crate::ui::widgets::list::{Column, List};
use crate::ui::{Change, Font, Node, Size};
use crate::words;
use anyhow::Result;

pub static OPENER: Opener = Opener::new(
    || message!("menu-progress"),
    |_, cx| open(ProgressDialog::default(), cx),
);

const LEAST_WIDTH: i32 = 380;
const TOPIC_WIDTH: i32 = 140;
const STATE_WIDTH: i32 = 56;
const BAR_WIDTH: i32 = 160;
/// There is always room for this many lines on what to do, so that the dialog keeps its height.
const TASK_LINES: i32 = 2;
const SECTION_GAP: i32 = 6;

#[derive(Default)]
pub struct ProgressDialog {
    standing: Watched<Standing>,
    /// The lesson whose row the player has selected, if they have done so.
    chosen_row: Option<usize>,
}

struct Standing {
    path: PathProgress,
    /// How many of the player's own mistakes could be drilled now.
    mistakes_waiting: usize,
}

impl Standing {
    fn read(history: &History) -> Result<Self> {
        let reached = progress::lessons::done(history)?;
        let counts = mistakes::counts(history, MistakeFilter::default(), date::now_ms())?;
        Ok(Self {
            path: PathProgress { reached },
            mistakes_waiting: counts.new + counts.due,
        })
    }
}

/// What Start does.
enum Plan {
    Reach(Milestone),
    /// The path is finished, and this many mistakes are waiting.
    DrillMistakes(usize),
    DrillMixed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Table,
    Start,
    Close,
}

impl ProgressDialog {
    /// Nothing is reached until the history has answered.
    fn path(&self) -> PathProgress {
        let standing = self.standing.get();
        standing.map_or_else(PathProgress::default, |standing| standing.path.clone())
    }

    fn plan(&self) -> Plan {
        let path = self.path();
        if let Some(row) = self.chosen_row {
            return Plan::Reach(path.next_in(row).unwrap_or(Milestone::Lesson(row)));
        }
        if let Some(milestone) = path.next() {
            return Plan::Reach(milestone);
        }
        match self
            .standing
            .get()
            .map(|standing| standing.mistakes_waiting)
        {
            Some(0) | None => Plan::DrillMixed,
            Some(waiting) => Plan::DrillMistakes(waiting),
        }
    }

    fn path_table(&self, path: &PathProgress) -> Node<Part> {
        let columns = vec![
            Column::text(message!("progress-column-topic"), TOPIC_WIDTH),
            Column::text(message!("progress-column-lesson"), STATE_WIDTH),
            Column::text(message!("progress-column-drills"), STATE_WIDTH),
            Column::text(message!("progress-column-game"), STATE_WIDTH),
            Column::text(message!("progress-column-mastered"), STATE_WIDTH),
        ];
        let count = path_lessons().len();
        let rows = (0..count).map(|index| topic_row(path, index)).collect();
        let row_of_next = path.next().map_or(count - 1, Milestone::lesson_index);
        let list = List::with_columns(columns, rows, self.chosen_row.unwrap_or(row_of_next));
        let name = message!("progress-table");
        table(
            Part::Table,
            &name,
            list.fitted_to_cells(),
            LEAST_WIDTH,
            count,
        )
    }

    fn task_box(&self, width: i32) -> Node<Part> {
        let task = match (self.standing.answer_or_status(), self.plan()) {
            (Err(status), _) => status.into(),
            (Ok(_), Plan::Reach(milestone)) => words::path::task(milestone),
            (Ok(_), Plan::DrillMistakes(waiting)) => {
                message!("progress-task-mistakes", mistakes = waiting)
            }
            (Ok(_), Plan::DrillMixed) => message!("progress-task-mixed"),
        };
        let row_of_next = self.path().next().map(Milestone::lesson_index);
        let heading = if self.chosen_row.is_none() || self.chosen_row == row_of_next {
            message!("progress-next-heading")
        } else {
            message!("progress-chosen-heading")
        };
        let text = Node::paragraph(Font::Bold, &task, width - BOXED.w);
        let text = at_least_high(TASK_LINES * Font::Bold.line(), text);
        boxed(&heading, text.wide(width - BOXED.w))
    }

    fn start(&self, cx: &mut Context) -> Then<Part> {
        match self.plan() {
            Plan::Reach(milestone) => path::start(milestone, cx),
            Plan::DrillMistakes(_) => {
                let course = Course::Mistakes(MistakeFilter::default());
                cx.request(Request::LoadDrill(course));
            }
            Plan::DrillMixed => cx.request(Request::LoadDrill(Course::Mixed)),
        }
        Then::Close
    }
}

impl Dialog for ProgressDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("progress-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let path = self.path();
        let table = self.path_table(&path);
        let width = table.area.w;
        let mastered = path.lessons_mastered();
        let topics = path_lessons().len();
        let count = message!("progress-mastered", mastered = mastered, topics = topics);
        let bar = Node::progress(mastered, topics, BAR_WIDTH);
        let heading = spread(width, Node::text(Font::Bold, &count), bar);
        let buttons = row(GAP, [start_button(Part::Start), close_button(Part::Close)]);
        let parts = [
            heading,
            table,
            self.task_box(width),
            centred(width, buttons),
        ];
        column(SECTION_GAP, parts)
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Start, _) | (Part::Table, Change::Opened(_)) => return self.start(cx),
            (Part::Table, Change::Selected(row, _)) => self.chosen_row = Some(row),
            (Part::Table, _) => {}
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.standing.update(&cx.jobs.history, Standing::read);
        Then::StayOpen
    }
}

fn topic_row(path: &PathProgress, lesson_index: usize) -> Vec<String> {
    let title = path_lessons()[lesson_index].title();
    let stage = Stage::of_lesson(lesson_index);
    let state = |milestone| state_of(milestone, path);
    vec![
        message!("progress-topic", number = lesson_index + 1, title = title),
        state(Milestone::Lesson(lesson_index)),
        stage.map(Milestone::Drills).map_or(NO_VALUE.into(), state),
        stage.map(Milestone::Game).map_or(NO_VALUE.into(), state),
        yes_or_blank(path.next_in(lesson_index).is_none()),
    ]
}

fn state_of(milestone: Milestone, path: &PathProgress) -> String {
    if path.has_reached(milestone) {
        match milestone {
            Milestone::Lesson(_) => message!("progress-lesson-done"),
            Milestone::Drills(_) => message!("progress-drills-passed"),
            Milestone::Game(_) => message!("progress-game-won"),
        }
    } else if path.next() == Some(milestone) {
        message!("progress-up-next")
    } else {
        message!("progress-to-do")
    }
}

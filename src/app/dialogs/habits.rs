//! The Habits dialog, which lists the patterns that cost the player time, and starts drills on those very moves.
//!
//! A *pattern* is the kind of reasoning that a move needs. A [`Habit`] is how the player fares with one pattern.

use super::controls::{
    LEVELS_AND_CUSTOM, analysis_progress_or, at_least_high, choice, close_button,
};
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::coach::course::Course;
use crate::model::Level;
use crate::solver::Pattern;
use crate::store::progress::paces;
use crate::store::{Filter, History};
use crate::training::{Habit, habits};
use crate::ui::arrange::{GAP, column, row, spread, table};
use crate::ui::widgets::list::{Column, List};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{names, speed};
use anyhow::Result;

pub static OPENER: Opener = Opener::new(
    || message!("menu-habits"),
    |board, cx| open(HabitsDialog::new(board.spec.level(), cx), cx),
);

const LEAST_WIDTH: i32 = 440;
/// The room that is kept for three lines about the selected habit.
const EXPLANATION_HEIGHT: i32 = 39;
const LEVEL_WIDTH: i32 = 110;
const ROW_GAP: i32 = 5;

struct HabitsDialog {
    /// The level whose games are looked at. `None` stands for the custom boards.
    level: Option<Level>,
    findings: Watched<Findings, Option<Level>>,
    /// While stored games are being analysed, this is how many are done and how many there are.
    analysis_progress: Option<(usize, usize)>,
    selected_row: usize,
}

/// What the recent games of one level show.
struct Findings {
    /// The habits, with the costliest first.
    habits: Vec<Habit>,
    /// How many games were looked at.
    games: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Table,
    Level,
    Drill,
    Close,
}

impl HabitsDialog {
    /// Also starts to analyse the stored games that have not been analysed yet, as habits are worked out from that.
    fn new(level: Option<Level>, cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            level,
            findings: Watched::default(),
            analysis_progress: None,
            selected_row: 0,
        }
    }

    /// The drills for the selected habit. Returns `None` if there is no habit, or if it is guessing, which has no
    /// right answer to practise.
    fn course(&self) -> Option<Course> {
        let habit = self.findings.get()?.habits.get(self.selected_row)?;
        if habit.pattern == Pattern::Guess {
            return None;
        }
        Some(Course::Stalls {
            pattern: habit.pattern,
            level: self.level,
            done: 0,
        })
    }

    /// A few sentences on the selected habit, if there is one.
    fn explanation(&self) -> Option<String> {
        let findings = self.findings.get()?;
        let habit = findings.habits.get(self.selected_row)?;
        let is_costliest = self.selected_row == 0;
        Some(speed::habit(habit, findings.games, is_costliest))
    }

    fn habit_table(&self) -> Node<Part> {
        let mut rows = Vec::new();
        if let Some(findings) = self.findings.get() {
            for habit in &findings.habits {
                rows.push(speed::habit_row(habit).into());
            }
        }
        let mut list = List::with_columns(columns(), rows, self.selected_row).fitted_to_cells();
        list.notice = self.text_for_empty_table();
        table(
            Part::Table,
            &message!("habits-table"),
            list,
            LEAST_WIDTH,
            Pattern::ALL.len(),
        )
    }

    fn text_for_empty_table(&self) -> String {
        match self.findings.answer_or_status() {
            Err(status) => status.into(),
            // It is too early to say that there are no games.
            Ok(_) if self.analysis_progress.is_some() => String::new(),
            Ok(_) => message!("habits-no-games"),
        }
    }

    /// The bottom row, with the choice of level and the buttons.
    fn foot(&self, least_width: i32) -> Node<Part> {
        let level = choice(
            Part::Level,
            &LEVELS_AND_CUSTOM,
            self.level,
            names::level_or_custom,
            LEVEL_WIDTH,
        )
        .named(&message!("habits-board"));
        let drill = Node::button(Part::Drill, &message!("habits-drill"))
            .by_default()
            .enabled(self.course().is_some());
        spread(
            least_width,
            level,
            row(GAP, [drill, close_button(Part::Close)]),
        )
    }
}

impl Dialog for HabitsDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("habits-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let table = self.habit_table();
        let foot = self.foot(table.area.w);
        let width = foot.area.w;
        let explanation =
            Node::paragraph(Font::Bold, &self.explanation().unwrap_or_default(), width);
        let note = message!("habits-note");
        column(
            ROW_GAP,
            [
                at_least_high(EXPLANATION_HEIGHT, explanation),
                table.at_least_wide(width),
                analysis_progress_or(
                    self.analysis_progress,
                    Node::paragraph(Font::Light, &note, width),
                ),
                foot,
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Drill, _) | (Part::Table, Change::Opened(_)) => {
                if let Some(course) = self.course() {
                    cx.request(Request::LoadDrill(course));
                    return Then::Close;
                }
            }
            (Part::Table, Change::Selected(row, _)) => self.selected_row = row,
            (Part::Level, Change::Chose(index)) => {
                self.level = LEVELS_AND_CUSTOM[index];
                self.selected_row = 0;
            }
            (Part::Table | Part::Level, _) => {}
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, _: Size, cx: &mut Context) -> Then<Part> {
        self.analysis_progress = cx.jobs.background_analysis.progress();
        self.findings
            .update_for(self.level, &cx.jobs.history, |history, &level| {
                find_habits(history, level)
            });
        Then::StayOpen
    }
}

fn find_habits(history: &History, level: Option<Level>) -> Result<Findings> {
    let filter = Filter {
        level: Some(level),
        ..Filter::default()
    };
    let games = paces::games(history, &filter, paces::RECENT)?;
    Ok(Findings {
        habits: habits(&games),
        games: games.len(),
    })
}

/// The columns, with their least widths, in the order of [`speed::habit_row`].
fn columns() -> Vec<Column> {
    vec![
        Column::text(message!("habits-column-pattern"), 92),
        Column::numeric(message!("habits-column-cost"), 94),
        Column::text(message!("habits-column-trend"), 56),
        Column::numeric(message!("habits-column-moves"), 54),
        Column::numeric(message!("habits-column-median"), 58),
        Column::numeric(message!("habits-column-losses"), 0),
    ]
}

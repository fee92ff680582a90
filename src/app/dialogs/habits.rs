//! The Habits dialog. Its first tab says where the time and the clicks of the player's average game go. Its second
//! lists the patterns that cost the player time, and starts drills on those very moves.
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
use crate::model::{Level, Spec, Tiling};
use crate::solver::Pattern;
use crate::store::progress::{accounts, paces};
use crate::store::{Filter, History};
use crate::training::{Average, Habit, habits, whole_game};
use crate::ui::arrange::{GAP, beside, column, row, spread, table, widest};
use crate::ui::widgets::list::{Column, List};
use crate::ui::{ByScript, Change, Font, Node, Role, Size};
use crate::words::{self, names, speed};
use anyhow::Result;

pub static OPENER: Opener = Opener::new(
    || message!("menu-habits"),
    |board, cx| open(HabitsDialog::new(board.spec, cx), cx),
);

const LEAST_WIDTH: i32 = 440;
/// The room that is kept for four lines about the selected row.
const EXPLANATION_HEIGHT: ByScript = ByScript::new(52, 68);
const TAB_HEIGHT: ByScript = ByScript::new(20, 22);
/// A tab is this much wider than its name.
const TAB_PADDING: i32 = 24;
const LEVEL_WIDTH: i32 = 110;
const ROW_GAP: i32 = 5;
/// Squares have the most patterns, and guesses take one more row.
const TABLE_ROWS: usize = Pattern::PROVED.len() + 1;

struct HabitsDialog {
    /// The level whose games are looked at. `None` stands for the custom boards.
    level: Option<Level>,
    /// Only games of this tiling are looked at. It is that of the board from which the dialog was opened.
    tiling: Tiling,
    findings: Watched<Findings, Option<Level>>,
    /// While stored games are being analysed, this is how many are done and how many there are.
    analysis_progress: Option<(usize, usize)>,
    tab: Tab,
    selected_row: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    WholeGame,
    Patterns,
}

impl Tab {
    const ALL: [Self; 2] = [Self::WholeGame, Self::Patterns];

    fn name(self) -> String {
        match self {
            Self::WholeGame => message!("speed-tab-whole-game"),
            Self::Patterns => message!("habits-table"),
        }
    }

    /// The line under the tab's table.
    fn note(self) -> String {
        match self {
            Self::WholeGame => message!("speed-whole-note"),
            Self::Patterns => message!("habits-note"),
        }
    }
}

/// What the recent games of one level show.
struct Findings {
    /// The figures of the average game. There are none if no game has an account.
    averages: Vec<Average>,
    /// The habits, with the costliest first.
    habits: Vec<Habit>,
    /// How many games were looked at.
    games: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tab(Tab),
    Table,
    Level,
    Drill,
    Close,
}

impl HabitsDialog {
    /// Also starts to analyse the stored games that have not been analysed yet, as habits are worked out from that.
    fn new(board: Spec, cx: &Context) -> Self {
        cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        Self {
            level: board.level(),
            tiling: board.tiling(),
            findings: Watched::default(),
            analysis_progress: None,
            tab: Tab::WholeGame,
            selected_row: 0,
        }
    }

    /// The drills for the selected habit. Returns `None` if there is no habit, or if it is guessing, which has no
    /// right answer to practise.
    fn course(&self) -> Option<Course> {
        if self.tab != Tab::Patterns {
            return None;
        }
        let habit = self.findings.get()?.habits.get(self.selected_row)?;
        if habit.pattern == Pattern::Guess {
            return None;
        }
        Some(Course::Stalls {
            pattern: habit.pattern,
            level: self.level,
            tiling: self.tiling,
            done: 0,
        })
    }

    /// A few sentences on the selected row, if there is one.
    fn explanation(&self) -> Option<String> {
        let findings = self.findings.get()?;
        match self.tab {
            Tab::WholeGame => {
                let average = findings.averages.get(self.selected_row)?;
                Some(words::whole_game::explanation(average))
            }
            Tab::Patterns => {
                let habit = findings.habits.get(self.selected_row)?;
                let is_costliest = self.selected_row == 0;
                Some(speed::habit(habit, findings.games, is_costliest))
            }
        }
    }

    fn tabs(&self) -> Node<Part> {
        let tabs = Tab::ALL.map(|tab| {
            let name = tab.name();
            let size = Size::new(Font::Bold.width(&name) + TAB_PADDING, TAB_HEIGHT.get());
            Node::control(Part::Tab(tab), Role::Tab, &name, size.area()).on(tab == self.tab)
        });
        // Neighbouring tabs share the line between them.
        beside(-1, tabs)
    }

    fn rows(&self, tab: Tab) -> Vec<Vec<String>> {
        let Some(findings) = self.findings.get() else {
            return Vec::new();
        };
        match tab {
            Tab::WholeGame => {
                let rows = words::whole_game::rows(&findings.averages);
                rows.into_iter().map(Vec::from).collect()
            }
            Tab::Patterns => {
                let rows = findings.habits.iter().map(speed::habit_row);
                rows.map(Vec::from).collect()
            }
        }
    }

    fn table_of(&self, tab: Tab) -> Node<Part> {
        let columns = match tab {
            Tab::WholeGame => whole_game_columns(),
            Tab::Patterns => pattern_columns(),
        };
        let mut list =
            List::with_columns(columns, self.rows(tab), self.selected_row).fitted_to_cells();
        list.notice = self.text_for_empty_table();
        table(Part::Table, &tab.name(), list, LEAST_WIDTH, TABLE_ROWS)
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
        let close = close_button(Part::Close);
        let buttons = match self.tab {
            Tab::WholeGame => close.by_default(),
            Tab::Patterns => {
                let drill = Node::button(Part::Drill, &message!("habits-drill"))
                    .by_default()
                    .enabled(self.course().is_some());
                row(GAP, [drill, close])
            }
        };
        spread(least_width, level, buttons)
    }
}

impl Dialog for HabitsDialog {
    type Part = Part;

    fn title(&self) -> String {
        words::status::with_tiling(message!("habits-title"), self.tiling)
    }

    fn view(&self, _: Size) -> Node<Part> {
        // The dialog is as wide as the wider table, so that it keeps its size when the tab changes.
        let tables = Tab::ALL.map(|tab| self.table_of(tab));
        let foot = self.foot(widest(&tables));
        let width = foot.area.w;
        let explanation =
            Node::paragraph(Font::Bold, &self.explanation().unwrap_or_default(), width);
        let table = self.table_of(self.tab).at_least_wide(width);
        let note = self.tab.note();
        column(
            ROW_GAP,
            [
                // The tabs stand on the table's top line.
                column(-1, [self.tabs(), table]),
                at_least_high(EXPLANATION_HEIGHT.get(), explanation),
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
            (Part::Tab(tab), _) => {
                self.tab = tab;
                self.selected_row = 0;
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
        let tiling = self.tiling;
        self.findings
            .update_for(self.level, &cx.jobs.history, move |history, &level| {
                find_habits(history, level, tiling)
            });
        Then::StayOpen
    }
}

fn find_habits(history: &History, level: Option<Level>, tiling: Tiling) -> Result<Findings> {
    let filter = Filter {
        level: Some(level),
        ..Filter::on_tiling(tiling)
    };
    let games = paces::games(history, &filter, paces::RECENT)?;
    let accounted_games = accounts::games(history, &filter, paces::RECENT)?;
    let mut averages = Vec::new();
    if !accounted_games.is_empty() {
        averages.extend(whole_game(&accounted_games));
    }
    Ok(Findings {
        averages,
        habits: habits(&games),
        games: games.len(),
    })
}

fn whole_game_columns() -> Vec<Column> {
    let [figure, per_game, share, per_bbbv, trend] = words::whole_game::headings();
    vec![
        Column::text(figure, 190),
        Column::numeric(per_game, 70),
        Column::numeric(share, 48),
        Column::numeric(per_bbbv, 66),
        Column::text(trend, 56),
    ]
}

/// The columns, with their least widths, in the order of [`speed::habit_row`].
fn pattern_columns() -> Vec<Column> {
    vec![
        Column::text(message!("habits-column-pattern"), 92),
        Column::numeric(message!("habits-column-cost"), 94),
        Column::text(message!("habits-column-trend"), 56),
        Column::numeric(message!("habits-column-moves"), 54),
        Column::numeric(message!("habits-column-median"), 58),
        Column::numeric(message!("habits-column-losses"), 0),
    ]
}

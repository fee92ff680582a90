//! The table of games in the History dialog: its order, its scroll position, its selection and its rows.
//!
//! A history can hold a great many games. So the table has the id of every game that passes the filter, but fetches
//! whole rows only for the part that shows and a few round it.

use super::columns::{self, ColumnSet};
use super::filters::Filters;
use super::selection::Selection;
use crate::app::context::Context;
use crate::app::jobs::Watched;
use crate::catalogue::message;
use crate::model::Tiling;
use crate::store::{Filter, History, Page, Query, Sort, Summary};
use crate::ui::widgets::list::{List, Position, Row};
use crate::ui::{Change, Held};
use anyhow::Result;
use jiff::tz::TimeZone;

/// This many more rows are fetched on each side of those that show, so that a short scroll finds them ready.
const SPARE_ROWS: usize = 30;

#[derive(Default)]
pub struct GameTable {
    column_set: ColumnSet,
    /// The column that the games are sorted by. It is always one of those that show.
    sort: Sort,
    /// Whether the order is the opposite of the one that this column starts with.
    is_reversed: bool,
    position: Position,
    selection: Selection,
    fetched: Watched<FetchedGames, Query>,
}

/// The history's answer to the table's query.
struct FetchedGames {
    page: Page,
    /// The player's time zone. It is looked up along with the games, as that may read a file.
    zone: TimeZone,
    /// If no game is listed, this is how many would be if false starts were shown. Otherwise it is zero. A *false
    /// start* is a game that was lost or given up in its first seconds, with little of the board solved.
    hidden_false_starts: usize,
}

impl GameTable {
    /// The id of the game in each row. There are none until the history has answered.
    fn ids(&self) -> &[i64] {
        self.fetched.get().map_or(&[], |fetched| &fetched.page.ids)
    }

    /// The game in a row. Returns `None` if there is no such row, or if it has not been fetched yet.
    fn game(&self, row: usize) -> Option<&Summary> {
        let page = &self.fetched.get()?.page;
        page.rows.get(row.checked_sub(page.offset)?)
    }

    pub fn game_at_cursor(&self) -> Option<&Summary> {
        self.game(self.position.cursor)
    }

    pub fn id_at_cursor(&self) -> Option<i64> {
        self.ids().get(self.position.cursor).copied()
    }

    /// The line of details on the game at the cursor.
    pub fn details_at_cursor(&self) -> Option<String> {
        let zone = &self.fetched.get()?.zone;
        Some(columns::details(self.game_at_cursor()?, zone))
    }

    /// How many games are selected. It is zero for as long as the game at the cursor has not been fetched.
    pub fn selected_count(&self) -> usize {
        match self.game_at_cursor() {
            Some(_) => self.selection.count(),
            None => 0,
        }
    }

    pub fn selected_ids(&self) -> Vec<i64> {
        self.selection
            .selected_ids(self.position.cursor, self.ids())
    }

    /// Returns to the first row and selects only that. This is for when the rows become other games.
    pub fn go_to_top(&mut self) {
        self.position = Position::default();
        self.selection = Selection::default();
    }

    /// Readies the table to be shown again after the dialog was closed. The games may have changed meanwhile.
    pub fn reopen(&mut self) {
        self.selection = Selection::default();
        self.fetched.ask_again();
    }

    /// Takes a scroll or a selection.
    pub fn follow(&mut self, change: &Change, rows_shown: usize) {
        let old_cursor = self.position.cursor;
        self.position.follow(change, rows_shown);
        let Some(fetched) = self.fetched.get() else {
            return;
        };
        let ids = &fetched.page.ids;
        match *change {
            Change::Selected(row, held) => self.selection.click(row, held, old_cursor, ids),
            Change::SelectedAll => self.selection.select_all(ids),
            _ => {}
        }
        // Ctrl can leave one game selected with the cursor on another. The details and the buttons must all be about
        // the same game, so the cursor goes to the selected one.
        if let Some(row) = self.selection.only_picked_row(ids)
            && row != self.position.cursor
            && matches!(change, Change::Selected(..))
        {
            self.position
                .follow(&Change::Selected(row, Held::default()), rows_shown);
        }
    }

    pub fn column_set(&self) -> ColumnSet {
        self.column_set
    }

    /// Changes the columns. If the one that the games were sorted by goes, they are sorted by date again.
    pub fn show_columns(&mut self, set: ColumnSet) {
        self.column_set = set;
        if !set.columns().contains(&self.sort) {
            self.sort = Sort::default();
            self.is_reversed = false;
            self.go_to_top();
        }
    }

    /// Whether a win with a star is among the rows that show, or those round them.
    pub fn has_starred_win(&self) -> bool {
        self.fetched
            .get()
            .is_some_and(|fetched| fetched.page.rows.iter().any(columns::has_star))
    }

    /// Sorts by the column with this index. A second click on the same heading reverses the order.
    pub fn sort_by(&mut self, column: usize) {
        let sort = self.column_set.columns()[column];
        if sort == self.sort {
            self.is_reversed = !self.is_reversed;
        } else {
            self.sort = sort;
            self.is_reversed = false;
        }
        self.go_to_top();
    }

    fn is_descending(&self) -> bool {
        let starts_descending = columns::starts_descending(self.sort);
        if self.is_reversed {
            !starts_descending
        } else {
            starts_descending
        }
    }

    /// Collects the history's answer, and asks again if other rows are needed or the history has changed.
    pub fn refresh(&mut self, filters: &Filters, rows_shown: usize, cx: &Context) {
        let query = Query {
            filter: filters.filter(),
            sort: self.sort,
            descending: self.is_descending(),
            offset: self.position.top.saturating_sub(SPARE_ROWS),
            limit: rows_shown + 2 * SPARE_ROWS,
        };
        let old_total = self.ids().len();
        self.fetched
            .update_for(query, &cx.jobs.history, fetch_games);
        if self.fetched.get().is_none() {
            return;
        }
        let total = self.ids().len();
        self.position = self.position.within(total, rows_shown);
        // Games have gone, and the selection may have been among them.
        if total < old_total {
            self.selection = Selection::default();
        }
    }

    /// `tilings` are those of the games in the history, whose names the table needs room for.
    pub fn list(&self, filters: &Filters, tilings: &[Tiling], rows_shown: usize) -> List {
        let total = self.ids().len();
        let rows = (self.position.top..total)
            .take(rows_shown)
            .map(|row| self.row(row));
        let shown = self.column_set.columns();
        let sorted_column = shown.iter().position(|&column| column == self.sort);
        List {
            columns: shown
                .iter()
                .map(|&column| columns::heading(column, tilings))
                .collect(),
            sorted: sorted_column.map(|column| (column, self.is_descending())),
            total,
            position: self.position,
            rows: rows.collect(),
            notice: self.text_for_empty_list(filters),
        }
    }

    /// One row of the list, which is blank until its game has been fetched.
    fn row(&self, row: usize) -> Row {
        let mut cells = Vec::new();
        if let Some(fetched) = self.fetched.get()
            && let Some(game) = self.game(row)
        {
            for &column in self.column_set.columns() {
                cells.push(columns::cell(column, game, &fetched.zone));
            }
        }
        Row {
            icon: None,
            cells,
            selected: self
                .selection
                .contains(self.ids()[row], row == self.position.cursor),
        }
    }

    fn text_for_empty_list(&self, filters: &Filters) -> String {
        let fetched = match self.fetched.answer_or_status() {
            Ok(fetched) => fetched,
            Err(status) => return status.into(),
        };
        if self.fetched.is_waiting() {
            message!("dialog-reading")
        } else if fetched.hidden_false_starts > 0 {
            message!(
                "history-only-false-starts",
                games = fetched.hidden_false_starts
            )
        } else if filters.is_narrowed() {
            message!("history-no-matches")
        } else {
            message!("history-no-games")
        }
    }
}

fn fetch_games(history: &History, query: &Query) -> Result<FetchedGames> {
    let page = history.page(query)?;
    let hides_false_starts = query.filter.false_start == Some(false);
    let hidden_false_starts = if page.ids.is_empty() && hides_false_starts {
        count_false_starts(history, &query.filter)?
    } else {
        0
    };
    Ok(FetchedGames {
        page,
        zone: TimeZone::system(),
        hidden_false_starts,
    })
}

/// Counts the false starts that pass the rest of a filter.
fn count_false_starts(history: &History, filter: &Filter) -> Result<usize> {
    let mut query = Query {
        filter: filter.clone(),
        ..Query::default()
    };
    query.filter.false_start = Some(true);
    Ok(history.page(&query)?.ids.len())
}

//! The History dialog, which lists the stored games that pass its filters, with buttons to replay, race, export or
//! delete them, and to import more.

mod columns;
mod filters;
mod selection;
mod table;

use super::confirm::ConfirmDialog;
use super::controls::{choice, false_starts_check_box, false_starts_explained, filled_row};
use super::dialog::{Dialog, FrameStyle, Then};
use super::file::{self, Purpose};
use super::framed::open;
use super::transfer::TransferDialog;
use crate::app::command::Opener;
use crate::app::context::{Context, Request};
use crate::app::jobs::{self, PlayedGame, Watched};
use crate::app::start::{Entrance, Origin, Start};
use crate::catalogue::message;
use crate::model::Tiling;
use crate::ui::arrange::{self, GAP, beside_label, column, row, spread};
use crate::ui::widgets::{list, scroll_bar};
use crate::ui::{Change, Font, Node, Size};
use columns::ColumnSet;
use filters::{FilterPart, Filters};
use std::sync::Arc;
use table::GameTable;

pub static OPENER: Opener = Opener::new(
    || message!("menu-history"),
    |_, cx| open(HistoryDialog::default(), cx),
);

const ROW_GAP: i32 = 6;
/// The space between the filters, and between the buttons.
const CONTROL_GAP: i32 = 4;

#[derive(Default)]
pub struct HistoryDialog {
    table: GameTable,
    filters: Filters,
    /// The names in the history, for the filter by player. The history limits how many it gives.
    players: Watched<Vec<String>>,
    /// The tilings of the games in the history.
    tilings: Watched<Vec<Tiling>>,
    /// The replay or the race that is being loaded. The dialog closes when it is ready.
    loading: jobs::Query<Start>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Table,
    Filter(FilterPart),
    FalseStarts,
    Columns,
    Replay,
    Race,
    /// The button that marks imported games as the player's own, or takes that mark away.
    Ownership,
    Export,
    Delete,
    Import,
    Close,
}

/// These build the controls under the table.
impl HistoryDialog {
    fn controls(&self, width: i32) -> Node<Part> {
        let filters = self
            .filters
            .view(width, CONTROL_GAP, self.players(), self.tilings());
        let check_box = false_starts_check_box(Part::FalseStarts, self.filters.shows_false_starts);
        let explanation = false_starts_explained(width - check_box.area.w - GAP);
        let mut rows = vec![self.selection_line(width), filters.map(&Part::Filter)];
        rows.extend(self.typed_dates(width));
        rows.push(self.column_chooser(width));
        rows.push(row(GAP, [check_box, explanation]));
        rows.push(self.buttons(width));
        column(CONTROL_GAP, rows)
    }

    /// The boxes for the player's own dates, with anything that is wrong with them.
    fn typed_dates(&self, width: i32) -> Option<Node<Part>> {
        let dates = &self.filters.dates;
        let boxes = dates
            .boxes()?
            .map(&|part| Part::Filter(FilterPart::Dates(part)));
        let fault = dates.fault().unwrap_or_default();
        let fault = Node::paragraph(Font::Light, &fault, width - boxes.area.w - GAP);
        Some(row(GAP, [boxes, fault]))
    }

    /// The list that chooses the table's columns, with a note that explains them.
    fn column_chooser(&self, width: i32) -> Node<Part> {
        let chosen = self.table.column_set();
        let list = choice(Part::Columns, &ColumnSet::ALL, chosen, ColumnSet::name, 0);
        let chooser = beside_label(0, &message!("history-columns"), list);
        let note = Node::paragraph(
            Font::Light,
            &chosen.explanation(),
            width - chooser.area.w - GAP,
        );
        row(GAP, [chooser, note])
    }

    /// The line with the details of the game at the cursor if one game is selected, or else with how many are. If there
    /// is room, its right end explains the table's stars or else gives a tip.
    fn selection_line(&self, width: i32) -> Node<Part> {
        let selected = self.table.selected_count();
        let text = match self.table.details_at_cursor() {
            Some(details) if selected == 1 => details,
            Some(_) => message!("history-selected", games = selected),
            None => String::new(),
        };
        let description = Node::text(Font::Light, &Font::Light.shorten(&text, width));
        let tip = if self.table.has_starred_win() {
            message!("history-star-explained")
        } else {
            message!("history-selection-tip")
        };
        let tip = Node::text(Font::Light, &tip);
        if description.area.w + GAP + tip.area.w <= width {
            spread(width, description, tip)
        } else {
            description
        }
    }

    fn buttons(&self, width: i32) -> Node<Part> {
        let selected = self.table.selected_count();
        // A game that was played here is always the player's own.
        let is_imported = self
            .table
            .game_at_cursor()
            .is_some_and(|game| game.imported);
        let can_change_ownership = selected > 1 || (selected == 1 && is_imported);
        let ownership_label = if self.is_on_own_import() {
            message!("history-disown")
        } else {
            message!("history-claim")
        };

        let button = |part, label: String| Node::button_of_width(part, &label, 0);
        let buttons = vec![
            button(Part::Replay, message!("history-replay"))
                .enabled(selected == 1)
                .by_default(),
            button(Part::Race, message!("history-race")).enabled(selected == 1),
            button(Part::Ownership, ownership_label).enabled(can_change_ownership),
            button(Part::Export, message!("history-export")).enabled(selected > 0),
            button(Part::Delete, message!("history-delete")).enabled(selected > 0),
            button(Part::Import, message!("history-import")),
            button(Part::Close, message!("dialog-close")),
        ];
        filled_row(width, CONTROL_GAP, buttons)
    }

    /// The table has all the height that the controls leave.
    fn table_height(&self, size: Size) -> i32 {
        size.h - ROW_GAP - self.controls(size.w).area.h
    }

    fn rows_shown(&self, size: Size) -> usize {
        list::rows_in(self.table_height(size), true)
    }
}

/// These carry out what the controls ask for.
impl HistoryDialog {
    fn players(&self) -> &[String] {
        self.players.get().map_or(&[], Vec::as_slice)
    }

    fn tilings(&self) -> &[Tiling] {
        self.tilings.get().map_or(&[], Vec::as_slice)
    }

    /// Whether the cursor is on an imported game that is marked as the player's own.
    fn is_on_own_import(&self) -> bool {
        self.table
            .game_at_cursor()
            .is_some_and(|game| game.imported && game.is_own)
    }

    fn change_filter(&mut self, part: FilterPart, change: Change) {
        let before = self.filters.filter();
        let players = self.players().to_vec();
        self.filters.update(part, change, &players);
        if self.filters.filter() != before {
            self.table.go_to_top();
        }
    }

    fn choose_columns(&mut self, set: ColumnSet, cx: &Context) {
        self.table.show_columns(set);
        self.ask_for_verdicts(cx);
    }

    /// Imported losses get their verdicts from the analysis, which runs only when something needs it.
    fn ask_for_verdicts(&self, cx: &Context) {
        if self.table.column_set() == ColumnSet::Progress {
            cx.jobs.background_analysis.catch_up(&cx.jobs.history);
        }
    }

    /// Starts to load the game at the cursor. `start_with` says which screen is then to show it.
    fn load_game(&mut self, start_with: fn(Arc<PlayedGame>) -> Start, cx: &Context) {
        if let Some(id) = self.table.id_at_cursor() {
            self.loading = cx.jobs.history.query(move |history| {
                let game = PlayedGame::of(history.replay(id)?);
                Ok(start_with(game))
            });
        }
    }

    fn change_ownership(&self, cx: &Context) {
        let ids = self.table.selected_ids();
        let are_own = !self.is_on_own_import();
        cx.jobs
            .history
            .write(move |history| history.claim(&ids, are_own));
    }

    fn ask_to_delete(&self, cx: &mut Context) {
        let ids = self.table.selected_ids();
        let question = message!("history-delete-question", games = ids.len());
        let delete = |cx: &mut Context| cx.request(Request::DeleteGames(ids));
        open(ConfirmDialog::new(question, delete), cx);
    }
}

impl Dialog for HistoryDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Resizable {
        opening: Size::new(514, 312),
        least: Size::new(500, 220),
    };
    const IS_REMEMBERED: bool = true;

    fn title(&self) -> String {
        message!("history-title")
    }

    fn view(&self, size: Size) -> Node<Part> {
        let list = self
            .table
            .list(&self.filters, self.tilings(), self.rows_shown(size));
        let width = size.w.max(list.least_width() + scroll_bar::THICKNESS);
        let table = arrange::list(Part::Table, list, Size::new(width, self.table_height(size)));
        column(ROW_GAP, [table, self.controls(size.w)])
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        match (part, change) {
            (Part::Replay, _) | (Part::Table, Change::Opened(_)) => {
                self.load_game(|game| Start::Replay(game, Entrance::History), cx);
            }
            (Part::Table, Change::Sorted(column)) => self.table.sort_by(column),
            (Part::Table, change) => self.table.follow(&change, self.rows_shown(size)),
            (Part::Filter(part), change) => self.change_filter(part, change),
            (Part::Columns, Change::Chose(index)) => self.choose_columns(ColumnSet::ALL[index], cx),
            (Part::Columns, _) => {}
            (Part::FalseStarts, _) => {
                self.filters.shows_false_starts = !self.filters.shows_false_starts;
                self.table.go_to_top();
            }
            (Part::Race, _) => self.load_game(|game| Start::Game(Origin::Race(game)), cx),
            (Part::Ownership, _) => self.change_ownership(cx),
            (Part::Export, _) => open(TransferDialog::export(self.table.selected_ids(), cx), cx),
            (Part::Delete, _) => self.ask_to_delete(cx),
            (Part::Import, _) => file::open_for(Purpose::Import, cx),
            (Part::Close, _) => return Then::Close,
        }
        Then::StayOpen
    }

    fn refresh(&mut self, size: Size, cx: &mut Context) -> Then<Part> {
        self.table.refresh(&self.filters, self.rows_shown(size), cx);
        self.players
            .update(&cx.jobs.history, |history| history.players());
        self.tilings
            .update(&cx.jobs.history, |history| history.tilings());
        match self.loading.receive() {
            Some(Ok(start)) => {
                cx.show(start);
                return Then::Close;
            }
            Some(Err(fault)) => cx.warn(fault),
            None => {}
        }
        Then::StayOpen
    }

    /// The dialog comes back with its filters, its order and its place in the list, whenever it reopens in this run.
    fn inherit(&mut self, previous: Self, cx: &Context) {
        self.table = previous.table;
        self.filters = previous.filters;
        self.players = previous.players;
        self.tilings = previous.tilings;
        self.table.reopen();
        self.players.ask_again();
        self.tilings.ask_again();
        self.ask_for_verdicts(cx);
    }
}

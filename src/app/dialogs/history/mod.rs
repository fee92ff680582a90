//! The list of every game.

mod filters;
mod selection;

use super::confirm::Confirm;
use super::dialog::{Dialog, Manner, Then};
use super::file::{Chooser, Purpose};
use super::transfer::Transfer;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::jobs::{self, PlayedGame, Watched};
use crate::app::start::{Entrance, Origin, Start};
use crate::catalogue::message;
use crate::store::{self, Filter, Page, Query, Sort, Summary};
use crate::ui::arrange::{self, column, row};
use crate::ui::widgets::list::{self, Column, List, Position, Row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{count, decimal, names, notices, records, seconds};
use anyhow::Result;
use filters::Filters;
use jiff::tz::TimeZone;
use selection::Selection;

pub static OPENER: Opener = Opener::new(
    || message!("menu-history"),
    |_, cx| open(History::default(), cx),
);

/// Rows fetched on each side of those that show, so that a short scroll finds them there.
const SPARE_ROWS: usize = 30;
/// The height of all but the list.
const CONTROLS: i32 = 93;
const GAP: i32 = 4;

/// Each with its width, its order, and whether the best come first when that runs downwards.
const COLUMNS: [(&str, i32, Sort, bool); 9] = [
    ("Date", 73, Sort::Date, true),
    ("Board", 80, Sort::Board, false),
    ("Result", 52, Sort::Outcome, true),
    ("Time", 48, Sort::Time, false),
    ("3BV", 39, Sort::Bbbv, false),
    ("3BV/s", 51, Sort::Rate, true),
    ("IOE", 38, Sort::Ioe, true),
    ("NF", 32, Sort::NoFlags, true),
    ("Player", 0, Sort::Player, false),
];

/// What the history answers to the list's query.
struct Answer {
    page: Page,
    zone: TimeZone,
    /// If the page is empty, how many false starts it has left out.
    hidden: usize,
}

fn answer(history: &store::History, query: &Query) -> Result<Answer> {
    let page = history.page(query)?;
    let mut hidden = 0;
    if page.ids.is_empty() && query.filter.false_start == Some(false) {
        let filter = Filter {
            false_start: Some(true),
            ..query.filter.clone()
        };
        hidden = history
            .page(&Query {
                filter,
                ..Query::default()
            })?
            .ids
            .len();
    }
    Ok(Answer {
        page,
        zone: TimeZone::system(),
        hidden,
    })
}

#[derive(Default)]
pub struct History {
    filters: Filters,
    column: usize,
    is_reversed: bool,
    position: Position,
    selection: Selection,
    page: Watched<Answer, Query>,
    players: Watched<Vec<String>>,
    /// What follows from a button, once the history has answered.
    errand: jobs::Query<Start>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Games,
    Filter(usize),
    FalseStarts,
    Replay,
    Race,
    Claim,
    Export,
    Delete,
    Import,
    Close,
}

fn rows_in(size: Size) -> usize {
    list::rows_in(size.h - CONTROLS, true)
}

impl History {
    fn query(&self, size: Size) -> Query {
        let (.., sort, descending) = COLUMNS[self.column];
        Query {
            filter: self.filters.filter(),
            sort,
            descending: descending != self.is_reversed,
            offset: self.position.top.saturating_sub(SPARE_ROWS),
            limit: rows_in(size) + 2 * SPARE_ROWS,
        }
    }

    fn ids(&self) -> &[i64] {
        self.page.get().map_or(&[], |answer| &answer.page.ids)
    }

    fn players(&self) -> &[String] {
        self.players.get().map_or(&[], Vec::as_slice)
    }

    fn game(&self, row: usize) -> Option<(&Summary, &TimeZone)> {
        let Answer { page, zone, .. } = self.page.get()?;
        Some((page.rows.get(row.checked_sub(page.offset)?)?, zone))
    }

    fn list(&self, size: Size) -> List {
        let (ids, position, query) = (self.ids(), self.position, self.query(size));
        let row = |row| Row {
            icon: None,
            cells: self
                .game(row)
                .map_or_else(Vec::new, |(game, zone)| cells(game, zone)),
            selected: self.selection.holds(ids[row], row == position.cursor),
        };
        let notice = match self.page.answer_or_status() {
            Err(excuse) => excuse.into(),
            Ok(_) if self.page.is_waiting() => notices::READING.into(),
            Ok(answer) if answer.hidden > 0 => records::hidden_false_starts(answer.hidden),
            Ok(_) if self.filters.is_narrowed() => notices::NO_MATCHES.into(),
            Ok(_) => notices::NO_GAMES.into(),
        };
        let is_numeric = |sort| matches!(sort, Sort::Time | Sort::Bbbv | Sort::Rate | Sort::Ioe);
        List {
            columns: COLUMNS
                .map(|(heading, width, sort, _)| Column {
                    heading: heading.into(),
                    width,
                    is_numeric: is_numeric(sort),
                })
                .into(),
            sorted: Some((self.column, query.descending)),
            total: ids.len(),
            position,
            rows: (position.top..ids.len())
                .take(rows_in(size))
                .map(row)
                .collect(),
            notice,
        }
    }

    /// Whether the button would give the selected games to the player, and not take them back.
    fn would_claim(&self) -> bool {
        self.game(self.position.cursor)
            .is_none_or(|(game, _)| !(game.imported && game.is_own))
    }

    fn press(&mut self, part: Part, cx: &mut Context) {
        let (ids, archive) = (
            self.selection.ids(self.position.cursor, self.ids()),
            &cx.jobs.history,
        );
        match (part, self.ids().get(self.position.cursor)) {
            (_, None) => {}
            (Part::Claim, _) => {
                let are_own = self.would_claim();
                archive.write(move |history| history.claim(&ids, are_own));
            }
            (Part::Export, _) => open(Transfer::export(ids, cx), cx),
            (Part::Delete, _) => {
                let question = records::delete(ids.len());
                open(
                    Confirm::new(question, |cx| cx.request(Request::DeleteGames(ids))),
                    cx,
                );
            }
            (_, Some(&id)) => {
                self.errand = archive.query(move |history| {
                    let record = PlayedGame::of(history.replay(id)?);
                    Ok(if part == Part::Race {
                        Start::Game(Origin::Race(record))
                    } else {
                        Start::Replay(record, Entrance::History)
                    })
                })
            }
        }
    }
}

fn cells(game: &Summary, zone: &TimeZone) -> Vec<String> {
    vec![
        game.local_date(zone)
            .as_ref()
            .and_then(|date| date.split(' ').next())
            .unwrap_or("unknown")
            .into(),
        names::board(game.spec),
        format!(
            "{}{}",
            names::outcome(game.outcome),
            if game.tags.is_ranked() { "" } else { "*" }
        ),
        seconds(game.time_ms),
        game.bbbv.to_string(),
        decimal(game.bbbv_per_second),
        decimal(game.ioe),
        if game.no_flags { "Yes" } else { "" }.into(),
        game.player.clone(),
    ]
}

fn details(game: &Summary, zone: &TimeZone) -> String {
    let source = game.imported.then_some(if game.is_own {
        "imported, your own"
    } else {
        "imported"
    });
    let rules = (!game.imported || game.rules.is_no_guess()).then(|| names::rules(game.rules));
    let false_start = game.is_false_start.then(|| "false start".into());
    let facts = [
        game.local_date(zone),
        rules,
        source.map(String::from),
        false_start,
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join(", ");
    let tags = game.tags.names().collect::<Vec<_>>().join(", ");
    format!(
        "Game {}: {facts}{}",
        game.id,
        if tags.is_empty() {
            tags
        } else {
            format!("   *{tags}")
        }
    )
}

impl Dialog for History {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(514, 288), Size::new(500, 176));
    const IS_REMEMBERED: bool = true;

    fn title(&self) -> String {
        "History".into()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let (game, selected) = (self.game(self.position.cursor), self.selection.len());
        let share = |index: usize, of: i32| {
            (size.w + GAP) * (index as i32 + 1) / of - (size.w + GAP) * index as i32 / of - GAP
        };
        let filter = |(index, name): (usize, &str)| {
            let (options, chosen) = self.filters.options(index, self.players());
            Node::drop_down(Part::Filter(index), options, chosen, share(index, 5)).named(name)
        };
        let (has_one, has_any) = (
            game.is_some() && selected == 1,
            game.is_some() && selected > 0,
        );
        let can_claim = has_any && (selected > 1 || game.is_some_and(|(game, _)| game.imported));
        let buttons = [
            Node::button(Part::Replay, "&Replay")
                .by_default()
                .enabled(has_one),
            Node::button(Part::Race, "R&ace").enabled(has_one),
            Node::button(
                Part::Claim,
                if self.would_claim() {
                    "My &Own"
                } else {
                    "Dis&own"
                },
            )
            .enabled(can_claim),
            Node::button(Part::Export, "&Export").enabled(has_any),
            Node::button(Part::Delete, "&Delete...").enabled(has_any),
            Node::button(Part::Import, "&Import..."),
            Node::button(Part::Close, "Close"),
        ];
        let words = match game {
            Some((game, zone)) if selected == 1 => details(game, zone),
            Some(_) => format!("{} selected", count(selected, "game")),
            None => String::new(),
        };
        let tip = Node::text(Font::Light, records::SELECTING);
        let words = Node::text(
            Font::Light,
            &Font::Light.shorten(&words, size.w - tip.area.w - 8),
        );
        let false_starts = [
            Node::check(
                Part::FalseStarts,
                records::SHOW_FALSE_STARTS,
                self.filters.shows_false_starts,
            ),
            Node::text(Font::Light, records::FALSE_STARTS),
        ];
        column(
            6,
            [
                arrange::list(
                    Part::Games,
                    self.list(size),
                    Size::new(size.w, size.h - CONTROLS),
                ),
                arrange::spread(size.w, words, tip),
                row(GAP, filters::NAMES.into_iter().enumerate().map(filter)),
                row(arrange::GAP, false_starts),
                row(
                    GAP,
                    buttons
                        .into_iter()
                        .enumerate()
                        .map(|(index, button)| button.wide(share(index, 7))),
                ),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        let (before, cursor) = (
            Query {
                offset: 0,
                ..self.query(size)
            },
            self.position.cursor,
        );
        self.position.follow(&change, rows_in(size));
        let ids = self.page.get().map_or(&[][..], |answer| &answer.page.ids);
        match (part, change) {
            (Part::Filter(index), Change::Chose(option)) => {
                self.filters
                    .choose(index, option, self.players.get().map_or(&[], Vec::as_slice))
            }
            (Part::FalseStarts, _) => {
                self.filters.shows_false_starts = !self.filters.shows_false_starts
            }
            (_, Change::Sorted(column)) => {
                (self.is_reversed, self.column) =
                    (column == self.column && !self.is_reversed, column)
            }
            (_, Change::Selected(row, held)) => self.selection.click(row, held, cursor, ids),
            (_, Change::SelectedAll) => self.selection.all(ids),
            (Part::Import, _) => open(Chooser::new(Purpose::Import, ".".into(), cx), cx),
            (Part::Close, _) => return Then::Close,
            (_, Change::Pressed | Change::Opened(_)) => self.press(part, cx),
            _ => {}
        }
        if before
            != (Query {
                offset: 0,
                ..self.query(size)
            })
        {
            (self.position, self.selection) = Default::default();
        }
        Then::Stay
    }

    fn collect(&mut self, size: Size, cx: &mut Context) -> Then<Part> {
        let (archive, listed) = (&cx.jobs.history, self.ids().len());
        self.page.update_for(self.query(size), archive, answer);
        self.players.update(archive, |history| history.players());
        if self.page.get().is_some() {
            self.position = self.position.within(self.ids().len(), rows_in(size));
            if self.ids().len() < listed {
                self.selection = Selection::default();
            }
        }
        match self.errand.receive() {
            None => {}
            Some(Err(fault)) => cx.warn(fault),
            Some(Ok(start)) => {
                cx.show(start);
                return Then::Close;
            }
        }
        Then::Stay
    }

    fn inherit(&mut self, previous: Self, _: &Context) {
        *self = previous;
        (self.errand, self.selection) = Default::default();
        self.page.ask_again();
        self.players.ask_again();
    }
}

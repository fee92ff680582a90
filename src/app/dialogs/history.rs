//! The list of every game.

use super::dialog::{Dialog, Manner, Then};
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::request::{Request, Topic};
use crate::app::services::{self, Record};
use crate::app::start::{Entrance, Start};
use crate::model::{Level, Outcome};
use crate::store::{self, Page, Query, Sort, Summary};
use crate::ui::arrange::{self, GAP, column, row, spread};
use crate::ui::widgets::list::{self, Column, List, Position, Row};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{decimal, names, notices, seconds};
use jiff::tz::TimeZone;

/// Rows fetched on each side of those that show, so that a short scroll finds them there.
const SPARE_ROWS: usize = 30;
/// The height of all but the list.
const CONTROLS: i32 = 72;

/// Each with its width, its order, and whether the best come first when that runs downwards.
const COLUMNS: [(&str, i32, Sort, bool); 6] = [
    ("Date", 116, Sort::Date, true),
    ("Board", 86, Sort::Board, false),
    ("Result", 56, Sort::Outcome, true),
    ("Time", 56, Sort::Time, false),
    ("3BV/s", 54, Sort::Rate, true),
    ("Player", 0, Sort::Player, false),
];
const BOARDS: [(&str, Option<Option<Level>>); 5] = [
    ("All boards", None),
    ("Beginner", Some(Some(Level::Beginner))),
    ("Intermediate", Some(Some(Level::Intermediate))),
    ("Expert", Some(Some(Level::Expert))),
    ("Custom", Some(None)),
];
const OUTCOMES: [(&str, Option<Option<Outcome>>); 4] = [
    ("All results", None),
    ("Won", Some(Some(Outcome::Won))),
    ("Lost", Some(Some(Outcome::Lost))),
    ("Unfinished", Some(None)),
];
const SOURCES: [(&str, Option<bool>); 3] =
    [("All games", None), ("Played here", Some(false)), ("Imported", Some(true))];

#[derive(Default)]
pub struct History {
    board: usize,
    outcome: usize,
    source: usize,
    column: usize,
    is_reversed: bool,
    position: Position,
    /// What was last asked for, and of which revision of the history.
    asked: Option<(Query, u64)>,
    page: services::Query<(Page, TimeZone)>,
    /// What follows from a button, once the history has answered.
    errand: services::Query<Request>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Games,
    Board,
    Outcome,
    Source,
    Replay,
    Export,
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
            level: BOARDS[self.board].1,
            outcome: OUTCOMES[self.outcome].1,
            imported: SOURCES[self.source].1,
            sort,
            descending: descending != self.is_reversed,
            offset: self.position.top.saturating_sub(SPARE_ROWS),
            limit: rows_in(size) + 2 * SPARE_ROWS,
        }
    }

    fn page(&self) -> Option<&(Page, TimeZone)> {
        self.page.get()?.as_ref().ok()
    }

    fn game(&self, row: usize) -> Option<&Summary> {
        let (page, _) = self.page()?;
        page.rows.get(row.checked_sub(page.offset)?)
    }

    fn list(&self, size: Size) -> List {
        let (total, position) = (self.page().map_or(0, |(page, _)| page.total), self.position);
        let row = |row| Row {
            icon: None,
            cells: self
                .game(row)
                .zip(self.page())
                .map_or_else(Vec::new, |(game, (_, zone))| cells(game, zone)),
            selected: row == position.cursor,
        };
        let notice = match self.page.get() {
            None => notices::READING,
            Some(Err(fault)) => fault,
            Some(Ok(_)) if self.page.is_waiting() => notices::READING,
            Some(Ok(_)) if self.board + self.outcome + self.source == 0 => notices::NO_GAMES,
            Some(Ok(_)) => notices::NO_MATCHES,
        };
        List {
            columns: COLUMNS
                .map(|(heading, width, sort, _)| Column {
                    heading,
                    width,
                    is_numeric: matches!(sort, Sort::Time | Sort::Rate),
                })
                .into(),
            sorted: Some((self.column, self.query(size).descending)),
            total,
            position,
            rows: (position.top..total).take(rows_in(size)).map(row).collect(),
            notice: notice.into(),
        }
    }

    fn send(&mut self, part: Part, cx: &Context) {
        let (Some(&Summary { id, .. }), archive) = (self.game(self.position.cursor), &cx.services.archive)
        else {
            return;
        };
        let folder = archive.folders.data.join("exports");
        self.errand = archive.query(move |history| {
            let replay = history.replay(id)?;
            Ok(match part {
                Part::Export => {
                    Request::Open(Topic::News(notices::exported(&store::export(&replay, &folder)?)))
                }
                _ => Request::Show(Start::Replay(Record::of(replay), Entrance::History)),
            })
        });
    }
}

fn cells(game: &Summary, zone: &TimeZone) -> Vec<String> {
    vec![
        game.local_date(zone).unwrap_or("unknown".into()),
        names::board(game.spec),
        format!("{}{}", names::outcome(game.outcome), if game.notes().next().is_some() { "*" } else { "" }),
        seconds(game.time_ms),
        decimal(game.bbbv_per_second),
        game.player.clone(),
    ]
}

fn details(game: &Summary) -> String {
    let rules =
        (!game.imported || game.rules.is_no_guess()).then(|| format!(", {}", names::rules(game.rules)));
    let notes: Vec<&str> = game.notes().collect();
    let notes = if notes.is_empty() { String::new() } else { format!("   *{}", notes.join(", ")) };
    format!("Game {}: 3BV {}{}{notes}", game.id, game.bbbv, rules.unwrap_or_default())
}

impl Dialog for History {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(490, 267), Size::new(440, 155));
    const IS_KEPT: bool = true;

    fn title(&self) -> String {
        Command::History.name()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let (game, third) = (self.game(self.position.cursor), (size.w - 2 * GAP) / 3);
        let filters = [
            Node::drop_down(Part::Board, BOARDS.map(|option| option.0), self.board, third).named("Board"),
            Node::drop_down(Part::Outcome, OUTCOMES.map(|option| option.0), self.outcome, third)
                .named("Result"),
            Node::drop_down(
                Part::Source,
                SOURCES.map(|option| option.0),
                self.source,
                size.w - 2 * (third + GAP),
            )
            .named("Source"),
        ];
        let buttons = [
            Node::button(Part::Replay, "&Replay").by_default().enabled(game.is_some()),
            Node::button(Part::Export, "&Export").enabled(game.is_some()),
            Node::button(Part::Import, Command::Import.label()),
        ];
        column(
            6,
            [
                arrange::list(Part::Games, self.list(size), Size::new(size.w, size.h - CONTROLS)),
                Node::text(Font::Light, &Font::Light.shorten(&game.map(details).unwrap_or_default(), size.w)),
                row(GAP, filters),
                spread(size.w, row(GAP, buttons), Node::button(Part::Close, "Close")),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, size: Size, cx: &mut Context) -> Then<Part> {
        self.position.follow(&change, rows_in(size));
        let before = Query { offset: 0, ..self.query(size) };
        match (part, change) {
            (Part::Board, Change::Chose(index)) => self.board = index,
            (Part::Outcome, Change::Chose(index)) => self.outcome = index,
            (Part::Source, Change::Chose(index)) => self.source = index,
            (_, Change::Sorted(column)) => {
                (self.is_reversed, self.column) = (column == self.column && !self.is_reversed, column)
            }
            (Part::Replay | Part::Export, _) | (_, Change::Opened(_)) => self.send(part, cx),
            (Part::Import, _) => cx.ask(Request::Run(Command::Import)),
            (Part::Close, _) => return Then::Close,
            _ => {}
        }
        if before != (Query { offset: 0, ..self.query(size) }) {
            self.position = Position::default();
        }
        Then::Stay
    }

    fn collect(&mut self, size: Size, cx: &mut Context) -> Then<Part> {
        self.page.collect();
        self.position =
            self.page().map_or(self.position, |(page, _)| self.position.within(page.total, rows_in(size)));
        let (query, archive) = (self.query(size), &cx.services.archive);
        if self.asked.replace((query, archive.revision())) != Some((query, archive.revision())) {
            self.page.renew(archive.query(move |history| Ok((history.page(&query)?, TimeZone::system()))));
        }
        let Some(request) = self.errand.receive().map(|answer| answer.unwrap_or_else(Request::tell)) else {
            return Then::Stay;
        };
        let leaves = matches!(request, Request::Show(_));
        cx.ask(request);
        if leaves { Then::Close } else { Then::Stay }
    }

    fn reopen(&mut self) {
        (self.asked, self.errand) = Default::default();
    }
}

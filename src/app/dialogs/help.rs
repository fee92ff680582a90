//! What F1 shows: a few pages with pictures, in the manner of Windows Help.

use super::dialog::{Dialog, Manner, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::catalogue::message;
use crate::keys::{Binding, Keys};
use crate::model::{Grid, Look, Point};
use crate::ui::arrange::{GAP, beside, column, facts, row, scrolled, space, spread};
use crate::ui::field::{self, Field};
use crate::ui::widgets::cells::Cells;
use crate::ui::widgets::frame::Plate;
use crate::ui::widgets::mark::Mark;
use crate::ui::{Change, Font, Node, Pos, Role, Size};
use crate::words::help::{self, Block, Page, pages};

pub static CONTENTS: Opener = Opener::new(
    || message!("menu-help-contents"),
    |_, cx| open(Help::new("Contents", cx.settings().keys.clone()), cx),
);

pub static RULES: Opener = Opener::new(
    || message!("menu-help-rules"),
    |_, cx| open(Help::new("The Rules", cx.settings().keys.clone()), cx),
);

pub static PATTERNS: Opener = Opener::new(
    || message!("menu-help-patterns"),
    |_, cx| open(Help::new("Patterns", cx.settings().keys.clone()), cx),
);

pub static KEYS: Opener = Opener::new(
    || message!("menu-help-keys"),
    |_, cx| open(Help::new("The Keys", cx.settings().keys.clone()), cx),
);

pub static TERMS: Opener = Opener::new(
    || message!("menu-help-terms"),
    |_, cx| open(Help::new("Terms", cx.settings().keys.clone()), cx),
);

pub static GUESSING: Opener = Opener::new(
    || message!("menu-help-guessing"),
    |_, cx| open(Help::new("Guessing", cx.settings().keys.clone()), cx),
);

/// So that the words of all the pictures on a page start in one line.
const PICTURE_WIDTH: i32 = 7 * 16;

pub struct Help {
    keys: Keys,
    /// `None` is the contents.
    page: Option<usize>,
    scroll: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Contents,
    Previous,
    Next,
    Link(usize),
    Page,
    Close,
}

fn picture(rows: &[Vec<&str>]) -> Node<Part> {
    let (grid, word) = (
        Grid {
            width: rows[0].len(),
            height: rows.len(),
        },
        |cell: Point| rows[cell.y][cell.x],
    );
    let look = |cell| match word(cell).trim_matches(['[', ']']) {
        "F" => Look::Flag,
        "?" => Look::Question,
        "X" => Look::MineHit,
        other => other.parse().map_or(Look::Covered, Look::Number),
    };
    let mark = |cell| match word(cell) {
        "S" => Some(Mark::Safe),
        "M" => Some(Mark::Mine),
        "=" => Some(Mark::Shared),
        other if other.starts_with('[') => Some(Mark::Named),
        other => other.strip_suffix('%')?.parse().ok().map(Mark::Risk),
    };
    let area = field::size(grid).area();
    let marks = grid
        .points()
        .filter_map(|cell| Some((cell, mark(cell)?)))
        .collect();
    let cells = Cells {
        marks,
        ..Cells::new(Field::new(grid, area, Pos::default()), look)
    };
    Node::plate(Plate::Sheet, area.inset(-1))
        .holding([Node::new(Role::Field(cells), area)])
        .at(Pos::default())
}

impl Help {
    pub fn new(title: &str, keys: Keys) -> Self {
        Self {
            keys,
            page: pages().iter().position(|page| page.title == title),
            scroll: 0,
        }
    }

    fn key_table(&self, width: i32) -> Node<Part> {
        let is_an_arrow = |binding| {
            matches!(
                binding,
                Binding::Left | Binding::Right | Binding::Up | Binding::Down
            )
        };
        let keys = |binding| {
            self.keys
                .working(binding)
                .take(2)
                .map(|&key| crate::words::keys::name(key))
                .collect::<Vec<_>>()
                .join(", ")
        };
        let rows: Vec<_> = Binding::ALL
            .iter()
            .filter(|&&binding| !is_an_arrow(binding))
            .map(|&binding| (format!("{binding:?}"), keys(binding)))
            .collect();
        beside(
            24,
            rows.chunks(rows.len().div_ceil(2))
                .map(|rows| facts(Font::Light, (width - 24) / 2, rows.to_vec())),
        )
    }

    fn block(&self, block: &Block, width: i32) -> Node<Part> {
        let picture = (!block.picture.is_empty()).then(|| picture(&block.picture));
        let picture =
            picture.map(|picture| space(PICTURE_WIDTH + 2, picture.area.h).holding([picture]));
        let width = width - picture.as_ref().map_or(0, |picture| picture.area.w + GAP);
        let words = [
            (!block.heading.is_empty()).then(|| Node::text(Font::Bold, block.heading)),
            (!block.text.is_empty()).then(|| Node::paragraph(Font::Light, &block.text, width)),
            block.has_keys.then(|| self.key_table(width)),
        ];
        beside(
            GAP,
            picture
                .into_iter()
                .chain([column(1, words.into_iter().flatten())]),
        )
    }

    fn sheet(&self, width: i32) -> Node<Part> {
        let entry = |(index, page): (usize, &Page)| {
            beside(
                0,
                [
                    space(110, 15).holding([Node::link(Part::Link(index), page.title)]),
                    Node::text(Font::Light, page.about),
                ],
            )
        };
        let (title, blocks): (_, Vec<_>) = match self.page.map(|index| &pages()[index]) {
            Some(page) => (
                page.title,
                page.blocks
                    .iter()
                    .map(|block| self.block(block, width))
                    .collect(),
            ),
            None => (
                help::CONTENTS,
                pages().iter().enumerate().map(entry).collect(),
            ),
        };
        column(
            GAP,
            [Node::text(Font::Menu, title)].into_iter().chain(blocks),
        )
    }
}

impl Dialog for Help {
    type Part = Part;
    const MANNER: Manner = Manner::Resizable(Size::new(420, 286), Size::new(380, 160));

    fn title(&self) -> String {
        "Minesweeper Help".into()
    }

    fn view(&self, size: Size) -> Node<Part> {
        let has_next = self.page != Some(pages().len() - 1);
        let buttons = [
            Node::button(Part::Contents, "&Contents").enabled(self.page.is_some()),
            Node::button(Part::Previous, "&<<")
                .wide(44)
                .enabled(self.page.is_some()),
            Node::button(Part::Next, "&>>")
                .wide(44)
                .enabled(has_next)
                .by_default(),
        ];
        let bar = spread(size.w, row(2, buttons), Node::button(Part::Close, "Close"));
        let room = Size::new(size.w, size.h - bar.area.h - 4);
        let page = scrolled(Part::Page, room, GAP, self.scroll, |width| {
            self.sheet(width)
        });
        column(
            4,
            [bar, Node::plate(Plate::Sheet, room.area()).holding([page])],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, _: &mut Context) -> Then<Part> {
        self.page = match (part, change) {
            (Part::Close, _) => return Then::Close,
            (Part::Page, change) => {
                if let Change::Scrolled(offset) = change {
                    self.scroll = offset;
                }
                return Then::Stay;
            }
            (Part::Contents, _) => None,
            (Part::Previous, _) => self.page.and_then(|page| page.checked_sub(1)),
            (Part::Next, _) => Some(self.page.map_or(0, |page| page + 1)),
            (Part::Link(index), _) => Some(index),
        };
        self.scroll = 0;
        Then::Stay
    }
}

//! The Help dialog: a few pages with pictures, in the manner of Windows Help. `words/help.rs` supplies the pages.

mod key_table;
mod picture;

use super::controls::close_button;
use super::dialog::{Dialog, FrameStyle, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::catalogue::{Term, message};
use crate::keys::Keys;
use crate::ui::arrange::{GAP, beside, column, row, scrolled, space, spread};
use crate::ui::widgets::frame::Plate;
use crate::ui::{Change, Font, Node, Size};
use crate::words::help::{self, Block, Page, pages};
use key_table::key_table;
use picture::picture;

pub static CONTENTS: Opener =
    Opener::new(|| message!("menu-help-contents"), |_, cx| open_at(None, cx));
pub static RULES: Opener = Opener::new(
    || help::title(help::RULES),
    |_, cx| open_page(help::RULES, cx),
);
pub static PATTERNS: Opener = Opener::new(
    || help::title(help::PATTERNS),
    |_, cx| open_page(help::PATTERNS, cx),
);
pub static GUESSING: Opener = Opener::new(
    || help::title(help::GUESSING),
    |_, cx| open_page(help::GUESSING, cx),
);
pub static SHAPES: Opener = Opener::new(
    || message!("menu-shape-help"),
    |_, cx| open_page(help::SHAPES, cx),
);
pub static KEYS: Opener = Opener::new(
    || help::title(help::KEYS),
    |_, cx| open_page(help::KEYS, cx),
);
pub static TERMS: Opener = Opener::new(
    || help::title(help::TERMS),
    |_, cx| open_page(help::TERMS, cx),
);

/// Every picture gets the room of the widest one, which has seven cells, so that the text beside them lines up.
const PICTURE_WIDTH: i32 = 114;
/// The least room for a link in the contents.
const LINK_ROOM: Size = Size::new(110, 15);
const ARROW_BUTTON_WIDTH: i32 = 44;
const BUTTON_GAP: i32 = 2;
const GAP_UNDER_BUTTONS: i32 = 4;
const GAP_UNDER_HEADING: i32 = 1;

struct HelpDialog {
    /// The player's own bindings, for the table of keys.
    keys: Keys,
    /// The index of the page that shows, or `None` for the contents.
    page: Option<usize>,
    /// How far the page has been scrolled down, in pixels.
    scroll: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Contents,
    Previous,
    Next,
    /// The link in the contents to the page with this index.
    Link(usize),
    ScrollBar,
    Close,
}

fn open_page(id: &str, cx: &mut Context) {
    open_at(pages().iter().position(|page| page.id == id), cx);
}

fn open_at(page: Option<usize>, cx: &mut Context) {
    let keys = cx.settings().keys.clone();
    open(
        HelpDialog {
            keys,
            page,
            scroll: 0,
        },
        cx,
    );
}

impl HelpDialog {
    fn turn_to(&mut self, page: Option<usize>) {
        self.page = page;
        self.scroll = 0;
    }

    /// The index of the page after this one. The contents come before the first page. After the last page it is out of
    /// range.
    fn next_page(&self) -> usize {
        match self.page {
            Some(index) => index + 1,
            None => 0,
        }
    }

    fn button_bar(&self, least_width: i32) -> Node<Part> {
        let has_previous = self.page.is_some();
        let has_next = self.next_page() < pages().len();
        let contents = Node::button(Part::Contents, &message!("help-button-contents"));
        let previous = Node::button_of_width(
            Part::Previous,
            &message!("help-button-previous"),
            ARROW_BUTTON_WIDTH,
        );
        let next = Node::button_of_width(
            Part::Next,
            &message!("help-button-next"),
            ARROW_BUTTON_WIDTH,
        );
        let page_buttons = [
            contents.enabled(has_previous),
            previous.enabled(has_previous),
            next.enabled(has_next).by_default(),
        ];
        spread(
            least_width,
            row(BUTTON_GAP, page_buttons),
            close_button(Part::Close),
        )
    }

    fn lay_out_page(&self, page: &Page, width: i32) -> Node<Part> {
        let mut nodes = vec![Node::text(Font::Menu, &help::title(page.id))];
        for block in &page.blocks {
            if block.picture.is_empty() {
                nodes.push(self.lay_out_words(block, width));
            } else {
                let picture = picture(&block.picture, block.tiling);
                let picture = space(PICTURE_WIDTH, picture.area.h).holding([picture]);
                let words = self.lay_out_words(block, width - PICTURE_WIDTH - GAP);
                nodes.push(beside(GAP, [picture, words]));
            }
        }
        column(GAP, nodes)
    }

    /// Lays out all of a block but its picture.
    fn lay_out_words(&self, block: &Block, width: i32) -> Node<Part> {
        let mut nodes = Vec::new();
        if let Some(heading) = block.heading() {
            nodes.push(Node::paragraph(Font::Bold, &heading, width));
        }
        if let Some(text) = block.text() {
            nodes.push(Node::paragraph(Font::Light, &text, width));
        }
        if block.has_keys {
            nodes.push(key_table(&self.keys, width));
        }
        if block.has_terms {
            nodes.push(lay_out_terms(width));
        }
        column(GAP_UNDER_HEADING, nodes)
    }
}

/// Lays out the glossary in the order of the alphabet, with each term's name over its meaning.
fn lay_out_terms(width: i32) -> Node<Part> {
    let mut terms: Vec<Term> = Term::all().collect();
    terms.sort_by_cached_key(|term| term.name().to_lowercase());
    let entries = terms.iter().map(|term| {
        let name = Node::paragraph(Font::Bold, &term.name(), width);
        let meaning = Node::paragraph(Font::Light, &term.meaning(), width);
        column(GAP_UNDER_HEADING, [name, meaning])
    });
    column(GAP, entries)
}

/// Lays out the contents, which have a link to each page with its summary beside it.
fn lay_out_contents(width: i32) -> Node<Part> {
    let longest_title = Font::Bold.widest(pages().iter().map(|page| help::title(page.id)));
    let link_width = LINK_ROOM.w.max(longest_title + GAP);
    let mut nodes = vec![Node::text(Font::Menu, &message!("help-contents"))];
    for (index, page) in pages().iter().enumerate() {
        let link = Node::link(Part::Link(index), &help::title(page.id));
        let link = space(link_width, LINK_ROOM.h.max(link.area.h)).holding([link]);
        let summary = Node::paragraph(Font::Light, &page.summary(), width - link_width);
        nodes.push(beside(0, [link, summary]));
    }
    column(GAP, nodes)
}

impl Dialog for HelpDialog {
    type Part = Part;
    const FRAME: FrameStyle = FrameStyle::Resizable {
        opening: Size::new(420, 286),
        least: Size::new(380, 160),
    };

    fn title(&self) -> String {
        message!("help-title")
    }

    fn view(&self, size: Size) -> Node<Part> {
        let buttons = self.button_bar(size.w);
        let sheet_size = Size::new(size.w, size.h - buttons.area.h - GAP_UNDER_BUTTONS);
        let lay_out = |width| match self.page {
            Some(index) => self.lay_out_page(&pages()[index], width),
            None => lay_out_contents(width),
        };
        let page = scrolled(Part::ScrollBar, sheet_size, GAP, self.scroll, lay_out);
        let sheet = Node::plate(Plate::Sheet, sheet_size.area()).holding([page]);
        column(GAP_UNDER_BUTTONS, [buttons, sheet])
    }

    fn update(&mut self, part: Part, change: Change, _: Size, _: &mut Context) -> Then<Part> {
        match part {
            Part::Contents => self.turn_to(None),
            // Going back from the first page leads to the contents.
            Part::Previous => self.turn_to(self.page.and_then(|index| index.checked_sub(1))),
            Part::Next => self.turn_to(Some(self.next_page())),
            Part::Link(index) => self.turn_to(Some(index)),
            Part::ScrollBar => {
                if let Change::Scrolled(offset) = change {
                    self.scroll = offset;
                }
            }
            Part::Close => return Then::Close,
        }
        Then::StayOpen
    }
}

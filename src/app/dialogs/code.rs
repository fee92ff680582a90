//! A board by its code.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::app::dialogs::framed::open;
use crate::app::start::{Origin, Start};
use crate::catalogue::message;
use crate::model::Recipe;
use crate::ui::arrange::{GAP, column, row, space, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::{notices, sentence};

pub static OPENER: Opener = Opener::new(
    || message!("menu-type-code"),
    |_, cx| open(Code::new("", None), cx),
);

const WIDTH: i32 = 340;
const LONGEST: usize = 2000;

pub struct Code {
    typed: String,
    fault: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Code,
    Ok,
    Cancel,
}

impl Code {
    pub fn new(typed: &str, fault: Option<String>) -> Self {
        Self {
            typed: typed
                .chars()
                .filter(|character| !character.is_control())
                .take(LONGEST)
                .collect(),
            fault,
        }
    }
}

impl Dialog for Code {
    type Part = Part;

    fn title(&self) -> String {
        "Type Code".into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let buttons = row(
            GAP,
            [
                Node::button(Part::Ok, "OK").by_default(),
                Node::button(Part::Cancel, "Cancel"),
            ],
        );
        let fault = Node::paragraph(
            Font::Light,
            self.fault.as_deref().unwrap_or(""),
            WIDTH - buttons.area.w - GAP,
        );
        let fault = space(fault.area.w, fault.area.h.max(24)).holding([fault]);
        let code = Node::edit(Part::Code, &self.typed, LONGEST, WIDTH).named("Code");
        column(
            GAP,
            [
                Node::text(Font::Bold, notices::ASK_CODE),
                code,
                spread(WIDTH, fault, buttons),
            ],
        )
    }

    fn update(&mut self, part: Part, change: Change, _: Size, cx: &mut Context) -> Then<Part> {
        if let Change::Typed(typed) = change {
            self.typed = typed;
            return Then::Stay;
        }
        self.fault = (part == Part::Ok)
            .then(|| open_text(&self.typed, cx).err())
            .flatten();
        if self.fault.is_some() {
            Then::Focus(Part::Code)
        } else {
            Then::Close
        }
    }
}

/// Opens what was pasted into the game's window. A mistyped code brings this dialog up, to correct it in.
pub fn paste(text: &str, cx: &mut Context) {
    if let Err(fault) = open_text(text, cx) {
        let fault = (!text.trim().is_empty()).then_some(fault);
        open(Code::new(text, fault), cx);
    }
}

/// Opens what was typed or pasted. It fails, saying why, for what can only be a mistyped code.
fn open_text(text: &str, cx: &mut Context) -> Result<(), String> {
    match text
        .rsplit("--code")
        .next()
        .unwrap_or(text)
        .parse::<Recipe>()
    {
        Ok(recipe) => cx.show(Start::Game(Origin::Shared(recipe))),
        Err(_) if is_more_than_a_code(text) => cx.request(Request::LoadText(text.into())),
        Err(error) => return Err(sentence(&error.to_string())),
    }
    Ok(())
}

/// Whether a text has several lines, or is a link or a run of bytes in hex.
fn is_more_than_a_code(text: &str) -> bool {
    let text = text.trim();
    text.contains(['\n', '\r', '=', ':', '#'])
        || (text.contains(' ') && text.split(' ').all(|word| word.len() == 2))
}

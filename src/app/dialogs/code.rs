//! A board by its code.

use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::ui::arrange::{GAP, column, row, space, spread};
use crate::ui::{Change, Font, Node, Size};
use crate::words::notices;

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
            .then(|| cx.open_text(&self.typed).err())
            .flatten();
        if self.fault.is_some() {
            Then::Focus(Part::Code)
        } else {
            Then::Close
        }
    }
}

//! Says what closing the window now would lose, and asks.

use super::dialog::{Dialog, Then};
use super::notice::message;
use crate::app::context::Context;
use crate::app::context::Request;
use crate::ui::arrange::{GAP, row};
use crate::ui::{Change, Node, Size, Sprite};
use crate::words::closing::{self, Unsaved};

pub struct Closing {
    unsaved: Vec<Unsaved>,
    /// Why the saving fails, if it is not merely slow.
    trouble: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    CloseAnyway,
    KeepOpen,
}

impl Closing {
    pub fn new(unsaved: Vec<Unsaved>, trouble: Option<String>) -> Self {
        Self { unsaved, trouble }
    }
}

impl Dialog for Closing {
    type Part = Part;

    fn title(&self) -> String {
        closing::TITLE.into()
    }

    fn view(&self, _: Size) -> Node<Part> {
        let mut lines = vec![closing::INTRODUCTION];
        lines.extend(self.unsaved.iter().map(|&unsaved| closing::loss(unsaved)));
        lines.push("");
        lines.extend(self.trouble.as_deref());
        lines.push(closing::WAITING);
        let buttons = [
            Node::button(Part::CloseAnyway, "&Close Anyway"),
            Node::button(Part::KeepOpen, "&Keep Open").by_default(),
        ];
        message(Sprite::Notice, &lines.join("\n"), row(GAP, buttons))
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        if part == Part::CloseAnyway {
            cx.request(Request::QuitAtOnce);
        }
        Then::Close
    }
}

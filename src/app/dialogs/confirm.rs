//! The dialog that asks Yes or No before something that cannot be undone.

use super::dialog::{Dialog, Then};
use super::notice::message_box;
use crate::app::context::Context;
use crate::catalogue::message;
use crate::ui::arrange::{GAP, row};
use crate::ui::{Change, Node, Size, Sprite};

type OnYes = Box<dyn FnOnce(&mut Context)>;

pub struct ConfirmDialog {
    question: String,
    /// What the Yes button does. It can run only once, and is `None` after that.
    on_yes: Option<OnYes>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Yes,
    No,
}

impl ConfirmDialog {
    pub fn new(question: String, on_yes: impl FnOnce(&mut Context) + 'static) -> Self {
        Self {
            question,
            on_yes: Some(Box::new(on_yes)),
        }
    }
}

impl Dialog for ConfirmDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("confirm-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let yes = Node::button(Part::Yes, &message!("confirm-yes"));
        // No is the default, so that a stray press of Enter loses nothing.
        let no = Node::button(Part::No, &message!("confirm-no")).by_default();
        message_box(Sprite::Notice, &self.question, row(GAP, [yes, no]))
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        if part == Part::Yes
            && let Some(on_yes) = self.on_yes.take()
        {
            on_yes(cx);
        }
        Then::Close
    }
}

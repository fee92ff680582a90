//! A question before something that cannot be taken back.

use super::dialog::{Dialog, Then};
use super::notice::message;
use crate::app::context::Context;
use crate::ui::arrange::{GAP, row};
use crate::ui::{Change, Node, Size, Sprite};

type Deed = Box<dyn FnOnce(&mut Context)>;

pub struct Confirm {
    question: String,
    /// What Yes does. It is taken when it is done.
    on_yes: Option<Deed>,
}

impl Confirm {
    pub fn new(question: String, on_yes: impl FnOnce(&mut Context) + 'static) -> Self {
        Self {
            question,
            on_yes: Some(Box::new(on_yes)),
        }
    }
}

impl Dialog for Confirm {
    /// Whether it is the Yes button.
    type Part = bool;

    fn title(&self) -> String {
        "Confirm".into()
    }

    fn view(&self, _: Size) -> Node<bool> {
        message(
            Sprite::Notice,
            &self.question,
            row(
                GAP,
                [
                    Node::button(true, "&Yes"),
                    Node::button(false, "&No").by_default(),
                ],
            ),
        )
    }

    fn update(&mut self, is_yes: bool, _: Change, _: Size, cx: &mut Context) -> Then<bool> {
        if is_yes && let Some(on_yes) = self.on_yes.take() {
            on_yes(cx);
        }
        Then::Close
    }
}

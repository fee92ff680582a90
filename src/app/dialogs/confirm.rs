//! A question before something that cannot be taken back.

use super::dialog::{Dialog, Then};
use super::notice::message;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::ui::arrange::{GAP, row};
use crate::ui::{Change, Node, Size, Sprite};

pub struct Confirm {
    pub question: String,
    pub yes: Option<Request>,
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
        self.yes
            .take()
            .filter(|_| is_yes)
            .into_iter()
            .for_each(|request| cx.ask(request));
        Then::Close
    }
}

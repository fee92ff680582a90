//! The dialog that appears when the player closes the window while something is not saved yet. It says what would be
//! lost, and asks whether to close anyway.

use super::dialog::{Dialog, Then};
use super::notice::message_box;
use crate::app::context::{Context, Request};
use crate::catalogue::message;
use crate::ui::arrange::{GAP, row};
use crate::ui::{Change, Node, Size, Sprite};
use crate::words::closing::{self, Unsaved};

pub struct ClosingDialog {
    unsaved: Vec<Unsaved>,
    /// Why saving fails. It is `None` if saving is merely slow.
    trouble: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    CloseAnyway,
    KeepOpen,
}

impl ClosingDialog {
    pub fn new(unsaved: Vec<Unsaved>, trouble: Option<String>) -> Self {
        Self { unsaved, trouble }
    }

    fn text(&self) -> String {
        let mut lines = vec![message!("closing-introduction")];
        for &unsaved in &self.unsaved {
            lines.push(closing::loss(unsaved));
        }
        lines.push(String::new());
        if let Some(trouble) = &self.trouble {
            lines.push(trouble.clone());
        }
        lines.push(message!("closing-waiting"));
        lines.join("\n")
    }
}

impl Dialog for ClosingDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("closing-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let close = Node::button(Part::CloseAnyway, &message!("closing-close-anyway"));
        let keep = Node::button(Part::KeepOpen, &message!("closing-keep-open")).by_default();
        message_box(Sprite::Notice, &self.text(), row(GAP, [close, keep]))
    }

    fn update(&mut self, part: Part, _: Change, _: Size, cx: &mut Context) -> Then<Part> {
        match part {
            Part::CloseAnyway => cx.request(Request::QuitAtOnce),
            Part::KeepOpen => {}
        }
        Then::Close
    }
}

//! The message box, which shows some text beside an icon, with an OK button.

use super::controls::ok_button;
use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::catalogue::message;
use crate::ui::arrange::{centred, column, row};
use crate::ui::{Change, Font, Node, Size, Sprite};

const LEAST_TEXT_WIDTH: i32 = 120;
/// Longer lines are wrapped.
const GREATEST_TEXT_WIDTH: i32 = 300;
/// An error can quote a file at any length. The text is cut off here so that the button stays on the screen.
const MAX_LINES: usize = 16;
const GAP_AFTER_ICON: i32 = 14;
const GAP_ABOVE_BUTTONS: i32 = 12;

pub struct NoticeDialog {
    icon: Sprite,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Ok,
}

impl NoticeDialog {
    /// A message that says that something is wrong.
    pub fn warning(text: String) -> Self {
        Self::new(Sprite::Notice, text)
    }

    /// A message with news that is no fault, such as that something has been done.
    pub fn information(text: String) -> Self {
        Self::new(Sprite::News, text)
    }

    fn new(icon: Sprite, mut text: String) -> Self {
        let lines = Font::Bold.wrap(&text, GREATEST_TEXT_WIDTH);
        if lines.len() > MAX_LINES {
            text = format!("{}\n…", lines[..MAX_LINES].join("\n"));
        }
        Self { icon, text }
    }
}

impl Dialog for NoticeDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("message-box-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        message_box(self.icon, &self.text, ok_button(Part::Ok))
    }

    fn update(&mut self, part: Part, _: Change, _: Size, _: &mut Context) -> Then<Part> {
        match part {
            Part::Ok => Then::Close,
        }
    }
}

/// Lays out any kind of message box: the text beside the icon, and the buttons centred under both.
pub fn message_box<P>(icon: Sprite, text: &str, buttons: Node<P>) -> Node<P> {
    let lines = Font::Bold.wrap(text, GREATEST_TEXT_WIDTH);
    let text_width = Font::Bold.widest(lines).max(LEAST_TEXT_WIDTH);
    let text = Node::paragraph(Font::Bold, text, text_width);
    let icon_and_text = row(GAP_AFTER_ICON, [Node::picture(icon), text]);
    let buttons = centred(icon_and_text.area.w, buttons);
    column(GAP_ABOVE_BUTTONS, [icon_and_text, buttons])
}

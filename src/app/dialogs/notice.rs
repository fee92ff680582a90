//! A message.

use super::dialog::{Dialog, Then};
use crate::app::context::Context;
use crate::ui::arrange::{centred, column, row};
use crate::ui::{Change, Font, Node, Size, Sprite};

const WIDTH: i32 = 300;
const MAX_LINES: usize = 16;

/// With its icon.
pub struct Notice(Sprite, String);

impl Notice {
    pub fn warning(text: String) -> Self {
        Self::new(Sprite::Notice, text)
    }

    pub fn information(text: String) -> Self {
        Self::new(Sprite::News, text)
    }

    fn new(icon: Sprite, text: String) -> Self {
        let lines = Font::Bold.wrap(&text, WIDTH);
        Self(
            icon,
            if lines.len() > MAX_LINES {
                format!("{}\n…", lines[..MAX_LINES].join("\n"))
            } else {
                text
            },
        )
    }
}

/// Text beside the icon, over its buttons.
pub fn message<P>(icon: Sprite, text: &str, buttons: Node<P>) -> Node<P> {
    let width = Font::Bold
        .wrap(text, WIDTH)
        .into_iter()
        .map(|line| Font::Bold.width(line))
        .fold(120, i32::max);
    let top = row(
        14,
        [
            Node::picture(icon),
            Node::paragraph(Font::Bold, text, width),
        ],
    );
    let buttons = centred(top.area.w, buttons);
    column(12, [top, buttons])
}

impl Dialog for Notice {
    type Part = ();

    fn title(&self) -> String {
        "Message".into()
    }

    fn view(&self, _: Size) -> Node<()> {
        message(self.0, &self.1, Node::button((), "OK").by_default())
    }

    fn update(&mut self, (): (), _: Change, _: Size, _: &mut Context) -> Then<()> {
        Then::Close
    }
}

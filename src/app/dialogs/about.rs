//! The version and the licence.

use super::dialog::{Dialog, Then};
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::app::dialogs::framed::open;
use crate::catalogue::message;
use crate::ui::arrange::{GAP, beside, centred, column};
use crate::ui::{Change, Font, Node, Size, Sprite};
use crate::words::notices;

pub static OPENER: Opener = Opener::new(|| message!("menu-about"), |_, cx| open(About, cx));

pub struct About;

impl Dialog for About {
    type Part = ();

    fn title(&self) -> String {
        "About Minesweeper".into()
    }

    fn view(&self, _: Size) -> Node<()> {
        let name = Node::paragraph(
            Font::Bold,
            concat!("Minesweeper\nVersion ", env!("CARGO_PKG_VERSION")),
            220,
        );
        let text = column(
            GAP,
            [name, Node::paragraph(Font::Light, notices::ABOUT, 220)],
        );
        let top = beside(14, [Node::picture(Sprite::Icon), text]);
        let ok = centred(top.area.w, Node::button((), "OK").by_default());
        column(12, [top, ok])
    }

    fn update(&mut self, (): (), _: Change, _: Size, _: &mut Context) -> Then<()> {
        Then::Close
    }
}

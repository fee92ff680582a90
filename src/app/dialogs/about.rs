//! The About dialog, which shows the version and the licence.
//!
//! This is a small but whole dialog, and the one to copy for a new one. `dialog.rs` lists the steps.

use super::controls::ok_button;
use super::dialog::{Dialog, Then};
use super::framed::open;
use crate::app::command::Opener;
use crate::app::context::Context;
use crate::catalogue::message;
use crate::ui::arrange::{GAP, beside, centred, column};
use crate::ui::{Change, Font, Node, Size, Sprite};

/// The dialog's entry in a menu: its label, and what choosing it does.
pub static OPENER: Opener = Opener::new(|| message!("menu-about"), |_, cx| open(AboutDialog, cx));

/// The text wraps at this width, so a longer text makes the dialog taller.
const TEXT_WIDTH: i32 = 220;
const GAP_AFTER_ICON: i32 = 14;
const GAP_ABOVE_BUTTON: i32 = 12;

/// A dialog's struct holds the values that the player can change in it. This one has none.
struct AboutDialog;

/// The controls that the player can use.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Ok,
}

impl Dialog for AboutDialog {
    type Part = Part;

    fn title(&self) -> String {
        message!("about-title")
    }

    fn view(&self, _: Size) -> Node<Part> {
        let version = message!("about-version", version = env!("CARGO_PKG_VERSION"));
        let licence = message!("about-licence");
        let text = column(
            GAP,
            [
                Node::paragraph(Font::Bold, &version, TEXT_WIDTH),
                Node::paragraph(Font::Light, &licence, TEXT_WIDTH),
            ],
        );
        let icon_and_text = beside(GAP_AFTER_ICON, [Node::picture(Sprite::Icon), text]);
        let button = centred(icon_and_text.area.w, ok_button(Part::Ok));
        column(GAP_ABOVE_BUTTON, [icon_and_text, button])
    }

    fn update(&mut self, part: Part, _: Change, _: Size, _: &mut Context) -> Then<Part> {
        match part {
            Part::Ok => Then::Close,
        }
    }
}

//! A tab, which chooses the page that shows under it.

use super::button::centred_label_area;
use crate::ui::{ByScript, Font, Ink, Painter, Pos, Rect};

/// A closed tab is this much lower than the open one.
const CLOSED_DROP: i32 = 2;
/// Tall letters would otherwise touch the top of a closed tab.
const NAME_DROP: ByScript = ByScript::new(0, 1);

pub fn draw(painter: &mut Painter, area: Rect, name: &str, is_open: bool) {
    let drop = if is_open { 0 } else { CLOSED_DROP };
    let tab = Rect::new(area.x, area.y + drop, area.w, area.h - drop);

    // Two crossed rectangles make an outline that lacks its top corners, so that they look round.
    painter.fill(Rect::new(tab.x + 1, tab.y, tab.w - 2, tab.h), Ink::Text);
    painter.fill(Rect::new(tab.x, tab.y + 1, tab.w, tab.h - 1), Ink::Text);

    let face = tab.inset(1);
    if is_open {
        // The open tab covers its bottom line too, and so joins the page under it.
        painter.fill(face.with_height(face.h + 1), Ink::Paper);
    } else {
        painter.fill(face, Ink::Face);
    }

    let font = if is_open { Font::Bold } else { Font::Light };
    painter.text(
        font,
        name,
        centred_label_area(font, name, tab).corner() + Pos::new(0, NAME_DROP.get()),
        Ink::Text,
    );
}

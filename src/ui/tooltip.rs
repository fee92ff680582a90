//! The small box of text that shows when the pointer rests on a control.

use super::widgets::frame::Plate;
use super::{Font, Node, Pos, Rect, Size};

/// The box is this much larger than its text.
const PADDING: Size = Size::new(5, 4);
const TEXT_CORNER: Pos = Pos::new(3, 1);

/// Makes a control's tooltip. It stays inside `bounds`, and is above the control if there is room.
pub fn view<I>(control: &Node<I>, bounds: Rect) -> Node<I> {
    let text_width = Font::Light
        .width(&control.tip)
        .min(bounds.w - PADDING.w - 1);
    let text = Node::paragraph(Font::Light, &control.tip, text_width);
    let size = Size::new(text.area.w + PADDING.w, text.area.h + PADDING.h);

    let room_above = control.area.y - bounds.y;
    let top = if room_above > size.h {
        control.area.y - size.h - 1
    } else {
        control.area.bottom() + 1
    };
    Node::plate(Plate::Sheet, size.area())
        .holding([text.at(TEXT_CORNER)])
        .at(bounds.fit(size, Pos::new(control.area.x, top)))
}

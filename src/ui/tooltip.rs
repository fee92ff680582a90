//! The small box of text that shows when the pointer rests on a control, or on a term of the glossary.

use super::arrange::column;
use super::term_spots::TermSpot;
use super::widgets::frame::Plate;
use super::{Font, Key, Keystroke, Landmark, Node, Pos, Rect, Size};
use crate::catalogue::without_terms;

/// This key shows the tip of each term in turn. In Windows it asks "What is this?".
pub const NEXT_TERM_KEY: Keystroke = Keystroke {
    key: Key::Function(1),
    ctrl: false,
    alt: false,
    shift: true,
};

/// The box is this much larger than its text.
const PADDING: Size = Size::new(5, 4);
const TEXT_CORNER: Pos = Pos::new(3, 1);
/// A term's meaning is wrapped to this width. That of the side panel would make the box too tall.
const MEANING_WIDTH: i32 = 170;

/// Makes a control's tooltip, inside `bounds`.
pub fn of_control<I>(control: &Node<I>, bounds: Rect) -> Node<I> {
    let width = Font::Light.width(&control.tip).min(widest_text(bounds));
    let text = Node::paragraph(Font::Light, &control.tip, width);
    beside(control.area, text, bounds)
}

/// Makes the tip that says what a term means, inside `bounds`.
pub fn of_term<I>(spot: TermSpot, bounds: Rect) -> Node<I> {
    let width = MEANING_WIDTH.min(widest_text(bounds));
    // The pointer cannot rest on a tip, so the terms inside one are not pointed out.
    let meaning = without_terms(&spot.term.meaning());
    let paragraphs = [
        Node::paragraph(Font::Bold, &spot.term.name(), width),
        Node::paragraph(Font::Light, &meaning, width),
    ];
    beside(spot.area, column(1, paragraphs), bounds).marked_as(Landmark::TermTip)
}

fn widest_text(bounds: Rect) -> i32 {
    bounds.w - PADDING.w - 1
}

/// Puts text in a box above `subject` if there is room, and otherwise below it.
fn beside<I>(subject: Rect, text: Node<I>, bounds: Rect) -> Node<I> {
    let size = Size::new(text.area.w + PADDING.w, text.area.h + PADDING.h);
    let room_above = subject.y - bounds.y;
    let top = if room_above > size.h {
        subject.y - size.h - 1
    } else {
        subject.bottom() + 1
    };
    Node::plate(Plate::Sheet, size.area())
        .holding([text.at(TEXT_CORNER)])
        .at(bounds.fit(size, Pos::new(subject.x, top)))
}

//! A check box: a square that can have a cross in it, and a label at its right.

use super::State;
use crate::ui::{ByScript, Font, Ink, Painter, Pos, Rect, Size};

const HEIGHT: ByScript = ByScript::new(15, 18);
/// The distance from the top of the control down to its square, and to its label.
pub(super) const TOP_MARGIN: ByScript = ByScript::new(1, 3);
const FOCUS_BOX_HEIGHT: ByScript = ByScript::new(16, 18);
const SQUARE: Size = Size::new(13, 13);
/// The distance from the square's left edge to the label.
pub const LABEL_INDENT: i32 = 18;

pub fn size(label: &str) -> Size {
    Size::new(LABEL_INDENT + Font::Bold.label_width(label), HEIGHT.get())
}

pub fn draw(painter: &mut Painter, area: Rect, label: &str, state: State) {
    let ink = state.text_ink();
    let square = SQUARE.at(Pos::new(area.x, area.y + TOP_MARGIN.get()));
    painter.outline(square, ink);
    if state.pressed {
        painter.outline(square.inset(1), Ink::Text);
    }
    if state.on {
        draw_cross(painter, square, ink);
    }
    draw_label(painter, area, label, state);
}

/// Draws the label and its focus box. `area` is that of the whole control.
pub fn draw_label(painter: &mut Painter, area: Rect, label: &str, state: State) {
    let label_left = area.x + LABEL_INDENT;
    painter.label(
        Font::Bold,
        label,
        Pos::new(label_left, area.y + TOP_MARGIN.get()),
        state.text_ink(),
    );
    if state.focused {
        let label_width = area.w - LABEL_INDENT;
        let round_label = Rect::new(
            label_left - 2,
            area.y,
            label_width + 3,
            FOCUS_BOX_HEIGHT.get(),
        );
        painter.focus_box(round_label, Ink::Text);
    }
}

fn draw_cross(painter: &mut Painter, square: Rect, ink: Ink) {
    let right = square.right() - 1;
    let bottom = square.bottom() - 1;
    painter.line(square.corner(), Pos::new(right, bottom), ink);
    painter.line(Pos::new(square.x, bottom), Pos::new(right, square.y), ink);
}

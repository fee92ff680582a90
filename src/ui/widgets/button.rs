//! Push buttons, check boxes and tabs.

use super::State;
use crate::ui::font::{self, Font};
use crate::ui::{Ink, Painter, Pos, Rect, Size, Sprite};

pub const SIZE: Size = Size::new(70, 23);
/// From a check box's left edge to its label.
pub const CHECK_INDENT: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Name(Font),
    /// The name is then only in the button's tip.
    Symbol(Sprite),
    Text(&'static str),
    /// Green and underlined, as in Windows Help.
    Link,
}

fn ink(state: State) -> Ink {
    if state.disabled {
        Ink::Disabled
    } else {
        Ink::Text
    }
}

/// Where a label stands in the middle of `area`.
fn label_area(font: Font, label: &str, area: Rect) -> Rect {
    let size = Size::new(font.width(&font::plain(label)) - 1, 13);
    size.at(area.centre(size))
}

pub fn draw(painter: &mut Painter, area: Rect, name: &str, caption: Caption, state: State) {
    if caption == Caption::Link {
        painter.text(Font::Bold, name, area.corner() + Pos::new(2, 0), Ink::Two);
        painter.fill(Rect::new(area.x + 2, area.y + 12, area.w - 5, 1), Ink::Two);
        if state.focused {
            painter.focus_box(area, Ink::Text);
        }
        return;
    }
    // Two crossed boxes make an outline with clipped corners.
    painter.fill(
        Rect {
            x: area.x + 1,
            w: area.w - 2,
            ..area
        },
        Ink::Text,
    );
    painter.fill(
        Rect {
            y: area.y + 1,
            h: area.h - 2,
            ..area
        },
        Ink::Text,
    );
    let (face, sunk) = (
        area.inset(1 + i32::from(state.default)),
        state.pressed || state.on,
    );
    if area.h < 20 && !sunk {
        painter.fill(face, Ink::Face);
        painter.raised(face, 1);
    } else {
        painter.button(face, sunk);
    }
    let lit = painter.highlight(face.inset(1), state.on);
    let (area, ink) = (
        area.shifted(Pos::new(sunk.into(), sunk.into())),
        if state.on { lit } else { ink(state) },
    );
    let (font, label) = match caption {
        Caption::Symbol(sprite) => return painter.symbol(sprite, area, ink),
        Caption::Name(font) => (font, name),
        Caption::Link => (Font::Bold, name),
        Caption::Text(text) => (Font::Light, text),
    };
    let text = label_area(font, label, area);
    painter.label(font, label, text.corner(), ink);
    if state.disabled {
        painter.grey_out(text);
    }
    if state.focused {
        painter.focus_box(
            Rect::new(text.x - 2, text.y - 1, text.w + 4, text.h + 2),
            ink,
        );
    }
}

pub fn draw_check(painter: &mut Painter, area: Rect, label: &str, state: State) {
    let square = Rect::new(area.x, area.y + 1, 13, 13);
    painter.outline(square, ink(state));
    if state.pressed {
        painter.outline(square.inset(1), Ink::Text);
    }
    if state.on {
        let Pos { x, y } = square.corner();
        painter.line(Pos::new(x, y), Pos::new(x + 12, y + 12), ink(state));
        painter.line(Pos::new(x, y + 12), Pos::new(x + 12, y), ink(state));
    }
    painter.label(
        Font::Bold,
        label,
        Pos::new(area.x + CHECK_INDENT, area.y + 1),
        ink(state),
    );
    if state.focused {
        painter.focus_box(
            Rect::new(
                area.x + CHECK_INDENT - 2,
                area.y,
                area.w - CHECK_INDENT + 3,
                16,
            ),
            Ink::Text,
        );
    }
}

/// The open tab joins the page under it.
pub fn draw_tab(painter: &mut Painter, area: Rect, name: &str, state: State) {
    let area = if state.on {
        area
    } else {
        Rect {
            y: area.y + 2,
            h: area.h - 2,
            ..area
        }
    };
    painter.fill(
        Rect {
            x: area.x + 1,
            w: area.w - 2,
            ..area
        },
        Ink::Text,
    );
    painter.fill(
        Rect {
            y: area.y + 1,
            h: area.h - 1,
            ..area
        },
        Ink::Text,
    );
    let face = Rect {
        h: area.h - if state.on { 1 } else { 2 },
        ..area.inset(1)
    };
    painter.fill(face, if state.on { Ink::Paper } else { Ink::Face });
    let font = if state.on { Font::Bold } else { Font::Light };
    painter.text(font, name, label_area(font, name, area).corner(), Ink::Text);
}

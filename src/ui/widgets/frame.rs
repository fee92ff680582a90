//! Grounds and borders: plates, group boxes, and what surrounds a dialog.

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

/// A dialog's black line and navy frame.
pub const BORDER: i32 = 5;
pub const CAPTION_HEIGHT: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    Flat(Ink),
    Raised(i32),
    /// Only the bevel, as what lies inside is painted over it.
    Sunken(i32),
    /// Paper in a black line.
    Sheet,
    Dialog,
}

impl Plate {
    pub fn draw(self, painter: &mut Painter, area: Rect) {
        match self {
            Self::Flat(ink) => painter.fill(area, ink),
            Self::Raised(depth) => {
                painter.fill(area, Ink::Face);
                painter.raised(area, depth);
            }
            Self::Sunken(depth) => painter.sunken(area, depth),
            Self::Sheet => {
                painter.fill(area, Ink::Paper);
                painter.outline(area, Ink::Text);
            }
            Self::Dialog => {
                painter.fill(area, Ink::Accent);
                painter.outline(area, Ink::Text);
                painter.fill(area.inset(BORDER), Ink::Paper);
            }
        }
    }
}

pub fn draw_group_box(painter: &mut Painter, area: Rect, title: &str) {
    painter.outline(
        Rect {
            y: area.y + 6,
            h: area.h - 6,
            ..area
        },
        Ink::Text,
    );
    painter.fill(
        Rect::new(area.x + 8, area.y, Font::Bold.width(title) + 3, 13),
        Ink::Paper,
    );
    painter.text(Font::Bold, title, Pos::new(area.x + 10, area.y), Ink::Text);
}

/// With the black line under it and under the control box.
pub fn draw_caption(painter: &mut Painter, area: Rect, title: &str, active: bool) {
    let ink = painter.highlight(area, active);
    let title = Font::Menu.shorten(title, area.w - 4);
    painter.text(
        Font::Menu,
        &title,
        area.centre(Size::new(Font::Menu.width(&title), 16)),
        ink,
    );
    painter.fill(
        Rect::new(
            area.x - CAPTION_HEIGHT - 1,
            area.bottom(),
            area.w + CAPTION_HEIGHT + 1,
            1,
        ),
        Ink::Text,
    );
}

pub fn draw_control_box(painter: &mut Painter, area: Rect, pressed: bool) {
    painter.fill(area, if pressed { Ink::Shadow } else { Ink::Face });
    painter.fill(
        Rect {
            x: area.right(),
            w: 1,
            ..area
        },
        Ink::Text,
    );
    let bar = Rect::new(area.x + 2, area.y + 7, 13, 3);
    painter.fill(bar.shifted(Pos::new(1, 1)), Ink::Shadow);
    painter.fill(bar, Ink::Light);
    painter.outline(bar, Ink::Text);
}

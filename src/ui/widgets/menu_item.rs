//! How the rows of a menu, and the titles in the menu bar, are measured and drawn.

use super::State;
use crate::ui::{Font, Ink, Painter, Pos, Rect, Size, Sprite};

/// The room at the left of every row for a tick.
const TICK_WIDTH: i32 = 15;
const RIGHT_MARGIN: i32 = 6;
const ARROW_WIDTH: i32 = 4;

/// What a row shows besides its label and its tick.
#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub font: Font,
    /// The name of the key that does the same, which is empty if there is none.
    pub shortcut: String,
    pub has_submenu: bool,
}

impl MenuItem {
    pub fn width(&self, label: &str) -> i32 {
        let arrow_or_shortcut = if self.has_submenu {
            ARROW_WIDTH + 2
        } else {
            self.font.width(&self.shortcut)
        };
        // A larger font gets a wider gap after its label.
        let gap = self.font.own_line() - 3;
        TICK_WIDTH + self.font.label_width(label) + gap + arrow_or_shortcut + RIGHT_MARGIN
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, label: &str, state: State) {
        let ink = if state.disabled {
            Ink::Disabled
        } else {
            painter.highlight(area, state.focused)
        };
        if state.on {
            painter.symbol(Sprite::Tick, area.with_width(TICK_WIDTH), ink);
        }
        let top = if self.font.is_tall(label) {
            area.y + self.font.rise() + 1
        } else {
            area.y + self.font.headroom()
        };
        painter.label(self.font, label, Pos::new(area.x + TICK_WIDTH, top), ink);

        let right = area.right() - RIGHT_MARGIN;
        let shortcut_left = right - self.font.width(&self.shortcut);
        painter.text(self.font, &self.shortcut, Pos::new(shortcut_left, top), ink);
        if self.has_submenu {
            let arrow = Size::new(ARROW_WIDTH, area.h).at(Pos::new(right - ARROW_WIDTH, area.y));
            painter.symbol(Sprite::ArrowRight, arrow, ink);
        }
        if state.disabled {
            painter.grey_out(area);
        }
    }
}

/// Draws a title in the menu bar, highlighted if its menu is open.
pub fn draw_title(painter: &mut Painter, area: Rect, label: &str, is_open: bool) {
    let ink = painter.highlight(area, is_open);
    let indent = (area.w - Font::Menu.label_width(label) + 1) / 2;
    let corner = area.corner() + Pos::new(indent, Font::Menu.headroom());
    painter.label(Font::Menu, label, corner, ink);
}

/// Draws the arrow at one end of a menu that scrolls. It is grey if no rows are hidden at that end.
pub fn draw_arrow(painter: &mut Painter, area: Rect, arrow: Sprite, state: State) {
    painter.symbol(arrow, area, state.text_ink());
    if state.disabled {
        painter.grey_out(area);
    }
}

//! A row of a menu.

use super::State;
use crate::ui::font::{self, Font};
use crate::ui::{Ink, Painter, Pos, Rect, Sprite};

const TICK_WIDTH: i32 = 15;

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub font: Font,
    pub shortcut: String,
    pub has_submenu: bool,
}

impl MenuItem {
    pub fn width(&self, label: &str) -> i32 {
        let tail = if self.has_submenu {
            6
        } else {
            self.font.width(&self.shortcut)
        };
        TICK_WIDTH + self.font.width(&font::plain(label)) + tail + self.font.line() + 3
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, label: &str, state: State) {
        let ink = if state.disabled {
            Ink::Disabled
        } else {
            painter.highlight(area, state.focused)
        };
        if state.on {
            painter.symbol(
                Sprite::Tick,
                Rect {
                    w: TICK_WIDTH,
                    ..area
                },
                ink,
            );
        }
        painter.label(self.font, label, Pos::new(area.x + TICK_WIDTH, area.y), ink);
        let x = area.right() - 6 - self.font.width(&self.shortcut);
        painter.text(self.font, &self.shortcut, Pos::new(x, area.y), ink);
        if self.has_submenu {
            painter.symbol(
                Sprite::ArrowRight,
                Rect {
                    x: area.right() - 10,
                    w: 4,
                    ..area
                },
                ink,
            );
        }
        if state.disabled {
            painter.grey_out(area);
        }
    }
}

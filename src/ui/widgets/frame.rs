//! Backgrounds and borders: plates, group boxes, and a dialog's title bar with its control box, which closes the
//! dialog.

use crate::ui::{Font, Ink, Painter, Pos, Rect, Size};

/// The thickness of a dialog's black outline and navy frame together.
pub const BORDER: i32 = 5;
/// The height of a dialog's title bar, which is also the side of its control box.
pub const CAPTION_HEIGHT: i32 = 18;
/// The distance from a group box's left edge to its title.
const TITLE_INDENT: i32 = 10;

/// A background, or a border round other nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plate {
    /// One plain colour.
    Flat(Ink),
    /// A grey face with a raised bevel of this many pixels.
    Raised(i32),
    /// A sunken bevel of this many pixels. Its inside is left for other nodes to paint.
    Sunken(i32),
    /// White paper in a black outline.
    Sheet,
    /// White paper in a dialog's frame.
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

/// Returns the width of the narrowest group box that has room for its title.
pub fn least_group_box_width(title: &str) -> i32 {
    Font::Bold.width(title) + 2 * TITLE_INDENT
}

pub fn draw_group_box(painter: &mut Painter, area: Rect, title: &str) {
    // The top line runs through the middle of the title, and is rubbed out behind it.
    let title_height = Font::Bold.line();
    let drop = title_height / 2;
    painter.outline(
        Rect::new(area.x, area.y + drop, area.w, area.h - drop),
        Ink::Text,
    );

    let corner = Pos::new(area.x + TITLE_INDENT, area.y);
    let behind_title = Rect::new(
        corner.x - 2,
        corner.y,
        Font::Bold.width(title) + 3,
        title_height,
    );
    painter.fill(behind_title, Ink::Paper);
    let below_headroom = corner + Pos::new(0, Font::Bold.headroom());
    painter.text(Font::Bold, title, below_headroom, Ink::Text);
}

/// Draws a dialog's title bar, and the black line that runs under both it and the control box.
pub fn draw_caption(painter: &mut Painter, area: Rect, title: &str, is_active: bool) {
    let ink = painter.highlight(area, is_active);
    let title = Font::Menu.shorten(title, area.w - 4);
    let title_size = Size::new(Font::Menu.width(&title), Font::Menu.own_line());
    painter.text(Font::Menu, &title, area.centre(title_size), ink);

    let line_left = area.x - CAPTION_HEIGHT - 1;
    let line = Rect::new(line_left, area.bottom(), area.right() - line_left, 1);
    painter.fill(line, Ink::Text);
}

/// Draws the grey box with a white bar in it, and the black line between it and the title bar.
pub fn draw_control_box(painter: &mut Painter, area: Rect, is_pressed: bool) {
    painter.fill(area, if is_pressed { Ink::Shadow } else { Ink::Face });
    painter.fill(Rect::new(area.right(), area.y, 1, area.h), Ink::Text);

    let bar = Rect::new(area.x + 2, area.y + 7, 13, 3);
    painter.fill(bar.shifted(Pos::new(1, 1)), Ink::Shadow);
    painter.fill(bar, Ink::Light);
    painter.outline(bar, Ink::Text);
}

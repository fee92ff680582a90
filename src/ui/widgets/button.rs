//! Push buttons, and the links of Help, which behave as buttons do.

use super::{State, tile};
use crate::model::{CELL_PIXELS, Look};
use crate::ui::font::Glyph;
use crate::ui::{ByScript, Font, Ink, Painter, Pos, Rect, Size, Sprite};

/// The usual size of a button in a dialog.
pub const SIZE: Size = Size::new(70, 23);
/// A button with plenty of room is this much wider than its label.
pub const ROOMY_PADDING: i32 = 18;
/// A button must be this much wider than its label, or the label would touch the bevel.
const LEAST_PADDING: i32 = 6;
/// A button that is lower than this has a bevel of one pixel, to leave room for its label.
const LEAST_HEIGHT_FOR_FULL_BEVEL: ByScript = ByScript::new(20, 23);
const LABEL_HEIGHT: i32 = 13;

const LINK_HEIGHT: ByScript = ByScript::new(15, 19);
/// The space at each side of a link's text, which the focus box needs.
const LINK_MARGIN: i32 = 2;
/// Links are green, like the number 2 on the field.
const LINK_INK: Ink = Ink::Two;

/// What a button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    /// It shows the node's name.
    Name(Font),
    /// It shows a small picture. The node's name is then not drawn, but the screen reader says it.
    Symbol(Sprite),
    /// It shows a few signs that need no translation, such as a replay's speed.
    Text(&'static str),
    /// It shows a cell of the board, with a thick line round it while it is on. It has no button round it.
    Cell(Look),
    /// It shows the node's name, which is one letter, as the field marks a cell with it. It has no button round it.
    Letter,
    /// It shows the node's name underlined and with no button round it, as Windows Help does.
    Link,
}

/// Returns the width of the narrowest button that shows all of a label.
pub fn width_for(font: Font, label: &str) -> i32 {
    font.label_width(label) + LEAST_PADDING
}

pub fn link_size(text: &str) -> Size {
    Size::new(Font::Bold.width(text) + 2 * LINK_MARGIN, LINK_HEIGHT.get())
}

/// Returns the area that a label covers when it is centred in `area`.
pub(super) fn centred_label_area(font: Font, label: &str, area: Rect) -> Rect {
    // The last letter's width includes a blank column, which is left out.
    let size = Size::new(font.label_width(label) - 1, LABEL_HEIGHT);
    size.at(area.centre(size))
}

pub fn draw(painter: &mut Painter, area: Rect, name: &str, caption: Caption, state: State) {
    let caption_area = if is_down(state) {
        area.shifted(Pos::new(1, 1))
    } else {
        area
    };
    if !matches!(caption, Caption::Link | Caption::Cell(_) | Caption::Letter) {
        draw_body(painter, area, state);
    }
    match caption {
        Caption::Name(font) => draw_label(painter, caption_area, font, name, state),
        Caption::Text(text) => draw_label(painter, caption_area, Font::Light, text, state),
        Caption::Symbol(sprite) => painter.symbol(sprite, caption_area, caption_ink(state)),
        Caption::Cell(look) => draw_cell(painter, area, look, state),
        Caption::Letter => draw_letter(painter, caption_area, name),
        Caption::Link => draw_link(painter, area, name, state.focused),
    }
}

fn is_down(state: State) -> bool {
    state.pressed || state.on
}

fn caption_ink(state: State) -> Ink {
    if state.on {
        Ink::OnAccent
    } else {
        state.text_ink()
    }
}

fn draw_body(painter: &mut Painter, area: Rect, state: State) {
    // Two crossed rectangles make an outline that lacks its corners, so that they look round.
    painter.fill(Rect::new(area.x + 1, area.y, area.w - 2, area.h), Ink::Text);
    painter.fill(Rect::new(area.x, area.y + 1, area.w, area.h - 2), Ink::Text);

    let outline_thickness = if state.default { 2 } else { 1 };
    let face = area.inset(outline_thickness);
    if area.h < LEAST_HEIGHT_FOR_FULL_BEVEL.get() && !is_down(state) {
        painter.fill(face, Ink::Face);
        painter.raised(face, 1);
    } else {
        painter.button_face(face, is_down(state));
    }
    if state.on {
        painter.fill(face.inset(1), Ink::Accent);
    }
}

fn draw_label(painter: &mut Painter, area: Rect, font: Font, label: &str, state: State) {
    let ink = caption_ink(state);
    let mut text = centred_label_area(font, label, area);
    painter.label(font, label, text.corner(), ink);
    if font.is_tall(label) {
        text.y -= font.rise();
        text.h = Glyph::UNIFONT_HEIGHT;
    }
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

fn draw_cell(painter: &mut Painter, area: Rect, look: Look, state: State) {
    let size = Size::new(CELL_PIXELS, CELL_PIXELS);
    let cell = size.at(area.centre(size));
    if is_down(state) {
        painter.fill(area, Ink::Accent);
    }
    // An open cell draws its own lines only above it and to its left.
    if matches!(look, Look::Number(_)) {
        painter.outline(Rect::new(cell.x, cell.y, cell.w + 1, cell.h + 1), Ink::Grid);
    }
    tile::draw(painter, look, cell);
}

fn draw_letter(painter: &mut Painter, area: Rect, letter: &str) {
    painter.fill(area.inset(1), Ink::Accent);
    let corner = centred_label_area(Font::Bold, letter, area).corner();
    painter.text(Font::Bold, letter, corner, Ink::OnAccent);
}

fn draw_link(painter: &mut Painter, area: Rect, text: &str, is_focused: bool) {
    let corner = area.corner() + Pos::new(LINK_MARGIN, Font::Bold.headroom());
    painter.text(Font::Bold, text, corner, LINK_INK);
    let underline_y = corner.y + Font::Bold.underline();
    let underline_width = area.w - 2 * LINK_MARGIN - 1;
    painter.fill(
        Rect::new(corner.x, underline_y, underline_width, 1),
        LINK_INK,
    );
    if is_focused {
        painter.focus_box(area, Ink::Text);
    }
}

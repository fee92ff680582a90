//! A radio button: a ring that can have a dot in it, and a label at its right. It has the size of a check box.

use super::{State, check_box};
use crate::ui::{Ink, Painter, Pos, Rect};

/// The width of each row of a filled circle, from the top. Circles this small look right only if drawn by the pixel.
const OUTSIDE_OF_RING: [i32; 13] = [5, 9, 11, 11, 13, 13, 13, 13, 13, 11, 11, 9, 5];
const INSIDE_OF_RING: [i32; 11] = [5, 9, 9, 11, 11, 11, 11, 11, 9, 9, 5];
const INSIDE_OF_PRESSED_RING: [i32; 9] = [5, 7, 9, 9, 9, 9, 9, 7, 5];
const DOT: [i32; 7] = [3, 5, 7, 7, 7, 5, 3];

pub fn draw(painter: &mut Painter, area: Rect, label: &str, state: State) {
    let ink = state.text_ink();
    let centre = Pos::new(area.x + 6, area.y + check_box::TOP_MARGIN.get() + 6);
    fill_circle(painter, centre, &OUTSIDE_OF_RING, ink);
    if state.pressed {
        fill_circle(painter, centre, &INSIDE_OF_PRESSED_RING, Ink::Paper);
    } else {
        fill_circle(painter, centre, &INSIDE_OF_RING, Ink::Paper);
    }
    if state.on {
        fill_circle(painter, centre, &DOT, ink);
    }
    check_box::draw_label(painter, area, label, state);
}

fn fill_circle(painter: &mut Painter, centre: Pos, row_widths: &[i32], ink: Ink) {
    let top = centre.y - row_widths.len() as i32 / 2;
    for (y, &width) in (top..).zip(row_widths) {
        painter.fill(Rect::new(centre.x - width / 2, y, width, 1), ink);
    }
}

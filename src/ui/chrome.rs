//! Everything round the field, with the measurements of the Windows 3.1 game.

use super::menu::BAR_HEIGHT;
use super::{Ink, Painter, Pos, Rect, Size, Sprite, transport};

pub const STATUS_HEIGHT: i32 = 18;
/// The counters and the face need the width of eight columns.
const LEAST_FIELD_WIDTH: i32 = 128;
const DIGIT_WIDTH: i32 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Smile,
    Worried,
    Dead,
    Cool,
    Sunk,
}

/// What the panel above the field shows.
#[derive(Clone, Copy, Debug)]
pub struct Dashboard {
    pub mines_left: i64,
    pub seconds: u32,
    pub face: Face,
}

/// The optional parts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trim {
    pub status_line: bool,
    pub transport: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Chrome {
    /// From the top of the menu bar to the bottom of the status line.
    pub size: Size,
    pub client: Rect,
    pub field: Rect,
    pub face: Rect,
    pub transport: Option<Rect>,
    pub status: Option<Rect>,
}

impl Chrome {
    pub fn around(field: Size, trim: Trim) -> Self {
        let client = Rect::new(0, BAR_HEIGHT, field.w.max(LEAST_FIELD_WIDTH) + 24, field.h + 67);
        let transport = trim.transport.then_some(Rect::new(0, client.bottom(), client.w, transport::HEIGHT));
        let above_status = transport.unwrap_or(client);
        let status = trim.status_line.then_some(Rect::new(0, above_status.bottom(), client.w, STATUS_HEIGHT));
        Self {
            size: status.unwrap_or(above_status).extent(),
            transport,
            client,
            field: field.at(Pos::new(client.centre(field).x, client.y + 55)),
            face: Rect::new(client.w / 2 - 13, client.y + 15, 26, 26),
            status,
        }
    }

    /// The largest field that leaves the whole within `room`.
    pub fn field_within(room: Size, trim: Trim) -> Size {
        let field = Size::new(LEAST_FIELD_WIDTH, 0);
        let whole = Self::around(field, trim).size;
        Size::new(room.w - (whole.w - field.w), room.h - whole.h).max(Size::new(1, 1))
    }

    pub fn draw(&self, painter: &mut Painter, dashboard: Dashboard) {
        let client = self.client;
        painter.fill(client, Ink::Face);
        painter.raised(client, 3);
        painter.sunken(Rect::new(9, client.y + 9, client.w - 18, 37), 2);
        painter.sunken(self.field.inset(-3), 3);
        draw_counter(painter, Pos::new(16, client.y + 15), dashboard.mines_left, 3);
        draw_counter(painter, Pos::new(client.w - 59, client.y + 15), dashboard.seconds.into(), 3);
        let face = match dashboard.face {
            Face::Smile => Sprite::FaceSmile,
            Face::Worried => Sprite::FaceWorried,
            Face::Dead => Sprite::FaceDead,
            Face::Cool => Sprite::FaceCool,
            Face::Sunk => Sprite::FaceSunk,
        };
        painter.sprite(face, self.face.corner());
        if let Some(status) = self.status {
            painter.fill(status, Ink::Face);
        }
    }
}

/// A counter's characters. It holds at the most that it can show; below zero, a minus takes the
/// first place and the last digits keep counting.
fn counter_text(value: i64, digits: usize) -> String {
    let limit = 10_i64.pow(digits as u32);
    match value {
        0.. => format!("{:0digits$}", value.min(limit - 1)),
        _ => format!("-{:01$}", -value % (limit / 10), digits - 1),
    }
}

fn draw_counter(painter: &mut Painter, at: Pos, value: i64, digits: usize) {
    use Sprite::*;
    const DIGITS: [Sprite; 10] = [Led0, Led1, Led2, Led3, Led4, Led5, Led6, Led7, Led8, Led9];
    painter.sunken(Size::new(digits as i32 * DIGIT_WIDTH + 2, 25).at(at), 1);
    for (place, character) in (0..).zip(counter_text(value, digits).chars()) {
        let sprite = character.to_digit(10).map_or(LedMinus, |digit| DIGITS[digit as usize]);
        painter.sprite(sprite, at + Pos::new(1 + place * DIGIT_WIDTH, 1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_levels_have_the_original_sizes() {
        let size = |columns, rows| Chrome::around(Size::new(columns, rows) * 16, Trim::default()).size;
        assert_eq!(
            [size(8, 8), size(16, 16), size(30, 16)],
            [(152, 214), (280, 342), (504, 342)].map(|(w, h)| Size::new(w, h))
        );
    }

    #[test]
    fn a_narrow_board_is_centred_in_the_least_width() {
        let chrome = Chrome::around(Size::new(48, 48), Trim::default());
        assert_eq!((chrome.size.w, chrome.field.x), (152, 52));
    }

    #[test]
    fn counters_hold_at_999_and_go_below_zero() {
        assert_eq!(
            [7, 1200, -1, -99, -123].map(|value| counter_text(value, 3)),
            ["007", "999", "-01", "-99", "-23"]
        );
    }
}

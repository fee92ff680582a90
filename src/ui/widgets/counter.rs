//! The red seven-segment counters, which show the mines that are left and the seconds.
//!
//! A counter gets more digits as its value needs them. On boards up to 30x24 the timer never does, as the scene stops it
//! at 999.

use crate::ui::{Painter, Pos, Rect, Size, Sprite};

const DIGIT_WIDTH: i32 = 13;
const HEIGHT: i32 = 25;
/// The thickness of the sunken edge round the digits.
const BEVEL: i32 = 1;
const LEAST_DIGITS: usize = 3;
const DIGITS: [Sprite; 10] = [
    Sprite::Led0,
    Sprite::Led1,
    Sprite::Led2,
    Sprite::Led3,
    Sprite::Led4,
    Sprite::Led5,
    Sprite::Led6,
    Sprite::Led7,
    Sprite::Led8,
    Sprite::Led9,
];

fn width_of(digits: i32) -> i32 {
    digits * DIGIT_WIDTH + 2 * BEVEL
}

fn digits_in(width: i32) -> i32 {
    (width - 2 * BEVEL) / DIGIT_WIDTH
}

/// Returns the size of a counter that shows all of `value`.
pub fn size(value: i64) -> Size {
    let digits = value.to_string().len().max(LEAST_DIGITS);
    Size::new(width_of(digits as i32), HEIGHT)
}

/// Rounds `room` down to a whole number of digits, so that a growing counter stops short of the face.
/// It keeps the height of `room`.
pub fn within(room: Size) -> Size {
    Size::new(width_of(digits_in(room.w)), room.h)
}

/// Returns what a counter of so many digits shows. With three, it stops at 999. Below zero a minus
/// sign takes the first place and the last digits go on counting, so -123 shows as -23.
fn characters(value: i64, digits: usize) -> String {
    if value >= 0 {
        let greatest = 10_i64.pow(digits as u32) - 1;
        format!("{:0digits$}", value.min(greatest))
    } else {
        let digits = digits - 1;
        let last_digits = -value % 10_i64.pow(digits as u32);
        format!("-{last_digits:0digits$}")
    }
}

pub fn draw(painter: &mut Painter, area: Rect, value: i64) {
    painter.sunken(area, BEVEL);
    let mut corner = area.corner() + Pos::new(BEVEL, BEVEL);
    for character in characters(value, digits_in(area.w) as usize).chars() {
        let sprite = match character.to_digit(10) {
            Some(digit) => DIGITS[digit as usize],
            None => Sprite::LedMinus,
        };
        painter.sprite(sprite, corner);
        corner.x += DIGIT_WIDTH;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_digits_hold_at_999_and_go_below_zero() {
        assert_eq!(
            [7, 1200, -1, -99, -123].map(|value| characters(value, 3)),
            ["007", "999", "-01", "-99", "-23"]
        );
    }

    #[test]
    fn a_counter_grows_with_its_value() {
        assert_eq!(
            [0, 999, -99, -100, 150_000].map(|value| size(value).w),
            [41, 41, 41, 54, 80]
        );
    }
}

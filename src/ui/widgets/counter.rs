//! The LED counters.

use crate::ui::{Painter, Pos, Rect, Size, Sprite};

const DIGIT_WIDTH: i32 = 13;

/// The size of a counter that shows all of `value`.
pub fn size(value: i64) -> Size {
    Size::new(value.to_string().len().max(3) as i32 * DIGIT_WIDTH + 2, 25)
}

/// It holds at the most that it can show. Below zero, a minus takes the first place and the last
/// digits keep counting.
fn characters(value: i64, digits: usize) -> String {
    let limit = 10_i64.pow(digits as u32);
    match value {
        0.. => format!("{:0digits$}", value.min(limit - 1)),
        _ => format!("-{:01$}", -value % (limit / 10), digits - 1),
    }
}

/// The largest counter within `room`.
pub fn within(room: Size) -> Size {
    Size::new((room.w - 2) / DIGIT_WIDTH * DIGIT_WIDTH + 2, room.h)
}

pub fn draw(painter: &mut Painter, area: Rect, value: i64) {
    use Sprite::*;
    const DIGITS: [Sprite; 10] = [Led0, Led1, Led2, Led3, Led4, Led5, Led6, Led7, Led8, Led9];
    let digits = (area.w - 2) / DIGIT_WIDTH;
    painter.sunken(area, 1);
    for (index, character) in (0..).zip(characters(value, digits as usize).chars()) {
        let sprite = character
            .to_digit(10)
            .map_or(LedMinus, |digit| DIGITS[digit as usize]);
        painter.sprite(sprite, area.corner() + Pos::new(1 + index * DIGIT_WIDTH, 1));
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

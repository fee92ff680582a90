//! A finger on the field: a tap is a click, a long press a flag, and a drag scrolls.

use crate::app::viewport::Holder;
use crate::ui::Pos;

const LONG_PRESS_MS: u32 = 400;
/// A finger that strays further than this is dragging, not pressing.
const STRAY: i32 = 8;

pub fn put_down(pos: Pos, now_ms: u32) -> Holder {
    Holder::Finger {
        pos,
        due_ms: now_ms.saturating_add(LONG_PRESS_MS),
    }
}

pub fn has_strayed(from: Pos, to: Pos) -> bool {
    (to - from).length() > STRAY
}

/// Where a finger has stayed long enough to flag.
pub fn long_press(holder: &Holder, now_ms: u32) -> Option<Pos> {
    if let Holder::Finger { pos, due_ms } = *holder {
        (now_ms >= due_ms).then_some(pos)
    } else {
        None
    }
}

pub fn sleep_ms(holder: &Holder, now_ms: u32) -> Option<u32> {
    if let Holder::Finger { due_ms, .. } = holder {
        Some(due_ms.saturating_sub(now_ms).max(1))
    } else {
        None
    }
}

//! What F1 says.

pub const RULES: &str = "Open every cell that is not a mine. A number tells how many of the eight cells round it are \
    mines. Left click opens and right click flags. Both buttons, the middle one or Shift+click chord: they open all \
    round a number whose mines are flagged.";
pub const MOVING: &str = "The arrows move a cursor, and Home, End, PageUp and PageDown move it far. In a replay the \
    same keys step, jump and set the speed, and Space plays or pauses. The wheel and Ctrl+drag scroll.";
